"""A session, its tables and seats, the log of each table, and the games that pupils have met."""

import secrets
from datetime import timedelta

from django.db import models
from django.utils import timezone

from classroom.classes.models import Pupil, PupilRecord, SchoolClass, Tablet

DEFAULT_MINUTES = 15
# Longer than a lunch break, shorter than a night.
ABANDONED_AFTER_HOURS = 3
ABANDONED_AFTER = timedelta(hours=ABANDONED_AFTER_HOURS)


def new_mark() -> int:
    return secrets.randbits(62)


class SessionQuerySet(models.QuerySet["Session"]):
    def unclosed(self) -> "SessionQuerySet":
        """Return the sessions that are not closed. A class has one at most, which may have been abandoned."""
        return self.filter(opened_at__isnull=False, closed_at=None, trial=False)

    def open(self) -> "SessionQuerySet":
        since = timezone.now() - ABANDONED_AFTER
        used = Table.objects.filter(session=models.OuterRef("pk"), changed_at__gt=since.timestamp())
        return self.unclosed().filter(models.Q(opened_at__gt=since) | models.Exists(used))


class Session(models.Model):
    """A class's time at the tablets, open from `opened_at` until it is closed or abandoned.

    It is changed, with its tables and seats, by `room.store` alone.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="sessions")
    code = models.CharField(max_length=16, unique=True, null=True)  # noqa: DJ001
    created_at = models.DateTimeField(auto_now_add=True)
    opened_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    # Groups take turns on the tablets: this is the one whose turn it is.
    group_rank = models.PositiveSmallIntegerField(default=0)
    # Raised each time that children are called, so that an order meant for the last ones misses the next.
    wave = models.PositiveSmallIntegerField(default=0)
    # Only the sessions of earlier releases have one.
    name = models.CharField(max_length=60, blank=True)
    # A teacher trying a game against the robot. Nothing in it is a pupil's.
    trial = models.BooleanField(default=False)
    # Tables are only a first guess: children who come at the same time are seated together.
    by_arrival = models.BooleanField(default=False)
    # The address that the teacher picked for tablets, on a machine with several.
    address = models.CharField(max_length=200, blank=True)

    # The length of play that the teacher set. Each table has its own, which an adult can lengthen.
    minutes = models.PositiveSmallIntegerField(default=DEFAULT_MINUTES)
    shared_tablets = models.BooleanField(default=False)
    open_hands = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    faces = models.CharField(max_length=8, default="dots")
    robot_steps_in = models.BooleanField(default=True)

    # A `room.state.Stamp`.
    revision = models.BigIntegerField(default=0)
    mark = models.BigIntegerField(default=0)
    layout_mark = models.BigIntegerField(default=new_mark)

    free_text = ("name",)
    objects = SessionQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["school_class"],
                condition=models.Q(opened_at__isnull=False, closed_at=None, trial=False),
                name="one_open_session_for_each_class",
            )
        ]

    def __str__(self) -> str:
        return f"Session {self.pk}"

    @property
    def is_open(self) -> bool:
        return Session.objects.open().filter(pk=self.pk).exists()


class Table(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    # Its group's place in the order of turns, and that group's name.
    group_rank = models.PositiveSmallIntegerField(default=0)
    name = models.CharField(max_length=60, blank=True)
    # As planned, plus any time that an adult has added.
    minutes = models.PositiveSmallIntegerField(default=DEFAULT_MINUTES)
    lengthened_to = models.PositiveSmallIntegerField(default=0)
    # Its children have made way for others, or have all left it.
    ended = models.BooleanField(default=False)

    # What the next game will be. The options are the teacher's changes to the preset.
    game = models.CharField(max_length=40)
    preset = models.CharField(max_length=8)
    options = models.JSONField(default=dict)
    # What its children were sent to play for, if anything: a `games.counting.learner.Need`.
    need_skill = models.CharField(max_length=12, blank=True)
    need_band = models.PositiveSmallIntegerField(default=0)

    # The session's revision at the last change to what its tablets show, and when, in seconds since 1970.
    revision = models.BigIntegerField(default=0)
    changed_at = models.FloatField(default=0)
    # A `room.state.GameInPlay` as JSON, or empty before the first game.
    play = models.TextField(blank=True)
    seconds_played = models.FloatField(default=0)

    free_text = ("name",)

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        return f"Table {self.number}"


class Seat(models.Model):
    """A place at a table.

    With neither pupil nor tablet it is the robot's, and with a tablet alone it is that of a teacher who is
    trying a game.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    pupil = models.ForeignKey(Pupil, models.SET_NULL, null=True, related_name="seats")
    tablet = models.ForeignKey(Tablet, models.SET_NULL, null=True, related_name="seats")
    joined_at = models.DateTimeField(null=True)
    # The child has had a turn here, by tapping in a game or sitting through one.
    played = models.BooleanField(default=False)
    # Handed to the robot by an adult.
    robot = models.BooleanField(default=False)
    # When the robot stopped waiting for the child, in seconds since 1970.
    away_since = models.FloatField(null=True)
    helped = models.BooleanField(default=False)
    # The child's past time at a tablet and, while at one, the table's `seconds_played` on arriving.
    screen_seconds = models.FloatField(default=0)
    screen_since = models.FloatField(null=True)
    # A `games.counting.learner.Learner`, as it was when the game started.
    learner = models.JSONField(default=dict)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"Seat {self.position}"


class Event(models.Model):
    """The append-only log of a table's games and their moves. It names seats, never pupils."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="events", db_index=False)
    # Names the change that made it.
    key = models.CharField(max_length=40)
    time = models.DateTimeField()
    seat = models.PositiveSmallIntegerField(null=True)
    # For the start of a game, its `room.state.Setup` as JSON.
    setup = models.TextField(blank=True)
    # The moves that it made, as a game record writes them, one to a line.
    moves = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="each_event_happens_once")]

    def __str__(self) -> str:
        return self.key


class GameMet(PupilRecord):
    """A game that a pupil has played or been shown, so that its example no longer starts for them."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="games_met", db_index=False)
    game = models.CharField(max_length=40)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "game"], name="a_game_is_met_once")]

    def __str__(self) -> str:
        return self.game
