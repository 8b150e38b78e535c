"""The real loop in real time, on a simulated board, with its screens."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from controller.copying import Copying
from controller.devices.hardware import Hardware
from controller.journal.store.writer import Journal
from controller.runtime import Runtime
from controller.settings.model import Settings
from controller.web.feed import Screens, start_screens


@contextmanager
def running(settings: Settings, hardware: Hardware, data: Path) -> Iterator[Screens]:
    stop = threading.Event()
    with (
        closing(Runtime(settings, hardware, Journal.open(data, simulated=True))) as runtime,
        closing(start_screens(runtime, settings, data, port=0)) as screens,
    ):
        copying = Copying(runtime, settings, data, simulated=True)
        loop = threading.Thread(target=runtime.run, args=[stop])
        loop.start()
        try:
            yield screens
        finally:
            stop.set()
            loop.join()
            copying.close()
