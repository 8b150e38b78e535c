"""A disk that fails below SQLite."""

import _sqlite3
import ctypes
import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Literal

from tests.needs import require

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
    """Give SQLite EIO for this file from an offset on, in this process, below its own code."""
    try:
        find = ctypes.CDLL(_sqlite3.__file__).sqlite3_vfs_find
    except (AttributeError, OSError):
        require(False, "this Python keeps its SQLite to itself")
    find.restype = ctypes.c_void_p
    address = find(None)
    vfs, target = _Vfs.from_address(address), file.stat()
    names = (f"p{failing}{bits}".encode() for bits in ("64", ""))
    name = next((name for name in names if vfs.get_call(address, name)), None)
    require(name is not None, f"this SQLite does not use p{failing}")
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
