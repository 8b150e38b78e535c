"""The table's side of a shared jackpot, with the test in the pool's place."""

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.jackpot.claims import Answer, Claim, MeterAnswer, PoolMark
from controller.money import MILLION
from controller.table.actions import AmendLastRound
from controller.table.events import PoolAnswered, PoolLost, PoolSeen
from hw_sim.scenario.model import Wait
from tests.no_server import reach_no_server
from tests.table.playing import (
    BONUS,
    FULL_HOUSE,
    JUNK,
    ROYAL,
    SURE_MYSTERY,
    TWO_PAIR,
    finish,
    levels,
    rule,
    settings_from,
)

LINKED = "link: {url: 'postgresql://table@localhost/never-opened'}"


def hear(table, event):
    table.runtime.submit(event)
    table.do(Wait(10))


def come_up(table):
    hear(table, PoolSeen({"main": 5_000_000 * MILLION}))


def answer(table, awards):
    request = table.runtime.outbox[-1]
    claim = request if isinstance(request, Claim) else None
    hear(table, PoolAnswered(Answer(request.key, claim, awards, 1_000_000 * MILLION)))


def lose_the_link_before_reveal(table, hand, **deal):
    table.deal({1: hand}, jackpot=[1], **deal)
    hear(table, PoolLost("unplugged"))
    table.place(1, "raise")
    table.press("reveal")


@pytest.fixture
def table(open_table, monkeypatch):
    reach_no_server(monkeypatch)
    table = open_table(LINKED)
    come_up(table)
    yield table
    while table.runtime.outbox:
        answer(table, {})


def test_offline_a_jackpot_chip_is_refused_and_the_main_game_goes_on(table):
    hear(table, PoolLost("unplugged"))
    assert (table.meter, "JACKPOT OFFLINE" in table.lcd) == ("OFFLINE", True)
    table.lock_bets([1], jackpot=[1])
    assert (table.state, table.seat_lamp(1)) == ("dealing", "off")


def test_a_share_cannot_be_confirmed_until_the_pool_has_priced_it(table):
    table.reveal({1: ROYAL}, jackpot=[1])
    table.key_next()
    assert (table.state, table.runtime.outbox[0].pending) == ("verifying", (1,))
    answer(table, {1: 5_000_035})
    assert finish(table).seats[0].jackpot_won == 5_000_035
    assert table.runtime.outbox[0].pending == ()


def test_a_fixed_prize_is_paid_offline_and_its_contribution_waits(table):
    lose_the_link_before_reveal(table, FULL_HOUSE)
    assert finish(table).seats[0].jackpot_won == 10000
    table.power_cut("1s")
    assert [claim.stakes.bets for claim in table.runtime.outbox] == [1]


def test_an_open_prize_is_paid_once_after_later_rounds(table):
    lose_the_link_before_reveal(table, ROYAL)
    assert finish(table).seats[0].jackpot_won is None
    table.reveal({2: TWO_PAIR})
    table.finish()
    come_up(table)
    answer(table, {1: 5_000_035})
    assert "PRIZE DUE" in table.lcd
    table.key_next()
    table.key_next()
    table.press("next")
    assert "NOTHING TO PAY" in table.lcd
    assert "JACKPOT PAY 50000.35" in table.lcd
    played = finish(table)
    assert (played.number, played.revision, played.totals.won) == (1, 1, 5_000_035)
    assert table.view.open_prizes == ()


def test_a_prize_stays_open_if_the_link_returns_in_the_middle_of_settling(table):
    lose_the_link_before_reveal(table, ROYAL)
    come_up(table)
    table.enter(1, 20)
    table.finish()
    assert [(prize.round, prize.seat) for prize in table.view.open_prizes] == [(1, 1)]


def test_an_order_that_a_late_draw_moves_to_a_second_page_is_marked(open_table, monkeypatch):
    reach_no_server(monkeypatch)
    table = open_table(f"{LINKED}\n{BONUS}\n{levels(SURE_MYSTERY)}")
    hear(table, PoolSeen({"main": 1_000_000 * MILLION, "mystery": 10_000 * MILLION}))
    lose_the_link_before_reveal(table, JUNK, ante="112.50", bonus={1: "7.50"})
    table.press("next")
    assert ("TAKE 337.50" in table.lcd, "PAID?" in table.lcd) == (True, False)
    claim = table.runtime.outbox[-1]
    hit = {"mystery": MeterAnswer({1: 10_010}, 10_000 * MILLION, draws={1: True})}
    hear(table, PoolAnswered(Answer(claim.key, claim, {}, 1_000_035 * MILLION, levels=hit)))
    assert "TAKE" not in table.lcd
    table.press("next")
    assert ("TAKE 337.50" in table.lcd, "PAID?" in table.lcd) == (True, True), table.lcd


def test_other_tables_bets_cost_no_commit_but_their_prizes_are_remembered(table):
    commits = table.runtime.commits
    for posting in range(1, 20):
        hear(
            table, PoolSeen({"main": (5_000_000 + posting) * MILLION}, PoolMark(0, posting, "bet"))
        )
    assert table.runtime.commits == commits
    hear(table, PoolSeen({"main": 1_000_000 * MILLION}, PoolMark(0, 20, "royal")))
    table.power_cut("1s")
    assert table.runtime.pool_mark_at_start == PoolMark(0, 20, "royal")


def test_a_halt_keeps_a_confirmed_share_and_unprices_the_other_across_a_restart(table):
    table.reveal({1: ROYAL, 2: "4c 5c 6c 7c 8c"}, jackpot=[1, 2])
    awards = {1: 4_500_063, 2: 500_007}
    answer(table, awards)
    table.key_next()
    hear(table, PoolLost("pool lost history", "halt"))
    table.power_cut("1s")
    won = {seat.seat: seat.jackpot_won for seat in finish(table).seats}
    (open_prize,) = table.view.open_prizes
    assert won == awards | {open_prize.seat: None}
    table.key_next()
    assert (table.state, open_prize.amount) == ("betting", None)
    come_up(table)
    answer(table, awards)
    assert table.view.open_prizes[0].amount == awards[open_prize.seat]


def test_a_table_that_has_never_reached_its_pool_records_no_meter(open_table, monkeypatch):
    reach_no_server(monkeypatch)
    table = open_table(LINKED)
    table.reveal({1: TWO_PAIR})
    assert finish(table).meter is None
    for command in (["history"], ["history", "--json"], ["recall", "1"], ["report"], ["verify"]):
        result = CliRunner().invoke(main, [*command, "--data", str(table.data)])
        assert result.exit_code == 0
        assert "None" not in result.output


def test_a_prize_is_not_called_for_while_next_would_confirm_a_void_list(table):
    lose_the_link_before_reveal(table, ROYAL)
    table.finish()
    table.deal({2: TWO_PAIR})
    table.void()
    answer(table, {1: 5_000_035})
    table.key("on")
    assert "RETURN STAKES LEFT" in table.lcd
    assert "PRIZE DUE" not in table.lcd
    table.press("next")
    assert "PRIZE DUE" in table.lcd


def test_a_meter_that_the_table_has_not_joined_takes_no_refusal_off_the_display(
    open_table, monkeypatch, tmp_path
):
    reach_no_server(monkeypatch)
    table = open_table()
    table.restart(settings_from(LINKED, tmp_path))
    table.press("deal")
    come_up(table)
    assert "NO ANTE ON ANY SEAT" in table.lcd


def test_confirming_an_older_prize_leaves_the_last_round_to_be_amended(table):
    lose_the_link_before_reveal(table, ROYAL)
    table.finish()
    for _ in range(2):
        table.reveal({2: TWO_PAIR})
        table.finish()
    answer(table, {1: 5_000_035})
    table.key("on")
    shown = []
    for _ in range(3):
        table.press("next")
        shown.append(" ".join(table.lcd.split()))
    table.key("off")
    assert "#1 PRIZE 50000.35" in shown[0]
    assert "?" not in "".join(shown)
    table.finish()
    rule(table, AmendLastRound())
    assert "AMENDING ROUND 3" in table.lcd
