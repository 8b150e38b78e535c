"""`link init`, `link adopt` and `link release`."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.link.admin import init_pool
from hw_sim.postgres import sql
from tests.link.floor import eventually, rejected
from tests.link.stand_in import claim


def test_init_opens_the_pool_at_the_seed_and_is_safe_to_repeat(bare_floor):
    assert bare_floor.command("init").output == "Opened a live pool at 10000.00 USD.\n"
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
