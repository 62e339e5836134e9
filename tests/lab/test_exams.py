"""The sums of the strength benchmarks, on players whose order is known."""

import pytest

from fairhearts import bots
from fairhearts.arena.match import Match
from lab.bench import exam, for_the_game


def test_a_bot_differs_from_itself_by_nothing_however_its_margin_swings():
    one, other = (exam.played(Match("beginner", "random", seed=1), 8) for _ in range(2))
    found = exam.difference(one, other)
    assert (found.value, found.error) == (0, 0)
    assert one.margin().error > 1


def test_a_difference_from_a_steady_match_keeps_the_other_matchs_interval():
    swinging = exam.played(Match("beginner", "random", seed=1, whole_games=True), 3)
    steady = exam.played(Match("random", "random", seed=1, whole_games=True), 3)
    assert (steady.margin().value, steady.margin().error) == (0, 0)
    found, margin = exam.difference(swinging, steady), swinging.margin()
    assert (found.value, found.error) == pytest.approx((margin.value, margin.error))


@pytest.mark.parametrize(
    ("levels", "share"),
    [(("beginner", "beginner"), 0.5), (("casual", "random"), 1), (("random", "casual"), 0)],
)
def test_a_rounds_two_games_go_to_the_better_side_and_are_shared_by_equals(levels, share):
    sides = (bots.create(level, 1) for level in levels)
    assert for_the_game.wins(*sides, number=0, seed=1, start=0) == share
