"""Ask the policy about positions, and play deals to their end.

The thinking seat is the table's last, so that the others' passes can be settled before its own.
"""

from typing import NamedTuple

import numpy as np

from fairhearts.kernel import deal as d
from fairhearts.kernel import equity, scoring
from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import count, lowest, random_below
from fairhearts.kernel.clues import follow
from fairhearts.kernel.dense import BLOCK
from fairhearts.kernel.features import describe
from fairhearts.kernel.habits import SOUND, Nets, logit, net_of
from fairhearts.kernel.jit import Floats, Ints, Reals, inline, jit, plain
from fairhearts.kernel.net import BATCH, Buffers, Net, evaluate

# Rounded, so that no machine's logarithm differs.
_GUMBEL = np.round(-np.log(-np.log((np.arange(256) + 0.5) / 256)) * 64) / 64


class Players(NamedTuple):
    """The thinking seat plays by the policy, and the others by their habits."""

    nets: Nets
    weights: Floats  # by [seat, archetype, trait]


@jit
def logits(deals: Ints, policy: Net, work: Buffers, out: Reals) -> None:
    """Set `out[deal, card]` for each of the distinct choices in each deal."""
    for start in range(0, len(deals), BATCH):
        rows, options = min(BATCH, len(deals) - start), plain(0)
        for row in range(rows):
            deal = deals[start + row]
            options = describe(deal, d.distinct(deal), policy, work, row, options)
        evaluate(policy, work, rows, options)
        for option in range(options):
            out[start + work.suits[option] // 4, work.cards[option]] = work.outputs[BLOCK * option]


@inline
def _archetype(deal: Ints) -> int:
    seat = deal[f.TURN]
    return SOUND if seat == deal[f.PLAYERS] - 1 else deal[f.ARCHETYPES] >> (4 * seat) & 15


@inline
def _choose(deal: Ints, weights: Floats, work: Buffers, first: int, end: int) -> int:
    seat = deal[f.TURN]
    d.reseed(deal, work.rng)
    salt = random_below(work.rng, 1 << 30) | 1
    own = weights[seat, _archetype(deal)]
    best, most = 0, -1e9
    for option in range(first, end):
        card, outputs = work.cards[option], work.outputs[BLOCK * option :]
        if seat == deal[f.PLAYERS] - 1:
            appeal = float(outputs[0])
        else:
            noise = _GUMBEL[(salt * (card * 0x9E3779B1 + 0x7F4A7C15) >> 22) & 255]
            appeal = logit(outputs, own) + noise
        if appeal > most:
            best, most = card, appeal
    return best


@jit
def _advance(deals: Ints, players: Players, work: Buffers, is_sound: bool, until: int) -> int:
    """Play by one of the networks, until each deal is settled, needs the other, or has come to
    the seat `until`. Returns how many need the other. Every seat acts on its own view alone.
    """
    net = net_of(players.nets, is_sound)
    waiting, ends = work.queue[:BATCH], work.queue[BATCH:]
    begun = active = unfinished = 0
    while active or begun < len(deals):
        while active < BATCH and begun < len(deals):
            waiting[active] = begun
            active, begun = active + 1, begun + 1
        rows = options = plain(0)
        for place in range(active):
            deal = deals[waiting[place]]
            while not scoring.is_settled(deal) and deal[f.TURN] != until:
                choices = d.distinct(deal)
                if count(choices) == 1:
                    follow(deal, lowest(choices))
                    continue
                if (_archetype(deal) == SOUND) == is_sound:
                    options = describe(deal, choices, net, work, rows, options)
                    waiting[rows], ends[rows] = waiting[place], options
                    rows += 1
                else:
                    unfinished += 1
                break
        evaluate(net, work, rows, options)
        for row in range(rows):
            deal, first = deals[waiting[row]], ends[row - 1] if row else 0
            follow(deal, _choose(deal, players.weights, work, first, ends[row]))
        active = rows
    return unfinished


@jit
def play_out(deals: Ints, players: Players, work: Buffers, until: int) -> None:
    """Play each deal until its score is certain, or the turn of a seat that may be NOBODY."""
    for start in range(0, len(deals), 4 * BATCH):
        some, is_sound = deals[start : start + 4 * BATCH], start < 0
        while _advance(some, players, work, is_sound, until):
            is_sound = not is_sound


@jit
def branch(worlds: Ints, moves: Ints, out: Ints) -> None:
    """`out[move, world]` is the world after the move: a mask of one card, or of a whole pass."""
    for move in range(len(moves)):
        for world in range(len(worlds)):
            deal, cards = out[move, world], moves[move]
            d.copy(worlds[world], deal)
            while cards:
                follow(deal, lowest(cards))
                cards &= cards - 1


@jit
def finish_every_way(deals: Ints) -> None:
    """End deals that are in their last trick but one. In `deals[any, line]`, the line's bits say,
    from the highest down, whether each player still to choose takes the higher card or the lower.
    """
    for lines in deals:
        for line in range(len(lines)):
            deal = lines[line]
            while not d.is_over(deal):
                cards = d.legal(deal)
                if line >> (deal[f.PLAYERS] - 1 - deal[f.ON_TABLE]) & 1:
                    cards = cards & (cards - 1) or cards
                d.step(deal, lowest(cards))


@jit
def settle(
    deals: Ints, for_the_match: bool, scores: Ints, shooters: Ints, chances: Reals, worths: Reals
) -> None:
    """Score each deal, and find the thinking seat's chance to win after it, and its worth."""
    for row in range(len(deals)):
        deal = deals[row]
        shooters[row] = scoring.score(deal, scores[row])
        chances[row] = equity.chance(deal, scores[row], deal[f.PLAYERS] - 1)
        worths[row] = equity.worth(deal, scores[row], deal[f.PLAYERS] - 1, for_the_match)
