"""`python -m lab.load steady|experts|kills|restarts|full-disk`. See docs/performance.md."""

from __future__ import annotations

import argparse
import asyncio
import gc
import os
import statistics
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import uvloop

from fairhearts.server.run import allow_many_sockets
from lab.load import faults
from lab.load.audit import audit
from lab.load.nodes import SERVE, Node
from lab.load.players import playing
from tests.postgres import Postgres


def percentiles(seconds: Sequence[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"p50 {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms, max {max(seconds) * 1e3:.0f} ms"
    )


async def steady(name: str, command: list[str], tables: int, beat: float, seconds: float) -> None:
    """One node on one core, and the players on another."""
    cores = sorted(os.sched_getaffinity(0))
    async with Node(command, cores[0]) as node:
        os.sched_setaffinity(0, cores[-1:])
        idle = node.megabytes()
        async with playing([node], tables, beat) as (_, tally):
            await asyncio.sleep(beat)
            tally.delays.clear()
            cpu = node.cpu_seconds()
            await asyncio.sleep(seconds)
            cpu, memory, delays = node.cpu_seconds() - cpu, node.megabytes(), list(tally.delays)
    os.sched_setaffinity(0, cores)
    rate = len(delays) / seconds
    print(
        f"{name:10} {tables:5} tables, {rate:4.0f} moves/s: {percentiles(delays)}; "
        f"{cpu / len(delays) * 1e3:.2f} ms of CPU a move; {memory:.0f} MB, "
        f"{(memory - idle) / tables * 1e3:.0f} kB a table"
    )
    if name != "echo":
        print(
            "{:10} {} lost, {} doubled".format("", *audit(command[-1], tally)), dict(tally.errors)
        )


async def experts(location: str, tables: int, beat: float, seconds: float) -> None:
    from fairhearts.bots import warmup

    warmup.wait()
    async with Node([*SERVE, location]) as node:
        async with playing([node], tables, beat, ("human", *["expert"] * 3)) as (_, tally):
            tally.bot_waits.clear()
            await asyncio.sleep(seconds)
            metrics = (await node.http.get("/metrics")).text.splitlines()
        print(f"{len(tally.bot_waits)} waits for a bot: {percentiles(tally.bot_waits)}")
        print(f"{node.megabytes():.0f} MB", *(m for m in metrics if "bot_moves_total{" in m))


async def run(options: argparse.Namespace, stack: ExitStack) -> None:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=options.folder)))
    needs_postgres = options.postgres or options.scenario == "restarts"
    postgres = stack.enter_context(Postgres()) if needs_postgres else None
    for tables in options.tables:
        location = postgres.new_database() if postgres else str(folder / f"{tables}.sqlite")
        pace = (tables, options.beat, options.seconds)
        if options.scenario == "steady":
            await steady("fairhearts", [*SERVE, location], *pace)
            await steady("echo", ["-m", "lab.load.echo"], *pace)
        elif options.scenario == "experts":
            await experts(location, *pace)
        elif options.scenario == "kills":
            print(await faults.kills(location, options.times, tables))
        elif options.scenario == "full-disk":
            print(await faults.full_disks(folder, options.times, tables))
        elif postgres:
            print(await faults.postgres_restarts(postgres, options.times, tables))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m lab.load")
    parser.add_argument("scenario", choices=["steady", "experts", "kills", "restarts", "full-disk"])
    parser.add_argument("--tables", type=int, nargs="+", default=[20])
    parser.add_argument("--beat", type=float, default=2.0, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=30.0)
    parser.add_argument("--times", type=int, default=10, help="how many faults")
    parser.add_argument("--postgres", action="store_true", help="start a PostgreSQL, and use it")
    parser.add_argument("--folder", help="where SQLite's file goes")
    allow_many_sockets()
    # A pause here would be counted against the server.
    gc.set_threshold(100_000, 100, 1000)
    with ExitStack() as stack:
        uvloop.run(run(parser.parse_args(), stack))


if __name__ == "__main__":
    main()
