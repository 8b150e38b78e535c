"""One life of the controller's process, from its start to a clean stop or a power cut."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Final

from controller.errors import StudtableError
from controller.journal.store.writer import Journal
from controller.runtime import Runtime
from controller.settings.model import Settings

if TYPE_CHECKING:
    from controller.copying import Copying
    from controller.link.worker import Link
    from controller.printing import Printing

Hook = Callable[[Runtime], Callable[[], object] | None]
"""Attaches something to a new runtime, and may return what detaches it."""

LINK_PATIENCE_S: Final = 15
DRAIN_LIMIT_S: Final = 600


class Service:
    """The runtime, its journal, and whatever lives and dies with them."""

    def __init__(self, runtime: Runtime, journal: Journal) -> None:
        self.runtime = runtime
        self.link: Link | None = None
        self._copying: Copying | None = None
        self._printing: Printing | None = None
        self._journal = journal
        self._attached = ExitStack()

    def attach(self, hook: Hook) -> None:
        if detach := hook(self.runtime):
            self._attached.callback(detach)

    def start_link(self, settings: Settings) -> None:
        if settings.link.shares_jackpot:
            from controller.link.worker import Link

            link_log = logging.getLogger(Link.__module__)
            link_log.addFilter(self._is_not_raised)
            self._attached.callback(link_log.removeFilter, self._is_not_raised)
            self.link = Link(self.runtime, settings, simulated=True)
            self._attached.callback(self.link.close)
        if settings.link.url is not None:
            from controller.link.publisher import start_publisher

            self._attached.callback(start_publisher(self.runtime, settings, simulated=True).close)

    def _is_not_raised(self, record: logging.LogRecord) -> bool:
        """A refusal is raised by `wait_for_link`, so it is not logged as well."""
        from controller.link.errors import MisconfiguredError

        return not any(isinstance(each, MisconfiguredError) for each in record.args or ())

    def start_copies(self, settings: Settings, data: Path, sync: bool, scratch: bool) -> None:
        if settings.copies_records:
            from controller.copying import Copying

            self.wait_for_link()  # or the copier would log a refusal that is about to be raised
            self._copying = Copying(
                self.runtime, settings, data, simulated=True, sync=sync, scratch=scratch
            )
            self.wait_for_copies()  # so that any loss which they show is there from the first step

    def start_printer(self, settings: Settings, data: Path) -> None:
        if settings.printer.fitted:
            from controller.printing import Printing

            self._printing = Printing(self.runtime, settings.printer, data)

    def wait_for_printer(self) -> None:
        """Wait until each slip is printed, or is known to be held up."""
        if self._printing:
            self._printing.wait_idle()

    def wait_for_copies(self) -> None:
        """Wait until each copy is up to date, or is known to be behind."""
        if self._copying:
            self._copying.wait_idle()

    def drain_copies(self) -> None:
        """Have each copier try at once, even one that is behind."""
        if self._copying:
            self._copying.drain(DRAIN_LIMIT_S)

    def wait_for_link(self) -> None:
        """Wait until the pool has answered all it was asked, or is known to be out of reach."""
        if self.link:
            self.link.wait_idle(LINK_PATIENCE_S)
            if self.link.refusal:
                raise StudtableError(self.link.refusal)

    def drain_outbox(self, let_decide: Callable[[], None]) -> None:
        deadline = time.monotonic() + LINK_PATIENCE_S
        while self.link and self.runtime.outbox and time.monotonic() < deadline:
            self.link.wait_idle(LINK_PATIENCE_S)
            let_decide()
            if self.link.refusal or self.link.outage:
                return

    def stop(self) -> None:
        with ExitStack() as last:
            if self._copying:
                last.callback(self._copying.finish, DRAIN_LIMIT_S)
            if self._printing:
                last.callback(self._printing.finish, DRAIN_LIMIT_S)
            last.callback(self.runtime.close)
            self._attached.close()

    def kill(self) -> None:
        if self._copying:
            self._copying.close()
        if self._printing:
            self._printing.finish(0)
        self._journal.abandon()
        self._attached.close()
