"""Training, but for PyTorch's part: self-play, its forks, their gradient, and the export."""

import numpy as np
import pytest

from fairhearts.kernel import layout as f
from fairhearts.kernel import net, rollout
from lab.train import batch, export, objective, selfplay, strangers, tables
from lab.train.selfplay import CHOSEN, DEAL, DECISION, END, FIRST, OPTION, SEAT

DEALS = 96
POLICY = net.shipped("variants-policy")
KINDS = dict.fromkeys(("first", "hungry", "careless", "small", "rules", "search"), 1)
POPULATION = strangers.draw(POLICY, KINDS, 32, seed=0)


@pytest.fixture(scope="module")
def played():
    """Deals of mixed variants, with the learner in seat 0 and strangers of every kind."""
    rng = np.random.default_rng(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tables, "POOL", DEALS)
        deals = tables.new_deals("variants", DEALS, rng)
    seats = strangers.seat(DEALS, 32, np.arange(f.MOST_SEATS) > 0, rng)
    kept, start = selfplay.room_for(DEALS, POLICY.layers[0, 0]), deals.copy()
    selfplay.play(deals, seats, POPULATION, rng, kept)
    return start, deals, seats, kept


def test_self_play_settles_every_deal_and_forks_the_learners_other_options(played):
    _, deals, _, kept = played
    rows, forks = kept.rows[: kept.sizes[0]], kept.forks[: kept.sizes[2]]
    assert set(deals[:, f.PLAYERS]) == {3, 4, 5, 6}
    assert not (deals[:, f.LIVE] & deals[:, f.PENALTIES]).any()
    assert set(rows[:, SEAT]) == {0}
    assert (rows[:, END] - rows[:, FIRST] > np.maximum(rows[:, CHOSEN], 1)).all()
    assert set(forks[:, DECISION]) == set(range(len(rows)))
    own = rows[forks[:, DECISION]]
    assert (forks[:, OPTION] != own[:, CHOSEN]).all()
    assert (forks[:, OPTION] < own[:, END] - own[:, FIRST]).all()
    scores = batch.scores(deals)
    means = scores.sum(1) / deals[:, f.PLAYERS]
    assert (means - scores[:, 0]).mean() > 0


def test_a_deals_luck_is_its_own_so_that_only_the_card_makes_a_fork_differ(played):
    start, deals, seats, _ = played
    again = start[::-3].copy()
    again[:, f.LUCK] = deals[::-3, f.LUCK]
    selfplay.resume(again, seats[::-3].copy(), POPULATION)
    assert (again == deals[::-3]).all()


def test_a_fork_gains_what_its_seat_scores_better_than_in_the_deal(played):
    _, deals, seats, kept = played
    origins, ends = kept.forks[: kept.sizes[2], DEAL], kept.deals[: kept.sizes[2]].copy()
    selfplay.resume(ends, seats[origins], POPULATION)
    before, after = batch.scores(deals[origins]), batch.scores(ends)
    gains = objective.gains(deals, seats, POPULATION, kept)
    assert not gains[(before == after).all(1)].any()
    assert np.corrcoef(np.sign(gains), np.sign(before - after)[:, 0])[0, 1] > 0.7


def test_the_forks_gradient_is_on_average_the_slope_of_the_objective():
    logits, rewards, bonus = np.array([0.3, -0.2, 0.9]), np.array([1.0, 4.0, 2.5]), 0.04
    decision, chances = np.array([[0, 0, 3, 2]]), np.array([0.8, 0.5])

    def loss(logits):
        odds = np.exp(logits) / np.exp(logits).sum()
        return -odds @ rewards - bonus * np.log(odds).sum()

    expected = np.zeros(3)
    for made in ([0], [1], [0, 1]):
        forks, gradient = np.array([[0, 0, option] for option in made]), np.zeros(3)
        record = decision, forks, chances[made], rewards[made] - rewards[2]
        objective.loss_gradient.py_func(*record, logits.copy(), gradient, bonus)
        expected += gradient * np.where(np.isin([0, 1], made), chances, 1 - chances).prod()
    slopes = [(loss(logits + h) - loss(logits)) / 1e-6 for h in 1e-6 * np.eye(3)]
    assert expected == pytest.approx(slopes, abs=1e-4)


def test_an_exported_network_gives_the_logits_that_it_was_made_from(played, tmp_path):
    start, _, _, kept = played
    rows, options = kept.rows[: kept.sizes[0]], kept.sizes[1]
    export.keep(export.dequantise(POLICY), tmp_path / "floats.npz")
    floats = export.kept(tmp_path / "floats.npz")
    bits = np.unpackbits(kept.words[:options].view(np.uint8), axis=1, bitorder="little")
    cards = 16 * bits[:, : floats[-3].weights.shape[1]]
    owners = np.repeat(np.arange(len(rows)), rows[:, END] - rows[:, FIRST])
    suits = 4 * owners + kept.cards[:options] // 13
    steps = export.calibrate(floats, kept.views[: len(rows)], cards, suits)

    (tmp_path / "policy-older.npz").touch()
    path = export.write(export.quantise(floats, steps, POLICY.reads), "policy", tmp_path)
    assert list(tmp_path.glob("policy-*")) == [path]
    before, after = np.zeros((2, DEALS, 52))
    rollout.logits(start, POLICY, net.buffers(), before)
    rollout.logits(start, net.load(path), net.buffers(), after)
    assert np.abs(after - before).mean() < 0.05 * np.abs(before).mean()
