"""Hints, reviews, puzzles and lessons."""
