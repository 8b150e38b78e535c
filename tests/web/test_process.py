"""The server as a process of its own, which the table outlives and which never outlives it."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from controller.web import table_line
from controller.web.feed import start_screens
from controller.web.messages import Frame, line
from hw_sim.rig import VirtualRig
from tests.process.live_table import LiveTable, wait_until
from tests.web.client import Client, settings_from
from tests.web.deals import TWO_PAIR, play
from tests.web.hosted import DirectLine


@pytest.fixture
def rig(tmp_path, stack):
    return stack.enter_context(VirtualRig(settings_from(tmp_path), tmp_path / "data", sync=False))


def serve(rig, stack, port=0):
    screens = start_screens(rig.runtime, rig.settings, rig.data, port=port)
    return stack.enter_context(closing(screens))


def answer(client, path="/api/state"):
    """The reply's JSON, or nothing while there is no server."""
    try:
        return client.get(path).json
    except ConnectionError:
        return {}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


def test_the_feed_loads_nothing_heavy_into_the_controller():
    code = "import sys, controller.web.feed; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    heavy = {"aiohttp", "asyncio", "prometheus_client", "subprocess", "hw_sim"}
    assert "controller.web.feed" in loaded.stdout
    assert not heavy & set(loaded.stdout.split())


@pytest.mark.parametrize("trouble", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "stalls"])
def test_the_table_plays_on_and_the_server_is_replaced(rig, stack, monkeypatch, trouble):
    if trouble == signal.SIGSTOP:
        monkeypatch.setattr("controller.web.child.SILENCE_S", 2.0)
    screens = serve(rig, stack)
    client = Client(screens.url)
    wait_until(lambda: answer(client), lambda: "the first server")
    first = screens.pid
    os.kill(first, trouble)
    play(rig, TWO_PAIR)
    assert rig.rounds[-1].seats[0].net == 5000
    wait_until(lambda: answer(client).get("meter") == "10000.35", lambda: "the second server")
    second = screens.pid
    assert second != first
    screens.close()
    for pid in (first, second):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_taken_port_is_reported_and_used_once_it_is_free(rig, stack, caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        screens = serve(rig, stack, taken.getsockname()[1])
        play(rig, TWO_PAIR)
        wait_until(lambda: "Cannot listen" in caplog.text, lambda: caplog.text)
    client = Client(screens.url)
    wait_until(lambda: answer(client).get("meter") == "10000.35", lambda: caplog.text)


def test_with_no_token_a_network_address_is_never_opened(tmp_path, stack, caplog, monkeypatch):
    opened = []
    monkeypatch.setattr("controller.web.feed.listen", lambda *address: opened.append(address))
    settings = settings_from(tmp_path, "web: {host: 0.0.0.0}")
    serve(stack.enter_context(VirtualRig(settings, tmp_path / "data", sync=False)), stack)
    wait_until(lambda: "no token is set" in caplog.text, lambda: caplog.text)
    assert opened == []


def test_a_live_table_has_no_simulator_and_its_server_dies_with_it(tmp_path, stack):
    port = free_port()
    table = stack.enter_context(closing(LiveTable(tmp_path, f"web: {{port: {port}}}")))
    table.start()
    client = Client(f"http://127.0.0.1:{port}")
    table.until(lambda: answer(client).get("state") == "betting")

    assert client.get("/").headers["Location"] == "/display"
    for path in ("/sim/events", "/sim/scenario", "/sim/static/main.js"):
        assert client.get(path).status == 404
    assert client.order("/sim/move", {"move": "key", "on": True}).status == 404
    client.order("/api/command", {"action": "press", "button": "hold"}, turn=answer(client)["turn"])
    table.shows("TABLE HELD")

    table.process.kill()
    wait_until(lambda: not answer(client), lambda: "the server to exit")


def test_a_controller_that_falls_silent_is_not_shown_as_if_it_were_playing(rig, monkeypatch):
    async def statuses():
        ours, theirs = socket.socketpair()
        with theirs:
            reader, writer = await asyncio.open_connection(sock=ours)
            table = table_line.TableLine(reader, writer)
            listening = asyncio.create_task(table.listen())
            theirs.sendall(line(Frame(DirectLine(rig).status)))
            await table.changed.wait()
            fresh = table.status
            monkeypatch.setattr(table_line, "STALE_S", 0)
            stale = table.status
        await listening
        writer.close()
        return fresh, stale

    fresh, stale = asyncio.run(statuses())
    assert (fresh.view, stale) == (rig.view, None)
