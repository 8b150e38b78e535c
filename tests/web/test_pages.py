"""The pages in Chromium. Every test also fails on anything written to the console."""

import os
import signal
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from hw_sim.scenario import load_scenario
from tests.web.browsing import PATIENCE_MS, Floor
from tests.web.client import settings_from
from tests.web.deals import ROYAL, TWO_PAIR, deal

MARKUP = "<img src=x>"


@pytest.fixture
def start(chromium, tmp_path):
    floors = []

    def start(config="", **options):
        floors.append(
            Floor(chromium, settings_from(tmp_path, config), tmp_path / "data", **options)
        )
        return floors[-1]

    yield start
    for floor in floors:
        floor.close()
        assert floor.errors == []


def test_a_round_is_played_by_clicks(start, tmp_path):
    floor = start()
    table, dealer, sign = floor.open(""), floor.open("dealer"), floor.open("display")
    table.click("Dealer fails", "Seat 3 ante", "Seat 3 jackpot")
    dealer.shows(".seat.occupied", "$10")
    dealer.tap("Seat 3", "$25.00")
    dealer.shows(".seat.occupied", "$25")
    sign.shows("[aria-label='Seat 3']", "Jackpot")

    table.click("DEAL")
    table.is_in("dealing")
    table.tap("Draw a card", "Seat 3 jackpot")
    dealer.shows(".stage", "1 of 10 cards")
    table.click("Deal the rest")
    sign.labels(".stage .card:not(.back)", "A of hearts")
    table.labels(".lcd", "UP CARD Ah")
    expect(table.page.locator(".seat .card.back")).to_have_count(5)

    table.click("Seat 3 raise", "REVEAL")
    sign.shows(".stage", "Dealer does not qualify")
    sign.labels(".meter", "$10,000.35")
    dealer.is_in("settling")
    dealer.shows(".to-pay", "Seat 3$25")
    dealer.labels(".stage .card", "Q of diamonds")
    dealer.tap("NEXT")
    table.is_in("betting")

    pit = floor.open("pit")
    pit.shows("tbody tr:nth-child(2)", "+$25.00")
    table.page.bring_to_front()
    with table.page.expect_download() as download:
        table.page.get_by_role("link", name="Save as a scenario").click()
    download.value.save_as(tmp_path / "saved.yaml")
    assert len(load_scenario(tmp_path / "saved.yaml").steps) > 10


def test_a_royal_is_pending_until_a_supervisor_confirms_it(start, with_pin):
    floor = start(with_pin)
    deal(floor.rig, ROYAL)
    floor.rig.press("reveal")
    dealer, sign = floor.open("dealer"), floor.open("display")
    sign.shows(".celebration", "Royal flush$10,000.35Pending confirmation")
    dealer.tap("NEXT")
    dealer.shows(".refused", "key")

    floor.rig.key(True)
    dealer.shows(".supervisor", "Key on")
    dealer.tap("NEXT", "Ana")
    dealer.click(*"1111")
    dealer.tap("OK")
    dealer.shows("dialog", "Wrong PIN")
    sign.lacks(".celebration.won")
    dealer.click(*"2468")
    dealer.tap("OK")
    sign.shows(".celebration.won", "$10,000.35Jackpot winner")
    floor.forgive("status of 403")

    floor.rig.key(False)
    floor.rig.press("next")
    dealer.shows(".beside", "Pay$2,010.00PayJackpot$10,000.35")
    floor.rig.press("next")
    sign.shows(".prizes li:has(time)", "Royal flush$10,000.35")
    floor.open("pit").shows(".timeline", "Prize confirmed, seat 1: royal flush · Ana")


def test_a_misdeal_is_voided_and_typed_text_stays_text(start):
    floor = start(f"table: {{id: '<b>T1'}}\nweb: {{responsible_gaming: '{MARKUP}'}}")
    deal(floor.rig, TWO_PAIR)
    table, dealer = floor.open(""), floor.open("dealer")
    dealer.shows("header", "Table <b>T1")
    table.click("Draw a card", "Supervisor’s key")
    dealer.shows(".stage.question", "Extra card")
    dealer.shows(".supervisor", "Key on")
    dealer.tap("VOID", "Other")
    dealer.page.get_by_role("textbox").fill(MARKUP)
    dealer.click("Z")
    dealer.tap("OK", "Confirm")
    dealer.shows(".orders", "Return jackpot betsSeat 1Return stakes still on the feltSeat 1")

    pit, sign = floor.open("pit"), floor.open("display")
    pit.shows(".void", f"Void: {MARKUP}Z")
    pit.page.bring_to_front()
    pit.page.get_by_role("link", name="Report").click()
    pit.shows("[aria-label=Exceptions]", f"Round voided{MARKUP}Z")
    sign.shows("footer", MARKUP)
    for screen in (pit, sign, dealer):
        screen.lacks("img")


def test_a_supervisor_adjusts_the_meter_and_supplies_an_unread_card(start):
    floor = start()
    floor.rig.key(True)
    dealer = floor.open("dealer")
    dealer.tap("Supervisor · Key on", "Adjust the meter")
    dealer.click(*"12000.5")
    dealer.tap("OK", "Promotion", "Confirm")
    dealer.shows(".meter", "$12,000.50")

    floor.rig.key(False)
    deal(floor.rig, TWO_PAIR.replace("7c", "??"))
    floor.rig.press("reveal")
    floor.rig.key(True)
    dealer.shows(".stage.alarm", "Unread card")
    dealer.tap("Supervisor · Key on", "Supply an unread card", "7 of clubs")
    dealer.shows("dialog", "Seat 1, card 3")
    dealer.tap("Confirm")
    dealer.is_in("settling")
    assert floor.rig.view.seats[0].result.hand == "two_pair"


def test_the_pages_say_when_they_are_cut_off_and_come_back_by_themselves(start):
    floor = start()
    deal(floor.rig, TWO_PAIR)
    table, sign, dealer = floor.open(""), floor.open("display"), floor.open("dealer")
    sign.is_in("deciding")
    sign.labels(".stage .card:not(.back)", "K of diamonds")  # an earlier cut would withhold it
    table.click("Cut the power")
    for screen in (sign, dealer):
        screen.shows(".curtain", "The table is not answering")
        screen.lacks(".meter")
    table.click("Restore the power")
    sign.labels(".stage .card:not(.back)", "K of diamonds")
    assert floor.errors == []

    floor.stop()
    sign.shows(".curtain", "Connection lost")
    sign.lacks(".meter")
    floor.start(urlsplit(floor.table.url).port)
    floor.rig.place(1, "ante")
    floor.rig.place(1, "raise")
    floor.rig.key(True)
    floor.rig.press("next")  # the new rig's felt was bare, which the table noticed
    floor.rig.key(False)
    dealer.is_in("deciding")
    dealer.tap("REVEAL")
    sign.labels(".meter", "$10,000.35")
    table.is_in("settling")
    floor.forgive("net::ERR_")


def test_a_server_that_falls_silent_does_not_leave_a_stale_meter(start):
    floor = start()
    sign = floor.open("display")
    sign.page.clock.install()
    sign.page.reload()
    sign.labels(".meter", "$10,000.00")
    os.kill(floor.table.screens.pid, signal.SIGSTOP)

    def waited():
        sign.page.clock.fast_forward(6000)
        return sign.page.locator(".curtain").count()

    assert any(waited() for _ in range(10))
    sign.shows(".curtain", "Connection lost")
    floor.forgive("net::ERR_")


def test_the_second_half_of_a_double_tap_does_not_act_on_the_next_screen(start):
    floor = start()
    deal(floor.rig, TWO_PAIR)
    floor.rig.press("reveal")
    dealer = floor.open("dealer")
    dealer.is_in("settling")
    sent = []
    dealer.page.on("request", lambda request: sent.append(request.post_data_json))
    # Both taps bear the same time, and the second arrives after the table has moved on.
    dealer.page.evaluate("window.taps = [0, 1].map(() => new MouseEvent('click', {bubbles: true}))")
    for _ in range(2):
        dealer.button("NEXT").evaluate("button => button.dispatchEvent(taps.shift())")
        dealer.shows(".due", "$50.00")
    dealer.tap("HOLD")
    dealer.is_in("held")
    assert [each["command"]["button"] for each in sent] == ["next", "hold"]


def test_a_fold_takes_its_seat_out_of_the_jackpot_on_the_sign(web, chromium):
    deal(web.rig, ROYAL)
    web.rig.lift(1, "raise")
    web.rig.lift(1, "ante")
    web.rig.press("reveal")
    with chromium.new_page() as sign:
        sign.goto(f"http://127.0.0.1:{web.port}/display")
        expect(sign.get_by_label("Seat 1")).to_have_text("1Fold", timeout=PATIENCE_MS)


def test_portuguese_pages_write_money_as_portugal_does(start):
    floor = start("extends: portugal")
    deal(floor.rig, ROYAL)
    floor.rig.press("reveal")
    sign = floor.open("display")
    sign.shows(".celebration", "Sequência real de cor10 000,35 €A aguardar confirmação")
    expect(sign.page.locator("html")).to_have_attribute("lang", "pt-PT")


def test_the_pit_warns_of_a_clock_that_is_behind(host, chromium):
    web = host()
    web.rig.clock.step_wall(-3_600_000)
    web.rig.wait(1000)
    with chromium.new_page() as pit:
        pit.goto(f"http://127.0.0.1:{web.port}/pit")
        expect(pit.locator("header.bar")).to_contain_text("Clock behind", timeout=PATIENCE_MS)


def test_the_pit_words_records_in_the_tables_language(host, chromium):
    web = host("extends: portugal")
    deal(web.rig, TWO_PAIR)
    web.rig.key(True)
    web.command({"action": "void_round", "reason": "exposed_card"})
    with chromium.new_page() as pit:
        pit.goto(f"http://127.0.0.1:{web.port}/pit")
        for text in ("Anulada: carta exposta", "Jogada anuladacarta exposta", "Chave ligada"):
            expect(pit.locator("main")).to_contain_text(text, timeout=PATIENCE_MS)


def test_a_visitor_signs_in_and_takes_over_from_the_people(start, monkeypatch):
    monkeypatch.setenv("STUDTABLE_WEB_TOKEN", "a-token-for-the-tests")
    floor = start(autoplay=True)
    floor.open("display").shows("header", "Simulation")
    assert floor.errors == []
    table = floor.open("")
    table.page.get_by_label("token").fill("a-token-for-the-tests")
    table.click("Sign in")
    expect(table.page.locator(".spot .chip").first).to_be_visible()
    table.click("Take over")
    expect(table.button("Let the people play")).to_be_visible()
    floor.forgive("status of 401")
