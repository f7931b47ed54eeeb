"""Connects the automatic copies and the upkeep to the moments at which they are due."""

from django.apps import AppConfig
from django.conf import settings
from django.core.signals import request_started
from django.db.models.signals import post_save, pre_migrate


class BackupsConfig(AppConfig):
    name = "classroom.backups"
    # Released migrations and backups know the app by this label.
    label = "installation"

    def ready(self) -> None:
        # These import models, which cannot be done before now.
        from classroom.backups import upkeep  # noqa: PLC0415
        from classroom.backups.copies import copies, triggers, withdrawn  # noqa: PLC0415
        from classroom.backups.locking import typed_password  # noqa: PLC0415
        from classroom.classes.enrolment import pupils_changed  # noqa: PLC0415
        from classroom.sessions.room.store import session_closed  # noqa: PLC0415
        from classroom.teachers.models import password_typed  # noqa: PLC0415

        withdrawn.watch()
        pre_migrate.connect(copies.before_migrating, sender=self)
        request_started.connect(upkeep.run_upkeep_if_due)
        session_closed.connect(triggers.ask_for_copy)
        pupils_changed.connect(triggers.after_pupils_changed)
        password_typed.connect(typed_password.note_the_owners)
        post_save.connect(triggers.after_account_changed, sender=settings.AUTH_USER_MODEL)
