"""The browsers that are signed in.

A cookie is a random name that is good only while it is listed here. So signing out needs no list
of exceptions, and whatever becomes of the file, it can sign a browser out but never in.
"""

import hmac
import logging
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec

from controller.files import replace_file

log = logging.getLogger(__name__)

SESSIONS_FILE: Final = "sessions.json"
LIFE_S: Final = 7 * 24 * 3600
"""From its last use, so that a dealer's screen with no keyboard outlasts a closed weekend."""
RENEW_S: Final = 1800
"""A use is saved no more often than this, to spare the SD card."""


class Sessions:
    """With no folder to keep them in, they end with the process."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder / SESSIONS_FILE if folder else None
        self._used_s: dict[str, float] = {}
        if self._path:
            with suppress(OSError, msgspec.DecodeError, UnicodeError):
                self._used_s = msgspec.json.decode(self._path.read_bytes(), type=dict[str, float])

    def begin(self, token: str) -> str:
        """Gives the new session's cookie."""
        cookie = secrets.token_hex(16)
        self._used_s[digest(cookie, token)] = time.time()
        self._save()
        return cookie

    def is_live(self, cookie: str, token: str) -> bool:
        used_s = self._used_s.get(digest(cookie, token))
        return used_s is not None and time.time() - used_s < LIFE_S

    def renew(self, cookie: str, token: str) -> None:
        key = digest(cookie, token)
        if abs(time.time() - self._used_s[key]) >= RENEW_S:
            self._used_s[key] = time.time()
            self._save()

    def end(self, cookie: str, token: str) -> bool:
        """False if the file could not be changed, so that a restart would bring it back."""
        del self._used_s[digest(cookie, token)]
        if self._save():
            return True
        assert self._path is not None
        with suppress(OSError):
            self._path.unlink(missing_ok=True)  # a full disk still allows this
            return True
        return False

    def _save(self) -> bool:
        now_s = time.time()
        self._used_s = {key: at_s for key, at_s in self._used_s.items() if now_s - at_s < LIFE_S}
        if self._path is None:
            return True
        try:
            replace_file(self._path, msgspec.json.encode(self._used_s))
        except OSError as error:
            log.warning("Cannot save %s: %s.", self._path, error.strerror)
            return False
        return True


def digest(text: str, token: str) -> str:
    """The file holds these in place of cookies, and a new token matches none of them."""
    return hmac.digest(token.encode(), text.encode(errors="replace"), "sha256").hex()
