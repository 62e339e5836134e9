import contextlib
import random
from dataclasses import replace

import pytest

from fairhearts import Game, Rules
from fairhearts.records import view_from
from fairhearts.rules import DECK
from tests.records.games import positions, random_rules

HAND = "♠AQ4 ♥KT5 ♦KQ3 ♣AJ92"


def test_a_typed_position_is_the_view_that_the_game_gives():
    rng, checked = random.Random(1), 0
    for _ in range(12):
        start = Game.new(replace(random_rules(rng), deals=1), (3, 1, 4, 1), rng.randint(1, 4))
        for game in positions(rng, start):
            if game.turn != 0:
                continue
            view = game.view(0)
            played = tuple(card for seat, card in view.plays if seat == 0)
            for hand in (game.dealt[0], view.hand + played, view.hand):
                typed = view_from(
                    hand,
                    passed=view.passed,
                    received=view.received,
                    plays=" ".join(str(card) for _, card in view.plays),
                    rules=game.rules,
                    totals=game.totals,
                    deal_number=game.deal_number,
                )
                assert typed == view
                checked += 1
    assert checked == 12 * 13 * 3


def test_any_account_gives_a_whole_view_or_a_value_error():
    rng, accepted = random.Random(1), 0
    for _ in range(400):
        hand, passed = rng.sample(DECK, rng.choice([13, 12])), rng.sample(DECK, rng.choice([0, 3]))
        plays = [DECK[0], *rng.sample(DECK[1 : rng.choice([14, 52])], rng.randint(0, 6))]
        with contextlib.suppress(ValueError):
            view = view_from(hand, passed=passed, plays=plays)
            assert len(view.hand) + sum(seat == 0 for seat, _ in view.plays) == 13
            accepted += 1
    assert 0 < accepted < 400


def test_a_hand_alone_is_about_to_pass():
    view = view_from(HAND, direction="across")
    assert (view.phase, view.pass_offset, view.legal) == ("passing", 2, view.hand)


def test_tricks_without_a_pass_are_a_hold_deal():
    view = view_from(HAND, plays="2C 3C 4C KC; 2D")
    assert (view.pass_offset, view.turn, view.plays[-1].seat) == (0, 0, 3)
    assert [str(card) for card in view.legal] == ["3D", "QD", "KD"]


def test_nothing_is_legal_at_another_players_turn():
    view = view_from(HAND, plays="2C 3C")
    assert (view.turn, view.legal) == (2, ())


@pytest.mark.parametrize(
    ("hand", "told", "cause"),
    [
        (HAND[:-1], {}, "12 cards, not 13"),
        (HAND, {"plays": "2C 3C 3C"}, "Tricks: The 3♣ is named twice"),
        (HAND, {"passed": "AS QS"}, "a pass is 3 cards, not 2"),
        (HAND, {"passed": "AS QS KH"}, "cards that you received"),
        (HAND, {"passed": "AS QS 2H", "received": "2S 3S 5S"}, "all the passed cards"),
        (HAND, {"passed": "AS QS KH", "received": "4S 3S 5S"}, "4♠ was dealt to you"),
        (HAND, {"passed": "2S 3S 5S", "received": "6S 7S 8S"}, "received the 6♠"),
        (HAND, {"passed": "2S 3S 5S", "direction": "hold"}, "has no pass"),
        (HAND, {"direction": "right", "rules": Rules(passing="left")}, "No deal has pass right"),
        (HAND, {"direction": "right", "deal_number": 1}, "has pass left"),
        (HAND, {"plays": "3C"}, "2♣ leads"),
        (HAND, {"plays": "2C 3C AC"}, "A♣ is yours, but falls at another"),
        (HAND, {"plays": "2C 3C 4C KC 2D 4D"}, "Trick 2: the 4♦ falls at your turn"),
        (HAND, {"plays": "2C 3C 4C KC 2D 4S"}, "Trick 2: you cannot play the 4♠.*follow suit"),
        (HAND, {"plays": "2C 3C 4C 2D 5C 6C"}, "Trick 1: the 2♦ cannot.*follow suit"),
        (HAND, {"plays": "2C 3C 4C", "passed": "4C 2S 3S"}, "you passed the 4♣"),
        (HAND, {"plays": "2C 2D", "passed": "4C 2S 3S"}, "the 2♦ cannot.*follow suit"),
        (HAND, {"plays": "2C 2D 4D 5D"}, "cannot be shared"),
        (HAND, {"plays": "2C 2H"}, "cannot be shared"),
        (HAND, {"plays": "2C 3C 4C KC 2H"}, "cannot be shared"),
        ("♠AK4 ♥KT5 ♦KQ3 ♣AJ92", {"plays": "2C QS"}, "Q♠ may not be played on the first"),
        ("♠AQ4 ♥KT5", {"plays": "2C 3C 4C KC"}, "Give all 13, or the 12"),
        ("♠AQ4 ♥KT5 ♦KQ3 ♣AJ9", {"plays": "2C 3C 4C AC"}, "both in your hand and among"),
        ("♠AQ4 ♥KT5 ♦KQ3 ♣AJ93", {"direction": "hold"}, "do not hold the 2♣"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(hand, told, cause):
    with pytest.raises(ValueError, match=cause):
        view_from(hand, **told)
