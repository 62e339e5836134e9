"""What a seat knew when it chose, as sentences."""

from __future__ import annotations

from collections.abc import Sequence

from fairhearts.coach import wording
from fairhearts.rules import QUEEN_OF_SPADES, Suit, View


def known_facts(view: View, names: Sequence[str]) -> tuple[str, ...]:
    """Only what the view proves. `names` are by seat."""
    say = wording.KNOWN
    receiver = names[(view.seat + view.pass_offset) % view.rules.players]
    if view.phase == "passing":
        return (say["passing"].format(name=receiver),)

    unseen = view.unseen
    counts = [wording.counted(sum(c.suit is suit for c in unseen), suit.singular) for suit in Suit]
    facts = [say["out"].format(suits=wording.listed(counts))]
    if QUEEN_OF_SPADES not in unseen:
        facts.append(say["queen_held" if QUEEN_OF_SPADES in view.hand else "queen_gone"])
    if still_held := [card for card in view.passed if card in unseen]:
        facts.append(say["passed"].format(name=receiver, cards=wording.labels(still_held)))
    for seat, suits in enumerate(view.voids):
        if suits and seat != view.seat:
            missing = wording.listed([suit.plural for suit in sorted(suits)], "or")
            facts.append(say["void"].format(name=names[seat], suits=missing))
    takers = [seat for seat, points in enumerate(view.penalties) if points]
    if len(takers) == 1 and not view.is_settled:
        facts.append(say["one_taker"].format(name=names[takers[0]]))
    elif len(takers) > 1:
        facts.append(say["no_moon"])
    return tuple(facts)
