"""The rules of Hearts, as immutable values. Standard library only."""

from fairhearts.rules.cards import (
    DECK,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    Card,
    Hand,
    Suit,
    shuffled_hands,
)
from fairhearts.rules.deal import Deal, sorted_hand
from fairhearts.rules.game import Game
from fairhearts.rules.legal import IllegalMove
from fairhearts.rules.options import PASS_SIZE, Rules
from fairhearts.rules.scoring import MOON, score_deal, winners_of
from fairhearts.rules.tricks import Play, Trick, tricks_of, winning_play
from fairhearts.rules.view import PublicView, View

__all__ = [
    "DECK",
    "JACK_OF_DIAMONDS",
    "MOON",
    "PASS_SIZE",
    "QUEEN_OF_SPADES",
    "TWO_OF_CLUBS",
    "Card",
    "Deal",
    "Game",
    "Hand",
    "IllegalMove",
    "Play",
    "PublicView",
    "Rules",
    "Suit",
    "Trick",
    "View",
    "score_deal",
    "shuffled_hands",
    "sorted_hand",
    "tricks_of",
    "winners_of",
    "winning_play",
]
