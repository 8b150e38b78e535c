"""What failing cards and careless people do to a journal's files.

Each function takes the file to harm. On a running table's `journal.db`, those that open the file
also drop this process's locks on it, which matters only if another process has it open too.
"""

import os
import shutil
from pathlib import Path
from typing import Final

from controller.journal.store.folder import JOURNAL
from controller.journal.store.schema import PAGE_BYTES

LOG: Final = f"{JOURNAL}-wal"
SECTOR_BYTES: Final = 512
_LOG_HEADER_BYTES: Final = 32
_FRAME_HEADER_BYTES: Final = 24


def commit_ends(log: Path) -> list[int]:
    """Where each commit ends in a log. What follows the last is left over from an earlier pass."""
    data, ends = log.read_bytes(), []
    frame = _FRAME_HEADER_BYTES + PAGE_BYTES
    for at in range(_LOG_HEADER_BYTES, len(data) - frame + 1, frame):
        if data[at + 8 : at + 16] != data[16:24]:  # the salt of this pass
            break
        if any(data[at + 4 : at + 8]):
            ends.append(at + frame)
    return ends


def lose_tail(file: Path, keep_bytes: int) -> None:
    os.truncate(file, keep_bytes)


def lose_commits(log: Path, count: int = 1) -> None:
    """A card that said that it had synced these, and had not."""
    lose_tail(log, [0, *commit_ends(log)][-1 - count])


def tear_page(file: Path, offset: int) -> None:
    """A write that stopped half-way: from this sector on, half a page reads as erased flash."""
    start = offset - offset % SECTOR_BYTES
    with file.open("r+b") as stream:
        stream.seek(start)
        stream.write(b"\xff" * min(PAGE_BYTES // 2, file.stat().st_size - start))


def flip_byte(file: Path, offset: int) -> None:
    with file.open("r+b") as stream:
        (byte,) = os.pread(stream.fileno(), 1, offset)
        os.pwrite(stream.fileno(), bytes([byte ^ 0xFF]), offset)


def replace_file(file: Path, source: Path, *, in_place: bool) -> None:
    """As `cp` does, in place, or as `mv` does."""
    if not in_place:
        file.unlink()
    shutil.copyfile(source, file)


def kill_card(folder: Path) -> None:
    """A new card: the folder is there, with nothing in it."""
    shutil.rmtree(folder)
    folder.mkdir(mode=0o700)
