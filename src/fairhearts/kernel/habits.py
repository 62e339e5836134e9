"""What kind of player each seat is, learnt from finished deals.

The habits network gives each card TRAITS numbers. A player is a weight for each, and the weighted
sum is the card's logit. Players are expected to lie around one of a few archetypes. For each
archetype, an extended Kalman filter moves the weights with every choice seen, and the archetype
gains as much credit as it predicted of the choice.

The last archetype, SOUND, plays as the policy does. Its one trait is the policy's own logit.
"""

from typing import NamedTuple

from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import count, highest, lowest
from fairhearts.kernel.clues import follow
from fairhearts.kernel.dense import BLOCK
from fairhearts.kernel.features import describe
from fairhearts.kernel.jit import Floats, Ints, Reals, inline, jit, plain
from fairhearts.kernel.maths import softmax
from fairhearts.kernel.net import BATCH, Buffers, Net, evaluate
from fairhearts.kernel.scoring import is_settled

TRAITS, ARCHETYPES = 24, 7
SOUND = ARCHETYPES - 1
WHIM = 0.03  # how often anyone plays any card at all, so that no play is impossible
# Apart from its archetype, a player has a way with equal cards: any, the highest or the lowest.
WAY_SHARES = (0.5, 0.35, 0.15)
_STEADINESS = 0.8
KINDS = ARCHETYPES + len(WAY_SHARES)


class Habits(NamedTuple):
    weights: Floats  # by [seat, archetype, trait]
    shares: Reals  # by [seat, kind]: each archetype's chance, then each way's


class Nets(NamedTuple):
    policy: Net
    habits: Net


class Trace(NamedTuple):
    """Cards passed or played, each with the position that it was chosen in."""

    cards: Ints
    deals: Ints


@jit
def retrace(first: Ints, trace: Trace) -> None:
    """Fill in a trace's positions, from its first."""
    for move in range(len(trace.cards)):
        d.copy(trace.deals[move - 1] if move else first, trace.deals[move])
        if move:
            follow(trace.deals[move], trace.cards[move - 1])


@inline
def logit(traits: Floats, weights: Floats) -> float:
    """Four sums run side by side, in an order that every machine keeps."""
    a, b = traits[0] * weights[0], traits[1] * weights[1]
    c, e = traits[2] * weights[2], traits[3] * weights[3]
    for at in range(4, TRAITS, 4):
        a, b = a + traits[at] * weights[at], b + traits[at + 1] * weights[at + 1]
        c, e = c + traits[at + 2] * weights[at + 2], e + traits[at + 3] * weights[at + 3]
    return (a + c) + (b + e)


@inline
def net_of(nets: Nets, is_sound: bool) -> Net:
    return nets.policy if is_sound else nets.habits


@inline
def kinds_of(is_sound: bool) -> range:
    """The archetypes that the policy speaks for, or else the habits network."""
    return range(SOUND * is_sound, SOUND + is_sound)


@jit
def predict(work: Buffers, first: int, end: int, weights: Floats, odds: Reals) -> None:
    """A player's chance of each option from `first` to `end`, whims apart."""
    for option in range(first, end):
        odds[option - first] = logit(work.outputs[BLOCK * option :], weights)
    softmax(odds[: end - first])


@inline
def with_whims(chance: float, options: int) -> float:
    return (1 - WHIM) * chance + WHIM / options


@inline
def place_of(deal: Ints, card: int) -> int:
    """The place in `distinct` of the card's equal."""
    return count(d.distinct(deal) & ((1 << highest(d.equals(deal, card))) - 1))


@jit
def note_the_way(deal: Ints, card: int, shares: Reals) -> None:
    """Credit each way with equal cards."""
    equals = d.equals(deal, card)
    by_chance = 1 / count(equals)
    shares[ARCHETYPES] *= by_chance
    for way, favourite in enumerate((highest(equals), lowest(equals))):
        on_purpose = _STEADINESS * (card == favourite)
        shares[ARCHETYPES + 1 + way] *= on_purpose + (1 - _STEADINESS) * by_chance


@inline
def _project(doubt: Reals, work: Buffers, option: int, mean: Reals, out: Reals) -> float:
    """Set `out` to `doubt` times an option's traits less their `mean`. Returns their variance."""
    traits, variance = work.outputs[BLOCK * option :], 0.0
    for trait in range(TRAITS):
        out[trait] = 0.0
    for trait in range(TRAITS):
        row, size = doubt[trait], traits[trait] - mean[trait]
        for other in range(TRAITS):
            out[other] += size * row[other]
    for trait in range(TRAITS):
        variance += out[trait] * (traits[trait] - mean[trait])
    return variance


@jit
def _learn(
    work: Buffers, first: int, end: int, taken: int, weights: Floats, doubt: Reals, scratch: Reals
) -> float:
    """One step of the filter. Returns the chance that it had given the choice."""
    odds, mean, gain = scratch[0], scratch[1], scratch[2]
    predict(work, first, end, weights, odds)
    chance = with_whims(odds[taken], end - first)
    meant = (1 - WHIM) * odds[taken] / chance
    for trait in range(TRAITS):
        mean[trait] = 0.0
        for option in range(first, end):
            mean[trait] += odds[option - first] * work.outputs[BLOCK * option + trait]
    for option in range(first, end):
        # The chosen card counts in part, or a surprise would throw the weights far off.
        evidence = meant * (0.85 * odds[option - first] + 0.15 * (option - first == taken))
        if evidence > 0.01:
            shrink = evidence / (1 + evidence * _project(doubt, work, option, mean, gain))
            for trait in range(TRAITS):
                row, size = doubt[trait], shrink * gain[trait]
                for other in range(TRAITS):
                    row[other] -= size * gain[other]
    _project(doubt, work, first + taken, mean, gain)
    for trait in range(TRAITS):
        weights[trait] += meant * gain[trait]
    return chance


@inline
def _normalise(shares: Reals) -> None:
    total = 0.0
    for share in shares:
        total += share
    for kind in range(len(shares)):
        # People change, and seats change hands, so no kind of player is ever ruled out.
        shares[kind] = shares[kind] / total + 1e-3


@jit
def _study_with(
    trace: Trace,
    nets: Nets,
    is_sound: bool,
    work: Buffers,
    habits: Habits,
    doubts: Reals,
    scratch: Reals,
) -> None:
    moves, ends = work.queue[:BATCH], work.queue[BATCH:]
    net, rows = net_of(nets, is_sound), plain(0)
    for move in range(len(trace.cards)):
        deal = trace.deals[move]
        if rows < BATCH and count(d.legal(deal)) > 1 and not is_settled(deal):
            first = ends[rows - 1] if rows else 0
            moves[rows], ends[rows] = move, describe(deal, d.distinct(deal), net, work, rows, first)
            rows += 1
    evaluate(net, work, rows, ends[rows - 1] if rows else 0)
    for row in range(rows):
        deal, first = trace.deals[moves[row]], ends[row - 1] if row else 0
        seat, card = deal[f.TURN], trace.cards[moves[row]]
        shares, taken = habits.shares[seat], place_of(deal, card)
        if not is_sound:
            note_the_way(deal, card, shares)
        # The policy picks a pass in an order of its own, so passes say nothing of it.
        if ends[row] - first > 1 and not (is_sound and d.is_passing(deal)):
            before = after = 0.0
            for kind in kinds_of(is_sound):
                weights, doubt = habits.weights[seat, kind], doubts[seat, kind]
                before += shares[kind]
                shares[kind] *= _learn(work, first, ends[row], taken, weights, doubt, scratch)
                after += shares[kind]
            shares[SOUND] *= after / before if d.is_passing(deal) else 1.0


@jit
def study(
    trace: Trace, nets: Nets, work: Buffers, habits: Habits, doubts: Reals, scratch: Reals
) -> None:
    """Learn from one finished deal. `doubts` are covariances, by [seat, archetype]."""
    for turn in range(2):
        _study_with(trace, nets, turn == 1, work, habits, doubts, scratch)
    for shares in habits.shares:
        _normalise(shares[:ARCHETYPES])
        _normalise(shares[ARCHETYPES:])
