"""Running the application on a listening socket."""

from __future__ import annotations

import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from fairhearts.server.guards import BODY_LIMIT


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws_max_size=BODY_LIMIT,
            # Compression would take each socket from about 14 KiB to 64.
            ws_per_message_deflate=False,
            # A sleeping phone's socket dies without a word.
            ws_ping_interval=10,
            ws_ping_timeout=10,
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)
        self._app, self._on_ready = app, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.node.feeds.close()
        await super().shutdown(sockets)
