"""The coach's results as JSON."""

from __future__ import annotations

from dataclasses import fields, is_dataclass
from typing import Any

from fairhearts.rules import Card, Rules


def plain(value: Any) -> Any:
    """`value` in lists, dicts, strings and short numbers."""
    match value:
        case Card():
            return str(value)
        case Rules():
            return value.to_dict()
        case float():
            return round(value, 3) + 0.0  # never -0.0
        case tuple() | list():
            return [plain(item) for item in value]
        case _ if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
    return value
