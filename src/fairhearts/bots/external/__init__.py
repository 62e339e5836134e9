"""Bots that are not ours: Python classes, and programs that speak JSON lines."""

from fairhearts.bots.external.program import BotError
from fairhearts.bots.external.source import BotSource, check_name

__all__ = ["BotError", "BotSource", "check_name"]
