"""A journal written by the first release must work with every later one."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from msgspec import structs

from controller.journal.audit.verify import verify_folder
from controller.journal.store import chain
from controller.journal.store.reader import Reader
from controller.office.records.round_recall import build_recall
from controller.table.records import Note, Record
from tests.journal.shift import key, table
from tests.journal.test_report import report


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "journal.db")) as db:
        db.executescript(Path(__file__).with_name("format_1.sql").read_text())
    return tmp_path / "data"


def test_format_1_verifies_and_reads(data):
    verdict = verify_folder(data)
    assert (verdict.faults, verdict.rounds) == ((), 4)
    with Reader(data) as reader:
        assert report(data).jackpot.won == "100001.40"
        assert build_recall(reader, 3).void_reason == "misdeal"
        assert len(build_recall(reader, 4).earlier) == 1


def test_format_1_resumes_its_open_round(data):
    with table(data) as rig:
        assert (rig.view.round, rig.view.cards_drawn, rig.alarms) == (5, 3, ["power_lost"])
        with key(rig):
            rig.press("void")
            rig.press("void")
    verdict = verify_folder(data)
    assert (verdict.faults, verdict.rounds) == ((), 5)


def test_the_chain_can_be_checked_from_the_manual_alone(data):
    digest = sha256(b"studtable simulated").digest()
    with closing(sqlite3.connect(data / "journal.db")) as db:
        for seq, at_ms, number, kind, body, _ in db.execute("SELECT * FROM records ORDER BY seq"):
            columns = f'[{seq},{at_ms},{number or "null"},"{kind}"]'
            digest = sha256(digest + (columns + body).encode()).digest()
        assert db.execute("SELECT hash FROM state WHERE slot = 1").fetchone() == (digest,)


def test_format_1_is_migrated_by_the_table_alone_and_no_record_is_rewritten(data):
    def stored():
        with closing(sqlite3.connect(data / "journal.db")) as db:
            rows = db.execute("SELECT * FROM records ORDER BY seq").fetchall()
            return db.execute("PRAGMA user_version").fetchone()[0], rows

    _, before = stored()
    assert verify_folder(data).ok
    assert stored() == (1, before)
    table(data).close()
    version, rows = stored()
    assert (version, rows[: len(before)]) == (2, before)


def test_a_stored_note_leaves_out_only_its_trailing_defaults(data):
    notes = Note(0, "deal"), Note(5, "hold", by="Ana"), Note(9, "placed", 3, "raise")
    with Reader(data) as reader:
        played = structs.replace(reader.round(1).fact, timeline=notes)
        (row,) = chain.extend(reader.head, [Record(0, 1, played)])
        assert b'"timeline":[[0,"deal"],[5,"hold",0,"","Ana"],[9,"placed",3,"raise"]]' in row.body
        assert reader.decode(row).fact == played
