"""Seeded games for the tests of records."""

import random
from pathlib import Path

from fairhearts import Game, Rules
from fairhearts.rules.options import CHOICES
from tests.games import random_step

FIXTURES = Path(__file__).parent / "fixtures"


def random_rules(rng):
    options = {name: rng.choice(CHOICES.get(name, (False, True))) for name in Rules().to_dict()}
    return Rules(**options | {"target": rng.randint(10, 60), "deals": rng.choice([None, 1, 3])})


def positions(rng, game):
    """`game`, and each position after it in random play, to the end."""
    yield game
    while not game.is_over:
        game = random_step(game, rng)
        yield game


def finished_game(seed=1, **options):
    *_, game = positions(random.Random(seed), Game.new(Rules(**options)))
    return game


def open_spiel_line(deal, direction):
    dealt = [card for cards in zip(*deal.dealt, strict=True) for card in cards]
    passed = [card for cards in deal.passes for card in cards]
    cards = [*dealt, *passed, *(card for _, card in deal.plays)]
    return " ".join(map(str, [direction, *((card.rank - 2) * 4 + card.suit for card in cards)]))
