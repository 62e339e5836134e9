"""Get `strong` and `expert` ready in the background. Importing this does not load Numba.

Compiling holds the GIL for long stretches, so a child process does it, into the cache on disk.
This process then only loads the result.
"""

import hashlib
import logging
import os
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

from fairhearts.kernel import cache
from fairhearts.rules import Game, Rules, shuffled_hands

_log = logging.getLogger(__name__)
_starting = threading.Lock()
_ready, _finished = threading.Event(), threading.Event()
_PATIENCE = 600  # seconds


def start() -> None:
    """Returns at once. Only the first call does anything."""
    if _starting.acquire(blocking=False):
        threading.Thread(target=_prepare, name="bot-warmup", daemon=True).start()


def is_ready() -> bool:
    """Whether the top levels now answer without a pause to compile."""
    return _ready.is_set()


def wait(timeout: float | None = None) -> bool:
    """Start, and block until ready, failed or out of time. Returns `is_ready()`."""
    start()
    _finished.wait(timeout)
    return is_ready()


def _prepare() -> None:
    try:
        marker = _marker()
        if marker is not None and not marker.exists():
            _compile_in_a_child()
        _exercise()
        _ready.set()
    except Exception:
        _log.exception("The strong and expert bots could not be loaded.")
    finally:
        _finished.set()


def _marker() -> Path | None:
    """A file that says the cache is full. Numba refills it for a new CPU or a fresh install."""
    from llvmlite import binding

    directory = cache.directory()
    files = [
        (path, path.stat().st_mtime) for path in sorted(Path(cache.__file__).parent.glob("*.py"))
    ]
    cpu = binding.get_host_cpu_name(), os.environ.get("NUMBA_CPU_NAME")
    stamp = hashlib.sha256(repr((files, cpu)).encode()).hexdigest()[:16]
    return None if directory is None else directory / f"compiled-{stamp}"


def _compile_in_a_child() -> None:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    quiet = subprocess.DEVNULL
    try:
        subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            env=environment,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            timeout=_PATIENCE,
            check=True,
        )
    except (OSError, subprocess.SubprocessError) as error:
        _log.warning("Compiling the bots in this process, since a child could not: %s", error)


def _exercise() -> None:
    """Meet every kind of decision: a pass, a card, an ending, and one with a deal behind it."""
    from fairhearts.bots.expert import LEAST_SEARCH, ROLLOUTS, ExpertBot

    game = Game.new(Rules(jack_of_diamonds=-10)).deal(shuffled_hands(Random(0)))
    bot = ExpertBot(0, effort=2 * LEAST_SEARCH / ROLLOUTS)
    bot.choose_pass(game.view(0))
    for seat, hand in enumerate(game.hands):
        game = game.pass_cards(seat, hand[:3])
    while game.turn is not None:
        if len(game.plays) < 8 or len(game.plays) >= 44:
            bot.choose_card(game.view(game.turn))
        game = game.play(game.legal_cards()[0])
    bot.choose_pass(game.deal(shuffled_hands(Random(0))).view(0))


if __name__ == "__main__":
    _exercise()
    if done := _marker():
        done.touch()
