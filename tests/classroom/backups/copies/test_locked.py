"""What leaves the computer is locked, and the password or the words open it on another."""

import json
import os
import pty
import re
import shutil
import subprocess
import zipfile
from base64 import b64decode
from html import unescape
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from classroom.backups.copies import backup_state, copies, copy_files, drive_copies, locked, routine, writing
from classroom.backups.copies.summary import account_mark
from classroom.backups.locking import keyring, passphrase
from classroom.backups.rescue.watching import watch
from classroom.classes.models import Pupil, SchoolClass
from classroom.teachers.links import new_password_path
from classroom.teachers.models import Teacher
from classroom.welcome.demo import demo_class
from tests.answering import answered
from tests.every_table import every_row
from tests.leaks import readable_in

pytestmark = pytest.mark.django_db(transaction=True)
WORDS, NEW = "/backup/words/", "quatre gros dominos"
TO_PRINT = "Imprimer mes mots de secours"


def words_of(client):
    sheet = re.search(r"(?s)data-recovery-words>(.*?)</ol>", client.get(WORDS).text)[1]
    return " ".join(re.findall(r"<li>(\w+)", sheet))


@pytest.fixture
def words(key, pupils, owner_client):
    """The owner has chosen the key, and printed these."""
    assert owner_client.post(reverse("backups:external_drive"), {"drive": key}).url == WORDS
    owner_client.post(WORDS)
    return words_of(owner_client)


def offered(client, page):
    return [page + unescape(link) for link in re.findall(r'href="(\?copy=[^"]+)"', client.get(page).text)]


def opens(client, address, secret):
    return "Ce que contient" in client.post(address, {"secret": secret}, follow=True).text


def upload(client, page, content):
    return client.post(page, {"file": SimpleUploadedFile("sauvegarde.dedo.txt", content)})


def reset_password(owner):
    client = Client()
    client.post(new_password_path(owner), {"new_password1": NEW, "new_password2": NEW})
    return client


def test_the_key_and_a_download_show_nothing(table_in_play, words, key, owner, owner_client, tmp_path):
    secrets = ["Hirondelles", "claire", "samir", "Maël", owner.password.rsplit("$")[-1], words]
    secrets += [table_in_play.session.code, keyring.keys()[0].identity]
    assert len(readable_in(copies.folder(), secrets)) == 6
    (key / "download").write_bytes(owner_client.post(reverse("backups:backup")).content)
    assert readable_in(key, secrets) == []


def test_the_password_brings_back_the_data_the_words_and_the_key(
    words, key, password, lose_the_laptop, client
):
    first_page = lose_the_laptop()
    assert "Dédo a trouvé une copie" in client.get(first_page).text
    (address,) = offered(client, f"{first_page}restore/")
    assert "Hirondelles" not in client.get(address).text
    assert opens(client, address, password)
    # Sent again, it restores nothing.
    assert (opens(client, address, password), Pupil.objects.count()) == (True, 0)
    assert "Les Hirondelles" in client.post(address, follow=True).text
    assert words_of(client) == words

    SchoolClass.objects.update(name="Les Mésanges")
    watch.copy()
    first_page = lose_the_laptop()
    latest, _earlier = offered(client, f"{first_page}restore/")
    assert opens(client, latest, words.upper().replace(" ", ", "))
    chosen = {"new_password1": NEW, "new_password2": NEW}
    page = client.post(client.post(latest).url, chosen, follow=True).text
    assert ("Les Mésanges" in page, TO_PRINT in page) == (True, False)


def test_with_an_account_made_first_the_key_is_found_and_kept(words, key, password, lose_the_laptop, client):
    account = {"username": "moi", "password1": NEW, "password2": NEW}
    client.post(lose_the_laptop(), account)
    watch.copy()
    assert words_of(client) != words
    _own, hers = offered(client, "/backup/restore/")
    assert opens(client, hers, password)
    client.post(hers)
    watch.copy()
    (folder,) = key.iterdir()
    assert copy_files.backups_in(folder)[0].name == copies.kept()[0].name
    assert (len(copy_files.backups_in(folder)), words_of(client)) == (2, words)


def test_a_wrong_secret_is_refused_and_a_slip_is_named(words, lose_the_laptop, client):
    (address,) = offered(client, f"{lose_the_laptop()}restore/")
    first, *others = words.split()
    for typed, cause in [
        ("un autre secret", "ni le mot de passe"),
        (" ".join([*others, first]), "pas dans le bon ordre"),
        (" ".join(["xyz", *others]), "xyz"),
        (" ".join(others), "il y en a 5"),
    ]:
        assert cause in client.post(address, {"secret": typed}).text
    assert "verrouillée" in client.post(address).text
    assert (Teacher.objects.count(), keyring.keys()) == (0, [])


def test_after_a_reset_the_new_password_alone_opens_older_copies(words, owner, password, lose_the_laptop):
    client = reset_password(owner)
    watch.copy()
    _latest, older = offered(client, f"{lose_the_laptop()}restore/")
    assert not opens(client, older, password)
    assert opens(client, older, NEW)
    client.post(older)
    assert Teacher.objects.get(is_owner=True).check_password(NEW)


def test_once_the_password_is_typed_the_hash_in_a_plain_backup_opens_nothing(
    words, key, owner, password, lose_the_laptop, client
):
    def expect_the_hash_to_open_nothing():
        watch.copy()
        (file,) = key.glob("*/cle-*.json")
        with pytest.raises(passphrase.WrongPassphrase):
            passphrase.unlock(
                b64decode(json.loads(file.read_bytes())["locked"]),
                Teacher.objects.get(is_owner=True).password,
            )

    client.post(reverse("teachers:sign_in"), {"username": owner.username, "password": password})
    expect_the_hash_to_open_nothing()
    reset_password(owner)
    expect_the_hash_to_open_nothing()
    address = offered(client, f"{lose_the_laptop()}restore/")[0]
    assert opens(client, address, NEW)
    client.post(address)
    expect_the_hash_to_open_nothing()
    client.post(lose_the_laptop(), {"username": "moi", "password1": NEW, "password2": NEW})
    shutil.rmtree(*key.iterdir())
    client.post(reverse("backups:external_drive"), {"drive": key})
    expect_the_hash_to_open_nothing()


def test_a_colleague_neither_sees_the_words_nor_opens_a_copy(
    key, pupils, owner_client, colleague, client_of, lose_the_laptop
):
    client = reset_password(colleague)
    owner_client.post(reverse("backups:external_drive"), {"drive": key})
    assert (client.get(WORDS).status_code, TO_PRINT in client.get("/", follow=True).text) == (403, False)
    assert not opens(client, offered(client, f"{lose_the_laptop()}restore/")[0], NEW)


@pytest.mark.parametrize("by_words", [False, True])
def test_a_download_opens_alone(key, pupils, owner_client, password, lose_the_laptop, client, by_words):
    content = owner_client.post(reverse("backups:backup")).content
    # A browser may add ".txt" to the name, so the picker hides no file.
    assert "accept=" not in owner_client.get("/backup/restore/").text
    assert TO_PRINT in owner_client.get("/", follow=True).text
    secret = words_of(owner_client) if by_words else password
    assert "Ce que contient" in owner_client.get(upload(owner_client, "/backup/restore/", content).url).text
    address = upload(client, f"{lose_the_laptop()}restore/", content).url
    assert opens(client, address, secret)
    client.post(address)
    assert Pupil.objects.count() == 6


def test_a_folder_that_is_on_no_listed_drive_is_given_by_its_address(
    words, key, tmp_path, lose_the_laptop, client
):
    share = key.rename(tmp_path / "share")
    page = f"{lose_the_laptop()}restore/"
    alone = upload(client, page, next(share.glob("*/*.dedo.age")).read_bytes()).url
    assert "adresse de ce dossier" in client.get(alone).text
    assert "ne trouve pas ce dossier" in client.post(page, {"folder": "nowhere"}).text
    client.post(page, {"folder": f'"{share}"'})
    assert opens(client, alone, words)
    client.post(alone)
    assert Path(backup_state.read().place).parent == share


def test_a_folder_that_cannot_be_read_says_so(words, lose_the_laptop, client, monkeypatch):
    def iterdir(folder, real=Path.iterdir):
        if folder.name.startswith("Copies-Dedo"):
            raise PermissionError(13, "Access is denied")
        return real(folder)

    page = f"{lose_the_laptop()}restore/"
    monkeypatch.setattr(Path, "iterdir", iterdir)
    assert "accès est refusé" in client.get(page).text


def test_a_damaged_locked_file_is_refused_with_its_cause(words, key, owner_client):
    download, before = owner_client.post(reverse("backups:backup")).content, every_row()
    copy = next(key.glob("*/*.dedo.age")).read_bytes()
    for content in (download[:-40], download[:300] + bytes(8) + download[308:], copy[:-40], copy[:60]):
        assert "abîmée" in upload(owner_client, "/backup/restore/", content).text
    with zipfile.ZipFile(other := BytesIO(), "w") as workbook:
        workbook.writestr("sheet.xml", "")
    assert "pas une sauvegarde" in upload(owner_client, "/backup/restore/", other.getvalue()).text
    assert every_row() == before


def test_a_garbled_keyring_leaves_the_older_copies_to_the_older_words(words, data, owner_client):
    (data / keyring.FILE).write_bytes(b"\xff{")
    SchoolClass.objects.update(name="Les Mésanges")
    watch.copy()
    assert TO_PRINT in owner_client.get("/", follow=True).text
    shutil.rmtree(copies.folder())
    assert opens(owner_client, offered(owner_client, "/backup/restore/")[1], words)


@pytest.fixture
def plain_key(key, pupils, owner):
    """As an earlier release left it. Gives its copies' bytes."""
    folder = key / f"Copies-Dedo-claire-{account_mark(owner.date_joined)[:6]}"
    folder.mkdir()
    for serial in (1, 2):
        writing.save(folder / copy_files.name_for(serial, copy_files.ROUTINE))
    backup_state.update(place=str(folder))
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_an_upgrade_locks_the_key_with_no_typing(
    plain_key, key, owner_client, password, lose_the_laptop, client
):
    assert TO_PRINT in owner_client.get("/", follow=True).text
    routine.thin_and_update_drive()
    assert readable_in(key, ["Hirondelles", "claire"]) == []
    for copy in copy_files.backups_in(*key.iterdir()):
        with locked.opened(copy.path) as file:
            assert file.read() == plain_key.pop(copy.name)
    assert plain_key == {}
    assert opens(client, offered(client, f"{lose_the_laptop()}restore/")[0], password)


def test_a_plain_copy_stays_until_the_locked_one_reads_back(plain_key, key, monkeypatch):
    with monkeypatch.context() as faulty:
        faulty.setattr(drive_copies.locked, "lock", lambda *given, real=locked.lock: real(*given)[:-1])
        routine.thin_and_update_drive()
    assert {path.name: path.read_bytes() for path in key.glob("*/*.dedo")} == plain_key
    assert backup_state.read().place_failure
    routine.thin_and_update_drive()
    assert (list(key.glob("*/*.dedo")), len(list(key.glob("*/*.dedo.age")))) == ([], 2)


def test_a_plain_key_still_opens_on_a_new_laptop_which_then_locks_it(plain_key, key, lose_the_laptop, client):
    client.post(offered(client, f"{lose_the_laptop()}restore/")[0])
    watch.copy()
    assert (Pupil.objects.count(), readable_in(key, ["Hirondelles"])) == (6, [])


def test_the_command_reads_the_secret_from_its_input(words, key, lose_the_laptop, monkeypatch):
    def restore(typed):
        monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(typed.encode())))
        call_command("restore", next(key.glob("*/*.dedo.age")), stdout=StringIO())

    lose_the_laptop()
    for typed, cause in [("", "entrée standard"), ("faux\n", "ni le mot de passe")]:
        with pytest.raises(CommandError, match=cause):
            restore(typed)
    restore("trois petits dés\r\n")
    assert (Pupil.objects.count(), keyring.keys()[0].words) == (6, words)
    assert Path(backup_state.read().place).parent == key


def test_a_demo_class_is_not_counted(data, pupils, owner_client):
    answered(pupils[0], "11")
    answered(demo_class("GS")[1][0], "111")
    routine.copy_if_changed()
    page = owner_client.get(offered(owner_client, "/backup/restore/")[0]).text
    assert (page.count("2 réponses"), page.count("6 élèves"), "GS Les Hirondelles" in page) == (2, 2, False)


@pytest.mark.skipif(not shutil.which("age"), reason="needs the age program")
def test_the_standard_tool_opens_a_copy_with_the_words(real_scrypt, words, key, tmp_path):
    (identity,), (copy,) = key.glob("*/cle-*.age"), key.glob("*/*.dedo.age")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{words}\n".encode())
    command = ["age", "--decrypt", "--identity", identity, "--output", tmp_path / "copie.dedo", copy]
    subprocess.run(command, stdin=terminal, start_new_session=True, check=True, timeout=120)
    os.close(keyboard)
    os.close(terminal)
    assert (tmp_path / "copie.dedo").read_bytes() == copies.kept()[0].path.read_bytes()
