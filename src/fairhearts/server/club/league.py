"""A club's standings, head-to-head records and spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from fairhearts.club.spreadsheet import Cell, to_csv
from fairhearts.club.standings import standings
from fairhearts.rules.wording import summary
from fairhearts.server.api.downloads import attachment
from fairhearts.server.club.access import InClub, Membership
from fairhearts.server.node import ThisNode
from fairhearts.store.club import clubs, league, members
from fairhearts.store.club.clubs import SEASON_LIMIT, Club
from fairhearts.store.club.results import rules_from
from fairhearts.table.views import Json

router = APIRouter(prefix="/api/clubs/{club_id}", tags=["clubs"])


class Scope(BaseModel):
    """A `season`, by default the present one, or 0 for all. `member` is whose head-to-head."""

    season: int | None = Field(None, ge=0, le=SEASON_LIMIT)
    member: str = ""

    def number(self, club: Club) -> int:
        return club.season if self.season is None else self.season


Chosen = Annotated[Scope, Query()]


@router.get("/standings")
async def get_standings(own: InClub, scope: Chosen, node: ThisNode) -> Json:
    """A season's standings, one member's head-to-head records, and the latest games."""
    return await node.database.read(season_json, own, scope)


@router.get("/standings.csv", response_class=Response)
async def export_standings(own: InClub, scope: Chosen, node: ThisNode) -> Response:
    """A season's standings, for a spreadsheet."""
    text = await node.database.read(lambda db: to_csv(_standing_rows(db, own.club, scope)))
    return Response(text, media_type="text/csv", headers=attachment("hearts-standings.csv"))


@router.get("/games.csv", response_class=Response)
async def export_games(own: InClub, scope: Chosen, node: ThisNode) -> Response:
    """A row for each player of each of a season's games, for a spreadsheet."""
    text = await node.database.read(lambda db: to_csv(_game_rows(db, own.club, scope)))
    return Response(text, media_type="text/csv", headers=attachment("hearts-games.csv"))


def season_json(connection: Connection, own: Membership, scope: Scope) -> Json:
    club, season = own.club, scope.number(own.club)
    table = standings(league.records(connection, club.id, season))
    names = _names(connection, club)
    played = [row.member for row in table]
    member = next((m for m in (scope.member, own.member.id, *played) if m in played), None)
    rivals = league.head_to_head(connection, club.id, season, member) if member else {}
    return {
        "season": season,
        "standings": [{**row._asdict(), "name": names[row.member]} for row in table],
        "member": member,
        "head_to_head": [
            {"member": m, "name": names[m], **rivals[m]} for m in played if m in rivals
        ],
        "games": [
            {
                "id": game[0]["game_id"],
                "at": max(result["at"] for result in game),
                "on_pad": game[0]["against"] == "pad",
                "results": [
                    {
                        "name": names.get(result["member_id"], result["name"]),
                        **{name: result[name] for name in ("level", "ending", "place", "total")},
                    }
                    for result in game
                ],
            }
            for game in league.recent_games(connection, club.id, season)
        ],
    }


def _names(connection: Connection, club: Club) -> dict[str, str]:
    return {id: member.name for id, member in members.of_club(connection, club.id).items()}


def _standing_rows(connection: Connection, club: Club, scope: Scope) -> Iterator[list[Cell]]:
    names = _names(connection, club)
    yield ["Rank", "Player", "Games", "Wins", "Average place", "Points a deal", "Moons"]
    for rank, member, *figures in standings(
        league.records(connection, club.id, scope.number(club))
    ):
        yield [rank, names[member], *figures]


def _game_rows(connection: Connection, club: Club, scope: Scope) -> Iterator[list[Cell]]:
    names = _names(connection, club)
    seasons = {season["number"]: season["name"] for season in clubs.seasons_of(connection, club.id)}
    numbers: dict[str, int] = {}
    rules: dict[str, str] = {}
    game: list[Cell] = ["Game", "Ended (UTC)", "Season", "Played", "Rules", "Deals"]
    yield [*game, "Player", "Who", "Place", "Total", "Moons", "Quit"]
    for row in league.all_results(connection, club.id, scope.number(club)):
        if row.rules not in rules:
            rules[row.rules] = ", ".join(summary(rules_from(row.rules)))
        yield [
            numbers.setdefault(row.game_id, len(numbers) + 1),
            f"{datetime.fromtimestamp(row.ended, UTC):%Y-%m-%d %H:%M}",
            seasons[row.season],
            "Real cards" if row.against == "pad" else "Online",
            rules[row.rules],
            row.deals,
            names.get(row.member_id, row.name),
            "Member" if row.member_id else "Bot" if row.level else "Visitor",
            row.place,
            row.total,
            row.moons,
            "Yes" if row.ending == "left" else "No",
        ]
