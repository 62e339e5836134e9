"""Founding a club, joining it, and sitting down at its table."""

from __future__ import annotations

import secrets
import time
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Body, Request
from pydantic import BaseModel
from sqlalchemy import Connection

from fairhearts.rules.wording import summary
from fairhearts.server.api.tables import Newcomer, seat_newcomer
from fairhearts.server.club.access import InClub, LinkedClub, Membership
from fairhearts.server.fields import Switch, Text
from fairhearts.server.identity import KnownPlayer, Visitor, client_address
from fairhearts.server.node import ThisNode
from fairhearts.store.club import clubs, members
from fairhearts.store.club.clubs import Club
from fairhearts.store.tables import Conflict
from fairhearts.table import Options, Refusal, opening
from fairhearts.table.checks import (
    NAME_LIMIT,
    changed_options,
    checked_rules,
    clean_name,
    clean_text,
)
from fairhearts.table.views import Json

router = APIRouter(prefix="/api", tags=["clubs"])


class Charter(BaseModel, extra="forbid"):
    """A club's name, its house rules, and the options of its tables."""

    name: str
    rules: dict[str, Any] = {}
    options: dict[str, Any] = {}

    def checked(self) -> dict[str, Any]:
        # Whatever else is chosen, a club's table is private.
        options = changed_options(Options(), {**self.options, "public": False})
        name = clean_text(self.name, "club's name", NAME_LIMIT)
        return {"name": name, "rules": checked_rules(self.rules), "options": options}


def new_link() -> str:
    return opening.table_id(secrets.token_bytes(32))


@router.post("/clubs")
async def found_club(
    charter: Charter, player: KnownPlayer, request: Request, node: ThisNode
) -> Json:
    """Found a club, as its owner. Its page is `c/{link}`."""
    await node.limits.tables.spend(client_address(request))
    club = Club(members.new_id(), link=new_link(), owner=members.new_id(), **charter.checked())
    first_season = f"Season 1 ({datetime.now(UTC):%Y})"
    await node.database.write(members.found, club, player.id, first_season, time.time())
    return {"id": club.id, "link": club.link}


@router.get("/clubs")
async def list_clubs(player: Visitor, node: ThisNode) -> Json:
    """The clubs that you belong to."""
    return {"clubs": await node.database.read(members.clubs_of, player.id) if player else []}


@router.post("/club-links/{link}/members")
async def join_club(
    club: LinkedClub,
    player: KnownPlayer,
    node: ThisNode,
    claim: Annotated[str | None, Body(embed=True)] = None,
) -> Json:
    """Join by the club's link. `claim` is a member without a device, if that is who you are."""
    await node.database.write(members.join, club.id, player.id, claim, time.time())
    return {"id": club.id}


@router.get("/clubs/{club_id}")
async def get_club(own: InClub, node: ThisNode) -> Json:
    """The club's link, rules, members and seasons."""
    return await node.database.read(club_json, own)


@router.get("/clubs/{club_id}/tables")
async def list_tables(own: InClub, node: ThisNode) -> Json:
    """The club's unfinished tables."""
    listed = await node.database.read(clubs.open_tables, own.club.id, own.player.id, time.time())
    return {"tables": listed}


@router.post("/clubs/{club_id}/seats")
async def sit_tonight(
    own: InClub, request: Request, node: ThisNode, new_table: Switch = False
) -> Json:
    """Sit at tonight's table. When that is full or under way, another opens."""
    await node.limits.tables.spend(client_address(request))
    passed_over: set[str] = set()
    while True:
        try:
            table_id = await node.database.write(
                clubs.table_for,
                own.club.id,
                own.player.id,
                None if new_table else passed_over,
                secrets.token_bytes(32),
                time.time(),
            )
        except Conflict:
            continue  # The new table's code was in use.
        try:
            seated = await seat_newcomer(node, table_id, Newcomer(name=own.player.name), own.player)
        except Refusal as refusal:
            if refusal.grounds == "invalid":
                raise
            passed_over.add(table_id)
        else:
            return {"id": table_id, **seated}


@router.post("/clubs/{club_id}/members")
async def add_member(name: Text, own: InClub, node: ThisNode) -> Json:
    """Add someone who has no device, so that the score pad can count their games."""
    add = members.add_by_name
    return {"id": await node.database.write(add, own.club.id, clean_name(name), time.time())}


@router.delete("/clubs/{club_id}/membership")
async def leave_club(own: InClub, node: ThisNode) -> Json:
    """Leave the club. Your games stay in its standings."""
    await node.database.write(members.part, own.club.id, own.member.id, "left")
    return {}


def club_json(connection: Connection, own: Membership) -> Json:
    club = own.club
    return {
        **asdict(club),
        "rules_summary": summary(club.rules),
        "you": own.member.id,
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "avatar": member.avatar,
                "status": member.status,
                "has_device": member.player_id is not None,
            }
            for member in members.of_club(connection, club.id).values()
        ],
        "seasons": clubs.seasons_of(connection, club.id),
    }
