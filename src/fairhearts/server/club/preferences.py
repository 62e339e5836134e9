"""What follows an account across devices: settings, lessons learned, and being listed."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StrictBool

from fairhearts.server.club.accounts import OwnAccount
from fairhearts.server.fields import Switch
from fairhearts.server.identity import Visitor
from fairhearts.server.node import ThisNode
from fairhearts.store.club import accounts
from fairhearts.table.views import Json

router = APIRouter(prefix="/api/me", tags=["accounts"])

Word = Annotated[str, Field(pattern=r"^[!-~]{1,100}$")]


class Preferences(BaseModel, extra="forbid"):
    """The server keeps these for the pages, and gives them no meaning."""

    settings: dict[Word, StrictBool | Word] = {}
    learned: list[Word] = []


@router.get("/settings")
async def get_settings(player: Visitor, node: ThisNode) -> Json:
    """The account's `settings`, and what it has `learned`. Empty unless signed in."""
    return (player and await node.database.read(accounts.settings_of, player.id)) or {}


@router.patch("/settings")
async def change_settings(changes: Preferences, account: OwnAccount, node: ThisNode) -> Json:
    """Change the settings named, and add to what has been learned."""
    change = accounts.change_settings
    return await node.database.write(change, account.player_id, changes.settings, changes.learned)


@router.put("/listed")
async def set_listed(listed: Switch, account: OwnAccount, node: ThisNode) -> Json:
    """Agree to be on the leaderboard, or take that back."""
    await node.database.write(accounts.set_listed, account.player_id, listed)
    return {"listed": listed}
