"""Near the target the expert plays for the game, where points alone would say otherwise."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from fairhearts import Card, Suit, bots
from fairhearts.bots.analysis import analyse
from fairhearts.bots.expert import ExpertBot
from fairhearts.records import view_from
from fairhearts.rules import DECK
from tests.bots.positions import family
from tests.games import cards


def with_totals(view, *, own, winner, others):
    """`winner` is the total of the seat that is taking the trick so far."""
    led = view.trick[0].card.suit
    taker = max((play for play in view.trick if play.card.suit == led), key=lambda p: p.card).seat
    totals = [
        own if seat == view.seat else winner if seat == taker else others for seat in range(4)
    ]
    return replace(view, totals=tuple(totals))


def share_that_drop_the_queen(bot, **totals):
    views = family("5S AS 7S", "QS 4S 3S 2S", split=False, size=16)
    drops = [bot.choose_card(with_totals(view, **totals)) == Card.parse("QS") for view in views]
    return sum(drops) / len(drops)


def test_it_does_not_end_a_game_that_it_would_lose():
    behind = {"own": 70, "winner": 88, "others": 52}
    assert share_that_drop_the_queen(ExpertBot(1, for_the_match=False), **behind) >= 0.8
    assert share_that_drop_the_queen(ExpertBot(1), **behind) <= 0.2


def test_it_ends_a_game_that_it_would_win():
    assert share_that_drop_the_queen(ExpertBot(1), own=40, winner=88, others=70) == 1


def test_it_gives_the_queen_to_the_leader():
    assert share_that_drop_the_queen(ExpertBot(1), own=70, winner=62, others=88) == 1


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_a_careful_bot_ends_a_game_with_the_queen_only_if_it_may_win(level):
    def drops(*totals):
        view = view_from("QJ86543.QJ74..83", plays="2C 3C 9C 5C; KD 4D 7D", totals=totals)
        return bots.create(level, 1).choose_card(view) == Card.parse("QS")

    assert not drops(45, 90, 60, 30)
    assert drops(30, 90, 60, 45)


def chances_to_end_the_game(size):
    """We have no diamond, and the Q♠ would take the trick's winner past 100 while we trail."""
    rng, start = Random(0), {"plays": "2C 3C 9C 5C; KD 4D 7D", "totals": (45, 90, 60, 30)}
    others = [card for card in DECK if card.suit is not Suit.DIAMONDS]
    free = sorted(set(others) - set(cards("2C 3C 9C 5C QS")))
    hands = ([*cards("QS 3C"), *rng.sample(free, 11)] for _ in range(size))
    return [view_from(" ".join(map(str, hand)), **start) for hand in hands]


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_whatever_else_it_holds_it_keeps_a_queen_that_would_lose_the_game(level):
    played = {bots.create(level, 1).choose_card(view) for view in chances_to_end_the_game(40)}
    assert Card.parse("QS") not in played


def test_strong_always_takes_the_chance_to_end_a_game_that_it_leads():
    views = [replace(view, totals=(30, 90, 60, 45)) for view in chances_to_end_the_game(40)]
    assert {bots.create("strong", 1).choose_card(view) for view in views} == {Card.parse("QS")}


@pytest.mark.parametrize(
    ("totals", "for_points"), [((0, 9, 4, 13), True), ((50, 60, 9, 70), False)]
)
def test_only_points_count_until_the_end_is_near(totals, for_points):
    option = analyse(replace(chances_to_end_the_game(1)[0], totals=totals), 100).options[0]
    plain = option.shooters < 0
    assert (
        option.worths[plain] == pytest.approx(0.75 * option.margins[plain], abs=0.05)
    ) == for_points


def test_points_keep_a_say_in_a_game_as_good_as_lost():
    option = analyse(replace(chances_to_end_the_game(1)[0], totals=(72, 80, 5, 60)), 100).options[0]
    plain = option.shooters < 0
    assert np.polyfit(option.margins[plain], option.worths[plain], 1)[0] > 0.25
