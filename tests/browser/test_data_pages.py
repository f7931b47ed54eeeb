"""A teacher downloads a backup, prints the parents' notice, exports a pupil, then erases pupil and class."""

from contextlib import suppress

from playwright.sync_api import expect

from tests.accessibility import serious_violations
from tests.browsing import first_run, from_menu


def follow(page, name):
    page.get_by_role("link", name=name).click()
    page.wait_for_load_state()
    assert serious_violations(page) == []


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value


def test_from_a_backup_to_an_erased_class(server, devices):
    page = devices.laptop()
    first_run(page, server, ["Zéphyrine", "Noé"])
    class_page = page.url

    from_menu(page, "Sauvegarde")
    assert download(page, "Télécharger une sauvegarde").suggested_filename.endswith(".dedo")
    follow(page, "Données personnelles")
    follow(page, "Lettre aux familles")

    page.goto(server.url + "/pupils/1/edit/")
    follow(page, "Effacer cet élève")
    expect(page.get_by_text("Une sauvegarde a été faite")).to_be_visible()
    follow(page, "Exporter d’abord")
    assert download(page, "Télécharger le dossier").suggested_filename.startswith("dedo-zephyrine-")
    page.go_back()
    page.get_by_role("button", name="Effacer définitivement").click()
    expect(page.get_by_text("L’élève est effacé.")).to_be_visible()
    for file in server.data.rglob("*"):
        # The copy that follows an erasure may be renamed meanwhile.
        with suppress(FileNotFoundError, IsADirectoryError):
            assert "Zéphyrine".encode() not in file.read_bytes(), file

    page.goto(class_page + "year/")
    follow(page, "Effacer la classe")
    page.get_by_label("J’ai compris").check()
    page.get_by_role("button", name="Effacer définitivement").click()
    expect(page.get_by_text("La classe est effacée.")).to_be_visible()
