import shutil
import stat
from contextlib import closing

import pytest

from controller.errors import StudtableError
from controller.journal import backup
from controller.journal.store.errors import DamagedError
from controller.journal.store.reader import Reader
from tests.journal.plain import contents, notes, open_journal, published, state, tamper, write


@pytest.fixture
def data(tmp_path):
    write(tmp_path / "data", "a", "b", turn=2)
    return tmp_path / "data"


@pytest.fixture
def shelf(tmp_path):
    (tmp_path / "shelf").mkdir()
    return tmp_path / "shelf"


def back_up(data, destination):
    with Reader(data) as reader:
        return backup.back_up(reader, destination)


def test_a_restored_backup_is_marked_until_the_first_commit(data, shelf):
    shutil.move(back_up(data, shelf / "copy.db"), shelf / "journal.db")
    assert published(shelf) == ["a", "b"]
    for _ in range(2):
        with closing(open_journal(shelf)) as journal:
            assert (journal.restored, journal.state.turn) == (True, 2)
    write(shelf, "c")
    with closing(open_journal(shelf)) as journal:
        assert (journal.restored, published(shelf)) == (False, ["a", "b", "c"])


def test_a_backup_is_one_private_file(data, shelf):
    copy = back_up(data, shelf)
    assert (list(shelf.iterdir()), stat.S_IMODE(copy.stat().st_mode)) == ([copy], 0o600)


def test_an_open_round_leaves_no_trace_in_a_backup(data, shelf):
    before = back_up(data, shelf).read_bytes()
    with closing(open_journal(data)) as journal:
        journal.commit(notes("deal"), state(3, "hidden" * 9000), publish=False)
        assert back_up(data, shelf).read_bytes() == before
    assert back_up(data, shelf).read_bytes() == before


def test_a_stale_log_beside_a_restored_file_is_set_aside_not_applied(data, shelf):
    copy = back_up(data, shelf)
    journal = open_journal(data)
    journal.commit(notes("later"), state(3), publish=True)
    journal.abandon()
    log = contents(data)["journal.db-wal"]
    shutil.copyfile(copy, data / "journal.db")

    assert published(data) == ["a", "b"]
    write(data, "c")
    assert published(data) == ["a", "b", "c"]
    assert log in contents(data).values()


def test_a_simulated_backup_cannot_become_a_live_table(data, shelf):
    back_up(data, shelf / "journal.db")
    with pytest.raises(StudtableError, match="a simulated table"):
        open_journal(shelf, simulated=False)


def test_a_backup_never_replaces_a_file(data, shelf):
    (shelf / "copy.db").write_text("precious")
    (shelf / "link.db").symlink_to(shelf / "nowhere")
    for target in (shelf / "copy.db", shelf / "link.db", data / "journal.db"):
        with pytest.raises(StudtableError, match="already exists"):
            back_up(data, target)
    with pytest.raises(StudtableError, match="a name that the journal uses"):
        back_up(data, data / "journal.db-journal")
    assert (shelf / "copy.db").read_text() == "precious"


def test_a_broken_chain_is_not_backed_up(data, shelf):
    tamper(data, "UPDATE records SET at_ms = 5 WHERE seq = 1")
    with pytest.raises(DamagedError, match="record 1"):
        back_up(data, shelf)
    assert contents(shelf) == {}


def test_pruning_goes_by_contents_and_touches_nothing_that_may_hold_more(data, shelf, tmp_path):
    stem = back_up(data, tmp_path).name.rsplit("-", 1)[0]

    def dated(year):
        return shelf / f"{stem}-{year}0101T000000.000000Z.db"

    shutil.copytree(data, tmp_path / "fork")
    write(tmp_path / "fork", "a round that was lost")
    strangers = [back_up(tmp_path / "fork", dated(2001)), dated(2002)]
    others = [shelf / "notes.txt", shelf / "studtable-T2-00000000-20190101T000000.000000Z.db"]
    for path in (dated(2002), *others):
        path.touch()
    ours = []
    for year in (2026, 2027, 1972, 1971, 1970):
        write(data, str(year))
        ours.append(back_up(data, dated(year)))
    with Reader(data) as reader:
        assert backup.prune(reader, ours[-1], 9) == ([], strangers)
        assert backup.prune(reader, ours[-1], 3) == (ours[:2], strangers)
    assert set(shelf.iterdir()) == {*ours[2:], *strangers, *others}
