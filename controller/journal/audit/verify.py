"""Check a journal: the file, the chain of hashes, and then what the records say."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from msgspec import Struct

from controller.journal.audit.books import Fault, audit
from controller.journal.sentences import sentence
from controller.journal.store import chain
from controller.journal.store.chain import Head, Row
from controller.journal.store.errors import AlteredError, DamagedError
from controller.journal.store.reader import Reader
from controller.locales import ENGLISH, Translator
from controller.money import Currency
from controller.progress import track
from controller.table.records import RecordsLost

MOST_FAULTS: Final = 50
_EDITED: Final = "does not match its hash: it or the record before was edited or moved"
_REWRITTEN: Final = "is not the one sealed with the table's state: the chain was rewritten"


class Verdict(Struct, frozen=True):
    ok: bool
    faults: tuple[Fault, ...]
    records: int = 0
    rounds: int = 0
    head: str | None = None
    """None if the journal failed, so that a bad head is never noted as good."""
    losses: tuple[Fault, ...] = ()
    """Those that a supervisor has accepted. They stay on record, and fail nothing."""


def verify(reader: Reader, printed: Head | None = None) -> Verdict:
    """Check everything, and that a head which was printed earlier is still in the chain."""
    faults: list[Fault] = []
    try:
        walk = _ChainWalk(reader)
        audited = _audit_faults(reader, walk.published)
        # What a broken chain says is not worth auditing, so its own faults come first.
        for check in walk.faults(), _printed_faults(reader, printed), _loss_faults(reader), audited:
            for fault in islice(check, MOST_FAULTS):
                faults.append(fault)
            if faults:
                return Verdict(False, tuple(faults))
        losses = tuple(
            Fault(seq, None, f"{_words(loss)}. Accepted by {accepted.fact.by or 'a supervisor'}")
            for seq, loss, accepted in reader.recorded_losses()
            if accepted
        )
        rounds = max(0, reader.last_round() - reader.first_round + 1)
        return Verdict(True, (), reader.head.seq, rounds, str(reader.head), losses)
    except DamagedError as error:
        return Verdict(False, (*faults, Fault(None, None, error.cause)))


def verify_folder(folder: Path, printed: Head | None = None) -> Verdict:
    """As `verify`, where a journal too damaged to open is a fault like any other."""
    try:
        with Reader(folder) as reader:
            return verify(reader, printed)
    except DamagedError as error:
        return Verdict(False, (Fault(None, None, error.cause),))


def chain_faults(reader: Reader) -> Iterator[Fault]:
    return _ChainWalk(reader).faults()


class _ChainWalk:
    """Checks every stored record, an open round's included, against the one before it."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._found: list[Fault] = []
        self.published = self._walk()
        """The published rows, up to the first fault. The audit shares this one reading of them."""

    def faults(self) -> Iterator[Fault]:
        for _ in self.published:
            pass
        yield from self._found
        for text in self._reader.file_faults():
            yield Fault(None, None, f"SQLite reports: {text}")

    def _walk(self) -> Iterator[Row]:
        reader, found = self._reader, self._found
        rows, end = reader.whole_chain()
        last: Head | Row = chain.origin(reader.simulated)
        last_round, seals = None, (reader.head, end)
        sealed = {each.seq for each in seals}
        try:
            for row in track(rows, "Checking the records", end.seq):
                seq, round_ = row.seq, row.round if isinstance(row.round, int) else None
                if not 0 < seq <= end.seq:
                    problem = "was added: it lies outside the sealed chain"
                    found.append(Fault(seq, round_, problem))
                else:
                    last_round = round_ or last_round
                    if seq > last.seq + 1:
                        found.append(_missing(last.seq + 1, seq - 1, last_round))
                    elif row.hash_after(last.hash) != row.hash:
                        found.append(Fault(seq, round_, _EDITED))
                    elif seq in sealed and any(at == seq and row.hash != it for at, it in seals):
                        found.append(Fault(seq, round_, _REWRITTEN))
                    elif not found and seq <= reader.head.seq:
                        yield row
                    last = row
                if len(found) == MOST_FAULTS:
                    return
        except DamagedError as error:
            found.append(Fault(None, None, error.cause))
        else:
            if last.seq < end.seq:
                found.append(_missing(last.seq + 1, end.seq, last_round))


def _audit_faults(reader: Reader, rows: Iterator[Row]) -> list[Fault]:
    faults: list[Fault] = []
    try:
        for fault in islice(audit(reader, rows), MOST_FAULTS):
            faults.append(fault)
    except DamagedError as error:
        faults.append(Fault(None, None, error.cause))
    except AlteredError as error:  # of a record that it looked up, which the walk will name
        faults.append(Fault(None, None, str(error)))
    return faults


def _missing(first: int, last: int, near_round: int | None) -> Fault:
    rest = f", and so are those up to record {last}" if last > first else ""
    near = f" (near round {near_round})" if near_round else ""
    return Fault(first, None, f"is missing{rest}{near}")


def _loss_faults(reader: Reader) -> Iterator[Fault]:
    for seq, loss, accepted in reader.recorded_losses():
        if not accepted:
            yield Fault(seq, None, f"{_words(loss)}. No supervisor has accepted this")
    if reader.new_loss:
        yield Fault(None, None, _words(reader.new_loss))


def _words(loss: RecordsLost) -> str:
    return sentence("record.fact.loss", loss, Translator(ENGLISH, Currency("", 2)))


def _printed_faults(reader: Reader, printed: Head | None) -> Iterator[Fault]:
    if printed is None or printed == chain.origin(reader.simulated):
        return
    if printed.seq > reader.head.seq:
        with Reader(reader.path, revealed=True) as further:  # a slip is printed in mid-round
            if further.holds(printed):
                return
        problem = f"was printed as the head, but the journal now ends at record {reader.head.seq}"
        yield Fault(printed.seq, None, problem)
    elif not reader.holds(printed):
        problem = "does not have the hash that was printed: this is not the same history"
        yield Fault(printed.seq, None, problem)
