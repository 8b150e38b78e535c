"""A loopback relay between a table and the scratch server, which can fail as a network does."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._sockets = []
        self._fault = None
        self.struck = threading.Event()
        self.down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def route(self, url):
        """The same database, through this relay, and in the clear so that it can spot a commit."""
        return url.replace(f":{self._server_port}/", f":{self.port}/") + "?sslmode=disable"

    def lose_reply_to_next_commit(self):
        self._fault = "lose_reply"

    def go_silent_at_next_commit(self):
        """Neither end hears anything more on that connection, not even that the other has gone."""
        self._fault = "silent_commit"

    def go_silent_inside_next_posting(self):
        """All but the last bytes of it arrive."""
        self._fault = "cut_short"

    def go_silent(self):
        self._fault = "silent"

    def cut(self):
        """Hang up on everyone, and go on doing so until `down` is cleared."""
        self.down = True
        _hang_up(*self._sockets)

    def close(self):
        _hang_up(self._listener, *self._sockets)
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                table, _ = self._listener.accept()
                if self.down:
                    table.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self._server_port))
                for each in (table, server):
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._sockets.append(each)
                silent = threading.Event()
                for ends in ((table, server, silent, True), (server, table, silent, False)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink, silent, from_table):
        with suppress(OSError):
            while data := source.recv(65536):
                fault = self._strike(data, from_table)
                if fault == "lose_reply":
                    break
                if fault == "cut_short":
                    sink.sendall(data[:-3])
                if fault:
                    silent.set()
                if not silent.is_set():
                    sink.sendall(data)
        if not silent.is_set():
            _hang_up(source, sink)

    def _strike(self, data, from_table):
        """The armed fault, if this is its moment."""
        moment = {
            "silent": True,
            "silent_commit": from_table and b"COMMIT\0" in data,
            "cut_short": from_table and b'"contribution"' in data,
            "lose_reply": not from_table and b"COMMIT\0" in data,
        }
        fault = self._fault
        if not moment.get(fault):
            return None
        self._fault = None
        self.struck.set()
        return fault


def _hang_up(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
