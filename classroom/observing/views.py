"""The teacher's way to the adult's screen."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from classroom.classes.access import class_for


@login_required
def ask(request: HttpRequest, class_id: int) -> HttpResponse:
    return redirect("progress:class", class_for(request.user, class_id).pk)
