"""Routes for load balancers and monitoring."""

from __future__ import annotations

import asyncio

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from fairhearts.server.errors import ApiError
from fairhearts.server.monitoring import metrics
from fairhearts.server.node import ThisNode
from fairhearts.store.migrate import stored_revision

router = APIRouter(tags=["health"])

DATABASE_SECONDS = 2.0


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    """Answers once the server has started, and for as long as it runs."""
    return {"status": "ok"}


@router.get("/readyz")
async def readyz(node: ThisNode) -> dict[str, str]:
    """Answers 503 while the database is out of reach, or the node is shutting down."""
    if node.draining:
        raise ApiError(503, "draining", "This node is shutting down.")
    try:
        await asyncio.wait_for(node.database.read(stored_revision), DATABASE_SECONDS)
    except TimeoutError:
        raise ApiError(503, "unavailable", "The database does not answer.") from None
    return {"status": "ok"}


@router.get("/metrics", response_class=Response)
async def prometheus_metrics() -> Response:
    """Counters and timings in Prometheus's text format."""
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)
