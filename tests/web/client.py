"""A plain HTTP client for a server that a test has started on loopback."""

import http.client
import itertools
import json
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

from controller.settings.load import load_settings

PATIENCE_S = 30
_ids = itertools.count()


def settings_from(folder, config=""):
    path = folder / "config.yaml"
    path.write_text(config or "extends: standard", encoding="utf-8")
    return load_settings(str(path))


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        return self.status, self.json["error"]


class Client:
    def __init__(self, url):
        self.port = urlsplit(url).port

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)

    def request(self, method, path, body=None, headers=None):
        """Of an event stream, the reply holds the first event."""
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers or {})
            reply = connection.getresponse()
            streams = reply.headers["Content-Type"] == "text/event-stream"
            text = reply.readline().removeprefix(b"data: ") if streams else reply.read()
            return Reply(reply.status, reply.headers, text.decode(errors="backslashreplace"))

    def get(self, path, **headers):
        return self.request("GET", path, headers=headers)

    def post(self, path, body, **headers):
        headers = {"Content-Type": "application/json", **headers}
        return self.request("POST", path, json.dumps(body), headers)

    def order(self, path, command, **fields):
        return self.post(path, {"id": f"test-{next(_ids)}", "command": command, **fields})

    def stream(self, path="/api/events", **headers):
        return Stream(self.connect(), path, headers)


class Stream:
    def __init__(self, connection, path, headers):
        self._connection = connection
        connection.request("GET", path, headers=headers)
        self._reply = connection.getresponse()
        self.status = self._reply.status
        self.seen = []

    def until(self, condition):
        while not (self.seen and condition(self.seen[-1])):
            line = self._reply.readline()
            assert line, "the stream ended"
            assert len(self.seen) < 1000, "the stream never said it"
            if line.startswith(b"data: "):
                self.seen.append(json.loads(line[6:]))
        return self.seen[-1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._reply.close()
        self._connection.close()
