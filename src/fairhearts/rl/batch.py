"""Many deals at once, on the kernel."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fairhearts.bots.position import flags_of
from fairhearts.kernel import batch
from fairhearts.kernel import deal as d
from fairhearts.kernel.bits import ONE, random_below, spread
from fairhearts.kernel.jit import Bytes, Floats, Ints, uncached
from fairhearts.rl import observation as o
from fairhearts.rl.observation import CARDS, OBSERVATION_SIZE, SEATS, SUITS
from fairhearts.rules import DECK, Rules

Bits = NDArray[np.int8]

_WORD = 64


class Step(NamedTuple):
    """One row for each table. The arrays are new each step, and yours to keep."""

    observation: Bits
    action_mask: Bits
    seat: Ints
    """The seat that observes, and acts next."""
    rewards: Floats
    """By seat: the table's mean score less the seat's own if a deal just ended, or else 0."""
    done: NDArray[np.bool_]
    """A deal just ended. The observation is then the first of a new one."""


class BatchEnv:
    def __init__(self, size: int, rules: Rules | None = None, seed: int | None = None) -> None:
        if size < 1:
            raise ValueError(f"size must be at least 1, not {size}.")
        rules = rules or Rules()
        self.size = size
        self._deals = batch.new(size, flags=flags_of(rules), bonus=rules.jack_of_diamonds)
        self._offsets = np.array([rules.pass_offset(n + 1) for n in range(rules.pass_cycle)])
        self._rng = np.random.default_rng(seed).integers(2**63, size=1)
        self._is_dealt = False

    def reset(self, seed: int | None = None) -> Step:
        """Deal afresh at every table."""
        if seed is not None:
            self._rng = np.random.default_rng(seed).integers(2**63, size=1)
        self._is_dealt = True
        return self._advance(np.full(self.size, -1))

    def step(self, actions: ArrayLike) -> Step:
        """Pass or play one card at each table. If any is illegal, no table changes."""
        if not self._is_dealt:
            raise ValueError("Call reset() before step().")
        cards = np.asarray(actions)
        if cards.shape != (self.size,) or cards.dtype.kind not in "iu":
            raise ValueError(f"Give {self.size} whole numbers: a card's index for each table.")
        cards = cards.astype(np.int64)
        if (table := _first_illegal(self._deals, cards)) >= 0:
            name = f" ({DECK[cards[table]]})" if 0 <= cards[table] < CARDS else ""
            raise ValueError(f"Action {cards[table]}{name} is not legal at table {table}.")
        return self._advance(cards)

    def _advance(self, cards: Ints) -> Step:
        size = self.size
        rewards, done = np.zeros((size, SEATS), np.float32), np.zeros(size, np.bool_)
        _play(self._deals, cards, self._offsets, self._rng, rewards, done)
        rows = np.empty(size * OBSERVATION_SIZE + _WORD, np.uint8)
        masks = np.empty(size * CARDS + _WORD, np.uint8)
        _observe(self._deals, rows, masks)
        observation, mask = (a[:-_WORD].view(np.int8).reshape(size, -1) for a in (rows, masks))
        return Step(observation, mask, self._deals[:, d.TURN].copy(), rewards, done)


@uncached
def _first_illegal(deals: Ints, cards: Ints) -> int:
    for table in range(len(deals)):
        card = cards[table]
        if card < 0 or card >= CARDS or not d.legal(deals[table]) >> card & 1:
            return table
    return -1


@uncached
def _play(
    deals: Ints, cards: Ints, offsets: Ints, rng: Ints, rewards: Floats, done: NDArray[np.bool_]
) -> None:
    """A card of -1 abandons the deal for a new one."""
    for table in range(len(deals)):
        deal = deals[table]
        if cards[table] >= 0:
            d.step(deal, cards[table])
            if not d.is_over(deal):
                continue
            done[table] = True
            total = 0
            for seat in range(SEATS):
                total += d.score(deal, seat)
            for seat in range(SEATS):
                rewards[table, seat] = total / SEATS - d.score(deal, seat)
        deal[d.OFFSET] = offsets[random_below(rng, len(offsets))]
        d.shuffle(deal, rng)


@uncached
def _observe(deals: Ints, rows: Bytes, masks: Bytes) -> None:
    """What `observation.encode` gives, from bitboards.

    `spread` writes a whole word, so each part overwrites the tail of the one before.
    """
    for table in range(len(deals)):
        deal, at = deals[table], table * OBSERVATION_SIZE
        seat, passing = deal[d.TURN], d.is_passing(deal)
        received = 0 if passing else deal[d.PASSED + (seat - deal[d.OFFSET]) % SEATS]
        spread(masks, table * CARDS, d.legal(deal))
        spread(rows, at + o.HAND, deal[d.HAND + seat])
        spread(rows, at + o.PASSED, deal[d.PASSED + seat])
        spread(rows, at + o.RECEIVED, received)
        spread(rows, at + o.TRICK, deal[d.TRICK])
        for place in range(SEATS):
            spread(rows, at + o.PLAYED + CARDS * place, deal[d.PLAYED + (seat + place) % SEATS])
        for place in range(SEATS):
            spread(rows, at + o.TAKEN + CARDS * place, deal[d.TAKEN + (seat + place) % SEATS])
        spread(rows, at + o.VOIDS, (deal[d.VOIDS] << SEATS * SUITS | deal[d.VOIDS]) >> SUITS * seat)
        spread(rows, at + o.SUIT_LED, (deal[d.TRICK] != 0) << deal[d.BEST] // 13)
        spread(rows, at + o.PASS_OFFSET, 1 << deal[d.OFFSET])
        rows[at + o.IS_PASSING] = ONE * passing
        rows[at + o.HEARTS_BROKEN] = ONE * deal[d.BROKEN]
    for flags in (rows, masks):
        for place in range(len(flags)):
            flags[place] = flags[place] != 0
