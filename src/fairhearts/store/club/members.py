"""Who belongs to a club. Whatever changes that holds the club's lock."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from typing import Any, Literal

from sqlalchemy import Connection, delete, func, insert, select, update

from fairhearts.club.anonymity import FORMER_PLAYER
from fairhearts.club.refusals import ClubRefusal
from fairhearts.store.club import clubs
from fairhearts.store.club.clubs import Club
from fairhearts.store.club.schema import clubs as club_rows
from fairhearts.store.club.schema import members, pad_seats, results
from fairhearts.store.schema import players

MEMBER_LIMIT = 200
CLUB_LIMIT = 50

Status = Literal["member", "left", "removed"]

_MEMBERS = select(
    members.c.id,
    members.c.player_id,
    func.coalesce(players.c.name, members.c.name),
    func.coalesce(players.c.avatar, ""),
    members.c.status,
).outerjoin(players)


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    player_id: str | None
    name: str
    avatar: str
    status: Status


def of_club(connection: Connection, club_id: str) -> dict[str, Member]:
    """Past members too, in the order of joining."""
    query = _MEMBERS.where(members.c.club_id == club_id).order_by(members.c.joined_at, members.c.id)
    return {row.id: Member(*row) for row in connection.execute(query)}


def of_player(connection: Connection, club_id: str, player_id: str) -> Member | None:
    query = _MEMBERS.where(members.c.club_id == club_id, members.c.player_id == player_id)
    row = connection.execute(query).first()
    return Member(*row) if row else None


def clubs_of(connection: Connection, player_id: str) -> list[dict[str, Any]]:
    others = members.alias()
    size = select(func.count()).where(
        others.c.club_id == club_rows.c.id, others.c.status == "member"
    )
    query = (
        select(*club_rows.c["id", "name", "link"], size.scalar_subquery().label("members"))
        .add_columns((club_rows.c.owner == members.c.id).label("own"))
        .join_from(club_rows, members)
        .where(members.c.player_id == player_id, members.c.status == "member")
    )
    return [dict(row) for row in connection.execute(query.order_by(members.c.joined_at)).mappings()]


def found(connection: Connection, club: Club, player_id: str, season: str, now: float) -> None:
    _check_room_for_club(connection, player_id)
    clubs.add(connection, club, now)
    clubs.start_season(connection, club.id, season, now)
    _add(connection, club.id, club.owner, player_id, "", now)


def join(
    connection: Connection, club_id: str, player_id: str, claim: str | None, now: float
) -> None:
    """`claim` is a member without a player, such as one from the score pad, who this is."""
    clubs.lock(connection, club_id)
    known = of_player(connection, club_id, player_id)
    if known and known.status == "removed":
        raise ClubRefusal("removed")
    if known is None or known.status == "left":
        _check_room_for_club(connection, player_id)
    if known:
        _change(connection, known.id, status="member")
    elif claim is None:
        _add(connection, club_id, new_id(), player_id, "", now)
    elif _current(connection, club_id, claim).player_id is None:
        _change(connection, claim, player_id=player_id, name="")
    else:
        raise ClubRefusal("no_such_member")


def add_by_name(connection: Connection, club_id: str, name: str, now: float) -> str:
    clubs.lock(connection, club_id)
    for member in of_club(connection, club_id).values():
        if member.status == "member" and member.name.casefold() == name.casefold():
            raise ClubRefusal("name_taken", name=name)
    return _add(connection, club_id, new_id(), None, name, now)


def part(connection: Connection, club_id: str, member_id: str, status: Status) -> None:
    if clubs.lock(connection, club_id).owner == member_id:
        raise ClubRefusal("owner_stays")
    _change(connection, _current(connection, club_id, member_id).id, status=status)


def let_back(connection: Connection, club_id: str, member_id: str) -> None:
    clubs.lock(connection, club_id)
    member = of_club(connection, club_id).get(member_id)
    if member is None or member.status != "removed":
        raise ClubRefusal("no_such_member")
    _change(connection, member_id, status="member")


def hand_over(connection: Connection, club_id: str, member_id: str) -> None:
    club = clubs.lock(connection, club_id)
    if _current(connection, club_id, member_id).player_id is None:
        raise ClubRefusal("needs_device")
    clubs.save(connection, replace(club, owner=member_id))


def combine(connection: Connection, club_id: str, old_id: str, kept_id: str) -> None:
    """Two members are one person, say after a new phone. The one that is kept gets the games."""
    club = clubs.lock(connection, club_id)
    old, kept = (_current(connection, club_id, member) for member in (old_id, kept_id))
    if old == kept:
        raise ClubRefusal("same_member")
    if old.id == club.owner:
        raise ClubRefusal("owner_stays")
    for table, game in ((results, results.c.game_id), (pad_seats, pad_seats.c.pad_id)):
        theirs = select(game).where(table.c.member_id == kept.id).correlate(None)
        shared = select(game).where(table.c.member_id == old.id, game.in_(theirs))
        if connection.execute(shared.limit(1)).first():
            raise ClubRefusal("played_together")
    _absorb(connection, old.id, kept.id)
    if kept.player_id is None and old.player_id:
        _change(connection, kept.id, player_id=old.player_id, name="")


def move_memberships(connection: Connection, guest_id: str, player_id: str) -> None:
    for club, guest in _memberships(connection, guest_id):
        own = of_player(connection, club.id, player_id)
        if own is None:
            _change(connection, guest.id, player_id=player_id)
            continue
        _absorb(connection, guest.id, own.id)
        if club.owner == guest.id:
            clubs.save(connection, replace(club, owner=own.id))
        if club.owner == guest.id or own.status == "left":
            _change(connection, own.id, status=guest.status)


def end_memberships(connection: Connection, player_id: str) -> None:
    """A club goes to its longest-standing member who has a player, or if there is none, goes."""
    for club, member in _memberships(connection, player_id):
        _change(connection, member.id, player_id=None, name=FORMER_PLAYER, status="left")
        if club.owner == member.id:
            rest = of_club(connection, club.id).values()
            if heir := next((m for m in rest if m.player_id and m.status == "member"), None):
                clubs.save(connection, replace(club, owner=heir.id))
            else:
                clubs.remove(connection, club.id)


def new_id() -> str:
    return secrets.token_hex(8)


def _memberships(connection: Connection, player_id: str) -> list[tuple[Club, Member]]:
    query = select(members.c.club_id).filter_by(player_id=player_id).order_by(members.c.club_id)
    locked = [clubs.lock(connection, id) for id in connection.execute(query).scalars().all()]
    pairs = ((club, of_player(connection, club.id, player_id)) for club in locked)
    return [(club, member) for club, member in pairs if member]


def _absorb(connection: Connection, old_id: str, kept_id: str) -> None:
    for table in (results, pad_seats):
        connection.execute(update(table).filter_by(member_id=old_id).values(member_id=kept_id))
    connection.execute(delete(members).where(members.c.id == old_id))


def _current(connection: Connection, club_id: str, member_id: str) -> Member:
    member = of_club(connection, club_id).get(member_id)
    if member is None or member.status != "member":
        raise ClubRefusal("no_such_member")
    return member


def _check_room_for_club(connection: Connection, player_id: str) -> None:
    if len(clubs_of(connection, player_id)) >= CLUB_LIMIT:
        raise ClubRefusal("too_many", limit=CLUB_LIMIT, what="clubs for one player")


def _add(
    connection: Connection, club_id: str, id: str, player_id: str | None, name: str, now: float
) -> str:
    size = select(func.count()).where(members.c.club_id == club_id, members.c.status == "member")
    if connection.execute(size).scalar_one() >= MEMBER_LIMIT:
        raise ClubRefusal("too_many", limit=MEMBER_LIMIT, what="members")
    row = {"id": id, "club_id": club_id, "player_id": player_id, "name": name}
    connection.execute(insert(members), {**row, "status": "member", "joined_at": now})
    return id


def _change(connection: Connection, member_id: str, **values: object) -> None:
    connection.execute(update(members).where(members.c.id == member_id).values(values))
