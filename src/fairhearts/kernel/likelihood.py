"""How likely the others' plays would have been, had they held the hands of a sampled world."""

from typing import NamedTuple

from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import count
from fairhearts.kernel.features import describe
from fairhearts.kernel.habits import (
    ARCHETYPES,
    KINDS,
    Habits,
    Nets,
    Trace,
    kinds_of,
    net_of,
    note_the_way,
    place_of,
    predict,
    with_whims,
)
from fairhearts.kernel.jit import Ints, Reals, inline, jit, plain
from fairhearts.kernel.maths import log
from fairhearts.kernel.net import BATCH, Buffers, evaluate

_NEGLIGIBLE = 0.004  # an archetype less likely than this is not worth its time


class Evidence(NamedTuple):
    """This deal's plays, and what is known of those who made them."""

    trace: Trace
    habits: Habits
    nets: Nets
    odds: Reals  # scratch space


@inline
def _lend_hand(world: Ints, deal: Ints) -> None:
    """Give the seat to act in an earlier position the cards that it then had in this world."""
    seat = deal[f.TURN]
    deal[f.HAND + seat] = (world[f.HAND + seat] | world[f.PLAYED + seat]) & ~deal[f.PLAYED + seat]
    for giver in range(deal[f.PLAYERS]):
        deal[f.PASSED + giver] = world[f.PASSED + giver]


@jit
def _weigh_choices(
    evidence: Evidence, is_sound: bool, work: Buffers, rows: int, chances: Reals
) -> None:
    """Judge the queued decisions. Each is a world, a seat and the option taken, packed."""
    queued, ends, odds = work.queue[:BATCH], work.queue[BATCH:], evidence.odds
    evaluate(net_of(evidence.nets, is_sound), work, rows, ends[rows - 1])
    for row in range(rows):
        first, end = ends[row - 1] if row else 0, ends[row]
        world, seat, taken = queued[row] >> 8, queued[row] >> 5 & 7, queued[row] & 31
        for kind in kinds_of(is_sound):
            if chances[world, seat, kind]:
                predict(work, first, end, evidence.habits.weights[seat, kind], odds)
                chances[world, seat, kind] *= with_whims(odds[taken], end - first)


@jit
def _read(
    worlds: Ints, seats: Ints, evidence: Evidence, is_sound: bool, work: Buffers, chances: Reals
) -> None:
    """Multiply in the chance of each play, for the archetypes of one network."""
    queued, ends, trace = work.queue[:BATCH], work.queue[BATCH:], evidence.trace
    net, rows, possible = net_of(evidence.nets, is_sound), plain(0), 0
    for seat in range(chances.shape[1]):
        for kind in kinds_of(is_sound):
            possible |= (evidence.habits.shares[seat, kind] > _NEGLIGIBLE) << seat
    for world in range(len(worlds)):
        for play in range(len(trace.cards)):
            deal, card = trace.deals[play], trace.cards[play]
            seat = deal[f.TURN]
            if not seats[world] >> seat & 1:
                continue
            _lend_hand(worlds[world], deal)
            if not is_sound:
                note_the_way(deal, card, chances[world, seat])
            choices = d.distinct(deal)
            if possible >> seat & 1 and count(choices) > 1:
                queued[rows] = world << 8 | seat << 5 | place_of(deal, card)
                first = ends[rows - 1] if rows else 0
                ends[rows] = describe(deal, choices, net, work, rows, first)
                rows += 1
            if rows == BATCH:
                _weigh_choices(evidence, is_sound, work, rows, chances)
                rows = 0
    if rows:
        _weigh_choices(evidence, is_sound, work, rows, chances)


@jit
def compute(worlds: Ints, seats: Ints, evidence: Evidence, work: Buffers, chances: Reals) -> None:
    """Set `chances[world, seat, kind]` for each seat whose bit is in `seats[world]`."""
    for world in range(len(worlds)):
        for seat in range(chances.shape[1]):
            for kind in range(KINDS if seats[world] >> seat & 1 else 0):
                share = evidence.habits.shares[seat, kind]
                chances[world, seat, kind] = share * (share > _NEGLIGIBLE)
    for turn in range(2):
        _read(worlds, seats, evidence, turn == 1, work, chances)


@jit
def log_likelihood(chances: Reals) -> float:
    """Of one world, from its chances by [seat, kind]."""
    likelihood = 1.0
    for own in chances:
        archetypes = ways = 0.0
        for kind in range(KINDS):
            archetypes += own[kind] * (kind < ARCHETYPES)
            ways += own[kind] * (kind >= ARCHETYPES)
        likelihood *= archetypes * ways
    return log(likelihood)
