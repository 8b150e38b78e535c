"""Failed commits and sudden deaths: nothing is lost, and nothing is written twice."""

import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.journal.audit.verify import chain_faults
from controller.journal.store.reader import Reader
from controller.journal.store.writer import StorageError
from hw_sim.disk import PowerCutError, SimDisk
from tests.journal.plain import notes, open_journal, published, state, write

FATES = ["works", "works", "full", "read_only", "error", "error_but_landed"]


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(FATES), st.integers(0, 2), st.booleans()), max_size=12))
def test_retries_neither_lose_nor_double_a_record(commits):
    disk = SimDisk()
    written, waiting = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_journal(Path(folder), connect=disk.connect)) as journal,
    ):
        for turn, (fate, count, publish) in enumerate([*commits, ("works", 0, True)]):
            waiting += [f"{turn}.{index}" for index in range(count)]
            disk.full, disk.read_only = fate == "full", fate == "read_only"
            if fate.startswith("error"):
                disk.fail_once(landed=fate == "error_but_landed")
            if fate == "works":
                journal.commit(notes(*waiting), state(turn), publish=publish)
                written, waiting = written + waiting, []
            else:
                with pytest.raises(StorageError, match="Check that the disk has room"):
                    journal.commit(notes(*waiting), state(turn), publish=publish)
            assert published(Path(folder)) == (written + waiting)[: len(published(Path(folder)))]
        assert published(Path(folder)) == written
        with Reader(Path(folder)) as reader:
            assert (reader.state.turn, list(chain_faults(reader))) == (len(commits), [])


def test_a_retry_that_leaves_out_a_landed_record_is_refused(tmp_path):
    disk = SimDisk()
    with closing(open_journal(tmp_path, connect=disk.connect)) as journal:
        disk.fail_once(landed=True)
        for text in ("a", "b"):
            with pytest.raises(StorageError):
                journal.commit(notes(text), state(), publish=True)
    assert published(tmp_path) == ["a"]


@pytest.mark.parametrize(("landed", "texts", "turn"), [(False, ["a"], 1), (True, ["a", "b"], 2)])
def test_a_cut_inside_a_commit_leaves_all_of_it_or_none(tmp_path, landed, texts, turn):
    write(tmp_path, "a", turn=1)
    disk = SimDisk()
    journal = open_journal(tmp_path, connect=disk.connect)
    disk.cut_power(landed=landed)
    with pytest.raises(PowerCutError):
        journal.commit(notes("b"), state(2), publish=True)
    journal.abandon()
    with closing(open_journal(tmp_path)) as journal:
        assert (published(tmp_path), journal.state.turn, journal.restored) == (texts, turn, False)
    assert not disk.armed


@pytest.mark.parametrize("fault", ["full_disk", "read_only_disk", "killed_new", "killed_restored"])
def test_a_real_process_comes_through(fault):
    done = subprocess.run(
        [sys.executable, "-m", "tests.journal.storage_faults", fault],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")
