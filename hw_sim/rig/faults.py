"""What goes wrong with a table's hardware."""

import tempfile
from pathlib import Path
from typing import Final, Literal

from controller.journal.backup import back_up
from controller.journal.store.folder import JOURNAL
from controller.journal.store.reader import Reader
from controller.names import Button
from hw_sim.rig.cabinet import Cabinet
from hw_sim.scenario import model as step
from hw_sim.scenario.python_values import whole

BOUNCE_MS: Final = 8
RECONNECT_MS: Final = 300
"""Long enough for the controller to try the shoe's port again."""


class Faults(Cabinet):
    def fault(self, name: step.FaultName) -> None:
        with self._taking(step.Fault(name)):
            self._set_fault(name, True)
            self._settle()

    def heal(self, name: step.LastingFault) -> None:
        with self._taking(heal := self._read("heal", name)):
            [name] = heal.arguments()
            self._set_fault(name, False)
            self._settle()

    def power_cut(self, duration_ms: int) -> None:
        with self._taking(step.PowerCut(whole(duration_ms, "milliseconds"))):
            self._cut(duration_ms)
            self._pass(duration_ms)
            self._settle()

    def clock_step(self, by_ms: int) -> None:
        with self._taking(step.ClockStep(whole(by_ms, "milliseconds"))):
            self._step_wall(by_ms)
            self._settle()

    def spike(self, contact: str) -> None:
        with self._taking(spike := self._read("spike", contact)):
            [target] = spike.arguments()
            self._invert(target, True)
            self._blip(1)
            self._invert(target, False)
            self._settle()

    def bounce(self, button: Button) -> None:
        with self._taking(bounce := self._read("bounce", button)):
            [button] = bounce.arguments()
            for down in (True, False):
                for elapsed_ms in range(BOUNCE_MS):
                    self.board.set_button(button, down == (elapsed_ms % 2 == 0))
                    self._blip(1)
                self.board.set_button(button, down)
                self._settle()

    def _set_fault(self, name: step.FaultName, on: bool) -> None:
        match name:
            case "shoe_unplugged":
                self._unplug_shoe(on)
            case "i2c_down":
                self.board.i2c_down = on
            case "lcd_dead":
                self.board.lcd_dead = on
            case "spot_chatter":
                self._chatter(on)
            case "power_off":
                if on or not self.running:
                    self._cut(None if on else 0)
            case "expander_reset":
                self.board.reset_expanders()
            case "meter_glitch":
                self.board.glitch_meter()
            case "lcd_glitch":
                self.board.glitch_lcd()
            case "i2c_error":
                self.board.fail_i2c(1)
            case _:
                self._set_disk_fault(name, on)

    def _unplug_shoe(self, unplugged: bool) -> None:
        if unplugged:
            self.line.unplug()
        else:
            self.line.plug()
            self._pass(RECONNECT_MS)

    def _set_disk_fault(self, name: step.FaultName, on: bool) -> None:
        match name:
            case "disk_full":
                self.disk.full = on
            case "disk_read_only":
                self.disk.read_only = on
            case "backup_restored":
                self._restore_backup()
            case _ if not on:
                self.disk.disarm()
            case "cut_before_commit" | "cut_after_commit":
                self.disk.cut_power(landed=name == "cut_after_commit")
            case "error_before_commit" | "error_after_commit":
                self.disk.fail_once(landed=name == "error_after_commit")
            case _:
                raise ValueError(f"there is no fault {name!r}: use one of {', '.join(step.FAULTS)}")

    def _restore_backup(self) -> None:
        """Put a fresh backup in the journal's place. It holds nothing of a round in progress."""
        with self._stopped(), tempfile.TemporaryDirectory(dir=self.data) as folder:
            with Reader(self.data) as reader:
                backup = back_up(reader, Path(folder))
            for log in ("wal", "shm"):
                (self.data / f"{JOURNAL}-{log}").unlink(missing_ok=True)
            backup.replace(self.data / JOURNAL)

    def _chatter(self, on: bool) -> None:
        self._chattering = on
        self.board.chatter(1, "raise", on)

    def _invert(self, target: Button | Literal["key"], inverted: bool) -> None:
        if target == "key":
            self.board.set_key(self.key_on != inverted)
        else:
            self.board.set_button(target, inverted)
