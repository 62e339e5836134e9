"""Random deals played beside OpenSpiel, a second implementation of the rules.

The two specifications differ in two ways, each named where the test allows for it.
"""

import random
from collections import Counter
from itertools import product

import pyspiel

from fairhearts import Game, Rules, Suit
from fairhearts.rules import DECK, QUEEN_OF_SPADES

DEALS_A_VARIANT = 100
ACTION = {card: (card.rank - 2) * 4 + card.suit for card in DECK}
CARD = {action: card for card, action in ACTION.items()}
DEAL_NUMBER = {1: 1, 3: 2, 2: 3, 0: 4}
SWITCHES = ("points_on_first_trick", "queen_breaks_hearts", "hearts_lead_anytime")


def their_game(rules):
    # Difference 1: unless told otherwise, OpenSpiel lets the queen break hearts.
    options = {
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "can_lead_any_club": False,
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "must_break_hearts": not rules.hearts_lead_anytime,
        "can_lead_hearts_instead_of_qs": rules.heart_lead_with_only_queen,
        "jd_bonus": bool(rules.jack_of_diamonds),
    }
    return pyspiel.load_game("hearts", options)


def shuffle(rng):
    """Often by suit, since a fair shuffle almost never gives the hands that test the edges."""
    deck = rng.sample(DECK, 52)
    if rng.random() < 0.3:
        deck.sort(key=lambda card: bool(card.points) + rng.random() * 1.1, reverse=True)
    return [deck[13 * seat : 13 * seat + 13] for seat in rng.sample(range(4), 4)]


def compare_a_deal(rules, theirs, rng, met):
    state, hands, direction = theirs.new_initial_state(), shuffle(rng), rng.randrange(4)
    state.apply_action(direction)
    for place in range(52):
        state.apply_action(ACTION[hands[place % 4][place // 4]])
    game = Game.new(rules, deal_number=DEAL_NUMBER[direction]).deal(hands)
    while game.phase == "passing":
        seat = state.current_player()
        passed = rng.sample(game.hands[seat], 3)
        game = game.pass_cards(seat, passed)
        for card in passed:
            state.apply_action(ACTION[card])

    while game.phase == "playing":
        assert game.turn == state.current_player()
        ours, other = set(game.legal_cards()), {CARD[action] for action in state.legal_actions()}
        if ours != other:
            # Difference 2: with only points in hand, OpenSpiel allows the queen on trick one.
            assert len(game.plays) < 4
            assert other - ours == {QUEEN_OF_SPADES}
            assert ours == {card for card in game.hands[game.turn] if card.suit is Suit.HEARTS}
            met["queen on the first trick"] += 1
        card = rng.choice(game.legal_cards())
        game = game.play(card)
        state.apply_action(ACTION[card])

    ours, other = game.last_deal.scores, tuple(26 - reward for reward in state.returns())
    met["moon"] += game.last_deal.shooter is not None
    assert ours == other


def test_legal_cards_and_scores_agree_with_open_spiel():
    rng, met = random.Random(1), Counter()
    for *switches, only_queen, jack in product(*[(False, True)] * 4, (0, -10)):
        rules = Rules(
            **dict(zip(SWITCHES, switches, strict=True)),
            heart_lead_with_only_queen=only_queen,
            jack_of_diamonds=jack,
        )
        theirs = their_game(rules)
        for _ in range(DEALS_A_VARIANT):
            compare_a_deal(rules, theirs, rng, met)
    assert met["moon"] > 10
    assert met["queen on the first trick"] > 0
