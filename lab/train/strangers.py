"""The players that the networks practise against and learn to read.

`casual`, the moon seeker and outside programs are not among them: those are the exam.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from fairhearts.kernel import layout as f
from fairhearts.kernel import net
from lab.train import rule_player

KEPT = Path(__file__).parent.parent / "weights"
(FIRST_POLICY_FILE,) = KEPT.glob("first-policy-*.npz")

# A player is a row of numbers. Its BRAIN is the place of a network, or one of these.
RULES, SEARCH = -1, -2
BRAIN, TEMPERATURE, WHIM, MANNER, EQUALS, WORLDS, SELFISH, WEIGHTS = range(8)
# The first policy, which learnt by self-play alone, has two other manners, each with an input.
MOON_HUNGRY, MOON_BLIND = 244, 245
ANY, HIGHEST, LOWEST = range(3)
LEARNER, FIRST_POLICY = 0, 1
GREEDY = 0.01  # as a temperature


class Population(NamedTuple):
    """Player 0 and network 0 are the learner. All networks after the first policy are small."""

    players: np.ndarray
    nets: list[net.Net]


def player(brain: int, temperature: float, equals: int = ANY) -> np.ndarray:
    row = np.zeros(WEIGHTS + rule_player.WEIGHTS)
    row[[BRAIN, TEMPERATURE, EQUALS]] = brain, temperature, equals
    return row


def _stranger(shares: dict[str, float], nets: int, effort: int, rng: np.random.Generator):
    kind = rng.choice(list(shares), p=np.array(list(shares.values())) / sum(shares.values()))
    row = player(FIRST_POLICY, rng.choice([0.02, 0.4, 1.0], p=[0.6, 0.25, 0.15]))
    row[EQUALS] = rng.choice(3, p=[0.5, 0.38, 0.12])
    row[WEIGHTS:] = rule_player.random_weights(rng)
    match kind:
        case "policy":
            row[BRAIN] = LEARNER
        case "hungry" | "blind":
            row[MANNER] = MOON_HUNGRY if kind == "hungry" else MOON_BLIND
        case "careless":
            row[TEMPERATURE], row[WHIM] = rng.uniform(1.5, 4), rng.choice([0, 0, 0.3, 0.9])
        case "small" if nets > 2:
            row[BRAIN] = rng.integers(2, nets)
        case "rules" | "small":
            row[BRAIN], row[TEMPERATURE] = RULES, rng.uniform(0.2, 1.3)
            row[WHIM] = rng.choice([0, 0, 0.04, 0.15])
        case "search":
            row[BRAIN], row[TEMPERATURE] = SEARCH, 0.7
            row[WORLDS], row[SELFISH] = effort * rng.integers(10, 32), rng.integers(2)
            row[WHIM] = rng.uniform(0.05, 0.6)
    return row


def draw(
    learner: net.Net, shares: dict[str, float], size: int, seed: int, effort: int = 1
) -> Population:
    """`effort` scales the searchers' worlds."""
    paths = [FIRST_POLICY_FILE, *sorted(KEPT.glob("small-*.npz"))]
    nets, rng = [learner, *map(net.load, paths)], np.random.default_rng([6, seed])
    strangers = [_stranger(shares, len(nets), effort, rng) for _ in range(size - 1)]
    return Population(np.array([player(LEARNER, GREEDY), *strangers]), nets)


def seat(tables: int, size: int, share: np.ndarray | float, rng: np.random.Generator) -> np.ndarray:
    """Players by [table, seat]: the learner, but for a `share`. At half the tables they match."""
    shape = (tables, f.MOST_SEATS)
    players = rng.integers(1, size, shape)
    players = np.where(rng.random((tables, 1)) < 0.5, players[:, :1], players)
    return players * (rng.random(shape) < share)
