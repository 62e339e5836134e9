import pytest

from fairhearts import Card, Game, IllegalMove
from fairhearts.rules import DECK
from tests.games import cards, dealt, play

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
TWELVE_HEARTS = HEARTS.removesuffix(" AH")


def legal(game):
    return set(game.legal_cards())


def refused(game, card, words):
    with pytest.raises(IllegalMove, match=words) as caught:
        play(game, card)
    assert game.view(game.turn).why_not(Card.parse(card)) == str(caught.value)


def test_a_no_pass_deal_begins_with_the_two_of_clubs():
    game = dealt("", "", "2C")
    assert (game.phase, game.turn, legal(game)) == ("playing", 2, set(cards("2C")))
    refused(game, str(game.hands[2][-1]), "2♣ leads")


@pytest.mark.parametrize(("deal_number", "receiver"), [(1, 1), (2, 3), (3, 2)])
def test_whoever_is_passed_the_two_of_clubs_leads(deal_number, receiver):
    game = dealt("2C", deal_number=deal_number)
    for seat in (0, 3, 1, 2):
        assert game.view(receiver).received == ()
        game = game.pass_cards(seat, game.hands[seat][:3])
    assert (game.turn, game.view(receiver).received) == (receiver, cards("2C 3C 4C"))


@pytest.mark.parametrize(
    ("passed", "words"),
    [
        ("2C 2C 3C", "named twice"),
        ("2C 3C AS", "do not hold the A♠"),
        ("2C 3C", "not 2"),
        ("2C 3C 4C 5C", "not 4"),
    ],
)
def test_a_bad_pass_is_refused(passed, words):
    with pytest.raises(IllegalMove, match=words):
        dealt(deal_number=1).pass_cards(0, cards(passed))


def test_a_seat_passes_once_and_its_cards_leave_at_once():
    game = dealt(deal_number=1).pass_cards(0, cards("2C 3C 4C"))
    assert (len(game.view(0).hand), game.view(0).legal) == (10, ())
    with pytest.raises(IllegalMove, match="already passed"):
        game.pass_cards(0, cards("5C 6C 7C"))
    with pytest.raises(IllegalMove, match="no seat"):
        game.pass_cards(-1, cards("2S 3S 4S"))


def test_a_step_out_of_its_phase_is_illegal():
    passing, playing = dealt(deal_number=1), dealt()
    for step in (
        lambda: play(Game.new(), "2C"),
        lambda: play(passing, "2C"),
        lambda: passing.deal(passing.dealt),
        lambda: playing.pass_cards(0, cards("2C 3C 4C")),
        lambda: playing.play("2C"),
    ):
        with pytest.raises(IllegalMove):
            step()


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        ([DECK[:13]] * 4, "dealt twice"),
        ([DECK[:13], DECK[13:26], DECK[26:]], "not 3"),
        ([DECK[:12], DECK[12:26], DECK[26:39], DECK[39:]], "12 cards"),
        ([["QS"]] * 4, "not a card"),
        (None, "4 hands"),
    ],
)
def test_a_bad_deal_is_a_value_error(hands, words):
    with pytest.raises(ValueError, match=words):
        Game.new().deal(hands)


def test_a_player_follows_suit_and_the_highest_card_of_it_wins():
    game = play(dealt("2C", "3C AD", "KC", "AS"), "2C")
    refused(game, "AD", "a club was led")
    refused(game, "AS", "do not hold")
    assert play(game, "3C KC AS").turn == 2


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        (HEARTS.removesuffix(" KH AH") + " QS 4D", "4D"),
        (TWELVE_HEARTS + " QS", TWELVE_HEARTS),
        (HEARTS, HEARTS),
    ],
)
def test_points_fall_on_the_first_trick_only_when_they_must(hand, allowed):
    game = play(dealt("2C", hand), "2C")
    assert legal(game) == set(cards(allowed))
    for card in set(hand.split()) - set(allowed.split()):
        refused(game, card, "first trick")
    assert legal(play(dealt("2C", hand, points_on_first_trick=True), "2C")) == set(cards(hand))


def test_the_jack_of_diamonds_may_fall_on_the_first_trick():
    game = play(dealt("2C", TWELVE_HEARTS + " JD", jack_of_diamonds=-10), "2C")
    assert legal(game) == set(cards("JD"))


@pytest.mark.parametrize("heart", HEARTS.split())
def test_any_heart_breaks_hearts(heart):
    game = play(dealt("2C", HEARTS), "2C")
    assert not game.view(0).hearts_broken
    assert play(game, heart).view(0).hearts_broken


def after_the_queen(**options):
    leader = "AC AS 3D 5H 2H 3H 4H 6H 7H 8H 9H TH JH"
    return play(dealt(leader, "2C QS", "3C 2S", "4C 3S", **options), "2C 3C 4C AC AS QS 2S 3S")


def test_the_queen_of_spades_does_not_break_hearts():
    assert legal(after_the_queen()) == set(cards("3D"))
    refused(after_the_queen(), "5H", "until hearts are broken")


@pytest.mark.parametrize("option", ["queen_breaks_hearts", "hearts_lead_anytime"])
def test_house_rules_let_a_heart_be_led_sooner(option):
    assert Card.parse("5H") in legal(after_the_queen(**{option: True}))


def leading(hand, **options):
    return play(dealt(f"AC {hand}", "2C", "3C", "4C", **options), "2C 3C 4C AC")


def test_a_leader_with_only_hearts_may_lead_one():
    assert legal(leading(TWELVE_HEARTS)) == set(cards(TWELVE_HEARTS))


def test_a_leader_with_only_hearts_and_the_queen_must_lead_the_queen():
    hand = HEARTS.removesuffix(" KH AH") + " QS"
    assert legal(leading(hand)) == set(cards("QS"))
    assert legal(leading(hand, heart_lead_with_only_queen=True)) == set(cards(hand))
