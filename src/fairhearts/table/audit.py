"""Checking a revealed deal against its commitment."""

from __future__ import annotations

from dataclasses import dataclass

from fairhearts.rules import Card, sorted_hand
from fairhearts.table.shuffle import commitment, shuffled


@dataclass(frozen=True)
class Reveal:
    commitment: str
    secret: str
    cuts: list[str]
    bots: list[int]


@dataclass(frozen=True)
class Played:
    seat: int
    card: str


@dataclass(frozen=True)
class RevealedDeal:
    """The part of a finished deal that proves its shuffle."""

    number: int
    dealt: list[list[str]]
    passes: list[list[str]]
    plays: list[Played]
    shuffle: Reveal | None


def fault(deal: RevealedDeal) -> str | None:
    """What is wrong with the deal's shuffle; None if it checks out."""
    reveal = deal.shuffle
    if reveal is None:
        return "it was prepared, not shuffled"
    if commitment(reveal.secret) != reveal.commitment.lower():
        return "the secret does not match the commitment"
    # The server relays the cuts, and could steer the shuffle with one of its own.
    if any(cut and seat in reveal.bots for seat, cut in enumerate(reveal.cuts)):
        return "a bot's seat has a cut, which only the server can have made"
    hands = tuple(sorted_hand(map(Card.parse, hand)) for hand in deal.dealt)
    if not hands or shuffled(reveal.secret, reveal.cuts) != hands:
        return "the hands are not those that the secret and the cuts give"
    if not any(_played_as_dealt(deal, offset) for offset in range(len(hands))):
        return "the cards played are not those that were dealt and passed"
    return None


def _played_as_dealt(deal: RevealedDeal, pass_offset: int) -> bool:
    players = len(deal.dealt)
    if len(deal.passes) != players:
        return False
    for seat, dealt in enumerate(deal.dealt):
        played = [play.card for play in deal.plays if play.seat == seat]
        received = deal.passes[(seat - pass_offset) % players]
        if not set(deal.passes[seat]) <= set(dealt):
            return False
        if sorted(played + deal.passes[seat]) != sorted(dealt + received):
            return False
    return True
