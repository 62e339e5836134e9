"""Choosing a card: firm rules first, then the least cost in this trick and the rest together."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from math import comb

from fairhearts.bots.casual.count import Count
from fairhearts.bots.casual.danger import SUITS, Danger
from fairhearts.bots.casual.weights import Weights
from fairhearts.rules import JACK_OF_DIAMONDS, MOON, QUEEN_OF_SPADES, Card, Suit

# Past this much alarm, stopping the moon may be worth breaking a firm rule.
MOON_IS_OBVIOUS = 0.6


def best_card(legal: Sequence[Card], count: Count, weights: Weights) -> Card:
    if moon_card := _run_the_moon(legal, count):
        return moon_card
    alarm = _moon_alarm(count, weights)
    if alarm < MOON_IS_OBVIOUS:
        legal = _by_firm_rules(legal, count)
    danger = Danger(count, weights)

    def cost(card: Card) -> float:
        wins, points = _trick_outlook(card, count, weights)
        total = wins * (points + weights.stuck_on_lead * _lack_of_exit(card, count))
        total -= (1 - wins) * weights.points_given * card.points
        total += (1 - alarm) * danger.without([card], (count.trick or [card])[0].suit)
        if card == JACK_OF_DIAMONDS:
            total += (1 - wins) * weights.jack_given * count.jack_bonus
        if alarm:
            total -= alarm * _moon_defence(card, wins, count, weights)
        if not count.trick and card.suit == Suit.SPADES:
            total += _spade_lead(count, weights)
        return total - card.rank / 1000

    return min(legal, key=cost)


def _beats_the_trick(card: Card, count: Count) -> bool:
    top = count.winning
    return top is None or (card.suit == top.card.suit and card.rank > top.card.rank)


def _by_firm_rules(legal: Sequence[Card], count: Count) -> Sequence[Card]:
    """Drop the queen, never catch her, and cash the jack."""
    losers = [card for card in legal if not _beats_the_trick(card, count)]
    if QUEEN_OF_SPADES in losers:
        return [QUEEN_OF_SPADES]
    if QUEEN_OF_SPADES in count.trick:
        return losers or legal
    jack_wins = JACK_OF_DIAMONDS in legal and JACK_OF_DIAMONDS not in losers and not count.to_play
    if jack_wins and count.jack_bonus > count.trick_points:
        return [JACK_OF_DIAMONDS]
    if count.trick:
        return [card for card in legal if card != QUEEN_OF_SPADES]
    return legal


def _trick_outlook(card: Card, count: Count, weights: Weights) -> tuple[float, float]:
    """The chance that the card wins the trick, and the points that it would then bring in."""
    if not _beats_the_trick(card, count):
        return 0.0, 0.0
    out = count.out[card.suit]
    below = bisect(out, card.rank)
    holders = count.holders(card.suit) if out else []
    followers = count.followers(card.suit) if out else 0
    wins, ducks = _odds(below, len(out) - below, followers, len(holders) - followers)
    points = float(count.trick_points + card.points)

    if card.suit == Suit.HEARTS:
        points += ducks
    discards = (len(count.to_play) - ducks) * count.discards_can_hurt
    if card.suit != Suit.HEARTS and count.out[Suit.HEARTS]:
        points += discards * weights.heart_discard
    if count.queen_is_out and count.to_play:
        queen = QUEEN_OF_SPADES.points * count.chance_still_to_play(QUEEN_OF_SPADES)
        if card.suit != Suit.SPADES:
            points += queen * min(1.0, weights.queen_discard * discards * 3 / len(count.to_play))
        elif card > QUEEN_OF_SPADES:
            points += queen

    if count.jack_bonus and (card == JACK_OF_DIAMONDS or JACK_OF_DIAMONDS in count.trick):
        points -= count.jack_bonus
        # Nobody ducks a trick with the jack in it.
        wins = (1 - followers / max(len(holders), 1)) ** (len(out) - below)
    return wins, points


@cache
def _odds(below: int, above: int, followers: int, bystanders: int) -> tuple[float, float]:
    """The chance of winning a trick that all try to duck, and how many then follow suit.

    The suit's `below` lower and `above` higher cards lie at random among the seats yet to play
    that may hold it (`followers`) and those that have played already (`bystanders`).
    """
    seats = followers + bystanders
    if not followers:
        return 1.0, 0.0
    wins = ducks = 0.0
    for ducking in range(followers + 1):
        # Just this many followers have a lower card, and no other follower has a higher one.
        have_lower = sum(
            (-1) ** left_out
            * comb(ducking, left_out)
            * ((ducking - left_out + bystanders) / seats) ** below
            for left_out in range(ducking + 1)
        )
        chance = comb(followers, ducking) * have_lower * ((ducking + bystanders) / seats) ** above
        wins += chance
        ducks += chance * ducking
    return (wins, ducks / wins) if wins > 1e-9 else (0.0, 0.0)


def _lack_of_exit(card: Card, count: Count) -> float:
    """From 0 to 1: how hard it would be to lose the lead again after winning with this card."""
    if not count.queen_is_out and not count.out[Suit.HEARTS] and not count.mine[Suit.HEARTS]:
        return 0.0
    best = 1.0
    for suit in SUITS:
        out = count.out[suit]
        for rank in count.mine[suit][:2]:
            if out and (suit, rank) != (card.suit, card.rank):
                best = min(best, bisect(out, rank) / len(out))
    return best


def _spade_lead(count: Count, weights: Weights) -> float:
    """Low spades hunt the queen, unless we need them to guard her."""
    highest = count.mine[Suit.SPADES][-1]
    if count.queen_is_out and highest < QUEEN_OF_SPADES.rank:
        return -weights.queen_hunt
    return weights.spade_guard * (QUEEN_OF_SPADES.rank in count.mine[Suit.SPADES])


def _moon_alarm(count: Count, weights: Weights) -> float:
    """From 0 to 1: how much it looks as if an opponent is shooting the moon."""
    shooter = count.sole_scorer
    if shooter is None or shooter == count.seat:
        return 0.0
    points = count.points[shooter]
    queen_to_come = count.queen_is_out or QUEEN_OF_SPADES in count.trick
    has_queen = not queen_to_come and QUEEN_OF_SPADES.rank not in count.mine[Suit.SPADES]
    signs = points - (QUEEN_OF_SPADES.points - weights.moon_queen) * has_queen
    return min(0.9, (signs / (2 * weights.moon_alarm)) ** 2)


def _moon_defence(card: Card, wins: float, count: Count, weights: Weights) -> float:
    """What the card does against a moon: split the points now, or keep a stopper for later."""
    has_points = count.trick_points + card.points > 0
    top = count.winning
    shooter_is_beaten = top is not None and top.seat != count.sole_scorer
    if shooter_is_beaten and count.sole_scorer not in count.to_play:
        return weights.moon_stop * has_points
    out = count.out[card.suit]
    height = bisect(out, card.rank) / len(out) if out else 0.0
    stopper = weights.moon_stopper * height * (2 if card.suit == Suit.HEARTS else 1)
    is_master = _beats_the_trick(card, count) and (height == 1 or not out or not count.to_play)
    stops = has_points * (1.0 if is_master else wins * height)
    return weights.moon_stop * stops - stopper * (1 - stops)


def _run_the_moon(legal: Sequence[Card], count: Count) -> Card | None:
    """With every point so far and only winners left, take the rest."""
    if any(count.points[seat] for seat in count.others):
        return None
    if count.points[count.seat] == MOON or (count.trick and not count.points[count.seat]):
        return None
    for mine, out in zip(count.mine, count.out, strict=True):
        # Led from the top, the high cards must draw all the others' before a low one is played.
        drawing = mine[-len(out) :]
        if mine and out and drawing[0] < out[-1]:
            return None
    winners = [card for card in legal if _beats_the_trick(card, count)]
    return max(winners, key=lambda card: card.rank, default=None)
