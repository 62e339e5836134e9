"""Families of deals built around one trick."""

from random import Random

from fairhearts import Game, Rules, Suit
from fairhearts.rules import DECK, QUEEN_OF_SPADES
from tests.games import cards


def family(trick, holding, rules=None, *, split, size=25):
    """Views of the last seat to play to `trick`, holding just `holding` in the suit led.

    No moon is in prospect. Either two seats have points already (`split`), or it is the second
    trick and our hand, with its low hearts, has nothing to shoot with.
    """
    rng = Random(f"{trick} {holding} {split}")
    views = []
    while len(views) < size:
        if view := _attempt(cards(trick), cards(holding), rules or Rules(), split, rng):
            views.append(view)
    return views


def _attempt(trick, holding, rules, split, rng):
    suit = trick[0].suit
    hands = [[card] for card in trick] + [list(holding)]
    reserved = {*trick, *holding}
    rest = [card for card in DECK if card not in reserved]
    rng.shuffle(rest)
    ours = [card for card in rest if card.suit != suit and (split or card.rank < 11)]
    hands[3] += ours[: 13 - len(holding)]
    if not split and sum(card.suit == Suit.HEARTS for card in hands[3]) < 2:
        return None
    for card in sorted(set(rest) - set(hands[3]), key=lambda c: (c.suit != suit, rng.random())):
        follows = [s for s in range(3) if card.suit != suit or trick[s].suit == suit]
        if not (seats := [s for s in follows if len(hands[s]) < 13]):
            return None
        hands[rng.choice(seats)].append(card)

    leader = rng.randrange(4)
    game = Game.new(rules, deal_number=4).deal(hands[(seat - leader) % 4] for seat in range(4))
    while len(game.plays) < (36 if split else 4):
        for _ in range(4):
            free = [card for card in game.legal_cards() if card not in reserved]
            free = [card for card in free if card.suit != suit and card != QUEEN_OF_SPADES]
            if not free:
                return None
            game = game.play(rng.choice(free))
        scorers = sum(points > 0 for points in game.public_view().penalties)
        if game.turn == leader and (scorers > 1 or not split):
            for card in trick:
                game = game.play(card)
            return game.view(game.turn)
    return None
