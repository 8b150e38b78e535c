"""Who may ask what: the Host header, the request's origin and the token."""

import hashlib
import hmac
from typing import Final

from aiohttp import web
from msgspec import Struct

from controller.settings.model import WebSettings
from controller.web.replies import ApiError, json_reply, read_json

OPEN_PATHS: Final = frozenset(
    {"/display", "/words.js", "/api/state", "/api/events", "/api/display", "/api/session"}
)
"""The paths that need no token, besides `/static/`: the public display and signing in."""

HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Server": "studtable",
}

COOKIE_AGE_S: Final = 400 * 24 * 3600
"""The most that browsers allow."""


class _SignIn(Struct, forbid_unknown_fields=True):
    token: str


class Guard:
    def __init__(self, settings: WebSettings, token: str | None) -> None:
        names = ("localhost", "127.0.0.1", "::1", settings.host, *settings.allowed_hosts)
        self._hosts = {_host_name(name) for name in names}
        self._token = token
        self._pass = hmac.new((token or "").encode(), b"cookie", hashlib.sha256).hexdigest()
        self._cookie = f"studtable-{self._pass[:8]}"  # tables on one host share cookies

    def check(self, request: web.Request) -> None:
        """Raise ApiError unless the request may go on."""
        self._check_host(request)
        if request.method not in ("GET", "HEAD"):
            _check_origin(request)
        is_open = request.path in OPEN_PATHS or request.path.startswith("/static/")
        if not is_open and not self.trusts(request):
            raise ApiError(401, "token", "Send the table's token as `Authorization: Bearer`.")

    def trusts(self, request: web.Request) -> bool:
        if self._token is None:
            return True
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return _same(given.strip(), self._token)
        return _same(request.cookies.get(self._cookie, ""), self._pass)

    async def sign_in(self, request: web.Request) -> web.Response:
        """Trade the token for a cookie, so that it never has to stand in an address."""
        given = await read_json(request, _SignIn)
        if self._token is not None and not _same(given.token.strip(), self._token):
            raise ApiError(401, "token", "That is not this table's token.")
        reply = json_reply({})
        reply.set_cookie(
            self._cookie, self._pass, max_age=COOKIE_AGE_S, httponly=True, samesite="Strict"
        )
        return reply

    def _check_host(self, request: web.Request) -> None:
        """A page elsewhere can point a name of its own at this address, so names must be known."""
        name = _host_name(request.headers.get("Host", ""))
        reached_at = request.get_extra_info("sockname", ("",))[0]
        if name not in self._hosts and name != reached_at:
            raise ApiError(403, "host", "Unknown Host header. Add the name to web.allowed_hosts.")


def _check_origin(request: web.Request) -> None:
    host = request.headers["Host"].lower()
    origin = request.headers.get("Origin", f"http://{host}").lower()
    site = request.headers.get("Sec-Fetch-Site", "same-origin")
    if origin not in (f"http://{host}", f"https://{host}") or site != "same-origin":
        raise ApiError(403, "origin", "Commands are taken only from the table's own pages.")
    # No form can send JSON, which covers a browser too old to send either header.
    if request.content_type != "application/json":
        raise ApiError(415, "bad_request", "Send the request as application/json.")


def _host_name(host: str) -> str:
    """`Pit.Example:8080` is `pit.example`, and `[::1]:8080` is `::1`."""
    host = host.lower()
    if host.startswith("["):
        return host[1:].partition("]")[0]
    return host.partition(":")[0] if host.count(":") == 1 else host


def _same(given: str, secret: str) -> bool:
    return given.isascii() and hmac.compare_digest(given, secret)
