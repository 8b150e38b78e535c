"""A hand pay in a browser: two supervisors on the console, and slips on paper."""

import re

from playwright.sync_api import expect

from controller import printing
from controller.supervisor_pins import hash_pin
from controller.table import actions
from tests.cli.test_records import run
from tests.devices.escpos_reader import slips_in
from tests.link.floor import eventually
from tests.table.playing import ROYAL, finish, key_next, reveal
from tests.web.browsing import Screen

MM = 72 / 25.4


def print_to_pdf(screen, button, **paper):
    """What the slip said as the printer's dialog opened, and the size of each page in mm."""
    page = screen.page
    page.evaluate("() => { window.print = () => { window.asked = true }; window.asked = false }")
    screen.tap(button)
    page.wait_for_function("() => window.asked")
    text = " ".join(page.locator("main").inner_text().split())
    pdf = page.pdf(prefer_css_page_size=True, **paper)
    screen.shows(".stamp", "PREVIEW")  # so the browser's own Print cannot make another
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return text, [tuple(round(float(side) / MM) for side in box) for box in boxes]


def test_two_supervisors_confirm_on_the_console_and_the_slip_prints_once(host, open_page):
    pin = hash_pin("2468")
    web = host(
        f"web: {{supervisors: {{'<b>Ana': '{pin}', Rui: '{pin}'}}}}\n"
        "controls: {second_approver_from: 5000}"
    )
    rig = web.rig
    reveal(rig, {1: ROYAL}, jackpot=[1])
    rig.key(True)
    dealer = open_page(web)
    dealer.shows(".prompt", "It needs two supervisors.")
    for name, then in (("<b>Ana", "Approvals: 1 of 2"), ("Rui", "Qualifies")):
        dealer.lacks(".slip-note")
        dealer.tap("NEXT", name, *"2468", "OK")
        expect(dealer.page.locator(".stage")).to_contain_text(then, ignore_case=True)

    dealer.shows(".slip-note", "Get the slip from the pit before you pay")
    dealer.lacks(".below button")
    assert web.post("/api/reprint", {"round": 1}).refusal == (409, "no_printer")
    dealer.page.goto(f"http://127.0.0.1:{web.port}/slip?round=1")
    dealer.shows(".stamp", "PREVIEW: DO NOT PAY")
    text, [(width, _)] = print_to_pdf(dealer, "Print on the roll")
    assert "Prize 10 000.35 USD Approved by <b>Ana Confirmed by Rui" in text
    assert (width, "COPY" in text, "PREVIEW" in text) == (80, False, False)
    assert "COPY" in run(rig.data, "recall 1 --slip").stdout
    text, pages = print_to_pdf(dealer, "Print on a page", format="Letter")
    assert (pages, "COPY" in text) == ([(216, 279)], True)

    rig.supervise(actions.VoidHand(1, "other"))
    rig.supervise(actions.VoidRound("other"))
    dealer.tap("Print on the roll")  # on a page that has not heard of it
    dealer.shows(".stamp", "CANCELLED")
    dealer.page.go_back()
    dealer.is_in("betting")
    dealer.lacks(".slip-note")

    assert web.get("/api/slips?round=0").refusal == (400, "bad_request")
    assert web.get("/api/slips?round=2").json == {"slips": []}
    assert web.post("/api/slips/print", {"round": 1, "number": "x"}).refusal == (404, "no_slip")


def test_the_console_says_why_no_slip_has_come_and_then_offers_a_reprint(
    host, open_page, tmp_path, monkeypatch
):
    monkeypatch.setattr(printing, "RETRY_S", 0.05)
    web = host(f"printer: {{device: {tmp_path / 'lp0'}}}")
    dealer = open_page(web)
    reveal(web.rig, {1: ROYAL}, jackpot=[1])
    key_next(web.rig)
    dealer.shows(".slip-note", "The printer is not connected")
    assert web.get("/healthz").json["warnings"] == ["printer"]

    (tmp_path / "lp0").touch()
    eventually(lambda: web.rig.wait(50) or web.rig.view.printer == "ready")
    assert web.post("/api/reprint", {"round": 2}).refusal == (409, "moved_on")
    dealer.tap("Reprint slip")
    eventually(lambda: len(slips_in((tmp_path / "lp0").read_bytes())) == 2)
    assert ["COPY" in slip for slip in slips_in((tmp_path / "lp0").read_bytes())] == [False, True]
    dealer.is_in("settling")


def test_the_floor_offers_a_copy_until_the_prize_is_paid(casino, open_page):
    table = casino.tables["T2"]
    reveal(table.rig, {3: ROYAL}, jackpot=[3])
    casino.listed("T2", lambda each: [p for p in each["summary"]["prizes"] if p["amount"]])
    key_next(table.rig)
    eventually(lambda: casino.floor.get("/api/slips?round=1&table=T2").json.get("slips"))
    floor = open_page(casino.floor, "")
    with floor.page.context.expect_page() as opened:
        floor.page.get_by_role("link", name="Print slip").click()
    text, pages = print_to_pdf(Screen(opened.value), "Print on a page", format="A4")
    assert re.search("Table T2 .*COPY .*Seat 3 .*Meter after 10 000.00 Prize", text)
    assert pages == [(210, 297)]
    assert "COPY" not in run(table.rig.data, "recall 1 --slip").stdout

    finish(table.rig)
    casino.listed("T2", lambda each: not each["summary"]["to_pay"])
    eventually(lambda: casino.floor.get("/api/round?round=1&table=T2").status == 200)
    floor.page.bring_to_front()
    floor.page.evaluate("location.hash = '#recall?round=1&of=T2'")
    link = floor.page.locator(".round tr", has_text="T2-1-1-").get_by_role("link")
    address = link.get_attribute("href").replace("/slip", "/api/slips")
    assert [slip["mark"] for slip in casino.floor.get(address).json["slips"]] == ["preview"]
    assert casino.floor.get("/api/slips?round=1&table=T9").refusal == (404, "no_slip")
