"""The expected win and unusual play: the counts, the chances, and cheats at a real table."""

import json
from collections import Counter, defaultdict
from itertools import combinations, product
from math import comb, prod

import numpy as np
import openpyxl
import pytest
from msgspec import structs

from benchmarks import unusual
from benchmarks.support.dealt_play import UP_CARD, by_the_book, deal
from controller.journal.index import luck
from controller.journal.index.expected_win import expected_microcents
from controller.journal.index.sums import total
from controller.money import MILLION
from controller.office.par.main_game import par_sheet
from controller.office.records.unusual_play import Place, cards_chance, decisions_chance
from controller.poker import evaluate, parse_hand
from controller.poker.cards import DECK, RANKS
from controller.poker.frequencies import ALL_HANDS
from controller.settings.load import load_settings
from controller.table import actions
from controller.table.records import Note
from tests.cli.test_records import run, words
from tests.journal.shift import ROYAL, RUBBISH, play, seat, supervise, table

SEATS = (2, 3, 5)


@pytest.mark.parametrize(
    ("changes", "ante", "cap"),
    [
        ({}, 10_00, None),
        ({"flush": 6, "pair": 2}, 5_00, None),
        ({"royal_flush": "max"}, 333_00, 5000_00),
    ],
)
@pytest.mark.parametrize("blind", [False, True])
def test_the_expected_win_is_the_par_sheets(changes, ante, cap, blind):
    standard = load_settings().game.rules
    rules = structs.replace(standard, paytable=standard.paytable | changes, max_raise_payout=cap)
    edge = par_sheet(rules.paytable, ante, cap, blind=blind).house_edge
    assert expected_microcents(rules, ante, blind=blind) == edge * ante * MILLION // 1


def test_more_is_expected_of_a_blind_hand_than_of_the_same_hand_seen(tmp_path):
    with table(tmp_path / "data", "rules: {blind_hands: yes}") as rig:
        blind = structs.replace(seat(1, RUBBISH, ante=100_00), blind=True)
        play(rig, blind, seat(2, "2d 4h 6s 8c Jd", ante=100_00))
    report = json.loads(run(rig.data, "report --json").stdout)
    assert [each["play"]["expected_win"] for each in report["seats"]] == ["16.61", "5.22"]
    assert report["series"][-1]["expected_win"] == report["play"]["expected_win"] == "21.83"


def test_a_hands_lead_is_its_place_among_all_hands():
    def lead(cards):
        return luck.lead(evaluate(parse_hand(cards)))

    assert lead(ROYAL) == ALL_HANDS - 4
    assert lead("7s 5h 4h 3h 2h") == 1020 - ALL_HANDS
    assert lead("2s 2h 5h 4h 3d") == 1_302_540 - (ALL_HANDS - 1_302_540 - 384)


@pytest.mark.parametrize(
    ("cards", "up"),
    [(RUBBISH, "9d"), ("As Ah Kd 9c 9h", "9d"), ("Ks 7h 7d 7c 2h", "Ad"), ("As Ah Ad Ac 3s", "Kh")],
)
def test_the_chance_of_an_empty_hand_is_exact(cards, up):
    unseen = [card[0] for card in DECK if card not in (*cards.split(), up)]
    found = Counter(luck.is_empty("".join(hole) + up[0]) for hole in combinations(unseen, 4))
    ways = luck.empty_ways(cards[::3])[RANKS.index(up[0])]
    assert (found[True], found.total()) == (ways, luck.HIDDEN_WAYS)


@pytest.mark.parametrize(("raises", "folds"), [(1, 1), (3, 200), (12, 12), (14, 300), (60, 40)])
def test_fair_calls_get_a_small_chance_no_more_often_than_it_says(raises, folds):
    """Every way in which the dealer's hands can fall is weighed."""
    fair, chances = 0.44, []
    for empties in product(range(raises + 1), range(folds + 1)):
        sums, weights = {}, []
        for raised, count, empty in zip((True, False), (raises, folds), empties, strict=True):
            counts = (count, empty, round(fair * count * luck.HIDDEN_WAYS))
            sums.update(zip(luck.call_names("weak", raised=raised), counts, strict=True))
            weights.append(comb(count, empty) * fair**empty * (1 - fair) ** (count - empty))
        chances.append((decisions_chance(sums), prod(weights)))
    for level in (1e-3, 1e-4, 1e-5, 1e-6):
        assert sum(weight for chance, weight in chances if chance < level) <= level


def test_three_royals_running_are_not_enough():
    assert cards_chance({"dealt": 3, "lead": 3 * ALL_HANDS}) > 1 / 600


def test_fair_play_of_every_style_is_seldom_listed():
    random = np.random.default_rng(1)
    assert sum(bool(unusual.listed(unusual.fair_places(random, 150))) for _ in range(60)) <= 1
    assert unusual.listed(unusual.fair_places(random, 8000)) == []


def test_a_cheat_who_is_spread_thin_is_listed_once():
    def named(places):
        return [(each.table, each.dealer, each.seat, each.kind) for each in unusual.listed(places)]

    random = np.random.default_rng(1)
    spread = {Place("T1", str(n), 4): unusual.peeking(random, 12, share=1) for n in range(20)}
    assert named(spread) == [("T1", None, 4, "decisions")]
    roving = {
        Place(f"T{n}", "Bo", 0): unusual.stacking(random, 4, share=0.5, seats=7) for n in range(60)
    }
    assert named(roving) == [(None, "Bo", None, "cards")]
    fair = unusual.fair_places(random, 100)
    alone = fair | {unusual.CHEAT: unusual.peeking(random, 500, share=1)}
    assert named(alone) == [("T1", "Ana", 1, "decisions")]


def play_rounds(rig, rounds, raised):
    def cards(hand):
        return " ".join(DECK[card] for card in hand)

    for index, (dealer, *hands) in enumerate(rounds.cards):
        seats = (
            seat(number, cards(hand), "raise" if calls[index] else "fold", jackpot=False)
            for number, hand, calls in zip(SEATS, hands, raised, strict=True)
        )
        play(rig, *seats, dealer=cards(dealer))


def play_cheats(rig):
    """Mia stacks half of her 240 rounds for seat 3. Under Ana, seat 5 knows when she will fail."""
    random = np.random.default_rng(1)
    stacked = deal(random, 240, len(SEATS)).stacked(2, np.arange(240) % 2 == 0)
    for name, rounds in (("Mia", stacked), ("Ana", deal(random, 100, len(SEATS)))):
        raised = [by_the_book(random, rounds, hand) for hand in (1, 2, 3)]
        raised[2] |= rounds.dealer_fails & (name == "Ana")
        supervise(rig, actions.ChangeDealer(name))
        play_rounds(rig, rounds, raised)


@pytest.mark.slow
def test_the_report_names_a_stacked_seat_and_one_that_knows_the_dealers_hand(tmp_path):
    with table(data := tmp_path / "data") as rig:
        play_cheats(rig)
    report = json.loads(run(data, "report --json --month 2026-07").stdout)
    named = [(each["dealer"], each["seat"], each["kind"]) for each in report["unusual"]]
    assert named[:2] == [("Mia", 3, "cards"), ("Ana", 5, "decisions")]
    assert all(dealer == "Mia" and kind == "cards" for dealer, _, kind in named[2:])
    assert [each["play"]["expected_win"] for each in report["dealers"]] == ["156.73", "376.15"]
    assert [each["play"]["expected_win"] for each in report["seats"]] == ["177.63"] * 3
    assert report["series"][-1]["expected_win"] == report["play"]["expected_win"]

    text = words(run(data, "report --dealer mia --xlsx", tmp_path / "mia.xlsx"))
    assert "Mia 3 Cards 240 This seat's hands were strong" in text
    assert ("one report in a billion" in text, "Ana" in text) == (True, False)
    book = openpyxl.load_workbook(tmp_path / "mia.xlsx")
    assert list(book["Unusual play"].values)[1][:5] == ("T7", "Mia", 3, "Cards", 240)
    assert book["Unusual play"]["G2"].value.endswith("and not an accusation.")
    assert len(book["By seat"]._charts[0].series) == 2


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Twelve real rounds, with their cards and calls."""
    rounds = deal(random := np.random.default_rng(2), 12, len(SEATS))
    raised = random.random((len(SEATS), 12)) < 0.5
    with table(tmp_path_factory.mktemp("luck") / "data") as rig:
        play_rounds(rig, rounds, raised)
        return list(rig.rounds), rounds, raised


def luck_of(record):
    hands = defaultdict(lambda: defaultdict(int))
    luck.count_luck(record, UP_CARD, hands)
    return {seat: sums for seat, sums in hands.items() if sums}


def test_the_benchmark_counts_as_the_table_does(played):
    records, rounds, raised = played
    sums = [luck_of(each) for each in records]
    assert total(each[0] for each in sums) == rounds.own_sums(0)
    for hand, number in enumerate(SEATS, 1):
        dealt = {name: n for name, n in rounds.sums(hand, raised[hand - 1]).items() if n}
        assert {name: n for name, n in total(each[number] for each in sums).items() if n} == dealt


def test_only_what_the_shoe_read_counts_and_a_void_hand_has_no_call(played):
    def counted(**changes):
        sums = luck_of(structs.replace(record, **changes)).items()
        return {hand: len(each) > len({"dealt", "lead"}) for hand, each in sums}

    def first_seat(**changes):
        return counted(seats=(structs.replace(record.seats[0], **changes),))

    record = played[0][0]
    unread = (None, *record.seats[0].cards[1:])
    assert first_seat() == {0: False, 2: True}
    assert first_seat(outcome="void") == first_seat(outcome="forfeit") == {0: False, 2: False}
    assert first_seat(keyed=True) == first_seat(cards=unread) == first_seat(cards=()) == {0: False}
    assert counted(timeline=(Note(0, "corrected", 3),)) == {0: False, 2: True, 5: True}
    assert counted(timeline=(Note(0, "corrected", 0),)) == dict.fromkeys(SEATS, False)
