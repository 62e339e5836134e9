import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from fairhearts import Rules, bots
from fairhearts.bots.expert import ExpertBot
from tests.bots.views import decisions, move

# These change with any change to the networks or the search. Run the arena before renewing them.
SIGNATURES = {"strong": "5872a4b0f401c0df", "expert": "68874215aee26763"}


@pytest.mark.parametrize("level", SIGNATURES)
def test_the_moves_are_the_same_on_every_machine(level):
    bot, digest = bots.create(level, seed=1), hashlib.sha256()
    tables = [
        (Rules(), None),
        (Rules(jack_of_diamonds=-10, moon="auto"), (88, 70, 95, 64)),
        (Rules.preset("hooligan", players=6, teams=True), None),
    ]
    for seed in range(3):
        for game, seat in decisions(seed, "random", *tables[seed]):
            digest.update(bytes(card.index for card in move(bot, game.view(seat))))
    assert digest.hexdigest()[:16] == SIGNATURES[level]


def test_threads_that_think_at_once_do_not_disturb_each_other():
    bot = ExpertBot(1, effort=0.2)
    views = [game.view(seat) for game, seat in decisions(2)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(move, [bot] * len(views), views)) == [move(bot, v) for v in views]


@pytest.mark.parametrize("effort", [0, 0.001, 0.02, 0.1])
def test_however_little_it_thinks_its_moves_are_legal(effort):
    for game, seat in decisions(0, rules=Rules(deals=1, hearts_lead_anytime=True)):
        view = game.view(seat)
        assert set(move(ExpertBot(effort=effort), view)) <= set(view.legal)


@pytest.mark.parametrize("effort", [-1, 1e9, float("nan")])
def test_an_absurd_effort_is_refused(effort):
    with pytest.raises(ValueError, match="effort must be from 0"):
        ExpertBot(effort=effort)
