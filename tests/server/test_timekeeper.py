"""Turn clocks on a whole node, in this process so that they can be wound up short."""

import asyncio
from functools import partial

import pytest
from sqlalchemy.exc import OperationalError

from fairhearts import Rules
from fairhearts.server.config import Config
from fairhearts.server.live import attendance, timekeeper
from fairhearts.server.node import Node
from fairhearts.store.database import Database
from fairhearts.table import Options, Person, chores, next_chore, opening
from fairhearts.table.commands import Housekeeping, Sit


@pytest.fixture
def on_a_node(location, monkeypatch):
    monkeypatch.setitem(chores.TURN_SECONDS, "fast", 0.05)
    monkeypatch.setattr(chores, "READING_SECONDS", 0)
    monkeypatch.setattr(attendance, "LINGER_SECONDS", 0)

    def run(scene, grace=0, sound_since=None):
        monkeypatch.setattr(timekeeper, "GRACE_SECONDS", grace)

        async def main():
            node = Node(Config(location), Database(location))
            options, seats = Options(pace="instant", clock="fast"), ["human", *["casual"] * 3]
            try:
                node.database.sound_since = sound_since or node.database.sound_since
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


def test_a_table_that_dozed_off_with_someone_there_wakes_by_itself(on_a_node, monkeypatch):
    monkeypatch.setattr(attendance, "RENEW_SECONDS", 0.05)

    async def scene(node, table_id):
        async with node.attendance.hold(await node.tables.get(table_id), "ann"):
            assert (await node.tables.submit(table_id, Housekeeping("doze"))).dozing
            await until(node, table_id, lambda table: not table.paused)

    on_a_node(scene, grace=600)


def test_no_clock_runs_out_just_after_an_outage(on_a_node, monkeypatch):
    monkeypatch.setitem(chores.TURN_SECONDS, "fast", 0.5)

    def fail(connection):
        raise OperationalError("", None, OSError("The disk is full."))

    async def scene(node, table_id):
        with pytest.raises(OperationalError):
            await node.database.write(fail)
        table = await until(node, table_id, lambda table: table.game.waiting_for == (0,))
        await asyncio.sleep(1.5)
        assert await node.tables.get(table_id) == table

    on_a_node(scene, grace=600, sound_since=1)


def test_no_clock_runs_out_just_after_a_start(on_a_node):
    async def scene(node, table_id):
        table = await until(node, table_id, lambda table: table.game.waiting_for == (0,))
        await asyncio.sleep(0.5)
        assert await node.tables.get(table_id) == table

    on_a_node(scene, grace=600)
