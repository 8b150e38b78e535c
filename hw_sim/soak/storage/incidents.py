"""One storage fault from start to finish: the damage, what must show it, and the way back."""

import shutil
from pathlib import Path
from random import Random
from typing import Final

from controller.journal.copies.mirror import Mirror
from controller.journal.store.folder import JOURNAL, WITNESS
from controller.table.view import View
from hw_sim.damage import kill_card
from hw_sim.people import Routine
from hw_sim.soak.careless_world import patiently
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.soak_rig import SoakRig
from hw_sim.soak.storage import harm
from hw_sim.soak.storage.contents import ChainPoint, Contents, CopyChecker, read_contents
from hw_sim.soak.tally import Tally

HONEST_CUTS: Final = 0.08
TO_THE_MIRROR: Final = 0.3
MIRROR_LAGS: Final = 0.3
RESTORES: Final = 0.3
"""The chance that people restore a held table, rather than accept its loss."""


class UntraceableError(Exception):
    """No mark or copy outlived a loss, so nothing more can be asked of this table."""


class Incidents:
    def __init__(self, rig: SoakRig, mount_point: Path, dice: Random, tally: Tally) -> None:
        self._rig = rig
        self._mount_point = mount_point
        self._mirror = Mirror(mount_point, rig.settings.table.id, rig.data)
        self._scratch = mount_point.parent
        self._unplugged = self._scratch / "unplugged"
        self._routine = Routine(rig)
        self._dice = dice
        self._tally = tally
        self._card = harm.SdCard(rig.data, self._scratch / "earlier", dice)
        self._copy_checker = CopyChecker()
        self._copied: ChainPoint | None = None
        """How far the mirror had got when it was unmounted."""
        self._fault_shown = False
        rig.attach(lambda runtime: runtime.watch(self._note_fault))

    def prepare(self) -> None:
        """A few steps ahead: keep the folder as it is, and perhaps let the mirror fall behind."""
        self._catch_up()
        harm.copy_files(self._rig.data, self._card.earlier)
        # With no round dealt, a restart would rightly hold the table until the mirror was back.
        if self._dice.random() < MIRROR_LAGS and read_contents(self._rig.data).has_dealt:
            self._unplug()

    def start_without_mirror(self) -> None:
        """The table really is new, so it opens unaided once it has seen its mirror."""
        self._catch_up()
        self._unplug()
        self._rig.stop(cleanly=True)
        self._start("without its mirror")
        self.check()

    def strike(self) -> None:
        """Ends with a sound table that no storage alarm holds."""
        luck = self._dice.random()
        if luck < HONEST_CUTS:
            self._cut_power()
        elif luck < HONEST_CUTS + TO_THE_MIRROR:
            self._damage_mirror()
        else:
            self._damage()
        self.check()

    def check(self) -> None:
        rig = self._rig
        self._catch_up()
        if alarms := {"restored", "storage_fault", "copy_unchecked"}.intersection(rig.alarms):
            raise ViolationError("alarm", f"{min(alarms)} holds a sound table")
        if faults := rig.verify(self._mirror):
            raise ViolationError("record", f"verify fails a sound table: {faults[0]}")
        self._copy_checker.check(read_contents(rig.data), self._mirror, self._scratch / "trial")
        self._tally.checks["good_copy_restores_whole"] += 1

    @property
    def _is_mounted(self) -> bool:
        return not self._unplugged.exists()

    @property
    def _mirrors_files(self) -> Path:
        return self._mount_point if self._is_mounted else self._unplugged

    def _unplug(self) -> None:
        self._copied = read_contents(self._rig.data).public
        self._mount_point.rename(self._unplugged)
        self._mount_point.mkdir()
        self._rig.probe()

    def _start(self, when: str) -> None:
        if not (self._rig.running or self._rig.start()):
            raise ViolationError("alarm", f"the table will not start {when}")
        if not self._is_mounted:
            self._check_wait_for_mirror()

    def _check_wait_for_mirror(self) -> None:
        """A table that has dealt no round may be a new card, whose meter is not the true one."""
        rig = self._rig
        is_due = rig.settings.game.jackpot.enabled and not read_contents(rig.data).has_dealt
        is_held = "copy_unchecked" in rig.alarms and rig.state == "held"
        if is_due and not is_held:
            raise ViolationError("loss", "a new card with no mirror opens at the seed")
        if is_held and not is_due:
            raise ViolationError("alarm", "copy_unchecked was raised with no cause")
        if is_due:
            self._tally.checks["new_card_waits_for_mirror"] += 1

    def _mount(self) -> None:
        if not self._is_mounted:
            self._unplugged.rename(self._mount_point)

    def _catch_up(self) -> None:
        self._mount()
        self._copied = None
        for _ in patiently("get the mirror up to date"):
            self._rig.probe()
            if self._rig.view.copies.get("mirror"):
                break

    def _cut_power(self) -> None:
        self._tally.faults["unsynced_writes"] += 1
        self._rig.stop(cleanly=False)
        self._card.leave_unsynced_writes()
        self._start("after a power cut")
        self._tally.checks["no_false_alarm"] += 1

    def _stop(self, when: str, folder: Path) -> None:
        if when == "running":
            self._card.wait_for_a_later_stamp(folder)
        else:
            self._rig.stop(cleanly=when == "after_a_stop")

    def _damage_mirror(self) -> None:
        rig, dice, tally = self._rig, self._dice, self._tally
        when = dice.choice(("running", "running", "after_a_cut", "after_a_stop", "with_the_card"))
        self._stop(when, self._mirrors_files)
        tally.faults[harm.harm_mirror(self._mirrors_files, dice)] += 1
        self._copy_checker.allow_for_damage()
        tally.conditions[f"mirror_harmed_{when}"] += 1
        if when == "with_the_card":
            self._restore_what_is_left()
            return
        self._start("with its mirror damaged")
        if dice.random() < 0.5:
            self._force_commit()
        if dice.random() < 0.3:
            self.check()
            tally.checks["new_card_after_mirror_damage"] += 1
            self._restore(read_contents(rig.data).public)

    def _restore_what_is_left(self) -> None:
        """Both have failed at once. Rounds may be lost, but still nothing may be paid twice."""
        kill_card(self._rig.data)
        self._mount()
        if not self._rig.restore(self._mirror):
            self._tally.checks["lost_with_card_and_mirror"] += 1
            raise UntraceableError
        self._rig.start_restored()

    def _damage(self) -> None:
        rig, dice, tally = self._rig, self._dice, self._tally
        when = dice.choice(("running", "running", "after_a_cut", "after_a_cut", "after_a_stop"))
        self._stop(when, rig.data)
        before, mark = read_contents(rig.data), self._mark()
        copied = self._copied or before.public
        tally.faults[self._card.harm()] += 1
        tally.conditions.update((when, "mirror_mounted" if self._is_mounted else "mirror_behind"))
        has_mark = self._mark() == mark
        if rig.running and self._survives(before):
            return
        rig.stop(cleanly=False)
        self._recover(before, copied, has_mark=has_mark)

    def _survives(self, before: Contents) -> bool:
        """Whether key + NEXT gets a running table going again."""
        rig, self._fault_shown = self._rig, False
        if self._dice.random() < 0.5:
            rig.probe()
        self._force_commit()
        if not self._fault_shown:
            raise ViolationError("loss", "its files were changed, and the table plays on")
        self._routine.key_next()
        if "storage_fault" in rig.alarms:
            return False
        self._tally.checks["resumed"] += 1
        if rig.verify():
            self._restore(None)
        elif read_contents(rig.data).records[: len(before.records)] != before.records:
            raise ViolationError("loss", "the table resumed without its records, and verify passes")
        return True

    def _recover(self, before: Contents, copied: ChainPoint, *, has_mark: bool) -> None:
        rig, checks = self._rig, self._tally.checks
        harm.copy_files(rig.data, self._scratch / "found")  # reading the files would change them
        found = read_contents(self._scratch / "found")
        lost, is_empty = (
            not found.ends_as(before),
            not (self._mark() or (rig.data / JOURNAL).exists()),
        )
        if lost and not has_mark and found.reaches(copied):
            checks["lost_with_no_mark_or_copy"] += 1
            raise UntraceableError
        fails = bool(rig.verify(Mirror(self._mirrors_files, rig.settings.table.id, rig.data)))
        if not fails and (lost or found.records != before.records):
            raise ViolationError("loss", "records are lost or changed, and verify passes")

        if is_empty and not self._is_mounted:
            # With no card to say otherwise, a simulated table begins a new mirror in any folder.
            shutil.rmtree(self._mount_point)
        if self._dice.random() < 0.5:
            self._mount()
        if is_empty and self._dice.random() < 0.5:
            checks["new_card"] += 1
            self._restore(copied)
        elif not rig.start():
            checks["would_not_start"] += 1
            self._restore(copied)
        elif not (lost or fails):
            checks["nothing_lost"] += 1
        elif not lost:
            checks["found_by_verify"] += 1
            self._restore(None)
        else:
            self._require_hold(has_mark=has_mark)
            checks["held_by_mark" if has_mark else "held_by_copy"] += 1
            if is_empty or self._dice.random() < RESTORES or not self._accept():
                self._restore(None)

    def _require_hold(self, *, has_mark: bool) -> None:
        rig = self._rig
        if not (self._is_mounted or has_mark):
            self._pass_time()
            self._check_wait_for_mirror()
            self._mount()
            rig.probe()
        if not {"restored", "storage_fault"}.intersection(rig.alarms):
            raise ViolationError("loss", "records are lost, and the table is not held")
        if not rig.verify():
            raise ViolationError("loss", "verify passes a loss that nobody has accepted")

    def _pass_time(self) -> None:
        """Presses and a restart before the mirror is back. No money moves."""
        rig = self._rig
        self._routine.turn_key(False)
        for _ in range(self._dice.randrange(3)):
            if rig.state != "held":
                rig.press("hold")
                rig.press("next")
        if self._dice.random() < 0.5:
            rig.power_cut(50)

    def _accept(self) -> bool:
        """False if the journal is damaged as well as short."""
        self._mount()
        self._rig.accept_loss()
        return not self._rig.verify() and "storage_fault" not in self._rig.alarms

    def _restore(self, copied: ChainPoint | None) -> None:
        """`copied` is what it must bring back, if the mirror has not been added to since."""
        rig = self._rig
        rig.stop(cleanly=False)
        self._mount()
        if not (copies := rig.restore(self._mirror)):
            raise ViolationError("copy", "the mirror has nothing to restore")
        if copied and copies == 1 and read_contents(rig.data).public != copied:
            raise ViolationError("copy", f"a restore did not bring back record {copied.seq}")
        self._tally.checks["restored"] += 1
        rig.start_restored()

    def _note_fault(self, view: View, _records: object) -> None:
        self._fault_shown |= any(alarm.name == "storage_fault" for alarm in view.alarms)

    def _force_commit(self) -> None:
        with self._routine.key():
            pass

    def _mark(self) -> bytes:
        witness = self._rig.data / WITNESS
        return witness.read_bytes() if witness.exists() else b""
