"""Tells systemd that the table is up, and that its loop is still turning."""

import logging
import math
import os
import socket
import time
from typing import Final

PINGS_PER_PERIOD: Final = 4

log = logging.getLogger(__name__)


class Notifier:
    """Speaks sd_notify(3). Outside systemd it does nothing."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._interval_s = _watchdog_period_s() / PINGS_PER_PERIOD
        self._next_ping_s = 0.0 if self._interval_s else math.inf

    def ready(self) -> None:
        self._send(b"READY=1")

    def ping(self) -> None:
        """Call this on every turn of the loop. It sends only as often as systemd needs."""
        now_s = time.monotonic()
        if now_s >= self._next_ping_s:
            self._next_ping_s = now_s + self._interval_s
            self._send(b"WATCHDOG=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.sendto(message, socket.MSG_DONTWAIT, self._address)
        except OSError as error:
            log.warning("could not tell systemd %s: %s", message.decode(), error)


def _watchdog_period_s() -> float:
    """How long systemd waits for a ping from this process, or 0 if it expects none."""
    own_pid = str(os.getpid())
    period_us = os.environ.get("WATCHDOG_USEC", "")
    if not period_us.isdecimal() or os.environ.get("WATCHDOG_PID", own_pid) != own_pid:
        return 0.0
    return int(period_us) / 1e6
