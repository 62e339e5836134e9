"""JSON whose values know where they came from, so that an error can name its line."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from fairhearts.records.errors import RecordError, at_line, cause_of, problem, shown

MAX_DEPTH = 16

T = TypeVar("T")
Path = tuple[str | int, ...]

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}},:]|[^\s"\[\]{{}},:]++')
_NEXT_BRACKET = re.compile(rf'(?:{_STRING}|[^"\[\]{{}}]++)*+([\[\]{{}}]|\Z)')
# What editors make of JSON's words, spaces and minus signs.
_MENDED = {"\u00a0": " ", "–": "-", "−": "-"} | {
    spelling: word
    for word in ("true", "false", "null")
    for spelling in (word.upper(), word.title())
}
_MANGLED = re.compile(f"({_STRING})|{'|'.join(_MENDED)}")
_GAP = re.compile(r"[\s\ufeff]*+(?:```)?\s*+")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


class _Object(dict[str, Any]):
    """An object with its names in lower case. `repeated` is a name that came twice."""

    repeated: str | None = None

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__([(name.lower(), value) for name, value in pairs])
        if len(self) < len(pairs):
            self.repeated = Counter(name.lower() for name, _ in pairs).most_common(1)[0][0]


@dataclass(slots=True)
class Node:
    """A value. `source` is the text, and the place in it where the value's document starts."""

    value: Any
    source: tuple[str, int]
    parent: Node | None = None
    step: str | int = ""

    @property
    def path(self) -> Path:
        return (*self.parent.path, self.step) if self.parent else ()

    def of_kind(self, kind: type[T]) -> T:
        if not isinstance(self.value, kind) or isinstance(self.value, bool):
            name = next((f"'{step}'" for step in self.path[::-1] if isinstance(step, str)), "This")
            field = f"Each item of {name}" if self.path and type(self.path[-1]) is int else name
            value = shown(json.dumps(self.value))
            raise self.error(problem("json_kind", field=field, kind=_KINDS[kind], value=value))
        return self.value

    def items(self) -> list[Node]:
        return [Node(item, self.source, self, i) for i, item in enumerate(self.of_kind(list))]

    def fields(self, known: Sequence[str] = (), needed: Sequence[str] = ()) -> dict[str, Node]:
        """The fields that are not null. With `known`, any other name is refused."""
        self.of_kind(dict)
        if self.value.repeated is not None:
            raise self.error(problem("repeated", field=f"The field {shown(self.value.repeated)}"))
        found = {}
        for name, value in self.value.items():
            if known and name not in known:
                unknown = problem("json_unknown", name=shown(name), known=", ".join(known))
                raise Node(value, self.source, self, name).error(unknown)
            if value is not None:
                found[name] = Node(value, self.source, self, name)
        for name in needed:
            if name not in found:
                raise self.error(problem("json_missing", name=name))
        return found

    def check(self, step: Callable[..., T], *arguments: object) -> T:
        """Call `step`, and blame this value if it objects."""
        try:
            return step(*arguments)
        except ValueError as error:
            raise self.error(error) from None

    def error(self, error: ValueError) -> RecordError:
        return RecordError(cause_of(error), _line_at(self.source[0], self._offset()))

    def _offset(self) -> int:
        """Where the value starts. Sought only for an error, so reading need not track places."""
        path: list[str | int] = []
        before, wanted = ":", list(self.path)
        for match in _TOKEN.finditer(*self.source):
            token = match[0]
            in_list = bool(path) and isinstance(path[-1], int)
            if token in "]}":
                path.pop()
            elif token == "," and in_list:
                path[-1] = int(path[-1]) + 1
            elif token in ",:":
                pass
            elif not in_list and before != ":":
                path[-1] = json.loads(token, strict=False).lower()
            elif path == wanted:
                return match.start()
            elif token in "[{":
                path.append(0 if token == "[" else "")
            before = token
        return self.source[1]


def documents(text: str, start: int) -> Iterator[Node]:
    """The JSON values that follow one another in `text`, from `start`."""
    if text.find('"', start) < 0:
        text = text.replace("“", '"').replace("”", '"')
    if any(mangled in text for mangled in _MENDED):
        text = text[:start] + _MANGLED.sub(
            lambda found: found[1] or _MENDED[found[0]], text[start:]
        )
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object, parse_int=_number, parse_float=_number, strict=False
    )
    while (start := _after_gap(text, start)) < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            reason = error.msg.removesuffix(" at").lower()
            syntax = problem("json_syntax", reason=reason, column=error.colno)
            raise at_line(syntax, error.lineno) from None
        yield Node(value, (text, start))
        start = end


def _number(digits: str) -> int | float:
    """2.0 is whole. One too long for any field stays a float, which the field refuses by name."""
    number = float(digits)
    return int(number) if abs(number) < 1e9 and number.is_integer() else number


def _after_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def check_depth(text: str, start: int) -> None:
    depth = 0
    for match in _NEXT_BRACKET.finditer(text, start):
        depth += 1 if match[1] in ("[", "{") else -1
        if depth > MAX_DEPTH:
            raise at_line(problem("json_depth", limit=MAX_DEPTH), _line_at(text, match.start(1)))
        depth = max(depth, 0)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
