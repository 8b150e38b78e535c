"""Records that go missing hold the table or stop its start, fail `verify`, and are kept."""

import os
import random
import shutil
from contextlib import closing

import pytest

from controller.journal.audit.verify import verify_folder
from controller.journal.backup import back_up
from controller.journal.store.errors import DamagedError, StorageError
from controller.journal.store.high_water import read_witness
from controller.journal.store.reader import Reader
from controller.table.records import Record
from hw_sim import damage
from tests.journal.plain import contents, notes, open_journal, published, state, write
from tests.journal.shift import ROYAL, TWO_PAIR, play, seat, table
from tests.journal.test_report import report
from tests.table.playing import deal, finish, key_next, reveal, said

DB, LOG, WITNESS = "journal.db", damage.LOG, "journal.witness"


def evidence(folder):
    return {name: (folder / name).read_bytes() for name in (DB, LOG) if (folder / name).exists()}


def kept(folder):
    (copy,) = folder.glob("journal.db.damaged-*")
    return evidence(copy)


def died_after(folder, *commits):
    """Each commit is its records' texts and whether it is published."""
    journal = open_journal(folder)
    for turn, (texts, publish) in enumerate(commits):
        journal.commit(notes(*texts), state(turn), publish=publish)
    journal.abandon()


def backup_of(folder, path):
    with Reader(folder) as reader:
        return back_up(reader, path)


TAIL = {
    "cut": lambda log: damage.lose_tail(log, damage.commit_ends(log)[-1] - 1),
    "flipped": lambda log: damage.flip_byte(log, damage.commit_ends(log)[-1] - 100),
    "torn": lambda log: damage.tear_page(log, damage.commit_ends(log)[-1] - 5000),
    "four commits lost": lambda log: damage.lose_commits(log, 4),
    "unlinked": lambda log: log.unlink(),
}


@pytest.mark.parametrize("harm", TAIL)
def test_a_confirmed_royal_that_the_log_has_lost_holds_the_table(tmp_path, harm):
    with table(tmp_path / "data", meter=5_000_000) as rig:
        rig.close()
    with table(rig.data) as rig:
        reveal(rig, {1: ROYAL}, jackpot=[1])
        key_next(rig)
        rig.fault("power_off")
        TAIL[harm](rig.data / LOG)
        found = evidence(rig.data)
        assert "Records were lost" in str(verify_folder(rig.data).faults[0])

        rig.heal("power_off")
        assert (rig.state, rig.alarms[-1]) == ("held", "restored")
        assert kept(rig.data).items() >= found.items()
        rig.power_cut(50)
        assert rig.state == "held"
        (fault,) = verify_folder(rig.data).faults
        assert "No supervisor has accepted" in fault.problem

        key_next(rig)
        verdict = verify_folder(rig.data)
        assert verdict.ok
        (loss,) = verdict.losses
        assert "Accepted by a supervisor" in loss.problem


def test_lost_rounds_stay_on_record_and_play_goes_on(tmp_path):
    with table(tmp_path / "data") as rig:
        play(rig, seat(1, TWO_PAIR))
        size = damage.commit_ends(rig.data / LOG)[-1]
        play(rig, seat(1, TWO_PAIR))
        rig.fault("power_off")
        damage.lose_tail(rig.data / LOG, size)
        assert not verify_folder(rig.data).ok
        rig.heal("power_off")
        key_next(rig)
        assert play(rig, seat(1, TWO_PAIR)).number == 2
        rig.power_cut(50)
        assert rig.alarms == []
    assert len(verify_folder(backup_of(rig.data, tmp_path / "copy.db")).losses) == 1
    with Reader(rig.data) as reader:
        assert [line.kind for line in report(reader.path).log.events].count("loss") == 1


def record_the_loss(folder):
    journal = open_journal(folder)
    (loss,) = journal.losses
    journal.commit([Record(1000, None, loss)], state(), publish=True)
    journal.abandon()
    return loss


def test_a_loss_is_reported_once_though_the_witness_missed_its_record(tmp_path):
    died_after(tmp_path, (["a"], True), (["b", "c"], True))
    damage.lose_commits(tmp_path / LOG)
    witness = (tmp_path / WITNESS).read_bytes()
    record_the_loss(tmp_path)
    (tmp_path / WITNESS).write_bytes(witness)
    with closing(open_journal(tmp_path)) as journal:
        assert not journal.losses


@pytest.mark.parametrize("lost", [["x"], []])
def test_a_loss_after_a_restore_is_not_taken_for_one_that_came_before_it(tmp_path, lost):
    first, second = tmp_path / "first", tmp_path / "second"
    died_after(first, (["a"], False), (["b"], False))
    damage.lose_commits(first / LOG)
    earlier = record_the_loss(first)

    second.mkdir()
    backup_of(first, second / DB)
    died_after(second, ([], False), (lost, False))
    damage.lose_commits(second / LOG)
    with closing(open_journal(second)) as journal:
        assert [loss.mark for loss in journal.losses] == [earlier.mark]


@pytest.mark.parametrize("last", [(["b"], True), (["b"], False), ([], True), ([], False)])
def test_every_kind_of_commit_is_missed(tmp_path, last):
    died_after(tmp_path, (["a"], True), last)
    damage.lose_commits(tmp_path / LOG)
    assert not verify_folder(tmp_path).ok
    with closing(open_journal(tmp_path)) as journal:
        assert (journal.restored, [loss.commits for loss in journal.losses]) == (True, [1])


def test_any_harm_to_the_log_is_either_noticed_or_costs_nothing(tmp_path):
    died_after(tmp_path / "whole", *[([str(n)] * (n % 2), n % 3 == 0) for n in range(8)])
    dice, noticed = random.Random(1), 0
    for number in range(45):
        folder = shutil.copytree(tmp_path / "whole", tmp_path / str(number))
        harm = (damage.lose_tail, damage.flip_byte, damage.tear_page)[number % 3]
        harm(folder / LOG, dice.randrange((folder / LOG).stat().st_size))
        with Reader(folder) as reader, closing(open_journal(folder)) as journal:
            lost = journal.state is None or journal.state.turn != 7
            assert journal.restored == bool(reader.new_loss) == lost
        noticed += lost
    assert noticed > 40


@pytest.mark.parametrize("witness", ["behind", "empty", "torn", "missing"])
def test_an_honest_power_cut_raises_no_alarm(tmp_path, witness):
    died_after(tmp_path, (["a"], True))
    earlier = (tmp_path / WITNESS).read_bytes()
    died_after(tmp_path, (["b"], True), ([], False))
    with (tmp_path / LOG).open("ab") as log:
        log.write(b"half of a commit that was never reported as done" * 300)
    (tmp_path / WITNESS).unlink()
    torn = earlier.replace(b" 1 ", b" 9 ")
    if witness != "missing":
        (tmp_path / WITNESS).write_bytes({"behind": earlier, "empty": b"", "torn": torn}[witness])
    with closing(open_journal(tmp_path)) as journal:
        assert not journal.restored


@pytest.mark.parametrize("share", [0.001, 0.25, 0.5, 0.99])
def test_a_file_cut_short_under_its_log_is_refused_and_left_alone(tmp_path, share):
    write(tmp_path, *["old" * 500] * 100)
    died_after(tmp_path, (["new"], True))
    damage.lose_tail(tmp_path / DB, int((tmp_path / DB).stat().st_size * share))
    found = evidence(tmp_path)
    with pytest.raises(DamagedError):
        open_journal(tmp_path)
    assert not verify_folder(tmp_path).ok
    assert evidence(tmp_path) == found


def test_a_longer_journal_of_another_history_is_a_loss(tmp_path):
    write(tmp_path / "ours", "a")
    for text in "xyz":
        write(tmp_path / "theirs", text)
    damage.replace_file(tmp_path / "ours" / DB, tmp_path / "theirs" / DB, in_place=True)
    with closing(open_journal(tmp_path / "ours")) as journal:
        assert [loss.departs for loss in journal.losses] == [True]


@pytest.mark.parametrize("in_round", [False, True])
@pytest.mark.parametrize("name", [LOG, "journal.db-shm"])
def test_a_log_deleted_under_a_running_table_holds_it_and_loses_nothing(tmp_path, name, in_round):
    with table(tmp_path / "data") as rig:
        play(rig, seat(1, TWO_PAIR))
        if in_round:
            reveal(rig, {1: TWO_PAIR})
        (rig.data / name).unlink()
        if name == LOG:
            assert not verify_folder(rig.data).ok
        rig.key(True)
        assert (rig.state, rig.alarms) == ("held", ["storage_fault"])
        rig.press("next")
        rig.key(False)
        finish(rig) if in_round else play(rig, seat(1, TWO_PAIR))
        rig.power_cut(50)
        assert (rig.alarms, verify_folder(rig.data).rounds) == ([], 2)


def copy_folder_back(data, _backup):
    data.rename(data.with_name("moved"))
    shutil.copytree(data.with_name("earlier"), data)


UNDER_A_RUNNING_TABLE = {
    "backup copied over": lambda data, old: damage.replace_file(data / DB, old, in_place=True),
    "backup moved over": lambda data, old: damage.replace_file(data / DB, old, in_place=False),
    "file cut": lambda data, _: damage.lose_tail(data / DB, 16384),
    "file deleted": lambda data, _: (data / DB).unlink(),
    "log cut": lambda data, _: damage.lose_commits(data / LOG, 3),
    "log flipped": lambda data, _: TAIL["flipped"](data / LOG),
    "folder rolled back": copy_folder_back,
    "card dead": lambda data, _: damage.kill_card(data),
}


@pytest.mark.parametrize("harm", UNDER_A_RUNNING_TABLE)
def test_harm_under_a_running_table_fails_every_later_commit(tmp_path, harm):
    data = tmp_path / "data"
    write(data, "a")
    old = backup_of(data, tmp_path / "old.db")
    shutil.copytree(data, tmp_path / "earlier")
    with closing(open_journal(data)) as journal:
        for text in "bcd":
            journal.commit(notes(text), state(), publish=True)
        written_ns = (data / LOG).stat().st_mtime_ns
        UNDER_A_RUNNING_TABLE[harm](data, old)
        if harm == "log flipped":  # within one tick of the file system's clock, it would not show
            os.utime(data / LOG, ns=(written_ns, written_ns + 1))
        found = evidence(data)
        for _ in range(3):
            with pytest.raises(StorageError):
                journal.commit([], state(1), publish=False)
    assert evidence(data).items() >= found.items()
    if harm not in ("folder rolled back", "card dead"):  # these take the witness with them
        assert not verify_folder(data).ok


def test_a_backup_copied_over_a_running_table_holds_it_then_and_after_a_restart(tmp_path):
    with table(tmp_path / "data") as rig:
        old = backup_of(rig.data, tmp_path / "old.db")
        play(rig, seat(1, ROYAL))
        damage.replace_file(rig.data / DB, old, in_place=True)
        key_next(rig)
        assert (rig.state, rig.alarms) == ("held", ["storage_fault"])
        log = (rig.data / LOG).read_bytes()
        rig.power_cut(50)
        assert (rig.alarms, verify_folder(rig.data).ok) == (["restored"], False)
        assert log in contents(rig.data).values()


@pytest.mark.parametrize(("seq", "lost"), [(1, False), (2, True)])
def test_the_first_releases_witness_is_still_heeded(tmp_path, seq, lost):
    write(tmp_path, "a")
    (tmp_path / WITNESS).write_text(f"{1:10} {seq:19}\n")
    with closing(open_journal(tmp_path)) as journal:
        assert journal.restored == lost
    assert (read_witness(tmp_path).head.seq, published(tmp_path)) == (seq, ["a"])


def test_the_witness_is_the_same_whatever_cards_are_hidden(tmp_path):
    seen = []
    for name, cards in enumerate([ROYAL, TWO_PAIR]):
        with table(tmp_path / str(name)) as rig:
            before = read_witness(rig.data)
            deal(rig, {1: cards}, jackpot=[1])
            seen.append(read_witness(rig.data))
    assert seen[0] == seen[1]
    assert (seen[1].head, seen[1].commits > before.commits) == (before.head, True)


def test_the_witness_is_synced_before_money_moves_and_not_at_reveal(tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fdatasync", lambda _: synced.append(read_witness(tmp_path / "data")))
    with table(tmp_path / "data", sync=True) as rig:
        synced.clear()
        reveal(rig, {1: ROYAL}, jackpot=[1])
        assert synced == []
        rig.key(True)
        for _prize_then_order_then_end in range(3):
            rig.press("next")
            assert synced[-1] == read_witness(rig.data)
        assert (rig.state, len(synced)) == ("betting", 3)


@pytest.mark.parametrize("commits", range(1, 7))
def test_a_paid_royal_whose_commits_are_lost_comes_back_as_a_question(tmp_path, commits):
    with table(tmp_path / "data", meter=5_000_000) as rig:
        reveal(rig, {1: ROYAL}, jackpot=[1])
        key_next(rig)
        rig.press("next")
        assert (rig.view.showing, "PAID?" in said(rig)) == (1, False)
        rig.fault("power_off")
        damage.lose_commits(rig.data / LOG, commits)
        rig.heal("power_off")
        for _ in rig.alarms:
            key_next(rig)
        if rig.state == "deciding":
            rig.press("reveal")
        if rig.state == "verifying":
            assert "PAID?" in said(rig)
            key_next(rig)
        rig.press("next")
        assert (rig.view.showing, "PAID?" in said(rig)) == (1, True)
