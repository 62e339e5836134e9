"""What the top bots cost a server: the first compile, a later start, memory and reviews."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import psutil

from fairhearts import Game, bots, shuffled_hands
from fairhearts.bots import warmup
from fairhearts.rules import View

THREADS = 8


def views_of_a_deal() -> list[View]:
    bot, game = bots.create("strong"), Game.new().deal(shuffled_hands(Random(1)))
    views = [game.view(seat) for seat in game.waiting_for]
    for view in views:
        game = game.pass_cards(view.seat, bot.choose_pass(view))
    while game.turn is not None:
        views.append(game.view(game.turn))
        game = game.play(bot.choose_card(views[-1]))
    return views


def start_up() -> None:
    before = psutil.Process().memory_info().rss
    warmup.start()
    pause = 0.0
    while not warmup.is_ready():
        asleep = time.perf_counter()
        time.sleep(0.005)
        pause = max(pause, time.perf_counter() - asleep)
    print(f"  ready after {sum(os.times()[:4]):.1f} s of CPU")
    print(f"  longest pause of the main thread: {1000 * pause:.0f} ms")

    from fairhearts.bots.analysis import analyse

    views = views_of_a_deal()
    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(bots.create("expert").choose_card, views[4:]))
    added = psutil.Process().memory_info().rss - before
    print(f"  memory added, with {THREADS} threads thinking: {added / 1e6:.0f} MB")
    start = time.process_time()
    for view in views:
        analyse(view, worlds=1000)
    print(f"  analysis of a seat's deal in 1,000 worlds: {(time.process_time() - start) / 4:.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for title in ("With an empty cache", "With a full cache"):
            print(title, flush=True)
            command = [sys.executable, "-c", "from lab.bench.bot_cost import *; start_up()"]
            subprocess.run(command, env={**os.environ, "NUMBA_CACHE_DIR": cache}, check=True)


if __name__ == "__main__":
    main()
