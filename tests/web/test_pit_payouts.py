"""The pit, at a payout that waits, a deal in question, a dead hand and a touched bet."""

from playwright.sync_api import expect

from tests.table.playing import BONUS, ROYAL, finish, key_next, reveal
from tests.web import scenes


def test_a_large_payout_calls_the_pit_and_has_a_slip(host, open_page):
    web = host(BONUS)
    reveal(web.rig, {1: ROYAL}, ante=None, bonus=[1])
    pit = open_page(web, "pit#overview")
    owed = "Winnings · Royal flush · $5,000.00 + 201 antes · Seat 1 · Round 1"
    pit.shows(".call.prize", f"Payout waiting{owed}")
    assert "studtable_prizes_waiting 1.0" in web.get("/metrics").text
    pit.page.get_by_role("link", name="Devices").click()
    expect(pit.page.locator(".call a")).to_have_attribute("href", "/slip?round=1&table=T1")
    key_next(web.rig)
    pit.shows(".call.to_pay", f"To pay{owed}Print slip")
    pit.lacks(".call.prize, .call button")
    finish(web.rig)
    pit.lacks(".call")
    open_page(web, "pit#recall?round=1").shows(".round", "Winnings$5,000.00 + 201 antes")


def test_the_pit_names_a_deal_to_check_and_masks_the_card_in_question(host, open_page):
    web = host(scenes.PACKETS)
    scenes.ask_again(web.rig)
    assert "Kd" in web.rig.lcd
    open_page(web, "pit#overview").shows(".notes", "Check the deal")
    open_page(web, "pit#health").labels(".lcd", "UP CARD ??")


def test_a_dead_hand_and_a_touched_bet_are_in_the_pits_records(web, open_page):
    scenes.swap_an_ante(web.rig)
    web.rig.press("next")
    web.rig.key(True)
    web.command({"action": "forfeit_hand", "seat": 1, "reason": "shared cards"})
    web.rig.press("reveal")
    finish(web.rig)
    open_page(web, "pit#recall?round=1").shows(".round tbody", "Dead hand")
    open_page(web, "pit#report").shows("[aria-label=Exceptions]", "Chips came back to seat 1")
