"""Where the commands keep their data."""

from pathlib import Path
from typing import Annotated

import typer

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


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("fairhearts", appauthor=False)


def default_database() -> str:
    return str(data_folder() / "fairhearts.sqlite")
