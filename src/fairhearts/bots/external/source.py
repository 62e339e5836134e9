"""From a name on the command line to bots: a level, a Python class or a program."""

import os
import shlex
import shutil
import sys
from collections.abc import Callable
from functools import partial
from typing import Self

from fairhearts import bots
from fairhearts.bots.external.classes import ClassName
from fairhearts.bots.external.program import BotError, Program, ProgramBot


def check_name(name: str) -> None:
    """Raise a `ValueError` if `name` is plainly no bot."""
    if name in bots.LEVELS:
        return
    if found := ClassName.parse(name):
        if found.place.endswith(".py") and not os.path.isfile(found.place):
            raise ValueError(f"There is no file {found.place!r}.")
        return
    command = _command(name)
    if command and shutil.which(command[0]):
        return
    if name.endswith(".py"):
        raise ValueError(f"Name a class in it, as {name}:MyBot, or run it, as 'python {name}'.")
    raise ValueError(
        f"{name!r} is not a level ({', '.join(bots.LEVELS)}), a Python class (bot.py:MyBot) "
        "or a program that can be run (./bot)."
    )


def _command(name: str) -> list[str]:
    if shutil.which(name):
        return [name]
    try:
        words = shlex.split(name, posix=os.name == "posix")
    except ValueError as error:
        raise ValueError(f"{name!r} is not a whole command: {error}.") from None
    return words if os.name == "posix" else [word.strip('"') for word in words]


class BotSource:
    """Makes bots of one kind. Ours run in this process, and any other in one of its own."""

    def __init__(self, name: str, timeout: float, folder: str | None = None) -> None:
        self.name = name
        self.program: Program | None = None
        self.create: Callable[[int | None], bots.Bot]
        found = ClassName.parse(name)
        if name in bots.LEVELS:
            self.create = partial(bots.create, name)
        elif found and found.place.startswith(f"{bots.__name__}."):
            try:
                self.create = found.load()
            except (ImportError, AttributeError, TypeError) as error:
                raise BotError(f"could not be loaded: {error}") from error
        else:
            host = [sys.executable, "-m", "fairhearts.bots.external.host", name]
            self.program = Program(host if found else _command(name), timeout, folder)
            self.create = partial(ProgramBot, self.program)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self, patience: float = 1.0) -> None:
        if self.program:
            self.program.close(patience)
