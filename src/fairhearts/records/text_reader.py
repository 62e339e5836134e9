"""Reads the text format, which docs/records.md describes."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fairhearts.records.decoding import numbered_lines, whole_number
from fairhearts.records.directions import check_direction, first_deal_with
from fairhearts.records.errors import RecordError, at_line, problem, shown
from fairhearts.records.notation import cards_in, parse_cards
from fairhearts.records.record import (
    VERSION,
    Comment,
    Record,
    checked_players,
    seat_names,
    tag_name,
)
from fairhearts.records.referee import Referee
from fairhearts.records.values import parse_rules, read_names, read_numbers, read_text
from fairhearts.rules import Card, Game, Rules

# Quantifiers are possessive, so that no line can make a pattern backtrack.
HEADING = re.compile(r"hearts\s++record\s++(?:version\s*+|v)?([0-9]{1,3}(?:\.[0-9]++)?)", re.I)
DEAL = re.compile(
    r"deal\s*+#?([0-9]++)?[\s,:.(–—-]*+"
    r"(?:(?:pass(?:ing)?\s++)?(left|right|across)|(hold|no\s++pass))?[\s):.]*+(?:#(.*))?",
    re.I,
)
_TRICK = re.compile(r"(?:trick\s*+([0-9]++)\s*+[.:),]?|([0-9]++)\s*+[.:)])(.*)", re.I)
_TAG = re.compile(r"\[\s*+([^\s\"“\]]++)(.*)\]")
_PASS = re.compile(r"(.{1,80}?)\spass(?:es|ed)?\b\s*+:?(.*)", re.I)
_HAND = re.compile(r"(?:north|east|south|west)\s*+:", re.I)
_HEADER_FIELDS = ("players", "rules", "first deal")


def read(text: str) -> list[Record]:
    lines = numbered_lines(text)
    starts = [place for place, (_, line) in enumerate(lines) if HEADING.fullmatch(line)]
    # What stands above the first heading is a title, unless it has hands in it.
    if lines and (not starts or any(_HAND.match(line) for _, line in lines[: starts[0]])):
        starts.insert(0, 0)
    for number, line in lines[: starts[0] if starts else 0]:
        if line.lower().startswith("rules:") and "=" in line:
            raise at_line(problem("rules_early"), number)
    ends = [*starts[1:], len(lines)]
    return [
        _GameReader().read(lines[start:end], more_follow=end < len(lines))
        for start, end in zip(starts, ends, strict=False)
    ]


class _GameReader:
    def __init__(self) -> None:
        self.rules = Rules()
        self.players: Sequence[str] = ()
        self.totals: tuple[int, ...] | None = None
        self.first_deal: int | None = None
        self.given: set[str] = set()
        self.tags: dict[str, str] = {}
        self.comments: list[Comment] = []
        self.referee: Referee | None = None
        self.seats = _seats_by_name(seat_names(self.rules), ())

    def read(self, lines: list[tuple[int, str]], more_follow: bool) -> Record:
        begun, number = False, lines[0][0]
        stray: RecordError | None = None
        for number, line in lines:
            try:
                known = self._line(line)
            except ValueError as error:
                raise stray or at_line(error, number) from None
            if known and stray:
                raise stray
            if known:
                begun = begun or line[0] != "#"
            elif begun or "=" in line:
                stray = stray or at_line(self._why_unknown(line), number)
                # Plain words just above the next game's heading are its title.
                if not more_follow or re.search(
                    r"[:=♠♥♦♣]|\b(?:10|[2-9TJQKA])[SHDC]\b", line.upper()
                ):
                    raise stray
        if not begun:
            raise at_line(problem("no_record"), lines[0][0])
        try:
            game = self._referee().finish()
        except ValueError as error:
            raise at_line(error, number) from None
        return Record(game, self.players, self.tags, self.comments)

    def _line(self, line: str) -> bool:
        """Take in `line`, unless it is no kind of line that the format has."""
        label, colon, value = line.partition(":")
        label = " ".join(label.lower().split())
        if trick := _TRICK.fullmatch(line):
            self._trick(whole_number(trick[1] or trick[2]), trick[3])
        elif line[0] == "#":
            self._remark(line.lstrip("#"))
        elif line[0] == "[":
            self._tag(line)
        elif colon and self._field(label, value):
            pass
        elif deal := DEAL.fullmatch(line):
            direction = "hold" if deal[3] else deal[2] and deal[2].lower()
            self._deal(whole_number(deal[1]) if deal[1] else None, direction)
            self._remark(deal[4] or "")
        elif colon and label in self.seats:
            self._hand(self.seats[label], value)
        elif (passed := _PASS.fullmatch(line)) and _plain(passed[1]) in self.seats:
            cards, _, remark = passed[2].partition("#")
            self._referee().pass_cards(self._seat(passed[1]), cards_in(cards))
            self._remark(remark)
        elif heading := HEADING.fullmatch(line):
            if heading[1] != str(VERSION):
                raise problem("version", version=heading[1][:9], known=VERSION)
        else:
            return False
        return True

    def _why_unknown(self, line: str) -> RecordError:
        text = line.partition("#")[0]
        name, _, rest = text.partition(":")
        if _is_cards(text):
            return problem("unlabelled", text=shown(line))
        if passed := _PASS.fullmatch(text):
            name, rest = passed[1], passed[2]
        return self._no_seat(name) if _is_cards(rest) else problem("unknown_line", text=shown(line))

    def _field(self, label: str, value: str) -> bool:
        if label in _HEADER_FIELDS or (label == "totals" and not self.referee):
            self._header(label, value)
        elif label == "comment":
            self.comments.append(Comment(read_text(value), self._referee_number()))
        elif label.startswith("comment on "):
            (card,) = parse_cards(label.removeprefix("comment on "), count=1)
            self._comment_on(card, read_text(value))
        elif label in ("scores", "totals"):
            numbers, _, remark = value.partition("#")
            referee = self._referee()
            check = referee.check_scores if label == "scores" else referee.check_totals
            check(read_numbers(numbers))
            if remark.strip():
                self.comments.append(Comment(remark.strip(), referee.number))
        elif label in ("winner", "winners"):
            self._referee().check_winners([self._seat(name) for name in read_names(value)])
        else:
            return False
        return True

    def _header(self, label: str, value: str) -> None:
        if self.referee:
            raise problem("header_late", field=label.capitalize())
        if label in self.given:
            raise problem("repeated", field=f"'{label.capitalize()}'")
        self.given.add(label)
        if label == "players":
            self.players = checked_players(read_names(value), self.rules)
            self.seats = _seats_by_name(seat_names(self.rules), self.players)
            return
        value, _, remark = value.partition("#")
        if label == "rules":
            self.rules = parse_rules(value)
        elif label == "totals":
            self.totals = Game.new(self.rules, read_numbers(value)).totals
        else:
            self.first_deal = Game.new(deal_number=whole_number(value)).deal_number
        self._remark(remark)

    def _tag(self, line: str) -> None:
        tag = _TAG.fullmatch(line)
        if not tag:
            raise problem("bad_tag", text=shown(line))
        name = tag_name(tag[1])
        if name in self.tags:
            raise problem("repeated", field=f"The tag {shown(tag[1])}")
        self.tags[name] = read_text(tag[2])

    def _deal(self, number: int | None, direction: str | None) -> None:
        if not self.referee and self.first_deal is None:
            implied = first_deal_with(self.rules, direction) if direction else 1
            self.first_deal = implied if number is None else number
        referee = self._referee()
        referee.begin_deal(number)
        check_direction(self.rules, referee.next_number, direction)

    def _hand(self, seat: int, text: str) -> None:
        if self._referee_number() is None:
            self._deal(None, None)
        cards, _, remark = text.partition("#")
        self._referee().hand(seat, cards_in(cards))
        self._remark(remark)

    def _trick(self, number: int, text: str) -> None:
        text, _, remark = text.partition("#")
        name, colon, cards = text.partition(":")
        leader = self._seat(name) if colon else None
        self._referee().trick(cards_in(cards if colon else text), number, leader)
        self._remark(remark)

    def _remark(self, text: str) -> None:
        """A comment after a # is on the last card played, or else on the deal or the game."""
        if text := text.strip():
            plays = self.referee.plays if self.referee else ()
            card = plays[-1].card if plays else None
            self.comments.append(Comment(text, self._referee_number(), card))

    def _comment_on(self, card: Card, text: str) -> None:
        referee = self._referee()
        if all(card is not played for _, played in referee.plays):
            raise problem("comment_card", card=card.label)
        self.comments.append(Comment(text, referee.number, card))

    def _seat(self, name: str) -> int:
        seat = self.seats.get(_plain(name))
        if seat is None:
            raise self._no_seat(name)
        return seat

    def _no_seat(self, name: str) -> RecordError:
        known = ", ".join([*seat_names(self.rules), *map(shown, filter(None, self.players))])
        return problem("no_seat", text=shown(name.strip()), known=known)

    def _referee(self) -> Referee:
        if not self.referee:
            first = 1 if self.first_deal is None else self.first_deal
            self.referee = Referee(Game.new(self.rules, self.totals, first))
        return self.referee

    def _referee_number(self) -> int | None:
        return self.referee.number if self.referee else None


def _seats_by_name(seats: Sequence[str], players: Sequence[str]) -> dict[str, int]:
    """A seat's own name counts above a player's, and a player's above a seat's initial."""
    found: dict[str, int] = {}
    for typed in ([name[0] for name in seats], players, seats):
        names = [_plain(name) for name in typed]
        found |= {name: seat for seat, name in enumerate(names) if names.count(name) == 1}
    return found


def _is_cards(text: str) -> bool:
    try:
        return bool(parse_cards(text))
    except ValueError:
        return False


def _plain(name: str) -> str:
    return " ".join(name.lower().split())
