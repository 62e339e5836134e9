"""Positions with one clearly best card. `sift` makes them, and loads the search; this does not."""

from fairhearts.coach.puzzles.puzzle import Puzzle
from fairhearts.coach.puzzles.starter import daily, starter_set

__all__ = ["Puzzle", "daily", "starter_set"]
