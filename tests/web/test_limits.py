"""No client can make the server grow, or keep it from the others."""

import socket

import pytest

from controller.web.connection_limiter import Limits
from tests.process.live_table import wait_until
from tests.web.client import PATIENCE_S

TOKEN = "a-token-for-the-tests"


def connect(web, stack):
    return stack.enter_context(socket.create_connection(("127.0.0.1", web.port), PATIENCE_S))


def is_dropped(line):
    try:
        return line.recv(1) == b""
    except ConnectionResetError:
        return True


def test_a_large_request_is_refused(web):
    assert web.post("/api/command", {"id": "x" * 5000}).status == 413


def test_streams_are_bounded_and_the_public_cannot_take_them_all(host, stack):
    web = host(token=TOKEN, limits=Limits(streams=2, streams_without_token=1))
    staff = {"Authorization": f"Bearer {TOKEN}"}
    with web.stream() as public:
        assert public.status == 200
        assert web.get("/api/events").refusal == (503, "busy")
        assert stack.enter_context(web.stream(**staff)).status == 200
        assert web.get("/api/events", **staff).refusal == (503, "busy")
    wait_until(lambda: web.site.streams.count == 1, lambda: "the closed stream's place")
    assert web.get("/api/events").status == 200


@pytest.mark.parametrize("bound", ["connections", "connections_per_address"])
def test_connections_are_bounded(host, stack, bound):
    web = host(limits=Limits(**{bound: 2}))
    first, _, third = (connect(web, stack) for _ in range(3))
    assert is_dropped(third)
    first.sendall(b"GET /api/state HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert first.recv(4096).startswith(b"HTTP/1.1 200")


def test_a_client_that_never_finishes_its_request_is_dropped(host, stack):
    web = host(limits=Limits(patience_s=0.3))
    head = b"POST /api/command HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    silent, half_head, half_body = (connect(web, stack) for _ in range(3))
    half_head.sendall(head)
    half_body.sendall(head + b"Content-Length: 99\r\n\r\n{")
    assert all(map(is_dropped, (silent, half_head, half_body)))


def test_a_client_that_stops_reading_is_dropped_and_one_that_reads_is_kept(
    host, stack, monkeypatch
):
    monkeypatch.setattr("controller.web.streams.REPEAT_S", 0)
    web = host(limits=Limits(patience_s=2))
    reader = stack.enter_context(web.stream())
    slow = stack.enter_context(socket.socket())
    slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    slow.connect(("127.0.0.1", web.port))
    slow.sendall(b"GET /api/events HTTP/1.1\r\nHost: localhost\r\n\r\n")

    def open_streams():
        web.publish()
        reader.seen.clear()
        reader.until(bool)
        return web.site.streams.count

    wait_until(lambda: open_streams() == 2, lambda: "the slow client to connect")
    wait_until(lambda: open_streams() == 1, lambda: "the slow client to be dropped")
    assert open_streams() == 1
