"""The operator's decisions, and clearing away abandoned tables."""

from __future__ import annotations

from sqlalchemy import Connection, delete, exists, select

from fairhearts.store.club.schema import accounts, club_tables, results, sittings
from fairhearts.store.dialects import add_new, upsert
from fairhearts.store.hosting_schema import bans, switches
from fairhearts.store.review_schema import replays
from fairhearts.store.schema import players, tables

ABANDONED_DAYS = 30
CLEARED_AT_ONCE = 100
PUBLIC_ROOMS = "public_rooms"


def public_rooms_allowed(connection: Connection) -> bool:
    query = select(switches.c.is_on).filter_by(name=PUBLIC_ROOMS)
    return connection.execute(query).scalar() is not False


def allow_public_rooms(connection: Connection, is_on: bool) -> None:
    query = upsert(connection, switches).values(name=PUBLIC_ROOMS, is_on=is_on)
    connection.execute(query.on_conflict_do_update(index_elements=["name"], set_={"is_on": is_on}))


def player_exists(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(players.c.id).filter_by(id=player_id)).first() is not None


def ban(connection: Connection, player_id: str, now: float) -> None:
    add_new(connection, bans, {"player_id": player_id, "at": now})


def unban(connection: Connection, player_id: str) -> bool:
    return bool(connection.execute(delete(bans).filter_by(player_id=player_id)).rowcount)


def is_banned(connection: Connection, player_id: str) -> bool:
    return connection.execute(select(bans.c.at).filter_by(player_id=player_id)).first() is not None


def clear_abandoned(connection: Connection, now: float) -> list[str]:
    """Delete some unfinished guest tables that nobody has touched for long. Returns their ids."""
    of_an_account = sittings.c.player_id == accounts.c.player_id
    abandoned = (
        tables.c.status.in_(("waiting", "playing", "closed")),
        tables.c.updated_at < now - ABANDONED_DAYS * 86400,
        ~exists().where(club_tables.c.table_id == tables.c.id),
        ~exists().where(replays.c.table_id == tables.c.id),
        ~exists().where(results.c.game_id == tables.c.id),
        ~exists().where(sittings.c.table_id == tables.c.id, of_an_account),
    )
    some = select(tables.c.id).where(*abandoned).limit(CLEARED_AT_ONCE)
    ids = connection.execute(some).scalars().all()
    # Tested again, in case someone has just come back.
    query = delete(tables).where(tables.c.id.in_(ids), *abandoned).returning(tables.c.id)
    return list(connection.execute(query).scalars())
