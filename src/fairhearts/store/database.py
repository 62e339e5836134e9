"""Running queries off the event loop, and committing writes in groups."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from fairhearts.store.dialects import is_postgres
from fairhearts.store.engines import connect, explaining_failure
from fairhearts.store.migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")
Write = Callable[[Connection], Any]

READERS = 4
# PostgreSQL's codes for a deadlock, and for a lock that was not had in time.
LOCK_FAILURES = ("40P01", "55P03")
ATTEMPTS = 3


class Database:
    def __init__(self, location: str) -> None:
        """Open the database, creating or migrating it as needed."""
        with explaining_failure(location):
            self.writer = connect(location, writes=True)
            self.reader = connect(location, writes=False)
            with self.writer.begin() as connection:
                migrate(connection)
        self._reading = ThreadPoolExecutor(READERS, "read")
        self._writing = ThreadPoolExecutor(1, "write")
        self._waiting: list[tuple[Write, asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None
        # When the database last failed a write, or else when it was opened.
        self.sound_since = time.time()

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def run() -> T:
            with self.reader.connect() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._reading, run)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return once `query` is durable. If it raises, none of it is stored.

        It shares a transaction with its neighbours, and runs again if one of them fails, so it
        must touch nothing but the database.
        """
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda connection: query(connection, *args, **kwargs), done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        return await done

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._reading.shutdown()
        self._writing.shutdown()
        self.reader.dispose()
        self.writer.dispose()

    async def _commit_waiting(self) -> None:
        """All that arrives during one commit goes into the next, and shares its sync to disk."""
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            writes = [write for write, _ in group]
            outcomes = await loop.run_in_executor(self._writing, self._commit, writes)
            for (_, done), outcome in zip(group, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, writes: list[Write], attempts: int = ATTEMPTS) -> list[Any]:
        in_a_write = False
        try:
            with self.writer.begin() as connection:
                if len(writes) > 1 and is_postgres(connection):
                    # Two nodes' groups can lock tables in opposite orders. Break up, not wait.
                    connection.exec_driver_sql("SET LOCAL lock_timeout = '50ms'")
                in_a_write = True
                outcomes = [write(connection) for write in writes]
                in_a_write = False
            return outcomes
        except Exception as error:
            locked_out = getattr(getattr(error, "orig", None), "sqlstate", None) in LOCK_FAILURES
            if isinstance(error, OperationalError) and not locked_out:
                self.sound_since = time.time()
                if error.connection_invalidated or not in_a_write:
                    # No one write is to blame, and a retry after a commit would double them all.
                    return [error] * len(writes)
            if len(writes) > 1:
                return [self._commit([write])[0] for write in writes]
            return self._commit(writes, attempts - 1) if locked_out and attempts > 1 else [error]
