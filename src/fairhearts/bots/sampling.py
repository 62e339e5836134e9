"""Sample the hidden cards, and play moves out in the worlds that result."""

from random import Random

import numpy as np

from fairhearts.bots.opponents import nets_of
from fairhearts.bots.position import Outcomes, Position
from fairhearts.kernel import layout as f
from fairhearts.kernel import net, rollout, sampling
from fairhearts.kernel.habits import Habits
from fairhearts.kernel.jit import Ints, Reals

_SMALLEST_POOL = 512


def believe(position: Position) -> sampling.Belief:
    belief = sampling.no_belief(position.own)
    if position.passing:
        belief.cards[unseen_in(position)] = 1 / position.own
    else:
        sampling.infer(position.deal, position.network("belief"), net.buffers(), belief)
    return belief


def unseen_in(position: Position) -> Ints:
    return np.array([card.index for card in position.view.unseen], np.int64)


def hand_sizes(position: Position) -> Ints:
    """The other seats'."""
    played = np.bitwise_count(position.deal[f.PLAYED : f.PLAYED + position.own])
    sizes: Ints = position.deal[f.HAND_SIZE] - played.astype(np.int64)
    return sizes


class Sampler:
    """A stream of up to `most` worlds that fit one position, each as often as it seems likely."""

    def __init__(self, position: Position, habits: Habits, luck: Random, most: int) -> None:
        self.position, self.habits = position, habits
        self.belief = believe(position)
        self._players = rollout.Players(nets_of(position.view.rules), habits.weights)
        self._rng = np.array([luck.getrandbits(63)], np.int64)
        self._shapes = np.ones_like(self.belief.lengths)
        self.hands = self._draw(most, luck)
        self._used = 0

    def _draw(self, size: int, luck: Random) -> Ints:
        position, sizes = self.position, hand_sizes(self.position)
        problem = unseen_in(position), sizes, self.belief.cards, np.empty(np.prod(sizes + 1))
        sampling.count_ways(*problem)
        if not problem[-1][-1]:
            raise ValueError("No lie of the hidden cards could have led to these plays.")
        pool_size = size if position.passing else max(size, _SMALLEST_POOL)
        pool = np.zeros((pool_size, position.own), np.int64)
        sampling.draw_hands(*problem, self._rng, pool)
        if position.passing:
            return pool
        weights = np.ones(len(pool))
        sampling.fit_lengths(pool, self.belief, weights, self._shapes, np.empty(14))
        chosen: Ints = pool[resample(weights, size, luck)]
        return chosen

    def worlds(self, size: int) -> Ints:
        """The next worlds, each with the thinking seat to act."""
        hands = self.hands[self._used : self._used + size]
        self._used += len(hands)
        deals = complete(self.position, hands, self.habits, self._rng)
        if self.position.passing:
            rollout.play_out(deals, self._players, net.buffers(), self.position.own)
        return deals

    def try_moves(self, moves: Ints, size: int) -> Outcomes:
        """Outcomes by [move, world]: every move meets the same cards, players and luck."""
        deals = after(moves, self.worlds(size))
        rollout.play_out(deals.reshape(-1, f.SIZE), self._players, net.buffers(), f.NOBODY)
        return self.position.settle(deals)


def resample(weights: Reals, size: int, luck: Random) -> Ints:
    """Places in `weights`, each as often as its weight says."""
    # Steps of the golden ratio cover them evenly, however early the search stops.
    points = (luck.random() + np.arange(size) * 0.6180339887498949) % 1.0
    running = np.cumsum(weights)
    places: Ints = np.searchsorted(running[:-1], points * running[-1])
    return places


def complete(position: Position, hands: Ints, habits: Habits, rng: Ints) -> Ints:
    deals = np.empty((len(hands), f.SIZE), np.int64)
    sampling.complete(position.deal, hands, habits.shares, rng, deals)
    return deals


def after(moves: Ints, deals: Ints) -> Ints:
    """Each deal after each move, by [move, deal]."""
    branches = np.empty((len(moves), *deals.shape), np.int64)
    rollout.branch(deals, moves, branches)
    return branches
