"""Imagine only worlds in which the others' plays make sense."""

from random import Random

import numpy as np

from fairhearts.bots.imagine import Imagination, draw_by
from fairhearts.bots.position import Position
from fairhearts.kernel import deal as d
from fairhearts.kernel import net, reading, walk
from fairhearts.kernel.jit import Ints, Reals

WALKERS = 16
STRIDE = 4  # steps that a walker takes between two worlds
_FIRST_DRAW = 48
_SETTLING = 4  # steps after each culling but the last


class Reader(Imagination):
    """Its worlds start as guesses of the belief network, and walk on from there.

    So each is somewhat like an earlier one. That suits a choice of move, but not an error bar.
    """

    def __init__(self, position: Position, dice: Random, most: int) -> None:
        super().__init__(position, dice, _FIRST_DRAW + most + WALKERS)
        record = _record(position)
        self.ground = walk.Ground(_soften(self.belief.cards), _soften(self._shapes), record)
        self.walkers = _read(super().worlds(_FIRST_DRAW), record)
        self._trials = self.walkers.take(np.arange(WALKERS))
        self._stock = np.empty((0, d.SIZE), np.int64)
        # Few guesses fit, so the evidence is let in by parts: a quarter, a quarter and a half.
        self._cull(2, dice)
        self._walk(_SETTLING, 2)
        self._cull(2, dice)
        self._walk(_SETTLING, 1)
        self._cull(1, dice)

    def _cull(self, roots: int, dice: Random) -> None:
        self.walkers = self.walkers.take(draw_by(_weights(self.walkers, roots), WALKERS, dice))

    def _walk(self, steps: int, roots: int) -> None:
        scratch = self._trials, np.empty(WALKERS, np.int64)
        policy, desk = net.shipped("policy"), net.desk()
        for _ in range(steps):
            walk.step(self.walkers, *scratch, self.ground, policy, desk, self._rng, roots)

    def worlds(self, size: int) -> Ints:
        while len(self._stock) < size:
            self._walk(STRIDE, 0)
            fresh = super().worlds(WALKERS)
            walk.correct(fresh, self.walkers, self._rng)
            self._stock = np.vstack([self._stock, fresh])
        taken, self._stock = self._stock[:size], self._stock[size:]
        return taken


def fits(position: Position, worlds: Ints) -> Reals:
    """For each world, the chance that the others would have played as they did."""
    return _weights(_read(worlds, _record(position)), 0)


def _record(position: Position) -> reading.Record:
    record = reading.Record(position.plays, np.empty((len(position.plays), d.SIZE), np.int64))
    reading.retrace(position.opening, record)
    return record


def _read(worlds: Ints, record: reading.Record) -> walk.Walkers:
    chances, places = np.empty((len(worlds), 3, 2)), np.full(len(worlds), reading.EVERYONE)
    reading.read(worlds, places, record, net.shipped("policy"), net.desk(), chances)
    return walk.Walkers(worlds, chances)


def _weights(walkers: walk.Walkers, roots: int) -> Reals:
    weights = np.empty(len(walkers.worlds))
    walk.weigh(walkers, roots, weights)
    return weights


def _soften(factors: Reals) -> Reals:
    """To the power of 3/4. The belief has seen the same plays, which must not count twice."""
    softer: Reals = np.sqrt(factors * np.sqrt(factors))
    return softer
