"""Records in words, for a round's recall and a day's report."""

from msgspec import Struct

from controller.journal.reports.days import Calendar
from controller.journal.reports.sentences import sentence
from controller.journal.store.reader import Stored
from controller.locales import Translator
from controller.table import records
from controller.table.records import Fact, Note


class Line(Struct, frozen=True):
    """One record, in words. `text`, `by` and `reason` may hold anything that someone typed."""

    record: int
    at: str
    round: int | None
    kind: str
    text: str
    by: str
    reason: str


def is_correction(fact: Fact) -> bool:
    """Whether someone overruled the sensors, the shoe, a result or the meter."""
    if isinstance(fact, records.Supervised):
        return fact.action.correction
    return isinstance(fact, records.AnteCorrected | records.BetsReturned)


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


def note_text(note: Note, say: Translator) -> str:
    return sentence(f"record.note.{note.kind}", note, say)
