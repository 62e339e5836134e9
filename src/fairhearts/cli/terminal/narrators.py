"""Two ways to tell a game: in sentences, or laid out in colour. Both work from the seat's view."""

from __future__ import annotations

import time
from collections.abc import Iterable

from fairhearts.cli.terminal import wording
from fairhearts.cli.terminal.ink import Ink, columns, show
from fairhearts.cli.terminal.transcript import (
    deal_title,
    outcome,
    short_names,
    standings,
    trick_table,
)
from fairhearts.records import Record
from fairhearts.records.notation import by_suit
from fairhearts.rules import Card, Deal, Game, Play, Trick, View

PAUSE = 0.35


class PlainNarrator:
    """Whole sentences, with no colour, signs or columns: for screen readers and pipes."""

    prompt_end = ":\n"

    def __init__(self, record: Record, seat: int) -> None:
        self.names = short_names(record)
        self.seat = seat

    def say(self, text: str) -> None:
        """Tell `text`, which may have cards in it as labels."""
        show(wording.spoken(text))

    def card(self, card: Card) -> str:
        return card.name

    def cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.card, cards))

    def deal_begins(self, view: View) -> None:
        show(f"\n{deal_title(view.rules, view.deal_number)}.")

    def received(self, view: View) -> None:
        giver = self.names[(self.seat - view.pass_offset) % view.rules.players]
        show(f"You receive from {giver}: {self.cards(view.received)}.")

    def played(self, play: Play, leads: bool) -> None:
        verb = "lead" if leads else "play"
        show(f"{self._does(play.seat, verb)} the {play.card.name}.")

    def trick_taken(self, trick: Trick, number: int) -> None:
        points = trick.points
        cost = f", with {points} point{'' if points == 1 else 's'}" if points else ""
        show(f"{self._does(trick.winner, 'take')} trick {number}{cost}.")

    def hearts_broken(self) -> None:
        show("Hearts are broken.")

    def position(self, view: View) -> None:
        self.hand(view)
        if view.phase == "playing":
            anything = len(view.legal) == len(view.hand)
            show(f"You may play{' any card' if anything else ': ' + self.cards(view.legal)}.")

    def hand(self, view: View) -> None:
        suits = (
            f"{', '.join(card.name.split()[0] for card in cards)} of {suit.plural}"
            for suit, cards in by_suit(view.hand).items()
            if cards
        )
        show(f"Your hand: {'; '.join(suits)}.")

    def tricks(self, view: View) -> None:
        players = view.rules.players
        for number, first in enumerate(range(0, len(view.plays), players), 1):
            plays = view.plays[first : first + players]
            told = ", ".join(f"{self.names[seat]} {card.name}" for seat, card in plays)
            show(f"Trick {number}: {told}.")

    def score(self, points: tuple[int, ...], totals: tuple[int, ...]) -> None:
        show(f"This deal: {standings(self.names, points)}.")
        show(f"Totals: {standings(self.names, totals)}.")

    def deal_ends(self, deal: Deal) -> None:
        show()
        if deal.shooter is not None:
            show(f"{self._does(deal.shooter, 'shoot')} the moon!")
        self.score(deal.scores, deal.totals)

    def game_ends(self, game: Game) -> None:
        won = "You win!" if game.winners == (self.seat,) else outcome(game, self.names)
        show(f"\nGame over. {won}")

    def _does(self, seat: int, verb: str) -> str:
        return f"You {verb}" if seat == self.seat else f"{self.names[seat]} {verb}s"


class TableNarrator(PlainNarrator):
    """Suit signs, colour and columns, with a short pause before each bot's card."""

    prompt_end = "> "

    def __init__(self, record: Record, seat: int) -> None:
        super().__init__(record, seat)
        self.ink = Ink.for_stdout()

    def say(self, text: str) -> None:
        show(text)

    def card(self, card: Card) -> str:
        return self.ink.card(card)

    def cards(self, cards: Iterable[Card]) -> str:
        return self.ink.cards(cards)

    def deal_begins(self, view: View) -> None:
        show("\n" + self.ink.strong(deal_title(view.rules, view.deal_number)))

    def played(self, play: Play, leads: bool) -> None:
        if play.seat != self.seat:
            time.sleep(PAUSE)
        rows = list(columns([[name, self.card(play.card)] for name in self.names]))
        show(rows[play.seat])

    def trick_taken(self, trick: Trick, number: int) -> None:
        super().trick_taken(trick, number)
        show()

    def position(self, view: View) -> None:
        self.hand(view)
        if not self.ink.colour and len(view.legal) < len(view.hand):
            show(f"  Legal: {self.cards(view.legal)}")

    def hand(self, view: View) -> None:
        show(f"    [ {self.ink.hand(view.hand, barred=set(view.hand) - set(view.legal))} ]")

    def tricks(self, view: View) -> None:
        show("\n".join(trick_table(view.plays, self.names, self.ink)))

    def score(self, points: tuple[int, ...], totals: tuple[int, ...]) -> None:
        rows = [["", *self.names], ["This deal", *map(str, points)], ["Total", *map(str, totals)]]
        show("\n".join(columns(rows, right=range(1, len(self.names) + 1))))
