"""Play a batch of deals in the kernel, and fork them where the learner had other options."""

from typing import NamedTuple

import numpy as np

from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.kernel.bits import ONE, count, highest, lowest, random_card, random_unit
from fairhearts.kernel.clues import follow
from fairhearts.kernel.dense import BLOCK
from fairhearts.kernel.features import describe
from fairhearts.kernel.jit import plain, uncached
from fairhearts.kernel.maths import softmax
from fairhearts.kernel.net import BATCH, buffers, evaluate
from fairhearts.kernel.scoring import all_taken, is_settled, towards_a_moon
from lab.train import strangers as s
from lab.train.rule_player import appeal
from lab.train.searcher import search

# A decision: its seat, its run of options, and the one taken.
SEAT, FIRST, END, CHOSEN = range(4)
# A fork: the deal that it left, its decision, and the option taken instead.
DEAL, DECISION, OPTION = range(3)
UNKNOWN, SETTLED = -1, -2  # in place of the network that a deal needs next
CHUNK = 1024  # deals played at a time, so that they stay in the cache
# An option's chance of a fork is a multiple of its probability, and a little more.
CURIOSITY, WHIM = 2.5, 0.04
# The share of decisions that may fork. Most of what search gains is won while a moon threatens.
PASSES, QUIET_PLAYS = 0.3, 0.45


class Decisions(NamedTuple):
    """Those of the learner's that forked. `sizes` counts them, their options and their forks."""

    rows: np.ndarray
    views: np.ndarray
    cards: np.ndarray
    words: np.ndarray
    forks: np.ndarray
    chances: np.ndarray  # that each fork had of being made
    deals: np.ndarray  # each fork's, just after its card
    sizes: np.ndarray


def room_for(deals: int, view_size: int = 0) -> Decisions:
    most = 64 * deals
    return Decisions(
        rows=np.zeros((most, 4), np.int64),
        views=np.zeros((most, view_size), np.uint8),
        cards=np.zeros(17 * most, np.int64),
        words=np.zeros((17 * most, 2), np.int64),
        forks=np.zeros((most, 3), np.int64),
        chances=np.zeros(most),
        deals=np.zeros((most, f.SIZE), np.int64),
        sizes=np.zeros(3, np.int64),
    )


@uncached
def _play(deal, card, player, rng):
    """Play the card or an equal, as the player likes to."""
    equals, way = d.equals(deal, card), player[s.EQUALS]
    d.reseed(deal, rng)
    rng[0] += 1 << 12
    if way == s.ANY:
        follow(deal, random_card(rng, equals))
    else:
        follow(deal, highest(equals) if way == s.HIGHEST else lowest(equals))


@uncached
def _draw(logits, player, rng):
    """The place of a choice. The logits become their probabilities."""
    for option in range(len(logits)):
        logits[option] /= player[s.TEMPERATURE]
    softmax(logits)
    whim = 0.0 if player[s.BRAIN] == s.SEARCH else player[s.WHIM]
    left = random_unit(rng)
    for option in range(len(logits)):
        left -= (1 - whim) * logits[option] + whim / len(logits)
        if left < 0:
            return option
    return len(logits) - 1


@uncached
def _without_a_net(deal, choices, player, odds, scratch, rng):
    d.reseed(deal, rng)
    if player[s.BRAIN] == s.SEARCH and not d.is_passing(deal):
        worlds, selfish = int(player[s.WORLDS]), player[s.SELFISH] > 0
        return search(deal, worlds, player[s.WHIM], selfish, scratch, rng)
    cards = choices
    for option in range(count(choices)):
        odds[option] = appeal(deal, lowest(cards), player[s.WEIGHTS :])
        cards &= cards - 1
    for _ in range(_draw(odds[: count(choices)], player, rng)):
        choices &= choices - 1
    return lowest(choices)


@uncached
def _keep(kept, seat, work, row, first, end, chosen):
    at, start, width = kept.sizes[0], kept.sizes[1], kept.views.shape[1]
    decision, source, view = kept.rows[at], work.inputs[width * row :], kept.views[at]
    decision[SEAT], decision[CHOSEN] = seat, chosen
    decision[FIRST], decision[END] = start, start + end - first
    for place in range(width):
        view[place] = source[place]
    for option in range(first, end):
        kept.cards[start + option - first] = work.cards[option]
        for word in range(2):
            kept.words[start + option - first, word] = work.words[2 * option + word]
    kept.sizes[0], kept.sizes[1] = at + 1, decision[END]


@uncached
def _interest(deal):
    scored = all_taken(deal) & deal[f.PENALTIES]
    for seat in range(deal[f.PLAYERS] if scored else 0):
        if not scored & ~towards_a_moon(deal, seat):
            return 1.0
    return PASSES if d.is_passing(deal) else QUIET_PLAYS


@uncached
def _fork(kept, deal, index, learner, work, first, odds, chosen, rng):
    """Copy the deal for some of the options not chosen. Returns whether there were any."""
    if random_unit(work.rng) >= _interest(deal):
        return False
    for option in range(len(odds)):
        odds[option] = work.outputs[BLOCK * (first + option)]
    softmax(odds)
    before = kept.sizes[2]
    for option in range(len(odds)):
        at, chance = kept.sizes[2], min(CURIOSITY * odds[option] + WHIM, 1.0)
        if option != chosen and random_unit(work.rng) < chance and at < len(kept.forks):
            kept.forks[at, DEAL], kept.forks[at, DECISION] = index, kept.sizes[0]
            kept.forks[at, OPTION], kept.chances[at], kept.sizes[2] = option, chance, at + 1
            d.copy(deal, kept.deals[at])
            _play(kept.deals[at], work.cards[first + option], learner, rng)
    return kept.sizes[2] > before


@uncached
def _answer(deals, seats, players, net, work, rows, kept, odds, rng):
    waiting, ends = work.queue[:BATCH], work.queue[BATCH:]
    evaluate(net, work, rows, ends[rows - 1])
    for row in range(rows):
        first, end, index = ends[row - 1] if row else 0, ends[row], waiting[row]
        deal, own = deals[index], odds[: end - first]
        who = seats[index, deal[f.TURN]]
        for option in range(first, end):
            own[option - first] = work.outputs[BLOCK * option]
        d.reseed(deal, rng)
        chosen, is_kept = _draw(own, players[who], rng), who == s.LEARNER and len(kept.rows) > 0
        if is_kept and _fork(kept, deal, index, players[who], work, first, own, chosen, rng):
            _keep(kept, deal[f.TURN], work, row, first, end, chosen)
        _play(deal, work.cards[first + chosen], players[who], rng)


@uncached
def _next_brain(deal, seats, players, odds, scratch, rng):
    """Play on to the next decision of a network's. Returns its place, or SETTLED."""
    while not is_settled(deal):
        player, choices = players[seats[deal[f.TURN]]], d.distinct(deal)
        if count(choices) == 1:
            _play(deal, lowest(choices), player, rng)
        elif player[s.BRAIN] < 0:
            _play(deal, _without_a_net(deal, choices, player, odds, scratch, rng), player, rng)
        else:
            return int(player[s.BRAIN])
    return SETTLED


@uncached
def _round(deals, seats, players, needs, first, brain, net, work, kept, odds, scratch, rng):
    """Play on the deals from `first` whose `needs` name this network, until they need another."""
    waiting, ends = work.queue[:BATCH], work.queue[BATCH:]
    rows, index = plain(0), first
    while rows > 0 or index < first + len(needs):
        while rows < BATCH and index < first + len(needs):
            if needs[index - first] == brain or needs[index - first] == UNKNOWN:
                waiting[rows], rows = index, rows + 1
            index += 1
        asked = plain(0)
        for row in range(rows):
            at = waiting[row]
            deal = deals[at]
            needs[at - first] = _next_brain(deal, seats[at], players, odds, scratch, rng)
            if needs[at - first] == brain:
                waiting[asked], start = at, ends[asked - 1] * (asked > 0)
                ends[asked] = describe(deal, d.distinct(deal), net, work, asked, start)
                manner = players[seats[at, deal[f.TURN]], s.MANNER]
                if manner:
                    work.inputs[net.layers[0, 0] * asked + int(manner)] = ONE
                asked += 1
        rows = asked
        if rows:
            _answer(deals, seats, players, net, work, rows, kept, odds, rng)


def resume(
    deals: np.ndarray, seats: np.ndarray, population: s.Population, kept: Decisions | None = None
) -> None:
    """Play each deal until it is settled. `seats` holds the players, by [deal, seat]."""
    kept = kept or room_for(0)
    kept.sizes[:] = 0
    scratch = np.zeros(52), np.zeros((3, f.SIZE), np.int64), np.zeros(1, np.int64)
    for first in range(0, len(deals), CHUNK):
        needs = np.full(len(deals[first : first + CHUNK]), UNKNOWN)
        table = deals, seats, population.players, needs, first
        while needs.max() > SETTLED:
            for brain, net in enumerate(population.nets):
                _round(*table, brain, net, buffers(), kept, *scratch)


def draw_luck(deals: np.ndarray, rng: np.random.Generator) -> None:
    deals[:, f.LUCK] = rng.integers(1 << 46, size=len(deals)) << 16


def play(
    deals: np.ndarray,
    seats: np.ndarray,
    population: s.Population,
    rng: np.random.Generator,
    kept: Decisions | None = None,
) -> None:
    """`resume`, with fresh luck."""
    draw_luck(deals, rng)
    buffers().rng[0] = rng.integers(1 << 62)
    resume(deals, seats, population, kept)
