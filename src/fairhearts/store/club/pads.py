"""Score pads. A club's pad counts in the standings for as long as its game is over."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from fairhearts.club.pad import Entry, Sheet, is_news, sheet_of
from fairhearts.club.refusals import ClubRefusal
from fairhearts.club.tally import places
from fairhearts.rules import Rules
from fairhearts.store.club import clubs
from fairhearts.store.club import members as roll
from fairhearts.store.club.results import rules_from, rules_text
from fairhearts.store.club.schema import members, pad_entries, pad_seats, pads, results
from fairhearts.store.schema import players

LISTED = 10


class PadSeat(NamedTuple):
    name: str
    member: str | None = None


@dataclass(frozen=True, slots=True)
class Pad:
    id: str
    club_id: str | None
    keeper: str | None
    rules: Rules
    seats: Sequence[PadSeat]
    updated_at: float
    log: Sequence[Entry] = ()

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.rules, self.log)


def create(connection: Connection, pad: Pad) -> None:
    seats = list(pad.seats)
    current = {}
    if pad.club_id:
        clubs.lock(connection, pad.club_id)
        everyone = roll.of_club(connection, pad.club_id)
        current = {id: member for id, member in everyone.items() if member.status == "member"}
    if any(seat.member and seat.member not in current for seat in seats):
        raise ClubRefusal("no_such_member")
    different = {seat.member or seat.name.casefold() for seat in seats}
    if not len(seats) == len(different) == pad.rules.players:
        raise ClubRefusal("bad_pad_seats", players=pad.rules.players)

    row = {"id": pad.id, "club_id": pad.club_id, "keeper": pad.keeper, "updated_at": pad.updated_at}
    connection.execute(insert(pads), {**row, "rules": rules_text(pad.rules)})
    for number, (name, member) in enumerate(seats):
        seat = {"seat": number, "member_id": member, "name": "" if member else name}
        connection.execute(insert(pad_seats), {"pad_id": pad.id, **seat})


def load(connection: Connection, pad_id: str) -> Pad | None:
    row = connection.execute(select(pads).where(pads.c.id == pad_id)).first()
    if row is None:
        return None
    name = func.coalesce(players.c.name, members.c.name, pad_seats.c.name)
    seated = select(name, pad_seats.c.member_id).where(pad_seats.c.pad_id == pad_id)
    seated = seated.select_from(pad_seats.outerjoin(members).outerjoin(players))
    seats = [PadSeat(*seat) for seat in connection.execute(seated.order_by(pad_seats.c.seat))]
    entries = select(*pad_entries.c["id", "points", "jack", "replaces"]).filter_by(pad_id=pad_id)
    log = [
        Entry(id, tuple(json.loads(points)) if points else None, jack, replaces)
        for id, points, jack, replaces in connection.execute(entries.order_by(pad_entries.c.seq))
    ]
    return Pad(pad_id, row.club_id, row.keeper, rules_from(row.rules), seats, row.updated_at, log)


def kept_by(connection: Connection, player_id: str, limit: int | None = LISTED) -> list[Pad]:
    """The player's pads outside any club, latest first."""
    query = select(pads.c.id).where(pads.c.keeper == player_id, pads.c.club_id.is_(None))
    ids = connection.execute(query.order_by(pads.c.updated_at.desc()).limit(limit)).scalars().all()
    return [pad for id in ids if (pad := load(connection, id))]


def unfinished(connection: Connection, club_id: str) -> list[Pad]:
    counted = select(results.c.game_id).where(results.c.game_id == pads.c.id).exists()
    query = select(pads.c.id).where(pads.c.club_id == club_id, ~counted)
    ids = connection.execute(query.order_by(pads.c.updated_at.desc()).limit(LISTED)).scalars().all()
    return [pad for id in ids if (pad := load(connection, id))]


def enter(connection: Connection, pad_id: str, entry: Entry, number: int, now: float) -> Pad:
    pad, season = _lock(connection, pad_id)
    if not is_news(pad.rules, pad.log, entry, number):
        return pad
    points = None if entry.points is None else json.dumps(entry.points)
    row = {"id": entry.id, "points": points, "jack": entry.jack, "replaces": entry.replaces}
    connection.execute(
        insert(pad_entries), {"pad_id": pad_id, "seq": len(pad.log), "at": now, **row}
    )
    connection.execute(update(pads).where(pads.c.id == pad_id).values(updated_at=now))
    pad = replace(pad, log=[*pad.log, entry], updated_at=now)
    if season:
        _count(connection, pad, season)
    return pad


def remove(connection: Connection, pad_id: str) -> None:
    _lock(connection, pad_id)
    connection.execute(delete(results).where(results.c.game_id == pad_id))
    connection.execute(delete(pads).where(pads.c.id == pad_id))


def _lock(connection: Connection, pad_id: str) -> tuple[Pad, int | None]:
    """The pad, and its club's season. The club comes first, as for all who lock both."""
    club_id = connection.execute(select(pads.c.club_id).where(pads.c.id == pad_id)).scalar()
    season = clubs.lock(connection, club_id).season if club_id else None
    connection.execute(select(pads.c.id).where(pads.c.id == pad_id).with_for_update())
    if (pad := load(connection, pad_id)) is None:
        raise ClubRefusal("pad_gone")
    return pad, season


def _count(connection: Connection, pad: Pad, season: int) -> None:
    connection.execute(delete(results).where(results.c.game_id == pad.id))
    sheet = pad.sheet
    if not sheet.winners:
        return
    first_end = update(pads).where(pads.c.id == pad.id, pads.c.season.is_(None))
    connection.execute(first_end.values(season=season, finished_at=pad.updated_at))
    end = connection.execute(select(pads.c.season, pads.c.finished_at).filter_by(id=pad.id)).one()
    deals = [line for line in sheet.lines if line.scores]
    game = {
        "game_id": pad.id,
        "at": end.finished_at,
        "rules": rules_text(pad.rules),
        "against": "pad",
        "ending": "finished",
        "deals": len(deals),
        # A pad is not told these.
        "queens": 0,
        "stops": 0,
        "club_id": pad.club_id,
        "season": end.season,
    }
    for number, (seat, place) in enumerate(zip(pad.seats, places(sheet.totals), strict=True)):
        own = {
            "entry": f"pad {number}",
            "seat": number,
            "name": "" if seat.member else seat.name,
            "member_id": seat.member,
            "place": place,
            "total": sheet.totals[number],
            "moons": sum(line.shooter == number for line in deals),
        }
        connection.execute(insert(results), {**game, **own})
