"""Bringing a class file's pupils into a class, then their histories."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from msgspec.structs import asdict

from classroom.backups.class_files.arrivals import last_seen
from classroom.backups.class_files.class_file import ClassFile
from classroom.backups.class_files.contents import SentClass, SentPupil
from classroom.backups.class_files.plans import adopt_groups, adopt_plan, mark_played_weeks
from classroom.backups.class_files.versions import adopt_version
from classroom.backups.copies import routine
from classroom.backups.copies.erased import erasure_of, strike_out_again
from classroom.backups.erasure.mentions import mentions_in
from classroom.backups.merging.history import History
from classroom.backups.merging.storing import merge_into
from classroom.backups.models import PendingScrub
from classroom.classes import year
from classroom.classes.enrolment import free_pictures, send_pupils_changed
from classroom.classes.models import ClassWeek, Pupil, SchoolClass
from classroom.classes.periods import BY_MONTHS, Period
from classroom.classes.pictures import assign_pictures
from classroom.evidence.models import Answer
from classroom.sessions.play_time import add_play_time, seconds_played

# A move that waits for SQLite asks again every tenth of a second, and would miss a shorter gap.
_GAP_SECONDS = 0.12


@dataclass(frozen=True)
class Incomer:
    """A pupil of the file whom the teacher takes in."""

    sent: SentPupil
    grade: str
    # The same child, if already here, who then keeps their name, picture and class.
    pupil: Pupil | None

    @property
    def comes_back(self) -> bool:
        return self.pupil is not None and self.pupil.school_class.is_archived


def need_a_place(incomers: Sequence[Incomer]) -> list[Incomer]:
    return [each for each in incomers if each.pupil is None or each.comes_back]


@transaction.atomic
def admit(sent: SentClass, incomers: Sequence[Incomer], destination: SchoolClass) -> dict[str, Pupil]:
    """Give each incomer a place and return them by passport, or raise ClassFull and change nothing."""
    free_pictures(destination, needed=len(need_a_place(incomers)))
    founds = not destination.pupils.exists()
    back = [(each.pupil, each.grade) for each in incomers if each.pupil and each.comes_back]
    year.move_to(destination, [pupil for pupil, _grade in back], {pupil.pk: grade for pupil, grade in back})
    here = {each.sent.passport: each.pupil for each in incomers if each.pupil}
    # Versions and targets come only with a pupil's first arrival, so those deleted stay so.
    first_time = not all(it.pupil and set(it.pupil.passports) & set(it.sent.passports) for it in incomers)
    new = [each for each in incomers if each.pupil is None]
    pictures = assign_pictures(free_pictures(destination, needed=len(new)), [it.sent.picture for it in new])
    for each, picture in zip(new, pictures, strict=True):
        here[each.sent.passport] = _enrol(each, destination, picture)
    for each in incomers:
        pupil = here[each.sent.passport]
        others = sorted({*pupil.passports, *each.sent.passports} - {pupil.passport})
        Pupil.objects.filter(pk=pupil.pk).update(other_passports=others)
    if first_time:
        SchoolClass.objects.filter(pk=destination.pk, screen_cap=None).update(screen_cap=sent.screen_cap)
        for version in sent.versions:
            adopt_version(version, destination)
        _add_targets(sent, destination)
        if founds:
            # A running class has its own, often under the same names, or has chosen to have none.
            adopt_groups(sent, destination, here)
            _adopt_week(sent, destination)
            adopt_plan(sent, destination, here)
    year.set_section_from_pupils(destination)
    send_pupils_changed([destination.pk])
    return here


@routine.put_off()
def add_histories(file: ClassFile, admitted: Mapping[str, Pupil]) -> None:
    """Merge each pupil's history in a transaction of its own, so that no move waits for the whole class.

    If this is cut short, taking the file in again finishes it.
    """
    for sent, history in file.histories():
        if sent.passport in admitted:
            started = time.monotonic()
            _add_history(admitted[sent.passport].pk, sent, history)
            if time.monotonic() - started > _GAP_SECONDS:
                time.sleep(_GAP_SECONDS)
    classes = {pupil.school_class_id for pupil in admitted.values()}
    mark_played_weeks(file.contents, classes)
    for left_out in (each for each in file.contents.pupils if each.passport not in admitted):
        if erasure := erasure_of(left_out.passports):
            with transaction.atomic():
                if strike_out_again(mentions_in(classes, [left_out.first_name]), erasure):
                    PendingScrub.objects.create()


@transaction.atomic
def _add_history(pupil_id: int, sent: SentPupil, history: History) -> None:
    pupil = Pupil.objects.select_for_update(no_key=True).filter(pk=pupil_id).first()
    if pupil is None:
        return
    played, changes = seconds_played(pupil), merge_into(pupil_id, history)
    # With none of the file's answers yet, none of the pupil's time here is in the file either.
    apart = 0 < len(history.records[Answer]) == changes.added[Answer]
    add_play_time(pupil, sent.seconds_played if apart else max(0, sent.seconds_played - played))
    last = last_seen(sent, history)
    if changes and last and pupil.grade != sent.grade and pupil.grade_at(last) != sent.grade:
        until = min(timezone.now(), Period(BY_MONTHS.at(last).year, 5).end)
        pupil.stays.create(grade=sent.grade, until=until)
    send_pupils_changed([pupil.school_class_id])


def _enrol(incomer: Incomer, destination: SchoolClass, picture: str) -> Pupil:
    sent = incomer.sent
    pupil = Pupil(school_class=destination, first_name=sent.first_name, initial=sent.initial, picture=picture)
    pupil.grade, pupil.passport = incomer.grade, sent.passport
    pupil.save()
    return pupil


def _add_targets(sent: SentClass, destination: SchoolClass) -> None:
    """Add the file's targets, but never in place of those that the class has."""
    chosen = set(destination.targets.values_list("section", flat=True))
    for each in sent.targets:
        if not chosen & {"", each.section} and not (chosen and not each.section):
            destination.targets.get_or_create(
                section=each.section, skill=each.skill, defaults={"chosen_at": each.chosen_at}
            )


def _adopt_week(sent: SentClass, destination: SchoolClass) -> None:
    """Give the class the file's week, unless it has one. Format 2 has only equipment, in its plan."""
    if sent.week:
        ClassWeek.objects.get_or_create(school_class=destination, defaults=asdict(sent.week))
    elif settings := sent.plan.settings:
        equipment = {"has_board": settings.board, "tablets": settings.tablets}
        ClassWeek.objects.get_or_create(school_class=destination, defaults=equipment)
