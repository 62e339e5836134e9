"""From a file's bytes to its lines, however it was saved."""

from __future__ import annotations

import codecs
import re

from fairhearts.records.errors import at_line, problem, shown

MAX_BYTES = 10_000_000

# UTF-32's mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32"),
    (codecs.BOM_UTF32_BE, "UTF-32"),
    (codecs.BOM_UTF16_LE, "UTF-16"),
    (codecs.BOM_UTF16_BE, "UTF-16"),
    (codecs.BOM_UTF8, "UTF-8"),
)
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_BLANK = re.compile(r"|[-=_*~–—]{3,}+|```\w*+")
_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")
_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")

DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")


def decode(source: str | bytes, limit: int = MAX_BYTES) -> str:
    """`source` as text, with every line ending in a bare newline."""
    if not isinstance(source, str | bytes | bytearray):
        raise problem("not_text", kind=type(source).__name__)
    if len(source) > limit:
        raise problem("too_large", limit=limit)
    text = source if isinstance(source, str) else _from_bytes(source)
    # DOS tools end a file with Ctrl-Z.
    text = text.rstrip("\x1a\0")
    text = _COLOUR.sub("", text.lstrip(_INVISIBLE).replace("\r\n", "\n").replace("\r", "\n"))
    if "\0" in text:
        raise at_line(problem("binary"), text.count("\n", 0, text.index("\0")) + 1)
    return text


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are neither blank nor a ruled line, trimmed, each with its number."""
    trimmed = (line.strip().strip(_INVISIBLE).strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(trimmed, 1) if not _BLANK.fullmatch(line)]


def whole_number(text: str) -> int:
    plain = text.strip().translate(DASHES)
    if not _INTEGER.fullmatch(plain):
        raise problem("not_number", text=shown(text))
    return int(plain)


def _from_bytes(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(data[:400])
    try:
        return data.decode(encoding or "UTF-8")
    except UnicodeDecodeError:
        if encoding:
            raise problem("bad_encoding", encoding=encoding) from None
        return data.decode("cp1252", errors="replace")


def _unmarked_utf16(start: bytes) -> str | None:
    """Mostly Latin text in UTF-16 has a zero in every other byte."""
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) * 5 < len(start) or min(even, odd) * 4 >= max(even, odd):
        return None
    return "UTF-16-BE" if even > odd else "UTF-16-LE"
