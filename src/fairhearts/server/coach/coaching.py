"""A node's share of the coach's work, off the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fairhearts.bots import warmup
from fairhearts.server.background import Background
from fairhearts.server.coach.reviewer import Reviewer
from fairhearts.server.errors import ApiError
from fairhearts.server.live.thinkers import Thinkers
from fairhearts.store.database import Database

T = TypeVar("T")

THREADS = 2
MOST_WAITING = 32
# Long enough to load the compiled search from disk, and far too short to compile it.
LOADING_SECONDS = 2.0


class Coaching:
    def __init__(self, database: Database, thinkers: Thinkers, work: Background) -> None:
        self._pool = ThreadPoolExecutor(THREADS, "coach")
        self._pending = 0
        self._waited = False
        self.reviewer = Reviewer(database, lambda: thinkers.pending + self._pending > 0)
        work.start(self.reviewer.run())

    async def is_ready(self) -> bool:
        """Whether the search has loaded. The first caller gives it a moment to."""
        if not self._waited:
            self._waited = True
            await asyncio.to_thread(warmup.wait, LOADING_SECONDS)
        return warmup.is_ready()

    async def answer(self, work: Callable[[], T]) -> T:
        """Do something short that a person is waiting for."""
        if self._pending >= MOST_WAITING:
            raise ApiError(503, "busy", "The coach is busy. Try again in a moment.")
        self._pending += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work)
        finally:
            self._pending -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self.reviewer.close()
