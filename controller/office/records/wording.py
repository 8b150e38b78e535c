"""Records in words, for a round's recall and a day's report."""

from datetime import date

from msgspec import Struct, structs

from controller.journal.days import Calendar
from controller.journal.index.exceptions import ExceptionKind, ExceptionRecord
from controller.journal.legacy.english_notes import with_facts
from controller.journal.sentences import sentence
from controller.journal.store.source import RecordSource, Stored
from controller.locales import Translator
from controller.money import Cents
from controller.office.records.book import Book
from controller.settings.changes import rule_changes
from controller.table import records
from controller.table.records import Fact, Note, RulesAdopted


class Line(Struct, frozen=True):
    """One record, in words. `text`, `by` and `reason` may hold anything that someone typed."""

    record: int
    at: str
    round: int | None
    kind: str
    text: str
    by: str
    reason: str


class ExceptionLine(Struct, frozen=True):
    table: str
    journal: str
    """Which of that table's data folders, since each numbers its own records and rounds."""
    record: int
    day: date
    at: str
    round: int | None
    seat: int | None
    kind: ExceptionKind
    text: str
    dealer: str
    supervisor: str
    """Empty for the key alone, and for what needs no supervisor."""
    reason: str
    payout_change: str | None
    """How much more the player got because of a late amount, if both amounts are known."""


def line(stored: Stored[Fact], say: Translator, calendar: Calendar) -> Line:
    fact = stored.fact
    subject = fact.action if isinstance(fact, records.Supervised) else fact
    kind = str(subject.__struct_config__.tag)
    text = sentence(f"record.{'fact' if subject is fact else 'action'}.{kind}", subject, say)
    if isinstance(fact, records.AnteCorrected) and fact.net_was != fact.net_now:
        text += ". " + sentence("record.net_change", fact, say)
    return Line(
        record=stored.seq,
        at=calendar.text(stored.at_ms),
        round=stored.round,
        kind=kind,
        text=text,
        by=getattr(fact, "by", ""),
        reason=say.reason(getattr(subject, "reason", "")),
    )


def rules_line(
    stored: Stored[RulesAdopted], source: RecordSource, say: Translator, calendar: Calendar
) -> Line:
    """New rules, with each key that they changed."""
    adopted = line(stored, say, calendar)
    before = source.games.get(stored.fact.number - 1, stored.fact.game)
    changes = "; ".join(
        say("record.rule_change", key=key, was=was, now=now)
        for key, was, now in rule_changes(before, stored.fact.game)
    )
    return structs.replace(adopted, text=f"{adopted.text}: {changes}") if changes else adopted


def note_text(note: Note, say: Translator) -> str:
    return sentence(f"record.note.{note.kind}", with_facts(note), say)


def exception_line(noted: ExceptionRecord, book: Book, day: date, say: Translator) -> ExceptionLine:
    calendar = book.calendar
    fact, change = noted.fact, None
    stored = Stored(noted.seq, noted.at_ms, noted.round, fact, b"")
    if isinstance(fact, RulesAdopted):
        said = rules_line(stored.of(fact), book.records, say, calendar)
    else:
        said = line(stored, say, calendar)
    if (
        isinstance(fact, records.AnteCorrected)
        and fact.net_was is not None
        and fact.net_now is not None
    ):
        change = say.currency.text(Cents(fact.net_now - fact.net_was))
    return ExceptionLine(
        table=book.table,
        journal=book.journal,
        record=noted.seq,
        day=day,
        at=said.at,
        round=noted.round,
        seat=getattr(fact.action if isinstance(fact, records.Supervised) else fact, "seat", 0)
        or None,
        kind=noted.kind,
        text=said.text,
        dealer=noted.dealer,
        supervisor=said.by,
        reason=said.reason,
        payout_change=change,
    )
