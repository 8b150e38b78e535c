"""Supervisors' PINs: how one is hashed, and how few guesses it allows."""

import hashlib
import hmac
import logging
import math
import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Final

import msgspec

from controller.errors import StudtableError
from controller.files import replace_file
from controller.names import PIN_DIGITS

log = logging.getLogger(__name__)

TRIES: Final = 5
LOCK_S: Final = 300
ATTEMPTS_FILE: Final = "pin-attempts.json"


class LockedError(Exception):
    def __init__(self, wait_s: float) -> None:
        self.minutes = math.ceil(wait_s / 60)
        super().__init__(f"Too many wrong PINs. Try again in {self.minutes} min.")


def hash_pin(pin: str) -> str:
    if not (re.fullmatch("[0-9]+", pin) and len(pin) in PIN_DIGITS):
        raise StudtableError("A PIN is 4 to 12 digits, because it is typed on a keypad.")
    return _hashed(pin, os.urandom(16))


def _hashed(pin: str, salt: bytes) -> str:
    # Low scrypt memory cost, so a PIN check adds at most 4 MiB. A high `p` keeps it slow.
    digest = hashlib.scrypt(pin.encode(), salt=salt, n=2**12, r=8, p=20, dklen=32)
    return f"scrypt:{salt.hex()}:{digest.hex()}"


def _matches(pin: str, stored: str) -> bool:
    found = re.fullmatch(r"scrypt:([0-9a-f]{32}):[0-9a-f]{64}", stored)
    return bool(found and hmac.compare_digest(_hashed(pin, bytes.fromhex(found[1])), stored))


class Pins:
    """After `TRIES` wrong PINs in a row, a name gets one more every `LOCK_S`.

    The counts are kept in a file, and a restart begins the wait again, so that neither a restart
    nor a change of the clock allows a guess. The console's process and the table's share that file.
    Not thread-safe, and `check` is slow on purpose.
    """

    def __init__(
        self, hashes: dict[str, str], path: Path, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._hashes = hashes
        self._path = path
        self._clock = clock
        self._on_file = self._load()
        self._wrong = dict(self._on_file)
        self._tried_at = dict.fromkeys(hashes, clock())

    def check(self, name: str, pin: str) -> bool:
        if name not in self._hashes:
            return False
        self._follow_file()
        wait_s = self._tried_at[name] + LOCK_S - self._clock()
        if self._wrong.get(name, 0) >= TRIES and wait_s > 0:
            raise LockedError(wait_s)
        # Counted first, so that cutting the power after a wrong guess does not erase it.
        self._tried_at[name] = self._clock()
        self._count(name, self._wrong.get(name, 0) + 1)
        if not _matches(pin, self._hashes[name]):
            log.warning("A wrong PIN was given for %r.", name)
            return False
        self._count(name, 0)
        return True

    def _follow_file(self) -> None:
        """Take up the tries that the other process has counted, as if they had just been made."""
        on_file = self._load()
        for name, wrong in on_file.items():
            if wrong != self._on_file.get(name):
                self._wrong[name], self._tried_at[name] = wrong, self._clock()
        self._on_file = on_file

    def _load(self) -> dict[str, int]:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=dict[str, int])
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, msgspec.DecodeError):
            log.warning("Cannot read %s, so every PIN must wait before it is tried.", self._path)
            return dict.fromkeys(self._hashes, TRIES)

    def _count(self, name: str, wrong: int) -> None:
        self._wrong[name] = wrong
        try:
            replace_file(self._path, msgspec.json.encode(self._wrong))
            self._on_file = dict(self._wrong)
        except OSError as error:
            # A full disk is when a supervisor is most needed, so the count carries on in memory.
            log.warning("Cannot save %s: %s.", self._path, error.strerror)
