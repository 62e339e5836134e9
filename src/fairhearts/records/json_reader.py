"""Reads the JSON format, which docs/records.md describes."""

from __future__ import annotations

import re

from fairhearts.records.directions import check_direction
from fairhearts.records.errors import RecordError, problem, shown
from fairhearts.records.json_source import Node, check_depth, documents
from fairhearts.records.json_writer import FORMAT_NAME
from fairhearts.records.notation import PLAIN, cards_in, parse_cards
from fairhearts.records.record import VERSION, Comment, Record, checked_players, tag_name
from fairhearts.records.referee import Referee
from fairhearts.rules import Game, Hand, Rules

# A line that opens an object or a list; a tag such as [Event "..."] does neither.
OPENING = re.compile(r'^[^\S\n]*+(?:\{\s*+["“}]|\[\s*+[\[{\]])', re.M)


def read(text: str) -> list[Record]:
    opening = OPENING.search(text)
    start = opening.start() if opening else 0
    try:
        return [_game(game) for document in documents(text, start) for game in _games(document)]
    except (RecordError, RecursionError):
        # No sound record is deep, so only a refused one need be measured.
        check_depth(text, start)
        raise


def _games(document: Node) -> list[Node]:
    top = document.fields() if isinstance(document.value, dict) else {}
    if "format" not in top or str(top["format"].value).lower() != FORMAT_NAME:
        raise document.error(problem("json_format", name=FORMAT_NAME))
    version = document.fields(needed=["version"])["version"]
    if version.of_kind(int) != VERSION:
        raise version.error(problem("version", version=version.value, known=VERSION))
    return document.fields(("format", "version", "games"), needed=["games"])["games"].items()


def _game(node: Node) -> Record:
    known = ("players", "tags", "rules", "start", "deals", "comments", "winners")
    fields = node.fields(known, needed=["deals"])
    rules = _rules(fields["rules"]) if "rules" in fields else Rules()
    deals = fields["deals"].items()
    referee = Referee(_start(rules, fields.get("start"), deals))
    for deal in deals:
        _deal(referee, deal)
    game = (deals[-1] if deals else node).check(referee.finish)
    if winners := fields.get("winners"):
        winners.check(referee.check_winners, [_seat(rules, seat) for seat in winners.items()])

    players: tuple[str, ...] = ()
    if names := fields.get("players"):
        players = names.check(checked_players, [name.of_kind(str) for name in names.items()], rules)
    given = fields["tags"].fields() if "tags" in fields else {}
    tags = {tag.check(tag_name, name): tag.of_kind(str) for name, tag in given.items()}
    comments = map(_comment, fields["comments"].items() if "comments" in fields else ())
    return fields.get("comments", node).check(Record, game, players, tags, list(comments))


def _rules(node: Node) -> Rules:
    options = {}
    for name, option in node.fields().items():
        options[name] = option.value.lower() if isinstance(option.value, str) else option.value
        option.check(Rules.from_dict, {name: options[name]})
    return node.check(Rules.from_dict, options)


def _start(rules: Rules, node: Node | None, deals: list[Node]) -> Game:
    fields = node.fields(("deal_number", "totals")) if node else {}
    totals = _numbers(fields["totals"]) if "totals" in fields else None
    game = (
        fields["totals"].check(Game.new, rules, totals) if "totals" in fields else Game.new(rules)
    )
    number = fields.get("deal_number") or (deals[0].fields().get("number") if deals else None)
    return number.check(Game.new, rules, totals, number.of_kind(int)) if number else game


def _deal(referee: Referee, node: Node) -> None:
    known = ("number", "pass", "hands", "passes", "tricks", "scores", "totals")
    fields, rules = node.fields(known, needed=["hands"]), referee.rules
    node.check(referee.begin_deal, fields["number"].of_kind(int) if "number" in fields else None)
    if direction := fields.get("pass"):
        stated = direction.of_kind(str)
        direction.check(check_direction, rules, referee.next_number, stated)
    for seat, hand in enumerate(_per_seat(rules, fields["hands"])):
        hand.check(referee.hand, seat, _cards(hand))
    for seat, passed in enumerate(_per_seat(rules, fields["passes"]) if "passes" in fields else ()):
        if cards := _cards(passed):
            passed.check(referee.pass_cards, seat, cards)
    for trick in fields["tricks"].items() if "tricks" in fields else ():
        cards, leader, winner = _trick_as_written(rules, trick) or _trick(rules, trick)
        trick.check(referee.trick, cards, None, leader)
        if winner is not None:
            trick.check(referee.check_trick_winner, winner)
    for name, check in (("scores", referee.check_scores), ("totals", referee.check_totals)):
        if name in fields:
            fields[name].check(check, _numbers(fields[name]))


def _trick(rules: Rules, node: Node) -> tuple[Hand, int | None, int | None]:
    fields = node.fields(("leader", "cards", "winner"), needed=["cards"])
    leader, winner = (
        _seat(rules, fields[name]) if name in fields else None for name in ("leader", "winner")
    )
    return _cards(fields["cards"]), leader, winner


def _trick_as_written(rules: Rules, node: Node) -> tuple[Hand, int, int] | None:
    """A short cut for a trick just as we write it. Tricks are most of a file."""
    value, seats = node.value, range(rules.players)
    try:
        leader, winner = value["leader"], value["winner"]
        cards = tuple([PLAIN[card] for card in value["cards"]])
    except (KeyError, TypeError):
        return None
    sound = len(value) == 3 and value.repeated is None and type(value["cards"]) is list
    seated = type(leader) is type(winner) is int and leader in seats and winner in seats
    return (cards, leader, winner) if sound and seated else None


def _comment(node: Node) -> Comment:
    fields = node.fields(("text", "deal", "card"), needed=["text"])
    deal = fields["deal"].of_kind(int) if "deal" in fields else None
    card = None
    if named := fields.get("card"):
        text = named.of_kind(str)
        (card,) = named.check(lambda: parse_cards(text, count=1))
    return Comment(fields["text"].of_kind(str), deal, card)


def _cards(node: Node) -> Hand:
    """A list of cards, or one string in any notation."""
    if isinstance(node.value, str):
        return node.check(cards_in, node.value)
    try:
        return tuple([PLAIN[item] for item in node.of_kind(list)])
    except (KeyError, TypeError):
        return node.check(parse_cards, "; ".join(item.of_kind(str) for item in node.items()))


def _per_seat(rules: Rules, node: Node) -> list[Node]:
    items = node.items()
    if len(items) != rules.players:
        field = shown(node.path[-1])
        raise node.error(problem("per_seat", field=field, players=rules.players, count=len(items)))
    return items


def _numbers(node: Node) -> list[int]:
    return [item.of_kind(int) for item in node.items()]


def _seat(rules: Rules, node: Node) -> int:
    seat = node.of_kind(int)
    if not 0 <= seat < rules.players:
        raise node.error(problem("no_seat", text=node.value, known=f"0 to {rules.players - 1}"))
    return seat
