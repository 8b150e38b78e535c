"""The socket on which systemd would listen, owned by a test."""

import select
import socket


class NotifySocket:
    def __init__(self, address: str) -> None:
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._socket.bind(address)

    def next(self, timeout_s: float = 0.0) -> str | None:
        """The next message, or None if none comes in time."""
        ready, _, _ = select.select([self._socket], [], [], timeout_s)
        return self._socket.recv(4096).decode() if ready else None

    def drain(self) -> list[str]:
        return list(iter(self.next, None))

    def close(self) -> None:
        self._socket.close()
