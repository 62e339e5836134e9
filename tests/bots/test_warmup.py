import subprocess
import sys

SCRIPT = """
import sys
from fairhearts.bots import warmup
assert "numba" not in sys.modules and not warmup.is_ready()
warmup.start()
warmup.start()
assert warmup.wait(300)

from numba.core import event
from fairhearts.bots.analysis import analyse
from fairhearts.bots.expert import ExpertBot
from tests.bots.views import decisions, move

with event.install_recorder("numba:compiler_lock") as compiling:
    for game, seat in decisions(0, "strong"):
        move(ExpertBot(1, effort=0.05), game.view(seat))
        analyse(game.view(seat), worlds=2)
assert not compiling.buffer
"""


def test_once_warm_no_move_waits_for_the_compiler(pytestconfig):
    subprocess.run([sys.executable, "-c", SCRIPT], cwd=pytestconfig.rootpath, check=True)
