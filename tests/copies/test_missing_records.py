"""A table whose copy knows more than its journal: what it says, and the ways on from there."""

import pytest
from click.testing import CliRunner

from controller.cli import main
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Place
from tests.copies.site import accept_loss, confirm_royal, next_order, play, roll_back
from tests.table.playing import DEALER_FAILS, JUNK, TWO_PAIR, deal, finish, key_next, said

MISSING = "RECORDS MISSING COPY METER 50003.50 STOP AND RUN RESTORE CALL A TECHNICIAN"


def new_card(site):
    with site.table() as table:
        play(table, 10)
    site.lose_card()


def older_folder(site):
    roll_back(site, play, lambda table: play(table, 9))


@pytest.mark.parametrize("lose", [new_card, older_folder])
def test_it_shows_the_copys_meter_and_restore_brings_everything_back(site, lose):
    lose(site)
    for _ in range(2):
        with VirtualRig(site.settings, site.data, sync=False) as table:
            assert (table.state, said(table)) == ("held", MISSING)
            assert "already in use" in site.run("restore").stderr
    restored = site.restore()
    assert ("Rounds: 10." in restored, "different history" in restored) == (True, False)
    assert site.run("verify").exit_code == 0
    assert len(list(site.data.glob("journal.db.damaged-*/journal.db"))) == 1
    with site.table() as table:
        assert said(table).startswith("RECORDS RESTORED METER 50003.50")
        key_next(table)
        play(table)
    assert site.books()[1]["rounds"] == 11


def test_an_old_folder_that_cannot_reach_its_mirror_asks_before_it_pays_again(site):
    roll_back(site, confirm_royal, finish)
    site.mirror.rename(site.mirror.with_name("away"))
    with site.table() as table:
        for order in ("JACKPOT PAY 50000.70", "PAY 50.00"):
            next_order(table)
            assert (order in table.lcd, "PAID?" in table.lcd) == (True, True), table.lcd
        finish(table)
        confirm_royal(table)
        next_order(table)
        assert ("JACKPOT PAY" in table.lcd, "PAID?" in table.lcd) == (True, False)


def test_it_asks_too_before_it_lists_antes_that_the_lost_records_paid(site):
    def reveal_and_pay(table):
        table.move([Place(1, "raise"), Place(2, "raise")])
        table.press("reveal")
        finish(table)

    roll_back(site, lambda table: deal(table, {1: JUNK, 2: TWO_PAIR}, DEALER_FAILS), reveal_and_pay)
    site.mirror.rename(site.mirror.with_name("away"))
    with site.table() as table:
        table.move([Place(seat, spot) for seat in (1, 2) for spot in ("ante", "raise")])
        while table.alarms:
            key_next(table)
        table.press("reveal")
        assert "PAID? PAY 2=10 1=10" in said(table)


def test_verify_fails_an_empty_folder_though_the_newest_copy_only_waited_for_a_restore(site):
    new_card(site)
    with VirtualRig(site.settings, site.data, sync=False) as table:
        assert said(table) == MISSING
    site.restore()
    with site.table() as table:
        key_next(table)
        play(table)
    site.lose_card()
    site.data.mkdir(exist_ok=True)
    result = site.run("verify")
    assert (result.exit_code, "in the copy mirror:1" in result.stdout) == (1, True), result.output


def test_one_press_accepts_nothing_and_the_second_follows_a_warning(site):
    new_card(site)
    with site.table() as table:
        key_next(table)
        assert table.state == "held"
        assert "COPY METER 50003.50 RESTORE OR LOSE THEM" in said(table)
        assert site.run("verify").exit_code == 1
        key_next(table)
        assert table.state == "betting"
    assert "never replaces" in site.run("restore").stderr


def test_an_old_card_put_back_learns_of_the_jackpot_that_its_successor_paid(site):
    with site.table() as table:
        play(table, 3)
    old = site.data.rename(site.data.with_name("old"))
    with site.table() as table:
        accept_loss(table)
        confirm_royal(table)
        finish(table)
    site.lose_card()
    old.rename(site.data)
    assert site.run("verify").exit_code == 1
    with site.table() as table:
        assert said(table).startswith("RECORDS MISSING COPY METER 10000.00")
        accept_loss(table)
    assert site.run("verify").exit_code == 0
    with site.table() as table:
        assert table.alarms == []


@pytest.mark.parametrize("lost", [["records.jsonl"], ["states.jsonl", "last-state.json"]])
def test_a_copy_that_has_lost_files_is_named_by_verify_and_holds_a_new_card(site, lost):
    with site.table() as table:
        play(table, 2)
    for name in lost:
        site.files(name)[0].unlink()
    assert "could not be checked. The copy mirror:1" in site.run("verify").stderr
    site.lose_card()
    with site.table() as table:
        accept_loss(table)
        assert table.state == "betting"


def test_rounds_that_only_the_folder_has_are_not_replaced(site):
    older_folder(site)
    away = site.mirror.rename(site.mirror.with_name("away"))
    with site.table() as table:
        confirm_royal(table)
        finish(table)
    away.rename(site.mirror)
    with site.table() as table:
        assert said(table) == MISSING
    rows = site.journal_rows()
    refused = site.run("restore")
    assert (refused.exit_code, "holds rounds that mirror:1 lacks" in refused.stderr) == (2, True)
    assert site.journal_rows() == rows


def test_a_damaged_copy_still_gives_the_meter_that_it_cannot_restore(site):
    new_card(site)
    (file,) = site.files()
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert "later records are lost" in site.restore()
    with site.table() as table:
        assert said(table) == MISSING
    assert "already holds all" in site.run("restore", "--copy", "mirror:1").stderr
    with site.table() as table:
        accept_loss(table)
    assert site.run("verify").exit_code == 0


def test_an_accepted_loss_is_not_raised_again_when_its_copy_is_damaged(site):
    older_folder(site)
    with site.table() as table:
        accept_loss(table)
    for name in ("records.jsonl", "states.jsonl", "last-state.json"):
        file = site.files(name)[0]
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert site.run("verify").exit_code == 0
    with site.table() as table:
        assert table.alarms == []


def test_verify_needs_no_config_to_see_that_the_folder_was_rolled_back(site):
    older_folder(site)
    for data in (site.data, site.data / "journal.db"):
        result = CliRunner().invoke(main, ["verify", "--data", str(data)])
        assert (result.exit_code, "in the copy mirror:1" in result.stdout) == (1, True)
    assert site.run("verify").stdout.count("FAILED") == 1
    site.mirror.rename(site.mirror.with_name("away"))
    result = CliRunner().invoke(main, ["verify", "--data", str(site.data)])
    assert "could not be checked" in result.stderr
