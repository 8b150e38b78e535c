"""The kinds of damage to a mirror, each done to a file and at a place that the dice pick."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Final

from hw_sim import damage


def flip_mirror_bit(file: Path, dice: Random) -> None:
    content = bytearray(file.read_bytes())
    content[dice.randrange(len(content))] ^= 1 << dice.randrange(8)
    file.write_bytes(content)


def tear_mirror_page(file: Path, dice: Random) -> None:
    damage.tear_page(file, dice.randrange(file.stat().st_size))


def cut_mirror_file(file: Path, dice: Random) -> None:
    damage.lose_tail(file, dice.randrange(file.stat().st_size))


def drop_mirror_line(file: Path, dice: Random) -> None:
    lines = file.read_bytes().splitlines(keepends=True)
    del lines[dice.randrange(len(lines))]
    file.write_bytes(b"".join(lines))


def pad_mirror_file(file: Path, dice: Random) -> None:
    """A file system that made the file longer, and lost the power before it wrote the data."""
    with file.open("ab") as stream:
        stream.write(bytes(dice.randrange(1, 100_000)))


def delete_mirror_file(file: Path, _dice: Random) -> None:
    file.unlink()


HARMS: Final[tuple[Callable[[Path, Random], None], ...]] = (
    flip_mirror_bit, flip_mirror_bit, tear_mirror_page, cut_mirror_file, drop_mirror_line,
    pad_mirror_file, delete_mirror_file,
)  # fmt: skip


def pick_file(mirror: Path, dice: Random) -> Path:
    """Most often the records of the newest copy."""
    copies = sorted(mirror.glob("*/*/*"), key=lambda path: int(path.name.partition("-")[0]))
    files = {
        copy: [each for each in sorted(copy.glob("*.json*")) if each.stat().st_size]
        for copy in copies
    }
    in_use = [found for found in files.values() if found]
    found = in_use[-1] if dice.random() < 0.8 else dice.choice(in_use)
    return dice.choices(found, [3 if each.name == "records.jsonl" else 1 for each in found])[0]
