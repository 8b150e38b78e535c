"""The thread that carries a table's outbox to the pool, and the pool's meter to the table."""

import logging
import select
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, Protocol

from controller.jackpot.claims import PoolMark, Request
from controller.link.connect import connect
from controller.link.errors import HaltedError, LinkError, MisconfiguredError
from controller.link.members import Applicant, admit
from controller.link.session import Session
from controller.link.terms import terms_error
from controller.settings.model import Game, Settings
from controller.table.events import Event, PoolAnswered, PoolLost, PoolSeen

log = logging.getLogger(__name__)

PATIENCE_S: Final = 4.0
"""How long the server may take to reply before the link counts as down."""

FIRST_RETRY_S: Final = 0.1
SLOWEST_RETRY_S: Final = 2.0


class PoolClient(Protocol):
    """What the link needs of a `Runtime`."""

    @property
    def table_id(self) -> str: ...
    @property
    def pool_mark_at_start(self) -> PoolMark: ...
    @property
    def linked(self) -> bool: ...
    @property
    def game(self) -> Game:
        """The rules of its bets. A round reopened under earlier ones is already in the pool."""

    @property
    def outbox(self) -> Sequence[Request]: ...
    def submit(self, event: Event) -> None: ...
    def watch(self, callback: Callable[..., None]) -> None: ...


class Link:
    """Links a table to the pool at `link.url`, from a thread of its own.

    It retries for ever, so the table needs no restart once a fault is mended.
    """

    def __init__(self, table: PoolClient, settings: Settings, *, simulated: bool) -> None:
        self._table = table
        self._settings = settings
        self._simulated = simulated
        self._stop = threading.Event()
        self._wake_reader, self._wake_writer = socket.socketpair()
        self._wake_writer.setblocking(False)
        self._known = table.pool_mark_at_start
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)

        self._changed = threading.Condition()  # guards the fields below
        self._answered: list[Request] = []  # answered, but still in the table's outbox
        self._checked_game: Game | None = None  # the rules last compared with the pool's
        self._seen: PoolSeen | None = None
        self._trouble: LinkError | None = None
        self._looks_wanted = self._looks_made = 0

        table.watch(self._table_changed)
        self._thread.start()

    @property
    def refusal(self) -> str | None:
        """Why the pool will not have this table, and the remedy."""
        trouble = self._trouble
        return str(trouble) if isinstance(trouble, MisconfiguredError) else None

    @property
    def outage(self) -> str | None:
        """Why the pool is offline, if the table is not at fault."""
        trouble = self._trouble
        return None if trouble is None or isinstance(trouble, MisconfiguredError) else str(trouble)

    def wait_idle(self, timeout_s: float) -> bool:
        """Wait until every request's answer has been submitted, or the link has failed."""
        with self._changed:
            return self._changed.wait_for(self._is_idle, timeout_s)

    def look_now(self, timeout_s: float) -> bool:
        """Have it ask the pool ahead of its next heartbeat or retry, and wait until it has."""
        with self._changed:
            self._looks_wanted += 1
            self._wake()
            self._changed.notify_all()
            return self._changed.wait_for(lambda: self._looks_made == self._looks_wanted, timeout_s)

    def close(self) -> None:
        """Submit nothing more. What is unanswered stays in the outbox for the next start."""
        with self._changed:
            self._stop.set()
            self._wake()
            self._changed.notify_all()
        self._thread.join(timeout=1)

    def _is_idle(self) -> bool:
        if self._checked_game is None:
            return self._trouble is not None
        return not self._has_work()

    def _has_work(self) -> bool:
        return self._table.game != self._checked_game or self._next_request() is not None

    def _next_request(self) -> Request | None:
        with self._changed:
            return next((each for each in self._table.outbox if each not in self._answered), None)

    def _table_changed(self, *_: object) -> None:
        with self._changed:
            outbox = self._table.outbox
            self._answered = [request for request in self._answered if request in outbox]
            if self._checked_game is not None and self._has_work():
                self._wake()

    def _wake(self) -> None:
        with suppress(OSError):  # already woken, or the thread has ended
            self._wake_writer.send(b"!")

    def _run(self) -> None:
        pause_s = FIRST_RETRY_S
        while not self._stop.is_set():
            wanted = self._looks_wanted
            trouble = self._try_session()
            with self._changed:
                pause_s = FIRST_RETRY_S if self._seen else min(2 * pause_s, SLOWEST_RETRY_S)
                self._checked_game, self._answered = None, []
                if trouble:
                    self._report_trouble(trouble)
                self._note_look(wanted)
                self._changed.wait_for(
                    lambda: self._stop.is_set() or self._looks_made < self._looks_wanted, pause_s
                )
        with self._changed:
            self._wake_reader.close()
            self._wake_writer.close()

    def _note_look(self, wanted: int) -> None:
        with self._changed:
            self._looks_made = max(self._looks_made, wanted)
            self._changed.notify_all()

    def _try_session(self) -> LinkError | None:
        table = self._table
        applicant = Applicant(
            self._settings, table.game, table.table_id, self._simulated, table.linked, self._known
        )
        try:
            with connect(self._settings.link, PATIENCE_S) as database:
                session = Session(database, admit(database, applicant, self._stop), self._known)
                try:
                    self._serve(session)
                finally:
                    self._known = session.reading.mark
        except LinkError as error:
            return error
        except Exception as error:
            # If this thread died, the table would go on showing a meter that no longer moves.
            log.debug("The link failed", exc_info=True)
            return MisconfiguredError(
                "link failed",
                f"The link failed with {type(error).__name__}. Check the pool with "
                "`studtable link status`; --log-level debug gives the details.",
            )
        return None

    def _serve(self, session: Session) -> None:
        poller = select.poll()
        poller.register(session, select.POLLIN)
        poller.register(self._wake_reader, select.POLLIN)
        while not self._stop.is_set():
            # The rules are read first: a round played under earlier ones is by then in the outbox.
            game, wanted = self._table.game, self._looks_wanted
            if request := self._next_request():
                self._send(session, request)
                continue
            session.follow(at_once=wanted > self._looks_made)
            self._check_terms(session, game)
            self._note_look(wanted)
            if self._wake_reader.fileno() in dict(poller.poll(session.rest_s * 1000)):
                self._wake_reader.recv(4096)

    def _send(self, session: Session, request: Request) -> None:
        answer = session.send(request)
        with self._changed:
            if self._seen:
                self._report_meter(session)
            self._answered.append(request)
            self._submit(PoolAnswered(answer, session.reading.mark))
        session.follow()

    def _check_terms(self, session: Session, game: Game) -> None:
        error = terms_error(self._settings, game, session.terms)
        if not error:
            session.accept_terms()
        with self._changed:
            if error:
                self._report_trouble(error)
            else:
                self._report_meter(session)
            self._checked_game = game
            self._table_changed()  # in case it changed before this session began

    def _report_meter(self, session: Session) -> None:
        seen = session.reading
        if self._seen is None:
            log.info("Connected to the shared jackpot")
        if seen != self._seen:
            self._submit(seen)
        self._seen, self._trouble = seen, None

    def _report_trouble(self, trouble: LinkError) -> None:
        is_new = self._trouble is None or _as_event(self._trouble) != _as_event(trouble)
        if is_new and not self._stop.is_set():
            log.warning("%s", trouble)
            self._submit(_as_event(trouble))
        self._seen, self._trouble = None, trouble

    def _submit(self, event: Event) -> None:
        if not self._stop.is_set():
            self._table.submit(event)


def _as_event(trouble: LinkError) -> PoolLost:
    return PoolLost(trouble.cause, trouble.halt if isinstance(trouble, HaltedError) else "")
