"""The dealer's console at a table with house options."""

import json
import re

from controller.table import actions
from controller.table.records import AnteCorrected
from tests.table.playing import (
    BONUS,
    FLUSH,
    JUNK,
    MAJOR,
    SURE_MYSTERY,
    deal,
    key,
    levels,
    reveal,
)
from tests.web import scenes
from tests.web.test_dealer_page import SUPERVISOR, facts

A_FLUSH = ("A of hearts", "K of hearts", "J of hearts", "9 of hearts", "2 of hearts")


def test_a_bonus_is_entered_like_an_ante_and_a_late_one_needs_the_key(host, open_page):
    web = host(f"{BONUS}\n{levels(SURE_MYSTERY)}")
    rig, dealer = web.rig, open_page(web)
    dealer.tap("Seat 2", "Bonus", "$1.00", "$1.00")
    dealer.shows(".tray header", "Seat 2 · Bonus for the next round$2.00")
    dealer.shows("[aria-label='Seat 2']", "5+1: $2")
    assert (rig.view.seat(2).ante, rig.view.seat(2).amounts) == (None, {"bonus": 200})

    deal(rig, {1: FLUSH}, jackpot=[1], bonus=[1])
    rig.lift(1, "ante")
    dealer.shows(".seat", "5+1: $5Keep hand")
    dealer.tap("Seat 1", "Bonus", "$10.00")
    dealer.shows("dialog .caution", "Turn the supervisor")
    rig.key(True)
    dealer.tap("Confirm")
    dealer.shows(".seat", "5+1: $10")
    [late] = facts(web, AnteCorrected)
    assert (late.bet, late.was, late.now) == ("bonus", 500, 1000)

    dealer.tap(SUPERVISOR, "Correct a bonus bet", *"10", "OK", "Confirm")
    dealer.shows(".answer", "✓ Correct a bonus bet")

    rig.press("reveal")
    dealer.shows(".beside", "PrizeMystery$100.10It was won in the must-hit-by draw.")
    dealer.shows(".beside", "The seat wins $250.10 in all.")
    rig.press("next")
    rig.press("next")
    dealer.shows(".stage", "Bonus $10.00 · Flush · 15:1PayJackpot$100.10PayBonus$150.00")
    assert 'studtable_level{level="mystery"} 100.0' in web.get("/metrics").text


def test_a_supervisor_sets_limits_adjusts_a_level_and_plays_without_the_shoe(host, open_page):
    web = host(levels(MAJOR))
    rig, dealer = web.rig, open_page(web)
    rig.key(True)
    for steps, title, digits in (
        ((SUPERVISOR, "Set the limits"), "minimum ante", "10"),
        (("OK",), "maximum ante", "50"),
        (("OK", "Confirm", SUPERVISOR, "Adjust the meter", "Major"), "meter read", "1234"),
    ):
        dealer.tap(*steps)
        dealer.shows("dialog h2", title)
        dealer.click(*digits)
    dealer.tap("OK", "Promotion", "Confirm", SUPERVISOR, "Play without the shoe", "Confirm")
    dealer.shows(".stage", "There is no shoe")
    rules = rig.view.game.rules
    assert (rules.ante_min, rules.ante_max, rig.view.meters["major"]) == (1000, 5000, 123400)

    rig.key(False)
    reveal(rig, {1: FLUSH}, jackpot=[1])
    dealer.shows(".stage", "Settle each seat by hand")
    rig.key(True)
    dealer.tap(SUPERVISOR, "Key in a jackpot hand", "3 of clubs", *A_FLUSH[:3], "3 of clubs")
    dealer.tap(*A_FLUSH[3:], "Confirm")
    dealer.shows(".stage", "PrizeMain$50.00")
    assert rig.view.seat(1).result.cards == tuple(FLUSH.split())


def test_a_royal_that_pays_the_most_and_a_five_card_bonus_are_shown_so(host, open_page):
    web = host(scenes.PRINTED_RULES)
    scenes.pay_the_most_on_a_royal(web.rig)
    dealer = open_page(web)
    dealer.shows(".due", "Pay$10,010.00")
    dealer.shows(".breakdown", re.compile(r"Raise \$20.00 · Max\w*\$10,000.00"))
    dealer.shows(".basis", "Bonus $5.00 · Royal flush")
    dealer.lacks(".basis .card")


def test_with_no_jackpot_nothing_mentions_one(host, open_page):
    web = host(f"{BONUS}\njackpot: {{enabled: no}}")
    rig, dealer = web.rig, open_page(web)
    dealer.shows(".stage", "Antes: 0 · Bonus bets: 0")
    seen = [dealer.page.locator("main").inner_html()]
    with key(rig):
        seen += [web.get(path).text for path in ("/healthz", "/metrics", "/api/console")]
        asked = {"turn": rig.view.turn, "name": "service", "fields": {}}
        options = web.post("/api/question", asked).json["options"]
        seen += [option["label"] for option in options]
        rig.supervise(actions.CheckLamps())
        dealer.shows(".sensors", "Bonus")
        seen.append(dealer.page.locator("main").inner_html())
    assert re.findall(r".{0,30}jackpot.{0,30}", "\n".join(seen), re.IGNORECASE) == []


def test_a_losing_folded_hand_reaches_no_page_even_when_it_wins_a_draw(host):
    web = host(f"{BONUS}\njackpot: {{fold_forfeits: no, levels: {{{SURE_MYSTERY}}}}}")
    rig, seen = web.rig, []
    reveal(rig, {1: JUNK}, jackpot=[1], bonus=[1], folds=[1])
    rig.key(True)
    while rig.state != "betting":
        seen.append(web.get("/api/state").json)
        rig.press("next")
    seen += [web.get(path).json for path in ("/api/state", "/api/display")]
    assert seen[-2]["last"]["seats"]["1"]["awards"][0]["status"] == "won"
    assert (
        re.findall(
            "|".join([*(f'"{card}"' for card in JUNK.split()), '"hand": "high_card"']),
            json.dumps(seen),
        )
        == []
    )
