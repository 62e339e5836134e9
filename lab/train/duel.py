"""A quick duplicate match in the kernel, to watch a run's progress."""

import numpy as np

from fairhearts.bots.encoding import blank_deal
from fairhearts.kernel import layout as f
from fairhearts.rules import Rules
from lab.train import batch, selfplay, strangers


def margin(
    rules: Rules, population: strangers.Population, rounds: int, seed: int = 0
) -> tuple[float, float]:
    """The margin of the learner, which has half the sides, and its 95% interval."""
    rng, sides = np.random.default_rng([7, seed]), len(rules.sides)
    blanks = np.array([blank_deal(rules, number + 1) for number in range(60)])
    deals = np.resize(blanks, (rounds, f.SIZE))
    batch.shuffle(deals, int(rng.integers(1 << 62)))
    selfplay.draw_luck(deals, rng)
    rivals = rng.integers(1, len(population.players), (rounds, 1))
    own = rng.permuted(np.tile(np.arange(sides) % 2 == 0, (rounds, 1)), axis=1)
    margins = np.zeros(rounds)
    for ours in (own, ~own):
        played, seats = deals.copy(), rivals * ~ours[:, np.arange(f.MOST_SEATS) % sides]
        selfplay.resume(played, seats, population)
        scores = batch.scores(played)[:, :sides]
        margins += (scores.mean(1, where=~ours) - scores.mean(1, where=ours)) / 2
    return margins.mean(), 1.96 * margins.std() / rounds**0.5
