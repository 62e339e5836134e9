import random
import re

from fairhearts import Game, Rules
from tests.records.games import finished_game, positions


def drawn(value):
    return set(re.findall(r'title="([^"]+)"', value._repr_html_()))


def test_a_game_draws_every_hand_and_a_view_no_hidden_card():
    for game in positions(random.Random(1), Game.new(Rules(deals=1))):
        view = game.view(1)
        known = {*view.hand, *view.passed, *view.received, *(card for _, card in view.plays)}
        assert {card.name for card in view.hand} <= drawn(view) <= {card.name for card in known}
        assert drawn(game) >= {card.name for hand in game.hands for card in hand}


def test_a_finished_game_names_its_winner():
    game = finished_game(deals=1)
    assert re.search(f"game over.*Won by.*seat {game.winners[0]}", game._repr_html_())
