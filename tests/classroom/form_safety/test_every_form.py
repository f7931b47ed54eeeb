"""Every form in the templates, met by visiting every address, filled in, and sent twice with each button."""

import re
from contextlib import contextmanager
from random import Random
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.template.library import SimpleNode
from django.test import Client
from django.urls import get_resolver, reverse
from django.utils import timezone

from classroom.backups.class_files.sending import file_of
from classroom.backups.copies import copies, copy_files, drives, locked, routine, writing
from classroom.backups.copies.summary import locking_key
from classroom.backups.locking import keyring
from classroom.classes.enrolment import NewPupil, enrol
from classroom.classes.first_run import first_run_path
from classroom.classes.models import ClassWeek, Group, SchoolClass, Tablet
from classroom.classes.periods import WEEK, SchoolCalendar
from classroom.classes.tablets import issue_tablet
from classroom.evidence.models import Target
from classroom.form_safety import stamps
from classroom.form_safety.editing import SHOWN
from classroom.form_safety.models import Receipt
from classroom.machine import network
from classroom.phones import passes as phone_passes
from classroom.sessions.seating.lifecycle import close_session
from classroom.teachers import links
from classroom.teachers.models import Teacher
from tests.answering import answered, noted
from tests.classroom.classes.rosters.lists import SAMPLES
from tests.classroom.test_every_address import addresses
from tests.every_table import fill_every_table
from tests.noting import print_grid
from tests.page_forms import forms_of, twin_of
from tests.phones import phone_of
from tests.seated import opened, seat_of, sit
from tests.stored_play import play_on

TEMPLATES = settings.ASSETS / "templates"
PASSWORD = "trois petits dés"
# What she types, by a control's name, where its page proposes nothing.
TYPED = {
    r"name": "Les Mésanges",
    r"names": "Zoé\nMalo",
    r"username": "claire",
    r"(old_)?password": PASSWORD,
    r"(new_)?password[12]": "quatre gros dominos",
    r"reach-\d+": "3",
}
# Pages whose whole purpose is to say what will be lost.
ASKING = {
    *("form_safety/confirm.html", "noting/item.html"),
    *("backups/erase_pupil.html", "backups/erase_class.html", "backups/restore_preview.html"),
    *("classes/year_preview.html", "classes/remove_colleague.html"),
}
# Losing a row of these loses nothing that she made.
EXPENDABLE = (
    "django_session",
    "phones_phonepass",
    "classes_pairingrequest",
    "teachers_onetimelink",
    "evidence_storedsummary",
    "play_sessions_target",
    "classes_absence",
    "_co_teachers",
)
# Forms that come filled in with a proposal, and not with stored values that they would write back.
PROPOSING = {
    *("planning/start.html", "catalogue/game.html", "progress/bilan.html"),
    *("classes/import_preview.html", "classes/new.html", "classes/year.html", "classes/share.html"),
    "noting/item.html",
    *("backups/erase_pupil.html", "backups/erase_class.html", "backups/send_class.html"),
    *("backups/take_in_class.html", "classes/remove_colleague.html"),
}
# Shown only while there is no database to compare. tests/browser/test_rescue.py sends its forms.
WITHOUT_DATABASE = "backups/rescue.html"


def every_form():
    return {
        (path.relative_to(TEMPLATES).as_posix(), number)
        for path in TEMPLATES.rglob("*.html")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if "{% csrf_token %}" in line
    }


def stored():
    with connection.cursor() as cursor:
        tables = set(connection.introspection.table_names(cursor)) - {Receipt._meta.db_table}
        return {table: cursor.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables}


def _account(client):
    cookie = client.cookies.get(settings.SESSION_COOKIE_NAME)
    return SessionStore(cookie and cookie.value).get(SESSION_KEY)


def _but_sign_ins(tables):
    """A browser that lost the first reply is signed in again."""
    return tables | {"django_session": None}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class Walk:
    def __init__(self, monkeypatch):
        self.places, self.pressed, self.accepted = {}, set(), set()
        self.reached, self.files, self.typed = set(), {}, dict(TYPED)
        self.stranger = Client(enforce_csrf_checks=True)
        render = SimpleNode.render

        def noting(node, context):
            html = render(node, context)
            if node.func is stamps.csrf_token and html:
                self.places[html.rsplit('"', 2)[1]] = (node.origin.template_name, node.token.lineno)
            return html

        monkeypatch.setattr(SimpleNode, "render", noting)

    def visit(self, teacher, urls):
        client = twin_of(self.stranger)
        if teacher:
            client.force_login(teacher)
        for url in urls:
            self._try_forms(client, client.get(url, follow=True))

    def _try_forms(self, client, page, coming_from=None):
        if "html" not in page.get("Content-Type", ""):
            return
        for form in forms_of(page):
            place = self.places[form.stamp]
            if any(form.values.get(name, [""]) != [""] for name in form.offers) and not coming_from:
                shows = any(name.endswith(SHOWN) for name in form.values)
                assert shows or place[0] in PROPOSING, f"{place} could overwrite a newer change"
            for button in form.buttons or [{}]:
                press = (place, re.sub(r"\d+", "", f"{form.action} {button}"))
                if press not in self.pressed and place != coming_from:
                    with undone():
                        self._press(twin_of(client), form, place, button, press)

    def _press(self, client, form, place, button, press):
        twin, before = twin_of(client), stored()
        first = form.send(client, self._filled(form, place) | button)
        after = stored()
        assert first.status_code in {200, 302}, place
        if first.has_header("Content-Disposition"):
            assert form.send(twin, self._filled(form, place) | button).has_header("Content-Disposition"), (
                place
            )
        else:
            second = form.send(twin, self._filled(form, place) | button)
            assert _but_sign_ins(stored()) == _but_sign_ins(after), f"{place} had a second effect"
            assert (second.status_code, second.get("Location")) == (first.status_code, first.get("Location"))
            assert _account(twin) == _account(client), place
        lost = [name for name, rows in after.items() if len(rows) < len(before[name])]
        assert place[0] in ASKING or all(name.endswith(EXPENDABLE) for name in lost), f"{place} loses {lost}"
        if first.status_code == 200 and re.search(rb"(field_|notice-)[_-]error", first.content):
            return
        self.pressed.add(press)
        self.accepted.add(place)
        if first.status_code == 200:
            self._try_forms(client, first, place)
        elif first.url not in self.reached:
            self.reached.add(first.url)
            assert twin.get(first.url, follow=True).status_code == 200, place

    def _filled(self, form, place):
        if place[0] in self.files and "folder" not in form.offers:
            return {"file": SimpleUploadedFile("sent", self.files[place[0]])}
        filled = {}
        for name, boxes in form.offers.items():
            if not any(form.values.get(name, [])):
                typed = next((text for like, text in self.typed.items() if re.fullmatch(like, name)), None)
                if typed or (boxes and not name.startswith("drop-")):
                    filled[name] = typed or boxes[-1]
        return filled | ({"username": "nadia"} if "password1" in filled else {})


@pytest.fixture
def walk(monkeypatch, settings, tmp_path):
    settings.DEDO_DATA = tmp_path / "data"
    settings.DEDO_DATA.mkdir()
    monkeypatch.setattr(routine, "attempts", routine.Attempts())
    monkeypatch.setattr(drives, "plugged_in", list)
    monkeypatch.setattr(network, "tablet_addresses", lambda: ["http://192.0.2.1", "http://192.0.2.2"])
    # Months of simulated play would take longer than all the rest.
    monkeypatch.setattr("classroom.welcome.views.DEMO_WEEKS", 0)
    # A second sign-in would show as a change to the account.
    monkeypatch.setattr("django.contrib.auth.models.timezone", SimpleNamespace(now=lambda: None))
    walk = Walk(monkeypatch)
    walk.typed["folder"] = str(tmp_path)
    return walk


def every_address(known):
    """Those with a secret in them are left to the caller."""
    for name, needs in addresses(get_resolver().url_patterns):
        if set(needs) <= set(known):
            yield reverse(name, kwargs={key: known[key] for key in needs})


def test_every_post_form_has_the_tag_that_stamps_it():
    sources = {path: path.read_text(encoding="utf-8") for path in TEMPLATES.rglob("*.html")}
    forms = [
        (path, form)
        for path, text in sources.items()
        for form in re.findall(r"(?is)<form[^>]*post.*?</form>", text)
    ]
    assert len(forms) == len(every_form())
    assert [path for path, form in forms if "{% csrf_token %}" not in form] == []


@pytest.mark.usefixtures("in_term")
def test_every_form_sent_twice_has_one_effect_and_asks_before_a_loss(
    walk, school_class, pupils, owner, colleague, outsider, client_of
):
    with undone():
        Teacher.objects.update(is_owner=False)
        walk.visit(None, [first_run_path()])
    secret = [links.sign_in_path(owner), links.invitation_path(owner), links.new_password_path(colleague)]
    walk.visit(None, [reverse("teachers:sign_in"), *secret])

    walk.visit(None, [reverse("phones:enter", args=[phone_passes.issue(owner, school_class)])])
    phone_of(owner, school_class)

    session = opened(school_class, pupils[:2])
    for pupil in pupils[:2]:
        sit(pupil)
    seat = seat_of(pupils[0])
    play_on(seat.table_id, Random(0), 20)
    fill_every_table(school_class)
    noted(pupils[0], 1, days_ago=8)
    for pupil in pupils[:3]:
        answered(pupil, "1" * 8, number=6, days_ago=1)
    for pupil in pupils[3:]:
        answered(pupil, "0" * 8, days_ago=1)
    next_year = SchoolClass.objects.create(name="Les Cigognes", section="GS", owner=owner)
    enrol(next_year, [NewPupil("Rose")])
    known = {
        "class_id": school_class.pk,
        "pupil_id": pupils[0].pk,
        "teacher_id": colleague.pk,
        "table_id": seat.table_id,
        "seat_id": seat.pk,
        "session_id": session.pk,
        "group_id": Group.objects.get().pk,
        "grid_id": print_grid(client_of(school_class.owner), school_class, pupils[:2], skill="rank").pk,
        "slug": "gain-du-roi",
    }
    backup = copies.new_path(copy_files.ROUTINE)
    writing.save(backup)
    walk.files = {
        "classes/roster_form.html": (SAMPLES / "onde.csv").read_bytes(),
        "backups/restore_choice.html": backup.read_bytes(),
        "backups/take_in_class.html": file_of(school_class, pupils[:1]),
    }

    def of_the_class(*names):
        return [reverse(name, args=[school_class.pk]) for name in names]

    walk.visit(colleague, of_the_class("classes:edit"))
    walk.visit(owner, every_address(known))
    walk.visit(owner, [reverse("noting:item", args=[school_class.pk], query={"skill": "own-1"})])
    denied = noted(pupils[3], 20, "add", days_ago=9)
    answered(pupils[3], "0" * 12, "add", days_ago=2)
    walk.visit(owner, [reverse("progress:pupil", args=[pupils[3].pk])])
    walk.visit(owner, [reverse("progress:note", args=[pupils[3].pk, denied.pk])])
    changed = {"preset": "MS", "options": '{"rounds": 3}'}
    walk.visit(owner, [reverse("catalogue:versions", args=[school_class.pk, "gain-du-roi"], query=changed)])
    walk.visit(owner, [reverse("backups:restore", query={"copy": backup.name})])
    foreign, key = copies.new_path(copy_files.ROUTINE), locking_key()
    foreign.write_bytes(locked.download(backup.read_bytes(), key))
    (settings.DEDO_DATA / keyring.FILE).unlink()
    walk.typed["secret"] = key.words
    walk.visit(owner, [reverse("backups:restore", query={"copy": foreign.name})])

    ClassWeek.objects.update(places=["teacher"], zone="C")
    enrol(school_class, [NewPupil("Ninon")])
    school_class.groups.first().pupils.set(pupils)
    ahead = SchoolCalendar.of(school_class.pk).next_school_day(timezone.localdate() + 2 * WEEK)
    changing = reverse("planning:change", args=[school_class.pk], query={"day": ahead, "place": "teacher"})
    walk.visit(owner, [*of_the_class("planning:today"), changing])
    walk.visit(owner, [reverse("planning:period", args=[school_class.pk], query={"week": ahead})])

    today = timezone.localdate()
    together = school_class.activities.create(day=today, place="together", exercise_key="flash")
    walk.visit(owner, [reverse("planning:today", args=[school_class.pk], query={"day": today})])
    walk.visit(owner, [reverse("board:board", args=[school_class.pk], query={"activity": together.pk})])

    close_session(session)
    Target.objects.all().delete()
    issue_tablet(school_class)
    Tablet.objects.update(paired=True, in_doubt=True)
    walk.visit(owner, of_the_class("progress:class", "progress:targets", "classes:year", "classes:class"))
    walk.visit(owner, of_the_class("noting:ask", "planning:new"))
    walk.visit(owner, [reverse("backups:external_drive")])

    SchoolClass.objects.filter(pk=school_class.pk).update(is_archived=True)
    walk.visit(owner, [*of_the_class("classes:class"), reverse("classes:class", args=[next_year.pk])])

    assert sorted(place for place in every_form() - walk.accepted if place[0] != WITHOUT_DATABASE) == []
