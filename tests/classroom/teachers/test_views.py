"""Signing in and out, the lockout, and a teacher's own settings."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.db.models import F
from django.test import Client
from django.urls import reverse

from classroom.teachers.links import sign_in_path


@pytest.fixture
def sign_in(client, db):
    return lambda username, password, **more: client.post(
        reverse("teachers:sign_in"), {"username": username, "password": password, **more}
    )


def test_a_username_ignores_case(sign_in, client, owner, password):
    sign_in(" Claire ", password)
    assert get_user(client) == owner


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(sign_in, owner):
    for username in ("claire", "personne"):
        assert "Identifiant ou mot de passe incorrect" in sign_in(username, "faux").text


def test_signing_in_never_leads_to_another_site(sign_in, owner, password):
    assert sign_in("claire", password, next="https://elsewhere.test/").url == "/"


def test_ten_failures_lock_one_account_for_five_minutes(sign_in, client, owner, colleague, password):
    for username in ("claire", "CLAIRE") * 5:
        sign_in(username, "faux")
    assert sign_in("Claire", password).status_code == 429
    sign_in("samir", password)
    assert get_user(client) == colleague
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=5, seconds=1))
    sign_in("claire", password)
    assert get_user(client) == owner


def test_a_failed_password_is_not_stored(sign_in, owner):
    sign_in("claire", "presque-le-bon")
    assert "presque-le-bon" not in repr(AccessAttempt.objects.values().get())


def test_only_a_post_signs_out(owner_client):
    assert owner_client.get(reverse("teachers:sign_out")).status_code == 405
    owner_client.post(reverse("teachers:sign_out"))
    assert not get_user(owner_client).is_authenticated


def test_a_form_without_its_token_is_refused(owner, password):
    form = {"username": "claire", "password": password}
    page = Client(enforce_csrf_checks=True).post(reverse("teachers:sign_in"), form)
    assert (page.status_code, "Ce formulaire a expiré" in page.text) == (403, True)


def test_a_sign_in_link_is_used_up_by_a_post_only(client, owner):
    path = sign_in_path(owner)
    client.get(path)
    assert not get_user(client).is_authenticated
    client.post(path)
    assert get_user(client) == owner
    assert Client().post(path).status_code == 404


def test_changing_a_password_needs_the_old_one_and_signs_other_browsers_out(client_of, owner, password):
    here, elsewhere = client_of(owner), client_of(owner)
    new = {"new_password1": "quatre dominos", "new_password2": "quatre dominos"}
    assert here.post(reverse("teachers:password"), {"old_password": "faux", **new}).status_code == 200
    here.post(reverse("teachers:password"), {"old_password": password, **new})
    assert get_user(here).check_password("quatre dominos")
    assert not get_user(elsewhere).is_authenticated


def test_pages_are_french_until_she_chooses_otherwise(client_of, owner):
    page = reverse("classes:list")
    assert '<html lang="fr"' in client_of(owner).get(page, headers={"Accept-Language": "en"}).text
    assert client_of(owner).post(reverse("teachers:language"), {"language": "en", "next": page}).url == page
    assert '<html lang="en"' in client_of(owner).get(page).text
