"""Passing directions by name. A deal's number decides its direction."""

from __future__ import annotations

from fairhearts.records.errors import problem, shown
from fairhearts.rules import Rules
from fairhearts.rules.wording import DIRECTIONS, direction_of


def passing_phrase(direction: str) -> str:
    return "no pass" if direction == "hold" else f"pass {direction}"


def first_deal_with(rules: Rules, direction: str) -> int:
    direction = _known(direction)
    for number in range(1, len(DIRECTIONS) + 1):
        if direction_of(rules, number) == direction:
            return number
    raise problem("no_direction", stated=passing_phrase(direction))


def check_direction(rules: Rules, number: int, stated: str | None) -> None:
    actual = direction_of(rules, number)
    if stated is not None and _known(stated) != actual:
        phrases = {"actual": passing_phrase(actual), "stated": passing_phrase(_known(stated))}
        raise problem("direction", number=number, **phrases)


def _known(typed: str) -> str:
    direction = str(typed).strip().lower()
    if direction not in DIRECTIONS:
        raise problem("not_direction", text=shown(typed))
    return direction
