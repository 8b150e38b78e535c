"""`open_pi`, and the drivers on the real rpi-lgpio."""

import dataclasses
import errno
import importlib.util
import sys
from types import SimpleNamespace

import pytest

from controller.devices.pi import open_pi
from controller.devices.rack import Rack
from controller.errors import StudtableError
from controller.table.events import KeyTurned, Pressed
from tests.devices.bench import Bench, standard, wired
from tests.devices.stand_in_lgpio import Lgpio
from tests.needs import require


class FakeSpiDev:
    def open(self, bus, device):
        self.opened = (bus, device)

    def close(self):
        self.opened = None


@pytest.fixture
def pi(monkeypatch):
    """A bench whose buses stand in for the libraries, with the real rpi-lgpio on top."""
    require(importlib.util.find_spec("RPi"), "needs: pip install --no-deps rpi-lgpio")
    bench = Bench()
    bench.board.power_cycle()
    simulated = bench.board.hardware(bench.line.open)
    bench.lgpio = Lgpio(simulated.gpio)
    monkeypatch.setenv("RPI_LGPIO_REVISION", "c03114")
    monkeypatch.setenv("RPI_LGPIO_CHIP", "0")
    monkeypatch.setitem(sys.modules, "lgpio", bench.lgpio)
    monkeypatch.setitem(sys.modules, "smbus2", SimpleNamespace(SMBus=lambda bus: simulated.i2c))
    monkeypatch.setitem(sys.modules, "spidev", SimpleNamespace(SpiDev=FakeSpiDev))

    def start():
        hardware = dataclasses.replace(simulated, gpio=open_pi(standard()).gpio)
        assert hardware.gpio.__name__ == "RPi.GPIO"
        bench.rack = Rack(standard(), hardware, bench.events.append)
        return bench.ready()

    bench.start = start
    yield bench
    sys.modules.pop("RPi.GPIO", None)
    sys.modules.pop("RPi", None)


def test_buttons_key_and_lamps_work_through_rpi_lgpio(pi):
    pi.start()
    pi.board.set_key(True)
    pi.tap("void")
    pi.show(lamps={"alarm": "on"})
    assert pi.take() == [KeyTurned(True), Pressed("void")]
    assert (pi.board.lamp("alarm"), pi.board.lamp("jackpot")) == (True, False)
    pi.rack.close()
    assert (pi.board.lamp("alarm"), pi.lgpio.claimed) == (False, {})


def test_lgpios_own_errors_are_survived(pi):
    pi.start()
    pi.lgpio.failing = True
    pi.show(lamps={"alarm": "on"})
    assert not pi.rack.health()["gpio"]
    pi.lgpio.failing = False
    pi.settle()
    assert pi.board.lamp("alarm")
    assert pi.take() == []


def test_a_pin_that_another_program_holds_is_named(pi):
    pi.lgpio.busy = {13}
    with pytest.raises(StudtableError, match="BCM 13 an input: GPIO busy"):
        pi.start()


def test_the_meter_is_opened_at_its_speed_and_unused_buses_are_not(pi):
    spi = open_pi(standard()).spi
    assert (spi.opened, spi.max_speed_hz) == ((0, 0), 500_000)
    assert open_pi(wired(meter=None)).spi is None


@pytest.mark.parametrize(
    ("code", "remedy"), [(errno.ENOENT, "do_i2c 0"), (errno.EACCES, "the i2c group")]
)
def test_off_a_pi_everything_missing_is_named(pi, monkeypatch, code, remedy):
    def refuse(bus):
        raise OSError(code, "refused")

    monkeypatch.setitem(sys.modules, "RPi.GPIO", None)
    monkeypatch.setitem(sys.modules, "smbus2", SimpleNamespace(SMBus=refuse))
    monkeypatch.setitem(sys.modules, "spidev", None)
    with pytest.raises(StudtableError) as raised:
        open_pi(standard())
    for words in ("RPi.GPIO", "/dev/i2c-1", remedy, "spidev", "studtable demo"):
        assert words in str(raised.value)


def test_a_gpio_library_that_refuses_this_machine_is_quoted(pi, monkeypatch):
    monkeypatch.setenv("RPI_LGPIO_REVISION", "2")
    with pytest.raises(StudtableError, match=r"RPi.GPIO does not start \(.*revision"):
        open_pi(standard())
