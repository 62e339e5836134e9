"""Ratings from the finishing order, by OpenSkill's Plackett-Luce model."""

from __future__ import annotations

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from fairhearts.rules import Rules
from fairhearts.rules.levels import Level

# The gap at which one player finishes ahead of another e times to one. At 400, it is ten to one.
SCALE = 400 / log(10)
# The deals in a game to 100, near enough.
FULL_GAME = 10
# How far skill may drift in one such game.
DRIFT = 8.0
# Rated deals before a rating stops being provisional.
ESTABLISHED = 100


class Rating(NamedTuple):
    mu: float
    sigma: float
    deals: int = 0

    @property
    def established(self) -> bool:
        return self.deals >= ESTABLISHED


NEWCOMER = Rating(1400, 250)

# Measured, with casual set at 1500: docs/bots.md gives the method.
BOT_RATINGS: dict[Level, int] = {
    "random": 435,
    "beginner": 1191,
    "casual": 1500,
    "strong": 1661,
    "expert": 1796,
}


def bot_rating(level: Level) -> Rating:
    return Rating(BOT_RATINGS[level], 1)


def rated(rules: Rules, field: Sequence[Rating], order: Sequence[int], seat: int) -> Rating:
    """The seat's rating after a game. Lower in `order` is better, and equals tie."""
    # Imported late: it is slow to load, and the server must be ready quickly.
    from openskill.models import PlackettLuce

    # Luck evens out over the deals, so a short game says less, and moves a rating less.
    length = min((rules.deals or rules.target / 10) / FULL_GAME, 2)
    model = PlackettLuce(beta=SCALE / sqrt(len(field) * length), tau=DRIFT * sqrt(length))
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in field]
    (after,) = model.rate(teams, ranks=[float(place) for place in order])[seat]
    return field[seat]._replace(mu=after.mu, sigma=after.sigma)


def rated_last(rules: Rules, field: Sequence[Rating], seat: int) -> Rating:
    """The seat's rating after the dearest last place: behind all the others, the strongest first.

    The totals so far will not do for the order. Early on they are level, and the model counts
    coming behind several who tie as coming behind one.
    """
    order = sorted(range(len(field)), key=lambda other: (other == seat, -field[other].mu))
    return rated(rules, field, [order.index(other) for other in range(len(field))], seat)


def suggested_level(rating: Rating) -> Level:
    """The bots that would give the closest game. Random ones teach nothing."""
    levels = (level for level in BOT_RATINGS if level != "random")
    return min(levels, key=lambda level: abs(BOT_RATINGS[level] - rating.mu))
