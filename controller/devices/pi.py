"""Open a real Raspberry Pi's pins and buses."""

import importlib
from contextlib import ExitStack
from typing import Final

from controller.devices.clock import SystemClock
from controller.devices.hardware import Gpio, Hardware, I2cBus, SpiDevice
from controller.devices.lines import expander_addresses
from controller.devices.shoe.port import open_port
from controller.errors import StudtableError
from controller.settings.model import MeterWiring, Settings

SPI_HZ: Final = 500_000
_INSTALL: Final = "In the checkout, run: pip install '.[rpi-lgpio]'"


def open_pi(settings: Settings) -> Hardware:
    """Open everything that the wiring needs, or say all that is missing."""
    wiring = settings.wiring
    problems = []
    i2c = spi = None
    with ExitStack() as opened:
        try:
            gpio = _open_gpio()
        except StudtableError as error:
            problems.append(str(error))
        try:
            if wiring.lcd or expander_addresses(wiring):
                i2c = _open_i2c(wiring.i2c_bus)
                opened.callback(i2c.close)
        except StudtableError as error:
            problems.append(str(error))
        try:
            if wiring.meter:
                spi = _open_spi(wiring.meter)
                opened.callback(spi.close)
        except StudtableError as error:
            problems.append(str(error))
        if problems:
            raise StudtableError(
                "A live table needs a Raspberry Pi and its buses, and these are missing:\n"
                + "".join(f"  - {problem}\n" for problem in problems)
                + "To play a simulated table on this machine, run: studtable demo"
            )
        opened.pop_all()
    return Hardware(SystemClock(), gpio, i2c, spi, open_port)


def _open_gpio() -> Gpio:
    try:
        gpio: Gpio = importlib.import_module("RPi.GPIO")
    except ImportError as error:
        raise StudtableError(f"RPi.GPIO cannot be imported ({error}). {_INSTALL}") from error
    except Exception as error:  # RuntimeError off a Pi; lgpio raises errors of its own
        raise StudtableError(
            f"RPi.GPIO does not start ({error}). It needs a Raspberry Pi, the gpio group and a "
            "writable working directory."
        ) from error
    return gpio


def _open_i2c(bus: int) -> I2cBus:
    try:
        opened: I2cBus = importlib.import_module("smbus2").SMBus(bus)
    except ImportError as error:
        raise StudtableError(f"smbus2 cannot be imported ({error}). {_INSTALL}") from error
    except OSError as error:
        raise _cannot_open(f"/dev/i2c-{bus}", "i2c", error) from error
    return opened


def _open_spi(meter: MeterWiring) -> SpiDevice:
    try:
        device = importlib.import_module("spidev").SpiDev()
        device.open(meter.bus, meter.device)
        device.max_speed_hz = SPI_HZ
        device.mode = 0
    except ImportError as error:
        raise StudtableError(f"spidev cannot be imported ({error}). {_INSTALL}") from error
    except OSError as error:
        raise _cannot_open(f"/dev/spidev{meter.bus}.{meter.device}", "spi", error) from error
    opened: SpiDevice = device
    return opened


def _cannot_open(path: str, bus: str, error: OSError) -> StudtableError:
    remedy = (
        f"Add this user to the {bus} group."
        if isinstance(error, PermissionError)
        else f"Turn the bus on with: sudo raspi-config nonint do_{bus} 0"
    )
    return StudtableError(f"{path} cannot be opened ({error.strerror}). {remedy}")
