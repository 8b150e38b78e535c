"""What a program finds of a Pi 4 under qemu-user: its processor, name and GPIO registers."""

import mmap
import shlex
import shutil
import subprocess
from pathlib import Path

from tests.arm import debian
from tests.build_cache import PYTHON

EMULATOR = "qemu-aarch64-static"
PI_4_REVISION = bytes.fromhex("00c03114")
# The registers' places, in words.
FUNCTIONS, SET, CLEAR, LEVELS, PULLS = 0, 7, 10, 13, 57


class Registers:
    """A plain file, which RPi.GPIO maps. So SET and CLEAR each hold only their last write."""

    def __init__(self, file: Path):
        file.write_bytes(bytes(4096))
        with file.open("r+b") as opened:
            self._words = memoryview(mmap.mmap(opened.fileno(), 0)).cast("I")
        self._words[LEVELS] = 0xFFFFFFFF

    def ground(self, pin, grounded):
        self._words[LEVELS] = self._words[LEVELS] & ~(1 << pin) | (not grounded) << pin

    def outputs(self) -> set[int]:
        words = self._words
        return {pin for pin in range(28) if words[FUNCTIONS + pin // 10] >> pin % 10 * 3 & 7 == 1}

    def pulled_up(self) -> set[int]:
        words = self._words
        return {pin for pin in range(28) if words[PULLS + pin // 16] >> pin % 16 * 2 & 3 == 1}

    def forget_writes(self):
        self._words[SET] = self._words[CLEAR] = 0

    def last_written(self, high: bool) -> set[int]:
        return {pin for pin in range(28) if self._words[SET if high else CLEAR] >> pin & 1}


class Pi:
    """The emulator looks for each path under `root` first, and then on the host."""

    def __init__(self, folder: Path):
        self.folder = folder
        self.site = debian.studtable()
        root, usr = folder / "root", debian.system()
        (root / "dev").mkdir(parents=True)
        (root / "proc/device-tree/system").mkdir(parents=True)
        (root / "proc/device-tree/system/linux,revision").write_bytes(PI_4_REVISION)
        (root / "usr").symlink_to(usr)
        (root / "lib").symlink_to(usr / "lib")
        self.registers = Registers(root / "dev/gpiomem")
        # It is also sys.executable, so that the table can start its screens.
        self.python = folder / "python"
        command = [
            *("env", "-i", "LANG=C.UTF-8", f"PYTHONHOME={usr}"),
            f"PYTHONPATH={self.site}:{debian.rpi_gpio()}",
            *(shutil.which(EMULATOR), "-cpu", "cortex-a72", "-L", root, "-0", self.python),
            usr / f"bin/python{PYTHON}",
        ]
        self.python.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        self.python.chmod(0o755)
        self.command = [self.python, self.site / "bin/studtable"]

    def studtable(self, *arguments) -> str:
        done = subprocess.run(
            [*self.command, *arguments], cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout
