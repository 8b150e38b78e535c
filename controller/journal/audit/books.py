"""Check that a journal's records agree with the rules, with each other and with the state."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct, structs

from controller.jackpot.ledger import Entry, Pool, difference
from controller.journal.audit.resettle import disagreements, own_working, stakes_of
from controller.journal.store.reader import Reader, Stored
from controller.money import whole_cents
from controller.settings.model import Game
from controller.table.records import Answered, Fact, Posted, RoundPlayed, RulesAdopted, Totals


class Fault(Struct, frozen=True):
    record: int | None
    round: int | None
    problem: str

    def __str__(self) -> str:
        places = {"record": self.record, "round": self.round}
        place = ", ".join(f"{name} {at}" for name, at in places.items() if at is not None)
        return f"{place or 'journal'}: {self.problem}"


@dataclass
class _Account:
    """What the ledger has posted for the latest round, which alone can still be amended."""

    round: int
    opening: Pool | None = None
    closing: Pool | None = None
    entries: list[Entry] = field(default_factory=list)
    interrupted: bool = False
    """The meter was adjusted before a rework, so the seed and cap were applied afresh."""
    latest: tuple[int, RoundPlayed] | None = None


class _Audit:
    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._pool = Pool()
        self._account = _Account(0)
        self._rounds = 0
        self._counted: dict[int, tuple[int, Totals]] = {}
        """By round, how many revisions have been seen and what the last adds to the meters."""
        self._totals = Totals()
        self._pool_awards: dict[str, dict[int, int]] = {}

    def check(self, stored: Stored[Fact]) -> Iterator[Fault]:
        fact = stored.fact
        if isinstance(fact, Posted | RoundPlayed) and (stored.round or 0) > self._account.round:
            yield from self.close_account()
            self._account = _Account(stored.round or 0)
        if isinstance(fact, RulesAdopted):
            self._games[fact.number] = fact.game
        elif isinstance(fact, Answered) and fact.answer.awards:
            self._pool_awards[fact.answer.key] = fact.answer.awards
        elif isinstance(fact, Posted):
            yield from (Fault(*_place(stored), text) for text in self._posted(stored.round, fact))
        elif isinstance(fact, RoundPlayed):
            yield from (Fault(*_place(stored), text) for text in self._played(stored, fact))

    def _posted(self, number: int | None, posted: Posted) -> Iterator[str]:
        before, self._pool = self._pool, posted.pool
        if before.post(posted.entries).with_floor(posted.pool.floor) != posted.pool:
            yield "the ledger's balances do not follow from the ones before and these entries"
        if not posted.pool.balanced or min(posted.pool.meter, posted.pool.reserve) < 0:
            yield "the ledger does not balance"
        account = self._account
        if posted.cause not in ("round", "rework"):
            return
        if number != account.round:
            yield "the ledger is posted for a round that is not the latest"
            return
        account.interrupted |= account.closing not in (None, before)
        account.opening = account.opening or before
        account.closing = posted.pool
        account.entries += posted.entries

    def _played(self, stored: Stored[Fact], played: RoundPlayed) -> Iterator[str]:
        number = played.number
        if number != stored.round or number < 1:
            yield f"it holds round {number}"
            return
        if number > self._rounds + 1:
            yield f"round {self._rounds + 1} is not on record before it"
        self._rounds = max(self._rounds, number)
        if played.rules not in self._games:
            yield f"its rules, number {played.rules}, are not on record before it"
            return
        yield from self._count(played)
        awards = self._pool_awards.get(played.id, {})
        yield from disagreements(played, self._games[played.rules], awards)
        if not played.linked and played.meter != whole_cents(self._pool.meter):
            yield "its meter is not the ledger's"
        if number == self._account.round:
            self._account.latest = stored.seq, played
        elif not played.linked:
            yield "it was changed after a later round"

    def _count(self, played: RoundPlayed) -> Iterator[str]:
        revisions, replaced = self._counted.get(played.number, (0, Totals()))
        if played.revision != revisions:
            yield f"it is revision {played.revision}, where {revisions} comes next"
        rules = self._games[played.rules].jackpot
        bets = stakes_of(played, rules).bets
        own = Totals(
            wagers=bets,
            wagered=bets * rules.bet,
            hits=sum(seat.prize_status == "won" for seat in played.seats),
            won=sum(seat.jackpot_won or 0 for seat in played.seats),
        )
        meters = zip(*map(structs.astuple, (self._totals, replaced, own)), strict=True)
        if played.totals != Totals(*(total - old + new for total, old, new in meters)):
            yield "the meters of wagers, hits and total won do not follow from the ones before"
        self._totals = played.totals
        self._counted[played.number] = played.revision + 1, own

    def close_account(self) -> Iterator[Fault]:
        account = self._account
        if account.latest is None:
            if account.entries:
                yield Fault(None, account.round, "the ledger is posted, but it has no result")
            return
        seq, played = account.latest
        working = own_working(played, self._games[played.rules].jackpot)
        astray = difference(account.entries, working.entries if working else ())
        if account.interrupted:
            astray = [entry for entry in astray if entry.kind not in ("transfer", "top_up")]
        if astray:
            kinds = ", ".join(sorted({entry.kind for entry in astray}))
            yield Fault(seq, played.number, f"the ledger's entries for it are wrong: {kinds}")
        if working and working.entries and account.opening not in (None, working.opening):
            yield Fault(seq, played.number, "its opening balances are not the ledger's")

    def against_state(self, reader: Reader) -> Iterator[Fault]:
        pool, rounds = (reader.state.pool, reader.state.rounds) if reader.state else (Pool(), 0)
        if pool != self._pool.with_floor(pool.floor):
            yield Fault(None, None, "the table's jackpot is not the one that the ledger ends with")
        if rounds != self._rounds:
            yield Fault(None, None, f"the table has played {rounds} rounds, not {self._rounds}")


def _place(stored: Stored[Fact]) -> tuple[int, int | None]:
    return stored.seq, stored.round


def audit(reader: Reader) -> Iterator[Fault]:
    """Follow the ledger and settle every round again, up to the published head."""
    books = _Audit()
    for row in reader.rows():
        yield from books.check(reader.decode(row))
    yield from books.close_account()
    yield from books.against_state(reader)
