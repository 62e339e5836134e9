"""`fairhearts admin`: the operator's commands. Running servers see them within a second."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from fairhearts.cli.files import fail
from fairhearts.cli.serve import DatabaseLocation, default_database
from fairhearts.server.config import Config

if TYPE_CHECKING:
    from fairhearts.server.node import Node

app = typer.Typer(help="Look after a server's tables and players.", no_args_is_help=True)

TableLink = Annotated[str, typer.Argument(metavar="TABLE", help="A table's link or id.")]
PlayerName = Annotated[
    str, typer.Argument(metavar="PLAYER", help="A username, or an id that `seats` printed.")
]


class Switch(StrEnum):
    on = "on"
    off = "off"


@app.command()
def seats(table: TableLink, database: DatabaseLocation = None) -> None:
    """List the people at a table, with their players' ids."""
    from fairhearts.cli.terminal.ink import harmless

    async def task(node: Node) -> None:
        for seat, person in (await node.tables.get(_table_id(table))).people.items():
            typer.echo(
                f"{seat}  {' '.join(person.players) or 'a program'}  {harmless(person.name)}"
            )

    _on_a_node(database, task)


@app.command()
def close(table: TableLink, database: DatabaseLocation = None) -> None:
    """End a table's game where it stands."""
    from fairhearts.table.commands import Housekeeping

    async def task(node: Node) -> None:
        closed = (await node.tables.submit(_table_id(table), Housekeeping("close"))).closed
        typer.echo("The table is closed." if closed else "Its game is already over.")

    _on_a_node(database, task)


@app.command()
def ban(player: PlayerName, database: DatabaseLocation = None) -> None:
    """Remove a player from their tables, and stop them from playing or chatting."""
    from fairhearts.store import lobby, operator
    from fairhearts.table import Refusal
    from fairhearts.table.commands import Order, Plain

    async def task(node: Node) -> None:
        player_id = await _player_id(node, player)
        await node.database.write(operator.ban, player_id, time.time())
        for listed in await node.database.read(lobby.tables_of_player, player_id):
            if person := (await node.tables.get(listed["id"])).person_of_player(player_id):
                with suppress(Refusal):
                    await node.tables.submit(listed["id"], Order(person.id, Plain("leave")))
        typer.echo("The player is banned.")

    _on_a_node(database, task)


@app.command()
def unban(player: PlayerName, database: DatabaseLocation = None) -> None:
    """Lift a ban."""
    from fairhearts.store import operator

    async def task(node: Node) -> None:
        lifted = await node.database.write(operator.unban, await _player_id(node, player))
        typer.echo("The ban is lifted." if lifted else "That player was not banned.")

    _on_a_node(database, task)


@app.command()
def public_rooms(switch: Switch, database: DatabaseLocation = None) -> None:
    """Turn the lobby, quick match and new public rooms on or off."""
    from fairhearts.store import operator

    async def task(node: Node) -> None:
        await node.database.write(operator.allow_public_rooms, switch is Switch.on)
        typer.echo(f"Public rooms are {switch}.")

    _on_a_node(database, task)


def _table_id(link: str) -> str:
    return link.strip().partition("#")[0].partition("?")[0].rstrip("/").rpartition("/")[2]


async def _player_id(node: Node, name: str) -> str:
    from fairhearts.store import operator
    from fairhearts.store.club import accounts

    if await node.database.read(operator.player_exists, name):
        return name
    account = await node.database.read(accounts.find, name)
    return account.player_id if account else fail(f"There is no player {name!r}.")


def _on_a_node(location: str | None, task: Callable[[Node], Awaitable[None]]) -> None:
    """A node, so that a change goes the same way as any other, and ratings follow it."""
    from fairhearts.server.errors import ApiError
    from fairhearts.server.node import Node
    from fairhearts.store.database import Database
    from fairhearts.store.engines import UnusableDatabase, require_existing

    config = Config(location or default_database())

    async def run() -> None:
        require_existing(config.database)
        node = Node(config, Database(config.database))
        await node.work.stop()
        try:
            await task(node)
        finally:
            await node.close()

    try:
        asyncio.run(run())
    except (UnusableDatabase, ApiError) as error:
        fail(str(error))
