"""The virtual table in Chromium, at a rig on a virtual clock."""

import json
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from controller.table.actions import SetService
from hw_sim.scenario.model import Draws, Fault, Press
from tests.process.live_table import wait_until
from tests.table.playing import TWO_PAIR, reveal
from tests.web.client import settings_from
from tests.web.visit import Visit

# Both clicks bear the same time, however slow the machine.
TWICE = """button => [1, 2]
    .map((detail) => new MouseEvent("click", {bubbles: true, detail}))
    .forEach((click) => button.dispatchEvent(click))"""


class Visitor:
    def __init__(self, visit, screen):
        self.rig, self.screen, self.page = visit.rig, screen, screen.page
        self.visit = visit
        self._answered = 0
        self.page.on("response", self._count)

    def _count(self, response):
        self._answered += response.url.endswith("/sim/move")

    def keys(self, keys):
        """Type them, and wait until the table has made every move."""
        before = self._answered
        self.page.keyboard.type(keys)
        self.wait(before + sum(key.isalpha() for key in keys))

    def click(self, name, **options):
        before = self._answered
        self.screen.button(name).click(**options)
        self.wait(before + 1)

    def wait(self, moves):
        def is_made():
            self.page.wait_for_timeout(5)
            return self._answered >= moves and not self.visit.felt["busy"]

        wait_until(is_made, lambda: "the moves to be made")

    def is_told(self, text):
        self.screen.shows("[role=status]", text)

    def choose(self, *lines):
        """Work the menu from the keyboard."""
        for line in lines:
            for _ in range(20):
                if f">{line}" in self.rig.lcd:
                    break
                self.keys("n")
            assert f">{line}" in self.rig.lcd
            self.keys("d")


@pytest.fixture
def visitor(tmp_path, stack, open_page):
    visit = Visit(settings_from(tmp_path, "extends: multi-level"), tmp_path / "data", stack)
    return Visitor(visit, open_page(SimpleNamespace(port=urlsplit(visit.table.url).port), ""))


def test_a_card_drawn_in_each_outage_is_counted_and_supplied_and_the_royal_is_paid(visitor):
    screen, page, rig = visitor.screen, visitor.page, visitor.rig
    rig.do(Draws({}))
    visitor.click("Royal flush")
    visitor.keys("3ajbdj")

    def count_the_missed_card(dealt):
        screen.shows(".count", f"Dealt: {dealt}")
        screen.labels(".lcd", f"{dealt - 1} OF 10 CARDS")
        visitor.is_told("The felt has 1 more than the display counts")
        visitor.keys("kh")
        visitor.choose("COUNT A MISSED CARD", "YES")
        visitor.keys("h")
        visitor.is_told("Check the bets, then, with the key on, press NEXT")
        visitor.keys("nk")

    visitor.click("Shoe unplugged")
    visitor.click("Draw a card")
    expect(page.locator("[data-seat='3'] .card.back")).to_have_count(1)
    visitor.is_told("Plug the shoe back in")
    screen.button("Shoe unplugged").press("Enter")
    count_the_missed_card(1)

    visitor.keys("sx")
    visitor.is_told("The power is off")
    visitor.keys("s")
    expect(page.locator("[data-seat='3'] .card.back")).to_have_count(2)
    visitor.keys("x")
    count_the_missed_card(3)

    visitor.keys("fre")
    visitor.is_told("choose SUPPLY A CARD")
    ringed = [each.get_attribute("aria-label") for each in page.locator(".wanted").all()]
    assert ringed == ["10 of spades", "J of spades"]
    visitor.keys("kh")
    for rank in ("10", "J"):
        visitor.choose("SUPPLY A CARD", "SEAT 3 CARD", rank, "SPADES", "YES")
    visitor.keys("h")
    visitor.is_told("A jackpot!")
    screen.shows("[data-seat='3']", "Win+$2,010$10,000.30Bonus+$5,000")
    screen.labels(".meters li:last-child .segments", "mystery 100.03")
    visitor.keys("nkn")
    screen.labels(".lcd", "PAY 2010.00")
    while rig.state != "betting":
        visitor.keys("n")
    [seat] = rig.rounds[0].seats
    assert (seat.net, seat.jackpot_won, seat.side_results["bonus"].net) == (201000, 1000030, 500000)


def test_a_hand_can_be_picked_up_and_a_lost_bonus_is_shown(visitor):
    screen, page = visitor.screen, visitor.page
    visitor.click("Dealer fails")
    visitor.keys("3abdf")
    visitor.click("Look at the cards of seat 3")
    screen.labels("[data-seat='3'] .card", "7 of clubs")
    visitor.keys("l")
    expect(page.locator("[data-seat='3'] .card.back")).to_have_count(5)
    visitor.keys("re")
    screen.shows("[data-seat='3']", "Bonus−$5")


def test_a_reading_of_no_card_is_dropped_and_the_wrong_up_card_stays_on_the_display(visitor):
    screen, rig = visitor.screen, visitor.rig
    visitor.click("A tie")
    visitor.keys("3ads")
    visitor.click("Reading of no card")
    visitor.keys("f")
    visitor.is_told("choose DROP UNREAD CARD")
    screen.labels(".lcd", "IS THE UP CARD 3h?")
    screen.labels(".dealer .card:not(.back)", "Q of clubs")
    with visitor.visit.stream("/sim/events") as events:
        event = events.until(visitor.visit.is_current)
    del event["felt"]["lcd"]
    assert "3h" not in json.dumps(event)
    visitor.keys("kh")
    visitor.choose("DROP UNREAD CARD", "DEALER CARD 1", "OTHER", "YES")
    visitor.is_told("asks whether its up card is the one on the felt")
    visitor.keys("knre")
    assert rig.view.seat(3).result.outcome == "push"


def test_each_brisk_click_of_deal_moves_along_a_number(visitor):
    visitor.keys("kh")
    visitor.choose("CHANGE DEALER")
    visitor.screen.labels(".lcd", "^")
    visitor.screen.button("DEAL").evaluate(TWICE)
    visitor.screen.labels(".lcd", "\n   ^")


def test_only_the_visitor_who_dials_a_pin_is_shown_its_digit(tmp_path, stack, open_page, with_pin):
    visit = Visit(settings_from(tmp_path, with_pin), tmp_path / "data", stack)
    site = SimpleNamespace(port=urlsplit(visit.table.url).port)
    onlooker, dialler = open_page(site, ""), open_page(site, "")
    reveal(visit.rig, {1: TWO_PAIR})
    dialler.page.keyboard.type("kvv")
    for _ in range(2):
        wait_until(lambda: visit.rig.is_dialling_pin and not visit.felt["busy"], lambda: "the pad")
        digit = int(visit.rig.board.lcd_lines()[1][1])
        dialler.page.keyboard.type("n")
        dialler.labels(".lcd", f">{(digit + 1) % 10}")
    onlooker.labels(".lcd", ">_")
    assert visit.order("/sim/move", {"move": "read_lcd", "visitor": "other"}).json["lcd"] is None


def test_a_touch_of_the_bare_felt_takes_over(tmp_path, stack, open_page):
    visit = Visit(settings_from(tmp_path), tmp_path / "data", stack, autoplay=True)
    screen = open_page(SimpleNamespace(port=urlsplit(visit.table.url).port), "")
    screen.shows("[role=status]", "Simulated people are playing")
    screen.page.locator(".dealer").click()
    expect(screen.button("Let the people play")).to_be_visible()


def test_each_gesture_acts_once_and_the_page_fits_a_tablet(visitor):
    screen, page, rig = visitor.screen, visitor.page, visitor.rig
    for name in ("NEXT", "Meter glitch"):
        screen.button(name).evaluate(TWICE)
    visitor.is_told("The meter fell into test mode")
    for key in ("1", "Enter", "2", "Enter"):
        page.keyboard.press(key)
    visitor.wait(4)
    assert [each for each in rig.steps if isinstance(each, Press | Fault)] == [
        Press("next"),
        Fault("meter_glitch"),
    ]
    assert rig.covered == {(1, "ante"), (2, "ante")}

    rig.key(True)
    rig.supervise(SetService(6, jackpot_only=False, in_service=False))
    screen.shows("[data-seat='6']", "Closed")
    page.set_viewport_size({"width": 1366, "height": 650})
    sizes = "labels => labels.map((label) => parseFloat(getComputedStyle(label).fontSize))"
    assert min(page.locator(".print, small, .tag, .lamps li").evaluate_all(sizes)) >= 12
    assert screen.button("VOID").bounding_box()["y"] < 600
    for width, height in ((1024, 768), (768, 1024), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert screen.button("Seat 7 ante").bounding_box()["width"] >= 44
