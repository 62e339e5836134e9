"""The coach's two measures, and where its verdicts begin on each."""

from __future__ import annotations

from typing import Any, Literal, TypeVar

from fairhearts.rules import MOON, PublicView, Rules

Basis = Literal["points", "win"]
Verdict = Literal["forced", "equal", "best", "fine", "inaccuracy", "mistake", "blunder"]
Number = TypeVar("Number", bound=Any)

# What a choice must lose once the noise is taken off: points, or percentage points of winning.
MISTAKE: dict[Basis, float] = {"points": 1.0, "win": 2.0}
BLUNDER: dict[Basis, float] = {"points": 4.0, "win": 8.0}


def near_the_end(view: PublicView) -> bool:
    """Whether this deal can end the game."""
    rules = view.rules
    if rules.deals:
        return view.deal_number >= rules.deals
    return max(view.totals) + MOON >= rules.target


def relative_points(rules: Rules, own: Any, table_mean: Number) -> Number:
    """A seat's score, with a moon counted by how it moves the seat against the table.

    Without a moon this is the score itself. With one it is −13 for the shooter and 13 for the
    others, under every moon rule. By the bare score, shooting would be no better than ducking.
    """
    points: Number = own - table_mean + (MOON + rules.jack_of_diamonds) / rules.players
    return points


def verdict_on(loss: float, noise: float, basis: Basis) -> Verdict:
    sure = loss - noise
    if sure >= MISTAKE[basis]:
        return "blunder" if sure >= BLUNDER[basis] else "mistake"
    # Less than a tenth of a mistake would show as a loss of nothing.
    return "inaccuracy" if sure > MISTAKE[basis] / 10 else "fine" if loss > 0 else "best"
