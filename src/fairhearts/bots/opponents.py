"""What a view's finished deals say about how each seat plays."""

import functools
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairhearts.bots.encoding import blank_deal, family_of, mask_of
from fairhearts.bots.position import Position
from fairhearts.kernel import deal as d
from fairhearts.kernel import habits, net
from fairhearts.kernel import layout as f
from fairhearts.kernel.habits import Habits, Nets, Trace
from fairhearts.kernel.jit import Floats, Ints, Reals
from fairhearts.rules import Deal, Rules

REMEMBERED = 24  # deals
# How likely a stranger is to play as the policy does, and how firmly: a mean and its variance.
SOUND_SHARE, FIRMNESS, FIRMNESS_DOUBT = 0.3, 3.0, 1.0


def habits_at(position: Position, history: tuple[Deal, ...] = ()) -> Habits:
    """By kernel seat. With no finished deal, everyone is a stranger."""
    learnt = _learnt(position.view.rules, history[-REMEMBERED:])
    return Habits(learnt.weights[position.seats], learnt.shares[position.seats])


def nets_of(rules: Rules) -> Nets:
    return Nets(*(net.shipped(f"{family_of(rules)}-{job}") for job in Nets._fields))


def trace_of(first: Ints, cards: Ints) -> Trace:
    trace = Trace(cards, np.empty((len(cards), f.SIZE), np.int64))
    habits.retrace(first, trace)
    return trace


@functools.cache
def _archetypes(family: str) -> tuple[Floats, Reals, Reals]:
    with np.load(net.shipped_path(f"{family}-habits")) as saved:
        means, doubts, shares = saved["means"], saved["covariances"], saved["shares"]
    only_logit = np.eye(1, habits.TRAITS, dtype=means.dtype)
    return (
        np.vstack([means, FIRMNESS * only_logit]),
        np.vstack([doubts, [FIRMNESS_DOUBT * np.diag(only_logit[0])]]),
        np.hstack([(1 - SOUND_SHARE) * shares, SOUND_SHARE, habits.WAY_SHARES]),
    )


def _for_each_seat(array: NDArray[Any], rules: Rules) -> NDArray[Any]:
    return np.stack([array] * rules.players)


@functools.lru_cache(maxsize=256)
def _learnt(rules: Rules, history: tuple[Deal, ...]) -> Habits:
    strangers = _archetypes(family_of(rules))
    weights, doubts, shares = (_for_each_seat(each, rules) for each in strangers)
    learnt, scratch = Habits(weights, shares), np.empty((3, habits.TRAITS))
    for deal in history:
        before = [total - score for total, score in zip(deal.totals, deal.scores, strict=True)]
        first = blank_deal(rules, deal.number, before)
        first[f.HAND : f.HAND + rules.players] = [mask_of(hand) for hand in deal.dealt]
        d.begin(first)
        # The network learnt passes as picks in no particular order.
        luck = Random(int(first[f.HAND]))
        picks = [card for passed in deal.passes for card in luck.sample(passed, len(passed))]
        cards = [card.index for card in (*picks, *(play.card for play in deal.plays))]
        trace = trace_of(first, np.array(cards, np.int64))
        habits.study(trace, nets_of(rules), net.buffers(), learnt, doubts, scratch)
    return learnt
