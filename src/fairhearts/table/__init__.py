"""A room as pure functions: `decide` turns a command into events, and `apply` folds them."""

from fairhearts.table.chores import Chore, next_chore
from fairhearts.table.decisions import decide
from fairhearts.table.fold import apply
from fairhearts.table.refusals import Refusal
from fairhearts.table.state import Options, Person, Table
from fairhearts.table.views import view

__all__ = [
    "Chore",
    "Options",
    "Person",
    "Refusal",
    "Table",
    "apply",
    "decide",
    "next_chore",
    "view",
]
