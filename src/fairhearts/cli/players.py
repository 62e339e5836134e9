"""`fairhearts admin reset-password`, for the server's operator."""

from __future__ import annotations

import time
from dataclasses import replace
from typing import Annotated

import typer

from fairhearts.cli.files import fail
from fairhearts.cli.serve import DatabaseLocation, default_database


def reset_password(
    username: Annotated[str, typer.Argument(help="The account's username.")],
    database: DatabaseLocation = None,
) -> None:
    """Sign a player out everywhere, and print a code with which they set a new password."""
    from fairhearts.club.credentials import new_recovery_code, recovery_key
    from fairhearts.store.club import accounts
    from fairhearts.store.database import Database
    from fairhearts.store.engines import UnusableDatabase

    location, code = database or default_database(), new_recovery_code()
    try:
        opened = Database(location)
    except UnusableDatabase as error:
        fail(str(error))
    with opened.writer.begin() as connection:
        account = accounts.find(connection, username)
        if account is None:
            fail(f"There is no account {username!r}. If the server has a --database, name it here.")
        locked = replace(account, password_hash="", recovery_key=recovery_key(code))
        if not accounts.replace_secrets(connection, account, locked, None, time.time()):
            fail("The player has just changed their password. Nothing was reset.")
    typer.echo(f"Recovery code for {account.username}: {code}")
    typer.echo('The old password no longer works. They enter this under "Forgot your password?".')
