import asyncio

import pytest

from fairhearts.store import tables as stored
from fairhearts.store.database import Database
from fairhearts.store.tables import Step
from fairhearts.table import events as ev


@pytest.fixture
def database(location):
    yield (opened := Database(location))
    asyncio.run(opened.close())


@pytest.fixture
def store_room(database):
    """Stores all that has happened in a `Room`, and returns its table."""

    def store_room(room):
        table = None
        with database.writer.begin() as connection:
            for text, at in room.log:
                step = Step.of(table, ev.loads(text), at)
                assert stored.append(connection, step)
                table = step.after
        return table

    return store_room
