"""The console gives the orders that the 20x4 display gives, whatever a supervisor does."""

import random
import re

import pytest

from controller.table import actions
from controller.web.public import view_json
from tests.web.deals import deal

CONFIG = "rules: {deal: packets, max_raise_payout: 2000}"
SEATS = {
    1: (2500, "As Ks Qs Js Ts"),
    2: (1000, "4h 5h 6h 7h 8h"),
    3: (None, "Qh Qd 7c 7s 3d"),
    4: (2500, "2c 2h 3c 4s 6s"),
    5: (50000, "Ac Ad Ah 8c 8d"),
    6: (500, "9h 9s 5d 2s Kc"),
    7: (1500, "Tc Td 5s 6c 3h"),
}
DEALER = "9c 9d 5c 2d Kd"

DRAW = """async (views) => {
  const { stage } = await import("/static/dealer/stage.js");
  return views.map((view) => {
    const shown = stage(view);
    document.querySelector(".stage").replaceWith(shown);
    const texts = (selector) => [...shown.querySelectorAll(selector)].map((e) => e.textContent);
    const fits = shown.scrollHeight <= shown.clientHeight && shown.scrollWidth <= shown.clientWidth;
    return { text: shown.textContent, fits, dues: texts(".due"), rows: texts(".void li") };
  });
}"""


@pytest.fixture
def web(host):
    return host(CONFIG)


@pytest.fixture
def draw(web, chromium, stack):
    """How the console draws each of some views."""
    page = chromium.new_page(viewport={"width": 800, "height": 480})
    stack.callback(page.close)
    page.goto(f"http://127.0.0.1:{web.port}/dealer")
    page.locator(".stage").wait_for()
    return lambda *views: page.evaluate(DRAW, [view_json(view) for view in views])


def reveal_a_full_table(rig):
    for seat, (ante, _) in SEATS.items():
        rig.place(seat, "ante", ante)
        rig.place(seat, "jackpot")
    rig.press("deal")
    for seat in SEATS:
        rig.lift(seat, "jackpot")
    rig.draw(" ".join([*(cards for _, cards in SEATS.values()), DEALER]))
    for seat in range(1, 7):
        rig.place(seat, "raise")
    rig.lift(7, "ante")
    rig.press("reveal")
    rig.key(True)


def meddle(rig, chance):
    seat = chance.randint(1, 7)
    orders = [
        actions.VoidHand(seat, "exposed"),
        actions.EnterDecision(seat, chance.choice(["raise", "fold"])),
        actions.CorrectAnte(seat, chance.choice([1000, 4000])),
        actions.CorrectCard(0, 1, chance.choice(["9c", "Jh"]), "misread"),
        actions.RejectPrize(seat, "marked"),
    ]
    if chance.random() < 0.2:
        rig.supervise(chance.choice(orders))
    else:
        rig.press("back" if chance.random() < 0.15 else "next")


def read_lcd(rig):
    rig.wait(10_000)  # for any notice to go
    return "\n".join(line.strip() for line in rig.board.lcd_lines())


def lcd_orders(text):
    """Each as the amount's sign, whether it is the jackpot's, and the amount."""
    order = r"(JACKPOT |JP )?(PAY|GIVE BACK|TAKE BACK|TAKE|^\+|^-) ?(JP )?\+?([\d.]+)"
    return [
        ("-" if verb.startswith(("TAKE", "-")) else "+", bool(before or after), amount)
        for before, verb, after, amount in re.findall(order, text, re.MULTILINE)
    ]


def console_orders(texts):
    order = r"(JP: )?(Pay|Take)(Jackpot)? ?\$?([\d.,]+)"
    return [
        ("-" if verb == "Take" else "+", bool(before or after), amount.replace(",", ""))
        for before, verb, after, amount in re.findall(order, " ".join(texts))
    ]


def test_each_seat_and_each_void_round_reads_the_same_on_both(web, draw):
    rig, screens, voids = web.rig, [], []
    for seed in range(8):
        chance = random.Random(seed)
        reveal_a_full_table(rig)
        for _ in range(40):
            if rig.state == "settling" and rig.view.showing:
                screens.append((read_lcd(rig), rig.view))
            meddle(rig, chance)
            if rig.state == "betting":
                rig.supervise(actions.AmendLastRound())
        rig.supervise(actions.VoidRound("marked"))
        rig.key(False)
        view, pages = rig.view, []
        while rig.view.review is not None:
            pages.append(read_lcd(rig))
            rig.press("next")
        voids.append(("\n".join(pages), view))
        for seat, spot in sorted(rig.covered):
            rig.lift(seat, spot)

    lcds, views = zip(*screens, strict=True)
    for phrase in ("CORRECTION", "PAID?", "DONE", "CAPPED", "ANTES", "RETURN ANTE", "ANY RAISE"):
        assert any(phrase in lcd for lcd in lcds), phrase
    for lcd, shown in zip(lcds, draw(*views), strict=True):
        text = shown["text"]
        assert console_orders(shown["dues"]) == lcd_orders(lcd), (lcd, text)
        assert ("Return ante" in text) <= bool(re.search("RETURN ANTE|PUSH|NOTHING", lcd)), lcd
        assert ("Return ante" in text) >= ("RETURN ANTE" in lcd), lcd
        assert ("Return any raise" in text) == ("RETURN ANY RAISE" in lcd), lcd
        assert ("Return the jackpot bet" in text) == ("RETURN JACKPOT BET" in lcd), lcd
        assert ("Settled already?" in text) <= ("PAID?" in lcd), lcd
        assert shown["fits"], lcd

    lcds, views = zip(*voids, strict=True)
    assert any("IF SETTLED" in lcd for lcd in lcds)
    for lcd, shown in zip(lcds, draw(*views), strict=True):
        assert console_orders(shown["rows"]) == lcd_orders(lcd), (lcd, shown["rows"])
        assert shown["fits"], lcd


def test_a_correction_says_what_to_undo_and_a_void_what_to_put_back(web, draw):
    rig = web.rig
    deal(rig, "Qh Qd 7c 7s 3d 9c 9d 5h 2s Kd")
    rig.press("reveal")
    rig.press("next")
    rig.key(True)
    rig.supervise(actions.CorrectCard(1, 5, "7d", "a misread card"))
    while rig.view.showing != 1:
        rig.press("next")
    assert "Settled already? First:Take $50.00Pay$150.00" in draw(rig.view)[0]["text"]
    rig.press("next")
    rig.supervise(actions.AmendLastRound())
    rig.supervise(actions.VoidRound("a marked card"))
    assert draw(rig.view)[0]["rows"][0].startswith("Seat 1Take $150.00")


def test_a_hold_while_dealing_gives_the_count_and_a_review_turns_its_pages(web, draw):
    rig = web.rig
    rig.place(1, "ante", 1000)
    rig.press("deal")
    rig.draw("Qh Qd 7c")
    rig.power_cut(1000)
    assert "COUNT DEALT CARDS3 of 10 cards" in draw(rig.view)[0]["text"]
    rig.key(True)
    rig.press("next")
    rig.key(False)
    rig.draw("7s 3d 9c 9d 5h 2s Kd")
    rig.place(1, "raise")
    for button in ("reveal", "next", "next", "back", "next"):
        rig.press(button)
    [shown] = draw(rig.view)
    assert shown["text"].startswith("Seat 1 · Two pair")
    assert shown["text"].endswith("SettledWin 2:1+$50.00")
