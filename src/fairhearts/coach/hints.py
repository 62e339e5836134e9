"""A move to make, and one sentence on why."""

from __future__ import annotations

from dataclasses import dataclass

from fairhearts import bots
from fairhearts.bots import warmup
from fairhearts.coach import wording
from fairhearts.coach.reasons import reason_for
from fairhearts.rules import Hand, View, sorted_hand


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Hand
    reason: str


def hint(view: View) -> Hint:
    """What to pass or play. Until the search has loaded, `casual` chooses in its place."""
    if not view.legal:
        raise ValueError(wording.NOTHING_TO_DECIDE)
    warmup.start()
    if warmup.is_ready():
        from fairhearts.coach.search import search

        found = search(view)
        cards = found.natural.cards
        reason = reason_for(view, cards, found.outlook(found.natural))
    else:
        cards = _by_rule_of_thumb(view)
        reason = reason_for(view, cards)
    return Hint(cards, wording.hint(cards, reason))


def _by_rule_of_thumb(view: View) -> Hand:
    bot = bots.create("casual")
    passing = view.phase == "passing"
    return sorted_hand(bot.choose_pass(view) if passing else [bot.choose_card(view)])
