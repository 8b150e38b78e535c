"""A reader at the far end of a pty or of a socket on loopback."""

import socket
import time

from hw_sim.serial_line import PtyLine

PATIENCE_S = 60


class PtyReader(PtyLine):
    @property
    def port(self):
        return str(self.path)


class NetworkReader:
    def __init__(self, folder=None):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.settimeout(PATIENCE_S)
        self._connection = None
        self.port = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"

    @property
    def connection(self):
        if self._connection is None:
            self._connection = self._listener.accept()[0]
            self._connection.settimeout(PATIENCE_S)
        return self._connection

    def write(self, data):
        self.connection.sendall(data)

    def hang_up(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def close(self):
        self.hang_up()
        self._listener.close()


def beetek(cards):
    return "".join(f"[Game]<Card:{card.upper()}>\r\n" for card in cards).encode()


def until(get):
    deadline = time.monotonic() + PATIENCE_S
    while not (value := get()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value
