"""What every page and websocket passes first: a known Host, a bounded body, and our own origin."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import nullcontext, suppress
from datetime import timedelta
from typing import Any, TypeVar, cast

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.decorators import async_only_middleware

from classroom.machine.network import is_own_host, is_this_computer

AsyncView = Callable[[HttpRequest], Awaitable[HttpResponseBase]]
AsgiMessage = dict[str, Any]
Receive = Callable[[], Awaitable[AsgiMessage]]
Send = Callable[[AsgiMessage], Awaitable[None]]
Application = Callable[[AsgiMessage, Receive, Send], Awaitable[None]]
AnyView = TypeVar("AnyView", bound=Callable[..., Any])

UNKNOWN_HOST = "Dédo ne répond pas sous ce nom. Utilisez son adresse IP, ou ajoutez ce nom à DEDO_HOSTS.\n"
UPLOAD_COOKIE, UPLOAD_LIFETIME = "dedo_upload", timedelta(days=1)
# The bytes of a form's other fields, and those that locking adds to a file.
_AROUND_A_FILE = 2**20


def content_security_policy(host: str) -> str:
    """Return the policy that allows nothing inline and nothing from another site."""
    # Safari 12 does not count websockets as 'self'. The policy's grammar has no IPv6 address.
    sockets = "" if host.startswith("[") else f" ws://{host} wss://{host}"
    return (
        f"default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


@async_only_middleware
def guard_pages(get_response: AsyncView) -> AsyncView:
    """The middleware that refuses an unknown Host or a large body, and adds the security headers."""

    async def guarded(request: HttpRequest) -> HttpResponseBase:
        host = request.headers.get("Host") or cast("str", request.META["SERVER_NAME"])
        if not is_own_host(host):
            return HttpResponseBadRequest(UNKNOWN_HOST, content_type="text/plain; charset=utf-8")
        response = _too_large(request) or await get_response(request)
        response.headers.setdefault("Content-Security-Policy", content_security_policy(host))
        # Pupils' names must not come back from the cache of a shared computer or of a school's proxy.
        response.headers.setdefault(
            "Cache-Control", "no-cache" if response.has_header("ETag") else "no-store"
        )
        return response

    return guarded


def _too_large(request: HttpRequest) -> HttpResponse | None:
    length = request.headers.get("Content-Length", "")
    largest = largest_body(request.path, request.COOKIES, from_here=is_from_here(request))
    if length.isdecimal() and int(length) > largest:
        return HttpResponse(render_to_string("413.html", {"backup": takes_backup(request.path)}), status=413)
    return None


def takes_backup(path: str) -> bool:
    """Whether the page at this path receives a backup or a class file."""
    return path.endswith(("/restore/", "/take-in/"))


def largest_body(path: str, cookies: Mapping[str, str], *, from_here: bool) -> int:
    """Return the most bytes that a request may send.

    A body is held in memory before anyone is known, so a large one must come from this computer, or with
    the cookie of `allow_upload`, whose signature can be checked without the database.
    """
    if from_here and takes_backup(path):
        return settings.MAX_BACKUP_BYTES
    if UPLOAD_COOKIE in cookies:
        with suppress(BadSignature):
            return int(_upload_signer(path).unsign(cookies[UPLOAD_COOKIE], UPLOAD_LIFETIME))
    return settings.MAX_REQUEST_BYTES


def allow_upload(request: HttpRequest, response: HttpResponseBase, file_bytes: int) -> None:
    """Let the browser that gets this page send a file of that size back to it, from any computer."""
    response.set_cookie(
        UPLOAD_COOKIE,
        _upload_signer(request.path).sign(str(file_bytes + _AROUND_A_FILE)),
        max_age=UPLOAD_LIFETIME,
        path=request.path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )


def _upload_signer(path: str) -> TimestampSigner:
    return TimestampSigner(salt=f"{UPLOAD_COOKIE} {path}")


def is_from_here(request: HttpRequest) -> bool:
    """Whether the request comes from the computer that runs Dédo."""
    client, server = request.META.get("REMOTE_ADDR", ""), request.META.get("SERVER_NAME", "")
    return is_this_computer(client, server, request.headers)


def is_private(request: HttpRequest) -> bool:
    """Whether nobody on the network can read the request: it never left this computer, or came by HTTPS."""
    return is_from_here(request) or bool(request.is_secure())


def socket_is_private(scope: AsgiMessage) -> bool:
    """Whether nobody on the network can read a websocket. One with no peer's address crossed no network."""
    headers = {name.decode("latin-1"): value for name, value in scope["headers"]}
    if settings.BEHIND_TLS_PROXY and headers.get("x-forwarded-proto") == b"https":
        return True
    client, server = ((scope.get(end) or ["127.0.0.1"])[0] for end in ("client", "server"))
    return is_this_computer(client, server, headers)


def open_to_phones(view: AnyView) -> AnyView:
    """Mark a view that a teacher's phone may open, for its class alone. On any other, a phone is nobody."""
    view.open_to_phones = True  # type: ignore[attr-defined]
    return view


def is_open_to_phones(view: object) -> bool:
    return hasattr(view, "open_to_phones")


def limit_concurrency(application: Application, at_once: int) -> Application:
    """Let only so many pages run at once: each holds one of PostgreSQL's few connections."""
    places = asyncio.Semaphore(at_once)

    async def queued(scope: AsgiMessage, receive: Receive, send: Send) -> None:
        reads_nothing = scope["path"].startswith(("/static/", "/healthz"))
        async with nullcontext() if reads_nothing else places:
            await application(scope, receive, send)

    return queued


def guard_websockets(application: Application) -> Application:
    """Refuse a websocket unless one of our own pages opened it."""

    async def guarded(scope: AsgiMessage, receive: Receive, send: Send) -> None:
        headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
        host = headers.get(b"host", "")
        ours = headers.get(b"origin") in (f"http://{host}", f"https://{host}") and is_own_host(host)
        await (application if ours else refuse_websocket)(scope, receive, send)

    return guarded


async def refuse_websocket(scope: AsgiMessage, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})
