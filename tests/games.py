"""Positions written as text, and generators of legal games."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from fairhearts import Card, Game, Rules, shuffled_hands
from fairhearts.rules import DECK
from fairhearts.rules.options import CHOICES

any_rules = st.builds(
    Rules,
    **{
        **dict.fromkeys(Rules().to_dict(), st.booleans()),
        **{name: st.sampled_from(values) for name, values in CHOICES.items()},
        "target": st.integers(10, 60),
        "deals": st.none() | st.integers(1, 5),
    },
)
seeds = st.integers(0, 2**32)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def dealt(*hands, deal_number=4, totals=None, **options):
    """A deal, by default with no pass. Seats hold the cards named, then the lowest left."""
    named = [cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    rest = (card for card in DECK if not any(card in hand for hand in named))
    full = [[*hand, *(next(rest) for _ in range(13 - len(hand)))] for hand in named]
    return Game.new(Rules(**options), totals, deal_number).deal(full)


def play(game, text):
    for card in cards(text):
        game = game.play(card)
    return game


def random_step(game, rng):
    if game.phase == "dealing":
        return game.deal(shuffled_hands(rng))
    if game.phase == "passing":
        seat = rng.choice(game.waiting_for)
        return game.pass_cards(seat, rng.sample(game.hands[seat], 3))
    return game.play(rng.choice(game.legal_cards()))


def random_game(rules, seed):
    """Each position of a game of random moves, the last included."""
    game, rng = Game.new(rules), random.Random(seed)
    while not game.is_over:
        yield (game := random_step(game, rng))


def replayed(rules, deals):
    """The game made of `deals`, as the API gives them."""
    game = Game.new(rules)
    for deal in deals:
        game = game.deal(map(Card.parse, hand) for hand in deal["dealt"])
        for seat, passed in enumerate(deal["passes"]):
            if passed:
                game = game.pass_cards(seat, map(Card.parse, passed))
        game = play(game, " ".join(entry["card"] for entry in deal["plays"]))
    return game


def rearranged(game, seat, rng):
    """`game` with the cards hidden from `seat` shuffled among the places that hide them."""
    view = game.view(seat)
    known = {*view.hand, *view.passed, *view.received, *(play.card for play in view.plays)}
    hidden = [card for card in DECK if card not in known]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(hands):
        return tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in hands)

    return replace(
        game, dealt=swapped(game.dealt), passes=swapped(game.passes), hands=swapped(game.hands)
    )
