"""The cookies by which a browser stays signed in. Each is signed with the token."""

import hashlib
import hmac
import secrets
from typing import Final, NamedTuple

LIFE_S: Final = 7 * 24 * 3600
"""From its last use, so that a dealer's screen with no keyboard outlasts a closed weekend."""


class Session(NamedTuple):
    id: str
    used_s: int

    @classmethod
    def begin(cls, now_s: float) -> "Session":
        return cls(secrets.token_hex(8), int(now_s))

    @classmethod
    def read(cls, cookie: str, token: str, now_s: float) -> "Session | None":
        """None unless this token signed it, and it is still young enough."""
        text, _, signature = cookie.rpartition(".")
        if not (cookie.isascii() and hmac.compare_digest(signature, _sign(text, token))):
            return None
        name, _, used_s = text.partition(".")
        return cls(name, int(used_s)) if used_s.isdigit() and now_s - int(used_s) < LIFE_S else None

    def cookie(self, token: str) -> str:
        text = f"{self.id}.{self.used_s}"
        return f"{text}.{_sign(text, token)}"


def cookie_name(token: str) -> str:
    """Tables on one host share their cookies, so each token has a name of its own."""
    return f"studtable-{_sign('cookie', token)[:8]}"


def _sign(text: str, token: str) -> str:
    return hmac.new(token.encode(), text.encode(), hashlib.sha256).hexdigest()
