"""An owner, a colleague who shares her class, an outsider, and that class's pupils; a district's services."""

import random
import shutil
from unittest.mock import patch

import pytest
from django.db import connection
from django.test import Client

from classroom.backups.locking import passphrase
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.models import SchoolClass
from classroom.teachers.models import Teacher
from tests import cheap_scrypt
from tests.clock import Clock, run_from
from tests.dice import load_the_dice
from tests.empty_database import empty_database
from tests.services import Postgres, Redis

pytest_plugins = ["tests.running"]


@pytest.fixture(scope="session")
def django_db_setup():
    """Replace pytest-django's, since migrating costs more than most test files."""
    database = connection.settings_dict
    database["NAME"] = shutil.copy(empty_database(), database["TEST"]["NAME"])


@pytest.fixture(scope="session", autouse=True)
def _as_new_after_a_flush():
    """Ids start over, so that those of a test do not depend on which tests ran before it.

    This replaces making Django's permissions again, which Dédo does not use and is most of a flush's cost.
    """

    def forget_ids(*_arguments):
        with connection.cursor() as cursor:
            cursor.execute("DELETE FROM sqlite_sequence")

    with patch("django.core.management.commands.flush.emit_post_migrate_signal", forget_ids):
        yield


@pytest.fixture
def real_scrypt():
    """For a test whose files go to a real server or to `age`, or come from one."""


@pytest.fixture(autouse=True)
def _cheap_scrypt(request, monkeypatch):
    if "real_scrypt" not in request.fixturenames:
        monkeypatch.setattr(passphrase, "_in_another_process", cheap_scrypt.answer)


@pytest.fixture(autouse=True)
def chance():
    """The dice and questions of every game in this process, the same at each run."""
    return load_the_dice()


@pytest.fixture(autouse=True)
def _same_secrets(request, monkeypatch):
    """Or, once in a while, a page's token would spell the short text that a test expects not to find."""
    monkeypatch.setattr(random, "_urandom", random.Random(request.node.nodeid).randbytes)


@pytest.fixture
def password():
    return "trois petits dés"


@pytest.fixture
def owner(db, password):
    return Teacher.objects.create_user("claire", password=password, is_owner=True)


@pytest.fixture
def colleague(db, password):
    return Teacher.objects.create_user("samir", password=password)


@pytest.fixture
def outsider(db, password):
    return Teacher.objects.create_user("odile", password=password)


@pytest.fixture
def school_class(owner, colleague):
    school_class = SchoolClass.objects.create(name="Les Hirondelles", section="MS", owner=owner)
    school_class.co_teachers.add(colleague)
    return school_class


@pytest.fixture
def pupils(school_class):
    """Six MS pupils: the fox, the frog, the owl, the lion, the panda and the cat."""
    return enrol(school_class, [NewPupil(name) for name in ("Léa", "Noé", "Inès", "Adam", "Jade", "Maël")])


@pytest.fixture
def client_of():
    """`client_of(teacher)` is a client signed in as her."""

    def signed_in(teacher):
        client = Client()
        client.force_login(teacher)
        return client

    return signed_in


@pytest.fixture
def owner_client(client_of, owner):
    return client_of(owner)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def in_term(monkeypatch):
    """For a test that needs a school day: in summer nothing is planned, and a pupil who is sent moves up."""
    run_from("2027-01-12", monkeypatch)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def redis():
    with Redis() as redis:
        yield redis
