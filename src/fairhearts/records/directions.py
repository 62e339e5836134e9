"""Passing directions by name. A deal's number decides its direction."""

from __future__ import annotations

from fairhearts.records.errors import problem, shown
from fairhearts.rules import Rules
from fairhearts.rules.wording import DIRECTIONS, direction_of


def passing_phrase(direction: str) -> str:
    return "no pass" if direction == "hold" else f"pass {direction}"


def first_deal_with(rules: Rules, direction: str) -> int:
    for number in range(1, len(DIRECTIONS) + 1):
        if direction_of(rules, number) == direction:
            return number
    known = direction in DIRECTIONS
    raise problem("no_direction", stated=passing_phrase(direction if known else shown(direction)))


def check_direction(rules: Rules, number: int, stated: str | None) -> None:
    actual = direction_of(rules, number)
    if stated not in (None, actual):
        phrases = {"actual": passing_phrase(actual), "stated": passing_phrase(str(stated)[:20])}
        raise problem("direction", number=number, **phrases)
