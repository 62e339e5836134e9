"""The coach: hints, advice, reviews and puzzles. See docs/coach.md.

It judges a choice from the chooser's `View` alone. Importing this loads neither NumPy nor Numba.
"""

from fairhearts.coach.hints import Hint, hint

__all__ = ["Hint", "hint"]
