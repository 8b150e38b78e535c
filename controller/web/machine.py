"""How the Pi itself is doing. Whatever this machine cannot tell is None."""

import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

SYS_CLASS: Final = Path("/sys/class")
BACKUPS: Final = Path("/var/backups/studtable")
"""Where the installed timer puts them."""


class MachineReadings(Struct, frozen=True):
    free_mib: int | None
    backup_age_s: int | None
    celsius: int | None
    undervoltage: bool | None


def read_machine(data: Path) -> MachineReadings:
    return MachineReadings(_free_mib(data), _backup_age_s(), _celsius(), _undervoltage())


def _free_mib(data: Path) -> int | None:
    with suppress(OSError):
        return shutil.disk_usage(data).free // 2**20
    return None


def _backup_age_s() -> int | None:
    with suppress(OSError, ValueError):
        newest_s = max(file.stat().st_mtime for file in BACKUPS.glob("studtable-*.db"))
        return max(0, int(time.time() - newest_s))
    return None


def _celsius() -> int | None:
    with suppress(OSError, ValueError):
        return round(int((SYS_CLASS / "thermal/thermal_zone0/temp").read_text()) / 1000)
    return None


def _undervoltage() -> bool | None:
    for monitor in SYS_CLASS.glob("hwmon/*"):
        with suppress(OSError, ValueError):
            if (monitor / "name").read_text().strip() == "rpi_volt":
                return bool(int((monitor / "in0_lcrit_alarm").read_text()))
    return None
