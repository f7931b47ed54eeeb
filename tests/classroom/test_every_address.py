"""Every address, taken from the list of addresses itself, visited by each kind of visitor."""

from random import Random

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from classroom.classes.models import Group, Pupil, SchoolClass
from tests.answering import answered
from tests.every_table import every_row, fill_every_table
from tests.noting import print_grid
from tests.phones import ON_THE_WIFI, phone_of
from tests.seated import opened, seat_of, sit
from tests.stored_play import play_on

# Open to all, or to whoever holds the secret in the address.
PUBLIC = {
    *("classes:home", "teachers:sign_in", "teachers:sign_out", "teachers:language"),
    *("teachers:sign_in_by_link", "teachers:choose_password", "teachers:invitation", "teachers:link"),
    *("welcome:health", "welcome:first_run", "welcome:try_demo"),
    *("backups:first_restore", "backups:rescue", "backups:rescue_restore"),
    *("welcome:privacy", "welcome:notice", "welcome:guide", "welcome:programme"),
    *("sessions:enter_code", "sessions:join", "sessions:tablet", "sessions:manifest", "sessions:check"),
    *("sessions:mend", "sessions:tablet_script", "sessions:tablet_stylesheet"),
    "phones:enter",
    *("noting:tablet", "noting:tablet_taps"),
}
OWNER_ONLY = {
    *("classes:share", "classes:year", "classes:archive", "backups:erase_class"),
    *("backups:backup", "teachers:password_link", "classes:remove_colleague"),
    "teachers:passwords_over_http",
    *("backups:copy_now", "backups:external_drive", "backups:restore", "backups:recovery_words"),
}
# All that a phone reaches. Nothing here may export, erase, or touch a backup or an account.
ON_A_PHONE = {
    *("planning:today", "planning:act", "planning:change", "planning:suggestion", "planning:help"),
    *("classes:absence", "catalogue:fiche"),
    *("noting:ask", "noting:taps"),
    *("classes:home", "teachers:sign_out", "planning:current"),
    *("sessions:control", "sessions:close", "sessions:pick_address", "sessions:projector"),
}
HOSTILE = "<script>=1+1"


def addresses(patterns, app="", converters=()):
    for pattern in patterns:
        names = (*converters, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from addresses(pattern.url_patterns, pattern.app_name or app, names)
        else:
            yield f"{app}:{pattern.name}", names


PRIVATE = {name: needs for name, needs in addresses(get_resolver().url_patterns) if name not in PUBLIC}


@pytest.fixture
def urls(school_class, pupils, colleague, client_of):
    """Each private address, for a class that has one of everything and is in the middle of a game."""
    Pupil.objects.filter(pk=pupils[0].pk).update(first_name=HOSTILE)
    SchoolClass.objects.update(name=HOSTILE)
    session = opened(school_class, pupils[:2])
    for pupil in pupils[:2]:
        sit(pupil)
    seat = seat_of(pupils[0])
    play_on(seat.table_id, Random(0), 60)
    fill_every_table(school_class)
    Group.objects.update(name=HOSTILE)
    school_class.versions.update(name=HOSTILE)
    pupils[0].notes.exclude(name="").update(name=HOSTILE)
    school_class.activities.update(name=HOSTILE)
    known = {
        "class_id": school_class.pk,
        "pupil_id": pupils[0].pk,
        "teacher_id": colleague.pk,
        "table_id": seat.table_id,
        "seat_id": seat.pk,
        "session_id": session.pk,
        "group_id": Group.objects.get().pk,
        "note_id": pupils[0].notes.last().pk,
        "answer_id": answered(pupils[0], "1", kind="observed")[0].pk,
        "grid_id": print_grid(client_of(school_class.owner), school_class, pupils[:2], skill="rank").pk,
        "version_id": school_class.versions.get().pk,
        "slug": "puce",
    }
    return {name: reverse(name, kwargs={key: known[key] for key in needs}) for name, needs in PRIVATE.items()}


def text_of(response):
    return response.getvalue().decode(errors="replace")


def test_the_owner_opens_every_page_and_a_hostile_name_stays_text_on_each(urls, owner_client):
    naming = 0
    for name, url in urls.items():
        response = owner_client.get(url, follow=True)
        assert response.status_code in {200, 405}, name
        if "html" in response["Content-Type"]:
            assert HOSTILE not in text_of(response), name
            naming += "&lt;script&gt;=1+1" in text_of(response)
    assert naming > len(urls) / 2


def test_a_co_teacher_opens_every_page_but_those_that_dispose_of_things(urls, client_of, colleague):
    client = client_of(colleague)
    for name, url in urls.items():
        status = (client.post if name in OWNER_ONLY else client.get)(url, follow=True).status_code
        assert status in ({403, 404} if name in OWNER_ONLY else {200, 405}), name


def test_an_outsider_reaches_nothing_of_the_class_and_changes_nothing(urls, client_of, outsider):
    client = client_of(outsider)
    before = every_row()
    for name, url in urls.items():
        seen = client.get(url, follow=True)
        assert "=1+1" not in text_of(seen), name
        if PRIVATE[name]:
            assert {seen.status_code, client.post(url).status_code} <= {403, 404, 405}, name
    assert every_row() == before


def test_a_childs_tablet_is_sent_to_sign_in_everywhere(urls, school_class):
    tablet = Client()
    code = school_class.sessions.exclude(code=None).get().code
    assert tablet.get(reverse("sessions:join", args=[code])).url.startswith("/tablet/")
    before = every_row()
    for name, url in urls.items():
        for response in (tablet.get(url), tablet.post(url)):
            assert response.status_code == 405 or response.url.startswith(reverse("teachers:sign_in")), name
    assert every_row() == before


def test_a_phone_opens_its_few_pages_and_is_nobody_on_all_the_others(urls, owner, school_class):
    phone = phone_of(owner, school_class)
    before = every_row()
    for name, url in urls.items():
        if name in ON_A_PHONE:
            seen = phone.get(url, follow=True)
            assert seen.status_code in {200, 405}, name
            assert "s’ouvre sur l’ordinateur" not in text_of(seen), name
            continue
        for response in (phone.get(url), phone.post(url)):
            assert response.status_code == 405 or response.url.startswith(reverse("teachers:sign_in")), name
    assert every_row() == before


def test_a_phone_reaches_nothing_of_its_teachers_other_class(urls, owner):
    phone = phone_of(owner, SchoolClass.objects.create(name="Les Cigognes", owner=owner))
    before = every_row()
    for name in ON_A_PHONE & set(urls):
        assert {phone.get(urls[name]).status_code, phone.post(urls[name]).status_code} <= {403, 404, 405}, (
            name
        )
    assert every_row() == before


def test_a_sign_in_from_before_opens_nothing_over_the_wifi(urls, client_of, owner):
    for name, url in urls.items():
        page = text_of(client_of(owner).get(url, follow=True, **ON_THE_WIFI))
        assert "=1+1" not in page, name
        assert 'type="password"' not in page, name
