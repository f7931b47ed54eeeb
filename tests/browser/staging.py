"""The real tablet page, shown chosen moments of a simulated game through a stand-in for its websocket."""

import json
from pathlib import Path
from random import Random

import msgspec

from classroom.classes.pictures import PICTURES
from classroom.sessions.tablet.snapshots import Child, Snapshot
from games.table.simulation import guess, play_out
from games.table.views import view
from tests.playing import HURRY, settle

FIT = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")
MOST_GAMES = 300
PONG = '{"type": "pong"}'
NAMES = ["Léa", "Marie-Charlotte D.", "Inès", "Mohamed-Amine", "Jade", "Maël", "Lina", "Sacha"]


def snapshot_of(game, conditions, match, seats):
    children = [
        Child(name, picture, here=True)
        for name, picture in zip(NAMES[: game.players], PICTURES, strict=False)
    ]
    return Snapshot(
        "over" if match.over else "play",
        "",
        tuple(children),
        table=1,
        seats=tuple(seats),
        title=game.about.name,
        scene=game.scene,
        faces=conditions.faces,
        view=view(game, conditions, match, seats),
        may_leave=not match.acted,
        may_play_again=match.over,
    )


def first_match(game, conditions, holds, seats=(0,)):
    """The first moment, among children who guess, at which these seats owe a task that `holds`."""
    rng = Random(0)
    for _game in range(MOST_GAMES):
        for outcome in play_out(game, conditions, lambda _question, task: guess(task, rng), rng):
            offered = view(game, conditions, outcome.match, seats).offered
            if offered and not offered.watching and holds(offered):
                return outcome.match
    raise AssertionError(f"{game.slug} never comes to such a task")


def first_change(game, conditions, holds, seat=0):
    """Two snapshots in a row, such that `holds(facts, view)` for the second and what it has new to tell."""
    rng = Random(0)
    for _game in range(MOST_GAMES):
        before = None
        for outcome in play_out(game, conditions, lambda question, _task: question.rights[0], rng):
            after = snapshot_of(game, conditions, outcome.match, [seat])
            if before and after.screen == "play":
                heard = before.view.news[-1].number
                if holds([told.fact for told in after.view.news if told.number > heard], after.view):
                    return before, after
            before = after
    raise AssertionError(f"{game.slug} never comes to such a change")


class Stage:
    """`show(snapshot)` draws it; `sent` has what the tablet would have told the server."""

    def __init__(self, page, server, *, hurried=True):
        self.page, self.sent, self._shown, self._table = page, [], 0, 0
        self._frame = PONG
        if hurried:
            page.add_init_script(HURRY)
        page.route_web_socket("**/ws/tablet/**", self._connected)
        page.goto(f"{server.url}/tablet/staged/")
        self._build = page.locator("#tablet").get_attribute("data-build")
        while not hasattr(self, "_socket"):
            page.wait_for_timeout(20)

    def show(self, snapshot):
        self.show_at_once(snapshot)
        settle(self.page)

    def show_at_once(self, snapshot):
        # Moments of different games may have the same numbers, so each is at a table of its own.
        self._table += 1
        self.send(snapshot)
        self.drawn()

    def send(self, snapshot):
        self._shown += 1
        place = {"build": self._build, "revision": self._shown, "table": snapshot.table and self._table}
        self._frame = json.dumps(msgspec.to_builtins(snapshot) | place)
        self._socket.send(self._frame)

    def drawn(self):
        """Wait until the page shows the last snapshot."""
        self.page.locator(f"body[data-revision='{self._shown}']").wait_for(state="attached")

    def told(self, kind):
        return [message for message in self.sent if message["type"] == kind]

    def once_told(self, kind, after=0):
        """Wait for a message of this kind beyond the first `after`, and return all those."""
        while not (messages := self.told(kind)[after:]):
            self.page.wait_for_timeout(20)
        return messages

    def _connected(self, socket):
        self._socket = socket
        socket.on_message(self._heard)
        socket.send(self._frame)

    def _heard(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self._socket.send(PONG)
        else:
            self.sent.append(message)
