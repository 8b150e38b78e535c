"""What a report lacks or doubts is on its page, its print, its workbook, its CSV and its text."""

import json
import re

from msgspec import structs
from playwright.sync_api import expect

from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from tests.journal.shift import wall_ms
from tests.link import people
from tests.table.playing import ROYAL, TWO_PAIR, finish, reveal
from tests.web.house import DAY_MS
from tests.web.test_floor import command
from tests.web.test_record_tabs import assert_prints_cleanly, go, save

PENDING = "A prize is pending at table T1, round 1, seat 1: royal flush, 10000.35."


def assert_marked(screen, text):
    """Gives the workbook."""
    notice = screen.page.locator(".notices .warning", has_text=text)
    expect(notice).to_be_visible()
    screen.page.emulate_media(media="print")
    expect(notice).to_be_visible()
    assert_prints_cleanly(screen)
    book = save(screen, ".heading", "Excel")[1]
    assert book.active.title == "Notices"
    assert any(text in said for (said,) in book.active.values)
    assert all("WARNING" in page.oddHeader.left.text for page in book)
    rows = save(screen, ".heading", "CSV")[1]
    assert rows
    assert all(text in row["Notices"] for row in rows)
    return book


def assert_the_command_says(casino, folder, text):
    def report(*words):
        return command(folder, casino.configs.reader, "link", "report", *words)

    assert text in report().stdout
    assert text in report("--csv").stderr
    assert any(text in each["text"] for each in json.loads(report("--json").stdout)["notices"])


def column(book, sheet, heading):
    headings, *rows = book[sheet].values
    return [row[headings.index(heading)] for row in rows]


def test_a_pending_royal_is_marked_until_its_round_ends(casino, open_page, tmp_path):
    rig = casino.tables["T1"].rig
    people.wait_until(rig, lambda: rig.view.link == "up")
    floor, pit = open_page(casino.floor, "#report"), open_page(casino.tables["T1"], "pit#report")
    floor.shows(".meter:has(h2:text('Shared'))", "✓ Balances")
    floor.lacks(".notices .warning")
    reveal(rig, {1: ROYAL}, jackpot=[1])
    people.wait_until(rig, lambda: rig.state == "verifying")
    book = assert_marked(floor, PENDING)
    assert column(book, "Totals", "Jackpot won") == [0]
    assert column(book, "Jackpot reconciliation", "Prizes")[0] == 10000.35
    assert_marked(pit, PENDING)
    assert_the_command_says(casino, tmp_path, PENDING)
    people.finish(rig)
    floor.shows(".figures", "Jackpot prizes$10,000.35")
    for screen in (floor, pit):
        screen.lacks(".notices .warning")


def test_a_lagging_table_is_marked_until_it_catches_up(casino, open_page, tmp_path):
    said = "Incomplete. The latest rounds of these tables are missing here: T4."
    rig, url = casino.tables["T4"].rig, casino.configs.owner.link.url
    floor = open_page(casino.floor, "#report")
    sql(url, "REVOKE INSERT ON copied_records FROM table_t4")
    reveal(rig, {3: TWO_PAIR})
    finish(rig)
    casino.listed("T4", lambda each: not each["summary"]["copies"]["server"])
    assert column(assert_marked(floor, said), "By table", "Incomplete") == [None, None, None, "yes"]
    assert_the_command_says(casino, tmp_path, said)
    assert casino.floor.get("/api/figures?table=T2").json["notices"] == []
    sql(url, "GRANT INSERT ON copied_records TO table_t4")
    casino.listed("T4", lambda each: each["summary"]["copies"]["server"])
    floor.lacks(".notices .warning")


def test_a_halted_pool_and_the_table_that_it_waits_for_are_marked(casino, open_page, tmp_path):
    said, linked = "The shared jackpot does not balance.", casino.configs.tables["T3"]
    gone = structs.replace(linked, table=structs.replace(linked.table, id="T9"))
    with VirtualRig(gone, tmp_path / "T9", sync=False) as rig:
        people.wait_until(rig, lambda: rig.view.link == "up")
    assert command(tmp_path, casino.configs.owner, "link", "halt").exit_code == 0
    casino.listed("T9", lambda each: not each["connected"])
    floor = open_page(casino.floor, "#report")
    floor.shows(".meter:has(h2:text('Shared'))", "✗ Does not balance")
    floor.shows(".notices", re.compile("May be incomplete.*T9.*Jackpot play is halted"))
    book = assert_marked(floor, said)
    assert column(book, "Jackpot reconciliation", "Balanced") == ["no", "yes"]
    assert column(book, "By table", "Incomplete")[-1] == "perhaps"
    assert_the_command_says(casino, tmp_path, said)


def test_only_a_day_that_is_not_over_goes_out_of_date(host, open_page):
    def play():
        reveal(web.rig, {1: TWO_PAIR})
        finish(web.rig)

    web = host()
    play()
    first = web.get("/api/figures").json["first_day"]
    web.rig.clock.step_wall(DAY_MS)
    play()
    second = web.get("/api/figures").json["first_day"]
    closed, running = (open_page(web, "pit") for _ in range(2))
    for screen, last in ((closed, first), (running, second)):
        go(screen, f"report?from={first}&to={last}")
        screen.shows(".figures", "House win")
    play()
    running.shows(".outdated", "Play has gone on since this was read.")
    closed.page.emulate_media(media="print")
    expect(closed.page.locator(".outdated span")).to_have_count(1)
    expect(closed.page.locator(".outdated")).to_be_hidden()


def test_every_meter_is_plotted_by_gaming_day(host, open_page):
    """The last round is dealt on 3 July, in the small hours of the second gaming day."""
    levels = "{major: {seed: 1000, meter_rate: 5%, prizes: {four_of_a_kind: 100%}}}"
    config = f"table: {{timezone: UTC}}\njackpot: {{levels: {levels}}}"
    web = host(config, wall_ms=wall_ms("2026-07-01T21:00Z"))
    for _ in range(2):
        reveal(web.rig, {1: TWO_PAIR}, jackpot=[1])
        finish(web.rig)
        web.rig.clock.step_wall(DAY_MS + DAY_MS // 4)
    pit = open_page(web, "pit#report?from=2026-07-01&to=2026-07-03")
    for title in ("House win, running total", "Meter: Main", "Meter: Major"):
        stamps = pit.page.locator(f"svg[aria-label='{title}'] .when")
        expect(stamps).to_have_text(["Jul 1", "Jul 2"])
    for title in ("House win, running total", "House win by seat"):
        expect(pit.page.locator(f"svg[aria-label='{title}'] path.expected")).to_have_count(1)
