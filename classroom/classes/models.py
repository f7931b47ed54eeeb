"""A class, its pupils and its tablets."""

from django.db import models

from classroom.classes.pictures import PICTURES, Picture
from classroom.classes.spelling import plain_words
from classroom.teachers.models import Teacher

MAX_PUPILS = len(PICTURES)
MAX_INITIAL_LENGTH = 3
MAX_NAME_LENGTH = 40


class SchoolClass(models.Model):
    name = models.CharField(max_length=60)
    # Given to new pupils for whom none is stated; a class may mix sections.
    section = models.CharField(max_length=2, default="MS")
    owner = models.ForeignKey(Teacher, models.CASCADE, related_name="own_classes")
    co_teachers = models.ManyToManyField(Teacher, blank=True, related_name="shared_classes")
    is_demo = models.BooleanField(default=False)
    is_archived = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    def pupils_by_name(self) -> list["Pupil"]:
        return sorted(self.pupils.all(), key=Pupil.alphabetical)


class Pupil(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils")
    first_name = models.CharField(max_length=MAX_NAME_LENGTH)
    initial = models.CharField(max_length=MAX_INITIAL_LENGTH, blank=True)
    # PS, MS or GS, as the games know them; `grade` tells a TPS pupil from a PS.
    section = models.CharField(max_length=2)
    is_tps = models.BooleanField(default=False)
    picture = models.CharField(max_length=20)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "picture"], name="one_pupil_for_each_picture")
        ]

    def __str__(self) -> str:
        return self.display_name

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
    def portrait(self) -> Picture:
        return PICTURES[self.picture]

    def alphabetical(self) -> tuple[list[str], int]:
        """A sort key. SQLite's own order would put Éden after Zoé."""
        return plain_words(self.display_name), self.pk


class Tablet(models.Model):
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="tablets")
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    paired = models.BooleanField(default=False)
    # The teacher's own browser, while she tries a game: it is not one of the class's tablets.
    trial = models.BooleanField(default=False)
    seen_at = models.DateTimeField(null=True, blank=True)
    # The channel name of its open websocket, if any.
    socket = models.CharField(max_length=200, blank=True)
    # What the teacher knows a paired tablet by.
    number = models.PositiveSmallIntegerField(null=True, blank=True)
    device = models.CharField(max_length=20, blank=True)
    # Where it found Dédo, which is where its home-screen icon leads.
    address = models.CharField(max_length=300, blank=True)

    def __str__(self) -> str:
        return f"Tablet {self.pk}"


class PairingCode(models.Model):
    """Printed on a poster, so it lasts. It lets a tablet ask to be paired, and nothing more."""

    school_class = models.OneToOneField(SchoolClass, models.CASCADE, related_name="+")
    code = models.CharField(max_length=16, unique=True)

    def __str__(self) -> str:
        return self.code


class PairingRequest(models.Model):
    """A tablet that awaits the teacher's approval. Until then it is no Tablet, so nothing admits it."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pairing_requests")
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    number = models.PositiveSmallIntegerField()
    device = models.CharField(max_length=20, blank=True)
    address = models.CharField(max_length=300)

    def __str__(self) -> str:
        return f"Request {self.number}"


class WrongCode(models.Model):
    """A recent code that opened nothing, and the network address that gave it. Both are hashed."""

    source = models.CharField(max_length=64, db_index=True)
    code = models.CharField(max_length=64)
    time = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"Wrong code at {self.time}"
