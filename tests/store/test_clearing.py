from sqlalchemy import insert, select

from fairhearts import Rules
from fairhearts.store import replays
from fairhearts.store.club.schema import club_tables, clubs
from fairhearts.store.operator import ABANDONED_DAYS, clear_abandoned
from fairhearts.store.schema import steps
from tests.table.rooms import Room

DAY = 86400


def test_only_abandoned_guest_tables_are_cleared(database, store_room):
    abandoned, of_a_club, shared = (store_room(Room(seed=seed)).id for seed in (1, 2, 3))
    over = Room(seed=4, rules=Rules(deals=1)).play_until(lambda table: table.game.is_over)
    finished = store_room(over).id
    with database.writer.begin() as connection:
        club = dict.fromkeys(["id", "name", "link", "owner", "rules", "options"], "club")
        connection.execute(insert(clubs), {**club, "season": 1, "created_at": 0})
        connection.execute(
            insert(club_tables).values(table_id=of_a_club, club_id="club", opened_at=0)
        )
        replays.save(connection, "link", replays.Source(shared), 0)

        assert clear_abandoned(connection, (ABANDONED_DAYS - 1) * DAY) == []
        assert clear_abandoned(connection, 1000 * DAY) == [abandoned]
        kept = set(connection.execute(select(steps.c.table_id)).scalars())
    assert kept == {of_a_club, shared, finished}
