"""The puzzles that ship with the package. `python -m lab.puzzles` mines them."""

from __future__ import annotations

import json
from datetime import date
from functools import cache
from pathlib import Path

from fairhearts.coach.puzzles.puzzle import Puzzle

FILE = Path(__file__).with_name("starter.json")


@cache
def starter_set() -> dict[str, Puzzle]:
    """By id, in order of theme and then of difficulty."""
    stored = json.loads(FILE.read_text(encoding="utf-8"))["puzzles"]
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_dict, stored)}


def daily(day: date) -> Puzzle:
    """Ids are hashes, so their order mixes the themes. None returns until all have had a day."""
    ids = sorted(starter_set())
    return starter_set()[ids[day.toordinal() % len(ids)]]
