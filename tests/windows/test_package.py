"""The zip and the installer, as a teacher uses them."""

import shutil
import socket
import zipfile
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import end_session, first_run, new_session
from tests.leaks import readable_in
from tests.playing import seat_children, tap_at_random
from tests.serving import ROOT, wait_until
from tests.windows.wine import spare_wine, windows_path

# Under Wine, on a busy machine, a first start takes minutes. One that fails is noticed at once.
START_SECONDS = 600
AWAIT_THE_END = "import filelock, sys; filelock.FileLock(sys.argv[1], 120).acquire()"


class Teacher:
    """The teacher's browser is a script that notes the pages that it is asked to open."""

    def __init__(self, wine, program):
        self.wine, self.program = wine, program
        self.data = wine.home / "AppData/Local/dedo"
        self._opened, self._browser = wine.prefix / "drive_c/opened.txt", wine.prefix / "drive_c/browser.cmd"
        self._opened.touch()
        self._browser.write_text("@echo %1>>C:\\opened.txt\r\n")

    def double_click(self):
        """Return the page that opens. A start that fails writes the journal, then waits at a message box."""
        before, journal = len(self._pages()), self.data / "journal.txt"
        self.wine.run(self.program / "Dédo.exe", "--host", "127.0.0.1", BROWSER="C:\\browser.cmd")
        wait_until(lambda: len(self._pages()) > before or journal.exists(), START_SECONDS)
        if journal.exists():
            wait_until(journal.read_text)
            pytest.fail(f"Dédo met an error:\n{journal.read_text()}")
        return urlsplit(self._pages()[-1])

    def close_the_window(self, port):
        """Wine 8's `tasklist` prints nothing. The port goes first, and the lock after the last copy."""
        self.wine.run("taskkill", "/im", "pythonw.exe")
        wait_until(lambda: is_free(port))
        self.wine.run(
            self.program / "python/python.exe", "-c", AWAIT_THE_END, windows_path(self.data / "desktop.lock")
        )

    def command(self, *arguments, **options):
        return self.wine.run(self.program / "dedo-cli.exe", *arguments, **options)

    def _pages(self):
        return self._opened.read_text().split()


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def test_from_the_zip_to_a_game_and_back_to_a_backup(built, wine, devices, tmp_path):
    (archive,) = built.glob("*.zip")
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(tmp_path / "Mes documents d’école")
    teacher = Teacher(wine, tmp_path / "Mes documents d’école/Dédo")
    spare_wine(teacher.program)
    assert {"django", "pyrage", "python", "twisted"} <= {
        each.name.split("-")[0].lower() for each in (teacher.program / "licences").iterdir()
    }

    first = teacher.double_click()
    url, page = f"http://{first.netloc}", devices.laptop()
    first_run(page, SimpleNamespace(url=url, first_run_path=first.path), ["Adam", "Inès"])
    assert teacher.double_click()[1:3] == (first.netloc, "/")

    new_session(page)
    page.get_by_role("button", name="Lancer la séance").click()
    code = page.locator("[data-code]").inner_text().replace(" ", "")
    tap_at_random(seat_children(devices, f"{url}/join/{code}/", [(1024, 768)] * 2))
    # While a session is open, the window would ask before it quits.
    end_session(page)
    answers, backup = teacher.command("export_answers"), windows_path(tmp_path / "année 1.dedo")
    assert "Inès" in answers
    teacher.command("backup", backup)

    page.goto(f"{url}/classes/1/")
    page.locator("input[type=file]").set_input_files(
        ROOT / "tests/classroom/classes/rosters/samples/class.xlsx"
    )
    page.get_by_role("button", name="Voir l’aperçu").click()
    page.get_by_role("button", name="Ajouter").click()
    pupils = page.locator(".pupil-card")
    expect(pupils.nth(2)).to_be_visible()
    teacher.command("restore", backup)
    page.reload()
    expect(pupils).to_have_count(2)
    assert teacher.command("export_answers") == answers

    (key := tmp_path / "clé").mkdir()
    page.goto(f"{url}/backup/place/")
    page.get_by_label("Ou un dossier").fill(windows_path(key))
    page.get_by_role("button", name="Copier à cet endroit").click()
    words = " ".join(page.locator("[data-recovery-words]").inner_text().split())
    page.goto(f"{url}/classes/1/edit/")
    page.get_by_label("Nom de la classe").fill("Les Mésanges")
    with page.expect_navigation():
        page.get_by_role("button", name="Enregistrer").first.click()
    on_the_key = set(key.glob("*/*.dedo.age"))

    teacher.close_the_window(first.port)
    wait_until(lambda: set(key.glob("*/*.dedo.age")) - on_the_key)
    assert readable_in(key, ["Inès", "Hirondelles", "Mésanges", "claire"]) == []
    for name, secret in {"words": words, "password": "trois petits dés"}.items():
        new_laptop = {"DEDO_DATA": windows_path(tmp_path / name)}
        last = windows_path(max(key.glob("*/*.dedo.age")))
        teacher.command("restore", last, typed=f"{secret}\r\n", **new_laptop)
        assert teacher.command("export_answers", **new_laptop) == answers.replace("Hirondelles", "Mésanges")

    with socket.create_server(("127.0.0.1", first.port)):
        other = teacher.double_click().port
        assert other != first.port
        teacher.close_the_window(other)
    assert teacher.double_click().port == first.port
    assert not (teacher.data / "journal.txt").exists()


def test_installing_over_the_first_release_then_again_then_uninstalling_keeps_the_data(built, wine):
    (installer,) = built.glob("*.exe")
    teacher = Teacher(wine, wine.home / "AppData/Local/Programs/Dédo")
    teacher.data.mkdir(parents=True)
    shutil.copy(ROOT / "tests/releases/1/dedo.sqlite3", teacher.data)
    # Far from the other test's, so that the two can run at once.
    (teacher.data / "port").write_text("8400")
    wine.run(installer, "/S")
    spare_wine(teacher.program)
    shortcuts = [
        wine.desktop / "Dédo.lnk",
        wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Dédo.lnk",
    ]
    assert all(each.exists() for each in shortcuts)
    assert teacher.double_click().path == "/"
    answers = teacher.command("export_answers")
    assert len(answers.splitlines()) > 20

    # An earlier release's Python has a library of another name.
    (library,) = teacher.program.glob("python/python3?*.dll")
    library.rename(library.with_name("python30.dll"))
    wine.run(installer, "/S", status=2)
    wine.stop()
    wine.run(installer, "/S")
    spare_wine(teacher.program)
    assert teacher.command("export_answers") == answers

    wine.run(teacher.program / "Désinstaller.exe", "/S")
    wait_until(lambda: not teacher.program.exists() and not any(each.exists() for each in shortcuts))
    assert (teacher.data / "dedo.sqlite3").exists()
