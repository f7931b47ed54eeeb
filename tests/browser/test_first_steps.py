"""A new teacher, led by the pages alone, and her tablets when the laptop's address changes."""

import pytest
from playwright.sync_api import expect

from tests.browsing import SCHOOL_ADDRESSES, count_clicks, create_account, create_class, first_run, open_tab
from tests.playing import HURRY, expect_screen
from tests.serving import Server, dedo_after, wait_until

# It listens on loopback, announces nothing, and believes that it has the address written in a file.
ON_A_SCHOOL_NETWORK = f"""
import ifaddr, pathlib
from classroom.machine import network
from classroom.server import announcing

ip = pathlib.Path("ip").read_text
ifaddr.get_adapters = lambda: [ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP(ip(), 24, "")])]
network._listens_everywhere = lambda: True
announcing.Announcer.follow = lambda self, hosts: {SCHOOL_ADDRESSES}
"""
NAMES = ["Adam", "Inès", "Léa", "Noé", "Zoé"]


@pytest.fixture
def server(tmp_path):
    (tmp_path / "ip").write_text(SCHOOL_ADDRESSES[0])
    with Server(tmp_path, dedo_after(ON_A_SCHOOL_NETWORK)) as server:
        yield server
    assert not any("Traceback" in line for line in server.lines), "\n".join(server.lines)


def scan(devices, picture, attribute, *, resolves_names):
    tablet = devices.tablet(reduced_motion="reduce")
    tablet.add_init_script(HURRY)
    if not resolves_names:
        tablet.route(lambda url: ".local" in url, lambda route: route.abort("namenotresolved"))
    tablet.goto(picture.get_attribute(attribute), wait_until="commit")
    return tablet


def test_seven_clicks_lead_to_a_childs_first_roll_and_tablets_outlive_a_change_of_address(server, devices):
    page = devices.laptop()
    clicks = count_clicks(page)
    create_account(page, server)
    create_class(page, NAMES, "Grande section")
    page.get_by_role("link", name="Plus tard").click()
    page.get_by_role("link", name="Continuer vers le premier jeu").click()
    expect(page.get_by_text("Aucune tablette n’est encore arrivée")).to_be_visible()
    recent = scan(devices, page.locator(".pairing__qr"), "data-url", resolves_names=True)
    page.get_by_role("button", name="Associer").click()
    page.get_by_role("button", name="Lancer le premier jeu").click()
    expect(page.get_by_role("heading", name="Séance en cours")).to_be_visible()
    assert len(clicks) == 7
    expect_screen(recent, "pick")
    assert ".local:" in recent.url

    page.get_by_role("link", name="Associer les tablettes").click()
    old = scan(devices, page.locator(".pairing__qr"), "data-url", resolves_names=False)
    page.get_by_role("button", name="Associer").click()
    for index, tablet in enumerate([recent, old]):
        tablet.locator("[data-pupil]").nth(index).tap()
    assert SCHOOL_ADDRESSES[0] in old.url
    thrower = recent.get_by_role("button", name="Lancer"), old.get_by_role("button", name="Lancer")
    wait_until(lambda: any(each.count() for each in thrower))

    old.close()
    (server.folder / "ip").write_text(SCHOOL_ADDRESSES[1])
    page.reload()
    expect(page.get_by_text("1 tablette associée cherche encore Dédo")).to_be_visible()
    mended = scan(devices, page.locator("[data-mend]"), "data-mend", resolves_names=False)
    expect_screen(mended, "play")
    assert SCHOOL_ADDRESSES[1] in mended.url
    recent.reload()
    expect_screen(recent, "play")
    page.reload()
    expect(page.get_by_text("L’adresse de cet ordinateur a changé")).to_be_hidden()
    devices.errors[:] = [error for error in devices.errors if "ERR_NAME_NOT_RESOLVED" not in error]


def test_with_no_tablet_the_causes_unfold_and_a_child_plays_on_the_laptop(server, devices):
    page = devices.laptop()
    page.clock.install()
    first_run(page, server, NAMES[:1])
    open_tab(page, "Aujourd’hui")
    page.get_by_role("link", name="Continuer vers le premier jeu").click()
    page.wait_for_load_state()
    firewall = page.get_by_text("Le pare-feu de l’ordinateur bloque Dédo")
    expect(firewall).to_be_hidden()
    page.clock.fast_forward(46_000)
    expect(firewall).to_be_visible()
    page.context.add_init_script(HURRY)
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Jouer sur cet ordinateur").click()
    opened.value.locator("[data-pupil]").click()
    opened.value.get_by_role("button", name="Lancer").click()
    open_tab(page, "Aujourd’hui")
    expect(page.get_by_role("link", name="Suivre la séance")).to_be_visible()
    expect(page.get_by_role("link", name="Continuer vers le premier jeu")).to_be_hidden()
