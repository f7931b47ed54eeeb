"""An erased pupil or class leaves nothing behind, and everyone else plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from classroom.backups import upkeep
from classroom.backups.copies import copies
from classroom.backups.erasure import scrubbing
from classroom.backups.erasure.erasing import erase_class, erase_pupil
from classroom.backups.erasure.mentions import mentions_of
from classroom.backups.models import PendingScrub, SavedBackup
from classroom.classes import year
from classroom.classes.models import Group, Pupil, SchoolClass, WrongCode
from classroom.evidence import summaries
from classroom.evidence.models import Answer, Note
from classroom.progress.models import Carnet
from classroom.sessions.models import Seat
from classroom.sessions.room import store
from classroom.sessions.seating.lifecycle import close_session
from classroom.sessions.tablet import snapshots
from tests.answering import answered
from tests.every_table import every_model, every_row
from tests.seated import company, leave
from tests.stored_play import play_on

CLASS_APPS = ("classes", "evidence", "play_sessions", "progress")
SECRETS = (
    "Zéphyrine",
    "note-about-her",
    "comment-about-her",
    "answer-of-hers",
    "seen-of-her",
    "name-before-a-typo",
)


@pytest.fixture
def child(table_in_play, pupils, owner_client):
    """At a table, with a word of her own in each kind of row. Some have moved, or span several pages."""
    pupil = pupils[0]
    # SQLite's own default. Debian's build zeroes much of what it frees.
    connection.cursor().execute("PRAGMA secure_delete = OFF")
    for name in ("name-before-a-typo", "Zéphyrine"):
        form = {"first_name": name, "grade": "MS", "picture": pupils[5].picture}
        assert owner_client.post(reverse("classes:edit_pupil", args=[pupil.pk]), form).status_code == 302
    pupil.notes.filter(name="").update(text="note-about-her")
    pupil.notes.exclude(name="").update(text="seen-of-her")
    Carnet.objects.filter(pupil=pupil).update(comment="comment-about-her")
    pupil.answers.update(form="answer-of-hers", detail='{"big": "' + "answer-of-hers " * 1000 + '"}')
    pupil.refresh_from_db()
    return pupil


def traces():
    database = Path(connection.settings_dict["NAME"])
    content = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
    return [secret for secret in SECRETS if secret.encode() in content]


def erase(client, pupil, **form):
    return client.post(reverse("backups:erase_pupil", args=[pupil.pk]), form, follow=True)


def test_an_erased_pupil_is_in_no_byte_of_the_database_or_its_log(child, owner_client):
    assert set(traces()) >= set(SECRETS[:-1])
    response = erase(owner_client, child)
    assert "L’élève est effacé." in response.text
    assert traces() == []
    assert not PendingScrub.objects.exists()


def test_an_erased_class_is_in_no_byte_and_no_row(child, school_class, owner_client):
    tablet_id = child.seats.get().tablet_id
    owner_client.post(reverse("backups:erase_class", args=[school_class.pk]), {"confirmed": "on"})
    assert traces() == []
    left = [model for model in every_model() if model._base_manager.exists()]
    # A wrong code names no class.
    assert [model for model in left if model._meta.app_label in CLASS_APPS] == [WrongCode]
    assert snapshots.for_tablet(tablet_id).unknown


def test_a_reader_puts_the_scrubbing_off_and_she_is_told(child, owner_client, monkeypatch):
    monkeypatch.setattr(scrubbing, "PATIENCE_SECONDS", 0)
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM classes_pupil").fetchall()
        assert "Il en reste des traces" in erase(owner_client, child).text
    upkeep.run_upkeep()
    assert traces() == []


def test_the_tablet_is_freed_and_the_others_finish_with_the_robot(
    table_in_play, pupils, school_class, owner_client
):
    seat, others = pupils[0].seats.get(), list(Answer.objects.exclude(pupil=pupils[0]).values())
    erase(owner_client, pupils[0])
    freed = snapshots.for_tablet(seat.tablet_id)
    assert (freed.screen, [each.name for each in freed.children]) == ("pick", ["Inès", "Noé"])
    kept = Seat.objects.filter(pk=seat.pk).values_list("pupil", "tablet", "joined_at", "learner").get()
    assert kept == (None, None, None, {})
    assert list(Answer.objects.values()) == others
    assert owner_client.get(reverse("planning:current", args=[school_class.pk])).status_code == 200
    table = play_on(table_in_play.pk, Random(0))
    assert table.game.match.over
    assert company(table.tablets[0]) == ["Robot", "Noé", "Inès"]
    reports = {
        "progress:class": school_class,
        "progress:session": table_in_play.session,
        "progress:pupil": pupils[1],
        "progress:answers": pupils[1],
    }
    for name, subject in reports.items():
        page = owner_client.get(reverse(name, args=[subject.pk])).text
        assert "Noé" in page
        assert "Léa" not in page


def test_a_child_who_shared_the_tablet_keeps_it(table_in_play, pupils):
    tablet_id = pupils[0].seats.get().tablet_id
    pupils[1].seats.update(tablet=tablet_id)
    store.supersede(0)
    erase_pupil(pupils[0])
    assert snapshots.for_tablet(tablet_id).seats == (1,)


def test_a_table_that_waited_for_the_erased_child_starts(table_in_play, pupils):
    leave(pupils[0].seats.get().tablet_id, with_adult=True)
    table_in_play.session.tables.update(play="")
    store.supersede(0)
    erase_pupil(pupils[0])
    assert snapshots.for_tablet(pupils[1].seats.get().tablet_id).screen == "play"


def test_erasing_a_class_follows_the_pupils_who_came_and_spares_those_who_left(table_in_play, pupils, owner):
    close_session(table_in_play.session)
    second, third = (SchoolClass.objects.create(name=name, owner=owner) for name in ("GS 1", "GS 2"))
    year.move_to(second, pupils[:1])
    year.move_to(third, pupils[1:2])
    answers = pupils[1].answers.count()
    erase_class(second)
    assert table_in_play.seats.get(position=0).learner == {}
    erase_class(table_in_play.session.school_class)
    assert list(Pupil.objects.all()) == [pupils[1]]
    assert Answer.objects.count() == answers


def test_her_name_is_struck_out_of_the_texts_that_are_ticked(table_in_play, pupils, owner_client):
    seen = {"time": timezone.now(), "topic": "count"}
    for note in ("Aide LÉA, puis Léa.", "Joue avec Léandre et Léa-Rose."):
        Note.objects.create(pupil=pupils[1], text=note, **seen)
    Note.objects.create(pupil=pupils[0], text="Léa compte.", **seen)
    Group.objects.update(name="Groupe de Léa")
    keys = {mention.text: mention.key for mention in mentions_of(pupils[0])}
    assert set(keys) == {"Aide LÉA, puis Léa.", "Groupe de Léa"}
    erase(owner_client, pupils[0], strike_out=[keys["Aide LÉA, puis Léa."], "teachers.teacher:1:username"])
    notes = list(Note.objects.values_list("text", flat=True))
    assert notes == ["Aide …, puis ….", "Joue avec Léandre et Léa-Rose."]
    assert Group.objects.get().name == "Groupe de Léa"


@pytest.mark.parametrize("subject", ["pupil", "class"])
def test_the_confirmation_says_what_goes_and_what_stays_elsewhere(
    table_in_play, pupils, owner_client, subject
):
    of_a_pupil = subject == "pupil"
    path = reverse(
        f"backups:erase_{subject}", args=[pupils[0].pk if of_a_pupil else pupils[0].school_class_id]
    )
    Pupil.objects.filter(pk=pupils[0].pk).update(first_name="<script>")
    before, page = every_row(), owner_client.get(path).text
    assert every_row() == before
    assert f"{(pupils[0].answers if of_a_pupil else Answer.objects).count()} réponse" in page
    assert "2 observations" in page
    assert "&lt;script&gt;" in page
    assert "sauvegarde a été faite" not in page
    SavedBackup.objects.create(made_at=timezone.now())
    copies.keep("before-migration")
    page = owner_client.get(path).text
    assert "sauvegarde a été faite" in page
    assert "copies automatiques" in page


def test_only_its_owner_erases_a_class_and_only_once_she_confirms(
    data, school_class, owner_client, client_of, colleague, outsider, client
):
    path = reverse("backups:erase_class", args=[school_class.pk])
    visitors = (client_of(colleague), client_of(outsider), client)
    assert [each.post(path, {"confirmed": "on"}).status_code for each in visitors] == [403, 404, 302]
    assert "Cochez cette case" in owner_client.post(path).text
    assert SchoolClass.objects.exists()


@pytest.mark.parametrize("name", ["backups:erase_pupil", "backups:export_pupil"])
def test_a_pupil_is_out_of_an_outsiders_reach(pupils, client_of, outsider, client, name):
    path = reverse(name, args=[pupils[0].pk])
    assert [each.post(path).status_code for each in (client_of(outsider), client)] == [404, 302]
    assert Pupil.objects.count() == len(pupils)


def test_her_name_is_offered_wherever_she_or_a_classmate_has_been(
    table_in_play, pupils, owner, outsider, client_of
):
    close_session(table_in_play.session)
    store.apply(table_in_play.session_id, lambda draft: draft.change_session(name="Avec LEA"))
    Group.objects.update(name="Groupe de lea")
    Carnet.objects.create(pupil=pupils[1], comment="Aide Le\u0301a et Léane.")
    year.move_to(outsider.own_classes.create(name="Loups"), pupils[:1])
    year.move_to(owner.own_classes.create(name="Ours"), pupils[1:2])
    hers = client_of(outsider)
    page = hers.get(reverse("backups:erase_pupil", args=[pupils[0].pk]))
    assert page.text.count("vous n’avez pas accès") == 3
    assert "Léane" not in page.text
    erase(hers, pupils[0], strike_out=[mention.key for mention in page.context["mentions"]])
    assert Carnet.objects.get().comment == "Aide … et Léane."
    assert (Group.objects.get().name, store.current(table_in_play.session_id).session.name) == (
        "Groupe de …",
        "Avec …",
    )


def test_erasing_a_class_offers_its_pupils_names_in_the_class_that_they_left(
    table_in_play, pupils, owner, owner_client
):
    Carnet.objects.create(pupil=pupils[3], comment="Joue avec Noe et Inès.")
    leavers = owner.own_classes.create(name="Départs")
    year.move_to(leavers, pupils[1:3])
    path = reverse("backups:erase_class", args=[leavers.pk])
    keys = [mention.key for mention in owner_client.get(path).context["mentions"]]
    owner_client.post(path, {"confirmed": "on", "strike_out": keys})
    assert Carnet.objects.get(pupil=pupils[3]).comment == "Joue avec … et …."


def test_a_large_database_is_scrubbed_only_once_play_is_over(child, table_in_play, owner_client, monkeypatch):
    monkeypatch.setattr(scrubbing, "LARGEST_DURING_PLAY_BYTES", 0)
    assert "en dehors des séances" in erase(owner_client, child).text
    assert not scrubbing.scrub()
    close_session(table_in_play.session)
    assert scrubbing.scrub()
    assert traces() == []


@pytest.mark.parametrize("name", ["progress:class", "progress:carnets", "progress:pupil"])
@pytest.mark.parametrize("moment", ["_rows", "StoredSummary"])
def test_a_page_opens_while_one_of_its_pupils_is_being_erased(
    transactional_db, data, pupils, owner_client, monkeypatch, name, moment
):
    pupil = pupils[0]
    answered(pupil, "1" * 8)
    owner, attribute = (summaries, "_rows") if moment == "_rows" else (summaries.StoredSummary, "__init__")
    usual, waiting = getattr(owner, attribute), [pupil]

    def then_erase(*arguments, **named):
        result = usual(*arguments, **named)
        result = result and list(result)
        if waiting:
            erase_pupil(waiting.pop())
        return result

    monkeypatch.setattr(owner, attribute, then_erase)
    subject = pupil.pk if name == "progress:pupil" else pupil.school_class_id
    assert owner_client.get(reverse(name, args=[subject])).status_code == 200
    assert not waiting
