"""Turn clocks on a whole node, in this process so that they can be wound up short."""

import asyncio
from functools import partial

import pytest

from fairhearts import Rules
from fairhearts.server import attendance, timekeeper
from fairhearts.server.config import Config
from fairhearts.server.node import Node
from fairhearts.store.database import Database
from fairhearts.table import Options, Person, chores, next_chore, opening
from fairhearts.table.commands import Sit


@pytest.fixture
def on_a_node(location, monkeypatch):
    monkeypatch.setitem(chores.TURN_SECONDS, "fast", 0.05)
    monkeypatch.setattr(chores, "READING_SECONDS", 0)
    monkeypatch.setattr(attendance, "LINGER_SECONDS", 0)

    def run(scene, grace=0):
        monkeypatch.setattr(timekeeper, "GRACE_SECONDS", grace)

        async def main():
            node = Node(Config(location), Database(location))
            options, seats = Options(pace="instant", clock="fast"), ["human", *["casual"] * 3]
            try:
                table = await node.tables.open(partial(opening.new_room, Rules(), options, seats))
                await node.tables.submit(table.id, Sit(Person("ann", "Ann")))
                await asyncio.wait_for(scene(node, table.id), 60)
            finally:
                await node.close()

        asyncio.run(main())

    return run


async def until(node, table_id, condition):
    while not condition(table := await node.tables.get(table_id)):
        await asyncio.sleep(0.01)
    return table


def test_an_empty_table_waits_and_its_clock_runs_again_when_someone_returns(on_a_node):
    async def scene(node, table_id):
        table = await until(node, table_id, lambda table: table.dozing)
        assert (table.game.waiting_for, next_chore(table)) == ((0,), None)
        async with node.attendance.hold(table, "ann"):
            table = await until(node, table_id, lambda table: table.seats[0].stand_in)
        assert len(table.game.hands[0]) == 12

    on_a_node(scene)


def test_no_clock_runs_out_just_after_a_start(on_a_node):
    async def scene(node, table_id):
        table = await until(node, table_id, lambda table: table.game.waiting_for == (0,))
        await asyncio.sleep(0.5)
        assert await node.tables.get(table_id) == table

    on_a_node(scene, grace=600)
