"""What the pool does with each request."""

import random

from msgspec import structs

from controller.jackpot.claims import Adjustment
from controller.jackpot.meter import Stakes, open_meter, post_round
from controller.money import MILLION
from controller.table.events import PoolSeen
from hw_sim.postgres import sql
from tests.link.floor import confirmed, eventually, rejected, revised
from tests.link.stand_in import claim

ROYAL = {3: "royal_flush"}


def raise_meter(dollars):
    return Adjustment(f"up-{dollars}", dollars * 100 * MILLION, 0, "promotion", "Ana")


def test_every_meter_follows_a_contribution(floor):
    one, two = floor.table("T1"), floor.table("T2")
    assert one.meter == two.meter == 10_000_00
    one.send(claim(bets=3))
    assert one.meter == 10_001_05
    eventually(lambda: two.meter == 10_001_05)
    assert floor.status().reserve == "0.06"


def test_a_meter_follows_by_notification_and_not_only_by_heartbeat(floor, monkeypatch):
    monkeypatch.setattr("controller.link.session.HEARTBEAT_S", 600)
    monkeypatch.setattr("controller.link.members.SILENCE_S", 600)
    one, two = floor.table("T1"), floor.table("T2")
    one.send(claim(bets=1))
    eventually(lambda: two.meter == 10_000_35)


def test_the_pool_works_rounds_out_exactly_as_a_lone_table_does(bare_floor):
    config = {"meter_rate": "33.3333%", "cap": "10050.00", "fixed_prizes_from": "meter"}
    bare_floor.open_pool(**config)
    table = bare_floor.table(**config)
    rules = table.game.jackpot.meters["main"]
    _, lone = open_meter(rules)
    dice = random.Random(1)
    for _ in range(60):
        winners = {seat: dice.choice([*rules.prizes]) for seat in (2, 5) if dice.random() < 0.15}
        request = claim(dice.randint(2, 7), winners)
        posting = post_round(lone, rules, request.stakes)
        assert table.send(request).awards == posting.calculation.awards
        if winners and dice.random() < 0.5:
            request = rejected(request)
            posting = post_round(posting.balances, rules, request.stakes, posting.calculation)
            table.send(request)
        lone = posting.balances
    columns = ", ".join(["floor", *lone.money])
    (pool,) = sql(bare_floor.url, f"SELECT {columns} FROM pool")
    assert pool == (lone.floor, *lone.money.values())
    assert lone.prizes
    assert bare_floor.status().reconciled


def test_a_repeated_request_acts_once(floor):
    table = floor.table()
    royal, adjustment = claim(2, ROYAL), raise_meter(500)
    first = table.send(royal), table.send(adjustment)
    assert (table.send(royal), table.send(adjustment)) == first
    assert floor.status().meter == "10500.00"
    assert floor.status().prizes == "10000.70"


def test_an_old_revision_is_answered_with_the_latest(floor):
    table = floor.table()
    royal = claim(1, ROYAL)
    table.send(royal, confirmed(royal))
    for stale in (royal, rejected(royal)):
        answer = table.send(stale)
        assert (answer.claim, answer.awards) == (confirmed(royal), {3: 10_000_35})
    assert floor.status().prizes == "10000.35"


def test_a_hit_freezes_its_amount_and_reseeds_while_other_tables_play_on(floor):
    one, two = floor.table("T1"), floor.table("T2")
    one.send(raise_meter(90_000))
    royal = claim(1, ROYAL, round=41)
    assert one.send(royal).awards == {3: 100_000_35}
    two.send(claim(bets=2))
    assert two.meter == 10_000_70
    (prize,) = floor.status().tables[0].pending
    assert structs.astuple(prize) == (41, 3, "royal_flush", "100000.35", "main")

    assert one.send(confirmed(royal)).awards == {3: 100_000_35}
    assert floor.status().tables[0].pending == ()
    assert floor.status().meter == "10000.70"


def test_royals_at_the_same_instant_pay_the_meter_once_and_the_reseeded_meter_once(floor):
    one, two = floor.table("T1"), floor.table("T2")
    one.send(raise_meter(90_000))
    with floor.pool_held():
        one.queue(claim(1, ROYAL))
        two.queue(claim(1, ROYAL))
        eventually(lambda: floor.waiting_for_the_pool() == 2)
    eventually(lambda: not one.outbox and not two.outbox)
    assert sorted(table.answers[-1].awards[3] for table in (one, two)) == [10_000_35, 100_000_35]
    assert one.losses == two.losses == []
    status = floor.status()
    assert (status.meter, status.prizes, status.reconciled) == ("10000.00", "110000.70", True)


def test_a_rejection_returns_the_prize_after_the_pool_has_moved(floor):
    one, two = floor.table("T1"), floor.table("T2")
    one.send(raise_meter(40_000))
    royal = claim(1, ROYAL)
    one.send(royal)
    two.send(claim(bets=4))
    assert one.send(rejected(royal)).awards == {}
    status = floor.status()
    assert (status.meter, status.reserve) == ("50001.75", "0.10")
    assert (status.prizes, status.top_ups, status.reconciled) == ("0.00", "0.00", True)
    eventually(lambda: two.meter == 50_001_75)


def test_a_void_takes_the_contributions_back(floor):
    one, two = floor.table("T1"), floor.table("T2")
    played = claim(bets=7)
    one.send(played)
    two.send(claim(bets=1))
    one.send(revised(played, stakes=Stakes()))
    status = floor.status()
    assert status.meter == "10000.35"
    assert [(table.bets, table.contributions) for table in status.tables] == [
        (0, "0.00"),
        (1, "0.37"),
    ]


def test_an_older_balance_never_follows_a_newer_one(floor):
    tables = [floor.table(f"T{number}") for number in range(4)]
    for table in tables:
        table.queue(*(claim(bets=1) for _ in range(25)))
    for table in tables:
        eventually(lambda table=table: table.meter == 10_035_00)
        meters = [event.meters["main"] for event in table.events if isinstance(event, PoolSeen)]
        assert meters == sorted(set(meters))


def test_news_that_arrives_after_a_later_reading_is_dropped(floor):
    one, two = floor.table("T1"), floor.table("T2")
    one.send(claim(bets=1), claim(bets=1))
    sql(floor.url, """NOTIFY studtable, '["", [0, 1, "x"], {"main": 7}]' """)
    two.send(claim(bets=1))
    eventually(lambda: one.meter == 10_001_05)
    assert 7 not in [event.meters["main"] for event in one.events if isinstance(event, PoolSeen)]


def test_a_stray_notification_does_no_lasting_harm(floor):
    table = floor.table()
    sql(floor.url, "NOTIFY studtable, 'hello'")
    sql(floor.url, """NOTIFY studtable, '["x", [0, 999, "y"], {"main": 5}]' """)
    table.send(claim(bets=1))
    eventually(lambda: table.meter == 10_000_35)
    assert table.losses == []


def test_totals_may_outgrow_a_bigint_of_microcents(floor):
    table, other = floor.table("T1"), floor.table("T2")
    royal = claim(1, ROYAL)
    table.send(raise_meter(100_000_000_000))
    eventually(lambda: other.meter == 100_000_010_000_00)
    assert table.send(royal, confirmed(royal)).awards == {3: 100_000_010_000_35}
    status = floor.status()
    assert (status.prizes, status.meter, status.problems) == ("100000010000.35", "10000.00", ())


def test_a_reason_is_stored_as_text(floor):
    reason = "'); DROP TABLE ledger; -- %s \x00 ☃"
    floor.table().send(Adjustment("key", MILLION, 0, reason, "Zoë"))
    assert sql(floor.url, "SELECT request FROM postings")[0][0]["reason"] == reason
    assert floor.status().meter == "10000.01"


def test_commits_are_durable_even_on_a_server_set_not_to_wait_for_its_disk(floor, server):
    sql(floor.url, "ALTER DATABASE postgres SET synchronous_commit = off")
    table = floor.table()
    table.send(claim(bets=1))
    server.kill()
    server.start()
    assert floor.status().meter == "10000.35"
