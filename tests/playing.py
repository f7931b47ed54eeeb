"""Children at real tablets: joining a demo, and tapping whatever a child could."""

import json
from random import Random

from playwright.sync_api import expect

# What a child can tap to play. The speaker, « Ce n’est pas moi » and examples lead nowhere in a game.
TARGETS = """() => Array.from(document.querySelectorAll("button, [role=button]"))
  .filter((it) => !it.matches(":disabled") && !it.closest("[data-adult], [data-aside]"))
  .map((it) => it.getBoundingClientRect())
  .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
# The screen and its targets. If `patient`, it waits a while in the page, which costs less than asking again.
OFFERED = f"""async (patient) => {{
  for (let looks = patient ? 50 : 1; ; await new Promise((wake) => setTimeout(wake, 10))) {{
    const {{ screen }} = document.body.dataset;
    const targets = screen === "play" ? ({TARGETS})() : [];
    if (targets.length || screen === "over" || !--looks) return [screen, targets];
  }}
}}"""

# The tablet paces pauses, the robot and the wait before a touch with timers.
# Short ones are hurried; the heartbeat is left alone.
HURRY = """(() => {
  const later = window.setTimeout;
  window.setTimeout = (work, delay) => later(work, delay >= 700 && delay < 3000 ? delay / 30 : delay);
})()"""
# Sound is a quarter of the cost of a tap. `open_tablet` and test_whole_path.py play whole games with it.
MUTE = "window.AudioContext = undefined"
# A transparent page is laid out and touched like any other, and costs no drawing.
UNSEEN = "(unseen) => { document.documentElement.style.opacity = unseen ? 0 : ''; }"
# Keeps what a tablet sends and hears. `settled()` waits until the server has answered all that it sent,
# which a malformed message shows, since messages are answered in order.
WIRETAP = """(() => {
  const Socket = WebSocket, log = (window.wire = []);
  let socket, done;
  window.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      socket = this;
      this.addEventListener("message", ({ data }) =>
        data.includes('"malformed"') ? done() : log.push(JSON.parse(data)));
    }
    send(text) { super.send(text); log.push(JSON.parse(text)); }
  };
  window.settled = () => new Promise((resolve) => { done = resolve; socket.send("{}"); });
})()"""


def screen(page):
    return page.evaluate("document.body.dataset.screen")


def expect_screen(page, name):
    expect(page.locator("body")).to_have_attribute("data-screen", name)


def settle(page):
    """Wait until what has just appeared can be touched."""
    page.wait_for_function("() => !document.querySelector('fieldset:disabled')")


def demo(server, game, players, *more):
    """The teacher's and the tablets' paths of a new demo."""
    return json.loads(server.run("demo", "--game", game, "--players", players, *more).stdout)


def new_tablet(devices, url, size=(1024, 768), *, hurried=True):
    page = devices.tablet(*size, reduced_motion="reduce" if hurried else "no-preference")
    if hurried:
        page.add_init_script(f"{HURRY};{MUTE}")
    page.goto(url)
    expect_screen(page, "pick")
    return page


def seat_children(devices, url, sizes, *, hurried=True):
    """A tablet of each size, on which the next free child taps their picture."""
    tablets = [new_tablet(devices, url, size, hurried=hurried) for size in sizes]
    for index, page in enumerate(tablets):
        page.locator("[data-pupil]").nth(index).tap()
        expect(page.locator("body")).not_to_have_attribute("data-screen", "pick")
    return tablets


def tap_at_random(tablets, seed=0, before_tap=None, most_rounds=20_000):
    """Tap anything until every tablet shows the end. `before_tap(page)` is called before each tap."""
    rng = Random(seed)
    for page in tablets:
        page.evaluate(UNSEEN, True)
    for _round in range(most_rounds):
        tapped, playing = False, []
        for page in tablets:
            shown, targets = page.evaluate(OFFERED, len(tablets) == 1)
            if targets and before_tap:
                before_tap(page)
                shown, targets = page.evaluate(OFFERED)
            if targets:
                page.touchscreen.tap(*rng.choice(targets))
                tapped = True
            if shown != "over":
                playing.append(page)
        if not playing:
            for page in tablets:
                page.evaluate(UNSEEN, False)
            return
        if not tapped and len(tablets) > 1:
            playing[0].wait_for_timeout(40)
    raise AssertionError("the game did not end")
