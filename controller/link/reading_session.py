"""A read-only session that stays open between a page's frequent questions."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Final, TypeVar

from controller.link.connect import connect
from controller.link.database import Database
from controller.link.schema import require_schema
from controller.settings.model import LinkSettings

T = TypeVar("T")

PATIENCE_S: Final = 4.0
IDLE_S: Final = 30.0
"""The server takes the connection back once nobody has asked for this long."""


class ReadingSession:
    """For one thread at a time. After a failure, the next question connects again."""

    def __init__(self, link: LinkSettings) -> None:
        self._link = link
        self._opened = ExitStack()
        self._database: Database | None = None
        self._used_at = 0.0

    def ask(self, question: Callable[[Database], T]) -> T:
        if time.monotonic() - self._used_at > IDLE_S / 2:
            self.close()
        self._used_at = time.monotonic()
        try:
            return question(self._database or self._connect())
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._database = None
        self._opened.close()

    def _connect(self) -> Database:
        self._database = database = self._opened.enter_context(connect(self._link, PATIENCE_S))
        database.configure(
            {
                "default_transaction_read_only": "on",
                "idle_session_timeout": f"{IDLE_S}s",
                "jit": "off",  # it would take far longer to compile a question than to answer it
            }
        )
        require_schema(database)
        return database
