"""One storage fault from start to finish: the damage, what must show it, and the way back."""

from collections.abc import Callable
from random import Random
from typing import Final

from controller.journal.store.folder import JOURNAL, WITNESS
from controller.table.view import View
from hw_sim.damage import kill_card
from hw_sim.people import Routine
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.storage import harm, mirror_harm
from hw_sim.soak.storage.contents import ChainPoint, Contents, CopyChecker, read_contents
from hw_sim.soak.storage.mirrored_table import MirroredTable
from hw_sim.soak.tally import StorageTally

HONEST_CUTS: Final = 0.15
TO_THE_MIRROR: Final = 0.3
MIRROR_LAGS: Final = 0.3
RESTORES: Final = 0.3
"""The chance that people restore a held table, rather than accept its loss."""


class UntraceableError(Exception):
    """No mark or copy outlived a loss, so nothing more can be asked of this table."""


class Incidents:
    def __init__(self, site: MirroredTable, dice: Random, tally: StorageTally) -> None:
        self._site = site
        self._routine = Routine(site)
        self._dice = dice
        self._tally = tally
        self._card = harm.SdCard(site.data, site.folder / "earlier", dice)
        self._copy_checker = CopyChecker()
        self._copied: ChainPoint | None = None
        """How far the mirror had got when it was unmounted."""
        self.losses = 0
        """How often the table has said that records were lost or restored."""
        self._fault_shown = False
        site.attach(lambda runtime: runtime.watch(self._note_fault))

    def prepare(self) -> None:
        """A few acts ahead: keep the folder as it is, and perhaps let the mirror fall behind."""
        if not self._site.mounted:
            self._site.catch_up()
            self._copied = None
        harm.copy_files(self._site.data, self._card.earlier)
        if self._dice.random() < MIRROR_LAGS:
            self._copied = read_contents(self._site.data).public
            self._site.unmount()

    def strike(self, play_on: Callable[[], object]) -> bool:
        """Ends with a sound table that no storage alarm holds. `play_on` makes one more act.

        False if the dealer has noticed nothing, since only the mirror was harmed.
        """
        luck, runtime = self._dice.random(), self._site.runtime
        if luck < HONEST_CUTS:
            self._cut_power(play_on)
        elif luck < HONEST_CUTS + TO_THE_MIRROR:
            self._damage_mirror(play_on)
            return self._site.runtime is not runtime
        else:
            self._damage(play_on)
        self.check()
        return True

    def check(self) -> None:
        site = self._site
        site.catch_up()
        self._copied = None
        if alarms := {"restored", "storage_fault"}.intersection(site.alarms):
            raise ViolationError("alarm", f"{min(alarms)} holds a sound table")
        if faults := site.verify(with_config=True):
            raise ViolationError("record", f"verify fails a sound table: {faults[0]}")
        self._copy_checker.check(read_contents(site.data), site.mirror, site.folder / "trial")
        self._tally.checks["good_copy_restores_whole"] += 1

    def _cut_power(self, play_on: Callable[[], object]) -> None:
        site = self._site
        kind = self._dice.choice(("power_cut", "cut_before_commit", "cut_after_commit"))
        self._tally.faults[kind] += 1
        if kind != "power_cut":
            site.disk.cut_power(landed=kind == "cut_after_commit")
            play_on()
            self._force_commit()
            site.wait(2000)
        else:
            site.stop(cleanly=False)
            self._card.leave_unsynced_writes()
            site.start()
        if not site.running:
            raise ViolationError("alarm", "the table will not start after a power cut")
        self._tally.checks["no_false_alarm"] += 1

    def _damage_mirror(self, play_on: Callable[[], object]) -> None:
        site, dice, tally = self._site, self._dice, self._tally
        when = dice.choice(("running", "running", "after_a_cut", "after_a_stop", "with_the_card"))
        if when == "running":
            self._card.wait_for_a_later_stamp(site.disk_folder)
        else:
            site.stop(cleanly=when == "after_a_stop")
        do_harm = dice.choice(mirror_harm.HARMS)
        do_harm(mirror_harm.pick_file(site.disk_folder, dice), dice)
        self._copy_checker.allow_for_damage()
        tally.faults[do_harm.__name__] += 1
        tally.conditions[f"mirror_harmed_{when}"] += 1
        if when == "with_the_card":
            self._restore_what_is_left()
            return
        if not (site.running or site.start()):
            raise ViolationError("alarm", "the table will not start with its mirror damaged")
        if dice.random() < 0.5:
            play_on()
        self.check()
        if dice.random() < 0.3:
            tally.outcomes["new_card_after_mirror_damage"] += 1
            self._restore(read_contents(site.data).public)
            self.check()

    def _restore_what_is_left(self) -> None:
        """Both have failed at once. Rounds may be lost, but still nothing may be paid twice."""
        kill_card(self._site.data)
        if not self._site.restore():
            self._tally.outcomes["lost_with_card_and_mirror"] += 1
            raise UntraceableError
        self._start_restored()
        self.check()

    def _damage(self, play_on: Callable[[], object]) -> None:
        site, dice, tally = self._site, self._dice, self._tally
        when = dice.choice(("running", "running", "after_a_cut", "after_a_cut", "after_a_stop"))
        if when == "running":
            self._card.wait_for_a_later_stamp(site.data)
        else:
            site.stop(cleanly=when == "after_a_stop")
        before, mark = read_contents(site.data), self._mark()
        copied = self._copied or before.public
        do_harm = dice.choice(harm.TO_THE_REST + harm.TO_THE_LOG * self._card.has_log)
        do_harm(self._card)
        tally.faults[do_harm.__name__] += 1
        tally.conditions.update((when, "mirror_mounted" if site.mounted else "mirror_behind"))
        has_mark = self._mark() == mark
        if site.running and self._survives(before, play_on):
            return
        site.stop(cleanly=False)
        self._recover(before, copied, has_mark=has_mark)

    def _survives(self, before: Contents, play_on: Callable[[], object]) -> bool:
        """Whether key + NEXT gets a running table going again."""
        site, self._fault_shown = self._site, False
        if self._dice.random() < 0.5:
            site.probe()
        if self._dice.random() < 0.5 and "storage_fault" not in site.alarms:
            play_on()
        self._force_commit()
        if not self._fault_shown:
            raise ViolationError("loss", "its files were changed, and the table plays on")
        if "storage_fault" in site.alarms:  # unless that last act was itself key + NEXT
            self._routine.key_next()
        if "storage_fault" in site.alarms:
            return False
        self._tally.outcomes["resumed"] += 1
        if site.verify(with_config=False):
            self._restore(None)
        elif read_contents(site.data).records[: len(before.records)] != before.records:
            raise ViolationError("loss", "the table resumed without its records, and verify passes")
        return True

    def _recover(self, before: Contents, copied: ChainPoint, *, has_mark: bool) -> None:
        site, outcomes = self._site, self._tally.outcomes
        harm.copy_files(site.data, site.folder / "found")  # reading the files would change them
        found = read_contents(site.folder / "found")
        lost, is_empty = (
            not found.ends_as(before),
            not (self._mark() or (site.data / JOURNAL).exists()),
        )
        if lost and not has_mark and found.reaches(copied):
            outcomes["lost_with_no_mark_or_copy"] += 1
            raise UntraceableError
        fails = bool(site.verify(with_config=True))
        if not fails and (lost or found.records != before.records):
            raise ViolationError("loss", "records are lost or changed, and verify passes")

        if is_empty or self._dice.random() < 0.5:
            site.mount()
        if is_empty and self._dice.random() < 0.7:
            outcomes["new_card"] += 1
            self._restore(copied)
        elif not site.start():
            outcomes["would_not_start"] += 1
            self._restore(copied)
        elif not (lost or fails):
            outcomes["nothing_lost"] += 1
        elif not lost:
            outcomes["found_by_verify"] += 1
            self._restore(None)
        else:
            self._require_hold(has_mark=has_mark)
            outcomes["held_by_mark" if has_mark else "held_by_copy"] += 1
            if is_empty or self._dice.random() < RESTORES or not self._accept():
                self._restore(None)

    def _require_hold(self, *, has_mark: bool) -> None:
        site = self._site
        if not (site.mounted or has_mark):
            self._pass_time()
            site.mount()
            site.probe()
        if not {"restored", "storage_fault"}.intersection(site.alarms):
            raise ViolationError("loss", "records are lost, and the table is not held")
        if not site.verify(with_config=False):
            raise ViolationError("loss", "verify passes a loss that nobody has accepted")

    def _pass_time(self) -> None:
        """Presses and a restart before the mirror is back. No money moves."""
        site = self._site
        for _ in range(self._dice.randrange(3)):
            if site.state != "held":
                site.press("hold")
                site.press("next")
        if self._dice.random() < 0.5:
            site.power_cut(50)

    def _accept(self) -> bool:
        """False if the journal is damaged as well as short."""
        site = self._site
        site.mount()
        site.probe()
        self.losses += 1
        for _ in range(len(site.view.alarms) + 1):  # missing records take a second press
            if "restored" in site.alarms:
                self._routine.key_next()
        return not site.verify(with_config=False) and "storage_fault" not in site.alarms

    def _restore(self, copied: ChainPoint | None) -> None:
        """`copied` is what it must bring back, if the mirror has not been added to since."""
        site = self._site
        copies = site.restore()
        if not copies:
            raise ViolationError("copy", "the mirror has nothing to restore")
        if copied and copies == 1 and read_contents(site.data).public != copied:
            raise ViolationError("copy", f"a restore did not bring back record {copied.seq}")
        self._start_restored()

    def _start_restored(self) -> None:
        site = self._site
        self._tally.checks["restored"] += 1
        if not site.start() or "restored" not in site.alarms:
            raise ViolationError("loss", "a restored table does not wait for a supervisor")
        self._accept()

    def _note_fault(self, view: View, _records: object) -> None:
        self._fault_shown |= any(alarm.name == "storage_fault" for alarm in view.alarms)

    def _force_commit(self) -> None:
        with self._routine.key():
            pass

    def _mark(self) -> bytes:
        witness = self._site.data / WITNESS
        return witness.read_bytes() if witness.exists() else b""
