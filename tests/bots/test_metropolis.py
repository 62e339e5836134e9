"""`expert` learns how the others play, and samples worlds in which their plays make sense."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from fairhearts import Game, Rules, bots, shuffled_hands
from fairhearts.arena.referee import play_deal
from fairhearts.bots.encoding import mask_of
from fairhearts.bots.metropolis import CHAINS, POWER, MetropolisSampler, likelihoods
from fairhearts.bots.opponents import habits_at
from fairhearts.bots.position import Position
from fairhearts.bots.sampling import Sampler, complete
from fairhearts.kernel import layout as f
from fairhearts.kernel.habits import SOUND
from tests.bots.views import decisions


def positions(seeds, level, hand_sizes, rules=None):
    """Positions in play, with what is assumed of strangers, and the hidden hands."""
    for seed in seeds:
        for game, seat in decisions(seed, level, rules):
            if game.phase == "playing" and len(game.hands[seat]) in hand_sizes:
                position = Position(game.view(seat))
                yield position, habits_at(position), hidden_hands(game, position)


def hidden_hands(game, position):
    return np.array([[mask_of(game.hands[seat]) for seat in position.seats[:-1]]])


def misplacement(sampler, hidden):
    """The Brier score of a sampler's guesses at who holds each card."""
    worlds = sampler.worlds(192)[:, : hidden.shape[1]]
    guess, truth = ((each[:, :, None] >> np.arange(52) & 1).mean(0) for each in (worlds, hidden))
    return ((guess - truth) ** 2).sum()


@pytest.mark.parametrize(("level", "most"), [("strong", 0.95), ("random", 1.1)])
def test_reading_finds_the_cards_of_sensible_players_and_is_little_fooled_by_others(level, most):
    read = believed = 0
    for position, habits, hidden in positions(range(10), level, {6}):
        read += misplacement(MetropolisSampler(position, habits, Random(0)), hidden)
        believed += misplacement(Sampler(position, habits, Random(0), 192), hidden)
    assert read < most * believed


def test_finished_deals_teach_it_to_read_a_player_with_an_odd_habit():
    game, rng, learnt, naive = Game.new(Rules(deals=12)), Random(1), 0, 0
    while not game.is_over:
        game = game.deal(shuffled_hands(rng))
        for seat in game.waiting_for if game.phase == "passing" else ():
            game = game.pass_cards(seat, rng.sample(game.hands[seat], 3))
        while game.turn is not None:
            if game.deal_number > 6 and len(game.plays) in range(24, 28):
                position = Position(game.view(game.turn))
                hidden, habits = hidden_hands(game, position), habits_at(position, game.history)
                learnt += misplacement(MetropolisSampler(position, habits, Random(0)), hidden)
                naive += misplacement(
                    MetropolisSampler(position, habits_at(position), Random(0)), hidden
                )
            game = game.play(min(game.legal_cards(), key=lambda card: card.rank))
    assert learnt < 0.95 * naive


def test_three_deals_tell_those_who_play_like_the_policy_from_those_who_do_not():
    seats = [bots.create(level, 1) for level in ("strong", "beginner", "strong", "casual")]
    game, rng = Game.new(), Random(2)
    for _ in range(3):
        game = play_deal(game.deal(shuffled_hands(rng)), seats)
    view = game.deal(shuffled_hands(rng)).view(3)
    sound, poor, also_sound, _ = habits_at(Position(view), view.history).shares[:, SOUND]
    assert poor < 0.1 < 0.5 < min(sound, also_sound)


def test_the_finished_deals_are_in_the_view_and_do_not_change_what_it_equals():
    *_, (game, seat) = decisions(0)
    while game.turn is not None:
        game = game.play(game.legal_cards()[0])
    view = game.deal(shuffled_hands(Random(1))).view(seat)
    assert view.history == game.history != ()
    assert view == replace(view, history=())


def test_however_oddly_the_others_play_the_true_world_is_not_ruled_out():
    for position, habits, hidden in positions(range(4), "random", range(14)):
        worlds = Sampler(position, habits, Random(0), 4).worlds(4)
        worlds[0] = complete(position, hidden, habits, np.array([1]))[0]
        assert likelihoods(position, habits, worlds)[0] > 1e-20


def test_worlds_read_together_fit_as_they_do_in_pairs():
    position, habits, _ = next(positions([0], "strong", {5}))
    worlds = Sampler(position, habits, Random(0), 40).worlds(40)
    together = likelihoods(position, habits, worlds)
    pairs = [np.divide(*likelihoods(position, habits, worlds[[n, 0]])) for n in range(40)]
    assert together / together[0] == pytest.approx(pairs, rel=0.02, abs=1e-4)
    assert max(together) > 10 * min(together)


def test_the_chains_visit_each_world_as_often_as_it_is_likely():
    position, habits, _ = next(positions([1], "strong", {2}, Rules(passing="none")))
    sampler = MetropolisSampler(position, habits, Random(0))
    worlds = sampler.worlds(300 * CHAINS)
    worlds[:, f.ARCHETYPES] = worlds[:, f.LUCK] = 0
    lies, visits = np.unique(worlds, axis=0, return_counts=True)

    held = lies[:, :3, None] >> np.arange(52) & 1
    lengths = held.reshape(-1, 3, 4, 13).sum(-1)
    weights = likelihoods(position, habits, lies, POWER)
    weights *= np.where(held, sampler.prior.cards.T, 1).prod((1, 2))
    weights *= sampler.prior.lengths[np.arange(4), np.arange(3)[:, None], lengths].prod((1, 2))
    assert len(lies) > 3
    assert visits / visits.sum() == pytest.approx(weights / weights.sum(), abs=0.03)
