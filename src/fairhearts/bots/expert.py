"""The policy network, improved by playing each move out in many sampled worlds."""

import math

from fairhearts.bots import ending
from fairhearts.bots.chance import seeded_random
from fairhearts.bots.metropolis import MetropolisSampler
from fairhearts.bots.opponents import habits_at
from fairhearts.bots.position import Position
from fairhearts.bots.race import FIRST_ROUND, race
from fairhearts.bots.sampling import Sampler
from fairhearts.bots.strong import StrongBot
from fairhearts.kernel.jit import Ints, Reals

ROLLOUTS = 1050  # the most for one move, at an effort of 1
LEAST_SEARCH = 2 * FIRST_ROUND  # with fewer rollouts, the policy moves alone
PASSES = 8  # the policy's favourites are tried
MAX_EFFORT = 100
# How many worlds the policy's opinion is worth, by a quarter of the cards still to be played.
# Early on, rollouts are noisy and the policy is seldom far wrong.
TRUST = (10, 10, 10, 10, 10, 10, 10, 12, 16, 22, 35, 60, 90, 200)


class ExpertBot(StrongBot):
    """`effort` scales the rollouts; at 0 only the last two cards are searched.

    With `for_the_match` off, it plays each deal for points, whatever the totals.
    """

    def __init__(
        self, seed: int | None = None, effort: float = 1.0, *, for_the_match: bool = True
    ) -> None:
        if not 0 <= effort <= MAX_EFFORT:
            raise ValueError(f"effort must be from 0 to {MAX_EFFORT}, not {effort!r}.")
        super().__init__(seed, for_the_match=for_the_match)
        self.effort = effort

    def _searches(self) -> bool:
        return self.effort * ROLLOUTS >= LEAST_SEARCH

    def _best(self, position: Position, moves: Ints, odds: Reals) -> int:
        view, rollouts = position.view, math.ceil(self.effort * ROLLOUTS)
        is_ending = ending.is_solvable(position)
        if view.is_settled or not (self._searches() or is_ending):
            return int(moves[0])
        habits, luck = habits_at(position, view.history), seeded_random(self.seed, view)
        if is_ending:
            return ending.solve(position, habits, moves)
        if position.passing:
            moves, odds = moves[:PASSES], odds[:PASSES]
            sampler = Sampler(position, habits, luck, rollouts // 2)
        else:
            sampler = MetropolisSampler(position, habits, luck)

        def trial(places: Ints, size: int) -> Ints:
            return sampler.try_moves(moves[places], size).worths

        trust = TRUST[math.ceil((len(view.rules.deck) - len(view.plays)) / 4)]
        return int(moves[race(odds, trial, rollouts, trust)])
