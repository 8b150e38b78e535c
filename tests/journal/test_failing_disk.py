"""Where SQLite blames the file for the disk's fault, or says nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from controller.journal.audit.verify import verify_folder
from controller.journal.store import open_files, probe, writer
from controller.journal.store.errors import DamagedError, StorageError
from hw_sim import damage
from tests.journal.bad_sectors import bad_sectors
from tests.journal.plain import notes, open_journal, published, state, write
from tests.needs import require

SMALL_LOG = 2**17


@pytest.fixture
def small_log(monkeypatch):
    for module in (open_files, writer):
        monkeypatch.setattr(module, "LOG_BYTES", SMALL_LOG)
    monkeypatch.setattr(open_files, "MAX_LOG_BYTES", 4 * SMALL_LOG)


def commit_many(journal, done):
    for number in range(100):
        journal.commit(notes(str(number)), state(), publish=True)
        done.append(str(number))


@pytest.mark.parametrize("start", [0, 8192, 65536])
@pytest.mark.parametrize("use", [open_journal, verify_folder])
def test_a_read_that_fails_is_not_called_damage(tmp_path, use, start):
    write(tmp_path, *["old" * 500] * 100)
    with bad_sectors(tmp_path / "journal.db", "read", start), pytest.raises(StorageError) as caught:
        use(tmp_path)
    assert not isinstance(caught.value, DamagedError)
    assert "restore the latest" not in str(caught.value)
    assert len(published(tmp_path)) == 100


def test_a_running_table_waits_out_reads_that_fail(tmp_path):
    write(tmp_path, "a")
    with closing(open_journal(tmp_path)) as journal:
        with (
            bad_sectors(tmp_path / "journal.db", "read", 8192),
            pytest.raises(StorageError) as caught,
        ):
            journal.commit(notes("b"), state(), publish=True)
        assert not isinstance(caught.value, DamagedError)
        journal.commit(notes("b"), state(), publish=True)
    assert published(tmp_path) == ["a", "b"]


def test_the_probe_tells_a_disk_that_cannot_read_from_a_damaged_file(tmp_path):
    write(tmp_path, "a")
    damage.tear_page(tmp_path / "journal.db", 8192)
    assert probe.disk_fault(tmp_path / "journal.db") == ""
    require(Path("/proc/self/mem").exists(), "needs a file whose first byte gives EIO")
    assert probe.disk_fault(Path("/proc/self/mem"))


@pytest.mark.usefixtures("small_log")
def test_a_checkpoint_that_fails_fails_the_commit_until_it_works(tmp_path):
    done = []
    with closing(open_journal(tmp_path)) as journal:
        with bad_sectors(tmp_path / "journal.db", "write"):
            for _ in range(2):
                with pytest.raises(StorageError, match="disk I/O error"):
                    commit_many(journal, done)
        assert 0 < len(done) < 10
        commit_many(journal, done)
        assert (tmp_path / damage.LOG).stat().st_size < 2 * SMALL_LOG
    assert published(tmp_path) == done


@pytest.mark.usefixtures("small_log")
def test_a_reader_that_holds_checkpoints_back_is_warned_of_and_then_stops_play(tmp_path, caplog):
    done = []
    with closing(open_journal(tmp_path)) as journal:
        with closing(sqlite3.connect(f"file:{tmp_path}/journal.db?mode=ro", uri=True)) as reader:
            reader.executescript("BEGIN; SELECT * FROM state")
            with pytest.raises(StorageError, match="another program is holding"):
                commit_many(journal, done)
        assert caplog.text.count("cannot be folded in") == 1
        commit_many(journal, done)
    assert published(tmp_path) == done
