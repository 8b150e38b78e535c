"""Which tables the pool takes, and how each refusal is mended."""

import sys

import pytest

from controller.link import schema
from hw_sim.postgres import sql
from tests.link.floor import eventually
from tests.link.stand_in import claim


def test_a_pool_that_is_not_there_yet_is_named_and_then_joined_unaided(bare_floor, caplog):
    table = bare_floor.table()
    assert "studtable link init" in table.link.refusal
    bare_floor.open_pool()
    eventually(lambda: table.meter == 10_000_00)
    assert table.link.refusal is None
    assert table.losses == ["pool not initialised"]
    assert caplog.text.count("studtable link init") == 1


@pytest.mark.parametrize(
    ("simulated_pool", "cause"), [(False, "pool is live"), (True, "pool is simulated")]
)
def test_simulated_and_live_play_never_share_a_pool(bare_floor, simulated_pool, cause):
    bare_floor.open_pool(simulated=simulated_pool)
    table = bare_floor.table(simulated=not simulated_pool, outbox=[claim(bets=1)])
    assert table.losses == [cause]
    assert cause in table.link.refusal
    assert (bare_floor.status().meter, bare_floor.status().tables) == ("10000.00", ())


def test_a_table_with_other_settings_is_told_which(floor):
    table = floor.table(currency="EUR", meter_rate="30.5%", prizes={"flush": "75.00"})
    assert table.losses == [
        "settings differ: table.currency, jackpot.meter_rate, jackpot.prizes.flush"
    ]
    assert "jackpot.meter_rate is 30.5% here and 35% in the pool" in table.link.refusal
    assert "jackpot.prizes.flush is 75.00 here and 50.00 in the pool" in table.link.refusal
    assert floor.status().tables == ()


def test_a_table_whose_config_has_changed_still_sends_what_it_owes(floor):
    before = floor.table()
    before.link.close()
    after = floor.table(identity=before.table_id, outbox=[claim(bets=2)], bet="5.00")
    assert (after.outbox, after.meter) == ((), None)
    assert after.losses == ["settings differ: jackpot.bet"]
    assert floor.status().meter == "10000.70"


def test_rules_that_change_between_rounds_are_held_against_the_pools_at_once(floor):
    table = floor.table()
    agreed = table.game
    table.adopt(floor.settings(seed="20000.00").game)
    table.settle()
    assert (table.meter, table.losses) == (None, ["settings differ: jackpot.seed"])
    table.adopt(agreed)
    table.settle()
    assert table.meter == 10_000_00


def test_a_claim_for_a_prize_that_the_pool_does_not_pay_is_kept_and_named(floor):
    table = floor.table(outbox=[claim(1, {1: "straight"}, round=7)])
    assert "Round 7 claims a prize for straight" in table.link.refusal
    assert len(table.outbox) == 1


def test_a_live_id_belongs_to_one_data_folder_even_while_it_is_off(floor):
    floor.table("T1").link.close()
    second = floor.table("T1")
    assert second.losses == ["table id in use"]
    assert "'T1' belongs to another table" in second.link.refusal


@pytest.mark.usefixtures("short_silence")
def test_a_running_copy_of_a_folder_is_refused_until_the_original_stops(floor):
    original = floor.table()
    copy = floor.table(identity=original.table_id)
    assert "table.id 'T1' is connected" in copy.link.refusal
    assert original.losses == []
    original.link.close()
    eventually(lambda: copy.meter == 10_000_00)


def test_a_copy_of_a_folder_cannot_pass_as_another_table(floor):
    copy = floor.table("T2", identity=floor.table("T1").table_id)
    assert "knows this data folder as table 'T1'" in copy.link.refusal


@pytest.mark.usefixtures("short_silence")
def test_a_fresh_bench_folder_takes_over_an_id_only_when_it_is_not_connected(bench_floor):
    first = bench_floor.table(simulated=True)
    first.send(claim(bets=1))
    second = bench_floor.table(simulated=True)
    assert second.losses == ["table id in use"]
    first.link.close()
    second.send(claim(bets=2))
    assert [table.bets for table in bench_floor.status().tables] == [3]


def test_two_tables_that_happen_on_one_key_are_both_counted(floor):
    same = claim(bets=1)
    floor.table("T1").send(same)
    floor.table("T2").send(same)
    assert floor.status().meter == "10000.70"


def test_a_missing_driver_names_the_extra(floor, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "psycopg", None)
        patch.delitem(sys.modules, "controller.link.logins")
        table = floor.table()
        assert table.losses == ["psycopg not installed"]
        assert "`link` extra" in table.link.refusal
    eventually(lambda: table.meter == 10_000_00)


def test_a_schema_from_a_later_release_is_refused(floor):
    sql(floor.url, "INSERT INTO migrations (version) VALUES (99)")
    assert "version 99" in floor.table().link.refusal
    assert "Upgrade studtable" in floor.command("init").stderr


def test_link_init_upgrades_an_old_schema_and_keeps_the_meter(floor, monkeypatch):
    floor.table("T2").send(claim(bets=1))
    later = (*schema.MIGRATIONS, "ALTER TABLE members ADD note text")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    table = floor.table()
    assert table.losses == ["pool needs upgrading"]
    assert floor.command("init").exit_code == 0
    eventually(lambda: table.meter == 10_000_35)
    assert sql(floor.url, "SELECT note FROM members") == [(None,), (None,)]
