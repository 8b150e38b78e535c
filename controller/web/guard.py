"""Who may ask what: the Host header, the request's origin and the token."""

import hmac
import logging
from typing import Final

from aiohttp import web
from msgspec import Struct

from controller.errors import StudtableError
from controller.settings.model import WebSettings
from controller.settings.token import read_token
from controller.web.replies import ApiError, json_reply, read_json
from controller.web.sessions import LIFE_S, Sessions, digest

log = logging.getLogger(__name__)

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


class _SignIn(Struct, forbid_unknown_fields=True):
    token: str


class Guard:
    def __init__(
        self, settings: WebSettings, token: str | None, sessions: Sessions, table_id: str | None
    ) -> None:
        names = ("localhost", "127.0.0.1", "::1", settings.host, *settings.allowed_hosts)
        self._hosts = {_host_name(name) for name in names}
        self._settings = settings
        self._last_token = token
        self._sessions = sessions
        self._table_id = table_id
        self.has_token = token is not None

    def check(self, request: web.Request) -> None:
        """Raise ApiError unless the request may go on."""
        self._check_host(request)
        if request.method not in ("GET", "HEAD"):
            _check_origin(request)
        is_open = request.path in OPEN_PATHS or request.path.startswith("/static/")
        if not is_open and not self.trusts(request):
            raise ApiError(401, "token", "Send the token as `Authorization: Bearer`.")

    def trusts(self, request: web.Request) -> bool:
        if not self.has_token:
            return True
        if (token := self._token()) is None:
            return False
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return _same(given.strip(), token)
        return self._live_cookie(request, token) is not None

    async def sign_in(self, request: web.Request) -> web.Response:
        """Trade the token for a cookie, so that it never has to stand in an address."""
        given, reply = await read_json(request, _SignIn), json_reply({})
        if self.has_token:
            if (token := self._token()) is None:
                raise ApiError(503, "no_token", "web.token_file holds no token. See the log.")
            if not _same(given.token.strip(), token):
                raise ApiError(401, "token", "That is not the token.")
            self._set_cookie(reply, self._sessions.begin(token), token)
        return reply

    async def sign_out(self, request: web.Request) -> web.Response:
        reply = json_reply({})
        if (token := self._token()) and (cookie := self._live_cookie(request, token)):
            if not self._sessions.end(cookie, token):
                cause = "Signed out, but the disk cannot be written, so change the token as well."
                reply = ApiError(503, "unavailable", cause).reply()
            reply.del_cookie(self._cookie_name(token))
        return reply

    def extend_session(self, request: web.Request, response: web.StreamResponse) -> None:
        """Start the cookie's life again. An open page sends a HEAD now and then for this."""
        if response.cookies or response.prepared or not request.cookies:
            return
        if (token := self._token()) and (cookie := self._live_cookie(request, token)):
            self._sessions.renew(cookie, token)
            self._set_cookie(response, cookie, token)

    def _live_cookie(self, request: web.Request, token: str) -> str | None:
        cookie = request.cookies.get(self._cookie_name(token), "")
        return cookie if self._sessions.is_live(cookie, token) else None

    def _set_cookie(self, response: web.StreamResponse, cookie: str, token: str) -> None:
        name = self._cookie_name(token)
        response.set_cookie(name, cookie, max_age=LIFE_S, httponly=True, samesite="Strict")

    def _cookie_name(self, token: str) -> str:
        """A browser sends a host's cookies to all its ports, so each site has a name of its own."""
        return f"studtable-{digest(self._table_id or '', token)[:8]}"

    def _token(self) -> str | None:
        """The file is read each time. While it holds no token, nobody is let in."""
        if self._settings.token_file is not None:
            try:
                self._last_token = read_token(self._settings)
            except StudtableError as error:
                if self._last_token is not None:
                    log.warning("Nobody can sign in. %s", error)
                self._last_token = None
        return self._last_token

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
