"""Records in words, for a round's recall and a day's report."""

from msgspec import Struct, structs

from controller.journal.days import Calendar
from controller.journal.legacy.english_notes import with_facts
from controller.journal.sentences import sentence
from controller.journal.store.source import RecordSource, Stored
from controller.locales import Translator
from controller.settings.changes import rule_changes
from controller.table import records
from controller.table.records import Fact, Note, RulesAdopted


class RecordLine(Struct, frozen=True):
    """One record, in words. `text`, `by` and `reason` may hold anything that someone typed."""

    record: int
    at: str
    round: int | None
    kind: str
    text: str
    by: str
    reason: str


def line(stored: Stored[Fact], say: Translator, calendar: Calendar) -> RecordLine:
    fact = stored.fact
    subject = fact.action if isinstance(fact, records.Supervised) else fact
    kind = str(subject.__struct_config__.tag)
    text = sentence(f"record.{'fact' if subject is fact else 'action'}.{kind}", subject, say)
    if isinstance(fact, records.AnteCorrected) and fact.net_was != fact.net_now:
        text += ". " + sentence("record.net_change", fact, say)
    return RecordLine(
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
) -> RecordLine:
    """New rules, with each key that they changed."""
    adopted = line(stored, say, calendar)
    before = (source.last(RulesAdopted, stored.seq - 1) or stored).fact.game
    changes = "; ".join(
        say("record.rule_change", key=key, was=was, now=now)
        for key, was, now in rule_changes(before, stored.fact.game)
    )
    return structs.replace(adopted, text=f"{adopted.text}: {changes}") if changes else adopted


def note_text(note: Note, say: Translator) -> str:
    return sentence(f"record.note.{note.kind}", with_facts(note), say)


def code_word(code: str | None, say: Translator) -> str | None:
    return code and say(f"record.word.{code}")
