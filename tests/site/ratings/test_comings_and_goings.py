"""Random evenings at a table, held to the rating rules by a model of what each person did."""

import asyncio
from dataclasses import dataclass, field
from itertools import count, product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from fairhearts import Rules
from fairhearts.rules.scoring import places_of
from fairhearts.site.platform.storage.database import Database
from fairhearts.site.ratings.model import NEWCOMER, bot_rating, rated
from fairhearts.site.ratings.queries import history
from fairhearts.table import Refusal, next_action
from fairhearts.table import commands as cmd
from tests.site.ledger import Ledger
from tests.table import rooms
from tests.table.rooms import Room

NAMES = rooms.NAMES[:4]
CASUAL = bot_rating("casual")
LENGTHS = [Rules(deals=4), Rules(deals=4, passing="none"), Rules(target=50), Rules(deals=2)]
# To within the first deal, or into a later one.
STEPS = st.sampled_from([70, 10, 1, 130])
anyone = st.sampled_from(NAMES)


@dataclass
class Sitting:
    """What one person has done since sitting down."""

    player: str
    late: bool
    # The latest deal in which they did.
    moved: int = 0
    first_help: int | None = None
    replaced: bool = False


@dataclass
class Game:
    room: Room
    sittings: dict[str, Sitting] = field(default_factory=dict)
    # Each player's one result, as `(ending, rating)`. An unrated one has None.
    due: dict[str, tuple[str, float | None]] = field(default_factory=dict)
    judged: bool = False


class Evening(RuleBasedStateMachine):
    def __init__(self, ledger, seen):
        super().__init__()
        self.ledger, self.seen, self.ids = ledger, seen, count()
        ledger.start_afresh()

    @initialize(
        people=st.sampled_from([3, 2, 4, 1]),
        rules=st.sampled_from(LENGTHS),
        seed=st.integers(0, 999),
        steps=STEPS,
    )
    def open_table(self, people, rules, seed, steps):
        self.begin(Room(people, rules=rules, seed=seed, clock="fast"))
        self.play(steps, ())

    def begin(self, room):
        people = room.table.people.values()
        self.game = Game(room, {p.id: Sitting(p.players[0], late=False) for p in people})
        self.room = room

    # What people do. A refusal changes nothing, in the model either.

    def person(self, player):
        person = self.room.table.person_of_player(player)
        return person.id if person else "nobody"

    def order(self, player, command, present=()):
        try:
            return self.room.order(self.person(player), command, map(self.person, present))
        except Refusal:
            return None

    def move(self, person):
        self.game.sittings[person].moved = self.room.table.game.deal_number
        self.room.move(person)

    def take_hint(self, person):
        self.room.order(person, cmd.TakeHint(self.room.table.decision))
        self.note_help(person)

    def note_help(self, person):
        sitting = self.game.sittings[person]
        sitting.first_help = sitting.first_help or self.room.table.game.deal_number

    @rule(steps=STEPS, idle=st.sets(anyone, max_size=2))
    def play(self, steps, idle, unsure=()):
        """The clock moves for the `idle`. The `unsure` take a hint in the second deal."""
        if host := self.room.table.people.get(self.room.view()["host"]):
            self.order(host.players[0], cmd.Start())
        for _ in range(steps):
            table = self.room.table
            if not table.in_play:
                break
            waiting = (table.seats[seat] for seat in table.game.waiting_for)
            awake = [s.person.id for s in waiting if s.person and s.person.players[0] not in idle]
            if awake:
                if self.game.sittings[awake[0]].player in unsure and table.decision == "2.pass.0":
                    self.take_hint(awake[0])
                self.move(awake[0])
            elif next_action(table):
                self.room.run_scheduled()
            else:
                break

    @rule(player=anyone)
    def leave(self, player):
        table, person = self.room.table, self.person(player)
        if self.order(player, "leave") and table.started:
            sitting = self.game.sittings[person]
            if sitting.moved and not sitting.late:
                self.expect(table, table.seat_of(person), "left")

    @rule(player=anyone)
    def sit(self, player):
        table, person = self.room.table, f"person {next(self.ids)}"
        try:
            self.room.sit(player, id=person)
        except Refusal:
            return
        if (seat := self.room.table.seat_of(person)) is not None:
            self.game.sittings[person] = Sitting(player, late=table.started)
            if seat in table.people:
                self.game.sittings[table.people[seat].id].replaced = True

    @rule()
    def give_away_the_last_seat(self):
        table = self.room.table
        if table.in_play:
            host = table.everyone[table.host].players[0]
            self.order(host, cmd.SetSeat(max(table.people), "human"))
            for newcomer in NAMES:
                self.sit(newcomer)

    @rule(player=anyone, seat=st.integers(0, 3))
    def hand_over(self, player, seat):
        self.order(player, cmd.HandOver(seat))

    @rule(player=anyone)
    def come_back(self, player):
        self.order(player, "back")

    @rule()
    def hint(self):
        table = self.room.table
        waiting = table.game.waiting_for if table.in_play else ()
        for seat in sorted(table.people.keys() & set(waiting))[:1]:
            self.take_hint(table.people[seat].id)

    @rule(player=anyone, present=st.sets(anyone), agree=st.booleans())
    def undo(self, player, present, agree):
        undos = self.room.table.undos
        self.order(player, "undo", present)
        for other in sorted(present - {player}):
            self.order(other, cmd.AnswerUndo(agree), present)
        if self.room.table.undos > undos:
            self.note_help(self.person(player))

    @rule(
        idle=st.sets(anyone, max_size=2),
        unsure=st.sets(anyone, min_size=1),
        asker=st.integers(0, 3),
        accepting=st.sets(anyone),
    )
    def finish_and_play_again(self, idle, unsure, asker, accepting):
        self.play(10_000, idle, unsure)
        self.play(10_000, ())
        self.each_player_has_the_result_that_the_rules_give_and_no_other()
        table = self.room.table
        if table.game.is_over:
            self.seen.add("rematch")
            people = list(table.people.values())
            self.begin(self.room.rematch(people[asker % len(people)].id))
            for player in sorted(accepting):
                self.order(player, cmd.Accept())
        else:
            self.begin(Room(3, rules=table.rules, seed=1000 + next(self.ids), clock="fast"))
        self.play(10, set(NAMES) - accepting)

    # The rules.

    def expect(self, table, seat, ending):
        """Note the result that the seat's person is owed, unless they have one."""
        sitting, rules = self.game.sittings[table.people[seat].id], table.rules
        if sitting.player in self.game.due:
            return
        short = rules.deals < 4 if rules.deals else rules.target < 50
        rating = None
        if not (short or sitting.late or sitting.first_help == 1):
            field = [self.strength(table, other) for other in range(4)]
            if ending == "finished":
                rating = rated(rules, field, places_of(table.rules, table.game.totals), seat).mu
            else:
                orders = (order for order in product(range(4), repeat=4) if order[seat] == 3)
                rating = min(rated(rules, field, order, seat).mu for order in orders)
            if sitting.first_help and rating > field[seat].mu:
                self.seen.add("gain withheld")
                rating = field[seat].mu
        self.seen.add((ending, rating is not None))
        self.game.due[sitting.player] = (ending, rating)

    def strength(self, table, seat):
        held = table.seats[seat]
        sitting = held.person and self.game.sittings[held.person.id]
        bot_has_played = table.game.history or held.stand_in or held.timeouts
        if not sitting or sitting.late or (bot_has_played and not sitting.moved):
            return CASUAL
        return self.ledger.rating(sitting.player) or NEWCOMER

    def expect_the_end(self, table):
        for seat, person in table.people.items():
            if moved := self.game.sittings[person.id].moved:
                away = table.seats[seat].stand_in and moved < len(table.game.history)
                self.expect(table, seat, "away" if away else "finished")
            else:
                self.seen.add("never moved")
        for sitting in self.game.sittings.values():
            if sitting.replaced and sitting.moved and not sitting.late:
                self.seen.add("replaced")
                self.game.due.setdefault(sitting.player, ("replaced", None))

    @invariant()
    def each_player_has_the_result_that_the_rules_give_and_no_other(self):
        table, game = self.room.table, self.game
        if table.game.is_over and not game.judged:
            game.judged = True
            self.expect_the_end(table)
        before = {player: self.ledger.rating(player) for player in NAMES}
        had = {player: self.ledger(history.result_of, player, table.id) for player in NAMES}
        self.ledger.store(self.room)

        for player in NAMES:
            result, now = (
                self.ledger(history.result_of, player, table.id),
                self.ledger.rating(player),
            )
            ending, rating = game.due.get(player, (None, None))
            assert (result and result["ending"]) == ending
            assert (result and result["rating"]) == pytest.approx(rating)
            if had[player] or rating is None:
                assert (now, result) == (before[player], had[player] or result)
            else:
                assert now.mu == result["rating"]


def test_the_rating_rules_hold_through_any_comings_goings_help_and_rematches(new_location):
    database, seen = Database(new_location("sqlite")), set()
    try:
        run_state_machine_as_test(
            lambda: Evening(Ledger(database), seen),
            settings=settings(max_examples=25, stateful_step_count=25),
        )
    finally:
        asyncio.run(database.close())
    assert seen >= {("finished", True), "rematch"}


def test_the_rules_hold_when_one_player_quits_and_another_never_moves(new_location):
    """Hypothesis draws on the constants of all loaded modules, so it may miss these."""
    database, seen = Database(new_location("sqlite")), set()
    try:
        evening = Evening(Ledger(database), seen)
        evening.begin(Room(3, rules=Rules(deals=4), seed=1, clock="fast"))
        evening.play(70, NAMES[2:])
        evening.leave(NAMES[1])
        evening.each_player_has_the_result_that_the_rules_give_and_no_other()
        evening.play(10_000, NAMES[2:])
        evening.each_player_has_the_result_that_the_rules_give_and_no_other()
    finally:
        asyncio.run(database.close())
    assert seen == {("finished", True), ("left", True), "never moved"}
