"""Several meters on one bet, must-hit-by draws, and the other options of the jackpot."""

import pytest

from controller.journal.audit.verify import verify_folder
from controller.table import actions as act
from controller.table.records import Posted
from tests.rounds import timeless_json
from tests.table.playing import (
    FLUSH,
    JUNK,
    MAJOR,
    QUADS,
    ROYAL,
    STRAIGHT_FLUSH,
    SURE_MYSTERY,
    TWO_PAIR,
    assert_verifies,
    facts,
    finish,
    levels,
    said,
    settings_from,
)

MYSTERY = "mystery: {seed: 100, meter_rate: 10%, must_hit_by: 100.50}"


def won(played):
    return [(s.seat, award.source, award.amount) for s in played.seats for award in s.awards]


def ledger(table, name):
    return [fact for fact in facts(table, Posted) if fact.meter == name][-1].balances


def test_a_hand_wins_on_its_level_instead_of_on_main(open_table):
    table = open_table(levels(MAJOR) + "\nwiring: {meter: {chips: 2, shows: [main, major]}}")
    table.reveal({1: QUADS, 2: ROYAL}, jackpot=[1, 2])
    assert table.look()["meter_displays"] == {"main": "10000.70", "major": "1000.00"}
    table.key_next()
    assert "MAJOR PRIZE 1000.10" in said(table)
    assert table.look()["meter_displays"] == {"main": "10000.00", "major": "1000.10"}
    assert won(finish(table)) == [(1, "major", 100_010), (2, "main", 1_000_070)]
    table.reveal({1: QUADS}, jackpot=[1])
    table.void()
    assert table.view.meters["major"] == 100_000
    assert_verifies(table)


def test_a_level_with_no_digits_of_its_own_shows_its_prize_on_the_first(open_table):
    table = open_table(levels(MAJOR))
    table.reveal({1: QUADS}, jackpot=[1])
    assert table.meter == "1000.05"


def test_a_live_table_gains_a_level_and_closes_it_without_losing_a_cent(open_table, tmp_path):
    table = open_table()
    table.reveal({1: TWO_PAIR}, jackpot=[1])
    table.restart(settings_from(levels(MAJOR), tmp_path))
    assert finish(table).meters == {"main": 1_000_035}
    table.reveal({1: TWO_PAIR}, jackpot=[1])
    assert finish(table).meters == {"main": 1_000_070, "major": 100_005}
    table.restart(settings_from("", tmp_path))
    table.menu("CLOSE A LEVEL", "MAJOR", "MAIN", "YES")
    assert (table.view.meters, table.view.warnings) == ({"main": 1_000_075}, ())
    table.restart(settings_from(levels(MAJOR), tmp_path))
    assert table.view.meters == {"main": 1_000_075, "major": 100_000}
    assert_verifies(table)


def test_a_drawn_prize_shows_no_cards_and_is_won_by_a_fold_too(open_table):
    table = open_table(levels(SURE_MYSTERY))
    table.reveal({1: JUNK}, jackpot=[1], folds=[1])
    assert said(table) == "SEAT 1 MYSTERY MUST-HIT-BY DRAW PRIZE 100.10 KEY+NEXT TO CONFIRM"
    assert (table.view.seat(1).result.cards, table.seat_lamp(1)) == ((), "flash")
    table.key_next()
    table.press("next")
    assert said(table) == "SEAT 1 FOLDED JACKPOT PAY 100.10 PRESS NEXT"
    assert won(finish(table)) == [(1, "mystery", 10_010)]
    assert_verifies(table)


def test_the_meter_is_reseeded_between_two_hits_of_one_round(open_table):
    table = open_table(levels(SURE_MYSTERY))
    table.reveal({1: JUNK, 2: TWO_PAIR}, jackpot=[1, 2])
    assert won(finish(table)) == [(1, "mystery", 10_010), (2, "mystery", 10_010)]


def test_one_of_a_seats_two_prizes_is_rejected_and_goes_to_the_reserve(open_table):
    table = open_table(levels(SURE_MYSTERY))
    table.reveal({1: ROYAL}, jackpot=[1])
    table.menu("REJECT A PRIZE", "SEAT 1 MYSTERY", "OTHER", "YES")
    assert won(finish(table)) == [(1, "main", 1_000_035), (1, "mystery", 0)]
    mystery = ledger(table, "mystery")
    assert (mystery.meter, mystery.reserve, mystery.top_ups) == (10_000_000_000, 10_000_000, 0)
    assert_verifies(table)


def hit_at_last(table):
    """Play until a draw is won, and leave the prize waiting."""
    while True:
        table.reveal({1: JUNK, 2: TWO_PAIR}, jackpot=[1, 2])
        if table.state == "verifying":
            return table.view.showing
        table.finish()


@pytest.mark.parametrize("seed", range(3))
def test_no_restart_correction_or_amendment_draws_again(open_table, monkeypatch, seed):
    table = open_table(levels(MYSTERY), seed=seed)
    seat = hit_at_last(table)
    prize = said(table)
    monkeypatch.setattr("random.Random.randrange", lambda *_: pytest.fail("drawn again"))
    table.power_cut("500ms")
    with table.keyed():
        table.supervise(act.CorrectAnte(seat, 2000))
        table.supervise(act.EnterDecision(seat, "fold"))
    assert said(table) == prize
    draws = finish(table).draws
    with table.keyed():
        table.supervise(act.AmendLastRound())
        table.supervise(act.VoidHand(seat, "other"))
    table.press("next")
    amended = finish(table)
    assert amended.draws == draws
    assert seat not in [winner for winner, *_ in won(amended)]
    assert_verifies(table)


def test_a_void_round_keeps_its_hit_and_reserves_the_prize(open_table):
    table = open_table(levels(MYSTERY), seed=0)
    hit_at_last(table)
    table.void()
    mystery = ledger(table, "mystery")
    assert (mystery.meter, mystery.prizes, mystery.top_ups) == (10_000_000_000, 0, 0)
    assert mystery.reserve == mystery.contributions > 0
    assert_verifies(table)


def test_verify_finds_a_miss_at_the_ceiling(open_table, monkeypatch):
    monkeypatch.setattr(
        "controller.jackpot.meter.draw",
        lambda _, rules, stakes, __: dict.fromkeys(
            stakes.entrants if rules.must_hit_by else (), False
        ),
    )
    table = open_table(levels(SURE_MYSTERY))
    table.reveal({1: JUNK}, jackpot=[1])
    table.finish()
    (fault,) = verify_folder(table.data).faults
    assert fault.problem == "mystery reached its ceiling with no hit"


def test_a_must_hit_by_level_is_never_adjusted_upward_or_closed_into(open_table, tmp_path):
    table = open_table(levels(MAJOR, MYSTERY))
    table.menu("ADJUST THE METER", "MAJOR", "1200", "PROMOTION", "YES")
    table.restart(settings_from(levels(MYSTERY), tmp_path))
    with table.keyed():
        table.supervise(act.AdjustMeter(10_040, "promotion", "mystery"))
        assert "METER FROM 100.00 TO 100.00" in said(table)
        table.supervise(act.CloseLevel("major", "mystery"))
        assert table.view.refused
    assert table.view.dropped_levels == {"major": 120_000}


@pytest.mark.parametrize(("meter", "prize"), [(20_000_00, 5000_00), (80_000_00, 8000_03)])
def test_a_share_with_a_least_amount_is_made_up_by_the_house(open_table, meter, prize):
    table = open_table("jackpot: {prizes: {straight_flush: 10% or 5000}}", meter=meter // 100)
    table.reveal({1: STRAIGHT_FLUSH}, dealer="9c 9d 8s 2s Kd", jackpot=[1])
    played = finish(table)
    assert won(played) == [(1, "main", prize)]
    assert played.meter == meter + 35 - (meter + 35) // 10
    assert_verifies(table)


def test_a_fold_that_does_not_forfeit_stays_for_its_order_which_states_its_cards(open_table):
    table = open_table("jackpot: {fold_forfeits: no}")
    table.reveal({1: FLUSH, 2: JUNK.replace("Jc", "??")}, jackpot=[1, 2], folds=[1, 2])
    assert (table.state, table.alarms) == ("held", ["unread_card"])
    with table.keyed():
        table.supervise(act.CorrectCard(2, 1, "Jc", "other"))
    table.press("next")
    assert said(table) == "SEAT 2 FOLDED Jc 8c 6d 4d 3s SAME? NOTHING TO PAY"
    assert table.view.seat(2).result.cards == ()
    table.press("next")
    assert said(table) == "SEAT 1 FOLDED Ah Kh Jh 9h 2h SAME? FLUSH JACKPOT PAY 50.00"
    assert won(finish(table)) == [(1, "main", 5000)]
    assert_verifies(table)


def test_a_fold_that_does_not_forfeit_is_paid_envy_too(open_table):
    table = open_table("jackpot: {fold_forfeits: no, envy: {flush: 5}}")
    table.reveal({1: FLUSH, 2: JUNK}, jackpot=[1, 2], folds=[2])
    assert won(finish(table)) == [(1, "main", 5000), (2, "envy", 500)]
    assert_verifies(table)


def test_with_no_jackpot_nothing_is_wired_for_it_or_speaks_of_it(open_table):
    table = open_table("jackpot: {enabled: no}")
    wiring, shown = table.settings.wiring, []
    assert (wiring.meter, wiring.seats[1].lamp, "jackpot" in wiring.lamps) == (None, None, False)
    table.runtime.watch(lambda *_: shown.extend(table.runtime.panel.lcd))
    table.reveal({1: ROYAL})
    played = timeless_json(finish(table), table.settings.game.currency)
    table.menu("TEST LAMPS")
    assert (played["meter"], played["meters"]) == (None, {})
    assert [line for line in shown if "JACKPOT" in line or "METER" in line or "JP" in line] == []
    assert_verifies(table)


def test_turning_the_jackpot_off_and_on_keeps_its_money(open_table, tmp_path):
    table = open_table(meter=50000)
    table.restart(settings_from("jackpot: {enabled: no}", tmp_path))
    table.reveal({1: TWO_PAIR})
    table.finish()
    table.restart(settings_from("", tmp_path))
    assert table.meter == "50000.00"
    assert_verifies(table)
