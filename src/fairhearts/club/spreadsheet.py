"""CSV that a spreadsheet opens as it was meant: any script, numbers as numbers, no formulas."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

Cell = str | int | float | None

# Also after a semicolon: where that is the list separator, a spreadsheet starts a cell there.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')


def to_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_harmless, row) for row in rows)
    # Without the byte order mark, Excel takes UTF-8 for a legacy code page.
    return text.getvalue().encode("utf-8-sig")


def _harmless(cell: Cell) -> Cell:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return round(cell, 2) if isinstance(cell, float) else cell
