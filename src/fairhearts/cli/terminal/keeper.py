"""Keeps the terminal game's record on disk, move by move."""

from __future__ import annotations

import os
import shlex
import subprocess
from datetime import datetime
from pathlib import Path

from fairhearts import records
from fairhearts.cli.data import data_folder
from fairhearts.cli.exits import fail
from fairhearts.cli.files import save, write_stdout
from fairhearts.cli.terminal import wording
from fairhearts.cli.terminal.ink import show
from fairhearts.records import Record


class Keeper:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._warned = False

    @classmethod
    def open(cls, chosen: Path | None, resumed: Path | None) -> Keeper:
        """Saves to `chosen`, or back to `resumed` if that can lose nothing, or to a new file."""
        if resumed and chosen in (None, resumed) and _is_ours(resumed):
            return cls(resumed)
        if chosen is None:
            folder = data_folder() / "games"
            return cls(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.hearts")
        if os.path.isfile(chosen) and chosen.stat().st_size:
            fail(wording.SAVE_EXISTS.format(path=chosen))
        if not os.path.isdir(chosen.parent):
            fail(wording.SAVE_NO_FOLDER.format(path=chosen))
        return cls(chosen)

    def keep(self, record: Record) -> bool:
        """Save `record`. A full disk does not stop the game."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            save(self.path, records.dumps(record, _format_for(self.path)))
        except OSError as error:
            if not self._warned:
                show(wording.SAVE_FAILED.format(path=self.path, reason=error.strerror))
            self._warned = True
            return False
        return True

    def close(self, record: Record) -> None:
        if self.keep(record):
            path = str(self.path)
            typed = subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
            over = record.game.is_over
            show((wording.SAVED_FINISHED if over else wording.SAVED_UNFINISHED).format(path=typed))
        else:
            show(wording.SAVE_INSTEAD)
            write_stdout(records.dumps(record))


def _format_for(path: Path) -> str:
    return "json" if path.suffix.lower() == ".json" else "text"


def _is_ours(path: Path) -> bool:
    """Whether `path` holds one game, exactly as we would write it."""
    if not path.is_file():
        return False
    content = path.read_bytes()
    return content == records.dumps(records.loads(content)[:1], _format_for(path)).encode()
