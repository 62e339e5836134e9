"""Tune the casual player's weights: `python -m lab.tune_casual [STEPS]`.

Each step nudges every weight up or down at random, plays that player against its mirror image on
the same cards, and moves towards the better of the two (SPSA). Some tables also seat other kinds
of player, so that the weights do not suit self-play alone.
"""

import sys
from dataclasses import asdict
from math import exp, log
from random import Random

from fairhearts import Game, Rules, bots, shuffled_hands
from fairhearts.bots.arena.referee import play_deal
from fairhearts.bots.casual import CasualBot
from fairhearts.bots.casual.weights import TUNED, Weights
from lab.moon_seeker import MoonSeeker

NUDGE = 0.35
RATE = 0.0012
# These stay between 0 and 1.
SHARES = {"guarded", "queen_guarded", "catcher_guarded", "void_relief", "void_nearness"}


def weights_at(point: dict[str, float]) -> Weights:
    return Weights(**{k: 1 / (1 + exp(-v)) if k in SHARES else exp(v) for k, v in point.items()})


def lead_of(first: bots.Bot, second: bots.Bot, rng: Random) -> float:
    """The points that `first` saves over `second` in one deal, played twice."""
    rules = Rules(jack_of_diamonds=rng.choice([0, 0, 0, -10]))
    start = Game.new(rules, deal_number=rng.randint(1, 4)).deal(shuffled_hands(rng))
    guests = [MoonSeeker(), bots.create(rng.choice(["random", "beginner"]), rng.getrandbits(32))]
    mixed = rng.random() < 0.3
    order = rng.sample(range(4), 4)
    lead = 0.0
    for sign, (one, other) in ((1, (first, second)), (-1, (second, first))):
        table = [one, other, *guests] if mixed else [one, other, one, other]
        scores = play_deal(start, [table[place] for place in order]).history[-1].scores
        by_place = dict(zip(order, scores, strict=True))
        lead += sign * (by_place[1] - by_place[0])
        if not mixed:
            lead += sign * (by_place[3] - by_place[2])
    return lead / 4


def tune(steps: int) -> Weights:
    rng = Random(f"tuning {TUNED}")
    point = {k: log(v / (1 - v) if k in SHARES else v) for k, v in asdict(TUNED).items()}
    for step in range(steps):
        signs = {name: rng.choice([-1, 1]) for name in point}
        up, down = (
            CasualBot(weights_at({k: v + way * NUDGE * signs[k] for k, v in point.items()}))
            for way in (1, -1)
        )
        pull = RATE * (1.5 - step / steps) * lead_of(up, down, rng)
        point = {name: value + pull * signs[name] for name, value in point.items()}
    return weights_at(point)


if __name__ == "__main__":
    for name, value in asdict(tune(int(sys.argv[1]) if sys.argv[1:] else 30_000)).items():
        print(f"    {name}: float = {value:.2f}")
