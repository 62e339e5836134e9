"""Records that people upload or paste, to replay and review."""

from __future__ import annotations

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from fairhearts import records
from fairhearts.records import Record, RecordError
from fairhearts.rules.undo import without_open_deal
from fairhearts.server.coach import links
from fairhearts.server.errors import ApiError
from fairhearts.server.identity import client_address
from fairhearts.server.limits import UPLOAD_BYTES
from fairhearts.server.node import ThisNode
from fairhearts.server.templating import render
from fairhearts.store.replays import Source
from fairhearts.table.views import Json

router = APIRouter(tags=["coach"])

MOST_GAMES = 50


@router.get("/replay", include_in_schema=False)
async def upload_page(request: Request) -> HTMLResponse:
    return render(request, "coach/upload.html", limit=UPLOAD_BYTES)


@router.post("/api/replays")
async def upload(request: Request, node: ThisNode) -> Json:
    """The body is a file of records, in any format. Each game gets a page, `r/{id}`."""
    await node.limits.uploads.spend(client_address(request))
    body = await request.body()
    games = await node.coaching.answer(lambda: _finished_games(body))
    ids = await asyncio.gather(*(links.share(node, Source(record=text)) for _, text in games))
    return {
        "replays": [
            {"id": id, "players": record.players, "totals": record.game.totals}
            | {"deals": len(record.game.history)}
            for id, (record, _) in zip(ids, games, strict=True)
        ]
    }


def _finished_games(body: bytes) -> list[tuple[Record, str]]:
    try:
        found = records.loads(body, limit=UPLOAD_BYTES)
    except RecordError as error:
        raise ApiError(422, "bad_record", str(error)) from None
    games = [_finished_part(record) for record in found if record.game.history]
    if not games:
        message = "There is no finished deal in that record. For a deal in play, use Analyse."
        raise ApiError(422, "nothing_finished", message)
    if len(games) > MOST_GAMES:
        message = f"That is {len(games)} games. Open at most {MOST_GAMES} at a time."
        raise ApiError(422, "too_many_games", message)
    return [(record, records.dumps(record)) for record in games]


def _finished_part(record: Record) -> Record:
    game = record.game
    if game.is_over:
        return record
    comments = [comment for comment in record.comments if comment.deal != game.deal_number]
    return replace(record, game=without_open_deal(game), comments=comments)
