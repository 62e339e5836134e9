"""Doing each table's chores when they fall due.

The node that stores a step holds the lease on the chore that follows, and sets a timer for it.
If that node dies the lease runs out, and any node's sweep picks the chore up.
"""

from __future__ import annotations

import asyncio
import time
from contextlib import nullcontext

from fairhearts.server.background import Background
from fairhearts.server.live.attendance import Attendance
from fairhearts.server.live.tables import Tables
from fairhearts.server.live.thinkers import Thinkers, warm_up
from fairhearts.server.monitoring import metrics
from fairhearts.store import tables as stored
from fairhearts.store.bus import Bus, Hint
from fairhearts.store.database import Database
from fairhearts.table import Chore, Table, next_chore
from fairhearts.table.commands import DoChore, Housekeeping

SWEEP_SECONDS = 0.5
# A bot thinks during its pause, so a hard choice looks no different from a forced card.
THINK_AHEAD_SECONDS = 0.5
# After a start or an outage, people get this long to reconnect before any clock runs out.
GRACE_SECONDS = 30.0
# How long a worker's word that it is idle holds.
IDLE_SECONDS = 0.75


class Timekeeper:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        tables: Tables,
        attendance: Attendance,
        thinkers: Thinkers,
        work: Background,
    ) -> None:
        self._database, self._tables, self._work = database, tables, work
        self._attendance, self._thinkers = attendance, thinkers
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._under_way: set[tuple[str, str, Chore]] = set()
        self._unattended = asyncio.Lock()
        self._bus, self._is_worker, self._worker_idle_until = bus, False, 0.0
        bus.subscribe(self._hear)
        tables.after_commit.append(lambda step: self._plan_or_offer(step.after))
        work.every(SWEEP_SECONDS, self._sweep)

    def work_for_others(self) -> None:
        """Ask the other nodes for their searches, whenever this one has a thread free."""
        self._is_worker = True

        async def say_if_idle() -> None:
            if warm_up() and self._thinkers.has_room:
                self._bus.publish(Hint("worker"))

        self._work.every(IDLE_SECONDS / 3, say_if_idle)

    @property
    def _grace_until(self) -> float:
        return self._database.sound_since + GRACE_SECONDS

    def _hear(self, hint: Hint) -> None:
        if hint.topic == "worker" and not self._is_worker:
            self._worker_idle_until = time.monotonic() + IDLE_SECONDS
        elif hint.topic == "chore" and self._is_worker:
            self._work.start(self._claim([hint.table_id]))

    def _plan_or_offer(self, table: Table) -> None:
        if time.monotonic() < self._worker_idle_until:
            chore = next_chore(table)
            if chore and chore.level == "expert":
                self._work.start(self._offer(table))
                return
        self._plan(table)

    async def _offer(self, table: Table) -> None:
        """If no worker takes it, the next sweep does."""
        await self._database.write(stored.offer, table)
        self._bus.publish(Hint("chore", table.id, table.seq))

    def _plan(self, table: Table) -> None:
        if timer := self._timers.pop(table.id, None):
            timer.cancel()
        if chore := next_chore(table):
            if chore.kind == "timeout":
                start_at = max(chore.due_at, self._grace_until)
            else:
                start_at = chore.due_at - THINK_AHEAD_SECONDS
            self._timers[table.id] = asyncio.get_running_loop().call_later(
                max(start_at - time.time(), 0), self._begin, table, chore
            )

    def _begin(self, table: Table, chore: Chore) -> None:
        del self._timers[table.id]
        job = (table.id, table.decision, chore)
        if job not in self._under_way:
            self._under_way.add(job)
            self._work.start(self._finish(table, chore, job))

    async def _finish(self, table: Table, chore: Chore, job: tuple[str, str, Chore]) -> None:
        try:
            await self._do(table, chore)
        finally:
            self._under_way.discard(job)

    async def _do(self, table: Table, chore: Chore) -> None:
        if chore.kind == "timeout":
            # A write, to find out whether the player could have moved. The sweep comes back.
            await self._database.write(stored.claim, [table.id], time.time())
            if time.time() < self._grace_until:
                return
            if (await self._tables.get(table.id)).seq != table.seq:
                return
            present = await self._attendance.present(table.id)
            if not any(person.id in present for person in table.people.values()):
                await self._tables.submit(table.id, Housekeeping("doze"))
                return

        command = DoChore(table.decision)
        if chore.seat is not None and chore.level:
            # Tables of bots alone take turns, so that they cannot weaken people's opponents.
            async with nullcontext() if table.people else self._unattended:
                cards = await self._thinkers.choose(chore.level, table.game.view(chore.seat))
            command = DoChore(table.decision, chore.seat, cards)
        # Timers can fire a little early.
        while (early := chore.due_at - time.time()) > 0:
            await asyncio.sleep(early + 0.001)
        await self._tables.submit(table.id, command)
        metrics.CHORE_DELAY.observe(time.time() - chore.due_at)

    async def _sweep(self) -> None:
        if overdue := await self._database.read(stored.overdue, time.time()):
            await self._claim(overdue)

    async def _claim(self, table_ids: list[str]) -> None:
        for table_id in await self._database.write(stored.claim, table_ids, time.time()):
            self._work.start(self._take_up(table_id))

    async def _take_up(self, table_id: str) -> None:
        self._plan(await self._tables.get(table_id))
