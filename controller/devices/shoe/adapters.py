"""The USB devices that could be the shoe, as udev knows them, and a rule that names just one."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from controller.settings.shoe import SHOE_NAME

RULES_FILE: Final = Path("/etc/udev/rules.d/70-studtable-shoe.rules")

_SHORTEST_SERIAL: Final = 6
"""Whole batches of cheap adapters share a number such as 0001."""


@dataclass(frozen=True)
class Adapter:
    """A USB serial port, or a USB keyboard, which may be a scanner."""

    properties: dict[str, str]

    @property
    def node(self) -> str:
        return self.properties["DEVNAME"]

    @property
    def links(self) -> list[str]:
        return self.properties.get("DEVLINKS", "").split()

    @property
    def is_keyboard(self) -> bool:
        return self.properties["SUBSYSTEM"] == "input"

    @property
    def identity(self) -> tuple[str, str]:
        """The property that holds its maker, model and serial number, and the value."""
        key = "ID_USB_SERIAL" if "ID_USB_SERIAL" in self.properties else "ID_SERIAL"
        return key, self.properties.get(key, "")

    def answers_to(self, port: str) -> bool:
        return port in self.links or self.node == str(Path(port).resolve())

    def __str__(self) -> str:
        return f"{self.node}, {'keyboard' if self.is_keyboard else 'serial'}, {self.identity[1]}"


def find_adapters() -> list[Adapter]:
    """Those plugged in now. A machine without udev has none."""
    database = ""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["udevadm", "info", "--export-db"]
        database = subprocess.run(command, capture_output=True, timeout=30).stdout.decode("latin-1")
    devices = (dict(re.findall(r"(?m)^E: (\w+)=(.*)", entry)) for entry in database.split("\n\n"))
    return [Adapter(device) for device in devices if _could_be_a_shoe(device)]


def _could_be_a_shoe(device: dict[str, str]) -> bool:
    if "DEVNAME" not in device or "/usb" not in device.get("DEVPATH", ""):
        return False
    return device.get("SUBSYSTEM") == "tty" or device.get("ID_INPUT_KEYBOARD") == "1"


def udev_rule(adapter: Adapter, present: Sequence[Adapter]) -> str:
    """It tests the port's own properties: `ATTRS` would also search the hubs above it."""
    own = adapter.properties
    tests = _tests(adapter, adapter.identity[0], "ID_USB_INTERFACE_NUM")
    twins = [other for other in present if other != adapter and _passes(other, tests)]
    serial = own.get("ID_USB_SERIAL_SHORT") or own.get("ID_SERIAL_SHORT", "")
    if twins or len(serial.strip("0")) < _SHORTEST_SERIAL:
        tests |= _tests(adapter, "ID_PATH")  # the socket that it is plugged into
    terms = ['ACTION!="remove"', f'SUBSYSTEM=="{own["SUBSYSTEM"]}"']
    terms += ['KERNEL=="event*"', 'ENV{ID_INPUT_KEYBOARD}=="1"'] if adapter.is_keyboard else []
    terms += [f'ENV{{{key}}}=="{value}"' for key, value in tests.items()]
    number = re.search(r"-port([0-9]+)\b", own.get("DEVLINKS", ""))
    if number and any(_passes(twin, tests) for twin in twins):  # one adapter with several ports
        terms.append(f'ATTRS{{port_number}}=="{number[1]}"')
    kept_off = "LIBINPUT_IGNORE_DEVICE" if adapter.is_keyboard else "ID_MM_DEVICE_IGNORE"
    effects = [f'SYMLINK+="{Path(SHOE_NAME).name}"', 'GROUP="dialout"', 'MODE="0660"']
    return ", ".join([*terms, *effects, f'ENV{{{kept_off}}}="1"'])


def _tests(adapter: Adapter, *keys: str) -> dict[str, str]:
    return {key: adapter.properties[key] for key in keys if key in adapter.properties}


def _passes(adapter: Adapter, tests: dict[str, str]) -> bool:
    return tests.items() <= adapter.properties.items()


def is_installed(rule: str) -> bool:
    try:
        return rule in RULES_FILE.read_text(errors="replace").splitlines()
    except OSError:
        return False
