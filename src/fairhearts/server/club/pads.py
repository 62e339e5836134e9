"""The score pad, for games with real cards."""

from __future__ import annotations

import secrets
import time
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, StrictInt

from fairhearts.club.pad import Entry
from fairhearts.club.refusals import ClubRefusal
from fairhearts.rules import MOON
from fairhearts.rules.wording import direction_of, summary
from fairhearts.server.club.access import AtPad, in_club
from fairhearts.server.identity import KnownPlayer, client_address
from fairhearts.server.node import ThisNode
from fairhearts.store.club import pads
from fairhearts.store.club.pads import Pad, PadSeat
from fairhearts.table import opening
from fairhearts.table.checks import checked_rules, clean_name
from fairhearts.table.views import Json

router = APIRouter(prefix="/api/pads", tags=["score pad"])

EntryId = Annotated[str, Field(pattern=r"^[!-~]{1,64}$")]


class Sitter(BaseModel, extra="forbid"):
    """A `member` of the pad's club, or else a `name`."""

    name: str = ""
    member: str | None = None


class NewPad(BaseModel, extra="forbid"):
    """Without `rules`, a club's pad has its house rules."""

    players: list[Sitter]
    rules: dict[str, Any] | None = None
    club: str | None = None


class NewEntry(BaseModel, extra="forbid"):
    """Deal `number`, or else a correction of the entry that it `replaces`."""

    id: EntryId
    points: list[StrictInt] | None
    jack: StrictInt | None = None
    number: StrictInt = 0
    replaces: EntryId | None = None


@router.post("")
async def start_pad(wanted: NewPad, player: KnownPlayer, request: Request, node: ThisNode) -> Json:
    """Start a score pad. Its page is `score-pad/{id}`."""
    club = None if wanted.club is None else (await in_club(wanted.club, player, node)).club
    rules = club.rules if club and wanted.rules is None else checked_rules(wanted.rules or {})
    seats = [
        PadSeat("", s.member) if s.member else PadSeat(clean_name(s.name)) for s in wanted.players
    ]
    await node.limits.tables.spend(client_address(request))
    pad_id = opening.table_id(secrets.token_bytes(32))
    await node.database.write(
        pads.create, Pad(pad_id, club.id if club else None, player.id, rules, seats, time.time())
    )
    return {"id": pad_id}


@router.get("/{pad_id}")
async def get_pad(opened: AtPad) -> Json:
    """The sheet as it stands."""
    return pad_json(opened.pad)


@router.post("/{pad_id}/entries")
async def add_entry(sent: NewEntry, opened: AtPad, node: ThisNode) -> Json:
    """Enter or correct a deal. An `id` applies once, so a lost answer is safe to ask for again."""
    points = None if sent.points is None else tuple(sent.points)
    entry = Entry(sent.id, points, sent.jack if points else None, sent.replaces)
    return pad_json(
        await node.database.write(pads.enter, opened.pad.id, entry, sent.number, time.time())
    )


@router.delete("/{pad_id}")
async def delete_pad(opened: AtPad, node: ThisNode) -> Json:
    """Delete the pad, and take its game out of the standings."""
    if not opened.may_delete:
        raise ClubRefusal("not_pad_keeper")
    await node.database.write(pads.remove, opened.pad.id)
    return {}


def pad_json(pad: Pad) -> Json:
    return {
        "id": pad.id,
        "club": pad.club_id,
        "version": len(pad.log),
        "rules": pad.rules.to_dict(),
        "rules_summary": summary(pad.rules),
        "passes": [direction_of(pad.rules, deal + 1) for deal in range(pad.rules.pass_cycle)],
        "deal_points": MOON,
        "players": [seat._asdict() for seat in pad.seats],
        "updated_at": pad.updated_at,
        **asdict(pad.sheet),
    }
