"""A rescue gives the teacher's work back as it was left, or names what it could not read."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from classroom.backups.class_files.class_file import unpack
from classroom.backups.class_files.sending import file_of
from classroom.backups.class_files.taking_in import Incomer, add_histories, admit
from classroom.backups.copies import copies, loading
from classroom.backups.copies.candidate import Candidate
from classroom.backups.erasure.erasing import erase_pupil
from classroom.backups.rescue import damaged_file, salvage
from classroom.classes import year
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import Absence, Group, Pupil
from classroom.evidence.models import Answer
from classroom.phones import passes
from classroom.planning.models import Help
from classroom.progress.models import Carnet
from tests.answering import answered, noted
from tests.damage import zero_a_page
from tests.every_table import every_row
from tests.histories import history
from tests.phones import phone_of


def snapshot(path):
    with closing(sqlite3.connect(path)) as target:
        connection.connection.backup(target)
    return path


@pytest.fixture
def rescue(table_in_play, pupils, tmp_path):
    """Copy now. `rescue(table)` later zeroes a page of that table or index, and salvages over the copy."""
    answered(pupils[4], "1" * 60)
    candidate = Candidate.at(copies.keep("automatic"))

    def run(damaged_part, file=None):
        file = shutil.copy(file, tmp_path / "damaged") if file else snapshot(tmp_path / "damaged")
        zero_a_page(file, damaged_part)
        with candidate.open() as backup, loading.locked_against_writes():
            loading.load(backup)
            with damaged_file.opened(file) as damaged:
                salvaged = salvage.bring_back(damaged)
            candidate.erased_since.reapply(erase=True)
        return salvaged

    return run


def a_new_year(pupils, owner):
    """Two leave, their pictures go to arrivals, and the teacher corrects and withdraws."""
    school_class = pupils[0].school_class
    year.move_to(owner.own_classes.create(name="Départs", is_archived=True), pupils[1:3])
    arrivals = enrol(school_class, [NewPupil("Rose"), NewPupil("Tom")])
    for pupil in arrivals:
        answered(pupil, "101")
    noted(arrivals[0], 3)
    pupils[0].notes.filter(topic="count").update(reach=9)
    pupils[0].answers.first().delete()
    Carnet.objects.update(comment="Corrigé")
    Group.objects.update(name="Les verts")
    return arrivals


def everything():
    """Records are compared by identity, since a merge gives them new ids."""
    apart = ("answer", "note", "stay", "gamemet", "withdrawal", "storedsummary")
    rows = {table: own for table, own in every_row().items() if not table.endswith(apart)}
    return rows, [history(pupil) for pupil in Pupil.objects.all()]


def test_with_an_index_lost_everything_is_as_the_teacher_left_it(rescue, pupils, owner):
    a_new_year(pupils, owner)
    before = everything()
    salvaged = rescue("answers_of_a_pupil_by_time")
    assert (salvaged.answers, salvaged.notes, salvaged.lost) == (6, 1, [])
    assert everything() == before


def test_a_file_that_has_lost_the_end_of_a_phones_access_does_not_give_it_back(
    rescue, owner, school_class, tmp_path
):
    cookie = phone_of(owner, school_class).cookies[passes.COOKIE].value
    without_its_log = snapshot(tmp_path / "earlier")
    assert passes.teacher_on(cookie) == owner
    passes.phones_of(owner).delete()
    assert rescue("answers_of_a_pupil_by_time", without_its_log) is not None
    assert passes.teacher_on(cookie) is None


def test_the_rows_around_a_bad_page_come_back_and_the_loss_is_named(rescue, pupils, owner):
    a_new_year(pupils, owner)
    before = everything()
    assert rescue("play_sessions_answer").lost == ["les réponses"]
    assert everything() == before


@pytest.mark.parametrize(
    ("table", "named"),
    [
        ("play_sessions_group", "les groupes"),
        ("play_sessions_seat", "les séances"),
        ("classes_pupil", "les élèves"),
    ],
)
def test_a_part_that_cannot_be_read_stays_as_in_the_copy_and_is_named(rescue, pupils, owner, table, named):
    copied = every_row()[table]
    a_new_year(pupils, owner)
    assert rescue(table).lost == [named]
    assert every_row()[table] == copied
    assert pupils[0].notes.get(topic="count").reach == 9


@pytest.mark.parametrize(("model", "named"), [(Absence, "les absences"), (Help, "les aides")])
def test_later_absences_or_help_that_cannot_be_read_are_named(rescue, pupils, model, named):
    Absence.objects.create(pupil=pupils[0], day="2027-01-11")
    Help.objects.create(pupil=pupils[0], skill="give", start="2027-01-12", exercise="fetch")
    assert rescue(model._meta.db_table).lost == [named]
    assert Absence.objects.filter(day="2027-01-11").exists() == (model is Help)
    assert Help.objects.filter(start="2027-01-12").exists() == (model is Absence)


def test_a_class_file_taken_in_since_the_copy_doubles_nothing(rescue, pupils, outsider):
    (there,) = enrol(outsider.own_classes.create(name="Loups"), [NewPupil("Jade")])
    for answer in answered(there, "000", days_ago=30):
        there.answers.filter(pk=answer.pk).update(entered_at=answer.time)
    file = unpack(file_of(there.school_class, [there]))
    incomer = Incomer(file.contents.pupils[0], "MS", pupils[4])
    add_histories(file, admit(file.contents, [incomer], pupils[4].school_class))
    before = everything()
    rescue("answers_of_a_pupil_by_time")
    assert everything() == before
    assert pupils[4].answers.count() == 63


def test_a_file_older_than_the_copy_undoes_nothing(table_in_play, pupils, tmp_path):
    older = snapshot(tmp_path / "older")
    answered(pupils[0], "1")
    with damaged_file.opened(older) as damaged:
        assert salvage.bring_back(damaged) is None


def test_a_pupil_erased_since_the_copy_stays_erased(table_in_play, pupils, tmp_path):
    copy, answers = copies.keep("automatic"), Answer.objects.exclude(pupil=pupils[0]).count()
    erase_pupil(pupils[0])
    (heir,) = enrol(pupils[0].school_class, [NewPupil("Rose")])
    file, candidate = snapshot(tmp_path / "damaged"), Candidate.at(copy)
    with candidate.open() as backup, loading.locked_against_writes(), damaged_file.opened(file) as damaged:
        loading.load(backup)
        salvage.bring_back(damaged)
        candidate.erased_since.reapply(erase=True)
    assert list(Pupil.objects.all()) == [*pupils[1:], heir]
    assert Answer.objects.count() == answers
