"""What the policy is paid for, and the gradient that its forks give."""

import math

import numpy as np

from fairhearts.kernel import deal as d
from fairhearts.kernel import equity, scoring
from fairhearts.kernel import layout as f
from fairhearts.kernel.jit import uncached
from fairhearts.kernel.maths import softmax
from lab.train import selfplay
from lab.train.selfplay import CHOSEN, DEAL, DECISION, END, FIRST, OPTION, SEAT
from lab.train.strangers import Population

# Self-play defends too little against moons: stopping one is a cost that all would leave to others.
MOON_DREAD = 1.2
AT_THE_END = 0.5  # a last deal swings so much that it would drown the others


@uncached
def _reward(deals, which, seats, scores, rewards):
    for row in range(len(which)):
        deal, seat = deals[which[row]], seats[row]
        moon = scoring.score(deal, scores)
        mooned = moon >= 0 and moon != seat and moon != d.partner(deal, seat)
        rewards[row] = equity.worth(deal, scores, seat, True) - MOON_DREAD * mooned
        rewards[row] *= AT_THE_END if deal[f.MAY_END] else 1.0


def gains(
    deals: np.ndarray, seats: np.ndarray, population: Population, kept: selfplay.Decisions
) -> np.ndarray:
    """Play out the forks of settled deals. Returns each one's reward less its deal's."""
    forks = kept.forks[: kept.sizes[2]]
    origins, own = forks[:, DEAL].copy(), kept.rows[forks[:, DECISION], SEAT]
    # Another pick of the same pass leads to the same deal, so it is not worth playing.
    cards = kept.cards[kept.rows[forks[:, DECISION], FIRST] + forks[:, OPTION]]
    is_passed = deals[origins, f.PASSED + own] >> cards & 1 == 1
    new = np.flatnonzero(~is_passed)
    ends = kept.deals[new]
    selfplay.resume(ends, seats[origins[new]], population)
    scores, (before, after) = np.zeros(f.MOST_SEATS, np.int64), np.zeros((2, len(new)))
    _reward(deals, origins[new], own[new], scores, before)
    _reward(ends, np.arange(len(new)), own[new], scores, after)
    found = np.zeros(len(forks))
    found[new] = after - before
    return found


@uncached
def loss_gradient(decisions, forks, chances, gains, logits, gradient, bonus):
    """The slope by logit of the reward forgone, less `bonus` times each option's log probability.

    That leaves an option which costs C points a probability near `bonus` / C. An entropy bonus
    would let it fall so far that a wrong verdict could never be put right.
    The forks are those of `decisions`, in the same order. Returns the mean entropy.
    """
    at, fork, entropy = 0, 0, 0.0
    for decision in decisions:
        size, own = decision[END] - decision[FIRST], forks[fork, DECISION]
        odds, slopes = logits[at : at + size], gradient[at : at + size]
        softmax(odds)
        while fork < len(forks) and forks[fork, DECISION] == own:
            other = forks[fork, OPTION]
            rarity = 1 - min(odds[other] / odds[decision[CHOSEN]], 3.0)
            push = (
                gains[fork] * min(odds[other] / chances[fork], 1.0) + bonus * rarity / chances[fork]
            )
            for option in range(size):
                slopes[option] += push * (odds[option] - (option == other))
            fork += 1
        for chance in odds:
            entropy -= chance * math.log(chance + 1e-12)
        at += size
    return entropy / len(decisions)
