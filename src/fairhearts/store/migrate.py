"""Bringing a database up to this release's schema."""

from __future__ import annotations

from pathlib import Path

from sqlalchemy import Connection, inspect, text

MIGRATIONS = Path(__file__).parent / "migrations"


class UnusableDatabase(Exception):
    """The database cannot be opened. The text gives the cause and the cure."""


def revisions() -> list[str]:
    """A migration's file name begins with its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/0*.py"))


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def migrate(connection: Connection, revision: str | None = None) -> None:
    """Upgrade inside the caller's transaction, whose write lock keeps other nodes out."""
    known, stored = revisions(), stored_revision(connection)
    if stored is not None and stored not in known:
        raise UnusableDatabase(
            f"The database is from a newer release (schema {stored}; this one knows up to "
            f"{known[-1]}). Upgrade fairhearts."
        )
    if stored == known[-1]:
        return

    # Imported late: most starts have nothing to migrate, and Alembic is slow to load.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision or known[-1])
