"""A loopback relay between a table and the scratch server, which can fail as a network does."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, server_port: int) -> None:
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets: set[socket.socket] = set()
        self._fault = ""
        self.struck = threading.Event()
        self.down = False
        self.stops_copies = False
        """While set, it hangs up on any connection that tries to copy records."""
        threading.Thread(target=self._accept, daemon=True).start()

    def route(self, url: str) -> str:
        """The same database, through this relay, and in the clear so that it can spot a commit."""
        return url.replace(f":{self._server_port}/", f":{self.port}/") + "?sslmode=disable"

    def lose_reply_to_next_commit(self) -> None:
        self._fault = "lose_reply"

    def cut_before_next_answer(self) -> None:
        """Let the next posting through, and cut the cable before the table hears its answer."""
        self._fault = "await_posting"

    def mend(self) -> None:
        self._fault, self.down, self.stops_copies = "", False, False

    def go_silent_at_next_commit(self) -> None:
        """Neither end hears anything more on that connection, not even that the other has gone."""
        self._fault = "silent_commit"

    def go_silent_inside_next_posting(self) -> None:
        """All but the last bytes of it arrive."""
        self._fault = "cut_short"

    def go_silent(self) -> None:
        self._fault = "silent"

    def cut(self) -> None:
        """Hang up on everyone, and go on doing so until `down` is cleared."""
        self.down = True
        _hang_up(*self._sockets)

    def close(self) -> None:
        _hang_up(self._listener, *self._sockets)
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                table, _ = self._listener.accept()
                if self.down:
                    table.close()
                    continue
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except OSError:  # the server is down
                    table.close()
                    continue
                for each in (table, server):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._sockets.add(each)
                silent = threading.Event()
                for ends in ((table, server, silent, True), (server, table, silent, False)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(
        self, source: socket.socket, sink: socket.socket, silent: threading.Event, from_table: bool
    ) -> None:
        with suppress(OSError):
            while data := source.recv(65536):
                fault = self._strike(data, from_table)
                if fault == "cut":
                    self.cut()
                    break
                if fault == "lose_reply" or (self.stops_copies and b"copied_records" in data):
                    break
                if fault == "cut_short":
                    sink.sendall(data[:-3])
                if fault:
                    silent.set()
                if not silent.is_set():
                    sink.sendall(data)
        if not silent.is_set():
            _hang_up(source, sink)
            self._sockets.discard(source)
            source.close()

    def _strike(self, data: bytes, from_table: bool) -> str:
        """The armed fault, if this is its moment."""
        if self._fault == "await_posting" and b'{"level":"main"' in data:
            self._fault = "cut"
        moment = {
            "silent": True,
            "silent_commit": from_table and b"COMMIT\0" in data,
            "cut_short": from_table and b'"contribution"' in data,
            "lose_reply": not from_table and b"COMMIT\0" in data,
            "cut": not from_table and b"COMMIT\0" in data,
        }
        fault = self._fault
        if not moment.get(fault):
            return ""
        self._fault = ""
        self.struck.set()
        return fault


def _hang_up(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
