"""What the end of a deal is worth in the whole game."""

import math

from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import count
from fairhearts.kernel.jit import Ints, inline, jit
from fairhearts.kernel.maths import exp
from fairhearts.kernel.scoring import margin, penalty, winners

# Fitted to simulated standard games by `python -m lab.train.equity`.
STANDARD_SPREAD, LAST_DEAL, PACE, PACK = 5.5, 0.54, 1.015, 0.31

# Early on only points count: gambling for first place then gains little, and costs the others.
# Later they keep a say. That gives up about 5% of what search adds to the chance of winning, and
# spares the many points that chasing the last scrap of it would cost.
POINTS_SHARE = 0.4
EARLY = 10.0  # deals to go
_LEAST_DOUBT = 0.1  # so that a game as good as won or lost is still played for points


@inline
def _spread(deal: Ints) -> float:
    """One dear card makes a deal swing more than its points spread thin, and so do few sides."""
    squares = 0.15 * deal[f.POT] ** 2
    for card in range(52):
        squares += penalty(deal, 1 << card) ** 2
    fewer = 4 / deal[f.SIDES]
    return STANDARD_SPREAD * math.sqrt(squares / 283.4 * fewer * math.sqrt(fewer))


@inline
def _deals_to_go(deal: Ints, scores: Ints) -> float:
    if deal[f.FLAGS] & f.FIXED_LENGTH:
        return max(deal[f.DEALS_LEFT], 1)
    sides, most, mean = deal[f.SIDES], -(1 << 30), 0.0
    for side in range(sides):
        most = max(most, deal[f.TOTAL + side] + scores[side])
        mean += (deal[f.TOTAL + side] + scores[side]) / sides
    to_go = max(deal[f.TARGET] - most + PACK * (most - mean), 0.0)
    return LAST_DEAL + to_go * sides / (PACE * (deal[f.POT] + deal[f.BONUS]))


@inline
def _outlook(deal: Ints, scores: Ints, seat: int) -> float:
    """The chance to win a game that goes on: a softmax of the totals, softer the longer it is."""
    spread = deal[f.SPREAD] / 1000 * math.sqrt(_deals_to_go(deal, scores))
    own, rivals = deal[f.TOTAL + seat] + scores[seat], 0.0
    for side in range(deal[f.SIDES]):
        rivals += exp(min((own - deal[f.TOTAL + side] - scores[side]) / spread, 40.0))
    return 1 / rivals


@jit
def chance(deal: Ints, scores: Ints, seat: int) -> float:
    """The seat's chance to win the game, once these scores are added."""
    won = winners(deal, scores)
    return (won >> (seat % deal[f.SIDES]) & 1) / count(won) if won else _outlook(deal, scores, seat)


@jit
def assess(deal: Ints, zeros: Ints) -> None:
    """Derive the state of the game from the rules and the totals."""
    flags, most = deal[f.FLAGS], -(1 << 30)
    deal[f.SPREAD], deal[f.CHANCES] = int(1000 * _spread(deal)), 0
    deal[f.DEALS_TO_GO] = int(1000 * _deals_to_go(deal, zeros))
    for seat in range(deal[f.PLAYERS]):
        most = max(most, deal[f.TOTAL + seat])
        deal[f.CHANCES] |= int(1023 * _outlook(deal, zeros, seat)) << (10 * seat)
    doubled = flags & (f.SUN | f.NO_MOON | f.SHOOTER_SUBTRACTS) == f.SUN
    in_reach = most + (deal[f.POT] << doubled) >= deal[f.TARGET]
    deal[f.MAY_END] = deal[f.DEALS_LEFT] <= 0 if flags & f.FIXED_LENGTH else in_reach


@inline
def chance_before(deal: Ints, seat: int) -> float:
    return (deal[f.CHANCES] >> (10 * seat) & 1023) / 1023


@jit
def worth(deal: Ints, scores: Ints, seat: int, for_the_match: bool) -> float:
    """Points at first, and later mostly the chance to win, on the standard game's scale."""
    points = margin(deal, scores, seat) * 1000 * STANDARD_SPREAD / deal[f.SPREAD]
    if not for_the_match:
        return points
    before, sides = chance_before(deal, seat), deal[f.SIDES]
    slope = max(before * (1 - before), _LEAST_DOUBT) * sides / (sides - 1)
    slope /= STANDARD_SPREAD * math.sqrt(deal[f.DEALS_TO_GO] / 1000)
    share = max(min((deal[f.DEALS_TO_GO] / 1000 / EARLY) ** 2, 1.0), POINTS_SHARE)
    share = POINTS_SHARE if deal[f.MAY_END] else share
    return share * points + (1 - share) * (chance(deal, scores, seat) - before) / slope
