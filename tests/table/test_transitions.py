"""What each row and guard of the transition table does, as a dealer would see it.

The last test deletes each in turn, and fails unless a case notices: one above it, or one in
the files of the subjects that have their own.
"""

import inspect
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec import structs

from controller.jackpot.claims import Answer
from controller.table import actions as act
from controller.table.events import AnteEntered, PoolAnswered, PoolLost, PutBack
from controller.table.machine import Row
from controller.table.records import BetsReturned, Supervised
from controller.table.round.betting import require_an_ante
from controller.table.transition_table import BETTING, ROWS, RUNNING
from hw_sim.bench.table import BenchTable
from hw_sim.rig import VirtualRig
from tests.no_server import reach_no_server
from tests.table import (
    mutants,
    test_amounts,
    test_approvals,
    test_blind_hands,
    test_chips,
    test_count,
    test_touched_bets,
    test_voids,
)
from tests.table.playing import (
    BONUS,
    FULL_HOUSE,
    JUNK,
    MAJOR,
    QUADS,
    ROYAL,
    SURE_MYSTERY,
    TWO_PAIR,
    does,
    enter_late,
    facts,
    finish,
    levels,
    offered,
    reconfigure,
    refuses,
    said,
    settings_from,
    shows,
)
from tests.table.test_linked import LINKED, answer, come_up, hear, lose_the_link_before_reveal

KEY = "NEEDS THE SUPERVISOR'S KEY"
NOT_NOW = "DOES NOTHING AT THIS POINT"
NO_ROW = "THAT DOES NOT APPLY"
OFFLINE = "THE SHARED JACKPOT IS OFFLINE"
OWED = "WAIT FOR THE POOL"


@pytest.fixture(autouse=True)
def _the_test_plays_the_pool(monkeypatch):
    reach_no_server(monkeypatch)


def join(table, config=""):
    reconfigure(table, f"{LINKED}\n{config}")
    come_up(table)
    with table.keyed():
        does(table, act.JoinPool())
    answer(table, {})


def carry_a_swept_bet(table):
    table.lock_bets([1], jackpot=[1])
    table.press("back")
    shows(table, "betting", "JACKPOT 1")


def play(table, hand=TWO_PAIR, **options):
    table.reveal({1: hand}, **options)
    return finish(table)


# Betting


def test_deal_needs_a_plain_layout(table):
    refuses(table, "deal", "NO ANTE ON ANY SEAT")
    table.place(1, "ante")
    table.place(2, "jackpot")
    refuses(table, "deal", "SEAT 2: JACKPOT NEEDS ANTE")
    table.place(2, "ante")
    table.place(2, "raise")
    refuses(table, "deal", "SEAT 2: CLEAR THE RAISE SPOT")
    table.lift(2, "raise")
    table.press("deal")
    shows(table, "dealing", "SEATS 1 2 JACKPOT 2")


def test_deal_needs_the_key_off_the_shoe_and_the_sensors(table):
    table.place(1, "ante")
    with table.keyed():
        refuses(table, "deal", "TURN THE KEY OFF")
    table.fault("shoe_unplugged")
    shows(table, "betting", "SHOE LOST")
    refuses(table, "deal", "CHECK THE SHOE CABLE")
    table.heal("shoe_unplugged")
    table.fault("i2c_down")
    table.wait("1s")
    table.press("deal")
    assert (table.state, table.view.notice) == ("betting", "SEAT 1: SENSOR FAULT")


def test_deal_needs_the_approved_software(table):
    reconfigure(table, f"controls: {{approved_software: {'0' * 64}}}")
    table.place(1, "ante")
    refuses(table, "deal", "THIS SOFTWARE IS NOT APPROVED")


def test_only_a_clock_that_is_behind_and_has_been_set_can_be_accepted(table):
    table.key("on")
    refuses(table, act.AcceptClock(), NO_ROW)
    now_ms = table.clock.wall_ms()
    table.clock.step_wall(-now_ms)
    refuses(table, act.AcceptClock(), "THE CLOCK HAS NOT BEEN SET")
    table.clock.step_wall(now_ms - 3_600_000)
    does(table, act.AcceptClock())
    assert table.view.warnings == ()


def test_an_early_card_blocks_deal_until_next(table):
    refuses(table, "next", NOT_NOW)
    table.place(1, "ante")
    table.draw("As")
    refuses(table, "deal", "RESHUFFLE, THEN NEXT")
    table.press("next")
    shows(table, "betting", "PRESS DEAL")


def test_a_swept_bet_stands_until_the_key_returns_it(table):
    refuses(table, "void", "NO ROUND TO VOID")
    carry_a_swept_bet(table)
    table.lift(1, "ante")
    refuses(table, "deal", "KEY+VOID RETURNS JP")
    refuses(table, "void", KEY)
    with table.keyed():
        refuses(table, act.CloseTable(), "SWEPT JACKPOT BETS STILL STAND")
    table.void()
    assert facts(table, BetsReturned) == [BetsReturned((1,))]


def test_an_ante_stands_only_within_the_limits_and_at_a_wired_seat(table):
    refuses(table, AnteEntered(1, 1), "ANTE FROM 5.00 TO 500.00")
    refuses(table, AnteEntered(8, 1000), "SEAT 8: NOT IN PLAY")
    refuses(table, AnteEntered(1, 1000, round=1), "THAT ROUND IS OVER")
    table.enter(1, 10)
    assert table.view.seat(1).ante == 1000


def test_new_rules_start_when_the_round_is_over(table):
    table.lock_bets([1])
    reconfigure(table, "rules: {ante_max: 20}")
    does(table, AnteEntered(1, 2500))
    table.void()
    refuses(table, AnteEntered(1, 2500), "ANTE FROM 5.00 TO 20.00")


# Dealing and deciding


def test_the_first_card_closes_the_way_back_and_the_last_ends_the_deal(table):
    table.lock_bets([1])
    table.draw("2c")
    refuses(table, "back", "A CARD IS OUT")
    refuses(table, "next", NOT_NOW)
    table.draw("3c 4c 5c 6c 7c 8c 9c Tc Jc")
    shows(table, "deciding", "UP CARD Jc")


def test_a_lifted_bet_warns_until_next(table):
    table.lock_bets([1])
    table.lift(1, "ante")
    shows(table, "dealing", "BET REMOVED")
    table.press("next")
    assert table.alarms == []


def test_a_raise_lifted_in_a_hold_is_noticed(table):
    table.deal({1: TWO_PAIR})
    table.place(1, "raise")
    table.press("hold")
    table.wait("2s")
    table.lift(1, "raise")
    shows(table, "held", "BET REMOVED")


def test_a_duplicate_and_an_extra_card_hold_the_table(table):
    table.deal({1: TWO_PAIR})
    table.draw("Qh")
    shows(table, "held", "DUPLICATE CARD")
    refuses(table, "next", KEY)
    table.key_next()
    table.draw("As")
    shows(table, "held", "EXTRA CARD")


def test_a_lost_shoe_holds_the_deal_until_it_is_back(table):
    table.lock_bets([1])
    table.fault("shoe_unplugged")
    table.key("on")
    refuses(table, "next", "SHOE LOST: CHECK THE SHOE CABLE")
    table.heal("shoe_unplugged")
    shows(table, "held", "COUNT DEALT CARDS")
    does(table, act.CountMissedCard())
    table.press("next")
    shows(table, "dealing", "NEXT CARD: DEALER")


def test_a_restart_holds_the_deal(table):
    table.lock_bets([1])
    table.power_cut("500ms")
    shows(table, "held", "POWER LOST")


def test_reveal_waits_for_every_decision(table):
    table.deal({1: TWO_PAIR})
    refuses(table, "reveal", "SEAT 1: RAISE OR TAKE ANTE")
    table.place(1, "raise")
    table.press("hold")
    refuses(table, "reveal", "THE TABLE IS HELD")
    table.press("next")
    table.press("reveal")
    shows(table, "settling", "DEALER PAIR")


def test_reveal_counts_while_the_disk_is_full(table):
    table.deal({1: TWO_PAIR})
    table.fault("disk_full")
    enter_late(table, 1, 20)
    refuses(table, "reveal", "RAISE OR TAKE ANTE")
    table.place(1, "raise")
    table.press("reveal")
    table.heal("disk_full")
    table.key_next()
    shows(table, "settling", "DEALER PAIR")


def test_an_ante_in_play_is_corrected_within_its_round_and_limits(table):
    table.deal({1: TWO_PAIR})
    does(table, AnteEntered(2, 2000))
    refuses(table, AnteEntered(1, 2000), KEY)
    table.key("on")
    refuses(table, AnteEntered(1, 2000, round=2), "THAT ROUND IS OVER")
    refuses(table, AnteEntered(1, 1), "ANTE FROM")
    does(table, AnteEntered(1, 2000))
    assert table.view.seat(1).ante == 2000


# Verifying and settling


def test_a_large_prize_waits_for_the_key(table):
    table.reveal({1: QUADS}, jackpot=[1])
    shows(table, "verifying", "PRIZE 500.00")
    refuses(table, "next", KEY)
    table.key_next()
    shows(table, "settling", "DEALER PAIR")


def test_next_and_back_go_through_the_hands_while_the_stub_is_counted(table):
    table.reveal({1: TWO_PAIR})
    refuses(table, "back", NOT_NOW)
    table.press("next")
    shows(table, "settling", "PAY 50.00")
    table.press("back")
    shows(table, "settling", "DEALER PAIR")
    table.draw("As Ah")
    assert finish(table).stub == 2


def test_a_seat_that_was_paid_comes_round_again_for_a_correction(table):
    table.reveal({1: FULL_HOUSE, 2: TWO_PAIR})
    table.press("next")
    table.press("next")
    enter_late(table, 2, 20)
    table.press("next")
    shows(table, "settling", "CORRECTION 2:1 PAY 50.00")


def test_a_void_lists_what_to_put_back_until_that_is_confirmed(table):
    refuses(table, PutBack(1), NO_ROW)
    table.deal({1: TWO_PAIR})
    table.lift(1, "ante")
    table.void()
    shows(table, "betting", "SEAT 1: GIVE BACK 10.00")
    refuses(table, PutBack(3), NO_ROW)
    does(table, PutBack(2))
    shows(table, "betting", "PLACE BETS")


def test_a_page_of_that_list_returns_in_doubt_after_back(table):
    table.deal({1: TWO_PAIR, 2: FULL_HOUSE})
    table.lift(1, "ante")
    table.lift(2, "ante")
    table.void()
    table.press("next")
    table.press("back")
    shows(table, "betting", "SEAT 2: DONE +10.00")
    table.press("next")
    shows(table, "betting", "ROUND 1 VOID PAID? SEAT 1: GIVE BACK 10.00")


# Holds, the menu and checks


def test_hold_stops_play_and_with_the_key_opens_the_menu(table):
    table.lock_bets([1])
    table.press("hold")
    shows(table, "held", "NEXT TO RESUME")
    refuses(table, "hold", KEY)
    table.press("next")
    table.key("on")
    table.press("hold")
    shows(table, "held", "SUPERVISOR")
    table.press("hold")
    shows(table, "dealing")


def test_an_alarm_closes_the_menu(table):
    table.lock_bets([1])
    table.key("on")
    table.press("hold")
    table.fault("shoe_unplugged")
    shows(table, "held", "SHOE LOST")


def test_void_ends_a_hold_between_rounds_unless_the_meter_is_in_doubt(table):
    table.press("hold")
    refuses(table, "void", KEY)
    table.void()
    shows(table, "betting")
    table.fault("backup_restored")
    table.key("on")
    refuses(table, "void", "NO ROUND TO VOID")
    shows(table, "held", "RECORDS RESTORED")


def test_a_deck_check_counts_until_deal(table):
    table.key("on")
    does(table, act.CheckDeck())
    table.draw("As Ks")
    table.press("deal")
    shows(table, "service", "2 OF 52 CARDS MISSING")
    table.draw("Qs")
    table.press("deal")
    shows(table, "betting", "EARLY CARD")


def test_a_check_from_the_menu_ends_in_the_menu(table):
    table.key("on")
    table.press("hold")
    table.choose("TEST LAMPS")
    shows(table, "service", "DEAL WHEN DONE")
    table.press("deal")
    shows(table, "service", "SUPERVISOR")


# Corrections


def test_only_what_applies_to_a_round_is_offered(table):
    reconfigure(table, "rules: {fixed_ante: 10}")
    table.lock_bets([1])
    assert table.view.actions == ("count_missed_card", "void_round", "set_service")
    table.draw("2c 3c 4c 5c 6c 7c 8c 9c Tc Jc")
    table.key("on")
    does(table, act.VoidHand(1, "other"))
    table.press("reveal")
    assert table.view.actions == ("correct_card", "void_round", "check_deck")


def test_before_reveal_only_the_up_card_is_corrected(table):
    table.deal({1: TWO_PAIR})
    table.key("on")
    refuses(table, act.CorrectCard(1, 1, "As", "other"), "ONLY THE UP CARD")
    does(table, act.CorrectCard(0, 5, "As", "other"))
    shows(table, "deciding", "UP CARD As")


def test_a_correction_needs_a_seat_that_is_in_play(table):
    table.deal({1: TWO_PAIR})
    table.key("on")
    for action in (act.EnterDecision(2, "fold"), act.VoidHand(2, "other"), act.CorrectAnte(2, 500)):
        refuses(table, action, "SEAT 2: NOT IN PLAY")
    refuses(table, act.CorrectAnte(1, 1), "ANTE FROM")


def test_a_correction_settles_the_hand_again(table):
    table.reveal({1: TWO_PAIR})
    table.key("on")
    does(table, act.CorrectAnte(1, 2000))
    does(table, act.EnterDecision(1, "fold"))
    assert finish(table).seats[0].net == -2000


def test_a_prize_is_rejected_and_reinstated(table):
    table.reveal({1: QUADS, 2: TWO_PAIR}, jackpot=[1, 2])
    table.key("on")
    refuses(table, act.RejectPrize(2, "other"), "SEAT 2: NO PRIZE")
    does(table, act.RejectPrize(1, "other"))
    shows(table, "settling")
    refuses(table, act.ReinstatePrize(2, "other"), "SEAT 2: NO PRIZE")
    does(table, act.ReinstatePrize(1, "other"))
    shows(table, "verifying", "PRIZE 500.00")
    table.void()
    assert [each.action.seat for each in facts(table, Supervised)[:2]] == [1, 1]


def test_the_rest_of_the_deck_is_checked_in_a_round(table):
    table.deal({1: TWO_PAIR})
    table.key("on")
    does(table, act.CheckDeck())
    shows(table, "held", "10 OF 52 CARDS")


def test_the_last_round_is_amended_from_the_console(table):
    with table.keyed():
        refuses(table, act.AmendLastRound(), NO_ROW)
    play(table)
    table.key("on")
    does(table, act.AmendLastRound())
    shows(table, "held", "AMENDING ROUND 1")
    refuses(table, act.CheckDeck(), NO_ROW)
    table.draw("As")
    shows(table, "held", "EARLY CARD")


def test_the_last_round_is_amended_from_the_menu(table):
    with table.keyed():
        table.press("hold")
        refuses(table, act.AmendLastRound(), NO_ROW)
        table.press("hold")
    play(table)
    table.key("on")
    table.press("hold")
    for choice in ("AMEND", "YES", "VOID A HAND"):
        table.choose(choice)
    shows(table, "held", ">SEAT 1")


# Between rounds


def test_the_meter_is_adjusted_but_not_below_its_seed(table):
    table.key("on")
    refuses(table, act.AdjustMeter(1, "other"), "METER FROM 10000.00")
    does(table, act.AdjustMeter(2_000_000, "other"))
    assert table.meter == "20000.00"


def test_only_a_seat_with_no_hand_goes_out_of_service(table):
    table.lock_bets([1])
    table.key("on")
    refuses(table, act.SetService(1, False, False), "SEAT 1: IN PLAY")
    does(table, act.SetService(2, False, False))
    table.place(2, "ante")
    assert table.alarms == []


def test_a_new_dealer_and_deck_go_on_record(table):
    changes = [act.ChangeDealer("Ana"), act.ChangeDeck("7")]
    for change in changes:
        does(table, change)
    assert [each.action for each in facts(table, Supervised)] == changes
    assert table.view.dealer_name == "Ana"


def test_the_table_is_closed_and_opened(table):
    table.key("on")
    does(table, act.CloseTable())
    shows(table, "closed", "TABLE CLOSED")
    does(table, act.OpenTable())
    shows(table, "betting")


# A shared jackpot


def test_a_pool_is_joined_when_it_is_in_reach_and_no_swept_bet_stands(table):
    with table.keyed():
        refuses(table, act.JoinPool(), NO_ROW)
        refuses(table, act.LeavePool(), NO_ROW)
    reconfigure(table, LINKED)
    with table.keyed():
        refuses(table, act.JoinPool(), OFFLINE)
    come_up(table)
    carry_a_swept_bet(table)
    table.key("on")
    refuses(table, act.JoinPool(), "SWEPT JACKPOT BETS")


def test_a_pool_is_left_when_no_swept_bet_stands(table):
    join(table)
    assert table.meter == "50000.00"
    carry_a_swept_bet(table)
    with table.keyed():
        refuses(table, act.LeavePool(), "SWEPT JACKPOT BETS")
    table.void()
    table.key("on")
    does(table, act.LeavePool())
    assert table.meter == "10000.00"


def test_a_share_of_the_pool_waits_for_its_price(table):
    join(table)
    table.reveal({1: ROYAL}, jackpot=[1])
    table.key("on")
    refuses(table, "next", OWED)


def test_settling_waits_for_the_pools_draw(table):
    join(table, levels(SURE_MYSTERY))
    table.reveal({1: TWO_PAIR}, jackpot=[1])
    refuses(table, "next", OWED)


def test_what_needs_the_pool_waits_for_it(table):
    join(table)
    play(table, FULL_HOUSE, jackpot=[1])
    table.key("on")
    refuses(table, act.AdjustMeter(2_000_000, "other"), OWED)
    refuses(table, act.LeavePool(), OWED)
    hear(table, PoolLost("unplugged"))
    refuses(table, act.AdjustMeter(2_000_000, "other"), OFFLINE)
    refuses(table, act.AmendLastRound(), OFFLINE)
    table.press("hold")
    refuses(table, act.AmendLastRound(), OFFLINE)


def test_an_open_prize_is_brought_up_by_the_key_once_it_is_priced(table):
    join(table)
    lose_the_link_before_reveal(table, ROYAL)
    table.finish()
    answer(table, {1: 5_000_035})
    refuses(table, "next", KEY)
    table.key("on")
    refuses(table, act.LeavePool(), OWED)
    table.press("next")
    shows(table, "verifying", "PRIZE 50000.35")


def test_an_open_prize_that_the_pool_knows_to_be_confirmed_is_asked_about(table):
    join(table)
    lose_the_link_before_reveal(table, ROYAL)
    table.finish()
    claim = table.runtime.outbox[-1]
    paid = structs.replace(claim, revision=claim.revision + 1, pending=())
    hear(table, PoolAnswered(Answer(claim.key, paid, {1: 5_000_035}, 0)))
    assert "PRIZE DUE" in said(table)
    table.key("on")
    table.press("next")
    assert "PAID?" in said(table)


def test_an_open_prize_that_the_pool_knows_to_be_rejected_is_not_offered(table):
    join(table)
    lose_the_link_before_reveal(table, ROYAL)
    table.finish()
    claim = table.runtime.outbox[-1]
    stakes = structs.replace(claim.stakes, winners={})
    rejected = structs.replace(claim, revision=claim.revision + 1, stakes=stakes, pending=())
    hear(table, PoolAnswered(Answer(claim.key, rejected, {}, 0)))
    assert ("PRIZE DUE" in said(table), table.view.open_prizes) == (False, ())


# House options


def test_either_cap_makes_deal_wait_for_every_ante(table):
    reconfigure(table, "rules: {max_raise_payout: 100, fixed_ante: 10}")
    assert not offered(table, act.EnterAnte)
    reconfigure(table, "rules: {max_raise_payout: 100}")
    table.place(1, "ante")
    refuses(table, "deal", "SEAT 1: ENTER THE ANTE")
    reconfigure(table, "table: {seats: 2}\nrules: {max_round_payout: 100}")
    refuses(table, "deal", "SEAT 1: ENTER THE ANTE")
    refuses(table, act.EnterAnte(3, 1000), "SEAT 3: NOT IN PLAY")
    refuses(table, act.EnterAnte(1, 1), "ANTE FROM 5.00")
    does(table, act.EnterAnte(1, 1000))
    table.press("deal")
    refuses(table, AnteEntered(1, None), "ANTE FROM 5.00")


def test_the_dealer_enters_a_bonus_within_its_limits(table):
    assert not offered(table, act.EnterBonus)
    reconfigure(table, BONUS)
    refuses(table, act.EnterBonus(8, 200), "SEAT 8: NOT IN PLAY")
    refuses(table, act.EnterBonus(1, 1), "BONUS FROM 1.00 TO 100.00")
    refuses(table, act.EnterBonus(1, 200, "jackpot"), "THAT DOES NOT APPLY")
    does(table, act.EnterBonus(1, 200))
    assert table.view.seat(1).amounts == {"bonus": 200}


def test_a_supervisor_corrects_a_bonus_within_its_limits(table):
    reconfigure(table, BONUS)
    table.reveal({1: TWO_PAIR})
    assert not offered(table, act.CorrectBonus)
    table.finish()
    table.reveal({1: TWO_PAIR, 2: JUNK}, bonus={1: 5})
    with table.keyed():
        refuses(table, act.CorrectBonus(2, 200), "SEAT 2: NOT IN PLAY")
        refuses(table, act.CorrectBonus(1, 1), "BONUS FROM 1.00 TO 100.00")
        does(table, act.CorrectBonus(1, 200))
    assert finish(table).seats[0].side_results["bonus"].net == -200


def test_limits_are_set_within_the_houses(table):
    with table.keyed():
        refuses(table, act.SetLimits(100, 5000), "ANTE FROM 5.00 TO 500.00")
        does(table, act.SetLimits(1000, 5000))
    refuses(table, AnteEntered(1, 500), "ANTE FROM 10.00 TO 50.00")
    reconfigure(table, "rules: {fixed_ante: 5}")
    assert not offered(table, act.SetLimits)


def test_a_level_that_has_left_the_config_is_closed(table):
    reconfigure(table, levels(MAJOR))
    assert not offered(table, act.CloseLevel)
    play(table, jackpot=[1])
    reconfigure(table, "")
    shows(table, "betting", "LEVEL TO CLOSE")
    with table.keyed():
        refuses(table, act.CloseLevel("minor"), "NOT POSSIBLE FOR THAT METER")
        does(table, act.CloseLevel("major"))
    assert table.meter == "10000.40"


def test_with_no_jackpot_there_is_no_meter_to_adjust(table):
    reconfigure(table, "jackpot: {enabled: no}")
    assert not offered(table, act.AdjustMeter)


def test_play_goes_on_without_the_shoe_until_it_works_again(table):
    assert not offered(table, act.PlayWithShoe)
    with table.keyed():
        does(table, act.PlayWithoutShoe())
        assert not offered(table, act.PlayWithoutShoe)
        assert not offered(table, act.CheckDeck)
        table.draw("As")
        table.fault("shoe_unplugged")
        assert table.alarms == []
        refuses(table, act.PlayWithShoe(), "SHOE LOST")
        table.heal("shoe_unplugged")
        table.wait("2s")
        does(table, act.PlayWithShoe())
    assert play(table).seats[0].outcome == "win"


def test_a_jackpot_hand_is_keyed_in_only_with_no_shoe(table):
    table.reveal({1: TWO_PAIR}, jackpot=[1])
    assert not offered(table, act.KeyInHand)
    table.finish()
    reconfigure(table, "shoe: {protocol: none}")
    table.reveal({1: ROYAL}, jackpot=[1])
    assert not offered(table, act.CheckDeck)
    with table.keyed():
        refuses(table, act.KeyInHand(1, ("As",) * 5), "FIVE DIFFERENT CARDS")
        does(table, act.KeyInHand(1, tuple(ROYAL.split())))
    shows(table, "verifying", "PRIZE 10000.70")


SUBJECTS = (
    *(test_amounts, test_approvals, test_blind_hands, test_chips),
    *(test_count, test_touched_bets, test_voids),
)
CASES = [
    case
    for names in (dict(globals()), *map(vars, SUBJECTS))
    for name, case in names.items()
    if name.startswith("test_")
    and callable(case)
    and list(inspect.signature(case).parameters) == ["table"]
]


@pytest.fixture
def unnoticed(monkeypatch, tmp_path):
    """Finds which of some deletions from the rows none of the cases notices."""
    settings = settings_from("", tmp_path)

    @contextmanager
    def table_on(machine):
        monkeypatch.setattr("controller.table.table.MACHINE", machine)
        with (
            tempfile.TemporaryDirectory(dir=tmp_path) as folder,
            VirtualRig(settings, Path(folder, "data"), sync=False) as rig,
        ):
            yield BenchTable(rig)

    def fails(case, machine):
        try:
            with table_on(machine) as table:
                case(table)
        except Exception:  # a table that crashes has failed its dealer too
            return True
        return False

    def find(rows, cases, deletions):
        tally, counts = mutants.Tally(rows), {}
        for case in cases:
            with table_on(tally.machine) as table:
                case(table)
            counts[case] = tally.counts.copy()
            tally.counts.clear()
        for deletion in deletions:
            machine = mutants.without(deletion, rows)
            witnesses = [case for case in cases if mutants.could_notice(counts[case], deletion)]
            witnesses.sort(key=lambda case: not mutants.was_tried(counts[case], deletion.row))
            if not any(fails(case, machine) for case in witnesses):
                yield deletion.describe(rows)

    return find


def test_a_row_with_no_case_and_a_guard_that_adds_nothing_are_found(unnoticed):
    deal_row, *_ = ROWS
    rows = [deal_row._replace(checks=(*deal_row.checks, require_an_ante)), *ROWS[1:]]
    rows.append(Row("back", BETTING, RUNNING))
    tried = [each for each in mutants.deletions(rows) if each.row in (0, len(ROWS))]
    found = list(unnoticed(rows, [test_deal_needs_a_plain_layout], tried))
    assert found.count("require_an_ante in the row for deal in betting / running") == 2
    assert found[-1] == "the row for back in betting / running"
    assert not [each for each in found if "require_no_raise" in each]


def test_deleting_any_row_or_guard_fails_a_case(unnoticed):
    assert list(unnoticed(ROWS, CASES, mutants.deletions(ROWS))) == []
