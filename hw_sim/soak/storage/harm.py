"""The kinds of damage, each done at a place that the dice pick."""

import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Final

from controller.journal.store.folder import JOURNAL, WITNESS
from hw_sim import damage
from hw_sim.damage import LOG

_TAIL_BYTES: Final = 60_000
"""About the last three commits."""


def copy_files(source: Path, target: Path) -> None:
    """All but SQLite's index of the log, which it makes again."""
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*-shm", "*.damaged-*"))


@dataclass(frozen=True)
class SdCard:
    data: Path
    earlier: Path
    """The folder as it was a few acts ago."""
    dice: Random

    def lose_commits(self) -> None:
        log = self.data / LOG
        damage.lose_commits(log, min(self.dice.choice((1, 1, 2, 3, 8, 40)), self._commits()))

    def cut_log(self) -> None:
        damage.lose_tail(self.data / LOG, self._in_log())

    def tear_log(self) -> None:
        damage.tear_page(self.data / LOG, self._in_log())

    def flip_log(self) -> None:
        damage.flip_byte(self.data / LOG, self._in_log())

    def delete_log(self) -> None:
        damage.unlink_log(self.data)

    def lose_commits_and_mark(self) -> None:
        self.lose_commits()
        (self.data / WITNESS).unlink()

    def cut_journal(self) -> None:
        damage.lose_tail(self.data / JOURNAL, self._in_journal())

    def tear_journal(self) -> None:
        damage.tear_page(self.data / JOURNAL, self._in_journal())

    def flip_journal(self) -> None:
        damage.flip_byte(self.data / JOURNAL, self._in_journal())

    def delete_journal(self) -> None:
        (self.data / JOURNAL).unlink()

    def older_journal(self) -> None:
        in_place = self.dice.random() < 0.5
        for name in (JOURNAL, LOG):
            source, file = self.earlier / name, self.data / name
            if source.exists():
                damage.replace_file(file, source, in_place=in_place or not file.exists())

    def older_folder(self) -> None:
        copy_files(self.earlier, self.data)

    def dead_card(self) -> None:
        damage.kill_card(self.data)

    def leave_unsynced_writes(self) -> None:
        """All that an honest power cut may do: an old mark, and half of a commit never reported."""
        shutil.copyfile(self.earlier / WITNESS, self.data / WITNESS)
        with (self.data / LOG).open("ab") as log:
            log.write(self.dice.randbytes(self.dice.randrange(9000)))

    def wait_for_a_later_stamp(self, folder: Path) -> None:
        """People are slower than the file system's clock. A virtual one is not."""
        latest = max(file.stat().st_ctime_ns for file in folder.rglob("*"))
        clock = self.earlier / "clock"
        clock.touch()
        while clock.stat().st_mtime_ns <= latest:
            os.utime(clock)
        clock.unlink()

    @property
    def has_log(self) -> bool:
        return (self.data / LOG).exists() and self._commits() > 0

    def _commits(self) -> int:
        return len(damage.commit_ends(self.data / LOG))

    def _in_log(self) -> int:
        end = damage.commit_ends(self.data / LOG)[-1]
        return self.dice.randrange(self.dice.choice((0, max(0, end - _TAIL_BYTES))), end)

    def _in_journal(self) -> int:
        return self.dice.randrange((self.data / JOURNAL).stat().st_size)


Harm = Callable[[SdCard], None]

TO_THE_LOG: Final[tuple[Harm, ...]] = (
    SdCard.lose_commits, SdCard.cut_log, SdCard.tear_log, SdCard.flip_log, SdCard.delete_log,
    SdCard.lose_commits_and_mark,
)  # fmt: skip
TO_THE_REST: Final[tuple[Harm, ...]] = (
    SdCard.cut_journal, SdCard.tear_journal, SdCard.flip_journal, SdCard.delete_journal,
    SdCard.older_journal, SdCard.older_folder, SdCard.older_folder, SdCard.dead_card,
)  # fmt: skip
