import pytest

from fairhearts import Rules
from fairhearts.rules import score_deal, winners_of
from tests.games import dealt

SHOT = (26, 0, 0, 0)


def scores(penalties, jack=None, totals=(0, 0, 0, 0), deal=1, **options):
    return score_deal(Rules(**options), totals, penalties, jack, deal)


def seat_zero_shoots(**arguments):
    """Seat 0 holds every club, so it takes every trick."""
    game = dealt(**arguments)
    while game.phase == "playing":
        game = game.play(game.legal_cards()[0])
    return game


def test_the_queen_and_three_hearts_are_sixteen_points_and_no_moon():
    assert scores((16, 10, 0, 0)) == (16, 10, 0, 0)


@pytest.mark.parametrize(
    ("jack", "moon", "expected"),
    [
        (1, "others_add", (0, 16, 26, 26)),
        (1, "shooter_subtracts", (-26, -10, 0, 0)),
        (0, "others_add", (-10, 26, 26, 26)),
        (0, "shooter_subtracts", (-36, 0, 0, 0)),
    ],
)
def test_the_jack_is_scored_on_top_of_a_moon(jack, moon, expected):
    assert scores(SHOT, jack, jack_of_diamonds=-10, moon=moon) == expected


def test_a_moon_can_lose_the_game():
    game = seat_zero_shoots(totals=(90, 60, 80, 20))
    assert (game.totals, game.winners, game.phase) == ((90, 86, 106, 46), (3,), "over")
    assert (game.last_deal.shooter, len(game.last_deal.taken[0])) == (0, 52)


def test_an_auto_moon_subtracts_rather_than_lose():
    game = seat_zero_shoots(totals=(90, 60, 80, 20), moon="auto")
    assert (game.totals, game.winners, game.phase) == ((64, 60, 80, 20), (), "dealing")


@pytest.mark.parametrize(
    ("totals", "options", "adds"),
    [
        ((0, 0, 0, 0), {}, True),
        ((46, 60, 80, 20), {}, True),  # A shared win is a win.
        ((90, 20, 80, 20), {"ties": "play_on"}, True),  # A tie that plays on has not ended it.
        ((90, 20, 80, 20), {}, False),
        ((40, 60, 80, 20), {"jack": 3, "jack_of_diamonds": -10}, False),
        ((90, 60, 80, 20), {"jack": 2, "jack_of_diamonds": -10}, True),
        ((40, 0, 0, 0), {"deals": 3, "deal": 3}, False),
    ],
)
def test_an_auto_moon_looks_at_how_the_game_would_end(totals, options, adds):
    assert (scores(SHOT, totals=totals, moon="auto", **options)[0] == 0) == adds


def test_a_total_of_exactly_the_target_ends_the_game():
    assert winners_of(Rules(), (100, 5, 6, 7), 5) == (1,)
    assert winners_of(Rules(), (99, 5, 6, 7), 5) == ()


def test_totals_count_only_after_the_deal():
    assert scores((13, 13, 0, 0), 0, (95, 0, 0, 0), jack_of_diamonds=-10)[0] == 3
    game = seat_zero_shoots(totals=(95, 0, 0, 0), jack_of_diamonds=-10)
    assert (game.totals[0], game.phase) == (85, "dealing")


def test_a_tie_is_shared_or_played_on():
    assert winners_of(Rules(), (100, 5, 5, 7), 5) == (1, 2)
    assert winners_of(Rules(ties="play_on"), (100, 5, 5, 7), 5) == ()
    assert winners_of(Rules(ties="play_on", deals=2), (9, 5, 5, 7), 2) == ()
    assert winners_of(Rules(ties="play_on", deals=2), (9, 5, 31, 7), 3) == (1,)


def test_a_fixed_number_of_deals_takes_the_place_of_the_target():
    assert winners_of(Rules(deals=8), (150, 5, 6, 7), 7) == ()
