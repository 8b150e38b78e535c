"""The figures, the exceptions list and the text of a table that has every house option."""

import pytest
from msgspec import structs

from controller.link.indexer import SUMMARY
from controller.money import Currency
from controller.office.records.archive import open_journal
from controller.office.records.play_figures import play_figures
from controller.office.records.search import Search
from controller.table import actions as act
from controller.table.events import AnteEntered
from tests.cli.test_records import run, words
from tests.journal.shift import table
from tests.table.playing import (
    BONUS,
    FLUSH,
    JUNK,
    MAJOR,
    SURE_MYSTERY,
    TWO_PAIR,
    deal,
    finish,
    key,
    reveal,
    void,
)
from tests.table.test_accounts import send

FOUR_DIAMONDS = "Jd 8d 6d 4d 3s"
JACKPOT = "jackpot: {prizes: {straight_flush: 10% or 5000}, levels: {LEVELS}}"


def config(*levels):
    return f"{BONUS}\n{JACKPOT.replace('LEVELS', ', '.join(levels))}"


def order(rig, *actions):
    with key(rig):
        for action in actions:
            send(rig, action, by="Sam")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = tmp_path_factory.mktemp("options") / "data"
    with table(data, config(MAJOR, SURE_MYSTERY)) as rig:
        order(rig, act.ChangeDealer("Ana"))
        hands = {1: "Tc Td Th Ts 2c", 2: "3s 4s 5s 6s 7s"}
        reveal(rig, hands, jackpot=[1, 2])
        finish(rig)
        reveal(rig, {1: FOUR_DIAMONDS, 2: TWO_PAIR}, bonus=[1, 2], folds=[1])
        order(rig, AnteEntered(2, None, bet="bonus"))
        finish(rig)
        deal(rig, {3: TWO_PAIR})
        order(rig, act.CorrectAnte(3, 500_00))
        rig.place(3, "raise")
        rig.press("reveal")
        finish(rig)
        order(rig, act.ChangeDealer("Bo"), act.SetLimits(10_00, 100_00))
        reveal(rig, {4: JUNK})
        void(rig)
        finish(rig)
        order(rig, act.AdjustMeter(1200_00, "promotion", "major"), act.PlayWithoutShoe())
        reveal(rig, {5: FLUSH, 6: JUNK}, jackpot=[5], bonus=[5], folds=[6])
        order(rig, act.KeyInHand(5, tuple(FLUSH.split())))
        finish(rig)
    with table(data, config(SURE_MYSTERY), at="2026-07-02T20:00+01:00") as rig:
        order(rig, act.CloseLevel("major"))
    return data


@pytest.fixture(scope="module")
def figures(data):
    with open_journal(data) as archive:
        return archive.figures(whole=True)


def test_the_bonus_and_hands_with_no_shoe_are_counted_apart(figures):
    assert structs.asdict(figures.felt_bets["bonus"]) == {
        "bets": 3,
        "handle": "5.00",
        "win": "-75.00",
        "unknown_bets": 1,
        "unknown_win_stakes": 1,
        "manual_bets": 1,
    }
    assert (figures.play.hands, figures.manual_hands, figures.play.unknown_hands) == (7, 2, 0)
    # Three raises on 10, a fold, and a raise on 500. They won 410, 1010, 50 and 2500.
    assert (figures.play.handle, figures.play.win) == ("1600.00", "-3960.00")


def test_sums_that_release_0_2_0_stored_give_the_same_figures(figures):
    """The text is that release's summary of the same play, with its first dealer's sums."""
    stored = SUMMARY.decode(
        """{"first": 1, "last": 2, "earliest_ms": 0, "latest_ms": 0, "dealers": {"Ana": {
        "rounds":3,"timed_rounds":3,"playing_ms":9718,"hands":5,"antes":54000,"handle":160000,
        "win":-396000,"bonus_bets":2,"bonus_handle":500,"bonus_win":-7500,"bonus_unknown_bets":1,
        "bonus_unknown_win_stakes":1,"wagers":2,"wagered":200,"hits":4,"won":620030,
        "house_paid":399993}}}"""
    )
    play, jackpot, felt_bets, *_ = play_figures(stored.dealers["Ana"], Currency("USD", 2))
    ana = figures.dealers[0]
    later = {name: getattr(ana.play, name) for name in ("rounds_per_hour", "expected_win")}
    assert structs.replace(play, **later) == ana.play
    assert (jackpot, felt_bets) == (ana.jackpot, ana.felt_bets)


def test_every_prize_at_a_seat_counts_and_the_house_pays_what_no_meter_did(figures):
    jackpot = figures.jackpot
    # Three draws of 100.10, the major's 1000.10, the straight flush's 5000 and the flush's 50.
    assert (jackpot.hits, jackpot.won) == (6, "6350.40")
    assert jackpot.house_paid == "4049.93"
    assert {each.name: each.prizes for each in figures.meters} == {
        "main": "1000.07",
        "major": "1000.10",
        "mystery": "300.30",
    }


def test_a_level_reconciles_on_the_day_that_it_is_closed(data, figures):
    with open_journal(data) as archive:
        last_day = archive.figures()
    assert {*last_day.days[0].meters} == {*figures.days[1].meters}
    major = next(each for each in last_day.meters if each.name == "major")
    assert (major.opening_meter, major.adjustments, major.meter) == ("1200.05", "-1200.05", "0.00")
    assert all(each.balanced for day in figures.days for each in day.meters)
    assert [(each.meter, each.amount, each.by) for each in figures.adjustments] == [
        ("major", "200.00", "Sam"),
        ("major", "-1200.05", "Sam"),
        ("main", "200.05", "Sam"),
    ]


def test_each_exception_is_listed_once_with_its_dealer_and_supervisor(figures):
    listed = [(e.day.day, e.round, e.kind, e.dealer, e.supervisor) for e in figures.exceptions]
    assert listed == [
        (1, 2, "late_amount", "Ana", "Sam"),
        (1, 3, "late_amount", "Ana", "Sam"),
        (1, None, "rules_change", "Bo", "Sam"),
        (1, 4, "void", "Bo", ""),
        (1, None, "meter_adjustment", "Bo", "Sam"),
        (1, None, "rules_change", "Bo", "Sam"),
        (1, 5, "keyed_hand", "Bo", "Sam"),
        (2, None, "rules_change", "Bo", ""),
        (2, None, "meter_adjustment", "Bo", "Sam"),
    ]
    late, rules = figures.exceptions[1], figures.exceptions[-2]
    assert figures.exceptions[0].text.endswith("Its net went from -5.00 to unknown")
    assert late.payout_change == "2450.00"
    assert late.text.endswith("Its net went from 50.00 to 2500.00")
    assert "jackpot.levels.major.seed from 1000.00 to none" in rules.text
    ana, bo = figures.dealers
    assert (ana.exceptions["late_amount"], ana.exception_rates["late_amount"]) == (2, 66.67)
    assert (bo.play.rounds, bo.exception_rates["void"]) == (2, 50)


def test_a_search_finds_a_bonus_and_any_of_a_seats_prizes(data):
    with open_journal(data) as archive:
        for amount, rounds in {"75": [2], "100.10": [5, 1], "1100.20": [1]}.items():
            assert [each["round"] for each in archive.find(Search(amount=amount)).rounds] == rounds


@pytest.mark.parametrize(
    ("command", "phrases"),
    [
        ("history", ["seat 1 four of a kind 1000.10; seat 1 mystery 100.10", "seat 1 bonus 75.00"]),
        ("history --last 1", ["no shoe ....MF. -10.00", "seat 5 keyed in"]),
        ("recall 1", ["1000.10 from major and 100.10 from mystery", "Meter major 1000.00 before"]),
        ("recall 2", ["1 5.00 Flush +75.00", "2 ? Two pair -1 bets"]),
        ("recall 5", ["Played with no shoe", "Flush, keyed in manual 10.00 20.00 6"]),
        (
            "report --all",
            [
                "Bonus bets 3",
                "Meter main major mystery",
                "Balanced yes yes yes",
                "must-hit-by draw",
            ],
        ),
    ],
)
def test_the_commands_word_every_option(data, command, phrases):
    text = words(run(data, command))
    assert [phrase for phrase in phrases if phrase not in text] == []
