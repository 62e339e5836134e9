"""`fairhearts` and `fairhearts serve`."""

from __future__ import annotations

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

DEFAULT_PORT = 8052
LOOPBACK = "127.0.0.1"

Host = Annotated[
    str | None,
    typer.Option(envvar="FAIRHEARTS_HOST", help="The address to listen on.", show_default=LOOPBACK),
]
Port = Annotated[
    int | None,
    typer.Option(
        envvar="FAIRHEARTS_PORT",
        min=0,
        max=65535,
        help="The port to listen on; 0 takes any free one.",
        show_default=str(DEFAULT_PORT),
    ),
]
DatabaseLocation = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="FAIRHEARTS_DATABASE",
        metavar="PATH_OR_URL",
        help="Where games are kept.",
        show_default="a file in your data directory",
    ),
]
Lan = Annotated[
    bool,
    typer.Option(
        "--lan",
        envvar="FAIRHEARTS_LAN",
        help="Let other devices on your network join, and print their address and a QR code.",
    ),
]


def open_table(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    database: DatabaseLocation = None,
    lan: Lan = False,
) -> None:
    if context.invoked_subcommand is None:
        _run(host, port, database, lan, open_browser=True)
    elif context.invoked_subcommand == "serve":
        # So that `fairhearts --lan serve` means what it seems to.
        given = {"host": host, "port": port, "database": database, "lan": lan}
        context.default_map = {"serve": {k: v for k, v in given.items() if v is not None}}


def serve(
    host: Host = None, port: Port = None, database: DatabaseLocation = None, lan: Lan = False
) -> None:
    """Run the server, without opening a browser."""
    _run(host, port, database, lan, open_browser=False)


def default_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("fairhearts", appauthor=False) / "fairhearts.sqlite")


def _run(
    host: str | None, port: int | None, location: str | None, lan: bool, open_browser: bool
) -> None:
    from fairhearts.server import addresses
    from fairhearts.server.app import create_app
    from fairhearts.server.config import Config
    from fairhearts.server.run import Server
    from fairhearts.store.database import Database
    from fairhearts.store.migrate import UnusableDatabase

    host = host or (addresses.EVERY_INTERFACE if lan else LOOPBACK)
    # A player does not care which port; a host's proxy does.
    spare_ports = 20 if port is None and open_browser else 0
    location = location or default_database()
    try:
        listener = addresses.listen(host, DEFAULT_PORT if port is None else port, spare_ports)
        database = Database(location)
    except (addresses.CannotListen, UnusableDatabase) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None

    port = int(listener.getsockname()[1])
    url = addresses.local_url(host, port)
    lan_url = None
    if lan:
        lan_url = addresses.lan_url(port) if host == addresses.EVERY_INTERFACE else url

    def announce() -> None:
        typer.echo(f"fairhearts is ready at {url}  (Ctrl+C stops it; every game is kept)")
        if lan:
            _announce_lan(lan_url)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        Server(create_app(Config(location, lan_url), database), announce).run([listener])


def _announce_lan(url: str | None) -> None:
    import segno

    if url is None:
        typer.echo("This machine is on no network, so other devices cannot join yet.")
        return
    typer.echo(f"Other devices on this network can open {url}")
    # Some consoles cannot show the blocks; the address is enough there.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True)
