from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from fairhearts import IllegalMove, Rules, rl
from fairhearts.rules import DECK
from tests.games import rearranged

HOUSE_RULES = Rules(
    passing="no_hold",
    jack_of_diamonds=-10,
    moon="shooter_subtracts",
    points_on_first_trick=True,
    queen_breaks_hearts=True,
    heart_lead_with_only_queen=True,
)
both_rules = pytest.mark.parametrize("rules", [Rules(), HOUSE_RULES], ids=["standard", "house"])


def random_actions(step, rng):
    return ((1 + rng.random(step.action_mask.shape)) * step.action_mask).argmax(axis=1)


# PettingZoo spares its own card games these two warnings, by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@both_rules
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(rl.env(rules), num_cycles=100)
    seed_test(lambda: rl.env(rules), num_cycles=100)
    render_test(lambda render_mode=None: rl.env(rules, render_mode))


@both_rules
def test_the_batch_and_pettingzoo_agree_at_every_step(rules):
    batch, rng = rl.BatchEnv(60, rules, seed=1), np.random.default_rng(1)
    steps, actions = [batch.reset()], []
    for _ in range(128):
        actions.append(random_actions(steps[-1], rng))
        steps.append(batch.step(actions[-1]))
    offsets = set()
    for table in range(batch.size):
        start, end = [n for n, step in enumerate(steps) if step.done[table]][:2]
        hands = {}
        for step in steps[start:end]:
            held = np.flatnonzero(step.observation[table, :52])
            hands.setdefault(step.seat[table], [DECK[card] for card in held])
        offsets.add(offset := steps[start].observation[table, 644:648].argmax())
        number = next(n for n in range(1, 5) if rules.pass_offset(n) == offset)
        env = rl.env(rules)
        env.reset(options={"hands": [hands[seat] for seat in range(4)], "deal_number": number})
        for step, cards in zip(steps[start:end], actions[start:end], strict=True):
            seen = env.last()[0]
            assert env.agent_selection == f"player_{step.seat[table]}"
            assert np.array_equal(seen["observation"], step.observation[table])
            assert np.array_equal(seen["action_mask"], step.action_mask[table])
            assert step.done[table] or not step.rewards[table].any()
            env.step(cards[table])
        assert list(env.rewards.values()) == list(steps[end].rewards[table])
    assert len(offsets) == rules.pass_cycle


def test_an_observation_shows_no_hidden_card_and_no_other_seats_pass():
    env, rng = rl.env(), Random(1)
    env.reset(seed=1, options={"deal_number": 1})
    while not env.terminations["player_2"]:
        if env.agent_selection != "player_2":
            seen = env.observe("player_2")
            other_world = rearranged(env.unwrapped.game, 2, rng).view(2)
            assert np.array_equal(seen["observation"], rl.encode(other_world))
            assert not seen["action_mask"].any()
        env.step(rng.choice(np.flatnonzero(env.last()[0]["action_mask"])))


def test_a_moon_is_worth_19_and_a_half():
    env = rl.env(Rules(passing="none"))
    env.reset(options={"hands": [DECK[n : n + 13] for n in range(0, 52, 13)]})
    for _ in range(52):
        env.step(env.last()[0]["action_mask"].argmax())
    assert list(env.rewards.values()) == [19.5, -6.5, -6.5, -6.5]
    assert env.observe("player_0")["observation"][416:468].all()


def test_an_illegal_action_changes_nothing():
    env = rl.env()
    env.reset(seed=1, options={"deal_number": 1})
    env.step(card := env.last()[0]["action_mask"].argmax())
    before = env.last()[0]["observation"]
    for action, error in [(card, IllegalMove), (-1, ValueError), (52, ValueError)]:
        with pytest.raises(error):
            env.step(action)
    assert np.array_equal(env.last()[0]["observation"], before)


@pytest.mark.parametrize("wrong", [-1, 52, 2**40, "not held"])
def test_one_illegal_action_changes_no_table_of_a_batch(wrong):
    batch, twin = rl.BatchEnv(3, seed=2), rl.BatchEnv(3)
    mask = batch.reset().action_mask
    twin.reset(seed=2)
    good = mask.argmax(axis=1)
    with pytest.raises(ValueError, match="not legal at table 2"):
        batch.step([*good[:2], mask[2].argmin() if wrong == "not held" else wrong])
    with pytest.raises(ValueError, match="3 whole numbers"):
        batch.step(good + 0.5)
    assert all(map(np.array_equal, batch.step(good), twin.step(good)))
