"""The dealer's console in Chromium, used out of order and with mistakes."""

import pytest
from playwright.sync_api import expect

from controller.table import actions, forms
from controller.table.records import AnteCorrected, DealerHeld
from tests.table.playing import finish, key, reveal
from tests.web.browsing import HIDE
from tests.web.deals import ROYAL, TWO_PAIR, deal, play
from tests.web.scenes import FOUR_ACES, FULL_TABLE

LOSER = "2h 9c 3d 9d 7c 5h 8s 2s Jd Kd"
SUPERVISOR = "Supervisor · Key on"


def facts(web, kind):
    return [record.fact for record in web.records if isinstance(record.fact, kind)]


def show_seat(rig, cards=TWO_PAIR):
    deal(rig, cards)
    rig.press("reveal")
    rig.press("next")


def give_pin(dealer, pin="2468"):
    dealer.tap("Ana")
    dealer.click(*pin)
    dealer.tap("OK")


def test_an_ante_overtaken_by_the_rounds_end_is_refused(web, open_page):
    show_seat(web.rig)
    dealer = open_page(web)
    dealer.tap("Seat 1")
    web.rig.press("next")
    dealer.is_in("betting")
    dealer.tap("$100.00")
    dealer.shows(".refused", "That round is over.")
    assert web.rig.view.seat(1).ante == 1000


def test_a_pin_overtaken_by_next_says_that_nothing_was_done(host, with_pin, open_page):
    web = host(with_pin)
    show_seat(web.rig)
    web.rig.key(True)
    dealer = open_page(web)
    dealer.tap(SUPERVISOR, "Void a hand", "Exposed card", "Ana")
    dealer.click(*"2468")
    web.rig.press("next")
    dealer.tap("OK")
    dealer.shows(".refused", "Nothing was done")
    assert web.rig.rounds[-1].seats[0].outcome == "win"


def test_a_hand_voided_before_reveal_is_confirmed_and_marked(host, with_pin, open_page):
    web = host(with_pin)
    deal(web.rig, TWO_PAIR)
    web.rig.key(True)
    dealer = open_page(web)
    dealer.tap(SUPERVISOR, "Void a hand", "Exposed card")
    give_pin(dealer)
    dealer.tap("Confirm")
    dealer.shows(".answer", "✓ Void a hand · Round 1 · Seat 1 · Exposed card")
    dealer.shows(".seat .status", "Void")
    open_page(web, "display").shows("[aria-label='Seat 1']", "Void")


def test_neither_a_dialog_nor_the_menu_hides_a_holding_alarm(web, open_page):
    deal(web.rig, TWO_PAIR)
    dealer = open_page(web)
    dealer.tap("Seat 1")
    chip = dealer.button("$25.00").bounding_box()
    web.rig.draw("2c")
    dealer.shows("dialog [role=alert]", "Extra card")
    assert dealer.button("$25.00").bounding_box() == chip
    dealer.tap("Cancel")
    web.rig.key(True)
    web.rig.press("hold")
    dealer.shows(".stage", "menu is open")
    dealer.shows(".warning", "Extra card")


def test_a_menu_on_the_tables_display_is_taken_over_or_left_but_never_worked_unseen(web, open_page):
    dealer = open_page(web)
    dealer.tap("HOLD")
    dealer.is_in("held")
    dealer.tap("HOLD")
    expect(dealer.page.locator("footer button:enabled")).to_have_text(["HOLD"])
    dealer.tap("Choose on this screen")
    expect(dealer.page.locator(".choices button")).to_have_count(3)
    dealer.tap("Cancel", "HOLD")
    dealer.shows(".stage h1", "Tap NEXT to resume")

    web.rig.key(True)
    web.rig.press("hold")
    dealer.tap("Choose on this screen", "Close the table", "Confirm")
    dealer.shows(".answer", "✓ Close the table")


def test_with_no_display_the_buttons_work_no_menu_and_the_console_has_it(host, open_page):
    web = host("wiring: {lcd: none}")
    rig, dealer = web.rig, open_page(web)
    for button in ("hold", "hold", "next"):
        rig.press(button)
    assert rig.state == "betting"

    rig.key(True)
    rig.press("hold")
    before = len(web.records)
    for button in ("deal", "deal", "next", "deal") * 4:
        rig.press(button)
        assert rig.view.refused
    assert len(web.records) == before
    dealer.tap("Choose on this screen", "Close the table", "Confirm", "HOLD")
    dealer.is_in("closed")


def test_a_void_is_confirmed_only_by_its_own_button(web, open_page):
    rig = web.rig
    play(rig, LOSER)
    rig.key(True)
    rig.supervise(actions.AmendLastRound())
    rig.supervise(actions.VoidRound("marked"))
    rig.key(False)
    dealer = open_page(web)
    orders = dealer.page.locator(".orders li")
    # The stakes were taken, so they are given back as a sum, and not returned as well.
    expect(orders).to_have_text(["Seat 1Ante $10.00?Give back $30.00", "Return jackpot betsSeat 1"])
    expect(orders.first).to_have_css("font-size", "24px")
    expect(dealer.button("NEXT")).to_be_disabled()
    dealer.lacks(".unsure")

    rig.press("hold")
    rig.press("next")
    dealer.shows(".unsure", "PAID?")
    dealer.tap("All done")
    dealer.shows(".answer", "Everything was put back")
    assert not rig.view.shows_put_back
    dealer.tap("BACK")
    done = ["✓ Seat 1: +$30.00", "✓ Jackpot bets returned: 1"]
    expect(dealer.page.locator(".stage li")).to_have_text(done)
    dealer.lacks(".stage button")


def stop_the_clock(screen):
    """From here on the page's time passes only when the test says so."""
    screen.page.clock.install(time=0)
    screen.page.reload()
    screen.page.locator("main").wait_for()
    screen.page.clock.pause_at(3600)
    screen.page.reload()
    screen.page.locator("main").wait_for()


def test_a_tap_confirms_nothing_that_has_not_been_shown_for_a_second(web, open_page):
    rig = web.rig
    reveal(rig, FULL_TABLE, FOUR_ACES, jackpot=FULL_TABLE)
    dealer = open_page(web)
    stop_the_clock(dealer)

    def tap_once_read(name, shown):
        dealer.shows(".stage", shown)
        dealer.page.clock.run_for(900)
        expect(dealer.button(name)).to_be_disabled()
        dealer.page.clock.run_for(100)
        dealer.tap(name)

    tap_once_read("NEXT", "Dealer qualifies")
    tap_once_read("NEXT", "Seat 7")
    dealer.shows(".stage", "Seat 6")
    finish(rig)
    with key(rig):
        rig.supervise(actions.AmendLastRound())
        rig.supervise(actions.VoidRound("marked"))
    tap_once_read("Done, show more", "Seat 7")
    tap_once_read("All done", "Return jackpot bets")
    dealer.shows(".answer", "Everything was put back")


def test_a_second_tap_on_the_last_next_does_not_say_that_the_cards_were_reshuffled(web, open_page):
    show_seat(web.rig)
    web.rig.draw("2c")
    dealer = open_page(web)
    stop_the_clock(dealer)
    web.rig.press("next")
    dealer.shows(".stage", "Reshuffle")
    assert dealer.button("NEXT").is_disabled()
    dealer.page.clock.run_for(1000)
    dealer.tap("NEXT")
    dealer.lacks(".stage.caution")


def test_an_order_is_not_read_while_a_dialog_or_a_curtain_covers_it(web, open_page):
    reveal(web.rig, FULL_TABLE, FOUR_ACES)
    dealer = open_page(web)
    stop_the_clock(dealer)
    dealer.tap("Seat 1")
    web.rig.press("next")
    dealer.shows(".stage", "Seat 7")
    dealer.page.clock.run_for(1500)
    dealer.tap("Cancel")
    dealer.lacks("dialog[open]")
    expect(dealer.button("NEXT")).to_be_disabled()

    dealer.page.evaluate(HIDE, True)
    dealer.page.clock.run_for(1500)
    dealer.page.evaluate(HIDE, False)
    expect(dealer.button("NEXT")).to_be_disabled()
    dealer.page.clock.run_for(1000)
    expect(dealer.button("NEXT")).to_be_enabled()


def test_an_open_void_list_is_neither_changed_by_a_seat_nor_confirmed_unseen(web, open_page):
    rig = web.rig
    play(rig, LOSER)
    rig.key(True)
    rig.supervise(actions.AmendLastRound())
    rig.supervise(actions.VoidRound("marked"))
    seen, lines = rig.view.turn, len(rig.view.last.put_back.lines)
    assert web.command({"action": "ante", "seat": 1, "amount": "25", "round": 1}).json["done"]
    assert web.command({"action": "put_back", "lines": lines}, turn=seen).json["code"] == "moved_on"

    rig.key(False)
    rig.press("hold")
    dealer = open_page(web)
    dealer.is_in("held")
    assert dealer.button("Seat 1").is_disabled()


def test_an_amount_says_which_round_it_is_for(web, open_page):
    show_seat(web.rig)
    dealer = open_page(web)
    dealer.tap("Seat 1")
    dealer.shows("dialog h2", "Seat 1’s ante in round 1")
    dealer.lacks(".note")
    dealer.tap("Cancel", "NEXT")
    dealer.is_in("betting")
    dealer.tap("Seat 1")
    dealer.shows(".tray .note", "Round 1 is over, and this does not change it")
    dealer.tap("$25.00")
    dealer.shows(".tray header", "Seat 1 · Ante for the next round$25.00")


def test_amending_names_its_round_and_is_not_the_dealers_hold(web, open_page):
    play(web.rig, TWO_PAIR)
    web.rig.key(True)
    dealer = open_page(web)
    dealer.tap(SUPERVISOR, "Amend the last round")
    dealer.shows("dialog .summary", "Round 1")
    dealer.tap("Confirm")
    dealer.shows(".stage h2", "Amending round 1")
    assert facts(web, DealerHeld) == []


def test_a_card_corrected_to_one_in_another_hand_is_warned_of(web, open_page):
    show_seat(web.rig)
    web.rig.key(True)
    dealer = open_page(web)
    for card, warning in (
        ("K of diamonds", "⚠ The shoe read that card in another place."),
        ("A of clubs", ""),
    ):
        dealer.tap(SUPERVISOR, "Correct a card", "Seat 1", "Card 5", card, "Mismatched card")
        expect(dealer.page.locator("dialog .caution")).to_have_text(warning)
        dealer.tap("Cancel")
    assert web.rig.view.seat(1).result.cards[4] == "3d"


def test_a_double_tap_on_a_name_types_no_digit_but_one_on_a_digit_types_two(
    host, with_pin, open_page
):
    web = host(with_pin)
    web.rig.key(True)
    dealer = open_page(web)
    dealer.tap("HOLD")
    # Each pair of taps bears one time and one place, whatever the machine's speed.
    make_pair = """(clientX) => {
      window.taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true, clientX }));
    }"""
    for place, names, typed in ((0, ("Ana", "5"), ""), (100, "55", "••")):
        dealer.page.evaluate(make_pair, place)
        for name in names:
            dealer.button(name).evaluate("button => button.dispatchEvent(taps.shift())")
        expect(dealer.page.locator("output")).to_have_text(typed)


def test_paging_through_the_last_round_needs_no_pin_with_the_key_on(host, with_pin, open_page):
    web = host(with_pin)
    play(web.rig, TWO_PAIR)
    web.rig.key(True)
    dealer = open_page(web)
    dealer.tap("BACK")
    dealer.shows(".stage", "Round 1")
    dealer.tap("NEXT")
    dealer.shows(".stage", "Seat 1 · Two pair")


def test_a_refusal_goes_when_its_cause_is_mended(web, open_page):
    dealer = open_page(web)
    dealer.tap("DEAL")
    dealer.shows(".refused", "No seat has an ante.")
    web.rig.place(1, "ante")
    dealer.lacks(".refused")
    dealer.tap("Supervisor")
    dealer.shows(".refused", "key first")
    web.rig.key(True)
    dealer.lacks(".refused")


def test_a_refusal_that_arrives_after_its_cause_is_mended_does_not_stay(web, open_page):
    dealer, held = open_page(web), []
    dealer.page.route("**/api/command", lambda route: held.append((route, route.fetch())))
    dealer.tap("DEAL")
    dealer.shows(".refused", "No seat has an ante.")
    web.rig.place(1, "ante")
    dealer.lacks(".refused")
    while not held:
        dealer.page.wait_for_timeout(10)
    with dealer.page.expect_request_finished():
        held[0][0].fulfill(response=held[0][1])
    dealer.page.evaluate("new Promise(requestAnimationFrame)")
    dealer.lacks(".refused")


def test_checks_have_their_own_screens_and_end_on_the_console(web, open_page):
    rig = web.rig
    rig.key(True)
    dealer = open_page(web)
    dealer.tap(SUPERVISOR, "Test lamps and sensors")
    dealer.is_in("service")
    rig.place(3, "raise")
    expect(dealer.page.locator(".sensors li:has(.on) :is(b, .on)")).to_have_text(["Raise", "3"])
    dealer.tap("End the check")
    dealer.is_in("betting")

    dealer.tap(SUPERVISOR, "Check the deck")
    dealer.is_in("service")
    rig.draw("Ah Ah 2c")
    dealer.shows(".check", "3 of 52 cards")
    dealer.tap("Finish the count")
    dealer.shows(".check", "Missing: 50Doubled: 1")
    dealer.labels(".check .card", "A of hearts")
    dealer.tap("End the check")
    dealer.is_in("betting")


def test_the_chips_and_the_seat_list_suit_the_table(host, open_page):
    web = host("rules: {ante_min: 10, ante_max: 200}")
    web.rig.press("hold")
    dealer = open_page(web)
    dealer.tap("Seat 2")
    chips = ["10", "15", "20", "25", "50", "75", "100", "150", "200"]
    expect(dealer.page.locator(".stake")).to_have_text(chips)
    dealer.tap("$15.00")
    dealer.shows(".answer", "✓ Seat 2’s ante for the next round: $15.00")

    web.rig.press("next")
    web.rig.key(True)
    web.rig.supervise(actions.SetService(2, jackpot_only=False, in_service=False))
    web.rig.supervise(actions.SetService(3, jackpot_only=True, in_service=False))
    dealer.shows(".seat:nth-child(3) .out", "J")
    dealer.tap(SUPERVISOR, "Seat in or out of service")
    dealer.shows(".choices", "Seat 1Seat 2 · out of serviceSeat 3 · jackpot spot outSeat 4")


def test_a_dealer_signs_on_and_changes_the_deck_with_no_key_or_pin(host, with_pin, open_page):
    web = host(with_pin)
    dealer = open_page(web)
    for opener, action, name in (("Sign on", "dealer", "<i>Rui"), ("<i>Rui", "deck", "B7")):
        dealer.tap(opener)
        expect(dealer.page.locator(".choices button")).to_have_count(3)
        dealer.tap(f"Change of {action}")
        dealer.page.get_by_role("textbox").fill(name)
        dealer.tap("OK")
        dealer.shows(".answer", f"✓ Change of {action} · {name}")
    assert web.rig.view.dealer_name == "<i>Rui"


def test_a_late_ante_waits_for_the_key_and_records_the_supervisor(host, with_pin, open_page):
    web = host(with_pin)
    show_seat(web.rig)
    dealer = open_page(web)
    dealer.tap("Seat 1", "$500.00")
    expect(dealer.button("Confirm")).to_be_disabled()
    web.rig.key(True)
    dealer.tap("Confirm")
    give_pin(dealer)
    dealer.shows(".due", "Pay$2,500.00")
    dealer.shows(".unsure", "PAID? If settled already, first:Take back $50.00")
    assert [(fact.now, fact.by) for fact in facts(web, AnteCorrected)] == [(50000, "Ana")]


def test_the_console_asks_whatever_an_action_declares(web, open_page, monkeypatch):
    monkeypatch.setattr(actions.ChangeDeck, "asks", ("colour",))
    options = (forms.Option({"name": "red"}, "suit.h"), forms.Option({"name": "black"}, "suit.s"))
    monkeypatch.setitem(forms._QUESTIONS, "colour", lambda *_: forms.Choice("service", options))
    dealer = open_page(web)
    dealer.tap("Sign on", "Change of deck", "SPADES")
    dealer.shows(".answer", "✓ Change of deck")
    assert web.orders[-1].command == actions.ChangeDeck("black")


def test_a_command_with_no_answer_is_never_shown_as_done_or_refused(web, open_page):
    dealer = open_page(web)
    dealer.page.route("**/api/command", lambda route: route.abort())
    dealer.tap("HOLD")
    dealer.shows(".answer", "No answer: it may have been done")


@pytest.mark.parametrize("name", ["dealer", "display", "pit"])
def test_a_page_is_drawn_in_the_shipped_font_alone(web, open_page, name):
    deal(web.rig, ROYAL)
    web.rig.press("reveal")
    screen = open_page(web, name)
    screen.shows("body", "$10,000.")
    assert screen.fonts_from_the_machine() == set()
