"""Connections to SQLite or PostgreSQL, set up so that a commit survives a power cut."""

from __future__ import annotations

import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

BUSY_SECONDS = 10
# A host that vanishes without closing its sockets is given up on after about ten seconds.
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "client_encoding": "utf8",
}


class UnusableDatabase(Exception):
    """The database cannot be opened. The text gives the cause and the cure."""


def url_of(location: str) -> URL:
    """`location` is the path of an SQLite file, or a URL."""
    scheme, separator, _ = location.partition("://")
    if not separator or scheme == "sqlite":
        path = location.removeprefix("sqlite:///")
        if path in ("", ":memory:", "sqlite://"):
            raise UnusableDatabase("Games are kept on disk: give the database a file's path.")
        return URL.create("sqlite", database=str(Path(path).expanduser()))
    if scheme.partition("+")[0] not in ("postgresql", "postgres"):
        raise UnusableDatabase(f"There is no {scheme} support. Give a path, or postgresql://…")
    if not find_spec("psycopg"):
        raise UnusableDatabase('PostgreSQL needs a driver: pip install "fairhearts[postgres]"')
    try:
        return make_url(location).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        raise UnusableDatabase("Write the URL as postgresql://USER@HOST:PORT/NAME.") from None


def file_of(location: str) -> Path | None:
    url = url_of(location)
    return Path(url.database or "") if url.drivername == "sqlite" else None


def require_existing(location: str) -> None:
    """For commands that would be misled by a new, empty database."""
    if (path := file_of(location)) and not path.is_file():
        raise UnusableDatabase(f"There is no database at {location}.")


def shown(location: str) -> str:
    """`location` without its password."""
    return re.sub(r"(://[^:/@]*:).*(@)|(password=)[^&]*", r"\1\3***\2", location)


@contextmanager
def explaining_failure(location: str) -> Iterator[None]:
    """Turn the system's and the driver's errors into one line of cause and cure."""
    try:
        yield
    except (OSError, DBAPIError) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error.strerror)
        first_line = cause.partition("\n")[0].rstrip(".")
        message = f"Cannot open the database {shown(location)}: {first_line}."
        raise UnusableDatabase(f"{message} {_cure(location, cause)}") from error


def _cure(location: str, cause: str) -> str:
    path = file_of(location)
    if path is None:
        return "Check that PostgreSQL is running, and the URL in --database."
    if os.path.isdir(path):
        return "That is a folder: name a file in it."
    if "not a database" in cause or "malformed" in cause:
        return "It is damaged, or another kind of file: name another, or restore a backup."
    return "Check that this user can write there, or name another file with --database."


def connect(location: str, writes: bool) -> Engine:
    url = url_of(location)
    return _sqlite(url, writes) if url.drivername == "sqlite" else _postgres(url, writes)


def _sqlite(url: URL, writes: bool) -> Engine:
    Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
    options = {"timeout": BUSY_SECONDS, "isolation_level": None}
    # Parameters hold hands and token hashes, which must stay out of logs.
    engine = create_engine(url, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: object) -> None:
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        # This one is written into the file, and another program's must stay untouched.
        if not names or "steps" in names:
            connection.execute("PRAGMA journal_mode=WAL")
        for pragma in ("synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer that began as a reader would fail, not wait, when another got there first.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine


def _postgres(url: URL, writes: bool) -> Engine:
    engine = create_engine(
        url,
        connect_args={name: v for name, v in POSTGRES_OPTIONS.items() if name not in url.query},
        isolation_level="READ COMMITTED" if writes else "AUTOCOMMIT",
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _: object) -> None:
        if writes:
            connection.execute("SET synchronous_commit = on")
            # A node that freezes in mid-transaction must not keep its tables locked.
            connection.execute(f"SET idle_in_transaction_session_timeout = '{BUSY_SECONDS}s'")
            connection.commit()

    return engine
