"""No client can make the server grow, or keep it from the others."""

import asyncio
import socket

import pytest

from controller.web.connection_limiter import ConnectionLimits
from controller.web.replies import json_reply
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


def test_aiohttps_own_refusals_are_json_and_name_no_software(web):
    replies = {
        (413, "too_large"): web.post("/api/command", {"id": "x" * 5000}),
        (400, "bad_request"): web.get("/api/state", Padding="x" * 10_000),
        (417, "bad_request"): web.get("/api/state", Expect="much"),
        (404, "not_found"): web.get("/static/nothing.js"),
        (405, "bad_method"): web.post("/api/state", {}),
    }
    for refusal, reply in replies.items():
        assert (reply.refusal, set(reply.json)) == (refusal, {"error", "message"})
        assert reply.headers.get_all("Server") == ["studtable"]
    assert "GET" in replies[405, "bad_method"].headers["Allow"]


def test_the_time_that_an_answer_takes_is_not_counted_against_its_client(host):
    async def slow(request):
        await asyncio.sleep(1.2)
        return json_reply("made")

    web = host(
        limits=ConnectionLimits(patience_s=1),
        add_routes=lambda site: site.app.router.add_get("/", slow),
    )
    assert web.get("/").json == "made"


def test_streams_are_bounded_and_the_public_cannot_take_them_all(host, stack):
    web = host(token=TOKEN, limits=ConnectionLimits(streams=2, streams_without_token=1))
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
    web = host(limits=ConnectionLimits(**{bound: 2}))
    first, _, third = (connect(web, stack) for _ in range(3))
    assert is_dropped(third)
    first.sendall(b"GET /api/state HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert first.recv(4096).startswith(b"HTTP/1.1 200")


def test_a_client_that_never_finishes_its_request_is_dropped(host, stack):
    web = host(limits=ConnectionLimits(patience_s=0.3))
    head = b"POST /api/command HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    silent, half_head, half_body = (connect(web, stack) for _ in range(3))
    half_head.sendall(head)
    half_body.sendall(head + b"Content-Length: 99\r\n\r\n{")
    assert all(map(is_dropped, (silent, half_head, half_body)))


def test_a_client_that_never_reads_is_dropped_and_one_that_reads_is_kept(host, stack, monkeypatch):
    monkeypatch.setattr("controller.web.streams.REPEAT_S", 0.5)  # too few events to fill a buffer
    web = host(limits=ConnectionLimits(patience_s=2))
    reader = stack.enter_context(web.stream())
    slow = stack.enter_context(socket.socket())
    slow.setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 65536
    )  # which Linux doubles, to its default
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
