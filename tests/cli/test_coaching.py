import json
import re

import pytest
from typer.testing import CliRunner

from fairhearts.cli import app
from fairhearts.coach import search
from fairhearts.records import Record, dumps
from tests.coach.deals import blundered_game, queen_on_the_table
from tests.records.games import finished_game

RECORD = dumps(Record(blundered_game(), ["Ann", "Ben", "Cal", "Dee"]))
HAND = ("--hand", "♠5432 ♥5432 ♦Q4 ♣873")


@pytest.fixture(autouse=True)
def shallow(monkeypatch):
    monkeypatch.setattr(search, "BATCH", 20)
    monkeypatch.setattr(search, "BATCHES", 3)
    monkeypatch.setattr(search, "MAX_BATCHES", 3)


def run(*arguments, **options):
    return CliRunner().invoke(app, arguments, **options)


def test_review_splits_every_seats_score():
    output = run("review", input=RECORD).stdout.replace("−", "-")
    sums = re.findall(r"(\w+): score (\d+) = cards (\S+) (.) choices (\S+) (.) luck (\S+)", output)
    assert [name for name, *_ in sums] == ["Ann", "Ben", "Cal", "Dee"]
    for _, score, cards, *terms in sums:
        parts = float(cards), float("".join(terms[:2])), float("".join(terms[2:]))
        assert sum(parts) == pytest.approx(int(score))
    verdict = re.search(
        r"Trick 2: Q♦  Blunder, costs [\d.]+ points\n(.*?)(Trick|\n\n|$)", output, re.S
    )
    assert "Best was 4♦." in " ".join(verdict[1].split())


def test_review_takes_a_first_name_with_either_apostrophe():
    record = dumps(Record(blundered_game(), ["Ann", "D’Arcy Lee", "Cal", "Dee"]))
    found = json.loads(run("review", "--seat", "d'arcy", "--json", input=record).stdout)
    assert [review["seat"] for review in found["reviews"]] == [1]


def test_advise_says_what_it_skips():
    result = run("advise", "--hand", f"Last night\nHand: {HAND[1]}")
    assert result.exit_code == 0
    assert result.stderr == "Note: --hand: 'Last night' was skipped as a title.\n"


@pytest.mark.parametrize("name", ["ben", "East", "1"])
def test_review_takes_a_seat_by_any_of_its_names(name):
    (review,) = json.loads(run("review", "--seat", name, "--json", input=RECORD).stdout)["reviews"]
    assert (review["player"], review["seat"], len(review["moves"])) == ("Ben", 1, 13)


def test_advise_ranks_the_legal_cards():
    output = run("advise", *HAND, "--trick", "2C 3C AC 4C", "--trick", "10d Qs 3d").stdout
    assert "Play 4♦. Duck with your lowest diamond: Left is winning with the 10♦" in output
    assert re.findall(r"^  (\S♦) +[\d.]+ ", output, re.M) == ["4♦", "Q♦"]
    assert "Across has no diamonds." in output


def test_advise_recommends_a_pass():
    advice = json.loads(run("advise", *HAND, "--direction", "Right", "--json").stdout)
    assert {len(option["cards"]) for option in advice["options"]} == {3}
    assert "goes to Right" in advice["known"][0]


@pytest.mark.parametrize(
    ("arguments", "record", "words"),
    [
        (("review", "--seat", "Eve"), RECORD, "The players are Ann, Ben, Cal, Dee"),
        (("review", "--deal", "9"), RECORD, "no finished deal 9"),
        (("review",), dumps(queen_on_the_table()), "use fairhearts advise"),
        (("advise", "--hand", "QS"), "", "13"),
        (("advise", *HAND, "--tricks", "2C 3C"), "", "Left plays next"),
        (("advise", *HAND, "--totals", "ten"), "", "whole numbers"),
    ],
    ids=["seat", "deal", "unfinished", "hand", "turn", "totals"],
)
def test_a_bad_request_is_told_its_fault(arguments, record, words):
    result = run(*arguments, input=record)
    assert result.exit_code == 1
    assert words in result.stderr


def test_a_variant_is_reviewed():
    variant = dumps(finished_game(deals=1, players=5))
    assert "Seat 5: score" in run("review", "--seat", "4", input=variant).stdout


def test_advise_has_figures_in_a_variant():
    typed = ("advise", "--players", "6", "--game", "black_maria", "--hand", "♠AK4 ♥T5 ♦Q4 ♣8")
    assert "Play 4♠" in run(*typed, "--tricks", "5S 6S").stdout
    assert len(json.loads(run(*typed, "--json").stdout)["options"]) > 1
    assert "Right plays next" in run(*typed, "--tricks", "5S", "--opener", "4").stderr
