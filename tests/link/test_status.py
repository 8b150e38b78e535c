"""`link status`: the balances, whether they reconcile, and awards that came out short."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from controller.jackpot.claims import Adjustment
from controller.jackpot.meter import Stakes
from controller.money import MILLION
from hw_sim.postgres import sql
from tests.link.floor import confirmed, eventually, rejected, revised
from tests.link.stand_in import claim

ROYAL = {3: "royal_flush"}


@pytest.fixture
def tables(floor):
    """Three tables, with 100,000.00 on the meter."""
    linked = [floor.table(name) for name in ("T1", "T2", "T3")]
    linked[0].send(Adjustment("up", 90_000_00 * MILLION, 0, "promotion", "Ana"))
    return linked


def short_awards(floor):
    return [(each.table, each.awarded, each.short_by) for each in floor.status().short_awards]


def test_status_as_json(floor):
    floor.table().send(claim(3, {2: "straight_flush"}, round=12))
    result = floor.command("status", "--json")
    status = json.loads(result.stdout)
    contact = datetime.fromisoformat(status["tables"][0].pop("last_contact"))
    assert abs(datetime.now(UTC) - contact) < timedelta(minutes=5)
    assert result.exit_code == 0
    assert status == {
        "simulated": False,
        "currency": "USD",
        "meter": "10000.00",
        "reserve": "0.00",
        "opening": "10000.00",
        "contributions": "1.11",
        "top_ups": "998.99",
        "adjustments": "0.00",
        "prizes": "1000.10",
        "tables": [
            {
                "table": "T1",
                "connected": True,
                "bets": 3,
                "contributions": "1.11",
                "prizes": "1000.10",
                "pending": [
                    {"round": 12, "seat": 2, "hand": "straight_flush", "amount": "1000.10"}
                ],
            }
        ],
        "short_awards": [],
        "reconciled": True,
        "problems": [],
        "halted": False,
        "awaited": [],
        "resumed": [],
        "repairs": [],
        "not_compared": [],
        "meters": {"main": "10000.00"},
        "ledgers": [
            {
                "name": "main",
                "meter": "10000.00",
                "reserve": "0.00",
                "opening": "10000.00",
                "contributions": "1.11",
                "top_ups": "998.99",
                "adjustments": "0.00",
                "prizes": "1000.10",
                "must_hit_by": None,
                "state": "open",
            }
        ],
        "closures": [],
    }


def test_status_for_people_keeps_a_tables_name_as_text(floor):
    floor.table().send(claim(1, {2: "four_of_a_kind"}, round=12))
    sql(floor.url, r"UPDATE members SET name = E'[red]T\x1b[2J'")
    shown = floor.command("status").output
    assert (
        r"Pending: [red]T\x1b[2J round 12 seat 2, four of a kind on the main meter, 500.00" in shown
    )
    assert shown.count(r"[red]T\x1b[2J") == 2
    assert shown.endswith("The pool reconciles.\n")


def test_last_contact_advances_while_a_table_is_idle(floor, monkeypatch):
    monkeypatch.setattr("controller.link.session.CONTACT_S", 0)
    floor.table()
    sql(floor.url, "UPDATE members SET seen_at = '2001-01-01'")
    eventually(lambda: floor.status().tables[0].last_contact > "2002")


@pytest.mark.parametrize(
    ("edit", "options", "problem"),
    [
        ("UPDATE pool SET meter = meter + 1", [], "10001.05000001 for meter"),
        ("UPDATE pool SET opening = 0", [], "is not the meter plus the reserve"),
        ("UPDATE pool SET meter = meter + 1000000, top_ups = 1000000", [], "0.01 for top_ups"),
        ("UPDATE totals SET bets = 7", [], "its 7 bets come to 2.59"),
        ("DELETE FROM ledger WHERE posting = 1", ["--audit"], "its ledger adds up to 10000.70"),
        ("UPDATE postings SET meter = 5 WHERE number = 2", ["--audit"], "broken at number 2"),
        ("UPDATE postings SET bets = 5", ["--audit"], "postings of table 'T1' do not add up"),
    ],
)
def test_a_pool_edited_by_hand_does_not_reconcile(floor, edit, options, problem):
    floor.table().send(claim(bets=1), claim(bets=2))
    sql(floor.url, edit)
    result = floor.command("status", *options)
    assert result.exit_code == floor.command("status", "--json", *options).exit_code == 1
    assert problem in result.output


def test_status_is_one_snapshot_while_tables_play(floor):
    table, snapshots = floor.table(), []
    table.queue(*(claim(bets=1) for _ in range(150)))
    while not snapshots or table.outbox:
        snapshots.append(floor.status())
    for status in snapshots:
        assert status.reconciled
        assert status.contributions == status.tables[0].contributions


def test_an_award_priced_behind_a_false_royal_stands_and_is_reported_short(floor, tables):
    false_royal, straight_flush = claim(1, ROYAL), claim(1, {5: "straight_flush"}, round=8)
    tables[0].send(false_royal)
    tables[1].send(straight_flush, confirmed(straight_flush))
    assert short_awards(floor) == []

    tables[0].send(rejected(false_royal))
    assert short_awards(floor) == [("T2", "1000.03", "9000.04")]
    assert (floor.status().prizes, floor.status().reconciled) == ("1000.03", True)
    assert "Short by 9000.04: T2 round 8 seat 5, straight flush" in floor.command("status").output


def test_an_award_behind_two_false_royals_is_short_by_the_whole_meter(floor, tables):
    first, second = claim(1, ROYAL), claim(1, ROYAL)
    tables[0].send(first)
    tables[1].send(second)
    tables[2].send(claim(1, ROYAL))
    tables[0].send(rejected(first))
    assert short_awards(floor) == [("T2", "10000.35", "90000.35")]
    tables[1].send(revised(second, stakes=Stakes(), pending=()))
    assert short_awards(floor) == [("T3", "10000.35", "90000.35")]


def test_awards_that_a_reversal_did_not_lower_are_not_reported(floor, tables):
    false_royal, voided = claim(1, ROYAL), claim(bets=7)
    tables[0].send(false_royal)
    tables[1].send(claim(1, {1: "full_house"}))
    tables[0].send(rejected(false_royal), voided)
    tables[1].send(claim(1, {1: "straight_flush"}))
    tables[0].send(revised(voided, stakes=Stakes()))
    assert short_awards(floor) == []
