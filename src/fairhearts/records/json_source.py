"""JSON whose values know where they came from, so that an error can name its line."""

from __future__ import annotations

import json
import re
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
_MANGLED = "TRUE|FALSE|NULL|True|False|Null|[\u00a0–−]"
_MENDED = {"\u00a0": " ", "–": "-", "−": "-"}
_GAP = re.compile(r"[\s\ufeff]*+(?:```)?\s*+")
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number"}


class _Object(dict[str, Any]):
    """An object with its names in lower case. `repeated` is a name that came twice."""

    repeated: str | None = None

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        for name, value in pairs:
            if name.lower() in self:
                self.repeated = name
            self[name.lower()] = value


@dataclass(slots=True)
class Node:
    """A value, at `path` in the document that starts at `start` in `text`."""

    value: Any
    text: str
    start: int
    path: Path = ()

    def of_kind(self, kind: type[T]) -> T:
        if not isinstance(self.value, kind) or isinstance(self.value, bool):
            name = next((f"'{step}'" for step in self.path[::-1] if isinstance(step, str)), "This")
            field = f"Each item of {name}" if self.path and type(self.path[-1]) is int else name
            value = shown(json.dumps(self.value))
            raise self.error(problem("json_kind", field=field, kind=_KINDS[kind], value=value))
        return self.value

    def items(self) -> list[Node]:
        return [self._child(place, value) for place, value in enumerate(self.of_kind(list))]

    def fields(self, known: Sequence[str] = (), needed: Sequence[str] = ()) -> dict[str, Node]:
        """The fields that are not null. With `known`, any other name is refused."""
        self.of_kind(dict)
        if self.value.repeated is not None:
            raise self.error(problem("repeated", field=f"The field {shown(self.value.repeated)}"))
        found = {name: self._child(name, value) for name, value in self.value.items()}
        for name, node in found.items():
            if known and name not in known:
                raise node.error(problem("json_unknown", name=shown(name), known=", ".join(known)))
        for name in needed:
            if self.value.get(name) is None:
                raise self.error(problem("json_missing", name=name))
        return {name: node for name, node in found.items() if node.value is not None}

    def check(self, step: Callable[..., T], *arguments: object) -> T:
        """Call `step`, and blame this value if it objects."""
        try:
            return step(*arguments)
        except ValueError as error:
            raise self.error(error) from None

    def error(self, error: ValueError) -> RecordError:
        return RecordError(cause_of(error), _line_at(self.text, self._offset()))

    def _child(self, step: str | int, value: Any) -> Node:
        return Node(value, self.text, self.start, (*self.path, step))

    def _offset(self) -> int:
        """Where the value starts. Sought only for an error, so reading need not track places."""
        path: list[str | int] = []
        before = ":"
        for match in _TOKEN.finditer(self.text, self.start):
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
            elif tuple(path) == self.path:
                return match.start()
            elif token in "[{":
                path.append(0 if token == "[" else "")
            before = token
        return self.start


def documents(text: str, start: int) -> Iterator[Node]:
    """The JSON values that follow one another in `text`, from `start`."""
    if text.find('"', start) < 0:
        text = text.replace("“", '"').replace("”", '"')
    _check_depth(text, start)
    if re.search(_MANGLED, text):
        text = text[:start] + re.sub(f"({_STRING})|{_MANGLED}", _mend, text[start:])
    decoder = json.JSONDecoder(object_pairs_hook=_Object, parse_int=_integer, strict=False)
    while (start := _after_gap(text, start)) < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            reason = error.msg.removesuffix(" at").lower()
            syntax = problem("json_syntax", reason=reason, column=error.colno)
            raise at_line(syntax, error.lineno) from None
        yield Node(value, text, start)
        start = end


def _mend(found: re.Match[str]) -> str:
    return found[1] or _MENDED.get(found[0], found[0].lower())


def _integer(digits: str) -> int | float:
    # A number too long for any field becomes a float, which the field then refuses by name.
    return int(digits) if len(digits.lstrip("-")) <= 9 else float(digits)


def _after_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def _check_depth(text: str, start: int) -> None:
    depth = 0
    for match in _NEXT_BRACKET.finditer(text, start):
        depth += 1 if match[1] in ("[", "{") else -1
        if depth > MAX_DEPTH:
            raise at_line(problem("json_depth", limit=MAX_DEPTH), _line_at(text, match.start(1)))
        depth = max(depth, 0)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
