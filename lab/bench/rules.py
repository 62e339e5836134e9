"""Random deals a second: the rules library beside OpenSpiel, both driven from Python."""

import random
import time
from collections.abc import Callable

import pyspiel

from fairhearts import Game, shuffled_hands

DEALS = 5000
OPEN_SPIEL = pyspiel.load_game("hearts")


def our_deal(rng: random.Random) -> None:
    game = Game.new(deal_number=rng.randint(1, 4)).deal(shuffled_hands(rng))
    for seat in game.waiting_for if game.phase == "passing" else ():
        game = game.pass_cards(seat, rng.sample(game.hands[seat], 3))
    while game.phase == "playing":
        game = game.play(rng.choice(game.legal_cards()))


def open_spiel_deal(rng: random.Random) -> None:
    state = OPEN_SPIEL.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))


def rate(deal: Callable[[random.Random], None]) -> float:
    rng, start = random.Random(1), time.process_time()
    for _ in range(DEALS):
        deal(rng)
    return DEALS / (time.process_time() - start)


if __name__ == "__main__":
    print(f"fairhearts (Python): {rate(our_deal):8,.0f} deals a second")
    print(f"OpenSpiel (C++):     {rate(open_spiel_deal):8,.0f} deals a second")
