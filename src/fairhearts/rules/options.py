"""The house rules that a table can choose."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

Passing = Literal["alternating", "none", "no_hold", "left"]
Moon = Literal["others_add", "shooter_subtracts", "auto"]
Ties = Literal["share", "play_on"]

PASS_SIZE = 3

# The values that each option admits. Any other option is a switch.
CHOICES: Mapping[str, Sequence[object]] = {
    "target": range(10, 1001),
    "passing": get_args(Passing),
    "jack_of_diamonds": (0, -10, -5),
    "moon": get_args(Moon),
    "ties": get_args(Ties),
    "deals": range(1, 101),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One variant of Hearts. The defaults are the standard game."""

    target: int = 100
    passing: Passing = "alternating"
    jack_of_diamonds: int = 0
    moon: Moon = "others_add"
    points_on_first_trick: bool = False
    queen_breaks_hearts: bool = False
    hearts_lead_anytime: bool = False
    heart_lead_with_only_queen: bool = False
    ties: Ties = "share"
    deals: int | None = None

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if value is None and option.default is None:
                continue
            choices = CHOICES.get(option.name, (False, True))
            # By type too: True is no number, and 100.0 no target.
            if type(value) is not type(choices[0]) or value not in choices:
                raise ValueError(f"{option.name} must be {_describe(choices)}, not {value!r:.40}.")

    @property
    def players(self) -> int:
        return 4

    @property
    def pass_cycle(self) -> int:
        """The number of deals after which the pass's directions repeat."""
        return len({self.pass_offset(deal + 1) for deal in range(self.players)})

    def pass_offset(self, deal_number: int) -> int:
        """How many seats clockwise the cards travel: 1 is left, and 0 no pass."""
        left, right, across = 1, self.players - 1, self.players // 2
        cycle = {
            "alternating": (left, right, across, 0),
            "no_hold": (left, right, across),
            "left": (left,),
            "none": (0,),
        }[self.passing]
        return cycle[(deal_number - 1) % len(cycle)]

    def to_dict(self) -> dict[str, Any]:
        return {option.name: getattr(self, option.name) for option in fields(self)}

    def house_rules(self) -> dict[str, Any]:
        """The options that differ from the standard game."""
        return {
            o.name: value for o in fields(self) if (value := getattr(self, o.name)) != o.default
        }

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> Rules:
        """Like `Rules(**options)`, but an unknown option is a `ValueError`."""
        known = [option.name for option in fields(cls)]
        for name in options:
            if name not in known:
                raise ValueError(f"There is no rule {name!r:.40}. Rules: {', '.join(known)}.")
        return cls(**options)


def _describe(choices: Sequence[object]) -> str:
    if isinstance(choices, range):
        return f"a whole number from {choices[0]} to {choices[-1]}"
    return "one of " + ", ".join(map(repr, choices))
