"""A class, its pupils, and the classes and sections that they had before."""

from datetime import datetime
from secrets import token_hex
from typing import get_args

from django.db import models
from msgspec.structs import asdict

from classroom.classes.adjustments import Adjustments, Switches
from classroom.classes.grades import GRADES
from classroom.classes.models.records import PupilRecord, PupilSheet, Values
from classroom.classes.pictures import PICTURES, Picture
from classroom.classes.spelling import plain_words
from classroom.teachers.models import Teacher

MAX_PUPILS = 40
MAX_INITIAL_LENGTH = 3
MAX_NAME_LENGTH = 40
# From a pupil to every class that they have been in. Seats and groups tell of moves that left no Stay.
WAYS_TO_A_CLASS = (
    "school_class",
    "stays__school_class",
    "seats__table__session__school_class",
    "groups__school_class",
)


def new_passport() -> str:
    """Return a pupil's lasting identity, which says nothing of them."""
    return token_hex(16)


class SchoolClass(models.Model):
    name = models.CharField(max_length=60)
    # Given to new pupils for whom none is stated; a class may mix sections.
    section = models.CharField(max_length=2, default="MS")
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="own_classes")
    co_teachers = models.ManyToManyField(Teacher, blank=True, related_name="shared_classes")
    is_demo = models.BooleanField(default=False)
    is_archived = models.BooleanField(default=False)
    # When its new year was last prepared.
    year_turned_at = models.DateTimeField(null=True, blank=True)
    # The most minutes that one child may spend at a tablet in a week.
    screen_cap = models.PositiveSmallIntegerField(null=True, blank=True)
    # The teacher's supplies and what was printed: a `catalogue.printing.stock.Stock`.
    stock = models.JSONField(default=dict, editable=False)

    free_text = ("name",)

    def __str__(self) -> str:
        return self.name

    @property
    def offers_pairing(self) -> bool:
        """Whether pages offer to pair tablets: not once the teacher has said that the class has none."""
        week = getattr(self, "week", None)
        return not (week and week.is_set and not week.tablets) or self.tablets.filter(paired=True).exists()

    @property
    def has_tablets_to_pair(self) -> bool:
        """Whether fewer tablets are paired than the teacher has or, if the teacher has not said, none is."""
        week = getattr(self, "week", None)
        return self.tablets.filter(paired=True).count() < (week.tablets if week and week.is_set else 1)

    def pupils_by_name(self) -> list["Pupil"]:
        return sorted(self.pupils.all(), key=Pupil.alphabetical)

    def pupils_at(self, time: datetime) -> list["Pupil"]:
        """Return the pupils of that time, in the sections that they had.

        It includes those who have left since, and not a later year's arrivals.
        """
        since = Stay.objects.filter(until__gt=time)
        present = models.Q(school_class=self)
        if self.year_turned_at and self.year_turned_at > time:
            present &= models.Q(pk__in=since.values("pupil"))
        left = models.Q(pk__in=since.filter(school_class=self).values("pupil"))
        return as_they_were(Pupil.objects.filter(present | left), time)

    def everyone_ever(self) -> set[int]:
        """Return the ids of its pupils, past and present."""
        return {
            pk
            for way in WAYS_TO_A_CLASS
            for pk in Pupil.objects.filter(**{way: self}).values_list("pk", flat=True)
        }


class Pupil(PupilSheet):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    first_name = models.CharField(max_length=MAX_NAME_LENGTH)
    initial = models.CharField(max_length=MAX_INITIAL_LENGTH, blank=True)
    # PS, MS or GS, as the games know them; `grade` tells a TPS pupil from a PS.
    section = models.CharField(max_length=2)
    is_tps = models.BooleanField(default=False)
    picture = models.CharField(max_length=20)
    # How another installation knows the pupil again, and what those that had enrolled them too call them.
    passport = models.CharField(max_length=32, default=new_passport, editable=False)
    other_passports = models.JSONField(default=list, editable=False)
    # Played at tables that this installation does not have, or no longer has.
    seconds_elsewhere = models.FloatField(default=0)
    # Never put at a tablet nor called to the board: the pupil plays on paper, and an adult observes.
    no_screen = models.BooleanField(default=False)

    # The columns of `adjustments`.
    more_time = models.BooleanField(default=False)
    few_choices = models.BooleanField(default=False)
    pictured = models.BooleanField(default=False)
    calm = models.BooleanField(default=False)
    switches = models.PositiveSmallIntegerField(default=0)

    # A class file gives these to a new pupil, and never changes those of a pupil who is already here.
    stays_here = (
        *("first_name", "initial", "section", "is_tps", "picture"),
        *("passport", "other_passports", "seconds_elsewhere"),
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "picture"], name="one_pupil_for_each_picture")
        ]

    def __str__(self) -> str:
        return self.display_name

    @classmethod
    def is_sound(cls, values: Values) -> bool:
        return values["switches"] in get_args(Switches)

    @property
    def passports(self) -> list[str]:
        return [self.passport, *self.other_passports]

    @property
    def display_name(self) -> str:
        return f"{self.first_name} {self.initial}." if self.initial else self.first_name

    @property
    def grade(self) -> str:
        return "TPS" if self.is_tps else self.section

    @grade.setter
    def grade(self, grade: str) -> None:
        self.is_tps = grade == "TPS"
        self.section = "PS" if self.is_tps else grade

    @property
    def adjustments(self) -> Adjustments:
        return Adjustments(*(getattr(self, name) for name in Adjustments.__struct_fields__))

    @adjustments.setter
    def adjustments(self, adjustments: Adjustments) -> None:
        for name, value in asdict(adjustments).items():
            setattr(self, name, value)

    def grade_at(self, time: datetime) -> str:
        return next((stay.grade for stay in self.stays.all() if time < stay.until), self.grade)

    def moved_up_at(self) -> list[datetime]:
        """Return the times at which the pupil's section changed."""
        stays = list(self.stays.all())
        following = [*(stay.grade for stay in stays[1:]), self.grade]
        return [stay.until for stay, grade in zip(stays, following, strict=False) if stay.grade != grade]

    @property
    def portrait(self) -> Picture:
        return PICTURES[self.picture]

    def alphabetical(self) -> tuple[list[str], int]:
        """Return a sort key. SQLite's own order would put Éden after Zoé."""
        return plain_words(self.display_name), self.pk


class Stay(PupilRecord):
    """The class and the section that a pupil had until either changed, or the year ended."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="stays")
    # None if it has been erased, or is another installation's.
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="stays")
    grade = models.CharField(max_length=3)
    until = models.DateTimeField()

    class Meta:
        ordering = ["until", "id"]

    def __str__(self) -> str:
        return f"{self.grade} until {self.until}"

    @classmethod
    def is_sound(cls, values: Values) -> bool:
        return values["grade"] in GRADES


def as_they_were(pupils: models.QuerySet[Pupil], time: datetime) -> list[Pupil]:
    """Return the pupils by name, in the sections that they had then. They must not be saved."""
    found = sorted(pupils.prefetch_related("stays"), key=Pupil.alphabetical)
    for pupil in found:
        pupil.grade = pupil.grade_at(time)
    return found
