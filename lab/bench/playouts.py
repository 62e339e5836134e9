"""Random playouts a second, from a dealt hand to the score: the kernel beside OpenSpiel.

OpenSpiel runs twice: driven from Python, and inside its own C++ rollout evaluator.
"""

import random
import time
from collections.abc import Callable

import numpy as np
import pyspiel

from fairhearts import Game, Rules, shuffled_hands
from fairhearts.bots.encoding import blank_deal
from fairhearts.bots.opponents import habits_at, nets_of
from fairhearts.bots.position import Position
from fairhearts.bots.sampling import Sampler
from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.kernel import net, rollout, scoring
from fairhearts.kernel.bits import random_card
from fairhearts.kernel.jit import uncached

HANDS = 200


@uncached
def random_playouts(start, deal, scores, rng, times):
    for _ in range(times):
        d.copy(start, deal)
        while not d.is_over(deal):
            d.step(deal, random_card(rng, d.legal(deal)))
        scoring.score(deal, scores)


def rate(playouts: int, run: Callable[[int], object]) -> float:
    """`run(hand)` makes `playouts` playouts of one of the hands."""
    run(0)
    start = time.process_time()
    for hand in range(HANDS):
        run(hand)
    return HANDS * playouts / (time.process_time() - start)


def main() -> None:
    deals, rng = np.tile(blank_deal(Rules(passing="none")), (HANDS, 1)), np.array([1])
    for deal in deals:
        d.shuffle(deal, rng)
    scratch, scores = deals[0].copy(), np.empty(4, np.int64)
    position = Position(Game.new().deal(shuffled_hands()).view(0))
    habits = habits_at(position)
    players = rollout.Players(nets_of(Rules()), habits.weights)
    worlds = Sampler(position, habits, random.Random(1), HANDS).worlds(HANDS)
    deals[:, f.ARCHETYPES] = worlds[:, f.ARCHETYPES]
    game, dice, states = pyspiel.load_game("hearts", {"pass_cards": False}), random.Random(1), []
    for _ in range(HANDS):
        states.append(state := game.new_initial_state())
        while state.is_chance_node():
            state.apply_action(dice.choice(state.legal_actions()))
    # Python reaches the evaluator only through a search: two simulations of 100 playouts each.
    search = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(100, 1), 2, 2, 99, False, 1, False
    )

    def at_random(hand: int) -> None:
        random_playouts(deals[hand], scratch, scores, rng, 10_000)

    def by_the_networks(hand: int) -> None:
        rollout.play_out(np.tile(deals[hand], (256, 1)), players, net.buffers(), f.NOBODY)

    def from_python(hand: int) -> None:
        for _ in range(30):
            state = states[hand].clone()
            while not state.is_terminal():
                state.apply_action(dice.choice(state.legal_actions()))

    for name, playouts, run in (
        ("kernel, random", 10_000, at_random),
        ("OpenSpiel, random, in C++", 200, lambda hand: search.mcts_search(states[hand])),
        ("OpenSpiel, random, from Python", 30, from_python),
        ("kernel, every card by a network", 256, by_the_networks),
    ):
        print(f"{name:34}{rate(playouts, run):12,.0f} playouts a second")


if __name__ == "__main__":
    main()
