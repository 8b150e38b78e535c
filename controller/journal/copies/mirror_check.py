"""Reading a mirror's records back, a part at a time, for as long as the table runs."""

import errno
import os
import time
from pathlib import Path
from typing import Final

from controller.journal.copies import mirror_lines as lines
from controller.journal.copies.place import DamagedCopyError
from controller.journal.store.chain import Head

STEP_BYTES: Final = 256 * 1024
PAUSE_S: Final = 5.0
"""Between steps, once a whole pass has found nothing. Later passes look for a disk's decay."""


class ReadBack:
    def __init__(self, records: Path, origin: Head) -> None:
        self._records = records
        self._origin = self._head = origin
        self._offset = 0
        self._stepped_at = 0.0
        self.passed = False

    @property
    def is_due(self) -> bool:
        return not self.passed or time.monotonic() - self._stepped_at >= PAUSE_S

    def step(self, end: Head) -> None:
        """Raise `DamagedCopyError` if the file ends, and its chain has not reached `end`."""
        self._stepped_at = time.monotonic()
        try:
            if self._read_on():
                return
        except OSError as error:
            if error.errno != errno.EIO:
                raise
        if self._head != end:
            raise DamagedCopyError(
                f"The copy in {self._records.parent} is damaged after record {self._head.seq}."
            )
        self._offset, self._head, self.passed = 0, self._origin, True

    def _read_on(self) -> bool:
        """False at the end of the file."""
        with self._records.open("rb") as file:
            # It is the disk that is in question, and not the kernel's memory of what was written.
            os.posix_fadvise(file.fileno(), self._offset, STEP_BYTES, os.POSIX_FADV_DONTNEED)
            limit = file.seek(self._offset) + STEP_BYTES
            for line in lines.forwards(file):
                if (row := lines.read_row(line)) and row.follows(self._head):
                    self._head = row.head
                self._offset += len(line)
                if self._offset >= limit:
                    return True
        return False
