"""The pages by which a tablet gets in, and its one page once it has."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classroom.classes.tablets import find_tablet, issue_tablet
from classroom.sessions.admission import session_admitting, session_with_code
from classroom.sessions.tablet.speech import SENTENCES

COOKIE = "dedo_tablet"
COOKIE_SECONDS = 400 * 24 * 3600


@require_safe
def enter_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    return join(request, typed) if typed else render(request, "tablet/enter_code.html")


@require_safe
def join(request: HttpRequest, code: str) -> HttpResponse:
    """A browser that comes back by the same link is the same tablet, and finds its seat again."""
    session = session_with_code(code)
    if session is None:
        return render(request, "tablet/enter_code.html", {"typed": code[:20]}, status=404)
    token = request.COOKIES.get(COOKIE, "")
    known = find_tablet(token)
    if known is None or session_admitting(known) != session:
        _tablet, token = issue_tablet(session.school_class)
    response = redirect("sessions:tablet", token)
    response.set_cookie(
        COOKIE, token, COOKIE_SECONDS, httponly=True, samesite="Lax", secure=request.is_secure()
    )
    return response


@require_safe
def tablet(request: HttpRequest, token: str) -> HttpResponse:
    """The token is in the address because an iPad's home-screen app has no access to Safari's cookies."""
    return render(
        request, "tablet/page.html", {"token": token, "build": settings.BUILD, "sentences": SENTENCES}
    )
