"""The thread that keeps a table's summary on the server, for the floor."""

import logging
import math
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from msgspec import structs

from controller.link.connect import connect
from controller.link.database import Database, json_text
from controller.link.members import require_kind
from controller.link.schema import require_schema
from controller.link.summary import Summary, summarise
from controller.settings.model import Settings

if TYPE_CHECKING:
    from controller.runtime import Runtime

log = logging.getLogger(__name__)

LOOK_S: Final = 0.3
"""It looks for itself, so that the table's loop does no work for it."""
REPEAT_S: Final = 2.0
"""An unchanged summary is sent again this often, which is how the floor knows that it is live."""
PATIENCE_S: Final = 4.0
RETRY_S: Final = 2.0

_PUBLISH: Final = """
    INSERT INTO live_tables (name, identity, summary) VALUES (%(name)s, %(identity)s, %(summary)s)
    ON CONFLICT (role, name, identity)
        DO UPDATE SET at = DEFAULT, backend = DEFAULT, summary = excluded.summary
    """


class Publisher:
    """It has a connection of its own, since it matters most when the link or the copier fails."""

    def __init__(
        self,
        look: Callable[[], Summary | None],
        settings: Settings,
        identity: str,
        *,
        simulated: bool,
    ) -> None:
        self._look = look
        self._settings = settings
        self._identity = identity
        self._simulated = simulated
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="publisher", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join(timeout=0.5)

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                with connect(self._settings.link, PATIENCE_S) as database:
                    self._publish(database)
            except Exception:  # the copier warns of whatever is wrong with the server
                log.debug("The floor is not hearing from this table", exc_info=True)
            self._stop.wait(RETRY_S)

    def _publish(self, database: Database) -> None:
        require_schema(database)
        (kind,) = database.row("SELECT simulated FROM pool")
        require_kind(pool=kind, table=self._simulated)
        database.configure(
            {"synchronous_commit": "off", "idle_session_timeout": f"{5 * REPEAT_S}s"}
        )
        sent, sent_at = None, -math.inf
        while not self._stop.is_set():
            if (summary := self._look()) is None:
                self._stop.set()
                return
            # Every table's round moves a shared meter, so that alone waits for the next repeat.
            news = structs.replace(summary, meters={})
            if news != sent or time.monotonic() - sent_at >= REPEAT_S:
                database.prepared_row(
                    _PUBLISH,
                    name=self._settings.table.id,
                    identity=self._identity,
                    summary=json_text(summary),
                )
                sent, sent_at = news, time.monotonic()
            self._stop.wait(LOOK_S)


def start_publisher(runtime: "Runtime", settings: Settings, *, simulated: bool) -> Publisher:
    """Show a table on the floor of `link.url`, until it is closed or the table fails."""

    def look() -> Summary | None:
        if runtime.failed:
            return None
        return summarise(runtime.view, runtime.rack.health(), runtime.last_round)

    return Publisher(look, settings, runtime.table_id, simulated=simulated)
