import asyncio

import pytest

from fairhearts.store.database import Database
from tests.store.club.ledger import store


@pytest.fixture
def database(location):
    yield (opened := Database(location))
    asyncio.run(opened.close())


@pytest.fixture
def store_room(database):
    """Stores all that has happened in a `Room`, and returns its table."""

    def store_room(room):
        with database.writer.begin() as connection:
            store(connection, room, count=lambda *_: None)
        return room.table

    return store_room
