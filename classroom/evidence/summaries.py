"""What a pupil's answers and notes add up to, kept so that only new entries have to be read."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, cast

import msgspec
from django.db import IntegrityError
from django.db.models import Case, Count, Q, Sum, When
from django.utils import timezone
from msgspec import Struct, field
from msgspec.structs import astuple

from classroom.classes.models import Pupil
from classroom.evidence.dating import believed, believed_dates, is_possible
from classroom.evidence.models import Answer, Note, StoredSummary
from classroom.evidence.offers import Offer
from classroom.evidence.packing import unpack
from games.counting.levels import OBSERVED, Estimator, Evidence
from games.counting.mistakes import Attempt, Mistakes
from games.counting.reach import Reach
from games.counting.skills import SKILLS, Skill

VERSION = 8
"""Raised whenever the same entries would give another summary."""

_EVIDENCE = ("skill", "number", "choices", "correct", "form", "setting", "kind")
# In place of a seat's id. No seat has it, and a note is a sitting of its own.
_BY_NOTE = 0


class DatedReach(Struct, frozen=True, array_like=True):
    """A pupil's reach in a skill at the end of a sitting."""

    time: datetime
    reach: Reach


class Stamp(Struct, frozen=True, array_like=True):
    """Totals over a pupil's answers, which change when any is added, corrected, moved or erased."""

    answers: int = 0
    ids: int = 0
    revisions: int = 0


class NoteRead(Struct, frozen=True, array_like=True):
    """What a summary has read of a note."""

    id: int
    time: datetime
    skill: Skill
    reach: int | None


class AnswerSummary(Struct):
    """One pupil's answers and notes in skills, read in the order of their believed dates."""

    estimator: Estimator = field(default_factory=Estimator)
    mistakes: Mistakes = field(default_factory=Mistakes)
    first_answered: datetime | None = None
    last_answered: dict[Skill, datetime] = {}
    first_on_tablet: dict[Skill, datetime] = {}
    closed: dict[Skill, list[DatedReach]] = {}
    """The changes of reach in the sittings that are over."""
    latest: dict[Skill, DatedReach] = {}
    """Those of the last sitting, which may go on."""
    mistaken: list[tuple[datetime, tuple[Skill, ...]]] = []
    """Each change of the skills that have a recurring mistake, in the days that are over."""
    # Where reading has got to.
    stamp: Stamp = Stamp()
    notes: list[NoteRead] = []
    last_id: int = 0
    last_entered: datetime | None = None
    last_time: datetime | None = None
    sitting: tuple[date, int | None] | None = None
    skills_of_the_day: set[Skill] = set()
    guessed_on: date | None = None
    """The day on which it was made, if a wrong clock left its last answers to be dated that day."""

    def history(self, skill: Skill) -> list[DatedReach]:
        """Return each change of the pupil's reach in a skill, oldest first."""
        return [*self.closed.get(skill, ()), *([self.latest[skill]] if skill in self.latest else ())]

    def mistaken_skills(self, at: datetime | None = None) -> tuple[Skill, ...]:
        """Return the skills in which a mistake kept recurring, at the end of an earlier day or else now."""
        if at and self.last_time and at < self.last_time:
            return next((skills for time, skills in reversed(self.mistaken) if time <= at), ())
        return tuple(sorted({found.skill for found in self.mistakes.recurring() if found.skill}))

    def is_dated_well(self, now: datetime) -> bool:
        """Tell whether its entries would be given the same dates now."""
        if self.guessed_on:
            return self.guessed_on == timezone.localdate(now)
        return all(is_possible(time, now) for time in (self.last_time, self.last_entered) if time)

    def read_on(self, rows: Sequence[Any], notes: Sequence[Note], now: datetime) -> bool:
        """Read later answers and notes. Return False, with nothing read, if some belong before the end."""
        entries = sorted(
            [*zip(believed_dates(rows, now), rows, strict=True), *((note.time, note) for note in notes)],
            key=lambda entry: entry[0],
        )
        if self.last_time and entries and (self.guessed_on or entries[0][0] <= self.last_time):
            return False
        clock = [*filter(None, [self.last_entered]), *(row.entered_at for row in rows)]
        if rows and (sound := believed(clock, now)) != clock:
            if self.last_time:
                return False
            self.guessed_on = timezone.localdate(now) if sound[-1] != clock[-1] else None
        for time, entry in entries:
            if isinstance(entry, Note):
                self._add_note(entry)
            else:
                self._add_answer(time, entry)
        if rows:
            self.last_id, self.last_entered = rows[-1].id, rows[-1].entered_at
            totals = (len(rows), sum(row.id for row in rows), sum(row.revision for row in rows))
            self.stamp = Stamp(*map(sum, zip(astuple(self.stamp), totals, strict=True)))
        self.latest = self._changes()
        return True

    def _add_answer(self, time: datetime, row: Any) -> None:
        day = self._enter(time, row.seat, row.skill)
        self.first_answered, self.last_answered[row.skill] = self.first_answered or time, time
        if row.kind != OBSERVED:
            self.first_on_tablet.setdefault(row.skill, time)
        evidence = Evidence(**{name: getattr(row, name) for name in _EVIDENCE}, day=day)
        if self.estimator.read(evidence):
            offer = msgspec.json.decode(unpack(row.if_wrong), type=Offer)
            given = max(offer.numbers, default=None) if offer.took_all else row.given
            self.mistakes.add(
                Attempt(
                    row.skill, row.correct, row.expected, given, row.seconds, offer.operands, offer.numbers
                )
            )

    def _add_note(self, note: Note) -> None:
        read = _read_of(note)
        day = self._enter(note.time, _BY_NOTE, read.skill)
        if read.reach is not None:
            self.estimator.note(read.skill, read.reach, day)
        else:
            self.estimator.lift_note(read.skill)
        self.notes.append(read)

    def _enter(self, time: datetime, seat: int | None, skill: Skill) -> date:
        """Move on to an entry, closing the last sitting if it begins another, and return its day."""
        day = timezone.localdate(time)
        if self.sitting and (self.sitting != (day, seat) or seat == _BY_NOTE):
            for each, change in self._changes().items():
                self.closed.setdefault(each, []).append(change)
            if self.sitting[0] != day:
                self.skills_of_the_day, skills = set(), self.mistaken_skills()
                if self.last_time and skills != (self.mistaken[-1][1] if self.mistaken else ()):
                    self.mistaken.append((self.last_time, skills))
        self.sitting, self.last_time = (day, seat), time
        self.skills_of_the_day.add(skill)
        return day

    def _changes(self) -> dict[Skill, DatedReach]:
        """Return the reaches that the last sitting moved. An answer bears on all the skills of its day."""
        self.estimator.settle()
        reaches = ((skill, self.estimator.reach(skill)) for skill in self.skills_of_the_day)
        return {
            skill: DatedReach(self.last_time, reach)
            for skill, reach in reaches
            if self.last_time and (skill not in self.closed or self.closed[skill][-1].reach != reach)
        }


def summaries_of(notes_by_pupil: Mapping[int, Sequence[Note]], now: datetime) -> dict[int, AnswerSummary]:
    """Return the summary of each pupil, given their notes in the order of their believed dates.

    It takes two queries if nothing has changed, and never more than six.
    """
    notes = {
        pupil: [note for note in own if note.topic in SKILLS and note.judges]
        for pupil, own in notes_by_pupil.items()
    }
    stamps = _stamps(notes)
    stored = StoredSummary.objects.filter(pupil__in=notes, version=VERSION).values_list("pupil", "summary")
    kept = {pupil: msgspec.json.decode(text, type=AnswerSummary) for pupil, text in stored}
    summaries, behind = {}, []
    for pupil, own in notes.items():
        summary, read = kept.get(pupil) or AnswerSummary(), [_read_of(note) for note in own]
        holds = summary.is_dated_well(now) and summary.notes == read[: len(summary.notes)]
        summaries[pupil] = summary if holds else AnswerSummary()
        if (summaries[pupil].stamp, summaries[pupil].notes) != (stamps[pupil], read):
            behind.append(pupil)
    if behind:
        stuck = _read_on({pupil: summaries[pupil] for pupil in behind}, notes, now)
        # Reading on does not account for an answer that was corrected, moved or erased.
        afresh = {it: AnswerSummary() for it in behind if it in stuck or summaries[it].stamp != stamps[it]}
        if afresh:
            _read_on(afresh, notes, now)
            summaries |= afresh
        _store({pupil: summaries[pupil] for pupil in behind})
    return summaries


def _stamps(pupil_ids: Collection[int]) -> dict[int, Stamp]:
    answers = Answer.objects.filter(pupil__in=pupil_ids).values_list("pupil")
    totals = answers.annotate(Count("id"), Sum("id"), Sum("revision"))
    return defaultdict(Stamp, {pupil: Stamp(*map(int, sums)) for pupil, *sums in totals})


def _read_of(note: Note) -> NoteRead:
    return NoteRead(note.pk, note.time, cast("Skill", note.topic), note.reach)


def _read_on(
    summaries: dict[int, AnswerSummary], notes: Mapping[int, Sequence[Note]], now: datetime
) -> set[int]:
    """Bring summaries up to date, and return the pupils whose summary must start again.

    Only one pupil's answers are held at a time, since a whole class may have years of them unread.
    """

    def read(pupil: int, rows: Sequence[Any]) -> bool:
        return summaries[pupil].read_on(rows, notes[pupil][len(summaries[pupil].notes) :], now)

    unread = Q()
    for pupil, summary in summaries.items():
        unread |= Q(pupil=pupil, id__gt=summary.last_id)
    done = {pupil: read(pupil, list(rows)) for pupil, rows in groupby(_rows(unread), attrgetter("pupil"))}
    done |= {pupil: read(pupil, []) for pupil in summaries.keys() - done.keys()}
    return {pupil for pupil, is_done in done.items() if not is_done}


def _rows(which: Q) -> Iterator[Any]:
    answers = Answer.objects.filter(which).annotate(if_wrong=Case(When(correct=False, then="detail")))
    columns = (
        "id",
        "pupil",
        "seat",
        "time",
        "entered_at",
        "revision",
        "expected",
        "given",
        "seconds",
        "if_wrong",
    )
    return answers.order_by("pupil", "id").values_list(*_EVIDENCE, *columns, named=True).iterator()


def _store(summaries: dict[int, AnswerSummary]) -> None:
    """Keep the summaries of the pupils who still exist. One may be erased this very instant."""
    rows = [
        StoredSummary(pupil_id=pupil, version=VERSION, summary=msgspec.json.encode(summaries[pupil]).decode())
        for pupil in Pupil.objects.filter(pk__in=summaries).values_list("pk", flat=True)
    ]
    with suppress(IntegrityError):
        StoredSummary.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["pupil"], update_fields=["version", "summary"]
        )
