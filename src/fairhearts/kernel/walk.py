"""Walk imagined worlds towards those that explain the play, by swapping hidden cards.

This is Metropolis sampling. Weighing fresh worlds instead would waste nearly all of them: in
the middle of a deal, about one in fifty fits what the others have done.
"""

import math
from typing import NamedTuple

from fairhearts.kernel import deal as d
from fairhearts.kernel.bits import count, random_below, random_card, random_unit, suit_of
from fairhearts.kernel.jit import Ints, Reals, inline, jit
from fairhearts.kernel.net import Desk, Net
from fairhearts.kernel.reading import FAMILIAR, STRANGE, Record, read
from fairhearts.kernel.rollout import OWN_SEAT
from fairhearts.kernel.worlds import likely_pass

SWAPS = 5  # tried between two hands, before the policy is asked about the result


class Walkers(NamedTuple):
    worlds: Ints
    chances: Reals  # of the plays so far, by [walker, place, kind of player]

    def take(self, which: Ints) -> "Walkers":
        return Walkers(self.worlds[which], self.chances[which])


class Ground(NamedTuple):
    """What makes one world likelier than another."""

    cards: Reals  # a factor for each [card, place]
    lengths: Reals  # and for each [suit, place, length]
    record: Record


@inline
def _shape(hand: int, place: int, ground: Ground) -> float:
    factor = 1.0
    for suit in range(4):
        factor *= ground.lengths[suit, place, count(suit_of(hand, suit))]
    return factor


@inline
def _stir(world: Ints, ground: Ground, rng: Ints) -> int:
    """Swap cards between two places, as the belief allows. Returns the places to read anew."""
    one = random_below(rng, 3)
    other, changed = (one + 1) % 3, 0
    for _ in range(SWAPS):
        first, second = world[d.HAND + one], world[d.HAND + other]
        if first == 0 or second == 0:
            break
        given, taken = random_card(rng, first), random_card(rng, second)
        both = 1 << given | 1 << taken
        before = ground.cards[given, one] * ground.cards[taken, other]
        before *= _shape(first, one, ground) * _shape(second, other, ground)
        after = ground.cards[taken, one] * ground.cards[given, other]
        after *= _shape(first ^ both, one, ground) * _shape(second ^ both, other, ground)
        if random_unit(rng) * before < after:
            world[d.HAND + one], world[d.HAND + other] = first ^ both, second ^ both
            changed = 1 << one | 1 << other
    for place in (one, other):
        giver = (place - world[d.OFFSET]) & 3
        thirteen = world[d.HAND + place] | world[d.PLAYED + place]
        if world[d.PASSED + giver] & ~thirteen:
            world[d.PASSED + giver] = likely_pass(thirteen, rng)
            changed |= 1 << giver
    return changed


@inline
def _fit(chances: Reals, roots: int) -> float:
    fit = 1.0
    for place in range(OWN_SEAT):
        fit *= chances[place, FAMILIAR] + chances[place, STRANGE]
    for _ in range(roots):
        fit = math.sqrt(fit)
    return fit


@inline
def _copy(source: Walkers, target: Walkers, walker: int) -> None:
    d.copy(source.worlds[walker], target.worlds[walker])
    for place in range(OWN_SEAT):
        for kind in (FAMILIAR, STRANGE):
            target.chances[walker, place, kind] = source.chances[walker, place, kind]


@jit
def weigh(walkers: Walkers, roots: int, weights: Reals) -> None:
    """How well each world explains the play, softened by `roots` square roots."""
    for walker in range(len(weights)):
        weights[walker] = _fit(walkers.chances[walker], roots)


@jit
def step(
    walkers: Walkers,
    trials: Walkers,
    changed: Ints,
    ground: Ground,
    policy: Net,
    work: Desk,
    rng: Ints,
    roots: int,
) -> None:
    """Each walker tries one neighbouring world. `trials` and `changed` are scratch space."""
    for walker in range(len(changed)):
        _copy(walkers, trials, walker)
        changed[walker] = _stir(trials.worlds[walker], ground, rng)
    read(trials.worlds, changed, ground.record, policy, work, trials.chances)
    for walker in range(len(changed)):
        before, after = _fit(walkers.chances[walker], roots), _fit(trials.chances[walker], roots)
        if random_unit(rng) * before < after:
            _copy(trials, walkers, walker)


@jit
def correct(worlds: Ints, walkers: Walkers, rng: Ints) -> None:
    """Put the walkers' hands into guessed worlds, as often as the players seem familiar, and
    make each familiar player a sound one. A stranger's plays are too easily misread.
    """
    for walker in range(len(worlds)):
        world, chances, familiarity = worlds[walker], walkers.chances[walker], 0.0
        for place in range(OWN_SEAT):
            share = chances[place, FAMILIAR] / (chances[place, FAMILIAR] + chances[place, STRANGE])
            familiarity += share / OWN_SEAT
            if random_unit(rng) < share:
                world[d.STYLES] &= ~(15 << 4 * place)
        if random_unit(rng) < familiarity:
            for seat in range(4):
                world[d.HAND + seat] = walkers.worlds[walker, d.HAND + seat]
                world[d.PASSED + seat] = walkers.worlds[walker, d.PASSED + seat]
