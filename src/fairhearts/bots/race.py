"""Spend rollouts on the moves that may still turn out best.

The policy's opinion counts as `trust` worlds already seen. It prunes nothing: every move is
tried, and a move that the policy dislikes needs only more evidence.
"""

from collections.abc import Callable

import numpy as np

from fairhearts.kernel.jit import Ints, Reals

POINTS_A_NAT = 0.2  # how much worse a move tends to be, for each unit of log probability
LASTING_TRUST = 0.2  # the share of that opinion which no number of worlds outweighs
RARE_SWING = 150.0  # squared points: what the worlds not yet seen may hide
FIRST_ROUND = 16
DOUBT = 1.3  # standard errors behind the leader at which a move is dropped


def race(odds: Reals, trial: Callable[[Ints, int], Ints], rollouts: int, trust: int) -> int:
    """The place of the best move, found in about `rollouts` rollouts.

    `trial(places, size)` gives those moves' worths in `size` fresh worlds, by [move, world].
    """
    prior, worlds = POINTS_A_NAT * _log(odds), rollouts // 2
    alive = np.arange(len(odds))
    worths = np.zeros((len(odds), 0), np.int64)
    size = min(max(FIRST_ROUND, rollouts // (24 * len(odds))), worlds)
    while True:
        worths = np.hstack([worths, trial(alive, size)])
        rollouts -= size * len(alive)
        seen = worths.shape[1]
        weight = seen + trust
        means = (worths.sum(1) / 1000 + (trust + LASTING_TRUST * seen) * prior[alive]) / weight
        leader = int(np.argmax(means))
        gaps = worths - worths[leader]
        spread = (gaps * gaps).sum(1) / 1e6 + RARE_SWING
        hopeful = means[leader] - means < DOUBT * np.sqrt(spread / seen / weight)
        size = min(seen // 2 + FIRST_ROUND, rollouts // int(hopeful.sum()), worlds - seen)
        if hopeful.sum() == 1 or size < FIRST_ROUND // 2:
            return int(alive[leader])
        alive, worths = alive[hopeful], worths[hopeful]


def _log(odds: Reals) -> Reals:
    """Near the logarithm, from square roots alone: those are the same on every machine."""
    for _ in range(5):
        odds = np.sqrt(odds)
    return 32 * (odds - 1)
