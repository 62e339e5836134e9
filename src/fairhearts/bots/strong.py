"""The policy network alone, with no search."""

import numpy as np

from fairhearts.bots.chance import seeded_random
from fairhearts.bots.encoding import mask_of
from fairhearts.bots.position import Position
from fairhearts.bots.vetoes import clinching_cards, queen_would_only_hurt, without_fatal_cards
from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import QUEEN
from fairhearts.kernel.jit import Ints, Reals
from fairhearts.rules import Card, View


class StrongBot:
    """Makes the network's likeliest move. The seed chooses among cards that are equals.

    With `for_the_match` off, it plays each deal for points, whatever the totals.
    """

    def __init__(self, seed: int | None = None, *, for_the_match: bool = True) -> None:
        self.seed, self.for_the_match = seed, for_the_match

    def choose_pass(self, view: View) -> tuple[Card, ...]:
        return self._choose(view)

    def choose_card(self, view: View) -> Card:
        return view.legal[0] if len(view.legal) == 1 else self._choose(view)[0]

    def _choose(self, view: View) -> tuple[Card, ...]:
        position, luck = Position(view, self.for_the_match), seeded_random(self.seed, view)
        moves, odds = position.priors()
        if len(allowed := np.flatnonzero(moves & self._allowed(position))):
            moves, odds = moves[allowed], odds[allowed]
        move = moves[0] if len(moves) == 1 else self._best(position, moves, odds)
        return position.any_equal(int(move), luck)

    def _best(self, position: Position, moves: Ints, odds: Reals) -> int:
        return int(moves[0])

    def _searches(self) -> bool:
        return False

    def _allowed(self, position: Position) -> int:
        view = position.view
        if position.deal[f.MAY_END]:
            cards = without_fatal_cards(view.legal, view, only_sure=self._searches())
            return mask_of(cards if self._searches() else clinching_cards(cards, view))
        return ~QUEEN if queen_would_only_hurt(view) else -1
