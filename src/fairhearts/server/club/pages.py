"""The pages of players, clubs and score pads."""

from __future__ import annotations

from datetime import UTC, datetime

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from fairhearts.club.avatars import AVATARS
from fairhearts.club.credentials import PASSWORD_LENGTHS, USERNAME_LENGTHS
from fairhearts.club.ratings import BOT_RATINGS, ESTABLISHED
from fairhearts.server.club import league, profiles
from fairhearts.server.club.access import AtPad, LinkedClub, Membership, in_club, membership
from fairhearts.server.club.accounts import list_sessions
from fairhearts.server.club.charts import charts_of
from fairhearts.server.club.clubs import club_json
from fairhearts.server.club.pads import pad_json
from fairhearts.server.errors import ApiError
from fairhearts.server.forms import FORMS
from fairhearts.server.identity import Visitor
from fairhearts.server.node import Node, ThisNode
from fairhearts.server.templating import render
from fairhearts.store import lobby
from fairhearts.store.club import accounts, history, members, pads, seats
from fairhearts.store.club.results import rating_of
from fairhearts.store.players import Player
from fairhearts.table.views import Json

router = APIRouter(include_in_schema=False)


@router.get("/profile")
async def profile(
    request: Request, player: Visitor, chosen: profiles.Chosen, node: ThisNode
) -> HTMLResponse:
    found = await node.database.read(_profile, player.id, chosen) if player else {}
    return await _page(request, node, player, "profile", chosen=chosen, **found)


@router.get("/history")
async def past_games(
    request: Request, player: Visitor, chosen: profiles.Chosen, node: ThisNode
) -> HTMLResponse:
    found = await node.database.read(_history, player.id, chosen) if player else {}
    return await _page(request, node, player, "history", chosen=chosen, **found)


@router.get("/account")
async def account(request: Request, player: Visitor, node: ThisNode) -> HTMLResponse:
    own = await node.database.read(accounts.of_player, player.id) if player else None
    sessions = await list_sessions(own, request, node) if own else {}
    return await _page(request, node, player, "account", avatars=AVATARS, **sessions)


@router.get("/sign-in")
async def sign_in(request: Request, player: Visitor, node: ThisNode) -> HTMLResponse:
    played = player is not None and await node.database.read(_has_anything, player.id)
    return await _page(request, node, player, "sign-in", played=played)


@router.get("/leaderboard")
async def leaderboard(request: Request, player: Visitor, node: ThisNode) -> HTMLResponse:
    leaders = await node.database.read(history.leaders)
    rows = [{**leader, "rank": rank} for rank, leader in enumerate(leaders, 1)]
    rows += [{"level": level, "rating": rating} for level, rating in BOT_RATINGS.items()]
    rating = await node.database.read(rating_of, player.id) if player else None
    return await _page(
        request,
        node,
        player,
        "leaderboard",
        rows=sorted(rows, key=lambda row: -row["rating"]),
        anyone=bool(leaders),
        rating=profiles.rating_json(rating),
        deals_needed=ESTABLISHED,
    )


@router.get("/clubs")
async def own_clubs(request: Request, player: Visitor, node: ThisNode) -> HTMLResponse:
    clubs = await node.database.read(members.clubs_of, player.id) if player else []
    return await _page(request, node, player, "clubs", clubs=clubs)


@router.get("/c/{link}")
async def club(
    request: Request, club: LinkedClub, player: Visitor, scope: league.Chosen, node: ThisNode
) -> HTMLResponse:
    if own := await membership(node, club, player):
        found = await node.database.read(_club, own, scope)
        return await _page(request, node, player, "club", owns=own.owns, **found)
    everyone = (await node.database.read(members.of_club, club.id)).values()
    return await _page(
        request,
        node,
        player,
        "join",
        club={"name": club.name, "link": club.link},
        unclaimed=[m for m in everyone if m.status == "member" and m.player_id is None],
        removed=any(
            player and m.player_id == player.id and m.status == "removed" for m in everyone
        ),
    )


@router.get("/c/{link}/manage")
async def manage_club(
    request: Request, club: LinkedClub, player: Visitor, node: ThisNode
) -> HTMLResponse:
    own = await membership(node, club, player)
    if own is None or not own.owns:
        raise ApiError(403, "not_owner", "Only the club's owner can manage it.")
    found = await node.database.read(club_json, own)
    return await _page(request, node, player, "manage", club=found)


@router.get("/score-pad")
async def new_pad(
    request: Request, player: Visitor, node: ThisNode, club: str | None = None
) -> HTMLResponse:
    if club is not None and player:
        found = await node.database.read(club_json, await in_club(club, player, node))
        return await _page(request, node, player, "new-pad", club=found)
    clubs = await node.database.read(members.clubs_of, player.id) if player else []
    kept = await node.database.read(pads.kept_by, player.id) if player else []
    return await _page(
        request, node, player, "new-pad", clubs=clubs, pads=list(map(pad_json, kept))
    )


@router.get("/score-pad/{pad_id}")
async def pad(request: Request, opened: AtPad, player: Visitor, node: ThisNode) -> HTMLResponse:
    club = opened.membership and opened.membership.club
    sheet = pad_json(opened.pad)
    return await _page(
        request, node, player, "pad", pad=sheet, club=club, may_delete=opened.may_delete
    )


async def _page(
    request: Request, node: Node, player: Player | None, name: str, /, **context: object
) -> HTMLResponse:
    own = await node.database.read(accounts.of_player, player.id) if player else None
    return render(
        request,
        f"club/{name}.html",
        player=player,
        account=own and {"username": own.username, "listed": own.listed},
        lengths={"username": USERNAME_LENGTHS, "password": PASSWORD_LENGTHS},
        lan_url=node.config.lan_url or "",
        utc=lambda at: datetime.fromtimestamp(at, UTC),
        **FORMS,
        **context,
    )


def _profile(connection: Connection, player_id: str, chosen: profiles.Filters) -> Json:
    found = profiles.profile(connection, player_id, chosen)
    return {
        **found,
        **profiles.past_games(connection, player_id, chosen),
        "charts": charts_of(found),
        "unfinished": lobby.tables_of_player(connection, player_id),
    }


def _history(connection: Connection, player_id: str, chosen: profiles.Filters) -> Json:
    games = profiles.past_games(connection, player_id, chosen)
    return {**games, "filters": history.filters(connection, player_id)}


def _club(connection: Connection, own: Membership, scope: league.Scope) -> Json:
    return {
        "club": club_json(connection, own),
        "pads": list(map(pad_json, pads.unfinished(connection, own.club.id))),
        **league.season_json(connection, own, scope),
    }


def _has_anything(connection: Connection, player_id: str) -> bool:
    return bool(
        seats.tables_sat_at(connection, player_id, 1)
        or members.clubs_of(connection, player_id)
        or pads.kept_by(connection, player_id, 1)
    )
