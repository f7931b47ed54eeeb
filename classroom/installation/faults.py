"""The page for a request that failed, which tells a database in trouble from a bug."""

import sys

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls it while the exception is being handled. It reads nothing from the database."""
    if isinstance(sys.exception(), OperationalError):
        return HttpResponse(render_to_string("503.html"), status=503)
    return defaults.server_error(request)
