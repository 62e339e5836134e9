"""The small values in a text record: free text, lists of names, and rules."""

from __future__ import annotations

import json
import re

from fairhearts.records.decoding import DASHES, whole_number
from fairhearts.records.errors import problem, shown
from fairhearts.rules import Rules

_QUOTES = '"“”„'
_NAME = re.compile(rf'\s*+("(?:[^"\\]|\\.)*+"|[“„][^“”]*+[“”]|[^,;{_QUOTES}][^,;]*+)\s*+(?:[,;]|$)')
_RULE = re.compile(r"([a-z][a-z_-]*+)(?:\s*+[=:]\s*+([^\s,;]++))?|[^\s,;]++")
_RULE_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def escaped(json_text: str) -> str:
    """JSON with nothing in it that an editor would hide or a terminal obey."""
    if json_text.isprintable():
        return json_text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in json_text)


def quoted(text: str) -> str:
    return escaped(json.dumps(text, ensure_ascii=False))


def write_text(text: str, avoid: str = "") -> str:
    """`text` as it is, or in quotes if it would not read back the same."""
    plain = text and text.isprintable() and text == text.strip() and text[0] not in _QUOTES
    return text if plain and not any(mark in text for mark in avoid) else quoted(text)


def read_text(text: str) -> str:
    """Text wholly in quotes loses them. Any other is taken as it stands."""
    text = text.strip()
    if len(text) < 2 or text[0] not in _QUOTES or text[-1] not in _QUOTES:
        return text
    try:
        return str(json.loads(f'"{text[1:-1]}"', strict=False))
    except ValueError:
        return text


def read_names(text: str) -> list[str]:
    names, place, text = [], 0, text.strip()
    while place < len(text):
        match = _NAME.match(text, place)
        if not match:
            raise problem("bad_quotes", text=shown(text[place:]))
        names.append(read_text(match[1]))
        place = match.end()
    return names


def read_numbers(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number, re.findall(r"[^\s,;]+", text)))


def write_rules(rules: Rules) -> str:
    changed = [f"{name}={value}".lower() for name, value in rules.house_rules().items()]
    return ", ".join(changed) or "standard"


def parse_rules(text: str) -> Rules:
    """Rules from text such as "target=50, moon=auto, queen_breaks_hearts"."""
    options: dict[str, object] = {}
    for match in _RULE.finditer(text.lower().translate(DASHES)):
        if not match[1]:
            raise problem("bad_rule", text=shown(match[0]))
        name = match[1].replace("-", "_")
        if name in options:
            raise problem("repeated", field=f"The rule {shown(name)}")
        if match[0] != "standard":
            options[name] = _rule_value(name, (match[2] or "true").strip(_QUOTES + "'"))
    return Rules.from_dict(options)


def _rule_value(name: str, text: str) -> object:
    if text in ("none", "null") and name != "passing":
        return None
    if text.lstrip("+-")[:1].isdigit():
        return whole_number(text)
    return _RULE_WORDS.get(text, text.replace("-", "_"))
