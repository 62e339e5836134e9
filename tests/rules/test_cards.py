import copy
import pickle

import pytest

from fairhearts import Card, Suit
from fairhearts.rules import DECK


@pytest.mark.parametrize(
    ("text", "card"),
    [("QS", "QS"), ("q♠", "QS"), (" Q♠\ufe0f ", "QS"), ("10h", "TH"), ("T♥", "TH"), ("2c", "2C")],
)
def test_a_card_is_read_as_people_write_it(text, card):
    assert str(Card.parse(text)) == card


@pytest.mark.parametrize("text", ["", "Q", "1S", "11H", "QX", "QSS", "QS QH", None, 12])
def test_malformed_text_is_a_value_error(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)


def test_each_card_survives_text_pickling_and_copying():
    assert len(set(DECK)) == 52
    for card in DECK:
        twins = [Card.parse(str(card)), Card.parse(card.label), Card(card.rank, card.suit)]
        assert {*twins, pickle.loads(pickle.dumps(card)), copy.deepcopy(card)} == {card}


def test_a_card_has_a_name_and_cannot_be_changed():
    ten = Card(10, Suit.HEARTS)
    assert (ten.label, ten.name, ten.points) == ("10♥", "ten of hearts", 1)
    with pytest.raises(AttributeError):
        ten.rank = 14
