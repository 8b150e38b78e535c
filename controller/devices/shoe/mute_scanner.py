"""Keeps a scanner that poses as a keyboard from typing cards while no table holds it.

udev runs this as the scanner is plugged in. The kernel then gives each key a number that no console
or desktop types, until the scanner is pulled out, whatever becomes of the table.
"""

import errno
import fcntl
import itertools
import struct
import sys
from pathlib import Path
from typing import Final

_TYPING_KEYS: Final = range(1, 0x80)
_MOVED_BY: Final = 0x240
"""Past the console's keys and the braille dots, and short of a joystick's buttons."""
# These are input_keymap_entry, EVIOCGKEYCODE_V2 and EVIOCSKEYCODE_V2 of linux/input.h.
_ENTRY: Final = struct.Struct("BBHI32s")
_GET_ENTRY, _SET_ENTRY, _BY_INDEX = 0x80284504, 0x40284504, 1


def unmuted(key: int) -> int:
    """The key's usual number, whether or not it has been moved."""
    return key - _MOVED_BY if key - _MOVED_BY in _TYPING_KEYS else key


def mute(node: Path) -> None:
    with node.open("rb") as device:
        for index in itertools.count():
            try:
                entry = fcntl.ioctl(device, _GET_ENTRY, _ENTRY.pack(_BY_INDEX, 0, index, 0, b""))
            except OSError as error:
                if error.errno == errno.EINVAL:  # there are no more keys
                    return
                raise
            if (key := _ENTRY.unpack(entry)[3]) in _TYPING_KEYS:
                moved = _ENTRY.pack(_BY_INDEX, 0, index, key + _MOVED_BY, b"")
                fcntl.ioctl(device, _SET_ENTRY, moved)


if __name__ == "__main__":
    mute(Path(sys.argv[1]))
