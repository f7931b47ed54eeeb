"""The token by which a tablet is known."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom.classes.models import SchoolClass, Tablet
from classroom.tokens import hash_token, new_token

COOKIE = "dedo_tablet"


def issue_tablet(
    school_class: SchoolClass, address: str = "", device: str = "", *, trial: bool = False
) -> tuple[Tablet, str]:
    """A new tablet and its token, which cannot be read back later."""
    token = new_token()
    return school_class.tablets.create(
        token_hash=hash_token(token), address=address, device=device, trial=trial
    ), token


def find_tablet(token: str) -> Tablet | None:
    return Tablet.objects.filter(token_hash=hash_token(token)).select_related("school_class").first()


def to_its_own_page(request: HttpRequest) -> HttpResponse | None:
    """For a paired tablet that opens one of Dédo's addresses just as it is printed."""
    token = request.COOKIES.get(COOKIE, "")
    tablet = find_tablet(token) if token and not request.GET else None
    return redirect("sessions:tablet", token) if tablet and tablet.paired else None
