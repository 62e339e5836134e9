"""Chooses a reader or a writer."""

from __future__ import annotations

import re
from collections.abc import Iterable

from fairhearts.records import json_reader, json_writer, open_spiel, text_reader, text_writer
from fairhearts.records.decoding import MAX_BYTES, decode
from fairhearts.records.errors import problem, shown
from fairhearts.records.record import Record
from fairhearts.rules import Game

_READERS = {"text": text_reader.read, "json": json_reader.read, "open_spiel": open_spiel.read}
_WRITERS = {"text": text_writer.write, "json": json_writer.write}

_TEXT_LINE = re.compile(
    r"^[^\S\n]*+(?:hearts[^\S\n]++record[^\S\n]++\w{1,3}$|north *:)", re.I | re.M
)


def loads(
    source: str | bytes, format: str | None = None, *, limit: int = MAX_BYTES
) -> list[Record]:
    """The games in `source`, with every move checked.

    `format` is "text", "json" or "open_spiel"; by default the content decides. Anything
    malformed, illegal or longer than `limit` is a `RecordError`, which is a `ValueError`.
    """
    if format is not None and format not in _READERS:
        raise problem("no_format", name=shown(format), known=", ".join(_READERS))
    text = decode(source, limit)
    return _READERS[format or format_of(text)](text)


def dumps(records: Iterable[Record | Game] | Record | Game, format: str = "text") -> str:
    """`records` as "text" or "json". A bare `Game` is written without names."""
    if format not in _WRITERS:
        raise problem("no_format", name=shown(format), known=", ".join(_WRITERS))
    items = [records] if isinstance(records, Record | Game) else records
    return _WRITERS[format](Record(item) if isinstance(item, Game) else item for item in items)


def format_of(text: str) -> str:
    """The format whose telltale line comes first."""
    signs = {"text": _TEXT_LINE, "json": json_reader.OPENING, "open_spiel": open_spiel.TRAJECTORY}
    best, end = "text", len(text)
    for name, sign in signs.items():
        if found := sign.search(text, 0, end):
            best, end = name, found.start()
    return best
