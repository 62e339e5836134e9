"""The points that a hand is likely to cost in tricks to come."""

from bisect import bisect
from collections.abc import Iterable, Sequence

from fairhearts.bots.casual.count import Count
from fairhearts.bots.casual.weights import Weights
from fairhearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit

QUEEN = QUEEN_OF_SPADES.rank
JACK = JACK_OF_DIAMONDS.rank
SUITS = tuple(Suit)


class Danger:
    def __init__(self, count: Count, weights: Weights) -> None:
        self.count = count
        self.weights = weights
        hearts_left = len(count.out[Suit.HEARTS]) / 10
        self._stake = weights.high_card * hearts_left
        self._queen_is_out = count.queen_is_out or count.is_passing
        self._stake += weights.high_card_under_queen * self._queen_is_out
        self._priced: dict[tuple[Suit, tuple[int, ...], bool], tuple[float, float, float]] = {}

    def without(self, cards: Iterable[Card], led: Suit | None = None) -> float:
        """The danger of the hand once these cards have left it, on a trick of the suit `led`."""
        hand = [list(ranks) for ranks in self.count.mine]
        for card in cards:
            hand[card.suit].remove(card.rank)
        danger, share_left, prize = 0.0, 1.0, 0.0
        for suit in SUITS:
            cost, relief, gain = self._suit(suit, tuple(hand[suit]), suit == led)
            danger += cost
            share_left *= 1 - relief
            prize += gain
        return danger * share_left - prize

    def after_passing(self, cards: Sequence[Card]) -> float:
        """As `without`, but low spades are kept: the queen may be on her way in."""
        weights = self.weights
        cost = self.without(cards)
        for card in cards:
            if card.suit == Suit.SPADES and card.rank < QUEEN:
                cost += weights.spare_spade
            cost -= weights.passed_danger * card.rank / 14
            cost -= weights.passed_heart * (card.suit == Suit.HEARTS)
            cost += weights.jack_given * self.count.jack_bonus * (card == JACK_OF_DIAMONDS)
        for suit in (Suit.CLUBS, Suit.DIAMONDS):
            left = len(self.count.mine[suit]) - sum(card.suit == suit for card in cards)
            cost -= weights.passing_void * weights.void_nearness**left
        return cost

    def _suit(self, suit: Suit, mine: tuple[int, ...], is_led: bool) -> tuple[float, float, float]:
        """A holding's cost, the share of all danger that its shortness lifts, and its prize."""
        if (suit, mine, is_led) not in self._priced:
            out, weights = self.count.out[suit], self.weights
            if self.count.is_passing:
                out = [rank for rank in range(2, 15) if rank not in mine]
            stake = weights.high_heart if suit == Suit.HEARTS else self._stake
            if suit == Suit.SPADES and self._queen_is_out:
                # Whoever holds the queen follows suit, so she is no discard here.
                stake -= weights.high_card_under_queen
            left = max(0, len(out) - is_led * self.count.followers(suit))
            cost = stake * self._forced_wins(mine[: (left + 1) // 2], out)
            if suit == Suit.SPADES:
                cost += self._queen(mine, out)
            relief = weights.void_relief * weights.void_nearness ** len(mine) * left / 10
            prize = self._jack(mine, out) if suit == Suit.DIAMONDS else 0.0
            self._priced[suit, mine, is_led] = cost, relief, prize
        return self._priced[suit, mine, is_led]

    def _forced_wins(self, mine: Sequence[int], out: Sequence[int]) -> float:
        """About how many tricks a holding must win: each card shelters those above it."""
        wins, exposure = 0.0, 1.0
        for rank in mine:
            height = (bisect(out, rank) / len(out)) ** self.weights.height_curve
            wins += exposure * height
            exposure *= self.weights.guarded + (1 - self.weights.guarded) * height
        return wins

    def _queen(self, mine: Sequence[int], out: Sequence[int]) -> float:
        weights = self.weights
        if QUEEN in mine:
            return weights.bare_queen * weights.queen_guarded ** (len(mine) - 1)
        if QUEEN not in out:
            return 0.0
        guards = bisect(mine, QUEEN)
        catchers = len(mine) - guards
        return weights.bare_catcher * weights.catcher_guarded**guards * float(catchers**0.5)

    def _jack(self, mine: Sequence[int], out: Sequence[int]) -> float:
        bonus = self.count.jack_bonus
        if JACK in mine:
            higher = len(out) - bisect(out, JACK)
            return bonus * self.weights.jack_kept * min(1.0, len(mine) / (3 * higher + 1))
        if JACK in out:
            return bonus * self.weights.jack_catcher * (len(mine) - bisect(mine, JACK))
        return 0.0
