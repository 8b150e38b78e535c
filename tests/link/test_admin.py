"""`link init`, `link adopt` and `link release`."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.office.pool.admin import init_pool
from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from tests.link.floor import eventually, rejected
from tests.link.people import PAIR, ROYAL, deal, finish, play
from tests.link.stand_in import claim


def test_init_opens_the_pool_at_the_seed_and_is_safe_to_repeat(bare_floor):
    assert bare_floor.command("init").output == (
        "Opened a live pool in USD.\nThe main meter opens at 10000.00.\n"
    )
    bare_floor.table().send(claim(bets=1))
    again = bare_floor.command("init")
    assert (again.exit_code, bare_floor.status().meter) == (0, "10000.35")
    assert "already open" in again.output


def test_several_inits_at_once_open_one_pool(bare_floor):
    settings = bare_floor.settings()
    with ThreadPoolExecutor() as threads:
        opened = list(threads.map(lambda _: init_pool(settings, simulated=False), range(4)))
    assert sorted(opened) == [False, False, False, True]


def test_init_never_changes_a_pools_settings_or_kind(floor):
    before = floor.status()
    reseeded, simulated = floor.command("init", seed="25000"), floor.command("init", "--simulated")
    assert reseeded.exit_code == simulated.exit_code == 2
    assert "jackpot.seed is 25000.00 here and 10000.00 in the pool" in reseeded.stderr
    assert "This pool is live" in simulated.stderr
    assert floor.status() == before


def test_init_refuses_a_database_that_cannot_hold_every_name(bare_floor, server):
    url = server.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    assert "ENCODING 'UTF8'" in bare_floor.command("init", url=url).stderr


def test_a_command_without_a_pool_says_what_is_missing(bare_floor, proxy):
    proxy.cut()
    for result, remedy in (
        (CliRunner().invoke(main, ["link", "status"]), "Set link.url"),
        (bare_floor.command("status"), "studtable link init"),
        (bare_floor.command("init", url=proxy.route(bare_floor.url)), "out of reach"),
        (bare_floor.command("init", url=bare_floor.url + "?nonsense=1"), "link.url cannot be read"),
    ):
        assert result.exit_code == 2
        assert remedy in result.stderr


def test_adopted_settings_leave_the_meter_and_stop_tables_that_lack_them(floor):
    table = floor.table()
    table.send(claim(bets=1))
    result = floor.command("adopt", "--reason", "new par sheet", seed="25000")
    assert "jackpot.seed: was 10000.00, now 25000.00" in result.output
    eventually(lambda: table.losses == ["settings differ: jackpot.seed"])

    table.adopt(floor.settings(seed="25000").game)
    eventually(lambda: table.meter == 10_000_35)
    table.send(claim(bets=1))
    assert table.meter == 10_000_70
    table.send(claim(1, {1: "royal_flush"}))
    assert table.meter == 25_000_00
    assert sql(floor.url, "SELECT role, reason FROM terms WHERE number = 2") == [
        ("keeper", "new par sheet")
    ]


def test_a_round_is_priced_and_reversed_by_the_settings_it_was_played_under(floor):
    offline = floor.table()
    offline.link.close()
    newer = {"bet": "5.00", "prizes": {"flush": "250.00"}}
    floor.command("adopt", "--reason", "five-dollar bet", **newer)
    flush = claim(2, {4: "flush"})
    table = floor.table(identity=offline.table_id, outbox=[flush], **newer)
    assert (table.answers[0].awards, table.meter) == ({4: 50_00}, 10_000_70)

    assert table.send(claim(2, {4: "flush"})).awards == {4: 250_00}
    table.send(rejected(flush))
    assert (floor.status().meter, floor.status().reconciled) == ("10004.20", True)


def test_adopt_refuses_another_currency_or_no_reason(floor):
    euros = floor.command("adopt", "--reason", "moving", currency="EUR")
    assert "currency cannot change" in euros.stderr
    for reason in (" ", "a\x1b[2J", "x" * 201):
        assert "--reason" in floor.command("adopt", "--reason", reason, seed="1").stderr
    assert "already has" in floor.command("adopt", "--reason", "checking").output
    assert sql(floor.url, "SELECT count(*) FROM terms") == [(1,)]


def test_a_missing_database_or_pool_is_not_mistaken_for_an_outage(bare_floor, server):
    missing = bare_floor.command("init", url=server.url("jackpts"))
    assert missing.exit_code == 2
    assert "Check the user and database in link.url" in missing.stderr
    assert "--simulated" in bare_floor.command("status").stderr


def test_release_lets_a_new_folder_replace_one_that_was_lost(floor):
    lost = floor.table()
    lost.send(claim(2, {6: "straight_flush"}, round=9))
    lost.link.close()
    replacement = floor.table()
    assert "studtable link release" in replacement.link.refusal

    result = floor.command("release", "T1", "--reason", "SD card failed")
    assert "Nobody had ruled on 1000.07 for round 9, seat 6" in result.output
    replacement.send(claim(bets=1))
    (table,) = floor.status().tables
    assert (table.bets, table.prizes, table.pending) == (3, "1000.07", ())
    assert sql(floor.url, "SELECT reason, identity FROM releases") == [
        ("SD card failed", lost.table_id)
    ]


def test_release_strikes_off_a_pending_prize_that_a_restored_table_has_forgotten(floor):
    before = floor.table()
    before.send(claim(1, {1: "royal_flush"}, round=8))
    before.link.close()
    floor.command("release", "T1", "--reason", "paid by hand")
    floor.table(identity=before.table_id).send(claim(1, {1: "royal_flush"}, round=9))
    assert [prize.round for prize in floor.status().tables[0].pending] == [9]


def test_a_renamed_table_keeps_its_claims(floor):
    before = floor.table("T1")
    royal = claim(1, {1: "royal_flush"})
    before.send(royal)
    before.link.close()
    floor.command("release", "T1", "--reason", "renumbering the pit")
    answer = floor.table("T9", identity=before.table_id).send(royal)
    assert answer == before.answers[0]
    status = floor.status()
    assert (status.prizes, status.reconciled) == ("10000.35", True)


@pytest.mark.usefixtures("short_silence")
def test_release_refuses_a_connected_or_unknown_table(floor):
    floor.table()
    assert "Stop it first" in floor.command("release", "T1", "--reason", "test").stderr
    assert "no table 'T7'" in floor.command("release", "T7", "--reason", "test").stderr
    assert sql(floor.url, "SELECT * FROM releases") == []


def test_a_repeated_release_leaves_the_folder_that_took_the_id(floor):
    floor.table().link.close()
    release = ("release", "T1", "--reason", "SD card failed")
    assert [floor.command(*release).exit_code for _ in range(2)] == [0, 0]
    replacement = floor.table()
    replacement.send(claim(1, {1: "royal_flush"}))
    replacement.link.close()
    assert "already released" in floor.command(*release).stderr
    assert len(floor.status().tables[0].pending) == 1


@pytest.mark.parametrize("command", ["add-table", "add-reader"])
def test_a_role_keeps_its_password_unless_a_file_gives_another(floor, server, tmp_path, command):
    role, made, moved = command.replace("-", "_"), tmp_path / "made", tmp_path / "moved"
    add = (command, role, "--password-file", str(made))

    def logs_in_with(file):
        url = server.url("postgres", role)
        return floor.command("status", url=url, password_file=file).exit_code == 0

    floor.command(*add)
    made.rename(moved)
    assert "It keeps its password" in floor.command(*add).output
    sql(floor.url, f"DROP OWNED BY {role}")  # as an older dump would leave it
    assert "It keeps its password" in floor.command(*add).output
    assert (made.exists(), logs_in_with(moved)) == (False, True)

    made.write_text("another")
    floor.command(*add)
    assert (logs_in_with(moved), logs_in_with(made)) == (False, True)


def test_a_role_made_by_hand_is_given_a_password_only_until_it_is_in_use(floor, tmp_path):
    sql(floor.url, "CREATE ROLE by_hand LOGIN")
    made = tmp_path / "made"
    add = ("add-table", "by_hand", "--password-file", str(made))
    assert floor.command(*add).exit_code == 0
    made.unlink()
    assert "It keeps its password" in floor.command(*add).output


def test_a_table_restarted_in_mid_round_with_adopted_settings_plays_on(bench_floor):
    floor = bench_floor
    with VirtualRig(floor.settings(), floor.folder / "T1", sync=False) as table:
        deal(table, ROYAL)
        table.press("reveal")
        floor.command("adopt", "--reason", "par sheet", meter_rate="50%")
        table.restart(floor.settings(meter_rate="50%"))
        finish(table)
        assert table.rounds[-1].seats[0].jackpot_won == 10_000_35
        assert (play(table, PAIR).jackpot_bet, table.meter) == (True, "10000.50")


def test_a_mismatch_in_mid_round_quotes_the_file_and_not_the_rounds_rules(floor):
    table = floor.table()
    table.link.close()
    floor.command("adopt", "--reason", "par sheet", seed="25000")
    table.start(floor.settings(seed="52000"), simulated=False)
    table.settle()
    assert "jackpot.seed is 52000.00 here and 25000.00 in the pool" in table.link.refusal
