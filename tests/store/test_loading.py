import asyncio

from fairhearts.server.live.tables import Tables
from fairhearts.store import tables as stored
from fairhearts.store.bus import Bus
from tests.table.rooms import Room


def test_a_crowd_that_returns_together_has_its_table_folded_once(database, store_room, monkeypatch):
    table, fold, folded = store_room(Room().run_bots()), stored.apply, []
    monkeypatch.setattr(stored, "apply", lambda *step: folded.append(step) or fold(*step))
    monkeypatch.setattr("time.time", lambda: table.since)

    async def return_together():
        tables = Tables(database, Bus())
        return await asyncio.gather(*(tables.get(table.id) for _ in range(9)))

    assert asyncio.run(return_together()) == [table] * 9
    assert len(folded) == table.seq
