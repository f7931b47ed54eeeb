"""Signing in, by password or by link, and a teacher's own settings."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.teachers import links
from classroom.teachers.forms import NewPasswordForm, SignInForm
from classroom.teachers.models import OneTimeLink, Teacher, has_owner
from classroom.teachers.passwords import takes_password

YEAR = 365 * 24 * 3600

_sign_in_page = LoginView.as_view(
    template_name="teachers/sign_in.html", form_class=SignInForm, extra_context={"has_owner": has_owner}
)
# Hashing a password takes long enough to keep children's moves waiting, so it is in no transaction.
sign_in = transaction.non_atomic_requests(takes_password(_sign_in_page))


def sign_in_without_password(request: HttpRequest, teacher: Teacher) -> None:
    """Sign the browser in as this teacher, with no password."""
    login(request, teacher, backend="django.contrib.auth.backends.ModelBackend")


def dead_link(request: HttpRequest) -> HttpResponse:
    """Return the page for a one-time link that is unknown, expired or used."""
    return render(request, "teachers/dead_link.html", {"has_owner": has_owner()}, status=404)


def sign_in_by_link(request: HttpRequest, token: str) -> HttpResponse:
    """Sign in by a one-time link. Only a POST uses it up, so that a preview of it in a chat does not."""
    link = links.find(OneTimeLink.Purpose.SIGN_IN, token)
    if link is None or link.teacher is None:
        return dead_link(request)
    if request.method != "POST":
        # Nobody is moved out of their own account without being asked.
        ask = isinstance(request.user, Teacher) and not request.user.is_demo and request.user != link.teacher
        return render(request, "teachers/sign_in_by_link.html", {"ask": ask})
    if not links.use_up(link):
        return dead_link(request)
    sign_in_without_password(request, link.teacher)
    return redirect(settings.LOGIN_REDIRECT_URL)


@transaction.non_atomic_requests
@login_required
@takes_password
def change_password(request: HttpRequest) -> HttpResponse:
    teacher = cast("Teacher", request.user)
    if teacher.is_demo:
        raise PermissionDenied
    form = NewPasswordForm(teacher, request.POST or None)
    if not form.is_valid():
        return render(request, "teachers/password.html", {"form": form})
    form.save()
    update_session_auth_hash(request, teacher)
    messages.success(request, _("Votre mot de passe est changé."))
    return redirect(settings.LOGIN_REDIRECT_URL)


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        raise BadRequest("unknown language")
    if isinstance(request.user, Teacher):
        request.user.language = language
        request.user.save(update_fields=["language"])
    back = request.POST.get("next", "")
    response = HttpResponseRedirect(back if url_has_allowed_host_and_scheme(back, None) else "/")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=YEAR,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response
