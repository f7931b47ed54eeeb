"""What is stored of a plan: what was fixed or done, each pupil's help, and what Dédo must not propose."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Literal, cast

import msgspec
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.catalogue.printing.stock import usual_stock
from classroom.classes.models import Group, Pupil, PupilRecord, SchoolClass, Values
from classroom.classes.week import PLACE_LABELS
from classroom.sessions.room.state import TableKind
from classroom.sessions.seating.plans import group_tables, tables_of_kind
from games.bilan import Bilan
from games.counting.learner import Need
from games.counting.mistakes import PATTERNS, Mistake, Pattern
from games.counting.robot_questions import bands_of
from games.counting.skills import SECTIONS, SKILLS, Skill
from games.demands import band_worked
from games.exercises.catalogue import EXERCISES, exercises_for
from games.exercises.exercise import Exercise
from games.paper.materials import uses_up_sheets
from games.version import Version

if TYPE_CHECKING:
    from classroom.planning.plays import Play

MAX_WORDS_LENGTH = 120
PLAN_YEARS = range(2000, 3000)

Kind = Literal["game", "bilan", "exercise", "other"]
"""An exercise is led by an adult, with no game. `other` is a slot given to something else."""
State = Literal["planned", "done", "put_off", "moved"]
"""`moved` is never shown: it keeps empty the slot that an activity has left."""

HELP, CHECK, BOARD, WHOLE_DAY = "help", "check", "board", "day"
"""Beside the week's places: a sitting or a check for a few pupils, an unplanned board game, an outing."""
HELP_PLACES = (HELP, CHECK)
TOGETHER = "together"
"""The whole class's five minutes."""
PLACE_NAMES = {
    TOGETHER: gettext_lazy("Tous ensemble"),
    **{str(place): label for place, label in PLACE_LABELS.items()},
    HELP: gettext_lazy("Aide"),
    CHECK: gettext_lazy("À revérifier"),
    BOARD: gettext_lazy("Au tableau"),
    WHOLE_DAY: gettext_lazy("Toute la journée"),
}
BILAN = Version(Bilan, "MS")
"""It is the same at every age, since its questions follow the pupil."""


class PlanSettings(models.Model):
    """The games that Dédo may propose to a class."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, primary_key=True, related_name="+")
    # The teacher has asked for games in which tokens are staked or paid.
    stakes = models.BooleanField(default=False)
    left_out = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Plan settings {self.pk}"

    @classmethod
    def of(cls, school_class: SchoolClass) -> "PlanSettings":
        """Return the class's settings, or else unsaved defaults."""
        settings = cls.objects.filter(pk=school_class.pk).first() or cls()
        settings.school_class = school_class
        return settings

    def allows(self, version: Version) -> bool:
        """Tell whether Dédo may propose a version. One that is drawn takes sleeves, or a ream of paper."""
        if not usual_stock(self.school_class)["sleeves"] and uses_up_sheets(version):
            return False
        return version.slug not in self.left_out and (self.stakes or not version.has_stakes)


class Activity(models.Model):
    """What some pupils do at one place on one day. A proposal is one that is not saved.

    Read it from a `plan.Plan`, which fills in the attributes below its fields. Write it through `changes`.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="activities")
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="activities")
    # Its group's, which it outlives.
    name = models.CharField(max_length=60, blank=True)
    # None while it is in reserve, waiting for the teacher to launch it or give it a day.
    day = models.DateField(null=True)
    # A key of `PLACE_NAMES`.
    place = models.CharField(max_length=8)
    # A `State`, as the teacher said it. Read `is_done`, which also knows what was played.
    state = models.CharField(max_length=8, default="planned")

    game = models.CharField(max_length=40, blank=True)
    preset = models.CharField(max_length=8, blank=True)
    # A game's options, or the numbers of an exercise.
    options = models.JSONField(default=dict)
    exercise_key = models.CharField(max_length=40, blank=True, default="")
    skill = models.CharField(max_length=12, blank=True)
    band = models.PositiveSmallIntegerField(default=0)
    # The teacher's own, for a slot given to something else.
    words = models.CharField(max_length=MAX_WORDS_LENGTH, blank=True)
    # Fields of `Session` with which it is launched, in place of those of the class's last session.
    session_settings = models.JSONField(default=dict)

    free_text = ("name", "words")

    pupils: Sequence[Pupil] = ()
    """By name, the absent included."""
    absent: frozenset[int] = frozenset()
    """The ids of the class's pupils who are absent on its day."""
    table_numbers: dict[int, int] = {}
    """By pupil, where the teacher seated them by hand."""
    was_played = False
    """A session, a board game or noted answers show that it took place."""
    last_play: "Play | None" = None
    """When and where its group last played its game, or will have by then. None for a new game."""

    class Meta:
        ordering = ["day", "id"]

    def __str__(self) -> str:
        return f"{self.day} {self.place} {self.name} {self.game or self.exercise_key or self.words}"

    @property
    def key(self) -> str:
        """What names it in a form or an address, for `Plan.find`. A proposal's still holds once stored."""
        return str(self.pk or self.proposal_key)

    @property
    def proposal_key(self) -> str:
        return f"{self.day}_{self.place}_{self.game or self.skill}"

    @cached_property
    def version(self) -> Version | None:
        return Version.stored_in(self)

    @property
    def need(self) -> Need | None:
        return Need(self.skill, self.band) if self.skill in SKILLS else None

    @property
    def exercise(self) -> Exercise | None:
        """The one that was chosen or else, for a need with no game, one of those that serve it."""
        if self.version or self.place == CHECK:
            return None
        if self.exercise_key in EXERCISES or not self.need:
            return EXERCISES.get(self.exercise_key)
        sections = (it for it in SECTIONS if any(pupil.section == it for pupil in self.pupils))
        serving = exercises_for(self.skill, next(sections, SECTIONS[-1]), self.band)
        return serving[(self.day.isocalendar().week if self.day else 0) % len(serving)]

    def set_content(
        self, version: Version | None, need: Need | None, words: str = "", exercise_key: str = ""
    ) -> None:
        """Make it a game, a bilan, an exercise or something else, without saving it."""
        self.game, self.preset, self.options = version.columns.values() if version else ("", "", {})
        self.skill, self.band = (need.skill, need.band) if need else ("", 0)
        self.version, self.words, self.exercise_key = version, words, exercise_key

    @property
    def kind(self) -> Kind:
        if self.version:
            return "bilan" if self.game == Bilan.slug else "game"
        return "exercise" if self.need or self.exercise else "other"

    @property
    def is_done(self) -> bool:
        return self.state == "done" or self.was_played

    @property
    def is_put_off(self) -> bool:
        return self.state == "put_off" and not self.is_done

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if pupil.pk not in self.absent]

    @property
    def place_name(self) -> str:
        return str(PLACE_NAMES[self.place])

    @property
    def title(self) -> str:
        """Its game's or its exercise's name, the skill of a check, or the teacher's words."""
        if self.version:
            return self.version.name
        if self.exercise:
            return self.exercise.name
        return str(SKILLS[self.need.skill].label) if self.need else self.words

    @property
    def aim(self) -> str:
        """Its need in words, such as « Constituer jusqu’à 6 », or nothing."""
        if self.need is None:
            return ""
        skill = self.need.skill
        band = self.band or (self.version and band_worked(self.version, skill))
        words = {"skill": SKILLS[skill].short, "band": band}
        is_banded = band in bands_of(skill)
        return (_("%(skill)s jusqu’à %(band)d") if is_banded else _("%(skill)s, chacun à son niveau")) % words

    def tables(
        self, pupils: Sequence[Pupil] | None = None, *, on_tablets: bool = False
    ) -> list[Sequence[Pupil]]:
        """Return the tables of those present, or of these pupils, at its place or else on tablets."""
        pupils = self.present if pupils is None else pupils
        if not (self.version and pupils):
            return [pupils] if pupils else []
        if numbers := sorted({self.table_numbers.get(pupil.pk, 0) for pupil in pupils} - {0}):
            return [[it for it in pupils if self.table_numbers.get(it.pk) == number] for number in numbers]
        if on_tablets or self.place == "tablets":
            return tables_of_kind(pupils, TableKind(0, self.name, self.version, 0, self.need))
        return group_tables(pupils, self.version)


class Participant(models.Model):
    """One of a stored activity's pupils."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="participants")
    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    # From 1, if the teacher laid the tables by hand.
    table = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"Participant {self.pk}"


class Help(PupilRecord):
    """Three sittings and a check for one pupil in one skill, or an offer of them that was refused.

    Activities stay with their class, so it keeps their days itself. Read it as a `helping.given.GivenHelp`.
    """

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="helps")
    skill = models.CharField(max_length=12)
    start = models.DateField()
    # A key of `EXERCISES`, and the `Mistake` that the sittings answer, if any.
    exercise = models.CharField(max_length=40)
    mistake = models.CharField(max_length=20, blank=True)
    # The ISO days of the sittings and checks that took place, even if the pupil was absent.
    sittings = models.JSONField(default=list)
    checks = models.JSONField(default=list)
    # When the teacher refused it, or ended it early.
    stopped = models.DateField(null=True)

    class Meta:
        ordering = ["start", "id"]

    def __str__(self) -> str:
        return f"Help in {self.skill} from {self.start}"

    @classmethod
    def is_sound(cls, values: Values) -> bool:
        try:
            sittings, checks = msgspec.convert([values["sittings"], values["checks"]], list[list[date]])
        except msgspec.ValidationError:
            return False
        days = (values["start"], values["stopped"] or values["start"], *sittings, *checks)
        is_known = values["skill"] in SKILLS and values["exercise"] in EXERCISES
        return is_known and values["mistake"] in {"", *PATTERNS} and all(it.year in PLAN_YEARS for it in days)

    def days_at(self, place: str) -> list[str]:
        """Return its `sittings` or its `checks`."""
        return cast("list[str]", self.sittings if place == HELP else self.checks)

    @property
    def need(self) -> Need:
        return Need(cast("Skill", self.skill))

    @property
    def content(self) -> Exercise:
        """Its exercise or, if that is no longer in the catalogue, another for its skill."""
        return EXERCISES.get(self.exercise) or exercises_for(self.skill, SECTIONS[-1])[0]

    @property
    def pattern(self) -> Pattern | None:
        return PATTERNS.get(cast("Mistake", self.mistake))


class RefusedMove(models.Model):
    """The teacher does not want this pupil in this group, so Dédo no longer suggests it."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="+")
    group = models.ForeignKey(Group, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Refused move {self.pk}"
