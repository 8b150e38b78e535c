"""What failing cards and careless people do to a journal's files.

Each function takes the file to harm. On a running table's `journal.db`, those that open the file
also drop this process's locks on it, which matters only if another process has it open too.
"""

import _sqlite3
import ctypes
import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Literal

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


def unlink_log(folder: Path) -> None:
    (folder / LOG).unlink()


def replace_file(file: Path, source: Path, *, in_place: bool) -> None:
    """As `cp` does, in place, or as `mv` does."""
    if not in_place:
        file.unlink()
    shutil.copyfile(source, file)


def kill_card(folder: Path) -> None:
    """A new card: the folder is there, with nothing in it."""
    shutil.rmtree(folder)
    folder.mkdir(mode=0o700)


_TRANSFER: Final = ctypes.CFUNCTYPE(
    ctypes.c_ssize_t, ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int64, use_errno=True
)
_SET_CALL: Final = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p)
_GET_CALL: Final = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_char_p)


class _Vfs(ctypes.Structure):
    """`sqlite3_vfs`, as far as the hooks that SQLite provides for tests such as these."""

    _fields_ = (
        ("numbers", ctypes.c_int * 3),
        ("pointers", ctypes.c_void_p * 16),
        ("set_call", _SET_CALL),
        ("get_call", _GET_CALL),
    )


@contextmanager
def bad_sectors(file: Path, failing: Literal["read", "write"], start: int = 0) -> Iterator[None]:
    """Give SQLite EIO for this file from an offset on, in this process, below its own code.

    Raises `NotImplementedError` where Python's SQLite does not expose its system calls.
    """
    try:
        find = ctypes.CDLL(_sqlite3.__file__).sqlite3_vfs_find
    except (AttributeError, OSError) as error:
        raise NotImplementedError("this Python keeps its SQLite to itself") from error
    find.restype = ctypes.c_void_p
    address = find(None)
    vfs, target = _Vfs.from_address(address), file.stat()
    names = (f"p{failing}{bits}".encode() for bits in ("64", ""))
    name = next((name for name in names if vfs.get_call(address, name)), None)
    if name is None:
        raise NotImplementedError(f"this SQLite does not use p{failing}")
    original = vfs.get_call(address, name)

    def transfer(descriptor: int, buffer: int, size: int, offset: int) -> int:
        if offset + size > start and os.path.samestat(os.fstat(descriptor), target):
            ctypes.set_errno(errno.EIO)
            return -1
        return int(_TRANSFER(original)(descriptor, buffer, size, offset))

    hook = _TRANSFER(transfer)
    vfs.set_call(address, name, ctypes.cast(hook, ctypes.c_void_p))
    try:
        yield
    finally:
        vfs.set_call(address, name, original)
