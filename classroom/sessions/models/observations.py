"""What games are told of a class: the teacher's own observations, her target skills, and digests."""

from django.db import models

from classroom.classes.models import Pupil, SchoolClass

MAX_NOTE_LENGTH = 300


class Observation(models.Model):
    """What the teacher saw away from the screen. Her word replaces Dédo's wherever it bears."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="observations")
    time = models.DateTimeField()
    skill = models.CharField(max_length=12)
    band = models.PositiveSmallIntegerField()
    # Empty for a note alone.
    level = models.CharField(max_length=12, blank=True)
    # In place of a level, the largest number that the pupil manages. `band` is then that number's.
    reach = models.PositiveSmallIntegerField(null=True)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.skill} {self.band}"


class Target(models.Model):
    """One of the two or three skills that a section of a class is working on."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="targets")
    # Empty for every section that has no targets of its own.
    section = models.CharField(max_length=2, blank=True)
    skill = models.CharField(max_length=12)
    chosen_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["school_class", "section", "skill"], name="each_target_once_in_a_section"
            )
        ]

    def __str__(self) -> str:
        return self.skill


class StoredDigest(models.Model):
    """A cache, checked against the answers at each use. Deleting it loses nothing."""

    pupil = models.OneToOneField(Pupil, models.CASCADE, primary_key=True, related_name="+")
    version = models.PositiveSmallIntegerField()
    # A `digests.Digest` as JSON.
    digest = models.TextField()

    def __str__(self) -> str:
        return f"Digest {self.pk}"
