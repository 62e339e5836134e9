"""A seat's view, as the kernel takes it. This is the only way in, so no bot can peek."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

import numpy as np

from fairhearts.bots.encoding import blank_deal, cards_of, family_of, mask_of
from fairhearts.kernel import clues, net, rollout
from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.kernel.jit import Ints, Reals
from fairhearts.kernel.maths import softmax
from fairhearts.rules import Card, View

# Others shoot more readily than the rollouts suppose, and stop moons less.
MOON_DREAD = 2.0
_NO_CHOICE = -1e3
_BEAM = 80  # unfinished passes kept: all of them, in the standard game


class Outcomes(NamedTuple):
    """How settled deals came out for the thinking seat. All have the deals' own shape."""

    deals: Ints
    scores: Ints  # with a last axis of kernel seats
    shooters: Ints  # a kernel seat, or -1
    chances: Reals  # of winning the game
    worths: Ints  # in thousandths of a point, so that their sums are exact on every machine

    @property
    def margins(self) -> Reals:
        """The table's mean score less the seat's own."""
        margins: Reals = self.scores.sum(-1) / self.scores.shape[-1] - self.scores[..., -1]
        return margins


class Position:
    """A view in which the seat must act, turned so that the seat is the kernel's last.

    Unless it is `for_the_match`, it is taken as the first deal of a long game.
    """

    def __init__(self, view: View, for_the_match: bool = True) -> None:
        if not view.legal:
            raise ValueError(f"Seat {view.seat} has no decision to make in this view.")
        rules = view.rules
        self.view, self.for_the_match = view, for_the_match
        self.passing, self.own = view.phase == "passing", rules.players - 1
        # The table's seat for each of the kernel's.
        self.seats = [(view.seat + 1 + seat) % rules.players for seat in range(rules.players)]
        totals = [view.totals[seat] for seat in self.seats] if for_the_match else None
        self.deal = deal = blank_deal(rules, view.deal_number, totals)
        if view.opener is not None:
            deal[f.OPENER] = view.opener
        if deal[f.OPENER] >= 0:
            deal[f.OPENER] = self.seats.index(view.plays[0].seat if view.plays else deal[f.OPENER])
        deal[f.LIVE], deal[f.HAND + self.own] = deal[f.DECK], mask_of(view.hand)
        if self.passing:
            deal[f.PICKS_LEFT], deal[f.TURN] = rules.pass_size, self.own
            return
        deal[f.PASSED + (self.own - view.pass_offset) % rules.players] = mask_of(view.received)
        deal[f.PASSED + self.own] = mask_of(view.passed)
        deal[f.TURN] = self.seats.index(view.plays[0].seat if view.plays else view.seat)
        self.opening = deal.copy()
        self.plays = np.array([play.card.index for play in view.plays], np.int64)
        clues.replay(deal, self.plays)

    def network(self, job: str) -> net.Net:
        return net.shipped(f"{family_of(self.view.rules)}-{job}")

    def settle(self, deals: Ints) -> Outcomes:
        shape, players = deals.shape[:-1], self.own + 1
        scores, shooters = np.empty((*shape, players), np.int64), np.empty(shape, np.int64)
        chances, worths = np.empty(shape), np.empty(shape)
        flat = scores.reshape(-1, players), shooters.ravel(), chances.ravel(), worths.ravel()
        rollout.settle(deals.reshape(-1, f.SIZE), self.for_the_match, *flat)
        mooned = (shooters >= 0) & ((self.own - shooters) % len(self.view.rules.sides) != 0)
        thousandths = np.rint(1000 * (worths - MOON_DREAD * mooned)).astype(np.int64)
        return Outcomes(deals, scores, shooters, chances, thousandths)

    def priors(self) -> tuple[Ints, Reals]:
        """The moves, as masks of cards, with the policy's probabilities: the likeliest first.

        Of cards that are equals, only the highest is listed.
        """
        moves, odds = np.zeros(1, np.int64), np.ones(1)
        # A pass is picked card by card, in any order.
        for _ in range(self.view.rules.pass_size if self.passing else 1):
            deals = np.tile(self.deal, (min(len(moves), _BEAM), 1))
            deals[:, f.HAND + self.own] ^= moves[:_BEAM]
            deals[:, f.PASSED + self.own] |= moves[:_BEAM]
            logits = np.full((len(deals), 52), _NO_CHOICE)
            rollout.logits(deals, self.network("policy"), net.buffers(), logits)
            found: dict[int, float] = defaultdict(float)
            for picked, chance, row in zip(moves.tolist(), odds.tolist(), logits, strict=False):
                cards = np.flatnonzero(row > _NO_CHOICE)
                softmax(shares := row[cards])
                for card, share in zip(cards.tolist(), shares.tolist(), strict=True):
                    found[picked | 1 << card] += chance * share
            likeliest = sorted(found, key=found.__getitem__, reverse=True)
            moves, odds = np.array(likeliest, np.int64), np.array([found[m] for m in likeliest])
        return moves, odds

    def equals(self, card: Card) -> tuple[Card, ...]:
        """The legal cards that would play just as this one does, lowest first."""
        return cards_of(d.equals(self.deal, card.index))

    def any_equal(self, move: int, luck: Random) -> tuple[Card, ...]:
        """A move's cards. Always playing the highest of equals would tell what else is held."""
        cards = cards_of(move)
        return cards if self.passing else (luck.choice(self.equals(cards[0])),)
