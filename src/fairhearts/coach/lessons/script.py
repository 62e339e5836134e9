"""A lesson as its author writes it: scenes, each a prepared deal, told in steps."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fairhearts.records import parse_cards
from fairhearts.rules import Hand

LEARNER = 0
# By seat. The lessons' words call the others by these names.
CAST = ("You", "Bramble", "Clover", "Damson")
DEAL_WITHOUT_A_PASS = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """The others make `plays`, and the teacher speaks. With `answers`, the learner must move."""

    say: str
    plays: Hand = ()
    mark: Hand = ()
    answers: tuple[Hand, ...] = ()
    wrong: tuple[tuple[Hand, str], ...] = ()
    otherwise: str = ""
    facts: Mapping[str, Any] = field(default_factory=dict)

    def objection(self, move: Hand) -> str | None:
        """What the teacher has against a legal move, if anything."""
        if set(move) in map(set, self.answers):
            return None
        reasons = (reason for cards, reason in self.wrong if set(cards) & set(move))
        return next(reasons, self.otherwise)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Scene:
    """`hand` is the learner's, as dealt. `before` is played before the scene opens."""

    hand: Hand
    steps: tuple[Step, ...]
    opener: str = CAST[LEARNER]
    received: Hand = ()
    before: Hand = ()
    deal_number: int = DEAL_WITHOUT_A_PASS
    totals: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    name: str
    course: str
    title: str
    summary: str
    scenes: tuple[Scene, ...]

    @property
    def length(self) -> int:
        return sum(len(scene.steps) for scene in self.scenes)


def read_lesson(name: str, course: str, text: str) -> Lesson:
    """A `ValueError` names the lesson, and whatever is missing, unknown or malformed in it."""
    try:
        fields = tomllib.loads(text)
        scenes = tuple(map(_scene, fields.pop("scene", ())))
        return Lesson(name=name, course=course, scenes=scenes, **fields)
    except (TypeError, ValueError) as error:
        raise ValueError(f"Lesson {name}: {error}") from error


def _scene(fields: dict[str, Any]) -> Scene:
    steps = tuple(map(_step, fields.pop("step", ())))
    return Scene(steps=steps, **_with_cards(fields, "hand", "received", "before"))


def _step(fields: dict[str, Any]) -> Step:
    answers = tuple(map(parse_cards, fields.pop("answers", ())))
    wrong = tuple((parse_cards(cards), why) for cards, why in fields.pop("wrong", {}).items())
    return Step(answers=answers, wrong=wrong, **_with_cards(fields, "plays", "mark"))


def _with_cards(fields: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: parse_cards(value) if name in names else value for name, value in fields.items()}
