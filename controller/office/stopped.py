"""Commands that take over the table's hardware, and so must not run beside it."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from controller.errors import StudtableError


class TableRunningError(StudtableError):
    def __init__(self, evidence: str) -> None:
        super().__init__(
            f"A table is running: {evidence}. Stop it first, with: sudo systemctl stop studtable"
        )


@contextmanager
def table_stopped(data: Path) -> Iterator[None]:
    """Hold the lock that a table takes on its folder, so that none can start meanwhile."""
    with ExitStack() as stack:
        try:
            folder = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
            stack.callback(os.close, folder)
            fcntl.flock(folder, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except FileNotFoundError:
            pass  # no table has ever run here
        except BlockingIOError:
            raise TableRunningError(f"it holds {data}") from None
        except OSError as error:
            raise StudtableError(
                f"Cannot tell whether a table is running in {data} ({error.strerror}). "
                "Run this with sudo, or give --data the table's folder."
            ) from None
        yield
