"""The web server's process and its sockets, as the controller sees them."""

import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from msgspec import DecodeError

from controller.errors import StudtableError
from controller.settings.network import local_address
from controller.web.messages import FROM_SERVER, Frame, Reply, Setup, ToController, ToServer, line

LOADING_S: Final = 60.0
SILENCE_S: Final = 10.0
"""Once it has loaded, a server that says nothing for this long is replaced."""


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise StudtableError(
            f"Cannot listen on {host} port {port}: {cause}. "
            "Stop what is using it, or choose another with web.port or --port."
        ) from error


def url_of(host: str, port: int) -> str:
    host = local_address(host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Child:
    """One run of the server. It exits when its line closes, and so when the controller dies."""

    def __init__(
        self,
        module: str,
        listener: socket.socket,
        handle: Callable[[ToController], Reply | None],
    ) -> None:
        import subprocess  # imported late, so that the table starts sooner

        self._line, theirs = socket.socketpair()
        self._line.settimeout(LOADING_S)
        with theirs:
            handles = (theirs.fileno(), listener.fileno())
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module, *map(str, handles)],
                pass_fds=handles,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is for the controller, which then hangs up
            )
        self.pid = self._process.pid
        self.connected = True
        self._handle = handle
        self._fed_at = time.monotonic()
        self._sending = threading.Lock()
        self._listening = threading.Thread(target=self._listen, name="console", daemon=True)
        self._listening.start()

    @property
    def since_sent_s(self) -> float:
        return time.monotonic() - self._fed_at

    def send(self, message: Setup | ToServer) -> None:
        try:
            with self._sending:
                self._line.sendall(line(message))
        except OSError:
            self.hang_up()
        if isinstance(message, Frame):
            self._fed_at = time.monotonic()

    def hang_up(self) -> None:
        """Wake whoever is waiting on the line. Safe from any thread."""
        self.connected = False
        with suppress(OSError):
            self._line.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.hang_up()
        self._process.kill()  # it has no state to save, and a stalled server would ignore SIGTERM
        self._process.wait()
        self._listening.join()
        self._line.close()

    def _listen(self) -> None:
        try:
            with suppress(OSError, DecodeError), self._line.makefile("rb") as lines:
                for number, text in enumerate(lines):
                    if number == 0:
                        self._line.settimeout(SILENCE_S)
                    if reply := self._handle(FROM_SERVER.decode(text)):
                        self.send(reply)
        finally:
            self.hang_up()
