import os
import sqlite3
import stat
from contextlib import closing

import pytest

from controller.errors import StudtableError
from controller.journal.audit.verify import verify_folder
from controller.journal.store import schema
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from controller.journal.store.writer import StorageError
from tests.journal.plain import contents, notes, open_journal, published, state, tamper, write


def test_a_new_folder_has_no_state_and_then_resumes_the_last_one(tmp_path):
    with closing(open_journal(tmp_path / "a" / "b #?%20")) as journal:
        assert (journal.state, journal.restored) == (None, False)
        journal.commit(notes("a"), state(1), publish=True)
        journal.commit([], state(2), publish=False)
    with closing(open_journal(tmp_path / "a" / "b #?%20")) as journal:
        assert (journal.state.turn, journal.restored) == (2, False)


def test_an_abandoned_journal_is_recovered_from_its_log(tmp_path):
    journal = open_journal(tmp_path)
    journal.commit(notes("a"), state(7), publish=True)
    journal.abandon()
    assert (tmp_path / "journal.db-wal").stat().st_size
    with closing(open_journal(tmp_path)) as journal:
        assert journal.state.turn == 7


def test_commits_are_fully_synced_to_a_write_ahead_log(tmp_path):
    seen = []

    def connect(*args, **options):
        seen.append(sqlite3.connect(*args, **options))
        return seen[-1]

    with closing(open_journal(tmp_path, sync=True, connect=connect)) as journal:
        journal.commit([], state(), publish=True)
        assert seen[-1].execute("PRAGMA synchronous").fetchone() == (2,)
        assert seen[-1].execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_sync_setting_that_does_not_take_is_refused(tmp_path):
    class Deaf(sqlite3.Connection):
        def execute(self, sql, *values):
            return super().execute(sql.replace("synchronous = 2", "synchronous = 1"), *values)

    with (
        closing(open_journal(tmp_path, sync=True, connect=Deaf)) as journal,
        pytest.raises(StorageError, match="synced write-ahead log"),
    ):
        journal.commit([], state(), publish=True)


def test_the_folder_and_its_files_are_private_whatever_the_umask(tmp_path):
    tmp_path.chmod(0o755)
    umask = os.umask(0)
    try:
        with closing(open_journal(tmp_path)) as journal:
            journal.commit(notes("a"), state(), publish=True)
            modes = {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    finally:
        os.umask(umask)
    assert (stat.S_IMODE(tmp_path.stat().st_mode), modes) == (0o700, {0o600})


def test_a_folder_shared_between_users_is_refused_rather_than_made_private(tmp_path):
    tmp_path.chmod(0o1777)
    with pytest.raises(StudtableError, match="shared between users"):
        open_journal(tmp_path)
    assert (stat.S_IMODE(tmp_path.stat().st_mode), contents(tmp_path)) == (0o1777, {})


def test_a_second_writer_is_refused_by_name_until_the_first_lets_go(tmp_path):
    with (
        closing(open_journal(tmp_path)),
        pytest.raises(StudtableError, match=f"{tmp_path} is already in use .* {os.getpid()}"),
    ):
        open_journal(tmp_path)
    write(tmp_path, "a")
    assert published(tmp_path) == ["a"]


def test_a_closed_journal_cannot_write_behind_the_next_owner(tmp_path):
    journal = open_journal(tmp_path)
    journal.close()
    with pytest.raises(StorageError, match="closed"):
        journal.commit([], state(), publish=True)


@pytest.mark.parametrize("simulated", [True, False])
def test_simulated_and_live_play_never_touch_each_others_folder(tmp_path, simulated):
    with closing(open_journal(tmp_path, simulated=simulated)) as journal:
        journal.commit(notes("a"), state(), publish=True)
    before = contents(tmp_path)
    with pytest.raises(StudtableError, match=f"a {'simulated' if simulated else 'live'} table"):
        open_journal(tmp_path, simulated=not simulated)
    assert contents(tmp_path) == before


def test_simulated_records_cannot_be_relabelled_as_live(tmp_path):
    write(tmp_path, "a")
    tamper(tmp_path, f"PRAGMA application_id = {schema.Mark.LIVE}")
    with pytest.raises(DamagedError, match="seal"):
        open_journal(tmp_path, simulated=False)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE records SET at_ms = 0",
        "DELETE FROM records",
        "REPLACE INTO records SELECT * FROM records",
    ],
)
def test_records_can_only_be_appended(tmp_path, sql):
    write(tmp_path, "a")
    with (
        closing(sqlite3.connect(tmp_path / "journal.db")) as db,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        db.execute(sql)


def _rewrite(change):
    def damage(folder):
        path = folder / "journal.db"
        path.write_bytes(change(path.read_bytes()))

    return damage


DAMAGE = {
    "garbage": _rewrite(lambda data: b"not a database " * 500),
    "empty": _rewrite(lambda data: b""),
    "one byte": _rewrite(lambda data: data[:1]),
    "half": _rewrite(lambda data: data[: len(data) // 2]),
    "a few bytes short": _rewrite(lambda data: data[:-10]),
    "zeroed after the header": _rewrite(lambda data: data[:100].ljust(len(data), b"\0")),
    "a bit flipped in the schema": _rewrite(lambda data: data.replace(b"NULL", b"NUL\xcc", 1)),
    "missing": lambda folder: (folder / "journal.db").unlink(),
    "another program's": lambda folder: tamper(folder, "PRAGMA application_id = 0"),
    "state edited": lambda folder: tamper(folder, "UPDATE state SET body = body || ' '"),
    "state deleted": lambda folder: tamper(folder, "DELETE FROM state"),
    "table dropped": lambda folder: tamper(folder, "DROP TABLE records"),
    "tail cut": lambda folder: tamper(folder, "DELETE FROM records WHERE seq = 2"),
    "tail edited": lambda folder: tamper(folder, "UPDATE records SET round = 9 WHERE seq = 2"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_journal_is_refused_and_left_as_it_is(tmp_path, damage):
    write(tmp_path, "a", "b")
    DAMAGE[damage](tmp_path)
    before = contents(tmp_path)
    for _ in range(2):
        with pytest.raises(DamagedError, match="run `studtable restore`"):
            open_journal(tmp_path)
    assert not verify_folder(tmp_path).ok
    assert contents(tmp_path).get("journal.db") == before.get("journal.db")


def test_an_emptied_file_does_not_cost_its_log(tmp_path):
    journal = open_journal(tmp_path)
    journal.commit(notes("a"), state(), publish=True)
    journal.abandon()
    (tmp_path / "journal.db").write_bytes(b"")
    before = contents(tmp_path)
    with pytest.raises(DamagedError, match="empty"):
        open_journal(tmp_path)
    assert contents(tmp_path) == before


def test_a_journal_that_has_lost_its_log_counts_as_restored(tmp_path):
    write(tmp_path, "a")
    journal = open_journal(tmp_path)
    journal.commit(notes("b"), state(), publish=True)
    journal.abandon()
    (tmp_path / "journal.db-wal").unlink()
    for _ in range(2):
        with closing(open_journal(tmp_path)) as journal:
            assert journal.restored
    write(tmp_path)
    with closing(open_journal(tmp_path)) as journal:
        assert not journal.restored


def test_a_journal_deleted_under_a_running_table_stops_it(tmp_path):
    with closing(open_journal(tmp_path)) as journal:
        journal.commit(notes("a"), state(), publish=True)
        (tmp_path / "journal.db").unlink()
        for _ in range(2):
            with pytest.raises(StorageError):
                journal.commit(notes("b"), state(), publish=True)
    assert not (tmp_path / "journal.db").exists()


@pytest.mark.parametrize("opener", [open_journal, Reader])
def test_a_newer_format_is_refused_by_name(tmp_path, opener):
    write(tmp_path, "a")
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = contents(tmp_path)["journal.db"]
    with pytest.raises(StudtableError, match=r"format 99, which is newer .* Upgrade"):
        opener(tmp_path)
    assert contents(tmp_path)["journal.db"] == before


def test_migrations_run_once_in_order_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    write(tmp_path, "a", turn=3)

    def add_table(db):
        db.execute("CREATE TABLE extra (n)")

    def add_row(db):
        db.execute("INSERT INTO extra VALUES (1)")

    def fail(db):
        add_row(db)
        raise OSError("the disk fell out")

    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, add_table, fail])
    with pytest.raises(StorageError, match="fell out"):
        open_journal(tmp_path)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, add_table, add_row])
    for _ in range(2):
        with closing(open_journal(tmp_path)) as journal:
            assert journal.state.turn == 3
    with closing(sqlite3.connect(tmp_path / "journal.db")) as db:
        assert schema.stored_format(db) == 3 + len(released)
        assert db.execute("SELECT * FROM extra").fetchall() == [(1,)]
    assert published(tmp_path) == ["a"]
