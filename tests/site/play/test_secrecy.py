"""Every byte that each seat and a spectator are sent, searched for what they may not know yet."""

import json
import random
import re
from contextlib import ExitStack

import pytest

from fairhearts import Card, Rules
from fairhearts.rules import DECK
from lab.harness.live import PATIENCE, first_move, ok
from tests.table.test_variants import cards_in

GAMES = {
    "standard": {"target": 10, "queen_breaks_hearts": True},
    "three": {"deals": 1, "players": 3, "pass_size": 4, "scoring": "hooligan"},
    "five": {"deals": 1, "players": 5, "opening": "any", "scoring": "black_maria"},
    "six in teams": {"deals": 1, "players": 6, "teams": True, "pass_size": 2},
    # The third deal passes across, to the partner.
    "partners": {"deals": 3, "teams": True},
}


@pytest.fixture
def server(shared_server):
    """What is sent does not depend on the database."""
    return shared_server("sqlite")


def knowable(rules, deals, view, seat):
    """The cards of the view's deal that `seat` may know by then, worked out from the end."""
    announced = {rules.opening_card, *rules.left_out}
    if view["phase"] not in ("passing", "playing"):
        return announced
    deal = deals[view["deal_number"] - 1]
    known = [play["card"] for play in deal["plays"][: len(view["plays"])]]
    if seat is not None:
        known += deal["dealt"][seat]
        if view["phase"] == "playing":
            known += deal["passes"][(seat - rules.pass_offset(deal["number"])) % rules.players]
    return announced | set(map(Card.parse, known))


def leaks(rules, deals, seat, message):
    view = message.get("view", message)
    if "seq" not in view:
        return cards_in(message)
    finished = len(view["sheet"])
    assert view["last_deal"] == (deals[finished - 1] if finished else None)
    assert finished == view["deal_number"] - (view["phase"] != "over")
    rest = {**message, **view, "view": None, "last_deal": None}
    secrets = {deal["shuffle"]["secret"] for deal in deals[finished:]}
    shown = {secret for secret in secrets if secret in json.dumps(message)}
    return shown | cards_in(rest) - knowable(rules, deals, view, seat)


def record_a_game(server, rules):
    """People play, trying wrong cards on the way. Returns the deals, and what each heard."""
    seats, rng = server.people(rules.players, rules=rules.to_dict()), random.Random(1)
    everyone = [*seats, server.spectator(seats[0].table)]
    heard = {party.number: [] for party in everyone}
    with ExitStack() as stack:
        sockets = [stack.enter_context(party.socket(social=True)) for party in everyone]
        while True:
            public = everyone[-1].wait_for(lambda view: view["phase"] != "dealing")
            heard[None].append(public)
            if public["phase"] == "over":
                break
            turn = public["turn"]
            seat = seats[public["has_passed"].index(False) if turn is None else turn]
            heard[seat.number].append(polled := ok(seat.request("GET", "poll")))
            move = first_move(polled["view"])
            if rng.random() < 0.3:
                guess = rng.choice(
                    [card for card in DECK if str(card) not in polled["view"]["legal"]]
                )
                refused = seat.send(**{**move, "type": "play", "card": str(guess)})
                # Whoever must open is told with which card.
                named = {guess} if public["plays"] or turn is None else {guess, rules.opening_card}
                assert cards_in([refused.json(), dict(refused.headers)]) <= named
            heard[seat.number].append(ok(seat.send(**move)))
        for party, socket in zip(everyone, sockets, strict=True):
            message = {}
            while message.get("view", {}).get("phase") != "over":
                heard[party.number].append(message := json.loads(socket.recv(PATIENCE)))
    deals = [ok(seats[0].request("GET", f"deals/{line['number']}")) for line in public["sheet"]]
    return deals, heard


@pytest.mark.parametrize("options", GAMES.values(), ids=GAMES)
def test_nobody_is_sent_a_card_or_a_secret_before_they_may_know_it(server, options):
    rules = Rules(**options)
    deals, heard = record_a_game(server, rules)
    for seat, messages in heard.items():
        assert sum(message.get("type") == "view" for message in messages) > 20
        for message in messages:
            assert leaks(rules, deals, seat, message) == set()

    # The search can fail: a seat's messages are full of what even its partner may not know.
    assert any(leaks(rules, deals, rules.players // 2, message) for message in heard[0])


@pytest.mark.parametrize("options", GAMES.values(), ids=GAMES)
def test_no_other_route_shows_a_card_of_the_deal_in_play(server, options):
    rules = Rules(**options)
    seats = server.people(rules.players, rules=options, auto_start=False, public=True)
    ann, table = server.guest("Ann"), seats[0].table
    ok(ann.post(f"/api/tables/{table}/seat-claims", json={"key": seats[0].token}))
    described = ok(server.http.get("/api/openapi.json"))["paths"]
    paths = [
        re.sub("{.*}", "1", path.replace("{table_id}", table))
        for path, methods in described.items()
        if "get" in methods and ("{table_id}" in path or path.startswith("/api/me"))
    ]
    paths += ["/api/lobby", f"/t/{table}", f"/t/{table}/review", f"/how-to-play?table={table}"]

    def named_to(client):
        return {path: cards_in(client.get(path, follow_redirects=True).text) for path in paths}

    # A page may name any card before there is a deal.
    usual = named_to(ann)
    ok(seats[0].send("start"))
    for seat in seats:
        seat.move()
    for _ in range(rules.players + 1):
        seats[seats[0].view()["turn"]].move()

    own = seats[0].view()
    for client, known in ((ann, [own["hand"], own["passed"]]), (server.http, [])):
        named = named_to(client)
        shown = set().union(*(named[path] - usual[path] for path in paths))
        allowed = cards_in([known, own["plays"]])
        assert shown == allowed - usual[f"/api/tables/{table}/view"]
