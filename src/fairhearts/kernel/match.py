"""What the end of a deal is worth in the whole game."""

import math
from typing import NamedTuple

from fairhearts.kernel import deal as d
from fairhearts.kernel.bits import JACK_CARD, QUEEN, count, points
from fairhearts.kernel.jit import Ints, Reals, inline, jit
from fairhearts.kernel.net import exp
from fairhearts.kernel.rollout import OWN_SEAT

OTHERS_ADD, SHOOTER_SUBTRACTS, AUTO = range(3)

# Fitted to simulated games by `python -m lab.train.equity`.
SPREAD, LAST_DEAL, PACE, PACK = 5.5, 0.54, 6.6, 0.31


class Match(NamedTuple):
    """The game around a deal, by kernel seat."""

    totals: tuple[int, int, int, int]
    target: int
    deals_left: int  # after this one, in a game of a fixed number of deals
    fixed_length: bool
    moon: int
    ties_play_on: bool


@inline
def _winners(match: Match, scores: Ints) -> int:
    """A bit for each seat that has won once these scores are added."""
    least, most, seats = 1 << 30, -(1 << 30), 0
    for seat in range(4):
        total = match.totals[seat] + scores[seat]
        if total <= least:
            seats = 1 << seat | (seats if total == least else 0)
        least, most = min(least, total), max(most, total)
    ended = match.deals_left <= 0 if match.fixed_length else most >= match.target
    return seats if ended and not (match.ties_play_on and seats & (seats - 1)) else 0


@inline
def _chance(match: Match, scores: Ints, bonus: int) -> float:
    """OWN_SEAT's chance to win: a softmax of the totals, the softer the more deals remain."""
    winners = _winners(match, scores)
    if winners:
        return (winners >> OWN_SEAT & 1) / count(winners)
    most, mean = -(1 << 30), 0.0
    for seat in range(4):
        most = max(most, match.totals[seat] + scores[seat])
        mean += (match.totals[seat] + scores[seat]) / 4
    to_go = max(match.target - most + PACK * (most - mean), 0.0)
    deals = (
        max(match.deals_left, 1) if match.fixed_length else LAST_DEAL + to_go / (PACE + bonus / 4)
    )
    spread = SPREAD * math.sqrt(deals)
    own, rivals = match.totals[OWN_SEAT] + scores[OWN_SEAT], 1.0
    for seat in range(OWN_SEAT):
        rivals += exp(min((own - match.totals[seat] - scores[seat]) / spread, 40.0))
    return 1 / rivals


@jit
def settle(
    deals: Ints, match: Match, scores: Ints, shooters: Ints, queens: Ints, chances: Reals
) -> None:
    """Score each deal by the table's moon rule, and find OWN_SEAT's chance to win after it."""
    for row in range(len(deals)):
        deal, score = deals[row], scores[row]
        moon = shooters[row] = d.shooter(deal)
        for seat in range(4):
            if deal[d.TAKEN + seat] & QUEEN:
                queens[row] = seat
            penalty = points(deal[d.TAKEN + seat])
            jack = deal[d.BONUS] * (deal[d.TAKEN + seat] >> JACK_CARD & 1)
            score[seat] = jack + (penalty if moon < 0 else 26 - penalty)
        if moon >= 0 and match.moon != OTHERS_ADD:
            winners = _winners(match, score)
            if match.moon == SHOOTER_SUBTRACTS or (winners and not winners >> moon & 1):
                for seat in range(4):
                    score[seat] -= 26
        chances[row] = _chance(match, score, deal[d.BONUS])
