"""What each choice in a view is worth, for hints and reviews. It sees the view alone.

Finished deals play no part, so that a position is judged alike wherever it is met.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from fairhearts.bots.chance import seeded_random
from fairhearts.bots.encoding import cards_of, mask_of
from fairhearts.bots.opponents import habits_at
from fairhearts.bots.position import Outcomes, Position
from fairhearts.bots.sampling import Sampler
from fairhearts.kernel import layout as f
from fairhearts.kernel.jit import Ints, Reals
from fairhearts.rules import DECK, QUEEN_OF_SPADES, Card, Play, View

MAX_WORLDS = 20_000


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    """One card or pass. The arrays have a row for each world, the same worlds for every option.

    Sets of cards are masks, with bit `Card.index` for each. A play-out stops once it is settled.
    """

    cards: tuple[Card, ...]
    prior: float  # the policy's probability; cards that are equals each show their sum
    scores: Ints  # the deal's scores, by [world, seat]
    shooters: Ints  # the seat that shot the moon, or -1
    points: Ints  # the seat's own score, which is its side's
    margins: Reals  # the other sides' mean score less its own
    chances: Reals  # that it goes on to win the game
    worths: Reals  # what `expert` goes by: points at first, and mostly `chances` later
    hands: Ints  # the cards that each seat held for the whole play, by [world, seat]
    taken: Ints  # those that it won
    leads: Ints  # and those that it led
    order: Ints  # the index of each card played, by [world, play]; then -1

    @property
    def expected_points(self) -> float:
        return float(self.points.mean())

    @property
    def expected_margin(self) -> float:
        return float(self.margins.mean())

    @property
    def win_chance(self) -> float:
        return float(self.chances.mean())

    @property
    def queens(self) -> Ints:
        return self.takers(QUEEN_OF_SPADES)

    def takers(self, card: Card) -> Ints:
        """The seat that took a scoring card."""
        seats: Ints = (self.taken >> card.index & 1).argmax(1)
        return seats

    def line(self, world: int) -> tuple[Play, ...]:
        """One play-out, from the deal's first card. Of equal cards, it shows the highest."""
        holders = (self.hands[world] >> np.arange(len(DECK))[:, None] & 1).argmax(1).tolist()
        return tuple(Play(holders[card], DECK[card]) for card in self.order[world] if card >= 0)


@dataclass(frozen=True, slots=True, eq=False)
class Analysis:
    options: tuple[Option, ...]  # the best first, by mean worth
    whereabouts: dict[Card, tuple[float, ...]]  # for each unseen card, each seat's chance of it

    def option(self, *cards: Card) -> Option:
        for option in self.options:
            if set(option.cards) == set(cards):
                return option
        raise KeyError(" ".join(map(str, cards)))


def analyse(
    view: View,
    worlds: int = 400,
    seed: int | None = 0,
    *,
    passes: int = 8,
    include: Iterable[Iterable[Card]] = (),
    only: Sequence[Iterable[Card]] = (),
) -> Analysis:
    """Play out every legal card, or the policy's favourite `passes` and those in `include`.

    With `only`, just those moves are played out, in the same worlds as without it.
    """
    if not 1 <= worlds <= MAX_WORLDS:
        raise ValueError(f"worlds must be from 1 to {MAX_WORLDS}, not {worlds!r}.")
    position = Position(view)
    priors = dict(zip(*(column.tolist() for column in position.priors()), strict=True))
    if position.passing:
        favourites = [] if only else list(priors)[: max(passes, 1)]
        wanted = [*favourites, *(_checked(view, each) for each in only or include)]
        played_as = {move: move for move in wanted}
    else:
        cards = [card for each in only for card in each] or view.legal
        played_as = {1 << card.index: 1 << position.equals(card)[-1].index for card in cards}
    moves = list(dict.fromkeys(played_as.values()))
    sampler = _sampler(position, seeded_random(seed, view), worlds)
    outcomes = sampler.try_moves(np.array(moves, np.int64), worlds)
    options = [
        _option(position, move, priors.get(same, 0.0), outcomes, moves.index(same))
        for move, same in played_as.items()
    ]
    options.sort(key=lambda o: (o.worths.mean(), o.prior, o.cards), reverse=True)
    return Analysis(tuple(options), _whereabouts(sampler))


def whereabouts(view: View, seed: int | None = 0) -> dict[Card, tuple[float, ...]]:
    """`Analysis.whereabouts` alone, in about a millisecond."""
    return _whereabouts(_sampler(Position(view), seeded_random(seed, view), 2000))


def _sampler(position: Position, luck: Random, worlds: int) -> Sampler:
    return Sampler(position, habits_at(position), luck, worlds)


def _option(position: Position, move: int, prior: float, outcomes: Outcomes, row: int) -> Option:
    deals, sides = outcomes.deals[row], len(position.view.rules.sides)
    # The kernel's seat for each of the table's.
    seats = np.argsort(position.seats)
    order = np.ascontiguousarray(deals[:, f.ORDER : f.ORDER + 7], "<i8").view(np.int8)
    return Option(
        cards=cards_of(move),
        prior=prior,
        scores=outcomes.scores[row][:, seats],
        shooters=np.array([*position.seats, -1])[outcomes.shooters[row]],
        points=outcomes.scores[row, :, -1],
        margins=outcomes.margins[row] * sides / (sides - 1),
        chances=outcomes.chances[row],
        worths=outcomes.worths[row] / 1000,
        hands=deals[:, f.HAND + seats] | deals[:, f.PLAYED + seats],
        taken=deals[:, f.TAKEN + seats],
        leads=deals[:, f.PLAYED + seats] & deals[:, f.LED, None],
        order=np.where(np.arange(order.shape[1]) < deals[:, f.PLAYS, None], order, -1),
    )


def _whereabouts(sampler: Sampler) -> dict[Card, tuple[float, ...]]:
    position = sampler.position
    held = np.zeros((len(DECK), len(position.seats)))
    held[:, position.seats[:-1]] = (sampler.hands >> np.arange(len(DECK))[:, None, None] & 1).mean(
        1
    )
    return {card: tuple(held[card.index].tolist()) for card in position.view.unseen}


def _checked(view: View, cards: Iterable[Card]) -> int:
    chosen, size = list(cards), view.rules.pass_size
    if len(chosen) != size or len(set(chosen) & set(view.hand)) != size:
        raise ValueError(f"A pass is {size} different cards of the hand.")
    return mask_of(chosen)
