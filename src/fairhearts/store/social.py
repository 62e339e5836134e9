"""Presence and chat. They count in a table's `social_seq`, apart from its moves."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from fairhearts.store.schema import chat, presence, tables

CHAT_LINES = 50


class Line(NamedTuple):
    id: int
    person: str
    name: str
    text: str
    at: float


class Social(NamedTuple):
    seq: int
    present: frozenset[str]
    chat: tuple[Line, ...]


def load(connection: Connection, table_id: str, now: float) -> Social:
    # The number first: what is read after it can only be newer.
    seq = connection.execute(select(tables.c.social_seq).where(tables.c.id == table_id)).scalar()
    lines = select(*chat.c["id", "person", "name", "text", "at"]).where(chat.c.table_id == table_id)
    latest = connection.execute(lines.order_by(chat.c.id.desc()).limit(CHAT_LINES)).all()
    said = tuple(Line(*row) for row in reversed(latest))
    return Social(seq or 0, present(connection, table_id, now), said)


def present(connection: Connection, table_id: str, now: float) -> frozenset[str]:
    query = select(presence.c.person).where(presence.c.table_id == table_id, presence.c.until > now)
    return frozenset(connection.execute(query).scalars())


def say(connection: Connection, table_id: str, person: str, name: str, text: str, at: float) -> int:
    """Add a line and forget the oldest. Returns the new `social_seq`, which is the line's id."""
    seq = _bump(connection, table_id)
    line = Line(seq, person, name, text, at)
    connection.execute(insert(chat), {"table_id": table_id, **line._asdict()})
    here = chat.c.table_id == table_id
    kept = select(chat.c.id).where(here).order_by(chat.c.id.desc()).limit(CHAT_LINES)
    connection.execute(delete(chat).where(here, chat.c.id.not_in(kept)))
    return seq


def arrive(connection: Connection, node: str, table_id: str, person: str, until: float) -> int:
    seq = depart(connection, node, table_id, person)
    row = {"table_id": table_id, "person": person, "node": node, "until": until}
    connection.execute(insert(presence), row)
    return seq


def depart(connection: Connection, node: str, table_id: str, person: str) -> int:
    seq = _bump(connection, table_id)
    connection.execute(delete(presence).filter_by(table_id=table_id, person=person, node=node))
    return seq


def renew(connection: Connection, node: str, until: float) -> set[tuple[str, str]]:
    """Extend the presence of all of a node's people. Returns each one's table and person."""
    connection.execute(update(presence).filter_by(node=node).values(until=until))
    # As one string, for the reason given in `tables.versions`.
    entries = func.aggregate_strings(presence.c.table_id + " " + presence.c.person, ",")
    text = connection.execute(select(entries).where(presence.c.node == node)).scalar()
    return {(table, person) for table, person in map(str.split, text.split(","))} if text else set()


def lapsed(connection: Connection, now: float) -> list[tuple[str, str, str]]:
    """The node, table and person of each row that a dead node left behind."""
    query = select(*presence.c["node", "table_id", "person"]).where(presence.c.until < now)
    return [(node, table_id, person) for node, table_id, person in connection.execute(query)]


def _bump(connection: Connection, table_id: str) -> int:
    query = update(tables).where(tables.c.id == table_id).values(social_seq=tables.c.social_seq + 1)
    return connection.execute(query.returning(tables.c.social_seq)).scalar() or 0
