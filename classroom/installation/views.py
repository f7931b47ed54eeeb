"""The first-run page and the health check."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from classroom.installation.first_run import FIRST_RUN, create_owner
from classroom.teachers import links
from classroom.teachers.forms import NewAccountForm
from classroom.teachers.language import language_of
from classroom.teachers.models import has_owner
from classroom.teachers.views import dead_link, let_in


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


def first_run(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find(FIRST_RUN, token)
    if link is None or has_owner():
        return dead_link(request)
    form = NewAccountForm(request.POST or None)
    if not form.is_valid():
        return render(request, "installation/first_run.html", {"form": form})
    account = form.cleaned_data
    owner = create_owner(link, account["username"], account["password1"], language_of(request))
    if owner is None:
        return dead_link(request)
    let_in(request, owner)
    return redirect("classes:new")
