"""One running server's parts, wired together."""

from __future__ import annotations

import asyncio
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fairhearts.server.attendance import Attendance
from fairhearts.server.background import Background
from fairhearts.server.config import Config
from fairhearts.server.feeds import Feeds
from fairhearts.server.rates import RateLimit
from fairhearts.server.tables import Tables
from fairhearts.server.thinkers import Thinkers
from fairhearts.server.timekeeper import Timekeeper
from fairhearts.store.bus import Bus
from fairhearts.store.database import Database


class Node:
    """Make it on the event loop: its background work starts at once."""

    def __init__(self, config: Config, database: Database) -> None:
        self.config, self.database = config, database
        self.work = Background()
        self.bus = Bus()
        self.thinkers = Thinkers()
        self.tables = Tables(database, self.bus)
        self.feeds = Feeds(database, self.bus, self.tables, self.work)
        self.attendance = Attendance(database, self.bus, self.tables, self.work)
        self.timekeeper = Timekeeper(
            database, self.tables, self.attendance, self.thinkers, self.work
        )
        self.matchmaking = asyncio.Lock()
        self.wrong_codes = RateLimit(10, 30, "Too many wrong codes. Wait a minute, and try again.")
        self.chat_lines = RateLimit(10, 1, "You are writing too fast. Wait a moment.")

    async def close(self) -> None:
        await self.work.stop()
        self.thinkers.close()
        await self.database.close()


async def _node(connection: HTTPConnection) -> Node:
    node: Node = connection.app.state.node
    return node


ThisNode = Annotated[Node, Depends(_node)]
