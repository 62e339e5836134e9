"""Play and learn the card game Hearts."""

from fairhearts import bots, records
from fairhearts.records import parse_cards
from fairhearts.rules import Card, Game, IllegalMove, Rules, Suit, View, shuffled_hands

__all__ = [
    "Card",
    "Game",
    "IllegalMove",
    "Rules",
    "Suit",
    "View",
    "bots",
    "parse_cards",
    "records",
    "shuffled_hands",
]
