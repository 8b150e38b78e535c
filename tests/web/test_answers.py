"""Every command is answered, through the real server, whatever fails on the way."""

import asyncio
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from controller.table.events import Console, KeyTurned, Pressed, Receipt
from controller.web import table_line
from controller.web.feed import Screens
from controller.web.messages import CommandAnswer
from controller.web.relay import Relay
from hw_sim.rig import VirtualRig
from tests.process.live_table import wait_until
from tests.web.client import Client, settings_from

HOLD = {"action": "press", "button": "hold"}
DONE = {"done": True, "code": "", "message": ""}


@pytest.fixture
def rig(tmp_path, stack):
    return stack.enter_context(VirtualRig(settings_from(tmp_path), tmp_path / "data", sync=False))


@pytest.fixture
def screens(rig, stack):
    screens = stack.enter_context(closing(Screens(rig.settings, rig.data, port=0)))
    rig.attach(screens.attach)
    screens.bind()
    screens.start()
    return screens


def hold(rig, screens, meanwhile):
    """Send HOLD, and call `meanwhile` once it waits at the table, which runs only when told to."""
    request = {"id": "same", "turn": rig.view.turn, "command": HOLD}
    assert rig.runtime.rack.quiet
    with ThreadPoolExecutor() as sender:
        reply = sender.submit(Client(screens.url).post, "/api/command", request)
        wait_until(lambda: not rig.runtime.rack.quiet, lambda: "the command to arrive")
        meanwhile()
        return request, reply


def test_the_reply_follows_the_view_that_the_command_made(rig, screens):
    _, reply = hold(rig, screens, lambda: rig.wait(50))
    assert (reply.result().status, reply.result().json) == (202, DONE)
    assert Client(screens.url).get("/api/state").json["state"] == "held"


def test_a_repeat_gets_the_answer_that_a_dead_server_never_gave(rig, screens):
    first = []

    def kill_the_server():
        first.append(screens.pid)
        os.kill(screens.pid, signal.SIGKILL)

    request, reply = hold(rig, screens, kill_the_server)
    assert isinstance(reply.exception(), ConnectionError)
    rig.wait(50)
    wait_until(lambda: screens.pid not in (None, *first), lambda: "the second server")
    assert Client(screens.url).post("/api/command", request).json == DONE
    assert (rig.state, rig.view.menu) == ("held", None)  # a second HOLD would open a menu


def test_a_table_that_stops_with_a_command_waiting_says_the_outcome_is_not_known(rig, screens):
    _, reply = hold(rig, screens, lambda: rig.fault("power_off"))
    assert reply.result().refusal == (504, "no_answer")
    assert "not known" in reply.result().json["message"]


def test_a_table_that_has_failed_takes_no_command_and_shows_no_view(rig, screens):
    client = Client(screens.url)
    assert client.get("/api/state").status == 200
    rig.runtime.watch(lambda *_: 1 / 0)
    rig.runtime.submit(KeyTurned(True))
    with pytest.raises(ZeroDivisionError):
        rig.runtime.decide()
    assert client.order("/api/command", HOLD, turn=rig.view.turn).refusal == (503, "no_table")
    wait_until(lambda: client.get("/api/state").status == 503, lambda: "the view to go")


def test_the_relay_passes_a_command_on_once_and_answers_every_repeat():
    relay, receipt = Relay(wake=lambda: None), Receipt(True)
    assert not relay.admit(7, table_is_up=False)
    assert relay.take_answers() == [CommandAnswer(7, "no_table")]
    assert [relay.admit(7, table_is_up=True) for _ in range(2)] == [True, False]
    relay.note_receipt(Console(Pressed("hold")), receipt)  # someone else's
    assert relay.take_answers() == []
    relay.note_receipt(Console(Pressed("hold"), number=7), receipt)
    assert not relay.admit(7, table_is_up=False)
    assert relay.take_answers() == [CommandAnswer(7, receipt)] * 2


def test_the_server_gives_up_on_a_silent_table(monkeypatch):
    async def submit():
        ours, theirs = socket.socketpair()
        with theirs:
            reader, writer = await asyncio.open_connection(sock=ours)
            with closing(writer):
                return await table_line.TableLine(reader, writer).submit(Console(Pressed("hold")))

    monkeypatch.setattr(table_line, "ANSWER_S", 0)
    assert asyncio.run(submit()) == "no_answer"


def test_a_repeat_fetches_an_answer_that_came_late(web, monkeypatch):
    outcomes = ["no_answer", Receipt(True)]

    async def submit(console):
        return outcomes.pop(0)

    monkeypatch.setattr(web.site.table, "submit", submit)
    assert web.press("hold", id="same").refusal == (504, "no_answer")
    assert web.press("hold", id="same").json == DONE
