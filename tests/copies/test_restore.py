import os
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from click.testing import CliRunner

from controller.cli import main
from controller.journal.audit.verify import verify_folder
from controller.journal.copies.mirror import Mirror
from controller.journal.store.reader import Reader
from controller.journal.store.writer import Journal
from controller.poker.cards import DECK
from controller.settings.deck_map import dump_deck_map
from controller.table import actions
from controller.table.records import Record
from hw_sim.rig import VirtualRig
from tests.copies.site import (
    Site,
    accept_loss,
    confirm_royal,
    copied,
    next_order,
    play,
    survives_a_dead_card,
)
from tests.released.folder import FOLDERS, build
from tests.table.playing import (
    FLUSH,
    ROYAL,
    TWO_PAIR,
    deal,
    finish,
    key,
    key_next,
    reveal,
    void,
)


def test_a_lone_table_survives_a_dead_card_by_its_mirror(site):
    survives_a_dead_card(site)
    assert copied(Mirror(site.mirror, "T1", site.data)) == [site.journal_rows()]


def die_after(site, playing):
    with site.table() as table:
        playing(table)
        table.fault("power_off")
    site.lose_card()
    return site.restore()


def doubted(table):
    return [seat.seat for seat in table.view.seats if seat.result and seat.result.order.undo]


def test_a_prize_that_the_copy_never_saw_confirmed_is_marked(site):
    die_after(site, lambda table: reveal(table, {3: ROYAL}, jackpot=[3]))
    with site.table() as table:
        key_next(table)
        assert (table.state, "PAID?" in table.lcd) == ("verifying", True)
        key_next(table)
        next_order(table)
        assert "50000.35" in table.lcd
        assert "PAID?" in table.lcd
        assert "UNDO" not in table.lcd


def test_rejecting_such_a_prize_first_undoes_it(site):
    die_after(site, lambda table: reveal(table, {3: ROYAL}, jackpot=[3]))
    with site.table() as table:
        with key(table):
            table.press("next")
            table.supervise(actions.RejectPrize(3, "misdeal"))
        (undo,) = table.view.seat(3).result.order.undo
        assert undo.on("jackpot").amount == 50_000_35


def test_every_order_is_marked_but_those_known_to_be_confirmed(site):
    def pay_the_highest_seat(table):
        hands = {1: TWO_PAIR, 2: "Jc 8c 6d 4d 3s", 3: "Tc Td Th 4c 4s", 4: FLUSH, 5: ROYAL}
        reveal(table, hands, folds=[5])
        table.press("next")
        table.press("next")

    die_after(site, pay_the_highest_seat)
    with site.table() as table:
        assert doubted(table) == [1, 2, 3]


def test_orders_are_marked_even_if_the_copy_ends_before_the_result(site):
    die_after(site, lambda table: reveal(table, {3: "As Ks Qs Js ??"}, jackpot=[3]))
    with site.table() as table:
        with key(table):
            table.supervise(actions.CorrectCard(3, 5, "Ts", "unread"))
            table.press("next")
        assert (table.state, doubted(table)) == ("verifying", [3])


def test_a_void_rounds_list_is_in_doubt(site):
    die_after(site, lambda table: (reveal(table, {1: TWO_PAIR}, jackpot=[1]), void(table)))
    with site.table() as table:
        assert table.view.last.put_back.in_doubt


def test_so_is_the_list_of_a_void_that_may_repeat_a_lost_one(site):
    die_after(site, lambda table: reveal(table, {1: TWO_PAIR}, jackpot=[1]))
    with site.table() as table:
        void(table)
        assert table.view.last.put_back.in_doubt


def test_a_round_that_was_not_revealed_is_lost_and_the_time_is_named(site):
    said = die_after(site, lambda table: (play(table), deal(table, {3: ROYAL}, jackpot=[3])))
    named = datetime.fromisoformat(said.partition("Play after ")[2].split()[0])
    assert int(named.timestamp()) == site.journal_rows()[-1].at_ms // 1000
    with site.table() as table:
        assert (table.view.phase, table.view.meter) == ("betting", 50_000_35)


def test_an_old_backup_gives_way_to_the_mirror_and_its_royal(site, tmp_path):
    backup = tmp_path / "backup.db"
    with site.table() as table:
        play(table)
        site.run("backup", backup)
        confirm_royal(table)
        finish(table)
    books = site.books()
    site.lose_card()
    assert "The main meter: 10000.00" in site.restore(backup)
    assert site.books() == books

    site.lose_card()
    site.mirror.rename(tmp_path / "away")
    said = site.restore(backup)
    assert "The mirror was not read, and may hold later play" in said
    assert "The main meter: 50000.35" in said
    with site.table() as table:
        assert table.alarms == ["restored"]


def test_a_mirror_needs_no_config_unless_it_holds_several_tables(tmp_path):
    site = Site(tmp_path, "../Mesa 7")
    with site.table() as table:
        play(table)
    command = ["restore", str(site.mirror), "--data"]
    assert "Rounds: 1." in CliRunner().invoke(main, [*command, str(tmp_path / "a")]).stdout
    (site.mirror / "studtable-simulated/T2").mkdir()
    refused = CliRunner().invoke(main, [*command, str(tmp_path / "b")])
    assert (refused.exit_code, "Give --config" in refused.stderr) == (2, True)
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize(
    ("name", "old", "new", "rounds"),
    [
        ("records.jsonl", b'"number":3', b'"number":4', 2),
        ("last-state.json", b"H4sI", b"H4sJ", 3),
    ],
)
def test_a_damaged_mirror_gives_all_that_is_sound(site, name, old, new, rounds):
    with site.table() as table:
        play(table, 3)
    (file,) = site.files(name)
    file.write_bytes(file.read_bytes().replace(old, new))
    assert ("is damaged after record" in site.run("verify").stderr) == (name == "records.jsonl")
    site.lose_card()
    assert "damaged or incomplete" in site.restore()
    verdict = verify_folder(site.data)
    assert (verdict.ok, verdict.rounds) == (True, rounds)


def test_a_history_that_was_given_up_is_named_and_not_taken_though_it_is_longer(site):
    with site.table(wall_ms=1_900_000_000_000) as table:
        play(table, 4)
    site.lose_card()
    with site.table(wall_ms=1_800_000_000_000) as table:
        accept_loss(table)
        confirm_royal(table)
        finish(table)
    site.lose_card()
    with site.table() as table:
        assert "COPY METER 10000.00" in table.lcd
    said = site.restore()
    assert "Rounds: 1.\nThe main meter: 10000.00" in said
    assert "mirror:1 holds a different history" in said
    site.lose_card()
    assert "Rounds: 4." in site.restore("--copy", "mirror:1")
    with site.table() as table:
        assert "COPY METER 10000.00" in table.lcd
        accept_loss(table)
        play(table)
    site.lose_card()
    assert "Rounds: 5." in site.restore()


def test_a_table_with_no_jackpot_is_restored_with_its_warnings(tmp_path):
    site = Site(tmp_path)
    site.config.write_text(site.config.read_text() + "jackpot: {enabled: no}\n")
    with VirtualRig(site.settings, site.data, sync=False) as table:
        for _ in range(2):
            reveal(table, {1: TWO_PAIR})
            finish(table)
    site.files("last-state.json")[0].unlink()
    site.lose_card()
    said = site.restore()
    assert ("Rounds: 2." in said, "Meter" in said) == (True, False)
    assert "may be lost" in said
    assert "damaged or incomplete" in said


def test_the_mirror_keeps_the_config_and_deck_map_as_they_are_and_restore_says_where(site):
    folder = site.config.parent
    (folder / "decks").mkdir()
    (folder / "decks/blue.yaml").write_text(dump_deck_map({f"#{card}": card for card in DECK}))
    (folder / "house.yaml").write_text("shoe: {protocol: barcode, deck_map: decks/blue.yaml}")
    text = site.config.read_text().replace("standard", "house.yaml")
    site.config.write_bytes(b"# Mesa n\xc2\xba 1\r\n" + text.encode())
    wanted = {
        name: (folder / name).read_bytes()
        for name in ("config.yaml", "house.yaml", "decks/blue.yaml")
    }
    with site.table() as table:
        play(table)
    site.lose_card()
    kept = Path(site.restore().partition(" are in ")[2].splitlines()[0])
    assert {str(path.relative_to(kept)): path.read_bytes() for path in kept.rglob("*.*")} == wanted

    site.config.write_text(text.replace("house.yaml", "standard"))  # as on a card set up in haste
    site.table().close()
    assert [path.name for path in kept.iterdir()] == ["config.yaml"]
    assert (kept.with_name("config-earlier-1") / "house.yaml").read_bytes() == wanted["house.yaml"]


@pytest.mark.parametrize("amended", [False, True], ids=["in the round", "by an amendment"])
def test_a_correction_that_was_paid_while_the_mirror_lagged_comes_back_marked(site, amended):
    def correct(table):
        with key(table):
            if table.state == "betting":
                table.supervise(actions.AmendLastRound())
            table.supervise(actions.CorrectAnte(2, 2500))
        if table.state == "held":
            key_next(table)
        while table.view.showing != 2:
            table.press("next")
        assert "75.00" in table.lcd

    away = site.mirror.with_name("away")
    with site.table() as table:
        reveal(table, {1: "6c 6d 4h 3c 2c", 2: TWO_PAIR})
        while table.view.showing != 1:
            table.press("next")
        site.mirror.rename(away)
        if amended:
            finish(table)
        correct(table)
        assert "PAID?" not in table.lcd
        finish(table)
        table.fault("power_off")
    site.lose_card()
    away.rename(site.mirror)
    site.restore()
    with site.table() as table:
        key_next(table)
        if amended:
            finish(table)
        correct(table)
        assert "PAID?" in table.lcd


def test_records_are_never_replaced(site):
    with site.table() as table:
        play(table)
    before = {path: path.read_bytes() for path in site.data.iterdir()}
    refused = site.run("restore")
    assert (refused.exit_code, "never replaces" in refused.stderr) == (2, True)
    assert {path: path.read_bytes() for path in site.data.iterdir()} == before


@pytest.mark.parametrize("mirror", [True, False])
def test_with_nothing_to_restore_nothing_is_made(tmp_path, mirror):
    site = Site(tmp_path, mirror=mirror)
    assert (site.run("restore").exit_code, site.data.exists()) == (2, False)


def test_a_live_folder_that_root_restores_is_the_services(site, tmp_path, monkeypatch):
    with site.table():
        pass
    with (
        Reader(site.data) as reader,
        closing(Journal.open(tmp_path / "live", simulated=False)) as live,
    ):
        stored = map(reader.decode, reader.rows())
        records = [Record(each.at_ms, each.round, each.fact) for each in stored]
        live.commit(records, reader.published.body, publish=True)
    site.lose_card()

    owners, stat = {}, Path.stat
    monkeypatch.setattr("os.geteuid", lambda: 0)
    monkeypatch.setattr("os.chown", lambda path, *owner: owners.update({path.name: owner}))
    monkeypatch.setattr("pwd.getpwnam", {"studtable": SimpleNamespace(pw_uid=7, pw_gid=8)}.get)
    monkeypatch.setattr(
        Path,
        "stat",
        lambda *args, **how: os.stat_result(
            (*stat(*args, **how)[:4], 0, 0, *stat(*args, **how)[6:])
        ),
    )
    said = site.restore(tmp_path / "live")
    assert "SIMULATED" not in said
    assert sorted(owners.values()) == [(7, 8), (7, 8)]
    assert site.data.stat().st_mode & 0o777 == 0o700


def test_a_folder_of_the_first_release_is_restored_with_its_round_marked(site, tmp_path):
    released = yaml.safe_load((FOLDERS / "settling-prize-on-display.yaml").read_text())
    build(released, tmp_path / "old")
    site.restore(tmp_path / "old")
    with site.table() as table:
        assert (table.alarms, bool(doubted(table))) == (["restored"], True)
    assert site.books()[1]["rounds"] == len(released["history_before"])
