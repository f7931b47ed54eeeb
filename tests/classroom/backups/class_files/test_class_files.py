"""Pupils go to another teacher in a file, with all their history, and once."""

import gzip
import tracemalloc
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from classroom.backups.class_files import class_file, taking_in
from classroom.backups.class_files.sending import file_of
from classroom.backups.copies import routine, writing
from classroom.backups.erasure.erasing import erase_pupil
from classroom.classes.adjustments import Adjustments
from classroom.classes.enrolment import NewPupil, enrol, save_pupil
from classroom.classes.models import Pupil
from classroom.evidence.models import Answer
from classroom.evidence.recording import record
from classroom.evidence.standings import standings_of
from classroom.progress.models import Carnet
from classroom.progress.shown_answers import ShownAnswer
from classroom.sessions.play_time import seconds_played
from classroom.web import guards
from games.counting.spoken import SpokenQuestion
from tests.answering import answered, noted
from tests.every_table import every_row
from tests.histories import history
from tests.page_forms import form_with
from tests.phones import ON_THE_WIFI
from tests.seated import change_table
from tests.serving import ROOT

TAKE_IN = "/classes/take-in/"

pytestmark = pytest.mark.usefixtures("data")


@pytest.fixture
def download(owner_client, school_class):
    """`download(pupils)` gives the locked file, and the words that its page showed."""

    def of(pupils):
        path = reverse("backups:send_class", args=[school_class.pk])
        said = " ".join(owner_client.get(path).context["words"])
        return owner_client.post(
            path, {"pupils": [pupil.pk for pupil in pupils], "words": said}
        ).content, said

    return of


@pytest.fixture
def send(school_class):
    return lambda pupils: file_of(school_class, pupils)


@pytest.fixture
def hers(client_of, outsider):
    return client_of(outsider)


@pytest.fixture
def preview(hers):
    def of(content, into=None, words=""):
        file = SimpleUploadedFile("a", content)
        return hers.post(TAKE_IN, {"file": file, "into": into.pk if into else "", "words": words})

    return of


@pytest.fixture
def confirm(hers):
    def as_proposed(page, **changes):
        form = page.context["form"]
        sent = {field.name: field.value() for field in form} | {"into": form.into.pk if form.into else ""}
        return hers.post(TAKE_IN, sent | {"ticket": page.context["ticket"]} | changes, follow=True)

    return as_proposed


def test_from_another_computer_only_a_teacher_who_has_opened_the_page_sends_a_large_file(
    hers, client, settings, monkeypatch
):
    settings.DEDO_PASSWORDS_OVER_HTTP = True

    def status(browser, path=TAKE_IN, size=class_file.MAX_BYTES):
        """The length that is announced decides."""
        return browser.post(path, CONTENT_LENGTH=str(size), **ON_THE_WIFI, data={}).status_code

    assert status(hers) == 413
    for browser in (hers, client):
        browser.get(TAKE_IN, **ON_THE_WIFI)
    file = SimpleUploadedFile("a", bytes(settings.MAX_REQUEST_BYTES + 1))
    assert "pas un fichier de classe" in hers.post(TAKE_IN, {"file": file}, **ON_THE_WIFI).text
    assert status(hers, size=2 * class_file.MAX_BYTES) == status(hers, "/classes/new/") == 413
    assert status(client) == 413
    client.cookies[guards.UPLOAD_COOKIE] = f"9{hers.cookies[guards.UPLOAD_COOKIE].value}"
    assert status(client) == 413
    monkeypatch.setattr(guards, "UPLOAD_LIFETIME", timedelta(seconds=-1))
    assert status(hers) == 413


def test_no_copy_begins_until_every_history_is_in(pupils, send, preview, confirm, monkeypatch):
    was_due = []

    def merge_into(*given, real=taking_in.merge_into):
        was_due.append(routine.is_due())
        return real(*given)

    monkeypatch.setattr(taking_in, "merge_into", merge_into)
    confirm(preview(send(pupils[:2])))
    assert (was_due, routine.is_due()) == ([False, False], True)


def test_saved_versions_go_with_the_class(send, preview, confirm, school_class, pupils, outsider):
    kept = {"game": "gain-du-roi", "name": "Court", "preset": "MS"}
    school_class.versions.create(**kept, options={"rounds": 2})
    school_class.versions.create(**kept | {"name": "Injouable"}, options={"rounds": -1})
    there = outsider.own_classes.create(name="Les Cigognes", section="GS")
    there.versions.create(**kept, options={"rounds": 3})
    confirm(preview(send(pupils), there))
    assert [(it.name, it.options["rounds"]) for it in there.versions.all()] == [("Court", 3), ("Court 2", 2)]


@pytest.mark.usefixtures("in_term")
def test_some_pupils_arrive_whole_and_a_second_time_adds_nothing(
    table_in_play, pupils, send, preview, confirm, outsider
):
    change_table(table_in_play.pk, seconds_played=600)
    pupils[0].stays.update(grade="PS")
    content = send(pupils[:2])
    before, page = every_row(), preview(content)
    assert every_row() == before
    confirm(page)
    taken = outsider.own_classes.get()
    for here, there in zip(pupils[:2], taken.pupils.all(), strict=True):
        assert (history(there), seconds_played(there)) == (history(here), seconds_played(here))
        assert (there.display_name, there.picture) == (here.display_name, here.picture)
    assert (taken.groups.get().pupils.count(), taken.targets.get().skill) == (2, "give")
    once = every_row()
    assert "déjà servi" in confirm(page).text
    assert "Rien de nouveau" in preview(content).text
    confirm(preview(content))
    confirm(preview(content, taken))
    assert every_row() == once


def test_adjustments_and_games_met_come_with_her_and_the_new_teacher_has_the_last_word(
    pupils, send, preview, confirm, outsider
):
    pupils[0].adjustments = Adjustments(more_time=True, pictured=True, switches=2)
    save_pupil(pupils[0])
    pupils[0].games_met.create(game="puce")
    answered(pupils[0], "1", days_ago=2)
    confirm(preview(send(pupils[:1])))
    there = outsider.own_classes.get().pupils.get()
    assert there.adjustments == pupils[0].adjustments
    assert sorted(there.games_met.values_list("game", flat=True)) == ["puce"]
    there.adjustments = Adjustments()
    save_pupil(there)
    answered(pupils[0], "1")
    confirm(preview(send(pupils[:1])))
    there.refresh_from_db()
    assert (there.answers.count(), there.adjustments) == (2, Adjustments())


def test_a_later_file_adds_only_what_is_new(pupils, send, preview, confirm, outsider):
    answered(pupils[0], "101", days_ago=2)
    confirm(preview(send(pupils[:1])))
    answered(pupils[0], "11")
    confirm(preview(send(pupils[:2]), outsider.own_classes.get()))
    assert [pupil.answers.count() for pupil in outsider.own_classes.get().pupils.all()] == [5, 0]


def test_a_child_already_listed_gets_her_past_before_her_present(pupils, send, preview, confirm, outsider):
    answered(pupils[0], "0" * 12, days_ago=370)
    noted(pupils[0], 0, "count", days_ago=370)
    into = outsider.own_classes.create(name="Loups")
    _tom, lea = enrol(into, [NewPupil("Tom"), NewPupil("Lea", section="GS")])
    answered(lea, "1" * 16)
    noted(lea, 3, "count")
    done = confirm(preview(send(pupils[:2]), into))
    assert dict(into.pupils.values_list("first_name", "picture")) == {
        "Tom": "fox",
        "Lea": "frog",
        "Noé": "owl",
    }
    assert "Noé (hibou)" in done.text
    (standing,) = standings_of([lea])
    assert [standing.reach(skill).level(3) for skill in ("give", "count")] == ["acquired", "acquired"]
    assert (lea.answers.count(), lea.grade_at(lea.answers.earliest("pk").time)) == (28, "MS")


def test_last_years_pupil_is_proposed_the_next_section(pupils, send, preview, confirm, outsider):
    answered(pupils[0], "1", days_ago=370)
    confirm(preview(send(pupils[:1])))
    assert outsider.own_classes.get().pupils.get().grade == "GS"


def test_a_full_class_takes_nobody_until_some_are_left_out(pupils, send, preview, confirm, outsider):
    into = outsider.own_classes.create(name="Loups")
    enrol(into, [NewPupil("Tom")] * 39)
    page = preview(send(pupils[:2]), into)
    assert "40 élèves au plus" in page.text
    assert "retirez-en 1" in confirm(page).text
    assert into.pupils.count() == 39
    confirm(page, **{page.context["rows"][0].who.name: "skip"})
    assert into.pupils.last().first_name == "Noé"


def test_a_child_comes_back_from_the_archives(pupils, send, preview, confirm, outsider):
    content = send(pupils[:1])
    confirm(preview(content))
    outsider.own_classes.update(is_archived=True)
    confirm(preview(content))
    assert not Pupil.objects.get(school_class__owner=outsider).school_class.is_archived


def test_another_teachers_class_or_pupil_is_out_of_reach(pupils, send, preview, confirm, school_class):
    content = send(pupils[:1])
    before, page = every_row(), preview(content)
    assert "ticket" not in preview(content, school_class).context
    assert confirm(page, into=school_class.pk).status_code == 404
    confirm(page, **{page.context["rows"][0].who.name: pupils[1].pk})
    assert every_row() == before


def edited(old, new):
    return lambda content: gzip.compress(gzip.decompress(content).replace(old, new))


def a_backup(_content):
    writing.write(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda content: b"", "abîmé ou incomplet"),
        (lambda content: content[:-9], "abîmé ou incomplet"),
        (lambda content: content[:-6] + bytes([content[-6] ^ 1]) + content[-5:], "abîmé ou incomplet"),
        (lambda content: "Léa;MS".encode(), "pas un fichier de classe"),
        (gzip.decompress, "décompressé"),
        (a_backup, "sauvegarde de tout un Dédo"),
        (edited(b'"dedo_class":2', b'"dedo_class":3'), "mettez le vôtre à jour"),
        (edited(b'"give"', b'"juggle"'), "ne connaît pas"),
        (edited(b'["answer"', b'["dream"'), "ne connaît pas"),
        (edited(b'"number":3', b'"number":-3'), "ne connaît pas"),
        (edited(b'"switches":0', b'"switches":7'), "ne connaît pas"),
        (edited(b"\n\n", b"\n"), "ne connaît pas"),
        (edited(b'"detail":"{', b'"detail":"{' + b" " * 2**18), "trop gros"),
        (edited(b'"fox"', b'"yeti"'), "ne connaît pas"),
        (edited(b'"detail":"{}"', b'"detail":"[]"'), "ne connaît pas"),
        (edited(b"L\xc3\xa9a", b"L\\u0000a"), "ne connaît pas"),
    ],
)
def test_a_wrong_or_damaged_file_is_refused_with_its_cause(pupils, send, preview, spoil, said):
    answered(pupils[0], "01")
    assert said in preview(spoil(send(pupils))).context["form"].errors["file"][0]


def test_a_file_too_large_to_come_back_is_not_made(pupils, download, monkeypatch):
    monkeypatch.setattr(class_file, "MAX_BYTES", 10)
    assert "faites-en deux" in download(pupils)[0].decode()


@pytest.mark.parametrize("number", range(1, class_file.FORMAT + 1))
def test_the_stored_file_of_each_format_is_taken_in_once(preview, confirm, hers, number):
    content = (ROOT / f"tests/releases/class_files/{number}.dedoclasse").read_bytes()
    taken = confirm(preview(content)).context["school_class"]
    assert Answer.objects.count() == gzip.decompress(content).count(b'"choices":') > 0
    assert hers.get(reverse("progress:carnet_pages", args=[taken.pk])).status_code == 200
    once = every_row()
    confirm(preview(content))
    assert every_row() == once


def test_only_the_words_on_the_page_open_the_file(real_scrypt, pupils, download, preview, confirm, data):
    content, said = download(pupils[:1])
    assert content.startswith(b"age-encryption.org/v1\n-> scrypt ")
    assert "demandez ses six mots" in preview(content).context["form"].errors["words"][0]
    page = preview(content, words=said.upper().replace(" ", ", "))
    (waiting,) = data.glob("class-file-*")
    assert waiting.read_bytes().startswith(b"age-encryption.org/v1\n-> X25519 ")
    assert confirm(page).context["school_class"].pupils.get().first_name == "Léa"
    assert not waiting.exists()


def test_wrong_words_and_a_cut_file_are_told_apart(real_scrypt, pupils, download, preview):
    content, said = download(pupils[:1])
    assert download(pupils)[1] == said
    backwards = " ".join(reversed(said.split()))
    assert "leur ordre" in preview(content, words=backwards).context["form"].errors["words"][0]
    assert "xyz" in preview(content, words=f"xyz {said}").context["form"].errors["words"][0]
    assert "abîmé" in preview(content[:-5], words=said).context["form"].errors["file"][0]


def test_a_correction_arrives_and_goes_back(
    pupils, send, preview, confirm, school_class, outsider, owner_client
):
    lea, question = pupils[0], SpokenQuestion("give", "", 4, 6, 4, (4,))
    record(lea, "asked", question, "wrong", game="")
    note, _kept = noted(lea, 1), noted(lea, 2, "count")
    Carnet.objects.create(pupil=lea, comment="Bien")
    confirm(preview(send([lea])))
    there = outsider.own_classes.get().pupils.get()
    record(lea, "asked", question, "right", game="", time=timezone.now() - timedelta(days=3))
    note.delete()
    Carnet.objects.filter(pupil=lea).update(comment="Très bien")
    Carnet.objects.filter(pupil=there).update(printed=["count:2"])
    page = preview(send([lea]))
    assert "3 modifications" in page.text
    confirm(page)
    assert (there.answers.get().correct, there.notes.get().reach) == (True, 2)
    assert ShownAnswer(there.answers.get()).said == question.sentence
    back = owner_client.post(TAKE_IN, {"file": SimpleUploadedFile("a", file_of(there.school_class, [there]))})
    form_with(back, TAKE_IN).send(owner_client)
    assert history(lea) == history(there)
    assert (lea.carnet.pk, *Carnet.objects.values_list("comment", "printed").get(pupil=lea)) == (
        lea.pk,
        "Très bien",
        ["count:2"],
    )


@pytest.mark.parametrize("has_lost_its_passports", [False, True])
def test_one_of_two_namesakes_is_known_for_who_she_is(school_class, owner_client, has_lost_its_passports):
    first, second = enrol(school_class, [NewPupil("Léa", "M")] * 2)
    answered(second, "101")
    content = file_of(school_class, [second])
    if has_lost_its_passports:
        Pupil.objects.filter(pk=second.pk).update(passport="0" * 32, picture="cat")
        Pupil.objects.filter(pk=first.pk).update(picture=second.picture)
    page = owner_client.post(TAKE_IN, {"file": SimpleUploadedFile("a", content), "into": school_class.pk})
    form_with(page, TAKE_IN).send(owner_client)
    assert [pupil.answers.count() for pupil in school_class.pupils.all()] == [0, 3]


def test_an_erased_pupil_is_left_out_with_her_name_and_the_page_says_why(
    transactional_db, pupils, send, preview, confirm, outsider
):
    confirm(preview(send(pupils[:2])))
    noted(pupils[1], None, text="Joue avec Léa.")
    content, taken = send(pupils[:2]), outsider.own_classes.get()
    erase_pupil(taken.pupils.get(first_name="Léa"))
    page = preview(content, taken)
    assert "Ses données ont été effacées ici le" in page.text
    confirm(page)
    assert taken.pupils.get().notes.get().text == "Joue avec …."


@pytest.mark.parametrize("number", range(1, class_file.FORMAT + 1))
@pytest.mark.parametrize("lists", [10**5, 3 * 10**6, 2 * 10**7])
def test_a_small_file_of_empty_lists_is_refused_in_little_memory(number, lists):
    text = gzip.decompress((ROOT / f"tests/releases/class_files/{number}.dedoclasse").read_bytes())
    bomb = b'"versions":[{"options":{"a":[' + b"[]," * lists + b"[]]}}],"
    content = gzip.compress(text.replace(b'"name":', bomb + b'"name":', 1), 6)
    tracemalloc.start()
    try:
        with pytest.raises(class_file.FileRefusal):
            class_file.unpack(content)
        assert tracemalloc.get_traced_memory()[1] < 40 * 2**20
    finally:
        tracemalloc.stop()
