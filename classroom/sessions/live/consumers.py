"""The teacher's websockets. Her right to them is checked again for every snapshot."""

from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation
from msgspec import Struct

from classroom.sessions.access import sessions_for
from classroom.sessions.live.overview import overview_of
from classroom.sessions.live.projection import projection_of
from classroom.sessions.models import Session
from classroom.sessions.room import store
from classroom.sessions.seating.abandonment import unless_abandoned
from classroom.sessions.tablet.snapshots import frame
from classroom.sessions.transport.database import in_database
from classroom.sessions.transport.publishing import class_topic, play_topic
from classroom.sessions.transport.sockets import SnapshotSocket
from classroom.teachers.models import Teacher


class Elsewhere(Struct, frozen=True, tag="elsewhere"):
    """The last frame of a socket: its page has nothing more to show, and may go to `url`."""

    url: str


class _TeacherSocket(SnapshotSocket):
    lookup: str
    """How the id in the address leads to a session."""

    async def connect(self) -> None:
        (self.id,) = self.scope["url_route"]["kwargs"].values()
        _teacher, session = await in_database(self._find)
        if session is None:
            await self.close()
            return
        await self.accept()
        await self.follow(play_topic(session.school_class_id), class_topic(session.school_class_id))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Whatever it says, it is a heartbeat."""
        self.look_again()

    async def send(self, text_data: str) -> None:
        await super().send(text_data, close=text_data.startswith('{"type":"elsewhere"'))

    def snapshot(self) -> str:
        teacher, session = self._find()
        if session is None or not isinstance(teacher, Teacher):
            return frame(Elsewhere("/"))
        with translation.override(teacher.language):
            return frame(self.shown(session))

    def shown(self, session: Session) -> Struct:
        raise NotImplementedError

    def _find(self) -> tuple[Teacher | AnonymousUser, Session | None]:
        """From the database, since she may have signed out, changed her password or lost the class."""
        request = HttpRequest()
        signed_in = self.scope["session"]
        request.session = signed_in.__class__(signed_in.session_key)
        teacher = get_user(request)
        return teacher, sessions_for(teacher).filter(
            opened_at__isnull=False, **{self.lookup: self.id}
        ).first()


class LiveSocket(_TeacherSocket):
    lookup = "pk"
    rest_seconds = 1

    def shown(self, session: Session) -> Struct:
        if session.is_open and unless_abandoned(session):
            return overview_of(session)
        return Elsewhere(reverse("progress:session", args=[session.pk]))


class ProjectorSocket(_TeacherSocket):
    lookup = "tables"
    # Short enough for the class to see each roll.
    rest_seconds = 0.4

    def shown(self, session: Session) -> Struct:
        room = store.current(self.id)
        return projection_of(room) if room else Elsewhere("/")
