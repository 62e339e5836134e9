"""Steps a second, observations and masks included: the batched environment beside OpenSpiel.

Both replay random moves chosen beforehand, so that only the environments are timed. A step is one
card passed or played. OpenSpiel writes into a NumPy buffer, its quickest way from Python.
"""

import random
import time

import numpy as np
import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation

from fairhearts.rl import OBSERVATION_SIZE, BatchEnv

TABLES, STEPS, OPEN_SPIEL_DEALS = 1024, 2000, 2000


def our_rate() -> float:
    env, rng = BatchEnv(TABLES), np.random.default_rng(1)
    step, moves = env.reset(seed=1), []
    for _ in range(STEPS):
        moves.append(((1 + rng.random((TABLES, 52), np.float32)) * step.action_mask).argmax(1))
        step = env.step(moves[-1])
    start = time.process_time()
    env.reset(seed=1)
    for cards in moves:
        env.step(cards)
    return TABLES * STEPS / (time.process_time() - start)


def open_spiel_rate() -> tuple[float, int]:
    game, rng = pyspiel.load_game("hearts"), random.Random(1)
    observation, deals = make_observation(game, INFO_STATE_OBS_TYPE), []
    for _ in range(OPEN_SPIEL_DEALS):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        deals.append(state.history())
    steps, start = 0, time.process_time()
    for actions in deals:
        state = game.new_initial_state()
        for action in actions:
            if (player := state.current_player()) >= 0:
                observation.set_from(state, player)
                state.legal_actions_mask()
                steps += 1
            state.apply_action(action)
        state.returns()
    return steps / (time.process_time() - start), observation.tensor.size


if __name__ == "__main__":
    ours, (theirs, size) = our_rate(), open_spiel_rate()
    print(f"BatchEnv({TABLES}): {ours:12,.0f} steps a second ({OBSERVATION_SIZE} numbers each)")
    print(f"OpenSpiel:      {theirs:12,.0f} steps a second ({size} numbers each)")
    print(f"Ratio:          {ours / theirs:12.1f}")
