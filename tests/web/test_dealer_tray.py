"""The console's tray of chips, tapped as fast as the browser takes it."""

import pytest
from playwright.sync_api import expect

from controller.table.actions import SetService
from tests.table.playing import BONUS, key
from tests.web import scenes
from tests.web.browsing import HIDE
from tests.web.deals import TWO_PAIR, play

SEATS = range(1, 8)
HOUSE_CHIPS = "rules: {chips: [1, 2.50, 5, 10, 25, 100]}"
NO_ANSWER = {"status": 504, "json": {"error": "no_answer", "message": ""}}


def rattle(dealer, *names):
    """One tap for each name, with no pause and no wait for the table."""
    for name in names:
        box = dealer.button(name).bounding_box()
        dealer.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert dealer.page.locator("dialog[open]").count() == 0


def shows_amounts(dealer, *amounts):
    expect(dealer.page.locator(".seat.occupied .amounts")).to_have_text(list(amounts))


def antes(rig):
    return [seat.ante for seat in rig.view.seats]


def hold_next_command(dealer):
    """Gives a function that waits for that command, and gives its route."""
    held = []
    dealer.page.route("**/api/command", lambda route: held.append(route), times=1)

    def route():
        while not held:
            dealer.page.wait_for_timeout(10)
        return held[0]

    return route


@pytest.fixture
def seated(host, open_page):
    def seat_players(config="", seats=SEATS):
        web = host(config)
        for seat in seats:
            web.rig.place(seat, "ante", 10_00)
        return web.rig, open_page(web)

    return seat_players


@pytest.mark.parametrize("config", ["", HOUSE_CHIPS])
def test_three_changed_antes_take_seven_taps_and_one_ante_for_all_takes_two(seated, config):
    rig, dealer = seated(config)
    rattle(dealer, "Seat 2", "$25.00", "$10.00", "Seat 5", "$100.00", "Seat 6", "$5.00")
    shows_amounts(dealer, "$10", "$35", "$10", "$10", "$100", "$5", "$10")
    assert antes(rig) == [10_00, 35_00, 10_00, 10_00, 100_00, 5_00, 10_00]

    rattle(dealer, "All seats", "$25.00")
    shows_amounts(dealer, *["$25"] * 7)
    assert antes(rig) == [25_00] * 7


def test_quick_taps_all_count_in_order_and_deal_waits_behind_them(seated):
    rig, dealer = seated(seats=[1, 2, 3])
    held = hold_next_command(dealer)
    rattle(dealer, "Seat 1", "Seat 3", *["$25.00"] * 4, "$5.00", "Seat 2", "$5.00", "$5.00")
    rattle(dealer, "$5.00", "DEAL")
    first = held()
    assert (rig.state, antes(rig)[:3]) == ("betting", [10_00] * 3)
    first.continue_()
    dealer.is_in("dealing")
    assert antes(rig)[:3] == [105_00, 15_00, 105_00]


def test_a_chip_that_is_lost_stops_those_behind_it_and_deal(seated):
    rig, dealer = seated(seats=[1])
    held = hold_next_command(dealer)
    rattle(dealer, "Seat 1", "$25.00", "$10.00", "DEAL")
    held().fulfill(**NO_ANSWER)
    dealer.shows(".refused", "No answer")
    dealer.lacks(".seat[aria-pressed]")
    assert (rig.state, antes(rig)[0]) == ("betting", 10_00)
    rattle(dealer, "Seat 1", "$25.00", "$10.00")
    shows_amounts(dealer, "$35")


def test_a_lost_chip_marks_its_seat_and_stops_deal_whatever_is_tapped_next(seated):
    rig, dealer = seated(seats=[1, 2])
    rattle(dealer, "Seat 1", "$25.00")
    shows_amounts(dealer, "$25", "$10")
    held = hold_next_command(dealer)
    rattle(dealer, "$10.00")
    held().fulfill(**NO_ANSWER)
    dealer.shows(".tray h1", "Tap seat 1, and then its chips.")
    rattle(dealer, "Seat 2", "$5.00", "DEAL")
    dealer.shows(".refused", "Seat 1: the last chip was not stored")
    dealer.shows(".seat", "$25Not stored")
    assert rig.state == "betting"
    dealer.tap("Seat 1", "$25.00", "$10.00", "DEAL")
    dealer.is_in("dealing")
    assert antes(rig)[:2] == [35_00, 5_00]


def test_a_chip_that_the_tables_own_deal_overtakes_marks_its_seat_until_it_is_corrected(seated):
    rig, dealer = seated(seats=[1])
    rattle(dealer, "Seat 1", "$5.00")
    shows_amounts(dealer, "$5")
    held = hold_next_command(dealer)
    rattle(dealer, "$10.00")
    late = held()
    rig.press("deal")
    dealer.is_in("dealing")
    late.continue_()
    dealer.shows(".seat", "$5Not stored")
    dealer.tap("Seat 1", "$15.00")
    dealer.shows(".seat", "$15Next card")


def test_an_entry_outlasts_a_reconnection_but_not_a_round(web, open_page):
    web.rig.place(1, "ante")
    dealer = open_page(web)

    def reconnect(meanwhile):
        dealer.page.evaluate(HIDE, True)
        dealer.lacks("main")
        meanwhile(web.rig)
        dealer.page.evaluate(HIDE, False)
        dealer.is_in("betting")

    rattle(dealer, "Seat 1", "$5.00")
    shows_amounts(dealer, "$5")
    reconnect(lambda rig: rig.wait(1000))
    rattle(dealer, "$5.00")
    shows_amounts(dealer, "$10")
    reconnect(lambda rig: play(rig, TWO_PAIR))
    dealer.lacks(".seat[aria-pressed]")


def test_an_amount_entered_elsewhere_ends_the_entry(web, open_page):
    web.rig.place(1, "ante")
    dealer, other = open_page(web), open_page(web)
    dealer.tap("Seat 1", "$25.00")
    shows_amounts(dealer, "$25")
    other.tap("Seat 1", "$100.00")
    shows_amounts(dealer, "$100")
    dealer.tap("$10.00")
    dealer.shows(".refused", "First tap a seat")
    assert antes(web.rig)[0] == 100_00


def test_an_amount_may_pass_through_the_limits_but_deal_waits_for_it(seated):
    rig, dealer = seated("rules: {ante_min: 10, ante_max: 100}", [1])
    rattle(dealer, "Seat 1", "$5.00")
    dealer.shows(".seat .status", "Too low")
    dealer.lacks("footer .primary")
    dealer.tap("DEAL")
    dealer.shows(".refused", "Seat 1’s bet has to be from $10.00 to $100.00.")
    rattle(dealer, "$100.00")
    dealer.shows(".seat", "$105Too high")
    dealer.tap("Seat 1", "$5.00", "$10.00", "DEAL")
    dealer.is_in("dealing")
    assert antes(rig)[0] == 15_00


def test_mistakes_are_undone_on_the_tray(seated):
    rig, dealer = seated(seats=[1, 2])
    rattle(dealer, "$25.00")
    dealer.shows(".refused", "First tap a seat")
    rattle(dealer, "Seat 1", "Seat 2", "Seat 2", "$100.00")
    shows_amounts(dealer, "$100", "$10")
    rattle(dealer, "Clear")
    shows_amounts(dealer, "Set ante", "$10")
    rattle(dealer, "$25.00", "Seat 1", "$5.00")
    shows_amounts(dealer, "$5", "$10")
    assert antes(rig)[:2] == [5_00, 10_00]


def test_all_seats_are_those_with_chips_down_or_else_every_open_one(seated):
    rig, dealer = seated(BONUS, seats=[])
    with key(rig):
        rig.supervise(SetService(7, jackpot_only=False, in_service=False))
    dealer.shows("[aria-label='Seat 7']", "Closed")
    rattle(dealer, "All seats", "$5.00")
    dealer.shows("[aria-label='Seat 6']", "$5")
    assert antes(rig) == [*[5_00] * 6, None]

    for place in ((2, "ante"), (4, "ante"), (4, "bonus")):
        rig.place(*place)
    dealer.shows("[aria-label='Seat 4']", "5+1: ?")
    rattle(dealer, "All seats", "$25.00", "Bonus", "$10.00")
    shows_amounts(dealer, "$25", "$255+1: $10")
    assert antes(rig)[:2] == [5_00, 25_00]


def test_the_next_seat_goes_back_to_the_ante_unless_its_bet_was_chosen_first(seated):
    _, dealer = seated(BONUS, [1, 2, 3])
    rattle(dealer, "Seat 1", "$25.00", "Bonus", "$5.00", "Seat 2", "$100.00")
    rattle(dealer, "Bonus", "Seat 3", "$1.00")
    shows_amounts(dealer, "$255+1: $5", "$100", "$105+1: $1")


def test_with_a_fixed_ante_the_tray_is_for_the_bonus(seated):
    _, dealer = seated(f"rules: {{fixed_ante: 10}}\n{BONUS}", [1])
    rattle(dealer, "Seat 1", "$5.00")
    shows_amounts(dealer, "$105+1: $5")


def test_an_odd_amount_is_typed_on_the_tray(seated):
    rig, dealer = seated(seats=[1])
    rattle(dealer, "Seat 1", "Digits", *"11.", "Erase", "Erase", *"2.345")
    shows_amounts(dealer, "$12.34")
    assert antes(rig)[0] == 12_34


def test_a_house_that_names_its_chips_has_those_and_no_digits(seated):
    _, dealer = seated(HOUSE_CHIPS, [1])
    chips = ["1", "2.5", "5", "10", "25", "100", "Clear"]
    expect(dealer.page.locator(":is(.chips, .tools) button")).to_have_text(chips)
    rattle(dealer, "Seat 1", "$10.00", "$2.50")
    shows_amounts(dealer, "$12.50")


def test_a_seat_brings_the_tray_back_and_a_round_ends_the_entry(web, open_page):
    scenes.review_a_round(web.rig)
    dealer = open_page(web)
    dealer.shows(".stage", "Round 1")
    web.rig.place(1, "ante")
    rattle(dealer, "Seat 1", "$25.00")
    shows_amounts(dealer, "$25")
    web.rig.press("deal")
    dealer.is_in("dealing")
    web.rig.press("back")
    dealer.shows(".tray h1", "Tap DEAL")
    dealer.lacks(".seat[aria-pressed]")


def test_a_blind_raise_is_marked_from_betting_on(host, open_page):
    web = host("rules: {blind_hands: yes}")
    scenes.raise_blind(web.rig)
    dealer = open_page(web)
    statuses = dealer.page.locator(".seat.occupied .status")
    expect(statuses).to_have_text(["Blind", ""])
    web.rig.press("deal")
    web.rig.draw("Qh Jc 9c Qc 8c 9d 7c 6d 5h 7s 4d 2s 3d 3s Kd")
    expect(statuses).to_have_text(["Blind", "Waiting"])
