"""Check that a journal's records agree with the rules, with each other and with the state."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import add, sub

from msgspec import Struct, structs

from controller.bets.arithmetic import VERSIONS
from controller.jackpot.claims import Answer
from controller.jackpot.ledger import Balances, Entry, difference
from controller.jackpot.meter import Draws, under_rules
from controller.journal.audit.ownership import OwnershipAudit
from controller.journal.audit.resettle import PoolOutcome, Resettlement
from controller.journal.audit.slips import SlipAudit
from controller.journal.legacy import format_1
from controller.journal.store.chain import Row
from controller.journal.store.reader import Reader
from controller.journal.store.source import Stored
from controller.money import Cents, whole_cents
from controller.settings.model import Game
from controller.table.records import (
    Answered,
    Fact,
    Posted,
    RoundPlayed,
    RulesAdopted,
    SlipCancelled,
    SlipIssued,
    Totals,
)


class Fault(Struct, frozen=True):
    record: int | None
    round: int | None
    problem: str

    def __str__(self) -> str:
        places = {"record": self.record, "round": self.round}
        place = ", ".join(f"{name} {at}" for name, at in places.items() if at is not None)
        return f"{place or 'journal'}: {self.problem}"


class _Account(Struct):
    """What one meter's ledger has posted for the latest round, which alone can be amended."""

    opening: Balances | None = None
    closing: Balances | None = None
    entries: list[Entry] = []
    draws: Draws = {}
    interrupted: bool = False
    """The meter was adjusted before a rework, so the seed and cap were applied afresh."""


class _Audit:
    def __init__(self, first_round: int) -> None:
        self._games: dict[int, Game] = {}
        self._meters: defaultdict[str, Balances] = defaultdict(Balances)
        self._latest_round = 0
        self._latest: tuple[int, Resettlement] | None = None
        self._accounts: defaultdict[str, _Account] = defaultdict(_Account)
        self._rounds = first_round - 1
        self._counted: dict[int, tuple[int, Totals]] = {}
        """By round, how many revisions have been seen and what the last adds to the meters."""
        self._counts: dict[tuple[int, Totals], tuple[int, Totals]] = {}
        """Most rounds count alike, and a year of them must fit in a Pi's memory."""
        self._totals = Totals()
        self._outcomes: dict[str, PoolOutcome] = {}
        self._ownership = OwnershipAudit()

    def check(self, stored: Stored[Fact]) -> Iterator[Fault]:
        fact = stored.fact
        problems = list(self._ownership.check(fact))
        if isinstance(fact, (Posted, RoundPlayed)) and (stored.round or 0) > self._latest_round:
            yield from self.close_accounts()
            self._latest_round, self._latest = stored.round or 0, None
            self._accounts.clear()
        if isinstance(fact, RulesAdopted):
            self._games[fact.number] = fact.game
        elif isinstance(fact, Answered):
            problems += self._answered(fact.answer)
        elif isinstance(fact, Posted):
            problems += self._posted(stored.round, fact)
        elif isinstance(fact, RoundPlayed):
            problems += self._played(stored, fact)
        for problem in problems:
            yield Fault(stored.seq, stored.round, problem)

    def _answered(self, answer: Answer) -> Iterator[str]:
        prices = {name: awards for name, awards in answer.prices.items() if awards}
        if not prices and not answer.draws:
            return
        outcome = self._outcomes.setdefault(answer.key, PoolOutcome({}, {}))
        for name, draws in outcome.draws.items():
            if not draws.items() <= answer.draws.get(name, {}).items():
                yield f"the pool's draws for {name} are not those first made"
        outcome.prices.update(prices)
        outcome.draws.update(answer.draws)

    def _posted(self, number: int | None, posted: Posted) -> Iterator[str]:
        before, self._meters[posted.meter] = self._meters[posted.meter], posted.balances
        if not before.post(posted.entries).has_money_of(posted.balances):
            yield "the ledger's balances do not follow from the ones before and these entries"
        if not posted.balances.balanced or min(posted.balances.meter, posted.balances.reserve) < 0:
            yield "the ledger does not balance"
        if posted.cause not in ("round", "rework"):
            return
        if number != self._latest_round:
            yield "the ledger is posted for a round that is not the latest"
            return
        account = self._accounts[posted.meter]
        account.interrupted |= account.closing not in (None, before)
        account.opening = account.opening or before
        account.closing = posted.balances
        account.entries += posted.entries
        account.draws = account.draws or posted.draws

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
        if played.arithmetic not in VERSIONS:
            yield f"its arithmetic, version {played.arithmetic}, is not in this release"
            return
        again = Resettlement(played, self._games[played.rules])
        yield from self._count(again)
        yield from again.disagreements(self._outcomes.get(played.id, PoolOutcome({}, {})))
        meters = again.game.jackpot.meters
        ledger = {name: whole_cents(self._meters[name].meter) for name in meters}
        if not played.linked and played.meters != ledger:
            yield "its meter is not the ledger's"
        if number == self._latest_round:
            self._latest = stored.seq, again
        elif not played.linked:
            yield "it was changed after a later round"

    def _count(self, again: Resettlement) -> Iterator[str]:
        played, bets = again.played, again.stakes.bets
        revisions, replaced = self._counted.get(played.number, (0, Totals()))
        if played.revision != revisions:
            yield f"it is revision {played.revision}, where {revisions} comes next"
        winners = [seat for seat in played.seats if seat.awards]
        own = Totals(
            wagers=bets,
            wagered=Cents(bets * again.game.jackpot.bet),
            hits=sum(prize.status == "won" for seat in winners for prize in seat.awards),
            won=Cents(sum(seat.jackpot_won or 0 for seat in winners)),
        )
        change = map(sub, structs.astuple(own), structs.astuple(replaced))
        if played.totals != Totals(*map(add, structs.astuple(self._totals), change)):
            yield "the meters of wagers, hits and total won do not follow from the ones before"
        self._totals = played.totals
        count = played.revision + 1, own
        self._counted[played.number] = self._counts.setdefault(count, count)

    def close_accounts(self) -> Iterator[Fault]:
        if self._latest is None:
            if self._accounts:
                yield Fault(None, self._latest_round, "the ledger is posted, but it has no result")
            return
        seq, again = self._latest
        played, rules, calculations = again.played, again.game.jackpot, again.calculations
        for name in sorted({*self._accounts, *calculations}):
            account, right = self._accounts[name], calculations.get(name)
            due = right.entries if right else ()
            astray = [] if tuple(account.entries) == due else difference(account.entries, due)
            if account.interrupted:
                astray = [entry for entry in astray if entry.kind not in ("transfer", "top_up")]
            if astray:
                kinds = ", ".join(sorted({entry.kind for entry in astray}))
                yield Fault(seq, played.number, f"the ledger's entries for it are wrong: {kinds}")
            if right and right.draws != account.draws:
                yield Fault(seq, played.number, f"its draws for {name} are not those first made")
            if right and right.entries and account.opening:
                as_opened = under_rules(account.opening, rules.meters[name])
                if right.opening != (account.opening if right.opening.house is None else as_opened):
                    yield Fault(seq, played.number, "its opening balances are not the ledger's")

    def against_state(self, reader: Reader) -> Iterator[Fault]:
        state = reader.state
        own, rounds = (state.jackpot.own, state.rounds.finished) if state else ({}, 0)
        for name in sorted({*own, *self._meters}):
            stored = own.get(name, Balances())
            if stored != self._meters[name].with_floor(stored.floor):
                problem = "the table's jackpot is not the one that the ledger ends with"
                yield Fault(None, None, problem)
        yield from (Fault(None, None, text) for text in self._ownership.end_of_move())
        if rounds != self._rounds:
            yield Fault(None, None, f"the table has played {rounds} rounds, not {self._rounds}")


def audit(reader: Reader, checked: Iterable[Row]) -> Iterator[Fault]:
    """Follow the ledger and settle every round again, from rows whose hashes are known to hold."""
    books, slips = _Audit(reader.first_round), SlipAudit()
    for row in checked:
        stored = reader.decode_checked(row)
        yield from books.check(stored)
        if isinstance(stored.fact, (RoundPlayed, SlipIssued, SlipCancelled)):
            for problem in slips.check(stored, by_first_release=format_1.is_round(row.body)):
                yield Fault(stored.seq, stored.round, problem)
    yield from books.close_accounts()
    yield from books.against_state(reader)
    yield from (Fault(None, *found) for found in slips.at_the_end(reader.state))
