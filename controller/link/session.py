"""One table's session with the pool, on one connection."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from msgspec import DecodeError, json

from controller.jackpot.claims import Answer, Request
from controller.link.errors import MisconfiguredError
from controller.link.members import move_to_terms, note_contact
from controller.link.pool import Member, Reading, post, read_pool
from controller.link.terms import Terms, mismatch, read_terms

if TYPE_CHECKING:
    from controller.link.database import Database

HEARTBEAT_S: Final = 1.0
CONTACT_S: Final = 10.0
"""How often the last contact is written down. A heartbeat only reads."""


class Session:
    def __init__(self, database: "Database", member: Member) -> None:
        self._database = database
        self._member = member
        database.rows("LISTEN studtable")  # before the first reading, so that no move is missed
        now = read_pool(database)
        self.reading = now.reading
        self._terms_number = now.terms
        self._terms = read_terms(database, now.terms)
        self._heartbeat_due = time.monotonic() + HEARTBEAT_S
        self._contact_due = time.monotonic() + CONTACT_S

    def fileno(self) -> int:
        """Readable when there may be news."""
        return self._database.fileno()

    @property
    def rest_s(self) -> float:
        """How long until `follow` must be called, if no news comes."""
        return max(0.0, self._heartbeat_due - time.monotonic())

    def send(self, request: Request) -> Answer:
        answer, self.reading = post(self._database, self._member, request)
        return answer

    def follow(self) -> None:
        """Bring `reading` up to date, and when it is time, prove that both ends are alive."""
        if not self.rest_s:
            self._beat()
        for news in self._database.notifications():
            with suppress(DecodeError):  # any role can notify, so ignore a malformed payload
                self.reading = max(self.reading, json.decode(news, type=Reading))

    def terms_error(self, terms: Terms) -> MisconfiguredError | None:
        """Why a table with these terms may not take bets."""
        return None if terms == self._terms else mismatch(terms, self._terms)

    def accept_terms(self) -> None:
        """Have later rounds priced by the pool's present terms. First send every earlier one."""
        if self._member.terms != self._terms_number:
            self._member = move_to_terms(self._database, self._member, self._terms_number)

    def _beat(self) -> None:
        now = read_pool(self._database)
        self.reading = now.reading
        if now.terms != self._terms_number:
            self._terms_number, self._terms = now.terms, read_terms(self._database, now.terms)
        if time.monotonic() >= self._contact_due:
            note_contact(self._database, self._member)
            self._contact_due = time.monotonic() + CONTACT_S
        self._heartbeat_due = time.monotonic() + HEARTBEAT_S
