"""Firefox with no window, driven by WebDriver BiDi, as a printer that knows nothing of `@page`."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.serving import PATIENCE, wait_until

# Nothing but loopback has an address, so Firefox calls none of its own services.
PREFERENCES = {"network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0, "fission.autostart": False}
WITHOUT_PAGE_RULES = """(() => {
  const strip = (holder) => [...holder.cssRules].reduceRight((_, rule, index) => {
    if (rule instanceof CSSPageRule) holder.deleteRule(index);
    else if (rule.cssRules) strip(rule);
  }, null);
  [...document.styleSheets].forEach(strip);
  return document.fonts.ready.then(() => true);
})()"""


class Firefox:
    def __init__(self, socket):
        self._socket, self._sent = socket, 0
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, script):
        reply = self._ask(
            "script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def set_cookie(self, name, value):
        cookie = {"name": name, "value": {"type": "string", "value": value}, "domain": "127.0.0.1"}
        self._ask("storage.setCookie", cookie=cookie)

    def pdf(self, margin_mm):
        """Print the page on A4 at 100%."""
        self.evaluate(WITHOUT_PAGE_RULES)
        reply = self._ask(
            "browsingContext.print",
            context=self._tab,
            page={"width": 21, "height": 29.7},
            margin=dict.fromkeys(("top", "right", "bottom", "left"), margin_mm / 10),
            shrinkToFit=False,
        )
        return base64.b64decode(reply["data"])

    def _ask(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def launch_firefox(profile):
    executable = shutil.which("firefox-esr")
    assert executable, "firefox-esr is not on PATH: scripts/test installs it"
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [executable, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, "HOME": str(profile)}, **quiet) as process:
        try:
            address = profile / "WebDriverBiDiServer.json"
            wait_until(lambda: address.exists() and address.read_text().rstrip().endswith("}"))
            port = json.loads(address.read_text())["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()
