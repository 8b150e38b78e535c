"""One life of the controller's process, from its start to a clean stop or a power cut."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Final

from controller.errors import StudtableError
from controller.journal.store.writer import Journal
from controller.runtime import Runtime
from controller.settings.model import Settings

if TYPE_CHECKING:
    from controller.link.worker import Link

Hook = Callable[[Runtime], Callable[[], object] | None]
"""Attaches something to a new runtime, and may return what detaches it."""

LINK_PATIENCE_S: Final = 15


class Service:
    """The runtime, its journal, and whatever lives and dies with them."""

    def __init__(self, runtime: Runtime, journal: Journal) -> None:
        self.runtime = runtime
        self.link: Link | None = None
        self._journal = journal
        self._attached = ExitStack()

    def attach(self, hook: Hook) -> None:
        if detach := hook(self.runtime):
            self._attached.callback(detach)

    def start_link(self, settings: Settings) -> None:
        if settings.link.url:
            from controller.link.worker import start_link

            self.link = start_link(self.runtime, settings, simulated=True)
            self._attached.callback(self.link.close)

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
        try:
            self._attached.close()
        finally:
            self.runtime.close()

    def kill(self) -> None:
        self._journal.abandon()
        self._attached.close()
