"""The Rounds and Report tabs in Chromium: at a lone table, and on the floor."""

import csv
import io
import json
import re
from contextlib import closing
from datetime import datetime
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from msgspec import structs
from openpyxl import load_workbook
from playwright.sync_api import expect

from controller.office.records.archive import RoundArchive
from controller.table import actions as act
from controller.web.connection_limiter import ConnectionLimits
from controller.web.floor_site import FloorSite
from hw_sim.people import People
from hw_sim.postgres import sql
from hw_sim.proxy import Proxy
from hw_sim.rig import VirtualRig
from tests.journal.shift import wall_ms
from tests.journal.test_figures import order
from tests.link import people
from tests.link.floor import eventually
from tests.table.playing import JUNK, ROYAL, TWO_PAIR, deal, finish, reveal
from tests.web.client import settings_from
from tests.web.hosted import Hosted, Served
from tests.web.house import HOUSE, TYPED, play_house

BOTH_DAYS = "from=2026-07-01&to=2026-07-02"
A4_PX = 703
"""Between the margins. Letter is wider."""
PRINT_FAULTS = """() => {
  const faults = [];
  for (const each of document.querySelectorAll("main *")) {
    if (!each.checkVisibility()) continue;
    const frame = (each.closest("svg.plot, .panel, .figure") ?? document.body);
    const [box, room] = [each, frame].map((one) => one.getBoundingClientRect());
    const spills = box.right > Math.min(room.right, innerWidth) + 1 || box.left < room.left - 1;
    const style = getComputedStyle(each);
    const ink = (each.matches("text") ? style.fill : style.color).match(/\\d+/g).slice(0, 3);
    const isPale = ink.reduce((sum, part) => sum + Number(part), 0) > 260;
    if ((box.width && spills) || isPale || each.matches("button, input")) {
      faults.push(each.outerHTML.slice(0, 80));
    }
  }
  return faults;
}"""


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    settings = settings_from(folder, HOUSE.replace("LANGUAGE", "en"))
    at = wall_ms("2026-07-01T21:00+01:00")
    with closing(Hosted(settings, folder / "data", wall_ms=at)) as web:
        play_house(web.rig)
        yield web


def go(screen, address):
    screen.page.evaluate("address => { location.hash = address; }", address)


def address_of(screen):
    return dict(parse_qsl(screen.page.url.partition("?")[2]))


def lists(screen, *rounds):
    expect(screen.page.locator(".found li a > b")).to_have_text([*map(str, rounds)])


def search(screen, **fields):
    for name, value in fields.items():
        field = screen.page.locator(f"[name={name}]")
        field.select_option(value) if name in ("seat", "hand", "table") else field.fill(value)
    screen.page.locator("form .primary").click()


def sheet(title):
    return f"section[aria-label='{title}'] tbody"


def save(screen, part, label):
    """The file's name, and its workbook or its rows."""
    with screen.page.expect_download() as saving:
        screen.page.locator(part).get_by_role("button", name=label).first.click()
    name, content = saving.value.suggested_filename, Path(saving.value.path()).read_bytes()
    if label == "Excel":
        return name, load_workbook(io.BytesIO(content))
    assert content.startswith("\ufeff".encode())
    return name, list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def assert_prints_cleanly(screen):
    size = screen.page.viewport_size
    screen.page.emulate_media(media="print")
    screen.page.set_viewport_size({"width": A4_PX, "height": 1000})
    assert screen.page.evaluate(PRINT_FAULTS) == []
    screen.page.emulate_media(media="screen")
    screen.page.set_viewport_size(size)


def test_a_round_is_found_by_its_time_and_seat_and_the_address_keeps_it(house, open_page):
    pit = open_page(house, "pit")
    lists(pit, 5, 4, 3, 2, 1)
    search(pit, **{"from": "2026-07-01"}, from_time="21:45", to_time="22:15", seat="3")
    lists(pit, 2)
    pit.shows(".found li", re.compile(r"Jul 1, 2026, 22:00:\d\dAna13Seat 3 · Two pair · \+\$125"))
    asked = {"from": "2026-07-01T21:45", "to": "22:15", "seat": "3", "round": "2"}
    assert address_of(pit) == asked
    pit.page.reload()
    pit.shows(".side-bets", "1Bonus$5.00Flush · Win 15:1 · +$75.00")
    expect(pit.page.locator("[name=to_time]")).to_have_value("22:15")

    for query, rounds in {
        "dealer=ana": (2, 1),
        "hand=four_of_a_kind": (3,),
        "void=true": (4,),
        "amount=25": (2,),
        "prize=true": (5, 3, 1),
        "at_least=5000": (1,),
    }.items():
        go(pit, f"recall?{query}")
        lists(pit, *rounds)
    for query, answer in {
        "amount=lots": "That amount cannot be read",
        "from=2026-07-02&to=2026-07-01": "Put the earlier date first",
        "seat=9": "That search cannot be read",
        "seat=7": "No round matches.",
    }.items():
        go(pit, f"recall?{query}")
        pit.shows(".found", answer)

    go(pit, "recall?from=2026-07-02")
    name, rows = save(pit, ".found", "CSV")
    assert name == "T1-Hands-2026-07-02-Simulation.csv"
    assert [(row["Round"], row["Dealer"]) for row in rows] == [(n, f"'{TYPED}") for n in "5543"]


def test_a_round_shows_every_house_option_and_is_saved_and_printed(house, open_page):
    pit = open_page(house, "pit#recall?round=1")
    pit.shows(".round tbody", "Royal flushWin 100:1Capped$10.00$20.00+$510.00")
    prizes = ["$10,001.05Royal flush · Main", *["$100.10Must hit by · Mystery"] * 3]
    expect(pit.page.locator(".round .prize")).to_have_text(prizes)
    pit.shows(".side-bets tr:nth-child(2) .envy:not(:has(.star))", "Envy bonus $100.00")
    pit.shows(".side-bets tr:nth-child(3)", "forfeited")
    pit.shows(".round .columns", "Major$1,000.00$1,000.15Mystery$100.00$100.00")
    pit.shows(".round .columns", re.compile("In useBlue 17.*Cards dealt20"))
    pit.shows(".ledger", "MainroundPrize1−10,001.05")
    pit.shows(".hash", house.get("/api/round?round=1").json["recall"]["id"])
    assert_prints_cleanly(pit)
    name, book = save(pit, ".round", "Excel")
    assert (name, book.sheetnames) == ("T1-Round-1-Simulation.xlsx", ["Hands", "Records", "Ledger"])
    assert ("main", "round", "Prize", 1, -10001.05, 0) in book["Ledger"].values

    pit.page.get_by_label("Round number").fill("5")
    pit.click("Show")
    pit.shows(".round .heading", f"Dealt by {TYPED}Played with no shoe")
    pit.shows(".round tbody", "FlushKeyed inSettled by hand")
    pit.shows(".round .columns", "Red 4")
    pit.lacks("img")
    pit.page.evaluate("window.print = () => {}")
    pit.page.locator(".round").get_by_role("button", name="Print").click()
    pit.page.emulate_media(media="print")
    expect(pit.page.locator(".found")).to_be_hidden()
    go(pit, "recall?round=6")
    pit.shows(".round", "There is no record of that round yet.")


def test_a_report_dates_and_names_all_that_it_lists_and_is_saved_and_printed(house, open_page):
    pit = open_page(house, "pit#report")
    pit.shows(".heading", "Jul 2, 2026Table T1Jul 2, 2026, 06:00 – Jul 3, 2026, 06:00")
    pit.shows(".meter:has(h2:text-is('Major'))", "Opening meter$1,000.15")

    held = []
    pit.page.route("**/api/figures?from*", lambda route: held.append(route))
    search(pit, **{"from": "2026-07-01"})
    pit.shows(".report", "Loading")
    pit.lacks(".figure")
    assert address_of(pit) == dict(parse_qsl(BOTH_DAYS))
    pit.page.unroute("**/api/figures?from*")  # which lets the request go on
    pit.shows(".figures", "House win−$1,060.00")
    pit.shows(".figures", "Includes $100.00 of envy bonuses")
    assert pit.page.locator(".figure b").evaluate_all("all => all.every(b => b.offsetHeight < 40)")
    pit.shows(sheet("By day"), "Jul 1, 202625170.00−650.00")
    pit.shows(sheet("By dealer"), "Ana25170.00−650.00")
    pit.shows(sheet("By seat"), "41110.0010.000.53100.00")
    pit.shows(sheet("Meter adjustments"), re.compile("Jul 2, 2026.*849,882.40Sampromotion"))
    voids = pit.page.locator(f"{sheet('Exceptions')} tr", has_text="voided")
    expect(voids).to_have_text([re.compile(f"Jul 2, 2026.*4Round voided{TYPED}Sam{TYPED}")])
    pit.shows(sheet("Exceptions by dealer"), f"{TYPED}311114133.33")
    pit.shows(".panel:has(h2:text-is('Lifetime meters')) tbody", "55.00811,651.75USD")
    pit.lacks("img")
    assert_prints_cleanly(pit)

    name, book = save(pit, ".heading", "Excel")
    assert name == "T1-Report-2026-07-01-2026-07-02-Simulation.xlsx"
    day = dict(zip(*list(book["By day"].values)[:2], strict=True))
    assert (day["Day"], day["House win"]) == (datetime(2026, 7, 1), -650)
    assert (book["By dealer"]["A2"].value, book["By dealer"]["A2"].data_type) == (TYPED, "s")
    _, rows = save(pit, "[aria-label=Exceptions]", "CSV")
    assert (rows[0]["Supervisor"], rows[0]["Reason"]) == ("Sam", f"'{TYPED}")


def test_a_long_list_of_huge_amounts_is_cut_only_openly_and_still_fits_the_paper(house, open_page):
    report = house.get(f"/api/figures?{BOTH_DAYS}").json
    report["sheets"]["exception"]["rows"] *= 51
    huge = re.sub(r'"(\d+\.\d\d)"', r'"98765\1"', json.dumps(report)).replace("Zo", "Zo" * 40)
    pit = open_page(house, "pit")
    pit.page.route("**/api/figures?*", lambda route: route.fulfill(body=huge))
    go(pit, f"report?{BOTH_DAYS}")
    pit.shows("[aria-label=Exceptions]", "200 of 204")
    pit.page.get_by_role("link", name="Show all").click()
    expect(pit.page.locator(f"{sheet('Exceptions')} tr")).to_have_count(204)
    assert_prints_cleanly(pit)


def test_play_replaces_nothing_being_read_and_no_jackpot_is_mentioned(host, open_page, monkeypatch):
    def play():
        reveal(web.rig, {1: TWO_PAIR})
        finish(web.rig)

    monkeypatch.setattr(RoundArchive.find, "__defaults__", ("", 2))
    monkeypatch.setattr("controller.web.table_site.MOST_ROUNDS", 2)
    jackpot = re.compile("jackpot|meter|prize|envy", re.IGNORECASE)
    web = host("jackpot: {enabled: no}")
    play()
    pit = open_page(web, "pit")
    pit.shows(".round h1", "Round 1")
    play()
    lists(pit, 2, 1)
    pit.shows(".round h1", "Round 1")
    expect(pit.page.locator("#page")).not_to_contain_text(jackpot)
    assert not jackpot.search(" ".join(save(pit, ".found", "CSV")[1][0]))

    search(pit, seat="1")
    pit.shows(".round h1", "Round 2")
    play()
    pit.shows(".found", "Play has gone on since this was read.")
    pit.click("Update")
    lists(pit, 3, 2)
    pit.click("Older")
    lists(pit, 1)
    pit.page.reload()
    pit.shows(".pages", "Page 2")
    pit.shows(".round h1", "Round 2")
    pit.page.locator(".found").get_by_role("button", name="Excel").click()
    pit.shows(".found [role=alert]", "Too many rounds for one file.")

    go(pit, "report")
    pit.labels("svg.plot", "House win")
    expect(pit.page.locator("#page")).not_to_contain_text(jackpot)
    book = save(pit, ".heading", "Excel")[1]
    assert not jackpot.search(str([(page.title, *page.values) for page in book]))


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        ("/api/search?after=x", (400, "bad_search")),
        ("/api/search?from=0001-01-01", (400, "bad_time")),
        ("/api/search?table=T9", (404, "no_records")),
        ("/api/search?save=pdf", (400, "bad_request")),
        ("/api/round?round=1&journal=another", (404, "no_round")),
        ("/api/round?round=", (400, "bad_request")),
        ("/api/figures?from=2026-01-01&to=2026-12-31", (400, "bad_period")),
        ("/api/figures?from=9999-12-31", (400, "bad_period")),
        ("/api/figures?save=csv&by=luck", (400, "bad_request")),
    ],
)
def test_a_bad_question_is_refused_as_the_askers_fault(house, path, refusal):
    assert house.get(path).refusal == refusal


def test_the_floor_finds_and_adds_up_tables_that_are_on_off_and_replaced(
    casino, open_page, tmp_path, stack
):
    def found(query, count):
        return eventually(lambda: len(casino.floor.get(query).json.get("rounds", ())) == count)

    apart, owner = casino.configs.tables["T4"], casino.configs.owner
    gone = structs.replace(apart, table=structs.replace(apart.table, id="T10"))
    for count, reason in enumerate(("first folder", "second folder"), 1):
        with VirtualRig(gone, tmp_path / reason, sync=False) as rig:
            if count > 1:  # the server has records that this folder lacks
                people.wait_until(rig, lambda: rig.state == "held")
                People(rig).recover()
            deal(rig, {2: JUNK})
            order(rig, act.VoidRound(reason))
            finish(rig)
            found("/api/search?table=T10", count)
    one = casino.tables["T1"].rig
    order(one, act.AdjustMeter(859_882_75, "promotion"))
    people.wait_until(one, lambda: one.view.meter == 859_882_75)
    reveal(one, {3: TWO_PAIR})
    finish(one)
    found("/api/search", 3)

    floor = open_page(casino.floor, "#recall")
    search(floor, seat="3")
    lists(floor, "T1 · 1")
    floor.shows(".round .heading", re.compile("Table T1.*Dealt by 214"))
    floor.shows(".gaps", "Not connected, and here as last copied: T10.")
    go(floor, "recall?round=1&seat=7")
    floor.shows(".round", "Each table numbers its own rounds.")

    go(floor, "report")
    floor.shows(sheet("By table"), "T11130.00−50.00")
    floor.shows(".meter:has(h2:text('Shared'))", "Adjustments$849,882.75")
    floor.shows(sheet("Meter adjustments"), "T1Main849,882.75Sampromotion")
    assert save(floor, ".heading", "Excel")[1]["By table"]["A6"].value == "T10"
    floor.page.locator("tr", has_text="first folder").get_by_role("link").click()
    floor.shows(".round .void", "Void: first folder")

    sql(owner.link.url, "REVOKE INSERT ON copied_records FROM table_t1")
    reveal(one, {3: TWO_PAIR})
    finish(one)
    casino.listed("T1", lambda each: not each["summary"]["copies"]["server"])
    floor.shows(".gaps", "The latest rounds of these tables are missing here: T1.")

    reader, proxy = casino.configs.reader, stack.enter_context(closing(Proxy(casino.server.port)))
    spanish = structs.replace(
        reader,
        table=structs.replace(reader.table, language="es"),
        link=structs.replace(reader.link, url=proxy.route(reader.link.url)),
    )
    web = stack.enter_context(closing(Served(FloorSite(spanish, None, ConnectionLimits()))))
    floor = open_page(web, "#report")
    floor.shows(sheet("Ajustes de los contadores"), "849.882,75Sampromoción")
    assert_prints_cleanly(floor)
    proxy.cut()
    assert web.get("/api/figures").refusal == (503, "server_silent")
    floor.lacks(".figure")


def test_a_linked_prize_that_is_open_and_the_outage_are_in_the_report(
    casino, open_page, tmp_path, stack
):
    linked, proxy = (
        casino.configs.tables["T3"],
        stack.enter_context(closing(Proxy(casino.server.port))),
    )
    settings = structs.replace(
        linked,
        table=structs.replace(linked.table, id="T5", language="pt"),
        link=structs.replace(linked.link, url=proxy.route(linked.link.url)),
    )
    web = stack.enter_context(closing(Hosted(settings, tmp_path / "T5")))
    people.wait_until(web.rig, lambda: web.rig.view.link == "up")
    deal(web.rig, {1: ROYAL}, jackpot=[1])
    web.rig.place(1, "raise")
    people.go_offline(web.rig, proxy)
    web.rig.press("reveal")
    people.finish(web.rig)
    pit = open_page(web, "pit#report")
    pit.shows(".figures", "Em aberto, fora desta soma: 1")
    pit.shows(sheet("Prémios em aberto"), "sequência real de corPrincipal")
    pit.shows(sheet("Falhas da ligação"), "–servidor inacessível")
    pit.page.locator(sheet("Prémios em aberto")).get_by_role("link").click()
    pit.shows(".side-bets", "Valor a apurar · Sequência real de cor")
