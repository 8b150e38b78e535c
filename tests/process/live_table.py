"""A real `studtable run` process on a fake Pi, with the test standing in for systemd."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from controller.settings.load import load_settings
from hw_sim.serial_line import PtyLine
from hw_sim.shoe import SimShoe
from tests.notify_socket import NotifySocket

PROJECT: Final = Path(__file__).parents[2]
PATIENCE_S: Final = 30.0


def wait_until(condition: Callable[[], object], describe: Callable[[], object]) -> None:
    give_up_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < give_up_s, f"gave up waiting: {describe()}"
        time.sleep(0.01)


class LiveTable:
    """`config` is YAML for any section but `shoe`. Chips stay on the felt between starts."""

    def __init__(self, folder: Path, config: str = "web: {enabled: no}") -> None:
        self.line = PtyLine(folder)
        if "records:" not in config:
            config += "\nrecords: {allow_no_copy: yes}"
        self.config = folder / "config.yaml"
        self.config.write_text(f"shoe: {{port: {json.dumps(str(self.line.path))}}}\n{config}\n")
        self.data = folder / "data"
        self.shoe = SimShoe(load_settings(str(self.config)).shoe, self.line)
        self._log = folder / "log"
        self._log.touch()
        self._notify_name = f"studtable-test-{os.urandom(8).hex()}"
        self.systemd = NotifySocket(f"\0{self._notify_name}")
        self._spots: dict[tuple[int, str], bool] = {}
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def log(self) -> str:
        return self._log.read_text()

    def start(self, watchdog_s: float = 20) -> None:
        self.systemd.drain()
        ours, theirs = socket.socketpair()
        ours.settimeout(PATIENCE_S)
        command = ["--log-level", "debug", "run", "--config", self.config, "--data", self.data]
        with ours, theirs, self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.process.fake_pi", *map(str, command)],
                cwd=PROJECT,
                env=os.environ
                | {
                    "FAKE_PI_SOCKET": str(theirs.fileno()),
                    "NOTIFY_SOCKET": f"@{self._notify_name}",
                    "WATCHDOG_USEC": str(round(watchdog_s * 1e6)),
                },
                pass_fds=[theirs.fileno()],
                stdout=log,
                stderr=log,
            )
            self._channel = ours.makefile("rw")
        for (seat, spot), covered in self._spots.items():
            self.board("set_spot", seat, spot, covered)
        self.board("start")

    def board(self, name: str, *arguments: object) -> Any:
        """Call or read a member of the process's `Board`."""
        print(json.dumps([name, *arguments]), file=self._channel, flush=True)
        answer = self._channel.readline()
        assert answer, f"the process died:\n{self.log}"
        return json.loads(answer)

    @property
    def lcd(self) -> str:
        return " / ".join(line.strip() for line in self.board("lcd_lines"))

    def until(self, condition: Callable[[], object]) -> None:
        wait_until(condition, lambda: f"{self.lcd}\n{self.log}")

    def shows(self, text: str) -> None:
        self.until(lambda: text in self.lcd)

    def cover(self, seat: int, spot: str, covered: bool = True) -> None:
        self._spots[seat, spot] = covered
        self.board("set_spot", seat, spot, covered)

    def press(self, button: str, until: str) -> None:
        """Hold a button until the display answers, however busy the machine is."""
        self.board("set_button", button, True)
        self.shows(until)
        self.board("set_button", button, False)
        time.sleep(0.2)

    def draw(self, cards: str) -> None:
        for card in cards.split():
            self.shoe.draw(card)

    def send_signal(self, number: int) -> None:
        assert self.process is not None
        self.process.send_signal(number)

    def until_ended(self) -> None:
        """Wait for the command to return. The board can still be looked at."""
        self.until(lambda: self.board("ended"))

    def exit_code(self) -> int:
        assert self.process is not None
        self._channel.close()
        return self.process.wait(PATIENCE_S)

    def close(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.exit_code()
        self.systemd.close()
        self.line.close()
