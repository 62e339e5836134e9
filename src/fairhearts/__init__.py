"""Play and learn the card game Hearts."""

from fairhearts import bots
from fairhearts.rules import Card, Game, IllegalMove, Rules, Suit, View, shuffled_hands

__all__ = ["Card", "Game", "IllegalMove", "Rules", "Suit", "View", "bots", "shuffled_hands"]
