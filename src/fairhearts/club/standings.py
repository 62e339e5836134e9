"""A club's table of standings: most wins first, then the best average place."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple


class Record(NamedTuple):
    """A member's games, summed."""

    member: str
    games: int
    wins: int
    places: int
    points: int
    deals: int
    moons: int


class Standing(NamedTuple):
    rank: int
    member: str
    games: int
    wins: int
    average_place: float
    points_a_deal: float | None
    moons: int


def standings(records: Iterable[Record]) -> list[Standing]:
    """Members who are level on both counts share a rank."""
    ordered = sorted(records, key=lambda record: (_merit(record), record.member))
    merits = list(map(_merit, ordered))
    return [
        Standing(
            merits.index(merit) + 1,
            record.member,
            record.games,
            record.wins,
            record.places / record.games,
            record.points / record.deals if record.deals else None,
            record.moons,
        )
        for record, merit in zip(ordered, merits, strict=True)
    ]


def _merit(record: Record) -> tuple[int, float]:
    return -record.wins, record.places / record.games
