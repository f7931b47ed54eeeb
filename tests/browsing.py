"""Chromium as a teacher's laptop and as touch tablets, on an origin that is not a secure context."""

import os
import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.serving import HOST

# Reserved for documentation. Like the names, they lead to loopback.
SCHOOL_ADDRESSES = ("192.0.2.20", "192.0.2.21")
MAPPED = ", ".join(f"MAP {host} 127.0.0.1" for host in (HOST, "dedo-*.local", *SCHOOL_ADDRESSES))
FLAGS = [
    f"--host-resolver-rules={MAPPED}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    # Each frame and each request would otherwise cross two more processes.
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
]
PATIENCE_MS = 30_000
PASSWORD = "trois petits dés"
# The tablet is never told that an example is due, so it plays at once.
NO_EXAMPLES = """(() => {
  const { parse } = JSON;
  JSON.parse = (...given) => {
    const read = parse(...given);
    if (read && read.type === "snapshot") read.example = read.novelty = undefined;
    return read;
  };
})()"""


@contextmanager
def launch_chromium():
    """While this is open an event loop runs in the thread, so the ORM and async tests cannot."""
    # The whole browser draws its own toolbar for every window, which costs as much as our pages.
    executable = shutil.which("chromium-headless-shell")
    assert executable, "chromium-headless-shell is not on PATH: scripts/test installs it"
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=FLAGS) as it,
    ):
        yield it


class Devices:
    """Opens pages that share no cookie. `errors` gathers their console errors and uncaught exceptions.

    Pages that nobody will look at have the same layout and far fewer pixels, which spares the processor.
    """

    def __init__(self, browser, *, looked_at=False):
        self.browser = browser
        self.density = 1 if looked_at or os.environ.get("SCREENSHOTS") else 0.25
        self.errors = []
        self._contexts = []

    def laptop(self, width=1280, height=768, *, examples=False, **options):
        options.setdefault("device_scale_factor", self.density)
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        context.set_default_timeout(PATIENCE_MS)
        if not examples:
            context.add_init_script(NO_EXAMPLES)
        self._contexts.append(context)
        page = context.new_page()
        page.on("console", self._note)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def tablet(self, width=1024, height=768, **options):
        return self.laptop(width, height, has_touch=True, is_mobile=True, **options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


def count_clicks(page):
    """Return a list that gets an item at each of the page's clicks."""
    clicks = []
    page.expose_function("clicked", lambda: clicks.append(1))
    page.add_init_script("addEventListener('mousedown', () => clicked(), true)")
    return clicks


def create_account(page, server):
    page.goto(server.url + server.first_run_path)
    page.get_by_label("Identifiant").fill("Claire")
    page.get_by_label("Mot de passe").fill(PASSWORD)
    page.get_by_label("Le même, pour vérifier").fill(PASSWORD)
    page.get_by_role("button", name="Créer mon compte").click()


def create_class(page, names, section):
    """Ends on « Ma semaine » or, with no names, on the class's list."""
    page.get_by_label("Nom de la classe").fill("Les Hirondelles")
    page.get_by_label(section).check()
    page.get_by_label("Prénoms des élèves").fill("\n".join(names))
    page.get_by_role("button", name="Créer la classe").click()
    expect(page.get_by_role("heading", name="Ma semaine" if names else "Les Hirondelles")).to_be_visible()


def first_run(page, server, names, section="Moyenne section"):
    """Create the owner's account and her class, as she would. Ends on the class's page."""
    create_account(page, server)
    create_class(page, names, section)
    page.goto(page.url.removesuffix("week/"))
    expect(page.get_by_role("heading", name="Les Hirondelles")).to_be_visible()


def open_tab(page, name):
    with page.expect_navigation():
        page.locator("header nav").get_by_role("link", name=name, exact=True).click()


def from_menu(page, name):
    """Choose something in the menu under the class's name."""
    menu = page.locator(".class-menu")
    menu.locator("summary").click()
    menu.locator("a, button").filter(has_text=name).click()
    page.wait_for_load_state()


def new_session(page):
    """From any page of a class to the form that starts a session."""
    if not page.url.endswith("/today/"):
        open_tab(page, "Aujourd’hui")
    page.get_by_role("link", name=re.compile("^(Lancer une|Une autre) séance$")).click()


def end_session(page):
    """From the live view, agreeing if the button asks first, which it does while it still sees a game."""
    button = page.locator("#close button")
    with page.expect_navigation():
        if button.evaluate("button => (button.click(), button.classList.contains('button--danger'))"):
            button.click()


def follow_session(page):
    """From any page of a class to the live view."""
    open_tab(page, "Aujourd’hui")
    page.get_by_role("link", name="Suivre la séance").first.click()
