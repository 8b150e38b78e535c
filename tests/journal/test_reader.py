import threading
from contextlib import closing
from itertools import islice

import pytest
from msgspec.structs import replace

from controller.errors import StudtableError
from controller.journal.audit.verify import chain_faults
from controller.journal.backup import back_up
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from controller.settings.load import load_settings
from controller.table.records import Record, RulesAdopted
from tests.journal.plain import contents, notes, open_journal, published, state, tamper, write
from tests.journal.shift import copy_of_shift


def test_a_reader_stops_at_the_last_published_commit(tmp_path):
    with closing(open_journal(tmp_path)) as journal:
        journal.commit(notes("a"), state(1), publish=True)
        journal.commit(notes("b"), state(2), publish=False)
        journal.commit(notes("c"), state(3), publish=False)
        with Reader(tmp_path) as reader:
            assert (published(tmp_path), reader.state.turn, reader.head.seq) == (["a"], 1, 1)
            journal.commit([], state(4), publish=True)
            assert len(list(reader.rows())) == 1
        assert published(tmp_path) == ["a", "b", "c"]


def test_the_published_state_cannot_be_swapped_for_an_older_one(tmp_path):
    write(tmp_path, "a")
    tamper(tmp_path, "CREATE TABLE old AS SELECT * FROM state; UPDATE old SET slot = 2")
    write(tmp_path, "b")
    with closing(open_journal(tmp_path)) as journal:
        journal.commit([], state(1), publish=False)
    tamper(tmp_path, "REPLACE INTO state SELECT * FROM old")
    with pytest.raises(DamagedError, match="not the one sealed"):
        Reader(tmp_path)


def test_rules_are_read_only_as_far_back_as_they_are_asked_for(tmp_path, monkeypatch):
    game = load_settings().game
    games = {
        number: replace(game, rules=replace(game.rules, ante_max=number * 100_00))
        for number in range(1, 21)
    }
    with closing(open_journal(tmp_path)) as journal:
        adopted = [Record(0, None, RulesAdopted(*each)) for each in games.items()]
        journal.commit(adopted, state(1), publish=True)
    with Reader(tmp_path) as reader:
        checked = []
        monkeypatch.setattr(reader, "check", lambda row: checked.append(row.seq))
        assert [reader.game(number) for number in (18, 20, 17)] == [games[18], games[20], games[17]]
        assert checked == [20, 19, 18, 17]
        with pytest.raises(DamagedError, match="rules 21 are used but not on record"):
            reader.game(21)
        assert [each.game for each in reader.games()] == list(games.values())[::-1]


def test_an_empty_folder_reads_as_no_records_and_stays_empty(tmp_path):
    with Reader(tmp_path) as reader:
        assert (list(reader.rounds()), reader.state, reader.table) == ([], None, None)
    assert contents(tmp_path) == {}


def test_a_missing_folder_or_one_of_other_files_is_named(tmp_path):
    (tmp_path / "holiday.jpg").touch()
    for folder in (tmp_path, tmp_path / "missing"):
        with pytest.raises(StudtableError, match=f"no journal in {folder}"):
            Reader(folder)
    assert list(contents(tmp_path)) == ["holiday.jpg"]


def test_readers_and_backups_are_consistent_while_the_table_writes(tmp_path):
    data = tmp_path / "data"
    write(data)
    stop = threading.Event()

    def play():
        with closing(open_journal(data)) as journal:
            turn = 0
            while not stop.is_set():
                turn += 1
                journal.commit(notes("deal"), state(-1), publish=False)
                journal.commit(notes("end"), state(turn), publish=True)

    table = threading.Thread(target=play)
    table.start()
    try:
        turns = set()
        while len(turns) < 8 and table.is_alive():
            with Reader(data) as reader:
                assert len(list(reader.rows())) == 2 * reader.state.turn
                assert list(chain_faults(reader)) == []
                back_up(reader, tmp_path)
                turns.add(reader.state.turn)
        assert table.is_alive()
    finally:
        stop.set()
        table.join()


def test_a_damaged_index_cannot_send_a_reader_round_for_ever(tmp_path):
    data = copy_of_shift(tmp_path / "data")
    tamper(
        data,
        """DROP INDEX by_round;
        CREATE INDEX by_round ON records (round + 32) WHERE round IS NOT NULL;
        PRAGMA writable_schema = ON;
        UPDATE sqlite_master SET sql = replace(sql, ' + 32', '')""",
    )
    with Reader(data) as reader, pytest.raises(DamagedError, match="out of order"):
        list(islice(reader.rounds(), 100))
