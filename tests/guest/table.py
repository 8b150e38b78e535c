"""The service in the guest, worked and watched from outside as people would."""

import json
import uuid
from contextlib import suppress

import msgspec
import yaml

from controller.names import LAMPS
from controller.table.actions import AdjustMeter
from hw_sim.rig.readings import WATCH_MS
from hw_sim.scenario import model as step
from hw_sim.shoe import SimShoe
from tests.guest.header import Header
from tests.guest.machine import Machine, adapter, wait_until

CONFIG = "/etc/studtable/config.yaml"
AS_OWNER = "sudo -u studtable env -C /var/lib/studtable RPI_LGPIO_REVISION=c03114 studtable"
SELFTEST = f"{AS_OWNER} selftest --config {CONFIG}"
SCANS_TO_SETTLE = 6
MARGIN_MS = 100


class UnplayableError(Exception):
    """The step needs a fault that only the bench's own disk or clock can have."""


class Cable:
    """The far end of an adapter."""

    def __init__(self, machine, name):
        self._machine, self._name = machine, name

    def write(self, data):
        self._machine.sockets[self._name].sendall(data)

    def read(self):
        self._machine.sockets[self._name].setblocking(False)
        with suppress(BlockingIOError):
            return self._machine.sockets[self._name].recv(4096)
        return b""


class Table:
    def __init__(self, machine: Machine, settings):
        self.machine = machine
        self.settings = settings
        self.header = machine.header = Header(settings.wiring)
        self.board = self.header.board
        self.shoe = SimShoe(settings.shoe, Cable(machine, "shoe"))

    def open(self, config: str | None = None, meter: int | None = None):
        """Boot, and start the service for the first time."""
        self.machine.boot()
        self.configure(config)
        self.start()
        if meter is not None:
            for what in (
                step.Key(True),
                step.Supervise(AdjustMeter(meter, "Test")),
                step.Key(False),
            ):
                self.do(what)

    def configure(self, config: str | None = None):
        """The guest has no second disk, so the config, or else the installer's, does without."""
        text = config or self.machine.sh(f"cat {CONFIG}")
        document = yaml.load(text, yaml.BaseLoader)
        self.machine.write(CONFIG, json.dumps({"records": {"allow_no_copy": "yes"}} | document))

    def start(self):
        self.machine.until("[ -e /dev/studtable-shoe ]")
        self.machine.sh("systemctl enable --now studtable || { journalctl -u studtable; false; }")
        self.await_service()

    def power_on(self):
        self.machine.boot()
        self.await_service()

    def await_service(self):
        self.machine.until("(: </dev/tcp/127.0.0.1/8080) 2>/dev/null")
        self.until(lambda: self.view().get("state"), "the screens")

    def view(self) -> dict:
        return self.machine.http("GET /api/state")

    def health(self) -> dict:
        return self.machine.http("GET /healthz")

    def history(self, options="") -> list[dict]:
        lines = self.machine.sh(f"{AS_OWNER} history --json {options}").splitlines()
        return [json.loads(line) for line in lines]

    @property
    def lcd(self) -> str:
        return " / ".join(line.strip() for line in self.board.lcd_lines())

    def shows(self, text):
        self.until(lambda: text in self.lcd, repr(text))

    def until(self, condition, what):
        def met():
            self.machine.check_power()
            return condition()

        wait_until(met, lambda: f"{what}; the display shows {self.lcd!r}")

    def look(self) -> dict:
        """The displays and lamps, in the form of the bench's `look`."""
        board, seats = self.board, self.settings.wiring.seats
        seen = {name: set() for name in (*seats, *LAMPS)}

        def glance():
            for name, levels in seen.items():
                levels.add(board.seat_lamp(name) if name in seats else board.lamp(name))

        self.header.on_operation = glance
        self.wait(WATCH_MS)
        self.header.on_operation = lambda: None
        looks = {
            name: "flash" if len(levels) > 1 else "on" if True in levels else "off"
            for name, levels in seen.items()
        }
        return {
            "lcd": board.lcd_lines(),
            "meter_display": board.meter_text(),
            "seat_lamps": {str(seat): looks[seat] for seat in seats},
            "lamps": {name: looks[name] for name in LAMPS},
        }

    def wait(self, duration_ms):
        """Let this much of the guest's time pass, and enough scans for a level to count."""
        header = self.header
        scans = header.scans
        self.until(lambda: header.scans > scans + 1, "a scan")
        end_ms, scans = header.clock.now_ms() + duration_ms, header.scans + SCANS_TO_SETTLE
        self.until(lambda: header.clock.now_ms() > end_ms and header.scans > scans, "scans")

    def do(self, what: step.Step):
        wiring, board = self.settings.wiring, self.board
        match what:
            case step.Place(seat, spot) | step.Lift(seat, spot):
                board.set_spot(seat, spot, isinstance(what, step.Place))
                self.wait(wiring.spot_debounce_ms + MARGIN_MS)
                if getattr(what, "amount", None) is not None:
                    self.do(step.Enter(seat, what.amount))
            case step.Press(button):
                for down in (True, False):
                    board.set_button(button, down)
                    self.wait(wiring.button_debounce_ms + MARGIN_MS)
            case step.Key(on):
                board.set_key(on)
                self.wait(wiring.button_debounce_ms + MARGIN_MS)
            case step.Enter(seat, amount):
                self._command({"action": "ante", "seat": seat, "amount": amount})
            case step.Supervise(action):
                self._command(msgspec.to_builtins(action))
            case step.Wait(duration_ms):
                self.wait(duration_ms)
            case step.Draw() | step.ShoeBytes():
                self._work_shoe(what)
            case _:
                self._upset(what)

    def _work_shoe(self, what):
        if isinstance(what, step.ShoeBytes):
            self.shoe.send(what.data)
            self.wait(MARGIN_MS)
            return
        for card in what.cards:
            self.shoe.draw(card)
            self.wait(self.shoe.gap_ms)
            self.shoe.listen()

    def _upset(self, what):
        match what:
            case step.PowerCut():
                self.machine.kill()
                self.power_on()
            case step.Fault("shoe_unplugged"):
                self.machine.monitor("device_del", id="shoe")
                self.machine.until("[ ! -e /dev/studtable-shoe ]")
            case step.Heal("shoe_unplugged"):
                self.machine.monitor("device_add", **adapter("shoe"))
                self.machine.until("[ -e /dev/studtable-shoe ]")
                self.until(lambda: self.health()["devices"]["shoe"], "the shoe")
            case step.Fault("i2c_down" | "lcd_dead") | step.Heal("i2c_down" | "lcd_dead"):
                setattr(self.board, what.name, isinstance(what, step.Fault))
            case step.Fault("expander_reset"):
                self.board.reset_expanders()
            case step.Fault("meter_glitch"):
                self.board.glitch_meter()
            case step.Fault("lcd_glitch"):
                self.board.glitch_lcd()
            case step.Fault("i2c_error"):
                self.board.fail_i2c(1)
            case _:
                raise UnplayableError(f"{what} cannot be played in the guest")

    def _command(self, fields):
        money = self.settings.game.currency.text
        amounts = {name: money(fields[name]) for name in ("amount", "meter") if fields.get(name)}
        request = {"id": uuid.uuid4().hex, "turn": self.view()["turn"], "command": fields | amounts}
        # The first release, which the upgrade test plays, gives no receipt.
        assert self.machine.http("POST /api/command", json.dumps(request)).get("done", True)
        self.wait(MARGIN_MS)
