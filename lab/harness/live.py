"""A real server in a process of its own, and a program's side of its API."""

import itertools
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from socket import create_connection
from urllib.parse import urlsplit

import httpx
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from lab.harness.forked import Forked

FAIRHEARTS = (sys.executable, "-m", "fairhearts")
# Only a guard against a hang. It is for steps that take a moment, and this one for the coach's
# searches, which take seconds.
PATIENCE = 60
LONG_PATIENCE = 600
NAMES = ("Ann", "Ben", "Cal", "Dee", "Eve", "Fay")
_command_ids = itertools.count()


def eventually(look, patience=PATIENCE):
    """The first truthy answer of `look`."""
    began = time.monotonic()
    while not (found := look()):
        waited = time.monotonic() - began
        assert waited < patience, "waited too long"
        # Ever less often: looking takes the CPU from what is awaited.
        time.sleep(min(0.01 + waited / 8, 0.5))
    return found


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def first_move(view):
    """The move that takes the first legal cards."""
    if view["phase"] == "passing":
        cards = view["legal"][: view["variant"]["pass_size"]]
        return {"type": "pass", "decision": view["decision"], "cards": cards}
    return {"type": "play", "decision": view["decision"], "card": view["legal"][0]}


class Server:
    """Forked, unless a `command` is given to run."""

    def __init__(self, database, log, *flags, command=None, **popen):
        self.database, self.log, self.port = str(database), Path(log), 0
        self._command, self._flags, self._popen = command, flags, popen
        self.start()

    def start(self):
        """Start it, or start it again on the same port and database."""
        serve = ["serve", "--port", str(self.port), "--database", self.database, *self._flags]
        if self._command:
            with self.log.open("a") as log:
                streams = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
                self.process = subprocess.Popen([*self._command, *serve], **streams, **self._popen)
        else:
            self.process = Forked(serve, self.log)
        for line in self.process.stdout:
            if ready := re.search(r"ready at http://\S+:(\d+)", line):
                break
        else:
            raise AssertionError(f"The server did not start:\n{self.log.read_text()}")
        self.port = int(ready[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = self.client()

    def kill(self):
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        self._reap()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def _reap(self):
        self.process.wait(PATIENCE)
        self.process.stdout.close()
        self.http.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def client(self):
        """A client with a cookie jar of its own."""
        # Plain HTTP: loading certificates would take longer than most tests.
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    def guest(self, name):
        """A client that holds a guest's cookie, as a browser would."""
        client = self.client()
        ok(client.post("/api/me", json={"name": name}))
        return client

    def open_table(self, **wanted):
        return ok(self.http.post("/api/tables", json={"pace": "instant", **wanted}))["id"]

    def sit(self, table, name="Ann", **wanted):
        answer = ok(self.http.post(f"/api/tables/{table}/seats", json={"name": name, **wanted}))
        return Seat(self, table, answer["seat"], answer["token"])

    def spectator(self, table):
        return Seat(self, table, None, None)

    def review(self, table, deal=1, seat=0):
        """Have a finished deal reviewed, and wait for it."""
        link = urlsplit(self.http.get(f"/t/{table}/review").headers["location"])
        reviews = f"/api/replays/{link.path.rpartition('/')[2]}/reviews"
        ok(self.http.post(reviews, json={"seat": seat, "deals": [deal]}))
        made = f"{reviews}/{deal}/{seat}"
        return eventually(lambda: ok(self.http.get(made))["review"], LONG_PATIENCE)

    def people(self, count, **wanted):
        table = self.open_table(seats=["human"] * count, **wanted)
        return [self.sit(table, name) for name in NAMES[:count]]

    def four_people(self, **wanted):
        return self.people(4, **wanted)


@dataclass
class Seat:
    server: Server = field(repr=False)
    table: str
    number: int | None
    token: str | None

    def request(self, method, path, **arguments):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/api/tables/{self.table}/{path}"
        return self.server.http.request(method, url, headers=headers, **arguments)

    def view(self):
        return ok(self.request("GET", "view"))

    def send(self, type, **fields):
        command = {"id": f"c{next(_command_ids)}", "type": type, **fields}
        return self.request("POST", "commands", json=command)

    def wait_for(self, condition):
        view = self.view()
        give_up = time.monotonic() + PATIENCE
        while not condition(view):
            assert time.monotonic() < give_up, f"waited too long at {view}"
            view = ok(self.request("GET", "poll", params={"seq": view["seq"]}))["view"]
        return view

    def wait_for_turn(self):
        return self.wait_for(lambda view: view["decision"] or view["phase"] == "over")

    def move(self):
        return ok(self.send(**first_move(self.wait_for_turn())))

    def play_to_the_end(self):
        """Make the first legal move each time, against bots."""
        while (view := self.wait_for_turn())["phase"] != "over":
            ok(self.send(**first_move(view)))
        return view

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.server.port}/api/tables/{self.table}/ws"

    @contextmanager
    def socket(self, headers=None, **hello):
        with connect(
            self.socket_url, additional_headers=headers, proxy=None, max_queue=None
        ) as socket:
            socket.send(json.dumps({"type": "hello", "token": self.token, **hello}))
            yield socket

    def deaf_socket(self):
        """A bare TCP socket that has said hello, and reads nothing unless the test does."""
        protocol = ClientProtocol(parse_uri(self.socket_url))
        protocol.send_request(protocol.connect())
        line = create_connection(("127.0.0.1", self.server.port), PATIENCE)
        line.sendall(b"".join(protocol.data_to_send()))
        assert b" 101 " in line.recv(4096)
        line.sendall(frame(json.dumps({"type": "hello", "token": self.token})))
        return line


def frame(text):
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=True)


def next_message(socket, type, condition=lambda message: True):
    while True:
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] == type and condition(message):
            return message
