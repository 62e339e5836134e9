import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairhearts import parse_cards
from fairhearts.records.notation import MAX_TYPED, by_suit
from fairhearts.rules import DECK

HAND = "AS QS 4S TH 5H JC 9C 2C"


def read(text):
    return " ".join(map(str, parse_cards(text)))


@pytest.mark.parametrize(
    "text",
    [
        *("QS", "qs", "Q♠", "♠Q", "SQ", "sq", "Q♤", "Q♠️", "♠️Q", " Q ♠ ", "♠ Q", "ＱＳ", "🂭"),
        *("queen of spades", "The Queen of Spades.", "Q of S", "spade queen", "queen spades"),
        *('["QS"]', "“QS”", "\ufeffQS\r\n", "Q-S", "queen of ♠", "QS,"),
    ],
)
def test_the_queen_of_spades_has_many_spellings(text):
    assert read(text) == "QS"


@pytest.mark.parametrize("text", ["10h", "Th", "H10", "♥10", "10♡", "10❤️", "ten of hearts"])
def test_a_ten_is_10_or_t(text):
    assert read(text) == "TH"


@pytest.mark.parametrize(
    "text",
    [
        "AS,QS,4S; TH;5H,  JC\t9C\n2C",
        "♠AQ4 ♥T5 ♦— ♣J92",
        "♠AQ4 ♥105 ♦ ♣J92",
        "♠AQ4♥T5♦-♣J92",
        "♠ A Q 4 ♥ 10 5 ♦ – ♣ J 9 2",
        "♠A Q 4  ♥10 5  ♣J 9 2",
        "♤️AQ4, ♡T5, ♢-, ♧J92",
        "AQ4S T5H J92C",
        "AQ4S T5H -D J92C",
        "A Q 4 ♠ 10 5 ♥ - ♦ J 9 2 ♣",
        "A Q 4♠ 10 5♥ J 9 2♣",
        "AS QS 4S - ten and five of hearts - JC - 9C 2C",
        "♠AQ4♥T5♦♣J92",
        "ASQS4STH5HJC9C2C",
        "S: A Q 4 H: T 5 D: C: J 9 2",
        "S:AQ4 H:T5 D:- C:J92",
        "Spades : A, Q, 4\r\n\r\nHearts: 10, 5\r\nDiamonds: none\r\nClubs: J, 9, 2",
        "S A Q 4\nH T 5\nD\nC J 9 2",
        "ace, queen and four of spades; ten and five of hearts; J 9 2 of Clubs",
        "AQ4.T5..J92",
        "aq4.105.-.j92",
        "N:AQ4.T5.—.J92",
        "AQ4 ♠ / T5 ♥ | J92 ♣",
        "♠A Q♠ S4 ♥T 5H JC ♣9 two of clubs",
        "Last night's hand\n\n♠AQ4 ♥T5 ♣J92",
        "\u00a0♠AQ4\u00a0♥T5\u2009♣J92",
    ],
)
def test_a_hand_reads_the_same_however_it_is_laid_out(text):
    assert read(text) == HAND


def test_pbn_survives_an_editor_that_makes_dots_an_ellipsis():
    assert read("AK…2") == "AS KS 2C"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_bytes_are_read_in_any_unicode_encoding(encoding):
    assert read("♠AQ4 ♥T5 ♣J92".encode(encoding)) == HAND


def test_no_text_is_no_cards():
    assert parse_cards(" \n") == ()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("QS queen of spades", "Q♠ is named twice"),
        ("♠AA", "A♠ is named twice"),
        ("QS\n\n1H", "line 3: '1H' is not a card"),
        ("quen of spades\nAS", "line 1: .*not a card"),
        ("QX\nAS", "line 1: 'QX' is not a card"),
        ("11S", "not a card"),
        ("♠Axx", "not a card"),
        ("queen of", "not a card"),
        ("of spades", "no card"),
        ("hello", "not a card"),
        ("QS 4", "'4' has no suit"),
        ("K ♥Q", "'K' has no suit"),
        ("AQ4", "no suit"),
        ("QS H", "names a suit but no card"),
        ("spades", "names a suit but no card"),
        ("♠ A ♥", "names a suit but no card"),
        ("♠A K 4♥", "'K' could belong to the suit before it or the one after"),
        ("♠Q♥", "could belong"),
        ("QS, K, 4H", "'K' could belong"),
        ("Q♠♥", "could belong"),
        ("♠♥Q", "names a suit but no card"),
        ("Q♠K", "could belong"),
        ("2-5H", "could be a range"),
        ("♥ 2 - 5", "could be a range"),
        ("A752.T5.KQ", "four suits"),
        ("A.K.Q.J.T", "four suits"),
        (None, "Expected text"),
        (" " * (MAX_TYPED + 1), "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_cards(text)


def test_a_count_can_be_required():
    with pytest.raises(ValueError, match="Expected 13 cards, but found 12"):
        parse_cards("A752.T5.KQ.AJ65", count=13)


@settings(max_examples=60)
@given(st.sets(st.sampled_from(DECK), min_size=1, max_size=13))
def test_any_hand_reads_back_from_each_notation(hand):
    ranks = {suit: [c.label[:-1] for c in cards] for suit, cards in by_suit(hand).items()}
    for text in (
        ", ".join(card.name for card in hand),
        ".".join("".join(held) for held in ranks.values()),
        " ".join(suit.symbol + ("".join(held) or "—") for suit, held in ranks.items()),
        " ".join(f"{suit.letter}: {' '.join(held)}" for suit, held in ranks.items()),
        " ".join("".join(held) + suit.letter for suit, held in ranks.items() if held),
    ):
        assert sorted(parse_cards(text)) == sorted(hand), text


PIECES = [*"AKQT0129SHDC♠♥—-.:;, \n", "10", " of ", "queen", "hearts", "\ufe0f", "x"]


@settings(max_examples=400)
@given(st.text() | st.binary() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_input_gives_distinct_cards_or_a_value_error(text):
    with contextlib.suppress(ValueError):
        cards = parse_cards(text)
        assert len(set(cards)) == len(cards)
