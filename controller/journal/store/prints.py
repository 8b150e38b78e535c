"""Which slips have been printed, in a file that the screens and the command line share.

Only the table writes to its journal, so prints cannot be kept there. Whatever is in doubt counts
as printed: a wrong COPY costs a check at the cage, and a second original could be cashed.

An earlier image of the folder knows nothing of later prints. So a second file holds a stamp that
no copy keeps: the boot, the inode and its time of change. Without that stamp the list is in doubt.
"""

import fcntl
import hashlib
import logging
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

import msgspec

log = logging.getLogger(__name__)

PRINTS: Final = "slips.printed"
STAMP: Final = "slips.stamp"
KEPT: Final = 200
_LONGEST: Final = 1 << 16
_BOOT_ID: Final = Path("/proc/sys/kernel/random/boot_id")
_WAITS_S: Final = (0.01, 0.05, 0.2, 0.5, 1.0)


class _Prints(msgspec.Struct, frozen=True):
    """Slips go by the place in the journal at which they were issued."""

    since: int
    """Any up to here may have been printed."""
    printed: tuple[int, ...] = ()

    def lacks(self, slip: int) -> bool:
        return slip > self.since and slip not in self.printed


def begin(folder: Path, head: int, *, sync: bool) -> None:
    """At a table's start. With no file that fits its journal, only later slips are unprinted."""
    with suppress(OSError), _locked(folder) as file:
        prints = _read(folder, file)
        if prints is None or max([prints.since, *prints.printed]) > head:
            _write(folder, file, _Prints(head), sync=sync)


def unprinted(folder: Path, slips: Iterable[int]) -> set[int]:
    """Those that could still be printed as originals."""
    with suppress(OSError), _locked(folder) as file:
        if prints := _read(folder, file):
            return set(filter(prints.lacks, slips))
    return set()


def is_first_print(folder: Path, slip: int, head: int) -> bool:
    """Note a print. True once at most for a slip, and only when that is safely on the disk."""
    try:
        with _locked(folder) as file:
            prints = _read(folder, file)
            if prints is None:
                log.warning("%s cannot be trusted, so every slip so far says COPY.", PRINTS)
                _write(folder, file, _Prints(head))
            elif prints.lacks(slip):
                printed = sorted([*prints.printed, slip])
                since = max([prints.since, *printed[:-KEPT]])
                _write(folder, file, _Prints(since, tuple(printed[-KEPT:])))
                return True
    except OSError as error:
        log.warning("The slip says COPY: cannot write %s (%s).", folder / PRINTS, error.strerror)
    return False


@contextmanager
def _locked(folder: Path) -> Iterator[int]:
    with _opened(folder, PRINTS) as file:
        _lock(file)
        yield file


@contextmanager
def _opened(folder: Path, name: str) -> Iterator[int]:
    file = os.open(folder / name, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
    try:
        if os.geteuid() == 0 and not os.fstat(file).st_size:  # or the service could not use it
            owner = folder.stat()
            os.fchown(file, owner.st_uid, owner.st_gid)
        yield file
    finally:
        os.close(file)


def _lock(file: int) -> None:
    """A stopped process may hold it for ever, and neither a table nor a winner can wait."""
    for wait_s in _WAITS_S:
        with suppress(BlockingIOError):
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        time.sleep(wait_s)
    return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sealed(body: bytes) -> bytes:
    return b"%b\n%b\n" % (body, hashlib.sha256(body).hexdigest().encode())


def _stamp(file: int) -> bytes:
    """An image of the whole card keeps all of this but the boot."""
    found = os.fstat(file)
    boot = _BOOT_ID.read_bytes() if _BOOT_ID.exists() else b""
    return b"%d %d %d %b" % (found.st_dev, found.st_ino, found.st_ctime_ns, boot)


def _read(folder: Path, file: int) -> _Prints | None:
    with _opened(folder, STAMP) as stamp:
        if os.pread(stamp, _LONGEST, 0) != _stamp(file):
            return None
    stored = os.pread(file, _LONGEST, 0)
    body = stored.partition(b"\n")[0]
    with suppress(msgspec.DecodeError):
        if stored == _sealed(body):
            return msgspec.json.decode(body, type=_Prints)
    return None


def _write(folder: Path, file: int, prints: _Prints, *, sync: bool = True) -> None:
    _overwrite(file, _sealed(msgspec.json.encode(prints)))
    if sync:
        os.fsync(file)
    with _opened(folder, STAMP) as stamp:
        _overwrite(stamp, _stamp(file))


def _overwrite(file: int, content: bytes) -> None:
    """In place, so that the lock and the owner stay. A torn write is not trusted."""
    with open(file, "r+b", closefd=False) as stream:
        stream.write(content)
        stream.truncate()
