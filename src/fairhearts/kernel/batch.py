"""Many deals stepped together, for reinforcement learning and for tests.

Deals are the rows of an int64 array, `deal.SIZE` wide. Each step is one card: a pass is three.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fairhearts.kernel import deal as d
from fairhearts.kernel.features import VIEW_SIZE, write_view
from fairhearts.kernel.jit import Bytes, Ints, jit


@jit
def _shuffle(deals: Ints, which: NDArray[np.bool_], rng: Ints) -> None:
    for row in range(len(deals)):
        if which[row]:
            d.shuffle(deals[row], rng)


@jit
def _legal(deals: Ints, out: Ints) -> None:
    for row in range(len(deals)):
        out[row] = 0 if d.is_over(deals[row]) else d.legal(deals[row])


@jit
def _step(deals: Ints, cards: Ints) -> None:
    for row in range(len(deals)):
        if not d.is_over(deals[row]):
            d.step(deals[row], cards[row])


@jit
def _observe(deals: Ints, out: Bytes) -> None:
    for row in range(len(deals)):
        write_view(deals[row], out[row])


@jit
def _scores(deals: Ints, out: Ints) -> None:
    for row in range(len(deals)):
        for seat in range(4):
            out[row, seat] = d.score(deals[row], seat)


def new(size: int, offset: ArrayLike = 0, flags: ArrayLike = 0, bonus: ArrayLike = 0) -> Ints:
    """Deals with their pass direction, lead rules and J♦ bonus, to `shuffle` before play."""
    deals = np.zeros((size, d.SIZE), np.int64)
    deals[:, d.OFFSET], deals[:, d.FLAGS], deals[:, d.BONUS] = offset, flags, bonus
    return deals


def shuffle(deals: Ints, seed: int, which: ArrayLike = True) -> None:
    """Start afresh the deals marked in `which`; by default all."""
    chosen = np.empty(len(deals), np.bool_)
    chosen[:] = which
    _shuffle(deals, chosen, np.array([seed], np.int64))


def legal(deals: Ints) -> Ints:
    """A mask of each deal's legal cards; empty once it is over."""
    masks = np.empty(len(deals), np.int64)
    _legal(deals, masks)
    return masks


def flags_of(masks: Ints) -> NDArray[np.bool_]:
    """Masks of cards as rows of 52 booleans."""
    octets = np.ascontiguousarray(masks, "<i8").view(np.uint8).reshape(-1, 8)
    return np.unpackbits(octets, axis=1, count=52, bitorder="little").view(np.bool_)


def step(deals: Ints, cards: ArrayLike) -> None:
    """Pass or play one card in each deal that is not over. An illegal card changes nothing."""
    chosen = np.array(cards, np.int64)
    if chosen.shape != (len(deals),):
        raise ValueError(f"Give one card for each of the {len(deals)} deals.")
    masks = legal(deals)
    allowed = (chosen >= 0) & (chosen < 52) & (masks >> (chosen & 63) & 1 == 1)
    if len(wrong := np.flatnonzero(~allowed & (masks != 0))):
        raise ValueError(f"Card {chosen[wrong[0]]} is not legal in deal {wrong[0]}.")
    _step(deals, chosen)


def observe(deals: Ints) -> Bytes:
    """The policy's own input for each seat to act: VIEW_SIZE bytes, in which 16 stands for 1."""
    views = np.empty((len(deals), VIEW_SIZE), np.uint8)
    _observe(deals, views)
    return views


def scores(deals: Ints) -> Ints:
    """Each seat's score so far, with a moon added to the others."""
    out = np.empty((len(deals), 4), np.int64)
    _scores(deals, out)
    return out
