"""Inviting a colleague, and the link with which one chooses a new password."""

from typing import cast

from axes.utils import reset as forget_failures
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.machine import disk, network
from classroom.teachers import links, passwords
from classroom.teachers.forms import ChosenPasswordForm, NewAccountForm
from classroom.teachers.language import language_of
from classroom.teachers.models import OneTimeLink, Teacher, colleagues_of
from classroom.teachers.passwords import takes_password
from classroom.teachers.views import dead_link, sign_in_without_password
from classroom.web.tokens import new_token

INVITATION, NEW_PASSWORD = OneTimeLink.Purpose.INVITATION, OneTimeLink.Purpose.NEW_PASSWORD


@login_required
def colleagues(request: HttpRequest) -> HttpResponse:
    teacher = _real_teacher(request)
    context = {
        "colleagues": colleagues_of(teacher),
        "waiting": links.live(INVITATION).filter(teacher=teacher).count(),
        "over_https": settings.BEHIND_TLS_PROXY,
        "over_http": passwords.are_taken_over_http(),
        "set_at_start": settings.DEDO_PASSWORDS_OVER_HTTP,
    }
    return render(request, "teachers/colleagues.html", context)


@login_required
@require_POST
def choose_passwords_over_http(request: HttpRequest) -> HttpResponse:
    """Let the installation's owner take passwords from other computers in clear, or stop doing so."""
    if not _real_teacher(request).is_owner:
        raise PermissionDenied
    chosen = "understood" in request.POST
    try:
        passwords.take_over_http(chosen=chosen)
    except OSError as error:
        messages.error(request, _("Rien n’a changé : %(cause)s.") % {"cause": disk.cause_of(error)})
    else:
        taken = _("Dédo accepte maintenant les mots de passe des autres ordinateurs.")
        refused = _("Dédo n’accepte les mots de passe que sur l’ordinateur où il est lancé.")
        messages.success(request, taken if chosen else refused)
    return redirect("teachers:colleagues")


@login_required
@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    teacher, handle = _real_teacher(request), new_token()
    links.invitation_path(teacher, _token_for(teacher, handle))
    return redirect("teachers:link", handle)


@login_required
@require_POST
def cancel_invitations(request: HttpRequest) -> HttpResponse:
    _real_teacher(request).links.filter(purpose=INVITATION).delete()
    messages.success(request, _("Vos invitations en attente sont annulées."))
    return redirect("teachers:colleagues")


@login_required
@require_POST
def issue_password_link(request: HttpRequest, teacher_id: int) -> HttpResponse:
    owner = _real_teacher(request)
    if not owner.is_owner:
        raise PermissionDenied
    colleague = get_object_or_404(colleagues_of(owner), pk=teacher_id)
    handle = new_token()
    links.new_password_path(colleague, _token_for(owner, handle))
    return redirect("teachers:link", handle)


@login_required
def show_link(request: HttpRequest, handle: str) -> HttpResponse:
    """Show a teacher the link that they have just issued, for as long as it works."""
    token = _token_for(_real_teacher(request), handle)
    link = links.find(INVITATION, token) or links.find(NEW_PASSWORD, token)
    if link is None:
        return dead_link(request)
    invites = link.purpose == INVITATION
    path = reverse("teachers:invitation" if invites else "teachers:choose_password", args=[token])
    address = request.build_absolute_uri(path)
    elsewhere = passwords.are_taken_from_elsewhere()
    # A link for another computer must not say « localhost ».
    if elsewhere and (settings.DEDO_URL or network.is_loopback(address)):
        address = network.tablet_addresses()[0] + path
    colleague = None if invites else link.teacher
    context = {
        "link": address,
        "colleague": colleague,
        "elsewhere": elsewhere,
        "no_network": network.is_loopback(address),
    }
    return render(request, "teachers/link.html", context)


@transaction.non_atomic_requests
@takes_password
def accept_invitation(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(INVITATION, token)
    if link is None:
        return dead_link(request)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        teacher = Teacher(username=form.cleaned_data["username"], language=language_of(request))
        teacher.set_password(form.cleaned_data["password1"])
        try:
            with transaction.atomic():
                if not links.use_up(link):
                    return dead_link(request)
                teacher.save()
        except IntegrityError:
            form.add_error("username", _("Cet identifiant est déjà pris."))
        else:
            sign_in_without_password(request, teacher)
            return redirect("classes:list")
    return render(request, "teachers/invitation.html", {"form": form, "inviter": link.teacher})


@transaction.non_atomic_requests
@takes_password
def choose_password(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(NEW_PASSWORD, token)
    if link is None or link.teacher is None:
        return dead_link(request)
    form = ChosenPasswordForm(link.teacher, request.POST or None)
    if not form.is_valid():
        return render(request, "teachers/choose_password.html", {"form": form, "teacher": link.teacher})
    teacher = form.save(commit=False)
    with transaction.atomic():
        if not links.use_up(link):
            return dead_link(request)
        teacher.save()
    forget_failures(username=link.teacher.username)
    sign_in_without_password(request, link.teacher)
    messages.success(request, _("Votre mot de passe est changé."))
    return redirect(settings.LOGIN_REDIRECT_URL)


def _real_teacher(request: HttpRequest) -> Teacher:
    """Return the signed-in teacher. A demo account gets a 403."""
    teacher = cast("Teacher", request.user)
    if teacher.is_demo:
        raise PermissionDenied
    return teacher


def _token_for(issuer: Teacher, handle: str) -> str:
    """Return the token of the link whose page has this handle.

    The handle stays in the browser's history and in the form's receipt. Only the issuer can use it.
    """
    return salted_hmac(__name__, f"{issuer.pk} {handle}", algorithm="sha256").hexdigest()[:40]
