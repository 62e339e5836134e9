"""Positions in which players have seen other programs blunder."""

import pytest

from fairhearts import Card, Rules, bots
from tests.bots.positions import family

LEVELS = ["casual", "strong", "expert"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("split", [True, False], ids=["points split", "second trick"])
@pytest.mark.parametrize(
    ("trick", "holding", "bonus", "right"),
    [
        pytest.param("TD QS 3D", "QD 4D", 0, "4D", id="ducks under a discarded queen"),
        pytest.param("5S AS 7S", "KS QS", 0, "QS", id="drops the queen under the ace"),
        pytest.param("5S 9S 7S", "KS QS", 0, "KS", id="does not win with its own queen"),
        pytest.param("TD 3D 6D", "JD 4D", -10, "JD", id="cashes the jack of diamonds"),
    ],
)
def test_a_careful_bot(level, split, trick, holding, bonus, right):
    bot = bots.create(level, seed=1)
    views = family(trick, holding, Rules(jack_of_diamonds=bonus), split=split)
    missed = [view for view in views if bot.choose_card(view) != Card.parse(right)]
    assert missed == []
