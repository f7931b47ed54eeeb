"""A teacher's account, and the links that let someone in once."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.dispatch import Signal

password_typed = Signal()
"""Sent with `teacher` and `password` when a password is chosen, or checked and found right."""


class Teacher(AbstractUser):
    is_owner = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    language = models.CharField(max_length=8, default="fr")

    phone_class_id: int | None = None
    """In a request from the teacher's phone, the one class that it may reach. It is never stored."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"),
            models.CheckConstraint(
                condition=~models.Q(is_owner=True, is_demo=True), name="a_demo_is_never_the_owner"
            ),
        ]

    def __str__(self) -> str:
        """Usernames are stored in lower case, and most are first names."""
        return self.username.title()

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password)
        if raw_password is not None:
            password_typed.send(Teacher, teacher=self, password=raw_password)

    def check_password(self, raw_password: str | None) -> bool:
        if is_right := super().check_password(raw_password):
            password_typed.send(Teacher, teacher=self, password=raw_password)
        return is_right

    @property
    def on_phone(self) -> bool:
        return self.phone_class_id is not None


class OneTimeLink(models.Model):
    """A link that works once. Only its token's hash is stored."""

    class Purpose(models.TextChoices):
        FIRST_RUN = "first-run"
        SIGN_IN = "sign-in"
        INVITATION = "invitation"
        NEW_PASSWORD = "new-password"

    token_hash = models.CharField(max_length=64, unique=True)
    purpose = models.CharField(max_length=16)
    # Whose account the link opens or, for an invitation, who sent it.
    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="links")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.purpose


def colleagues_of(teacher: Teacher) -> models.QuerySet[Teacher]:
    """Return the installation's other teachers. A demo account has no colleague, and is nobody's."""
    others = Teacher.objects.filter(is_demo=False).exclude(pk=teacher.pk).order_by("username")
    return others.none() if teacher.is_demo else others


def has_owner() -> bool:
    return Teacher.objects.filter(is_owner=True).exists()
