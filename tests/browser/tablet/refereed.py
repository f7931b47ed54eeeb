"""The real tablet page and the real referee, with no server between them and a clock that the test moves."""

from random import Random

from msgspec.structs import replace

from classroom.classes.adjustments import USUAL
from games.catalogue import game_named
from games.counting.learner import Learner
from games.engine.prompts import Gesture
from games.table.match import Conditions, Player
from games.table.referee import Referee
from games.table.signs import signs_of
from games.table.views import view
from tests.browser.staging import Stage, first_match, snapshot_of
from tests.browser.tablet.hands import centre

# Longer than any screen takes to settle.
A_LOOK_MS = 1000
COUNT_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  window.spoken = 0;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type !== "ping") spoken += 1;
    send.call(this, text);
  };
}"""


class Refereed(Stage):
    """The first of two children, at the first task that `holds`. `first_tries` would be stored."""

    def __init__(
        self,
        page,
        server,
        slug,
        section,
        holds,
        *,
        shared=False,
        robot=False,
        adjustments=USUAL,
        **conditions,
    ):
        page.clock.install(time=0)
        super().__init__(page, server, hurried=False)
        page.clock.pause_at(page.evaluate("Date.now() / 1000") + 3)
        page.evaluate(COUNT_MESSAGES)
        rules = game_named(slug)
        self.game = rules(2, rules.preset(section, 2))
        self.seats = (0, 1) if shared else (0,)
        self.adjustments = adjustments
        hers = Learner(section, few_choices=adjustments.few_choices, unhearing=adjustments.pictured)
        players = (Player(hers, tablet=0), Player(Learner(section), robot, tablet=0 if shared else 1))
        self.conditions = Conditions(players, **conditions)
        self.match = first_match(self.game, self.conditions, holds, self.seats)
        self.first_tries, self.moves, self._judged, self._rng = [], [], 0, Random(0)
        self._table = 1
        self._publish()
        self.wait(A_LOOK_MS)

    @property
    def offered(self):
        return view(self.game, self.conditions, self.match, self.seats).offered

    @property
    def question(self):
        return self.match.owed[0].question

    def adjust(self, adjustments):
        self.adjustments = adjustments
        self._publish()

    def place_of(self, key):
        return centre(self.page.locator(f"[data-key='{key}']"))

    def tap(self, where, then_ms=A_LOOK_MS):
        """A finger on a key or at a place, whether or not it is open."""
        self.page.touchscreen.tap(**(self.place_of(where) if isinstance(where, str) else where))
        self.wait(then_ms)

    def wait(self, ms, step=250):
        """Time passes a little at a time, so that the referee answers as promptly as a server."""
        self._judge()
        for passed in range(0, ms, step):
            self.page.clock.run_for(min(step, ms - passed))
            self._judge()

    def _judge(self):
        while len(self.sent) < self.page.evaluate("spoken"):
            self.page.wait_for_timeout(5)
        messages, self._judged = self.sent[self._judged :], len(self.sent)
        for message in messages:
            referee = Referee(self.game, self.conditions, self.match, self._rng)
            if message["type"] == "tap":
                gesture = Gesture.of(message["tap"], *message.get("picks", ()))
                self._take(referee.tap(message["seat"], message["task"], message["attempt"], gesture))
            elif message["type"] == "advance":
                self._take(referee.advance(message["beat"]))

    def _take(self, outcome):
        self.match = outcome.match
        self.moves += outcome.moves
        self.first_tries += filter(None, [outcome.first_try])
        self._publish()

    def _publish(self):
        snapshot = snapshot_of(self.game, self.conditions, self.match, self.seats)
        offered = snapshot.view.offered
        pictured = self.adjustments.pictured and offered and offered.task.seat == 0 and not offered.watching
        signs = signs_of(offered.task, self.question) if pictured else ()
        self.send(replace(snapshot, adjustments=(self.adjustments, USUAL)[: len(self.seats)], signs=signs))
        self.drawn()
