"""A finished deal, taken apart into the positions at which each move was made."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fairhearts.coach.measures import near_the_end
from fairhearts.rules import Deal, Game, Hand, Rules, View

PASS = -1


class Turn(NamedTuple):
    at: int  # how many cards had been played, or PASS
    view: View
    cards: Hand


def dealt_again(rules: Rules, deal: Deal) -> Game:
    return Game.new(rules, deal.totals_before, deal.number).deal(deal.dealt)


def played_up_to(game: Game, deal: Deal, at: int, seat: int) -> Game:
    """`game`, which holds `deal` as dealt, at the point `at`. At the pass, `seat` has yet to."""
    for passer, cards in enumerate(deal.passes):
        if cards and (at != PASS or passer != seat):
            game = game.pass_cards(passer, cards)
    for _, card in deal.plays[: max(at, 0)]:
        game = game.play(card)
    return game


def turns_of(rules: Rules, deal: Deal, seat: int) -> Iterator[Turn]:
    """Each move of `seat`, with all that it could see then and nothing more."""
    game = dealt_again(rules, deal)
    if game.phase == "passing":
        yield Turn(PASS, game.view(seat), deal.passes[seat])
    game = played_up_to(game, deal, 0, seat)
    for at, (mover, card) in enumerate(deal.plays):
        if mover == seat:
            yield Turn(at, game.view(seat), (card,))
        game = game.play(card)


def finished(rules: Rules, deal: Deal) -> Game:
    """A game that holds `deal` and no other."""
    return played_up_to(dealt_again(rules, deal), deal, len(deal.plays), 0)


def taken_up_again(rules: Rules, deal: Deal, at: int, seat: int) -> Game:
    """The position `at`, as a game of that deal alone; but near the end, the totals matter."""
    game = dealt_again(rules, deal)
    if not near_the_end(game.public_view()):
        # The earliest deal with the same pass, so that any game's deals are within the limit.
        offset = rules.pass_offset(deal.number)
        number = next(n for n in itertools.count(1) if rules.pass_offset(n) == offset)
        alone = replace(rules, deals=number, ties="share")
        game = Game.new(alone, deal_number=number).deal(deal.dealt)
    return played_up_to(game, deal, at, seat)
