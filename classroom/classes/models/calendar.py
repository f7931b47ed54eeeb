"""A class's time: its week, the dates of its periods, and its pupils' absences."""

from typing import Self, cast

from django.db import models

from classroom.classes.grades import Grade
from classroom.classes.models.pupils import MAX_PUPILS, Pupil, SchoolClass
from classroom.classes.models.records import PupilRecord
from classroom.classes.week import PLACES, SCREENS, USUAL_SCREENS, USUAL_WEEKDAYS, Place, Screen

MAX_TABLETS = MAX_PUPILS


def usual_weekdays() -> list[int]:
    return list(USUAL_WEEKDAYS)


def every_place() -> list[Place]:
    return list(PLACES)


class ClassWeek(models.Model):
    """How a class's week goes. Read it through `of`, since a class has none until its teacher has said."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, primary_key=True, related_name="week")
    # A `Zone`, `ELSEWHERE`, or empty until the teacher has chosen.
    zone = models.CharField(max_length=5, blank=True)
    weekdays = models.JSONField(default=usual_weekdays)
    # The places that the teacher wants filled. The plan reads `filled_places`.
    places = models.JSONField(default=every_place)
    # How long an atelier lasts, which a fiche fills.
    minutes = models.PositiveSmallIntegerField(default=25)
    has_board = models.BooleanField(default=True)
    tablets = models.PositiveSmallIntegerField(default=0)
    # A `Screen` by grade. A grade that is missing has its usual one.
    screens = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Week of class {self.pk}"

    @classmethod
    def of(cls, school_class: SchoolClass) -> Self:
        """Return the class's week, or else an unsaved one with the defaults and the tablets now paired."""
        stored = cls.objects.filter(pk=school_class.pk).first()
        if stored:
            return stored
        paired = school_class.tablets.filter(paired=True).count()
        return cls(school_class=school_class, tablets=min(paired, MAX_TABLETS))

    @property
    def is_set(self) -> bool:
        """Whether the teacher has answered the page of the week."""
        return bool(self.zone)

    @property
    def filled_places(self) -> list[Place]:
        """The places for which Dédo proposes activities."""
        return [place for place in PLACES if place in self.places and (place != "tablets" or self.tablets)]

    def screen_of(self, grade: str) -> Screen:
        """Return the most that a section is allowed."""
        return cast("Screen", self.screens.get(grade, USUAL_SCREENS[cast("Grade", grade)]))

    def may_use(self, pupil: Pupil, screen: Screen) -> bool:
        """Tell whether the pupil may be at the board, or at a tablet. The weekly cap is counted apart."""
        return not pupil.no_screen and SCREENS.index(self.screen_of(pupil.grade)) >= SCREENS.index(screen)


class PeriodDates(models.Model):
    """The teacher's dates for one period. A class has the five of a school year, or none."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="period_dates")
    # In which the school year began.
    year = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    first_day = models.DateField()
    last_day = models.DateField()

    class Meta:
        db_table = "progress_perioddates"
        constraints = [
            models.UniqueConstraint(fields=["school_class", "year", "number"], name="a_period_is_dated_once")
        ]

    def __str__(self) -> str:
        return f"{self.year}-{self.number}"


class Absence(PupilRecord):
    """A day on which a pupil was not at school."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="absences", db_index=False)
    day = models.DateField()

    class Meta:
        ordering = ["day", "id"]
        constraints = [models.UniqueConstraint(fields=["pupil", "day"], name="a_pupil_is_absent_once_a_day")]

    def __str__(self) -> str:
        return f"Absence on {self.day}"
