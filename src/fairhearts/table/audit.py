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


@dataclass(frozen=True)
class RevealedDeal:
    """The part of a finished deal that proves its shuffle."""

    number: int
    dealt: list[list[str]]
    shuffle: Reveal | None


def fault(deal: RevealedDeal) -> str | None:
    """What is wrong with the deal's shuffle; None if it checks out."""
    reveal = deal.shuffle
    if reveal is None:
        return "it was prepared, not shuffled"
    if commitment(reveal.secret) != reveal.commitment.lower():
        return "the secret does not match the commitment"
    hands = tuple(sorted_hand(map(Card.parse, hand)) for hand in deal.dealt)
    if not hands or shuffled(reveal.secret, reveal.cuts) != hands:
        return "the hands are not those that the secret and the cuts give"
    return None
