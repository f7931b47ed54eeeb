"""An adult's phone, from the QR code to the class's page, on a network that comes and goes."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.accessibility import serious_violations
from tests.browsing import first_run


def test_taps_on_a_phone_and_a_printed_grid_each_count_once_and_none_is_lost(devices, server):
    teacher = devices.laptop()
    first_run(teacher, server, ["Adam", "Inès"])
    teacher.get_by_role("link", name="Observer sans écran").click()
    teacher.wait_for_url("**/ask/")
    teacher.get_by_role("button", name="Tous").click()
    teacher.get_by_label("Compétence").select_option("give")
    assert serious_violations(teacher) == []
    teacher.get_by_role("button", name="Observer").click()
    link = urlsplit(teacher.locator("[data-phone]").get_attribute("data-phone"))

    phone = devices.tablet(360, 740)
    phone.goto(f"{server.url}{link.path}?{link.query}")
    adam, ines = (phone.get_by_role("group", name=name) for name in ("Adam", "Inès"))
    expect(adam).to_contain_text("Demandez-lui de prendre")
    assert serious_violations(phone) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    def tap(child, name):
        child.get_by_role("button", name=name).tap()
        expect(phone.locator("[aria-busy=true]")).to_have_count(0)

    def all_sent():
        expect(phone.locator("#asking")).to_have_attribute("data-unsent", "0")

    adam.get_by_role("button", name="Réussi").evaluate("button => { button.click(); button.click(); }")
    asked = ines.locator("[data-sentence]").inner_text()
    tap(ines, "Pas encore")
    tap(ines, "Annuler")
    expect(ines.locator("[data-sentence]")).to_have_text(asked, use_inner_text=True)
    all_sent()

    # Dédo gets the next tap, but its reply is lost, and then so is the network.
    def lose_the_reply(route):
        route.fetch(url=route.request.url.replace(server.url, server.local_url))
        route.abort()

    phone.route("**/phone/**", lose_the_reply, times=1)
    with phone.expect_event("requestfailed"):
        adam.get_by_role("button", name="Réussi").tap()
    phone.context.set_offline(True)
    expect(phone.locator("[aria-busy=true]")).to_have_count(0)
    tap(adam, "Pas encore")
    tap(ines, "Avec aide")
    expect(phone.get_by_text("Pas de réseau")).to_be_visible()
    url = phone.url
    phone.goto("about:blank")
    phone.context.set_offline(False)
    phone.goto(url)
    all_sent()
    devices.errors[:] = [error for error in devices.errors if "net::ERR_" not in error]

    teacher.get_by_role("link", name="Imprimer la grille").click()
    teacher.get_by_role("link", name="Saisir les réponses").click()
    expect(teacher.get_by_role("radio").first).to_be_focused()
    assert serious_violations(teacher) == []
    teacher.keyboard.type("11301123")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_text("7 réponses enregistrées")).to_be_visible()

    rows = [line.split(",") for line in server.run("export_answers").stdout.splitlines()[1:]]
    told = {"1observed": "✓", "0observed": "✗", "0helped": "~"}
    by_child = {
        name: "".join(told[row[5] + row[7]] for row in rows if row[13] == name) for name in ("Adam", "Inès")
    }
    assert by_child == {"Adam": "✓✓✗✓✓✗", "Inès": "~✓✓~✗"}
