"""A class's saved versions, groups, periods and plan, as a class file holds them."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from classroom.backups.class_files.values import STORABLE, Name, Options, Passport, ShortWord, Slug, check
from classroom.classes.models import MAX_PUPILS, MAX_TABLETS, MAX_VERSION_NAME_LENGTH
from classroom.classes.periods import LONGEST_WEEKS, NUMBERS, SchoolDays, span_of
from classroom.planning.models import MAX_WORDS_LENGTH, PLACE_NAMES, PLAN_YEARS, State
from classroom.sessions.fields import LONGEST_MINUTES
from games.counting.asking import Faces
from games.counting.robot_questions import bands_of
from games.counting.skills import SECTIONS, Section, Skill

MOST_ACTIVITIES = 1500
"""More than a year of them."""
Minutes = Annotated[int, Meta(ge=1, le=LONGEST_MINUTES)]


class SentVersion(Struct, frozen=True):
    game: Slug
    name: Annotated[str, Meta(min_length=1, max_length=MAX_VERSION_NAME_LENGTH, pattern=STORABLE)]
    preset: ShortWord
    options: Options


class SentGroup(Struct, frozen=True, omit_defaults=True):
    name: Name
    passports: list[str]
    # The group's own game, in a file of format 1.
    game: Slug = ""
    preset: ShortWord = ""
    minutes: Minutes = 1
    version: SentVersion | None = None

    def __post_init__(self) -> None:
        check(self.preset in {"", "classic", *SECTIONS}, "preset")


class SentDates(Struct, frozen=True):
    year: Annotated[int, Meta(ge=PLAN_YEARS[0], le=PLAN_YEARS[-1])]
    number: int
    first_day: date
    last_day: date

    def __post_init__(self) -> None:
        earliest, latest = span_of(self.year)
        check(earliest <= self.first_day <= self.last_day <= latest, "days")
        check(0 < len(SchoolDays(self.first_day, self.last_day).mondays) <= LONGEST_WEEKS, "weeks")


class SentSettings(Struct, frozen=True, omit_defaults=True):
    left_out: list[Slug]
    stakes: bool = False
    # The class's equipment, in a file of format 1.
    board: bool = True
    tablets: Annotated[int, Meta(ge=0, le=MAX_TABLETS)] = 0


class SentSessionSettings(Struct, frozen=True, omit_defaults=True):
    minutes: Minutes | None = None
    by_arrival: bool | None = None
    shared_tablets: bool | None = None
    open_hands: bool | None = None
    real_dice: bool | None = None
    robot_steps_in: bool | None = None
    faces: Faces | None = None


class SentActivity(Struct, frozen=True):
    name: Name
    of_group: bool
    """Whether it belongs to the group of that name."""
    seats: Annotated[dict[Passport, Annotated[int, Meta(ge=0, lt=2**15)]], Meta(max_length=MAX_PUPILS)]
    day: date | None
    place: ShortWord
    state: State
    game: Slug
    preset: ShortWord
    options: Options
    skill: Skill | Literal[""]
    band: int
    words: Annotated[str, Meta(max_length=MAX_WORDS_LENGTH, pattern=STORABLE)]
    session_settings: SentSessionSettings
    exercise_key: Slug = ""

    def __post_init__(self) -> None:
        check(self.day is None or self.day.year in PLAN_YEARS, "day")
        check(self.place in PLACE_NAMES, "place")
        check(self.band in (0, *(bands_of(self.skill) if self.skill else ())), "band")


class SentWeek(Struct, frozen=True):
    """A group's or a section's week, in a file of format 1."""

    monday: date
    lane: Section | Literal[""]
    """Empty for a group."""
    group_name: Name
    game: Slug
    preset: ShortWord
    options: Options
    skill: Skill | Literal[""]
    band: int
    medium: Literal["paper", "tablets", "board"]
    bilan: Literal["", "paper", "tablets"]
    hold: Literal["", "begun", "fixed"]

    def __post_init__(self) -> None:
        check(self.monday.weekday() == 0 and self.monday.year in PLAN_YEARS, "monday")
        check(self.band in (0, *(bands_of(self.skill) if self.skill else ())), "band")


class SentPlan(Struct, frozen=True):
    dates: Annotated[list[SentDates], Meta(max_length=500)] = []
    settings: SentSettings | None = None
    weeks: Annotated[list[SentWeek], Meta(max_length=5000)] = []
    activities: Annotated[list[SentActivity], Meta(max_length=MOST_ACTIVITIES)] = []

    def __post_init__(self) -> None:
        for year in {each.year for each in self.dates}:
            own = sorted((each.first_day, each.number) for each in self.dates if each.year == year)
            check([number for _day, number in own] == list(NUMBERS), "periods")
