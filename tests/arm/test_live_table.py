"""The unmodified `studtable run`, on the real RPi.GPIO and pyserial, with one seat."""

import json
import os
import subprocess
import time
import tty
import uuid
from contextlib import contextmanager, suppress
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from hw_sim.postgres import free_port

PATIENCE_S = 180
ANTE, RAISE, JACKPOT = 20, 21, 24
DEAL, REVEAL, NEXT, BACK, HOLD, VOID, KEY = 5, 6, 13, 16, 19, 26, 12
BETS_OPEN, QUALIFIES, SEAT_LAMP = 17, 27, 25
CONFIG = """
table: {{seats: 1}}
records: {{allow_no_copy: yes}}
shoe: {{port: {shoe}}}
web: {{port: {port}}}
wiring:
  antes: BCM 20
  raises: BCM 21
  jackpots: BCM 24
  seat_lamps: BCM 25
  lamps: {{jackpot: none, alarm: none}}
  buzzer: none
  expander_reset: none
  lcd: none
  meter: none
"""


class Table:
    def __init__(self, pi, shoe, shoe_name):
        self.pi, self.pins, self.log = pi, pi.registers, pi.folder / "log"
        self._shoe, self._port, self.process = shoe, free_port(), None
        (pi.folder / "table.yaml").write_text(CONFIG.format(shoe=shoe_name, port=self._port))

    def start(self):
        command = [*self.pi.command, "run", "--config", "table.yaml", "--data", "data"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=self.pi.folder, stderr=log)
        self.until(lambda: self._ask("healthz").get("devices", {}).get("shoe"))

    def kill(self):
        self.process.kill()
        self.process.wait()

    def view(self):
        return self._ask("api/state")

    def until(self, condition):
        give_up_s = time.monotonic() + PATIENCE_S
        while not condition():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < give_up_s, f"{self.view()}\n{self.log.read_text()}"
            time.sleep(0.05)

    @contextmanager
    def turning(self, on=None, off=None):
        """What is done inside must set the one lamp's pin, and clear the other's."""
        self.pins.forget_writes()
        yield
        for high, pin in [(True, on), (False, off)]:
            if pin:
                self.until(lambda high=high, pin=pin: self.pins.last_written(high) == {pin})

    def cover(self, pin, spot, covered=True):
        self.pins.ground(pin, covered)
        self.until(lambda: (spot in self.view()["seats"][0]["covered"]) == covered)

    def press(self, pin):
        """A busy host may hide the moment between two presses, so a press may be repeated."""
        turn = self.view()["turn"]
        for _ in range(PATIENCE_S // 10):
            time.sleep(0.3)
            self.pins.ground(pin, True)
            give_up_s = time.monotonic() + 10
            while not (taken := self.view()["turn"] != turn) and time.monotonic() < give_up_s:
                time.sleep(0.05)
            self.pins.ground(pin, False)
            if taken:
                return
        pytest.fail(f"BCM {pin} does nothing: {self.view()}")

    def enter_ante(self, amount):
        command = {"action": "ante", "seat": 1, "amount": amount}
        assert self._ask("api/command", {"id": uuid.uuid4().hex, "command": command})["done"]

    def deal(self, seat, dealer):
        for pair in zip(seat.split(), dealer.split(), strict=True):
            for card in pair:
                os.write(self._shoe, f"[Game]<Card:{card.upper()}>\r\n".encode())
        self.until(lambda: self.view()["up_card"])

    def settle(self):
        while self.view()["state"] != "betting":
            self.press(NEXT)

    def _ask(self, path, body=None):
        data, headers = body and json.dumps(body).encode(), {"Content-Type": "application/json"}
        request = Request(f"http://127.0.0.1:{self._port}/{path}", data, headers)
        with (
            suppress(URLError, ConnectionError),
            build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S) as answer,
        ):
            return json.load(answer)
        return {}


@pytest.fixture
def table(pi):
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    table = Table(pi, ours, os.ttyname(theirs))
    yield table
    if table.process:
        table.kill()
    os.close(ours)
    os.close(theirs)


def test_a_live_table_plays_through_a_kill_and_a_restart(table):
    pins = table.pins
    with table.turning(on=BETS_OPEN):
        table.start()
    assert pins.outputs() == {BETS_OPEN, QUALIFIES, SEAT_LAMP}
    assert pins.pulled_up() == {ANTE, RAISE, JACKPOT, DEAL, REVEAL, NEXT, BACK, HOLD, VOID, KEY}

    # A flush with a jackpot bet, against a pair. The table is killed while the player decides.
    table.cover(ANTE, "ante")
    table.enter_ante("10")
    with table.turning(on=SEAT_LAMP):
        table.cover(JACKPOT, "jackpot")
    with table.turning(off=BETS_OPEN):
        table.press(DEAL)
    table.cover(JACKPOT, "jackpot", False)
    table.deal("Kh Jh 8h 5h 2h", "9c 9d 7s 4c 3d")
    before = table.view()
    table.kill()
    assert pins.outputs() == {BETS_OPEN, QUALIFIES, SEAT_LAMP}
    with table.turning(on=SEAT_LAMP):
        table.start()
    for field in ("state", "round", "meter", "up_card"):
        assert table.view()[field] == before[field]
    table.cover(RAISE, "raise")
    table.press(REVEAL)
    table.settle()

    # With no jackpot bet, each lamp changes alone. A pair of fours loses to queens.
    table.cover(RAISE, "raise", False)
    table.enter_ante("20")
    with table.turning(off=BETS_OPEN):
        table.press(DEAL)
    table.deal("4h 4d Ts 8c 2c", "Qc Qs 7d 6h 3s")
    table.cover(RAISE, "raise")
    assert pins.last_written(high=True) == set()
    with table.turning(on=QUALIFIES):
        table.press(REVEAL)
    with table.turning(on=BETS_OPEN, off=QUALIFIES):
        table.settle()

    pins.forget_writes()
    table.process.terminate()
    assert table.process.wait(PATIENCE_S) == 0
    assert (pins.last_written(high=False), pins.outputs()) == ({BETS_OPEN}, set())
    assert "already in use" not in table.log.read_text()
    history = table.pi.studtable("history", "--json", "--data", "data").splitlines()
    seats = [json.loads(line)["seats"][0] for line in history]
    paid = [(seat["outcome"], seat["net"], seat["jackpot_won"]) for seat in seats]
    assert paid == [("win", "110.00", "50.00"), ("lose", "-60.00", "0.00")]
    table.pi.studtable("verify", "--data", "data")
