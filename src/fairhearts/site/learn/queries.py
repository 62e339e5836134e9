"""Puzzles' ratings, solvers' ratings, and the puzzles that are due again."""

from __future__ import annotations

from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, delete, select, update

from fairhearts.site.learn.schema import puzzle_ratings, puzzle_tries, solver_ratings
from fairhearts.site.platform.storage.dialects import add_new

FIRST_RATING = 1200.0
# Less than a day, so that one missed in the evening is back by the next.
COMES_BACK_SECONDS = 20 * 3600
# Elo's K starts high, and settles as the tries add up.
FIRST_STEP, LAST_STEP = 120, 20


class Rated(NamedTuple):
    rating: float
    tries: int

    def after(self, surprise: float) -> Rated:
        step = max(FIRST_STEP / (self.tries + 1) ** 0.5, LAST_STEP)
        return Rated(self.rating + step * surprise, self.tries + 1)


def ratings(connection: Connection) -> dict[str, float]:
    rows = connection.execute(select(*puzzle_ratings.c["id", "rating"]))
    return {row.id: row.rating for row in rows}


def standing(connection: Connection, player_id: str) -> tuple[float | None, dict[str, float]]:
    """The solver's rating, and when each puzzle that they missed comes back."""
    rating = connection.execute(select(solver_ratings.c.rating).filter_by(id=player_id)).scalar()
    missed = select(*puzzle_tries.c["puzzle_id", "due_at"]).filter_by(player_id=player_id)
    missed = missed.where(puzzle_tries.c.due_at.is_not(None)).order_by(puzzle_tries.c.due_at)
    return rating, {row.puzzle_id: row.due_at for row in connection.execute(missed)}


def note_try(
    connection: Connection,
    player_id: str,
    puzzle_id: str,
    first_rating: float | None,
    is_solved: bool,
    now: float,
) -> tuple[float, float]:
    """The solver's rating, before and after. Only a first try counts, and only at a rated puzzle.

    A later one counts once the puzzle is due: before that, the answer is fresh in mind.
    """
    solver = _locked(connection, solver_ratings, player_id, FIRST_RATING)
    key = {"player_id": player_id, "puzzle_id": puzzle_id}
    due_at = None if is_solved else now + COMES_BACK_SECONDS
    if connection.execute(select(puzzle_tries).filter_by(**key)).first():
        due = update(puzzle_tries).filter_by(**key).where(puzzle_tries.c.due_at <= now)
        connection.execute(due.values(due_at=due_at))
        return solver.rating, solver.rating
    add_new(connection, puzzle_tries, {**key, "due_at": due_at})
    if first_rating is None:
        return solver.rating, solver.rating
    puzzle = _locked(connection, puzzle_ratings, puzzle_id, first_rating)
    surprise = is_solved - 1 / (1 + 10 ** ((puzzle.rating - solver.rating) / 400))
    for table, id, rated in (
        (solver_ratings, player_id, solver.after(surprise)),
        # A new solver's own rating is a guess, so it moves the puzzle's less.
        (puzzle_ratings, puzzle_id, puzzle.after(-surprise * min(solver.tries + 1, 10) / 10)),
    ):
        connection.execute(update(table).filter_by(id=id).values(rated._asdict()))
    return solver.rating, solver.after(surprise).rating


def move_tries(connection: Connection, from_id: str, to_id: str) -> None:
    """The account keeps what it has, and takes the rest from the guest."""
    for table, column in ((puzzle_tries, "player_id"), (solver_ratings, "id")):
        theirs = table.c[column] == from_id
        for row in connection.execute(select(table).where(theirs)).mappings().all():
            add_new(connection, table, {**row, column: to_id})
        connection.execute(delete(table).where(theirs))


def tries_of(connection: Connection, player_id: str) -> dict[str, Any]:
    tried = select(*puzzle_tries.c["puzzle_id", "due_at"]).filter_by(player_id=player_id)
    rows = connection.execute(tried).mappings()
    return {"tried": list(map(dict, rows)), "rating": standing(connection, player_id)[0]}


def _locked(connection: Connection, table: Table, id: str, first_rating: float) -> Rated:
    add_new(connection, table, {"id": id, "rating": first_rating, "tries": 0})
    query = select(*table.c[Rated._fields]).filter_by(id=id).with_for_update()
    return Rated(*connection.execute(query).one())
