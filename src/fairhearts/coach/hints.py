"""A move to make, and why."""

from __future__ import annotations

from dataclasses import dataclass, field

from fairhearts import bots
from fairhearts.bots import warmup
from fairhearts.coach.places import names_from
from fairhearts.coach.reasons import reasons_for
from fairhearts.rules import Hand, View, sorted_hand
from fairhearts.rules.message import Message, Reader


@dataclass(frozen=True, slots=True)
class Hint:
    """`reason` is `message` in English, with the others named by where they sit."""

    cards: Hand
    reason: str
    message: Message = field(default=Message("rules.other", text=""), compare=False, repr=False)


def hint(view: View) -> Hint:
    """What to pass or play. `casual` chooses until the search has loaded."""
    if not view.legal:
        raise ValueError(str(Message("coach.nothing_to_decide")))
    warmup.start()
    if warmup.is_ready():
        from fairhearts.coach.search import search_for_a_hint

        found = search_for_a_hint(view)
        cards = found.natural.cards
        (reason,) = reasons_for(view, [cards], found.figures(), found.basis)
    else:
        cards = _by_rule_of_thumb(view)
        (reason,) = reasons_for(view, [cards])
    # A pass has three cards to explain, which is enough to read at a table.
    is_pass = view.phase == "passing"
    key = "coach.hint.pass" if is_pass else "coach.hint.play"
    message = Message(key, move=cards, reason=reason.whole(with_figure=not is_pass))
    return Hint(cards, Reader(names=names_from(view.rules, view.seat)).say(message), message)


def _by_rule_of_thumb(view: View) -> Hand:
    bot = bots.create("casual")
    passing = view.phase == "passing"
    return sorted_hand(bot.choose_pass(view) if passing else [bot.choose_card(view)])
