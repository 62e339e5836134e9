"""Sample only worlds in which the others' plays make sense."""

from random import Random

import numpy as np

from fairhearts.bots.opponents import nets_of, trace_of
from fairhearts.bots.position import Position
from fairhearts.bots.sampling import Sampler, resample
from fairhearts.kernel import layout as f
from fairhearts.kernel import likelihood, metropolis, net
from fairhearts.kernel.habits import KINDS, Habits
from fairhearts.kernel.jit import Ints, Reals
from fairhearts.kernel.sampling import Belief

CHAINS = 32
THINNING = 3  # steps that a chain takes between two worlds
# The belief has seen the same plays as the likelihood, and they must not count twice. So the
# belief counts to the power of a half, and the likelihood to this.
POWER = 0.75
_FIRST_DRAW = 96
_BURN_IN = 3  # steps after each resampling


class MetropolisSampler(Sampler):
    """Its worlds start as guesses of the belief network, and move on from there.

    So each is somewhat like an earlier one. That suits a choice of move, but not an error bar.
    """

    def __init__(self, position: Position, habits: Habits, luck: Random) -> None:
        super().__init__(position, habits, luck, _FIRST_DRAW)
        self.prior = Belief(np.sqrt(self.belief.cards), np.sqrt(self._shapes))
        self._evidence = _evidence(position, habits)
        self.chains = _chains(position, super().worlds(_FIRST_DRAW), self._evidence)
        self._proposals = self.chains.take(np.arange(CHAINS))
        self._stock = np.empty((0, f.SIZE), np.int64)
        # Few guesses fit, so the evidence is let in by parts.
        for parts in (1, 2):
            weights = _weights(self.chains, POWER / 3)
            self.chains = self.chains.take(resample(weights, CHAINS, luck))
            self._move(_BURN_IN, POWER * (parts + 1) / 3)

    def _move(self, steps: int, power: float) -> None:
        scratch = self._proposals, np.empty(CHAINS, np.int64)
        target = self.prior, self._evidence
        for _ in range(steps):
            metropolis.step(self.chains, *scratch, *target, net.buffers(), self._rng, power)

    def worlds(self, size: int) -> Ints:
        while len(self._stock) < size:
            self._move(THINNING, POWER)
            metropolis.harvest(self.chains, self._rng, fresh := np.empty_like(self.chains.worlds))
            self._stock = np.vstack([self._stock, fresh])
        taken, self._stock = self._stock[:size], self._stock[size:]
        return taken


def likelihoods(position: Position, habits: Habits, worlds: Ints, power: float = 1.0) -> Reals:
    """For each world, in proportion, the chance that the others would have played as they did."""
    return _weights(_chains(position, worlds, _evidence(position, habits)), power)


def _evidence(position: Position, habits: Habits) -> likelihood.Evidence:
    trace = trace_of(position.opening, position.plays)
    return likelihood.Evidence(trace, habits, nets_of(position.view.rules), np.empty(52))


def _chains(position: Position, worlds: Ints, evidence: likelihood.Evidence) -> metropolis.Chains:
    chances = np.empty((len(worlds), position.own, KINDS))
    everyone = np.full(len(worlds), (1 << position.own) - 1, np.int64)
    likelihood.compute(worlds, everyone, evidence, net.buffers(), chances)
    return metropolis.Chains(worlds, chances)


def _weights(chains: metropolis.Chains, power: float) -> Reals:
    weights = np.empty(len(chains.worlds))
    metropolis.weigh(chains, power, weights)
    return weights
