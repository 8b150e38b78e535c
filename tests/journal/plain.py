"""Journals of simple records, for tests of storage that need no game."""

import sqlite3
from contextlib import closing

import msgspec

from controller.jackpot.ledger import Balances
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.settings.load import load_settings
from controller.table.records import LinkChanged, Record
from controller.table.state import TableState

GAME = load_settings().game


def state(turn=0, name=""):
    return msgspec.json.encode(TableState("id", GAME, 1, Balances(), turn=turn, dealer_name=name))


def notes(*texts):
    return [Record(1000, None, LinkChanged(True, text)) for text in texts]


def open_journal(folder, **options):
    return Journal.open(folder, **{"simulated": True, "sync": False, **options})


def write(folder, *texts, turn=0):
    with closing(open_journal(folder)) as journal:
        journal.commit(notes(*texts), state(turn), publish=True)


def published(folder):
    with Reader(folder) as reader:
        return [each.fact.cause for each in reader.each(LinkChanged)]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def forge(data, change, change_state=lambda state: state):
    """Write a copy with every hash right, as a buggy controller or a careful forger would."""
    with Reader(data) as reader:
        stored, state = [reader.decode(row) for row in reader.rows()], reader.state
    changed = [(each, change(each.fact)) for each in stored]
    records = [
        Record(each.at_ms, each.round, fact)
        for each, facts in changed
        for fact in (facts if isinstance(facts, list) else [facts])
    ]
    folder = data.with_name("forged")
    with closing(open_journal(folder)) as journal:
        journal.commit(records, msgspec.json.encode(change_state(state)), publish=True)
    return folder


def tamper(folder, script):
    """Change a journal as someone with the sqlite3 program could."""
    with closing(sqlite3.connect(folder / "journal.db")) as db:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='trigger'").fetchall():
            db.execute(f"DROP TRIGGER {name}")
        db.executescript(script)
