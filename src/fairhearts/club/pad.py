"""The score pad: a log of entries, and the sheet that follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fairhearts.club.refusals import ClubRefusal
from fairhearts.rules import MOON, QUEEN_OF_SPADES, Rules, score_deal, winners_of
from fairhearts.rules.scoring import add_scores, shooter_of

ENTRY_LIMIT = 1000


@dataclass(frozen=True, slots=True)
class Entry:
    """A deal's penalty points by seat, and who took the J♦.

    A correction names the entry that it `replaces`; without points, it strikes that deal out.
    """

    id: str
    points: tuple[int, ...] | None
    jack: int | None = None
    replaces: str | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """A deal on the sheet. One that a correction has put after the game's end has no scores."""

    entry: str
    number: int
    points: tuple[int, ...]
    jack: int | None
    shooter: int | None
    scores: tuple[int, ...] | None
    totals: tuple[int, ...] | None


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: tuple[Line, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]


def sheet_of(rules: Rules, log: Sequence[Entry]) -> Sheet:
    # Each deal keeps the place of the entry that first made it.
    first: dict[str | None, str] = {}
    deals: dict[str, Entry] = {}
    for entry in log:
        first[entry.id] = first.get(entry.replaces, entry.id)
        deals[first[entry.id]] = entry

    lines: list[Line] = []
    totals: tuple[int, ...] = (0,) * rules.players
    winners: tuple[int, ...] = ()
    for entry in deals.values():
        if entry.points is None:
            continue
        number, scores = len(lines) + 1, None
        if not winners:
            scores = score_deal(rules, totals, entry.points, entry.jack, number)
            totals = add_scores(totals, scores)
            winners = winners_of(rules, totals, number)
        shooter, after = shooter_of(entry.points), totals if scores else None
        lines.append(Line(entry.id, number, entry.points, entry.jack, shooter, scores, after))
    return Sheet(tuple(lines), totals, winners)


def is_news(rules: Rules, log: Sequence[Entry], entry: Entry, number: int) -> bool:
    """Whether `entry`, meant as deal `number`, belongs in the log: a repeat does not.

    Raises a `Refusal` for one that is wrong, or that was written without seeing another's.
    """
    if any(entry.id == earlier.id for earlier in log):
        return False
    if entry.points is not None or entry.replaces is None:
        _check_deal(rules, entry.points or (), entry.jack)
    if len(log) >= ENTRY_LIMIT:
        raise ClubRefusal("too_many", limit=ENTRY_LIMIT, what="entries on a pad")

    sheet = sheet_of(rules, log)
    if entry.replaces is not None:
        if all(line.entry != entry.replaces for line in sheet.lines):
            raise ClubRefusal("pad_corrected")
    elif 1 <= number <= len(sheet.lines):
        theirs = sheet.lines[number - 1]
        if (theirs.points, theirs.jack) == (entry.points, entry.jack):
            # Two people wrote the same deal down.
            return False
        raise ClubRefusal("pad_moved_on", number=number)
    elif sheet.winners:
        raise ClubRefusal("pad_over")
    return True


def _check_deal(rules: Rules, points: Sequence[int], jack: int | None) -> None:
    if len(points) != rules.players or not all(0 <= own <= MOON for own in points):
        raise ClubRefusal("bad_points", players=rules.players, moon=MOON)
    if sum(points) != MOON:
        raise ClubRefusal("bad_sum", total=sum(points), moon=MOON)
    if max(points) < QUEEN_OF_SPADES.points:
        raise ClubRefusal("no_queen")
    if jack not in range(rules.players) and (rules.jack_of_diamonds or jack is not None):
        raise ClubRefusal("no_jack")
