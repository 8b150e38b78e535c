"""Searching as a pit boss does it: by the form, through an outage, on paper and on a phone."""

import re

from playwright.sync_api import expect

from controller.office.records import adding_up
from controller.office.records.archive import RoundArchive
from controller.office.records.unusual_play import UnusualLine
from controller.table.actions import ChangeDealer
from tests.journal.shift import supervise, wall_ms
from tests.link.floor import eventually
from tests.table.playing import BONUS, ROYAL, TWO_PAIR, finish, reveal
from tests.web.test_record_tabs import go, lists, search

OFF_THE_SCREEN = """() => [...document.querySelectorAll("#page *")]
  .filter((each) => !each.children.length && /\\d[.,]\\d\\d/.test(each.textContent))
  .filter((each) => each.getBoundingClientRect().right > innerWidth)
  .map((each) => each.textContent)"""


def play(rig, rounds=1):
    for _ in range(rounds):
        reveal(rig, {1: TWO_PAIR})
        finish(rig)


def test_a_round_after_midnight_is_found_by_the_date_and_time_shown(host, open_page):
    web = host("table: {timezone: Europe/Lisbon}", wall_ms=wall_ms("2026-07-01T23:00+01:00"))
    play(web.rig)
    web.rig.clock.step_wall(92 * 60_000)
    play(web.rig)
    pit = open_page(web, "pit")
    pit.shows(".found li", "Jul 2, 2026, 00:32")
    for fields, rounds in (
        ({"from": "2026-07-02", "to": "2026-07-02"}, [2]),
        ({"from": "2026-07-01", "from_time": "23:30", "to_time": "01:00"}, [2]),
        ({"from_time": "22:30", "to_time": "01:00"}, [2, 1]),
        ({"from_time": "23:00"}, [1]),
    ):
        search(pit, **fields)
        lists(pit, *rounds)
        clear = pit.page.get_by_role("link", name="Clear")
        clear.click()
        expect(clear).to_have_count(0)  # until then, typing would go into the old form
        for name in fields:
            expect(pit.page.locator(f"[name={name}]")).to_have_value("")
        lists(pit, 2, 1)
    pit.page.get_by_label("Gaming days").check()
    search(pit, **{"from": "2026-07-02"})
    pit.shows(".found", "No round matches.")


def test_unusual_play_leads_to_the_rounds_of_that_dealer_alone(web, open_page, monkeypatch):
    for name in ("Ana", "Mariana", "Ana Silva", "Ana"):
        supervise(web.rig, ChangeDealer(name))
        play(web.rig)
    unusual = UnusualLine("T1", "Ana", 1, "cards", 2, 1000, "Strong hands.")
    monkeypatch.setattr(adding_up, "unusual_play", lambda *_: [unusual])
    pit = open_page(web, "pit#report")
    pit.page.get_by_role("link", name="See the rounds").click()
    lists(pit, 4, 1)


def test_the_timeline_has_tenths_of_a_second_in_one_column(web, open_page):
    play(web.rig)
    times = open_page(web, "pit#recall?round=1").page.locator(".timeline time")
    expect(times.first).to_have_text("0:00.0")
    noted = web.get("/api/round?round=1").json["recall"]["timeline"]
    assert times.all_inner_texts() == [f"0:{each['after_ms'] // 100 / 10:04.1f}" for each in noted]
    tops = times.evaluate_all("all => all.map((each) => each.getBoundingClientRect().top)")
    assert tops == sorted(set(tops))


def test_a_printed_search_has_every_round_or_says_how_many(web, open_page, monkeypatch):
    monkeypatch.setattr(RoundArchive.find, "__defaults__", ("", 2))
    play(web.rig, 5)
    pit = open_page(web, "pit#recall?seat=1")
    pit.shows("p.paper", "Page 1 only: the search has more rounds.")
    pit.page.evaluate("window.print = () => {}")
    for printed, counted, says, rounds in (
        (5, 9, "Rounds: 5", (5, 4, 3, 2, 1)),
        (3, 5, "The newest 3 of 5 rounds", (5, 4, 3)),
        (3, 4, "The newest 3 of more than 4 rounds", (5, 4, 3)),
    ):
        monkeypatch.setattr("controller.web.archive_tabs.MOST_PRINTED", printed)
        monkeypatch.setattr("controller.web.archive_tabs.MOST_COUNTED", counted)
        pit.page.locator(".found").get_by_role("button", name="Print").click()
        pit.shows("p.paper", says)
        lists(pit, *rounds)
        pit.page.evaluate("dispatchEvent(new Event('afterprint'))")
        lists(pit, 5, 4)


def test_no_amount_is_off_a_phones_screen(host, open_page):
    web = host(BONUS)
    reveal(web.rig, {1: ROYAL, 2: TWO_PAIR}, jackpot=[1, 2], bonus=[1, 2], ante=500_00)
    finish(web.rig)
    pit = open_page(web, "pit")
    pit.page.set_viewport_size({"width": 360, "height": 740})
    for tab, drawn in {"recall?round=1": ".ledger", "overview": ".meters"}.items():
        go(pit, tab)
        pit.page.locator(drawn).wait_for()
        assert pit.page.evaluate(OFF_THE_SCREEN) == []


def test_a_rounds_number_is_of_the_table_chosen_and_an_outage_keeps_the_form(casino, open_page):
    for name in ("T2", "T4"):
        play(casino.tables[name].rig)
    eventually(lambda: len(casino.floor.get("/api/search").json["rounds"]) == 2)
    floor = open_page(casino.floor, "#recall?round=1&of=T4")
    floor.shows(".round .heading", "Table T4")
    floor.page.locator("[name=table]").select_option("T2")
    floor.page.get_by_label("Round number").fill("1")
    floor.click("Show")
    floor.shows(".round .heading", "Table T2")
    lists(floor, "T2 · 1")

    floor.page.set_viewport_size({"width": 360, "height": 740})
    dealer = floor.page.locator("[name=dealer]")
    dealer.fill("Silv")
    with casino.server.frozen():
        floor.shows(".curtain", re.compile("not answering"))
    expect(dealer).to_have_value("Silv")
    expect(dealer).to_be_focused()
    go(floor, "pool")
    floor.shows("main", "Balances")
    assert floor.page.evaluate(OFF_THE_SCREEN) == []
