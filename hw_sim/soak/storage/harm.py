"""The kinds of damage to a card and to a mirror, each done at a place that the dice pick."""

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
_AT_A_PLACE: Final[dict[str, Callable[[Path, int], None]]] = {
    "cut": damage.lose_tail,
    "tear": damage.tear_page,
    "flip": damage.flip_byte,
}
TO_THE_LOG: Final = (
    *("cut_log", "tear_log", "flip_log", "delete_log"),
    *("lose_commits", "lose_commits_and_mark"),
)
TO_THE_REST: Final = (
    *("cut_journal", "tear_journal", "flip_journal", "delete_journal"),
    *("older_journal", "older_folder", "older_folder", "dead_card"),
)
TO_THE_MIRROR: Final = (
    *("cut_mirror_file", "tear_mirror_page", "flip_mirror_bit", "flip_mirror_bit"),
    *("drop_mirror_line", "pad_mirror_file", "delete_mirror_file"),
)


def copy_files(source: Path, target: Path) -> None:
    """All but SQLite's index of the log, which it makes again."""
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("*-shm", "*.damaged-*"))


@dataclass(frozen=True)
class SdCard:
    data: Path
    earlier: Path
    """The folder as it was a few steps ago."""
    dice: Random

    def harm(self) -> str:
        """Gives the name of what it has done."""
        dice, log, journal = self.dice, self.data / LOG, self.data / JOURNAL
        ends = damage.commit_ends(log) if log.exists() else []
        name = dice.choice((*TO_THE_REST, *(TO_THE_LOG if ends else ())))
        match name.split("_"):
            case ["delete", file]:
                (log if file == "log" else journal).unlink()
            case [how, "log"]:
                start = dice.choice((0, max(0, ends[-1] - _TAIL_BYTES)))
                _AT_A_PLACE[how](log, dice.randrange(start, ends[-1]))
            case ["lose", "commits", *and_mark]:
                damage.lose_commits(log, min(dice.choice((1, 1, 2, 3, 8, 40)), len(ends)))
                if and_mark:
                    (self.data / WITNESS).unlink()
            case ["older", "journal"]:
                self._put_older_journal(in_place=dice.random() < 0.5)
            case ["older", "folder"]:
                copy_files(self.earlier, self.data)
            case ["dead", "card"]:
                damage.kill_card(self.data)
            case [how, "journal"]:
                _AT_A_PLACE[how](journal, dice.randrange(journal.stat().st_size))
        return name

    def _put_older_journal(self, *, in_place: bool) -> None:
        for name in (JOURNAL, LOG):
            source, file = self.earlier / name, self.data / name
            if source.exists():
                damage.replace_file(file, source, in_place=in_place or not file.exists())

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


def harm_mirror(mirror: Path, dice: Random) -> str:
    """Gives the name of what it has done."""
    file, name = _pick_file(mirror, dice), dice.choice(TO_THE_MIRROR)
    content = bytearray(file.read_bytes())
    match name.partition("_")[0]:
        case "flip":  # one bit, which may leave the line well formed
            content[dice.randrange(len(content))] ^= 1 << dice.randrange(8)
            file.write_bytes(content)
        case "drop":
            lines = content.splitlines(keepends=True)
            del lines[dice.randrange(len(lines))]
            file.write_bytes(b"".join(lines))
        case "pad":  # the power went after the file was made longer, and before it was written
            os.truncate(file, len(content) + dice.randrange(1, 100_000))
        case "delete":
            file.unlink()
        case how:
            _AT_A_PLACE[how](file, dice.randrange(len(content)))
    return name


def _pick_file(mirror: Path, dice: Random) -> Path:
    """Most often the records of the newest copy."""
    copies = sorted(mirror.glob("*/*/*"), key=lambda path: int(path.name.partition("-")[0]))
    files = ([it for it in sorted(copy.glob("*.json*")) if it.stat().st_size] for copy in copies)
    in_use = [found for found in files if found]
    found = in_use[-1] if dice.random() < 0.8 else dice.choice(in_use)
    return dice.choices(found, [3 if each.name == "records.jsonl" else 1 for each in found])[0]
