"""The data folder of a command that simulates a table, and tidying up however it ends."""

import logging
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from controller.errors import StudtableError


class NotSavingError(StudtableError):
    """The real data folder is at fault, and not the game that was being played."""

    def __init__(self, data: Path) -> None:
        super().__init__(
            f"The table is held, as it could not save its records in {data}. "
            "Mend that folder, or name another with --data."
        )


@contextmanager
def data_folder(data: Path | None) -> Iterator[Path]:
    """The folder that was asked for, or else a temporary one."""
    if data is not None:
        yield data
        return
    with tempfile.TemporaryDirectory(prefix="studtable-") as folder:
        yield Path(folder)


@contextmanager
def no_log() -> Iterator[None]:
    """A scratch table would log each fault that it is given, as if it were real."""
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


@contextmanager
def sigterm_as_interrupt() -> Iterator[None]:
    """Unwind on SIGTERM as on Ctrl-C, once: make passes on a signal that its group also gets."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGTERM, lambda *_: None)
        raise KeyboardInterrupt

    earlier = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, earlier)
