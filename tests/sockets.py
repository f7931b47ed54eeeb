"""A tablet without a browser: it joins by the link, speaks the protocol, and keeps every frame."""

import csv
import json
from io import StringIO
from urllib.parse import urlsplit

import msgspec
from websockets.sync.client import connect

from games.counting.tasks import Task
from games.table.simulation import guess
from tests.serving import PATIENCE


class SocketTablet:
    def __init__(self, server, join_path="", token=""):
        self.server = server
        self.token = token or urlsplit(server.get(join_path).url).path.split("/")[-2]
        self.frames = []
        self.connect()

    def connect(self, server=None):
        """Open a socket, perhaps to another process on the same data, and wait for its first snapshot."""
        self.server = server or self.server
        url = self.server.local_url
        self.socket = connect(
            f"ws{url[4:]}/ws/tablet/{self.token}/", origin=url, proxy=None, open_timeout=PATIENCE
        ).__enter__()
        self.snapshot = None
        return self.until(lambda snapshot: True)

    def close(self):
        self.socket.close()

    def send(self, type, **fields):  # noqa: A002
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self):
        text = self.socket.recv(PATIENCE)
        self.frames.append(text)
        message = json.loads(text)
        if message["type"] == "snapshot":
            same_table = self.snapshot and self.snapshot.get("table") == message.get("table")
            if not same_table or message.get("revision", 0) >= self.snapshot.get("revision", 0):
                self.snapshot = message
        return message

    def until(self, holds):
        while not (self.snapshot and holds(self.snapshot)):
            self.receive()
        return self.snapshot

    def refusal(self):
        while (message := self.receive())["type"] != "refusal":
            pass
        return message["cause"]

    def catch_up(self):
        """The table as it is now: heartbeats go until one finds this tablet up to date."""
        while True:
            self.send("ping", table=self.snapshot["table"], revision=self.snapshot["revision"])
            # Messages are answered in order, so the refusal of this one marks the end of the replies.
            self.send("mark")
            replies = []
            while (message := self.receive()) != {"type": "refusal", "cause": "malformed"}:
                replies.append(message["type"])
            if "pong" in replies:
                return self.snapshot

    @property
    def view(self):
        return self.snapshot.get("view") or {}

    @property
    def offered(self):
        return self.view.get("offered")

    def random_tap(self, rng):
        """The fields of a tap that the screen allows."""
        offered = self.offered
        gesture = guess(msgspec.convert(offered["task"], Task), rng)
        named = {"seat": offered["task"]["seat"], "task": offered["id"], "attempt": offered["attempt"]}
        return {"table": self.snapshot["table"], **named, "tap": gesture.tap, "picks": list(gesture.picks)}

    def change(self, type, **fields):  # noqa: A002
        """Send what must change the table, and wait to see it."""
        revision = self.snapshot["revision"]
        self.send(type, **fields)
        return self.until(lambda snapshot: snapshot["revision"] > revision)


def seat_table(server, game, players, *more, others=()):
    """A demo's children, each at a tablet, as the game starts. Their sockets are spread over all servers."""
    paths = json.loads(server.run("demo", "--game", game, "--players", players, *more).stdout)
    servers = [server, *others]
    tablets = [SocketTablet(servers[index % len(servers)], paths["join"]) for index in range(players)]
    for index, tablet in enumerate(tablets):
        tablet.send("join", pupils=[tablet.snapshot["children"][index]["pupil"]])
        tablet.until(lambda snapshot: "table" in snapshot)
    for tablet in tablets:
        tablet.until(lambda snapshot: snapshot["screen"] == "play")
    return tablets


def step(tablets, rng):
    """One change of the table. Gives the tablet that tapped, its offer and its tap, or None for a pause."""
    for tablet in tablets:
        tablet.catch_up()
    able = [tablet for tablet in tablets if tablet.offered]
    if not able:
        tablets[0].change("advance", table=tablets[0].snapshot["table"], beat=tablets[0].view["beat"])
        return None
    tablet = rng.choice(able)
    offered, tap = tablet.offered, tablet.random_tap(rng)
    tablet.change("tap", **tap)
    return tablet, offered, tap


def play_until(tablets, rng, holds):
    """Play at random until something holds of a tablet, and give that tablet."""
    while True:
        for tablet in tablets:
            tablet.catch_up()
        if found := next(filter(holds, tablets), None):
            return found
        step(tablets, rng)


def is_over(tablet):
    return tablet.snapshot["screen"] == "over"


def stored_answers(server):
    return list(csv.DictReader(StringIO(server.run("export_answers").stdout)))
