"""The web application: every route, on one node."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from fairhearts.server import api_docs, errors, learning, pages, shutdown
from fairhearts.server.api import chat, downloads, guests, lobby, polls, sockets, tables
from fairhearts.server.assets import Assets
from fairhearts.server.club import routes as club
from fairhearts.server.coach import routes as coach
from fairhearts.server.config import Config
from fairhearts.server.guards import Guards
from fairhearts.server.head import HeadAsGet
from fairhearts.server.monitoring import health
from fairhearts.server.monitoring.observer import Observer
from fairhearts.server.node import Node
from fairhearts.store.database import Database

ROUTERS = (
    health.router,
    tables.router,
    sockets.router,
    polls.router,
    chat.router,
    lobby.router,
    guests.router,
    downloads.router,
    api_docs.router,
    coach.router,
    learning.router,
    *club.ROUTERS,
    pages.router,
)


def create_app(config: Config, database: Database) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        node = app.state.node = Node(config, database)
        shutdown.watch(node)
        try:
            yield
        finally:
            await node.close()

    app = FastAPI(
        title="fairhearts",
        version=version("fairhearts"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # FastAPI's own pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"description": "A refusal.", "model": errors.Failure}},
    )
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards)
    app.add_middleware(Observer)
    app.add_middleware(HeadAsGet)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", Assets())
    return app
