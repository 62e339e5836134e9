"""A browser's own player, made without a sign-up."""

from __future__ import annotations

import secrets
import time
from dataclasses import asdict, replace
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from fairhearts.server.identity import COOKIE, Visitor, key_of, new_token, set_cookie
from fairhearts.server.node import ThisNode
from fairhearts.store import lobby, players
from fairhearts.store.players import Player
from fairhearts.table.checks import clean_name
from fairhearts.table.views import Json

router = APIRouter(prefix="/api/me", tags=["guests"])

GUEST_NAME = "Guest"


@router.post("")
async def become_guest(
    request: Request,
    response: Response,
    player: Visitor,
    node: ThisNode,
    name: Annotated[str | None, Body(embed=True)] = None,
) -> Json:
    """Make this browser a guest, unless it is a player already; with `name`, rename it."""
    name = None if name is None else clean_name(name)
    if player is None:
        player, token = Player(secrets.token_hex(8), name or GUEST_NAME), new_token()
        await node.database.write(players.add_guest, player, key_of(token), time.time())
    else:
        token = request.cookies[COOKIE]
        if name and name != player.name:
            player = replace(player, name=name)
            await node.database.write(players.rename, player.id, name)
    set_cookie(request, response, token)
    return asdict(player)


@router.get("/tables")
async def list_own_tables(player: Visitor, node: ThisNode) -> Json:
    """This browser's unfinished games, latest first."""
    return {"tables": await node.database.read(lobby.tables_of_player, player.id) if player else []}
