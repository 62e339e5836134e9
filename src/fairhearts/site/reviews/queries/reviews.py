"""The queue of reviews, the reviews once made, and whose they are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, delete, func, select, update

from fairhearts.bots.version import ENGINE
from fairhearts.site.platform.schema import players
from fairhearts.site.platform.storage.clocks import lapsed
from fairhearts.site.platform.storage.dialects import add_new
from fairhearts.site.reviews.schema import own_deals, reviews

LEASE_SECONDS = 6.0
ATTEMPTS = 3
# The queue's order: a deal on someone's screen, the rest of their game, puzzles to be confirmed,
# and games that nobody has asked about.
WATCHED, WANTED, MINING, UNASKED = range(4)
_AT_ONCE = 0.0
_UNMADE = reviews.c.result.is_(None) | (reviews.c.engine < ENGINE)


class Wanted(NamedTuple):
    id: str
    deal: str
    seat: int


class Job(NamedTuple):
    """With this engine's `result`, it is the puzzles that are still to make."""

    id: str
    deal: str
    seat: int
    result: str | None
    # Each claim counts one up, so a node that has lost its lease can tell.
    attempts: int
    engine: int = ENGINE

    @property
    def is_mining(self) -> bool:
        return self.result is not None and self.engine >= ENGINE


class State(NamedTuple):
    result: str | None
    progress: float
    lease_until: float | None
    engine: int


class OwnDeal(NamedTuple):
    review_id: str
    table_id: str
    played_at: float


def own(connection: Connection, player_id: str, deals: Sequence[OwnDeal]) -> None:
    """Note that the player made the choices that these reviews judge."""
    if connection.execute(select(players.c.id).filter_by(id=player_id)).first() is None:
        return
    for deal in deals:
        add_new(connection, own_deals, {"player_id": player_id, **deal._asdict()})
    _notice_owners(connection, [deal.review_id for deal in deals])


def move_own_deals(connection: Connection, from_id: str, to_id: str) -> None:
    theirs = own_deals.c.player_id == from_id
    rows = connection.execute(select(*own_deals.c[OwnDeal._fields]).where(theirs)).all()
    connection.execute(delete(own_deals).where(theirs))
    for row in rows:
        add_new(connection, own_deals, {"player_id": to_id, **OwnDeal(*row)._asdict()})


def known(connection: Connection, ids: Sequence[str]) -> set[str]:
    """Those that are made, or on their way."""
    alive = ~_UNMADE | reviews.c.lease_until.is_not(None)
    query = select(reviews.c.id).where(reviews.c.id.in_(ids), alive)
    return set(connection.execute(query).scalars())


def waiting(connection: Connection, asker: str) -> int:
    queued = reviews.c.lease_until.is_not(None) & (reviews.c.asker == asker)
    return connection.execute(select(func.count()).where(queued)).scalar_one()


def ask(connection: Connection, wanted: Sequence[Wanted], asker: str, now: float) -> None:
    """Queue the new, failed and outdated. The first is watched; an asker watches only one."""
    fresh = {"asker": asker, "lease_until": _AT_ONCE, "attempts": 0, "progress": 0.0}
    for place, review in enumerate(wanted):
        order = {"priority": WANTED, "asked_at": now + place / 1000, "owned": False}
        add_new(connection, reviews, {**review._asdict(), **fresh, **order})
    ids = [review.id for review in wanted]
    failed = _UNMADE & reviews.c.lease_until.is_(None) & reviews.c.id.in_(ids)
    connection.execute(update(reviews).where(failed).values(fresh))
    first = reviews.c.id == ids[0]
    theirs = (reviews.c.asker == asker) | (reviews.c.id.in_(ids) & (reviews.c.priority == UNASKED))
    queued = _UNMADE & reviews.c.lease_until.is_not(None) & (theirs | first)
    priority = case((first, WATCHED), else_=WANTED)
    connection.execute(update(reviews).where(queued).values(priority=priority))
    _notice_owners(connection, ids)


def offer(connection: Connection, wanted: Sequence[Wanted], now: float) -> None:
    """Queue those that are new, behind all else."""
    fresh = {"lease_until": _AT_ONCE, "attempts": 0, "progress": 0.0, "owned": False}
    for place, review in enumerate(wanted):
        order = {"priority": UNASKED, "asked_at": now + place / 1000}
        add_new(connection, reviews, {**review._asdict(), **fresh, **order})


def state(connection: Connection, id: str) -> State | None:
    query = select(*reviews.c[State._fields]).where(reviews.c.id == id)
    row = connection.execute(query).first()
    return State(*row) if row else None


def next_in_line(connection: Connection, now: float) -> str | None:
    return connection.execute(_next_in_line(now)).scalar()


def claim(connection: Connection, now: float) -> Job | None:
    """Lease the next job that no other node has locked. One that keeps failing leaves the queue."""
    id = connection.execute(_next_in_line(now).with_for_update(skip_locked=True)).scalar()
    free = update(reviews).where(
        reviews.c.id == id, lapsed(reviews.c.lease_until, LEASE_SECONDS, now)
    )
    connection.execute(free.where(reviews.c.attempts >= ATTEMPTS).values(lease_until=None))
    leased = free.values(lease_until=now + LEASE_SECONDS, attempts=reviews.c.attempts + 1)
    row = connection.execute(leased.returning(*reviews.c[Job._fields])).first()
    return Job(*row) if row else None


def renew(connection: Connection, job: Job, progress: float, now: float) -> bool:
    """Whether the job is still this node's."""
    held = (reviews.c.attempts == job.attempts) & reviews.c.lease_until.is_not(None)
    query = update(reviews).where(reviews.c.id == job.id, held)
    values = {"lease_until": now + LEASE_SECONDS, "progress": progress}
    return bool(connection.execute(query.values(values)).rowcount)


def finish(connection: Connection, id: str, result: str, loss: float, mistakes: int) -> None:
    """An engine's first result stands. An earlier engine's puzzles go with its verdicts."""
    made = {"result": result, "loss": loss, "mistakes": mistakes, "progress": 1.0}
    made |= {"engine": ENGINE, "puzzles": None}
    mining = {"priority": MINING, "attempts": 0, "asker": None}
    lease = case((reviews.c.owned, _AT_ONCE)) if mistakes else None
    query = update(reviews).where(reviews.c.id == id, _UNMADE)
    connection.execute(query.values({**made, **mining, "lease_until": lease}))


def finish_mining(connection: Connection, id: str, puzzles: str) -> None:
    query = update(reviews).where(reviews.c.id == id)
    connection.execute(query.values(puzzles=puzzles, lease_until=None))


def puzzles_in(connection: Connection, id: str) -> str | None:
    return connection.execute(select(reviews.c.puzzles).where(reviews.c.id == id)).scalar()


def puzzles_of(connection: Connection, player_id: str, limit: int = 100) -> list[str]:
    """From the player's latest deals that have any."""
    query = (
        select(reviews.c.puzzles)
        .join_from(own_deals, reviews, reviews.c.id == own_deals.c.review_id)
        .where(own_deals.c.player_id == player_id, reviews.c.puzzles != "[]")
        .order_by(own_deals.c.played_at.desc())
    )
    return list(connection.execute(query.limit(limit)).scalars())


def latest_of(connection: Connection, player_id: str, limit: int) -> list[tuple[str, str, str]]:
    """The table, the deal and the result of each of the player's latest reviews."""
    query = (
        select(own_deals.c.table_id, reviews.c.deal, reviews.c.result)
        .join_from(own_deals, reviews, reviews.c.id == own_deals.c.review_id)
        .where(own_deals.c.player_id == player_id, ~_UNMADE)
        .order_by(own_deals.c.played_at.desc())
    )
    return list(map(tuple, connection.execute(query.limit(limit))))


def _next_in_line(now: float) -> Select[Any]:
    free = select(reviews.c.id).where(lapsed(reviews.c.lease_until, LEASE_SECONDS, now))
    return free.order_by(*reviews.c["priority", "asked_at"]).limit(1)


def _notice_owners(connection: Connection, ids: Sequence[str]) -> None:
    """A review that was made before its player turned up goes back in line for its puzzles."""
    claimed = select(own_deals.c.review_id).where(own_deals.c.review_id.in_(ids))
    lease = case((reviews.c.mistakes > 0, _AT_ONCE), else_=reviews.c.lease_until)
    query = update(reviews).where(reviews.c.id.in_(claimed), ~reviews.c.owned)
    connection.execute(query.values(owned=True, lease_until=lease))
