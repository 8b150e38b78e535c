"""Copying to a folder: lag, unmounted and hung disks, and journals that depart from their copy."""

import shutil
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.errors import StudtableError
from controller.journal.audit.verify import verify_folder
from controller.journal.copies import copier, mirror_lines
from controller.journal.copies.mirror import Mirror
from controller.table.records import RecordsLost
from controller.web.feed import start_screens
from hw_sim import damage
from tests.copies.site import accept_loss, confirm_royal, copied, play, roll_back
from tests.link.floor import eventually
from tests.link.test_setup import fetch
from tests.table.playing import TWO_PAIR, facts, finish, key_next, reveal


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(copier, "RETRY_S", 0.02)


def copies(site):
    return copied(Mirror(site.mirror, "T1", site.data))


def catches_up(table):
    eventually(lambda: table.wait(10) or table.view.copies == {"mirror": True})


def test_a_prize_is_copied_when_it_is_confirmed_and_history_still_stops_short(site):
    with site.table() as table:
        confirm_royal(table)
        (rows,) = copies(site)
        assert "prize_confirmed" in [row.kind for row in rows]
        assert rows == site.journal_rows()
        assert site.run("history").stdout.count("royal") == site.books()[1]["rounds"] == 0


def test_a_backlog_is_copied_in_batches_and_the_stop_is_copied_too(site, monkeypatch):
    monkeypatch.setattr(copier, "_BATCH", 2)
    site.mirror.rmdir()
    with site.table() as table:
        key_next(table)
        play(table, 2)
        assert not site.mirror.exists()
        site.mirror.mkdir()
    assert copies(site) == [site.journal_rows()]
    assert site.journal_rows()[-1].kind == "stopped"


def test_a_mirror_in_use_stays_unmounted_though_the_data_folder_is_emptied(tmp_path):
    disk, data = tmp_path / "disk", tmp_path / "data"
    disk.mkdir()
    place = Mirror(disk, "T1", data)
    with place.open(simulated=True):
        disk.rename(tmp_path / "away")
    disk.mkdir()
    with pytest.raises(StudtableError, match="Mount its disk"), place.open(simulated=True):
        pass
    assert list(disk.iterdir()) == []


def test_an_unmounted_mirror_is_shown_never_written_and_caught_up(site):
    away = site.mirror.with_name("away")
    with site.table() as table:
        play(table)
        site.mirror.rename(away)
        site.mirror.mkdir()
        reveal(table, {1: TWO_PAIR})
        table.press("next")
        assert "PAY 50.00" in table.lcd
        assert "NO COPY" not in table.lcd
        finish(table)
    with site.table() as table:
        assert (table.state, table.alarms) == ("betting", [])
        assert "PLACE BETS   NO COPY" in table.lcd
        with closing(start_screens(table.runtime, table.settings, table.data, port=0)) as screens:
            url = screens.url.rstrip("/")
            health = eventually(lambda: "copies" in (text := fetch(f"{url}/healthz")) and text)
            assert 'studtable_copy_behind{place="mirror"} 1.0' in fetch(f"{url}/metrics")
        assert '"degraded"' in health
        assert '"mirror":"behind"' in health.replace(" ", "")

        assert list(site.mirror.iterdir()) == []
        away.replace(site.mirror)
        catches_up(table)
        assert "NO COPY" not in table.lcd
        assert copies(site) == [site.journal_rows()]


def test_a_live_table_starts_no_mirror_on_its_own_disk_unless_told_to(site, monkeypatch):
    monkeypatch.setattr("tempfile.gettempdir", lambda: "/elsewhere")
    site.data.mkdir()
    place = Mirror(site.mirror, "T1", site.data)
    with pytest.raises(StudtableError, match="not on a disk of its own"), place.open(False):
        pass
    (site.mirror / "studtable-live").mkdir()
    with place.open(False) as found:
        assert found.all() == []


def test_simulated_play_is_never_copied_to_a_live_mirror(site, caplog):
    (site.mirror / "studtable-live").mkdir()
    with site.table() as table:
        key_next(table)
        play(table)
        assert table.view.copies == {"mirror": False}
    assert [path.name for path in site.mirror.rglob("*")] == ["studtable-live"]
    assert caplog.text.count("holds live records") == 1


def test_play_goes_on_while_the_mirror_hangs(site, monkeypatch):
    freed, append = threading.Event(), mirror_lines.append
    with site.table() as table:
        monkeypatch.setattr(copier, "BEHIND_S", 0.1)
        monkeypatch.setattr(mirror_lines, "append", lambda *args: freed.wait() and append(*args))
        try:
            play(table, 2)
            assert "NO COPY" in table.lcd
            assert "round" not in [row.kind for row in copies(site)[0]]
        finally:
            monkeypatch.undo()
            freed.set()
        catches_up(table)
        assert copies(site) == [site.journal_rows()]


def test_a_config_that_has_gone_since_it_was_read_stops_nothing(site, caplog):
    with site.table() as table:
        site.config.unlink()
        table.power_cut(50)
        assert table.view.copies == {"mirror": True}
    assert (len(site.files("config.yaml")), "cannot keep" in caplog.text) == (1, True)


def test_a_torn_line_is_written_again_and_nothing_is_cut(site):
    with site.table() as table:
        play(table)
    (file,) = site.files()
    torn = file.read_bytes()[:-300]
    file.write_bytes(torn)
    with site.table() as table:
        assert table.alarms == []
    assert file.read_bytes().startswith(torn)
    assert copies(site) == [site.journal_rows()]


def test_a_copy_that_is_ahead_holds_the_table_once_and_both_are_kept(site):
    roll_back(site, play, confirm_royal)
    (lost,) = copies(site)
    verified = site.run("verify")
    assert (verified.exit_code, "in the copy mirror:1" in verified.stdout) == (1, True)

    with site.table() as table:
        assert (table.state, table.alarms) == ("held", ["restored"])
        assert "No supervisor has accepted" in verify_folder(site.data).faults[0].problem
        accept_loss(table)
        play(table)
    assert len(verify_folder(site.data).losses) == 1
    with site.table() as table:
        assert table.alarms == []
        assert [fact.reached for fact in facts(table, RecordsLost)] == [len(lost)]
    assert copies(site) == [lost, site.journal_rows()]
    assert "Records were lost: mirror:1 had seen" in site.run("report").stdout


def test_lost_presses_that_left_no_record_are_noticed_too(site):
    roll_back(site, reveal_two_seats, pay_one_seat)
    with site.table() as table:
        assert table.alarms == ["restored"]
        accept_loss(table)
        table.press("next")
        assert "PAID?" in table.lcd


def test_an_empty_folder_in_place_of_a_copied_one_is_held(site):
    with site.table() as table:
        play(table)
    site.lose_card()
    with site.table() as table:
        assert (table.state, table.alarms) == ("held", ["restored"])
    site.lose_card()
    assert "Rounds: 1." in site.restore()


def test_a_new_card_without_its_mirror_does_not_open_at_the_seed(site):
    with site.table() as table:
        play(table)
    site.lose_card()
    away = site.mirror.rename(site.mirror.with_name("away"))
    for _ in range(2):
        with site.table() as table:
            assert (table.state, table.alarms) == ("held", ["copy_unchecked"])
            assert "CONNECT THE COPY" in table.lcd
            table.press("next")
            assert table.state == "held"
    away.rename(site.mirror)
    with site.table() as table:
        assert (table.alarms, "RECORDS MISSING" in table.lcd) == (["restored"], True)
    assert "Rounds: 1." in site.restore()


def test_a_new_table_opens_unaided_once_its_mirror_shows_that_nothing_was_lost(site):
    site.mirror.rmdir()
    with site.table() as table:
        assert table.state == "held"
    site.mirror.mkdir()
    with site.table() as table:
        assert (table.state, table.alarms) == ("betting", [])


def test_a_supervisor_can_open_a_new_table_without_its_mirror(site):
    site.mirror.rmdir()
    with site.table() as table:
        key_next(table)
        play(table)
    with site.table() as table:
        assert (table.state, "NO COPY" in table.lcd) == ("betting", True)


def test_demos_in_temporary_folders_each_get_a_copy_and_none_is_held(site):
    for _ in range(2):
        result = CliRunner().invoke(main, ["demo", "--rounds", "1", "--config", str(site.config)])
        assert result.exit_code == 0, result.output
    for rows in copies(site):
        kinds = [row.kind for row in rows]
        assert (kinds.count("round"), kinds[-1], "loss" in kinds) == (1, "stopped", False)
    assert len(site.files()) == 2


def reveal_two_seats(table):
    reveal(table, {1: TWO_PAIR, 2: "6c 6d 6h 3c 2c"})


def pay_one_seat(table):
    table.press("next")
    table.press("next")


def test_later_presses_and_a_restart_do_not_hide_lost_ones(site):
    roll_back(site, reveal_two_seats, pay_one_seat)
    assert site.run("verify").exit_code == 1
    away = site.mirror.rename(site.mirror.with_name("away"))
    with site.table() as table:
        finish(table)
    away.rename(site.mirror)
    with site.table() as table:
        assert table.alarms == ["restored"]


def test_a_folder_put_back_under_a_running_table_does_not_take_its_copy_back(site):
    older = site.data.with_name("older")
    with site.table() as table:
        reveal_two_seats(table)
        shutil.copytree(site.data, older)
        pay_one_seat(table)
        site.lose_card()
        older.rename(site.data)
    with site.table() as table:
        assert table.alarms == ["restored"]


def test_verify_passes_once_the_loss_of_a_newer_copy_is_accepted(site):
    roll_back(site, play, lambda table: play(table, 3))
    with site.table() as table:
        accept_loss(table)
    site.lose_card()
    assert "from mirror:1" in site.restore()
    with site.table() as table:
        accept_loss(table)
    assert site.run("verify").exit_code == 0


def test_a_folder_emptied_under_a_running_table_leaves_no_empty_copy_to_spoil_a_restore(site):
    with site.table() as table:
        play(table)
        damage.kill_card(site.data)
        for _ in range(2):  # to fail, and then to start again
            table._service.drain_copies()
    assert "Rounds: 1." in site.restore()
    assert len(site.files()) == 1
