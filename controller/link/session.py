"""One table's session with the pool, on one connection."""

import time
from secrets import randbelow
from typing import Final

from msgspec import DecodeError, json, structs

from controller.jackpot.claims import Answer, PoolMark, Request
from controller.link.database import Database
from controller.link.errors import HaltedError
from controller.link.members import move_to_terms, note_contact, report_loss
from controller.link.pool import (
    Member,
    News,
    PoolRow,
    append,
    ceilings,
    latest,
    read_pool,
    readings,
    revision_of,
)
from controller.link.pricing import price
from controller.link.terms import read_terms
from controller.table.events import PoolSeen

HEARTBEAT_S: Final = 1.0
CONTACT_S: Final = 10.0
"""How often the last contact is written down. A heartbeat only reads."""


class Session:
    """It moves from one reading to the next only when the next is known to continue it."""

    def __init__(self, database: Database, member: Member, known: PoolMark) -> None:
        self._database = database
        self._member = member
        database.rows("LISTEN studtable")  # before the first reading, so that no move is missed
        now = self._read(known)
        self.reading = _reading(now)
        self._terms_number = now.terms
        self.terms = read_terms(database, now.terms)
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
        """Post a request, unless the pool already holds that revision of it or a later one."""
        database, member, known = self._database, self._member, self.reading.mark
        with database.transaction():
            now = read_pool(database, member.identity, known, lock=True)
            posted = latest(database, member.identity, request.key)
            # Revisions are sent in turn, so a gap is a loss, even one from before the table's mark.
            ahead = revision_of(request) - (revision_of(posted.request) if posted else 0)
            if is_sound := now.has_known and not now.halt and ahead <= 1:
                member = structs.replace(member, terms=posted.terms) if posted else member
                in_force = member.terms == self._terms_number
                rules = (self.terms if in_force else read_terms(database, member.terms)).jackpot
                if posted and ahead <= 0:
                    return posted.answer(rules)
                # Until this commits nobody learns of a draw, and from then on it is only read back.
                earlier = posted.calculations if posted else {}
                changes = price(now.meters, rules, request, earlier, randbelow)
                posted, now = append(database, now, member, request, posted, rules, changes)
        if not (is_sound and posted):
            raise self._halted(now, known, is_loss=not now.has_known or ahead > 1)
        self.reading = _reading(now)
        return posted.answer(rules)

    def follow(self, *, at_once: bool = False) -> None:
        """Bring `reading` up to date, and when it is time, prove that both ends are alive."""
        if at_once or not self.rest_s:
            self._beat()
        for news in self._database.notifications():
            if not self._hear(news):
                self._heartbeat_due = 0.0  # ask the pool itself, at once

    def accept_terms(self) -> None:
        """Have later rounds priced by the pool's present terms. First send every earlier one."""
        if self._member.terms != self._terms_number:
            self._member = move_to_terms(self._database, self._member, self._terms_number)

    def _hear(self, payload: str) -> bool:
        """False for a halt, a stray notification, or news that does not follow from the last."""
        try:
            news = json.decode(payload, type=News)
        except DecodeError:
            return False
        known = self.reading.mark
        if (news.follows, news.mark.posting) == (known.hash, known.posting + 1):
            self.reading = PoolSeen(news.meters, news.mark, news.ceilings)
        return news.mark.posting <= self.reading.mark.posting

    def _read(self, known: PoolMark) -> PoolRow:
        now = read_pool(self._database, self._member.identity, known)
        if now.halt or not now.has_known:
            raise self._halted(now, known, is_loss=not now.has_known)
        return now

    def _halted(self, now: PoolRow, known: PoolMark, *, is_loss: bool) -> HaltedError:
        if is_loss:
            report_loss(self._database, self._member.name, self._member.identity, known)
            now = read_pool(self._database)
        return HaltedError(now.halt, has_loss=is_loss or now.has_loss)

    def _beat(self) -> None:
        now = self._read(self.reading.mark)
        self.reading = _reading(now)
        if now.terms != self._terms_number:
            self._terms_number, self.terms = now.terms, read_terms(self._database, now.terms)
        if time.monotonic() >= self._contact_due:
            note_contact(self._database, self._member)
            self._contact_due = time.monotonic() + CONTACT_S
        self._heartbeat_due = time.monotonic() + HEARTBEAT_S


def _reading(now: PoolRow) -> PoolSeen:
    return PoolSeen(readings(now.meters), now.mark, ceilings(now.meters))
