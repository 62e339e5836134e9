"""Plays a record's moves through the rules. Every format is read by way of this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fairhearts.records.errors import RecordError, problem
from fairhearts.records.record import seat_names
from fairhearts.rules import DECK, Card, Deal, Game, Hand, IllegalMove, Play, winning_play


class Referee:
    """Takes a game's moves in order, and refuses the first that is wrong, saying where and why."""

    def __init__(self, start: Game) -> None:
        self.rules = start.rules
        self.seats = seat_names(start.rules)
        self.number: int | None = None  # Of the latest deal begun.
        self._game = start
        # Kept here, as a `Game` would copy its whole history at the end of each deal.
        self._history: list[Deal] = []
        self._hands: dict[int, Hand] | None = None  # While the hands are being given.
        self._owners: dict[Card, int] = {}

    @property
    def next_number(self) -> int:
        return self._game.deal_number

    @property
    def plays(self) -> tuple[Play, ...]:
        """The cards played in the latest deal begun."""
        return self._history[-1].plays if self._scored else self._game.plays

    def begin_deal(self, number: int | None = None) -> None:
        self._check_dealt()
        game = self._game
        if game.is_over:
            raise problem("game_over", number=game.deal_number)
        if game.phase != "dealing":
            raise problem("deal_unfinished", number=game.deal_number, count=len(game.plays))
        if number not in (None, game.deal_number):
            raise problem("deal_number", expected=game.deal_number, number=number)
        self._game = Game.new(game.rules, game.totals, game.deal_number)
        self.number, self._hands, self._owners = game.deal_number, {}, {}

    def hand(self, seat: int, cards: Hand) -> None:
        hands, size = self._hands, len(DECK) // self.rules.players
        if hands is None or seat in hands:
            raise self._problem("hand_twice", seat=self.seats[seat])
        if len(cards) != size:
            raise problem("hand_size", seat=self.seats[seat], count=len(cards), size=size)
        for card in cards:
            if card in self._owners:
                first, second = self.seats[self._owners[card]], self.seats[seat]
                raise problem("dealt_twice", card=card.label, first=first, second=second)
            self._owners[card] = seat
        hands[seat] = cards
        if len(hands) == self.rules.players:
            self._game = self._game.deal(hands[seat] for seat in sorted(hands))
            self._hands = None

    def pass_cards(self, seat: int, cards: Hand) -> None:
        self._check_under_way()
        if not self.rules.pass_offset(self._game.deal_number):
            raise self._problem("no_pass")
        try:
            self._game = self._game.pass_cards(seat, cards)
        except IllegalMove as illegal:
            raise self._problem("bad_pass", seat=self.seats[seat], reason=illegal) from None

    def trick(self, cards: Hand, number: int | None = None, leader: int | None = None) -> None:
        """Play a trick. Only a record's last may be short of cards."""
        self._check_under_way()
        game, players = self._game, self.rules.players
        if game.turn is None:
            raise self._problem("pass_missing", seat=self.seats[game.waiting_for[0]])
        done, left_over = divmod(len(game.plays), players)
        trick = done + 1
        if left_over or not 0 < len(cards) <= players:
            raise problem("trick_size", trick=trick, count=left_over or len(cards), players=players)
        if number not in (None, trick):
            raise problem("trick_number", expected=trick, number=number)
        if leader is not None and leader != game.turn:
            actual, stated = self.seats[game.turn], self.seats[leader]
            raise self._problem("leader", trick=trick, actual=actual, stated=stated)
        for card in cards:
            try:
                game = game.play(card)
            except IllegalMove as illegal:
                seat = self.seats[game.waiting_for[0]]
                raise self._problem(
                    "illegal", trick=trick, seat=seat, card=card.label, reason=illegal
                ) from None
        self._game = game
        self._history += game.history

    def check_trick_winner(self, stated: int) -> None:
        plays, players = self.plays, self.rules.players
        winner = None if len(plays) % players else winning_play(plays[-players:]).seat
        if winner != stated:
            actual = [] if winner is None else [self.seats[winner]]
            _check("The trick's winner", actual, [self.seats[stated]])

    def check_scores(self, stated: Sequence[int]) -> None:
        deal = self._scored_deal("scores")
        _check(f"The scores of deal {deal.number}", deal.scores, stated)

    def check_totals(self, stated: Sequence[int]) -> None:
        deal = self._scored_deal("totals")
        _check(f"The totals after deal {deal.number}", deal.totals, stated)

    def check_winners(self, stated: Sequence[int]) -> None:
        actual = [self.seats[seat] for seat in self._game.winners]
        _check("The winners", actual, [self.seats[seat] for seat in sorted(stated)])

    def finish(self) -> Game:
        self._check_dealt()
        return replace(self._game, history=tuple(self._history))

    @property
    def _scored(self) -> bool:
        return bool(self._game.history)

    def _scored_deal(self, field: str) -> Deal:
        if self.number is None:
            raise problem("no_deal")
        if not self._scored:
            raise self._problem("unscored", field=field)
        return self._history[-1]

    def _check_dealt(self) -> None:
        if self._hands is not None:
            missing = next(name for seat, name in enumerate(self.seats) if seat not in self._hands)
            raise self._problem("hand_missing", seat=missing)

    def _check_under_way(self) -> None:
        if self.number is None:
            raise problem("no_deal")
        self._check_dealt()
        if self._scored:
            raise self._problem("deal_finished")

    def _problem(self, key: str, **details: object) -> RecordError:
        return problem(key, number=self.number, **details)


def _check(field: str, actual: Sequence[object], stated: Sequence[object]) -> None:
    if tuple(actual) != tuple(stated):
        right, wrong = (" ".join(map(str, row[:8])) or "none" for row in (actual, stated))
        raise problem("mismatch", field=field, actual=right, stated=wrong)
