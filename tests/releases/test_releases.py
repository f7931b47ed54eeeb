"""What each earlier release stored opens whole in this one, as its commands and pages show."""

import csv
import gzip
import json
import sqlite3
from contextlib import closing
from html import unescape
from io import BytesIO, StringIO
from random import Random
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from classroom.backups.copies import schema
from classroom.classes.models import Absence, ClassWeek, Pupil, SchoolClass
from classroom.classes.periods import monday_of
from classroom.evidence.models import Answer, Note
from classroom.planning.launching import launch
from classroom.planning.models import Activity
from classroom.planning.plan import Plan
from classroom.progress.shown_answers import ShownAnswer
from classroom.sessions.models import GameMet, Table
from games.catalogue import game_named
from tests.damage import zero_a_page
from tests.histories import history
from tests.page_forms import form_with
from tests.releases.stored import BACKUP, DATABASE, FORMAT_2, RELEASES
from tests.seated import deal_again, table_at
from tests.serving import Server
from tests.stored_play import play_on

# Where a stored table's rows are now, if a migration has renamed it or merged it into another.
MOVED = {
    "play_sessions_observation": "evidence_note",
    "progress_sighting": "evidence_note",
    "period_plannedweek": "period_activity",
    "board_boardabsence": "classes_absence",
}
# The rows of the sessions that were only prepared, which are now activities in reserve.
PREPARED = {
    "play_sessions_session": "",
    "play_sessions_table": "JOIN play_sessions_table t ON t.session_id = s.id",
    "play_sessions_seat": "JOIN play_sessions_table t ON t.session_id = s.id"
    " JOIN play_sessions_seat ON table_id = t.id",
}
# A cache, work that is due at the next start, and sign-ins, lock-outs and sent forms, which expire.
NEED_NOT_STAY = (
    "play_sessions_storeddigest",
    "installation_pendingscrub",
    "sending_",
    "django_session",
    "axes_",
)
NOTES = {
    "play_sessions_observation": "pupil_id, note",
    "progress_sighting": "pupil_id, note",
    "progress_carnet": "pupil_id, comment",
}
NAMES = {
    "classes_pupil": "first_name",
    "play_sessions_group": "name",
    "play_sessions_savedversion": "name",
    "play_sessions_session": "name",
    "play_sessions_table": "name",
    "progress_sighting": "name",
    "period_plannedweek": "group_name",
}
ERASED = "Philémon"

every_release = pytest.mark.parametrize("release", RELEASES, ids=str)
both_files = pytest.mark.parametrize("file", [DATABASE, BACKUP])


def all_text(database):
    with closing(sqlite3.connect(database)) as opened:
        return "\n".join(opened.iterdump())


def pupil_file(client, pupil_id):
    """The page of a pupil's export, which holds all that is known of the pupil."""
    address = f"/pupils/{pupil_id}/export/"
    reply = form_with(client.get(address), address).send(client)
    return unescape(ZipFile(BytesIO(reply.getvalue())).read("a-lire.html").decode())


@every_release
def test_a_release_is_stored_with_a_row_in_every_table(release):
    tables = release.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    own = {name for (name,) in tables} - {"django_migrations", "sqlite_sequence"}
    counts = {name: release.rows(f"SELECT count(*) FROM {name}")[0][0] for name in own}
    assert counts == release.expected["rows"]
    assert all(counts.values())


@both_files
@every_release
def test_every_answer_is_exported_as_it_was_stored(release, file, upgraded):
    stored = release.answers()
    exported = csv.DictReader(StringIO(upgraded(release, file)[1]))
    assert [{name: row[name] for name in stored[0]} for row in exported] == stored


@both_files
@every_release
def test_no_row_and_no_name_is_lost(release, file, open_release, settings):
    open_release(release, file)
    assert schema.applied_migrations() == schema.known_migrations()
    connection.check_constraints()
    wanted = {}
    for table, rows in release.expected["rows"].items():
        if not table.startswith(NEED_NOT_STAY):
            home = MOVED.get(table, table)
            wanted[home] = wanted.get(home, 0) + rows
    for table, joined in PREPARED.items():
        query = f"SELECT count(*) FROM play_sessions_session s {joined} WHERE opened_at IS NULL"
        wanted[table] -= release.rows(query)[0][0]
    with connection.cursor() as cursor:
        found = {table: cursor.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in wanted}
    assert {table: found[table] for table, rows in wanted.items() if found[table] < rows} == {}
    text = all_text(settings.DEDO_DATA / DATABASE)
    assert [name for (name,) in release.texts(NAMES) if name not in text] == []
    played = Answer.objects.exclude(kind="observed").exclude(game="bilan").values_list("pupil", "game")
    assert set(GameMet.objects.values_list("pupil", "game")) >= set(played)


@both_files
@every_release
def test_each_note_is_still_about_its_pupil(release, file, open_release):
    client, notes = open_release(release, file), release.texts(NOTES)
    pages = {pupil_id: pupil_file(client, pupil_id) for pupil_id in dict(notes)}
    assert notes
    assert [note for pupil_id, note in notes if note not in pages[pupil_id]] == []


@every_release
def test_the_pages_show_the_class_and_what_each_child_saw(release, open_release):
    client = open_release(release)
    played = release.rows(
        "SELECT DISTINCT session_id FROM play_sessions_answer a JOIN play_sessions_seat s ON seat_id = s.id"
        " JOIN play_sessions_table t ON table_id = t.id WHERE a.pupil_id = 1"
    )
    paths = ["/classes/1/", "/pupils/1/progress/", "/pupils/1/progress/answers/"]
    paths += [f"/classes/1/progress/{page}" for page in ("", "carnets/", "answers.csv", "reach.csv")]
    paths += [f"/sessions/{session_id}/progress/" for (session_id,) in played]
    assert [path for path in paths if "Léa" not in client.get(path, follow=True).text] == []
    assert all(ShownAnswer(answer).detail for answer in Answer.objects.exclude(kind="observed"))
    assert all(ShownAnswer(answer).said for answer in Answer.objects.filter(kind="observed"))


@both_files
@every_release
def test_every_table_plays_on(release, file, open_release):
    open_release(release, file)
    # A pupil was marked absent at the board, and another is in TPS, who now have no screen unless given one.
    Absence.objects.all().delete()
    for school_class in SchoolClass.objects.all():
        ClassWeek.objects.update_or_create(
            school_class=school_class, defaults={"screens": {"TPS": "tablets"}}
        )
    tables = Table.objects.filter(session__closed_at=None, session__opened_at__isnull=False)
    rng, answers = Random(0), Answer.objects.count()
    assert len(tables) == 34
    for table in tables:
        ((stored,),) = release.rows(f"SELECT play FROM play_sessions_table WHERE id = {table.pk}")
        # Only a game whose rules have a new version may start afresh.
        if json.loads(stored)["setup"]["version"] != game_named(table.game).version:
            deal_again(table.pk)
        else:
            assert table_at(table.pk).game.match.counter == json.loads(stored)["match"]["counter"], table.game
        before = table_at(table.pk).game
        assert play_on(table.pk, rng, changes=6).game.match.counter > before.match.counter, table.game
    assert play_on(tables.get(game="gain-du-roi").pk, rng).game.match.over
    assert Answer.objects.count() > answers


@both_files
def test_a_game_at_the_board_goes_on_and_can_be_undone(file, open_release):
    client = open_release(FORMAT_2, file)
    for address, turn in FORMAT_2.expected["boards"].items():
        page = client.get(address, follow=True).context
        snapshot = json.loads(json.dumps(page["snapshot"]))
        assert snapshot["play"]["turn"] == turn
        for press in ({"type": "step", "to": "back"}, {"type": "reveal"}, {"type": "step", "to": "end"}):
            press["revision"] = snapshot["revision"]
            reply = client.post(page["presses"], press, content_type="application/json").json()
            assert not reply["error"]
            assert reply["snapshot"]["play"] != snapshot["play"]
            snapshot = reply["snapshot"]


def planned_weeks():
    """Each game that a group was to play, by week, and whether it is done."""
    dated = Activity.objects.exclude(day=None).exclude(group=None).exclude(game="bilan")
    return {(str(monday_of(it.day)), it.name, it.game): it.state == "done" for it in dated}


def weeks_stored():
    """The same from release 2, in which a week counts as done if its pupils answered in its game."""
    played = """EXISTS (SELECT 1 FROM play_sessions_answer a
        JOIN play_sessions_group_pupils m USING (pupil_id) WHERE 'g' || m.group_id = lane
        AND a.game = w.game AND date(time) BETWEEN monday AND date(monday, '+6 days'))"""
    query = f"SELECT monday, group_name, game, {played} FROM period_plannedweek w"
    return {row[:3]: bool(row[3]) for row in FORMAT_2.rows(f"{query} WHERE game != '' AND group_name != ''")}


@both_files
@every_release
def test_groups_games_and_prepared_sessions_wait_in_reserve(release, file, open_release):
    open_release(release, file)
    reserve = Plan(SchoolClass.objects.get(pk=1)).reserve
    groups = release.rows("SELECT id, game, minutes FROM play_sessions_group WHERE school_class_id = 1")
    assert [(it.group_id, it.game, it.session_settings["minutes"]) for it in reserve if it.group] == groups
    seats = release.rows(
        f"SELECT t.game, pupil_id FROM play_sessions_session s {PREPARED['play_sessions_seat']}"
        " WHERE opened_at IS NULL AND pupil_id"
    )
    assert sorted((it.game, pupil.pk) for it in reserve if not it.group for pupil in it.pupils) == sorted(
        seats
    )
    for activity in reserve:
        launch(Plan(activity.school_class), activity, "tablets")
        assert Table.objects.filter(name=activity.name, game=activity.game, session__closed_at=None).exists()


def test_past_weeks_are_planned_and_not_done_unless_they_were_played(open_release):
    open_release(FORMAT_2)
    boards = {game for (game,) in FORMAT_2.rows("SELECT game FROM board_boardgame")}
    found, stored = planned_weeks(), weeks_stored()
    assert found.keys() == stored.keys()
    assert {week[2] for week in found if found[week] != stored[week]} <= boards
    assert set(found.values()) == {True, False}


@every_release
def test_the_day_the_weeks_print_and_a_pupils_page_open(release, open_release):
    client = open_release(release)
    for each in SchoolClass.objects.filter(owner__username="claire"):
        pages = ("today/", "period/", f"period/?week={timezone.localdate()}", "progress/carnets/help/")
        for address in (
            *(f"/classes/{each.pk}/{page}" for page in pages),
            *(f"/pupils/{pupil.pk}/progress/" for pupil in each.pupils.all()[:2]),
        ):
            assert client.get(address, follow=True).status_code == 200, address


def test_the_plan_and_the_printed_grids_open(open_release):
    client = open_release(FORMAT_2)
    plan = client.get("/classes/1/period/", follow=True).text
    assert all(words in plan for words in ("Les bleus", "Les rouges", "Très court"))
    rows = FORMAT_2.rows(
        "SELECT grid_id, first_name FROM observing_printedrow JOIN classes_pupil p ON pupil_id = p.id"
    )
    for page in ("", "enter/"):
        grids = {grid: client.get(f"/grids/{grid}/{page}", follow=True).text for grid in dict(rows)}
        assert [name for grid, name in rows if name not in grids[grid]] == []


def test_the_equipment_and_the_dates_are_those_of_the_week(open_release):
    page = open_release(FORMAT_2).get("/classes/1/week/").context
    assert (page["form"].initial["tablets"], len(page["dates"].initial)) == (6, 10)


def test_an_erased_pupil_stays_erased_when_an_older_copy_is_restored(upgraded, tmp_path):
    (copy,) = (FORMAT_2.folder / "copies").iterdir()
    assert ERASED.encode() in gzip.decompress(copy.read_bytes())
    dedo = Server(tmp_path)
    FORMAT_2.install_in(dedo.data)
    assert "1 élève(s)" in dedo.run("restore", copy).stdout
    text = all_text(dedo.data / DATABASE)
    assert [line for line in text.splitlines() if ERASED in line or "jetons mauves" in line] == []
    assert all(words in text for words in ("Compte mieux avec …", "Tu aides bien …", "La piste de …", "Léa"))
    assert ERASED.encode() not in (dedo.data / DATABASE).read_bytes()


@both_files
def test_a_class_file_adds_nothing_to_the_upgraded_class_that_it_came_from(file, open_release):
    client, content = open_release(FORMAT_2, file), (FORMAT_2.folder / "class.dedoclasse").read_bytes()
    before = [history(pupil) for pupil in Pupil.objects.all()]
    preview = client.post("/classes/take-in/", {"file": SimpleUploadedFile("a.dedoclasse", content)})
    assert form_with(preview, "/classes/take-in/").send(client).status_code == 302
    assert [history(pupil) for pupil in Pupil.objects.all()] == before


def test_an_earlier_releases_class_file_brings_back_nothing_that_was_withdrawn_since(open_release):
    client, content = open_release(FORMAT_2), (FORMAT_2.folder / "class.dedoclasse").read_bytes()
    for model in (Note, Answer):
        assert model.objects.all().delete()[0]
    preview = client.post("/classes/take-in/", {"file": SimpleUploadedFile("a.dedoclasse", content)})
    assert form_with(preview, "/classes/take-in/").send(client).status_code == 302
    assert (Note.objects.count(), Answer.objects.count()) == (0, 0)


def test_later_work_is_salvaged_from_a_damaged_database_that_was_never_upgraded(upgraded, tmp_path):
    dedo = Server(tmp_path)
    FORMAT_2.install_in(dedo.data)
    with closing(sqlite3.connect(dedo.data / DATABASE)) as database, database:
        database.execute(
            "INSERT INTO play_sessions_observation (pupil_id, time, skill, band, level, note) "
            "VALUES (1, '2026-12-11 15:00:00', 'give', 3, '', 'Après la copie')"
        )
    zero_a_page(dedo.data / DATABASE, "one_open_session_for_each_class")
    assert "0 réponse(s), 1 observation(s)" in dedo.run("restore", FORMAT_2.folder / BACKUP).stdout
    assert "Après la copie" in all_text(dedo.data / DATABASE)
    assert dedo.run("export_answers").stdout == upgraded(FORMAT_2, DATABASE)[1]


def test_a_class_file_comes_in_whole(outsider, client_of):
    client, content = client_of(outsider), (FORMAT_2.folder / "class.dedoclasse").read_bytes()
    preview = client.post("/classes/take-in/", {"file": SimpleUploadedFile("a.dedoclasse", content)})
    form_with(preview, "name").send(client)
    names = dict(FORMAT_2.rows("SELECT id, first_name FROM classes_pupil"))
    ids = dict(Pupil.objects.values_list("first_name", "pk"))
    assert sorted(ids) == sorted(names.values())
    assert ClassWeek.objects.values_list("tablets", "zone").get() == (6, "")
    call_command("export_answers", stdout=(export := StringIO()))
    stored = [row | {"pupil": str(ids[names[int(row["pupil"])]])} for row in FORMAT_2.answers()]
    found = [{name: row[name] for name in stored[0]} for row in csv.DictReader(StringIO(export.getvalue()))]
    assert sorted(found, key=str) == sorted(stored, key=str)
    assert planned_weeks() == weeks_stored()
    reserve = Plan(SchoolClass.objects.get()).reserve
    assert [(it.name, it.game) for it in reserve] == FORMAT_2.rows(
        "SELECT name, game FROM play_sessions_group"
    )
    notes = FORMAT_2.texts(NOTES)
    pages = {pupil_id: pupil_file(client, ids[names[pupil_id]]) for pupil_id in dict(notes)}
    assert [note for pupil_id, note in notes if note not in pages[pupil_id]] == []


def test_an_export_of_answers_gives_the_same_reach_as_todays(upgraded, tmp_path):
    (tmp_path / "answers.csv").write_text(upgraded(FORMAT_2, DATABASE)[1], encoding="utf-8")
    reaches = []
    for folder in (FORMAT_2.folder, tmp_path):
        call_command("levels", "--reach", folder / "answers.csv", stdout=(printed := StringIO()))
        reaches.append(list(csv.DictReader(StringIO(printed.getvalue()))))
    assert reaches[0] == reaches[1]
    assert {"1", "2", "3"} <= {row["pupil"] for row in reaches[0]}
