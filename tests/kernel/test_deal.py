"""The kernel's rules, held to the rules library."""

import itertools
from random import Random

import numpy as np
import pytest

from fairhearts import Game, Rules
from fairhearts.bots.encoding import blank_deal, cards_of, mask_of
from fairhearts.bots.opponents import nets_of
from fairhearts.bots.position import Position
from fairhearts.kernel import card_features, features, net, rollout, scoring
from fairhearts.kernel import deal as d
from fairhearts.kernel import layout as f
from fairhearts.rules.options import CHOICES, OPTIONS
from lab.train import batch
from tests.games import random_rules

RULES = [random_rules(Random(seed)) for seed in range(600)]
NO_HABITS = np.zeros((6, 7, 24), np.float32)


def kernel_deal(game):
    deal = blank_deal(game.rules, game.deal_number, game.totals)
    deal[f.HAND : f.HAND + len(game.hands)] = [mask_of(hand) for hand in game.hands]
    d.begin(deal)
    return deal[None]


def odd_hands(rules, rng):
    """Often one seat has nearly all the penalty cards, or all the winners: rare rules wake."""
    urge = rng.choice(
        [lambda c: 0, lambda c: rules.value(c) > 0, lambda c: c.rank, lambda c: -c.suit]
    )
    deck, size = sorted(rules.deck, key=lambda c: rng.random() - 0.95 * urge(c)), rules.hand_size
    hands = [deck[:size], *(deck[size + n :: rules.players - 1] for n in range(rules.players - 1))]
    rng.shuffle(hands)
    return hands


def some_deal(rules, rng):
    """Near the end of its game, with totals that can tie or land on the target."""
    steps = (1, 13, rules.pot - 5, rules.pot, rules.pot + 1, 2 * rules.pot)
    totals = [rules.target - rng.choice(steps) for _ in rules.sides] * (1 + rules.teams)
    return Game.new(rules, totals, rng.randint(1, 6)).deal(odd_hands(rules, rng))


def in_step(game, rng):
    """Each position of a random deal, in the library and in the kernel."""
    deals = kernel_deal(game)
    for seat in game.waiting_for if game.phase == "passing" else ():
        yield game, deals
        chosen = sorted(game.hands[seat], key=lambda card: card.rank + 4 * rng.random())
        game = game.pass_cards(seat, chosen[: game.rules.pass_size])
        for card in game.passes[seat]:
            batch.step(deals, [card.index])
    while game.turn is not None:
        yield game, deals
        card = rng.choice(game.legal_cards())
        game = game.play(card)
        batch.step(deals, [card.index])
    yield game, deals


def decisions(rules, rng):
    for game, deals in in_step(some_deal(rules, rng), rng):
        if not game.history:
            yield game.view(int(deals[0, f.TURN])), deals[0]


def test_the_rules_tried_here_have_every_value_of_every_option():
    for name in set(OPTIONS) - {"target", "deals"}:
        assert {getattr(rules, name) for rules in RULES} == set(CHOICES.get(name, (False, True)))


def test_the_kernel_and_the_library_agree_on_turns_legal_cards_scores_and_winners():
    rng, met = Random(0), set()
    for rules in RULES:
        start = some_deal(rules, rng)
        assert kernel_deal(start)[0, f.MAY_END] == start.public_view().may_end_the_game
        for game, deals in in_step(start, rng):
            if game.phase == "playing":
                assert deals[0, f.TURN] == game.turn
                assert batch.legal(deals)[0] == mask_of(game.legal_cards())
        assert batch.legal(deals)[0] == 0
        deal, scores = game.last_deal, np.zeros(rules.players, np.int64)
        shooter = scoring.score(deals[0], scores)
        assert (tuple(scores), shooter) == (
            deal.scores,
            -1 if deal.shooter is None else deal.shooter,
        )
        # The kernel's thinker is the last seat.
        chance = np.empty(1)
        rollout.settle(deals, True, scores[None], np.empty(1, np.int64), chance, np.empty(1))
        if game.is_over:
            won = (rules.players - 1 in game.winners) * (1 + rules.teams)
            assert chance[0] == won / len(game.winners)
        else:
            assert 0 < chance[0] <= 1
        if shooter >= 0:
            met.add((rules.moon, rules.teams, deal.scores[shooter] < -rules.pot // 2))
            met.add("sun" if max(deal.scores) > 1.5 * rules.pot else "moon")
        met.add("drop" if rules.exact_target and rules.target // 2 in deal.totals else "none")
    assert {"sun", "drop", ("auto", True, True), ("auto", False, False)} <= met


def test_a_play_out_stops_where_the_library_says_that_the_deal_is_settled():
    rng, players = Random(4), rollout.Players(nets_of(Rules(players=5)), NO_HABITS)
    for rules in RULES[:60]:
        for view, deal in decisions(rules, rng):
            rollout.play_out(after := deal[None].copy(), players, net.buffers(), f.NOBODY)
            assert (after == deal).all() == view.is_settled


def test_a_network_sees_the_same_in_a_whole_deal_as_in_the_seats_view():
    """So a player in a rollout acts on nothing that the seat could not know."""

    def seen(deal):
        features.write_view(deal, 15, row := np.zeros(net.LONGEST_INPUT, np.uint8))
        assert row.max() <= 127
        words = card_features.card_word, card_features.context_word
        cards = cards_of(int(batch.legal(deal[None])[0]))
        return row.tolist(), [word(deal, card.index) for card in cards for word in words]

    rng = Random(1)
    for rules in RULES[:40]:
        for view, deal in decisions(rules, rng):
            assert seen(Position(view).deal) == seen(deal)


def test_cards_are_equals_only_if_they_score_alike_and_no_live_card_parts_them():
    rng = Random(2)
    for rules in RULES[:40]:
        for view, _ in itertools.dropwhile(
            lambda p: p[0].phase == "passing", decisions(rules, rng)
        ):
            led = [play.card for play in view.trick if play.card.suit == view.trick[0].card.suit]
            live = [*view.unseen, *sorted(led)[-1:]]
            kinds = {c: (c.suit, rules.value(c), sum(o < c for o in live)) for c in view.legal}
            position = Position(view)
            for card in view.legal:
                assert position.equals(card) == tuple(c for c in kinds if kinds[c] == kinds[card])
            highest = {position.equals(card)[-1] for card in view.legal}
            assert set(cards_of(int(position.priors()[0].sum()))) == highest


def test_a_step_with_one_illegal_card_changes_no_deal():
    deals = np.tile(blank_deal(Rules(passing="none")), (3, 1))
    batch.shuffle(deals, seed=1)
    before = deals.copy()
    for wrong in (1, -64, 64):
        with pytest.raises(ValueError, match="not legal in deal 2"):
            batch.step(deals, [0, 0, wrong])
    assert (deals == before).all()


@pytest.mark.parametrize("players", CHOICES["players"])
def test_a_shuffle_shares_out_the_cards_in_use(players):
    rules = Rules(players=players)
    batch.shuffle(deals := blank_deal(rules)[None], seed=1)
    hands = [cards_of(int(hand)) for hand in deals[0, f.HAND : f.HAND + players]]
    assert Game.new(rules).deal(hands).hands == tuple(hands)
