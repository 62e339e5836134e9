"""The tutorial and the strategy lessons. See docs/learning.md.

Each is a TOML file in `rules/` or `strategy/`, taught in the order of the files' numbers.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fairhearts.coach.lessons.script import CAST, Lesson, read_lesson
from fairhearts.coach.lessons.teaching import Moment, WrongAnswer, follow

__all__ = ["CAST", "COURSES", "Lesson", "Moment", "WrongAnswer", "follow", "lessons"]

COURSES = ("rules", "strategy")


@cache
def lessons() -> Mapping[str, Lesson]:
    """Every lesson by its name, in order. Addresses and players' progress hold the names."""
    found = (
        read_lesson(path.stem.partition("-")[2], course, path.read_text(encoding="utf-8"))
        for course in COURSES
        for path in sorted((Path(__file__).parent / course).glob("*.toml"))
    )
    return {lesson.name: lesson for lesson in found}
