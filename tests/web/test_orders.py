"""The console gives the orders that the 20x4 display gives, whatever a supervisor does."""

import random
import re
from decimal import Decimal

import pytest
from msgspec import structs

from controller.locales import LANGUAGES, Translator
from controller.panel.display import order_pages
from controller.table import actions
from controller.table.events import AnteEntered, Pressed
from controller.web.public import console_json
from hw_sim.rig import VirtualRig
from tests.table.playing import BONUS, MAJOR, send, settings_from
from tests.web.deals import deal

CONFIG = "rules: {deal: packets}"
OPTIONS = f"""{BONUS}
rules: {{deal: packets}}
jackpot:
  fold_forfeits: no
  envy: {{royal_flush: 100}}
  prizes: {{straight_flush: 10% or 5000}}
  levels: {{{MAJOR}, mystery: {{seed: 100, meter_rate: 10%, must_hit_by: 100.10}}}}
"""
NO_SHOE = f"{OPTIONS}shoe: {{protocol: none}}"
ROUND_CAP = f"{BONUS}\nrules: {{deal: packets, max_round_payout: 3000}}\njackpot: {{enabled: no}}"
BONUSES = {1: 500, 2: None, 3: 100, 5: 10000, 6: None, 7: 2500}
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
WITH_ANTES = 8
"""From this seed on, the dealer also changes the ante of the seat on show."""

DRAW = """async (views) => {
  const { stage } = await import("/static/dealer/stage.js");
  return views.map((view) => {
    let command = null;
    const { shown } = stage(view, { command: (given) => (command = given) });
    document.querySelector(".console").classList.toggle("tall", shown.matches(".void"));
    document.querySelector(".stage").replaceWith(shown);
    shown.querySelector("header button")?.onclick();
    const all = (selector) => [...shown.querySelectorAll(selector)];
    const texts = (selector) => all(selector).map((e) => e.textContent);
    const frame = shown.getBoundingClientRect();
    const inside = (box) => box.top >= frame.top && box.bottom <= frame.bottom;
    const fits =
      all(":scope > *").every((e) => inside(e.getBoundingClientRect())) &&
      [shown, ...all(".due, li")].every((e) => e.scrollWidth <= e.clientWidth);
    const [dues, undo, rows] = [".due", ".option", ".orders li:not(.done)"].map(texts);
    const sizes = all(".due:not(.none) b, .orders div b").map((e) =>
      parseFloat(getComputedStyle(e).fontSize),
    );
    return { text: shown.textContent, fits, dues, undo, rows, sizes, command };
  });
}"""


@pytest.fixture
def web(host):
    return host(CONFIG)


def drawer(page):
    """How the console draws each of some views."""
    return lambda *views: page.evaluate(DRAW, [console_json(view) for view in views])


@pytest.fixture
def draw(web, open_page):
    return drawer(open_page(web).page)


def reveal_a_full_table(rig):
    game = rig.view.game
    bettors = SEATS if game.jackpot.enabled else ()
    for seat, (ante, _) in SEATS.items():
        rig.place(seat, "ante", ante or (game.rules.max_round_payout and 1000))
    for seat in bettors:
        rig.place(seat, "jackpot")
    for seat in BONUSES if game.bonus else ():
        rig.place(seat, "bonus", BONUSES[seat])
    rig.press("deal")
    for seat in bettors:
        rig.lift(seat, "jackpot")
    if not rig.view.manual:
        rig.draw(" ".join([*(cards for _, cards in SEATS.values()), DEALER]))
    for seat in range(1, 7):
        rig.place(seat, "raise")
    rig.lift(7, "ante")
    rig.press("reveal")
    rig.key(True)
    for seat in (1, 5) if rig.view.manual else ():
        rig.supervise(actions.KeyInHand(seat, tuple(SEATS[seat][1].split())))


def meddle(rig, chance):
    seat = chance.randint(1, 7)
    orders = [
        actions.VoidHand(seat, "exposed"),
        actions.EnterDecision(seat, chance.choice(["raise", "fold"])),
        actions.CorrectAnte(seat, chance.choice([1000, 4000])),
        actions.CorrectCard(0, 1, chance.choice(["9c", "Jh"]), "misread"),
        actions.RejectPrize(seat, "marked"),
        actions.ForfeitHand(seat, "shared"),
    ]
    if rig.view.game.bonus:
        orders += [actions.CorrectBonus(seat, amount) for amount in (200, 5000)]
    if chance.random() < 0.2:
        rig.supervise(chance.choice(orders))
    else:
        send(rig, Pressed("back" if chance.random() < 0.15 else "next"))


def go_to_order(rig, seat):
    """With the console's NEXT, which turns no page of the 20x4 display."""
    for _ in range(30):
        if (rig.state, rig.view.showing) == ("settling", seat):
            return
        send(rig, Pressed("next"))
    raise AssertionError(rig.lcd)


def read_order(view):
    """Every page of it."""
    pages = order_pages(view, Translator(view.language, view.game.currency))
    return "\n".join(line.strip() for page in pages for line in page)


def read_lcd(rig):
    rig.wait(10_000)  # for any notice to go
    return "\n".join(line.strip() for line in rig.board.lcd_lines())


def lcd_orders(text):
    """Each as the amount's sign, its bet, and the amount or the count of stakes."""
    verb = r"PAY(?! -)|GIVE BACK|TAKE BACK|TAKE|(?:^|(?<=[ :B]))[+-]"
    orders = []
    for line in re.sub(r"\n(?=(JP |5\+1 )?[\d.]+(x| ANTES)?$)", " ", text, flags=re.M).splitlines():
        bet = "Jackpot" if re.search("JACKPOT|JP", line) else ""
        bet = "Bonus" if re.search(r"BONUS|5\+1|^B[+-]", line) else bet
        found = re.findall(rf"({verb}) ?\+?([\d.]+)", re.sub(r"JP |5\+1 |DONE .*", "", line))
        orders += [
            ("-" if way.startswith(("TAKE", "-")) else "+", bet, sum_) for way, sum_ in found
        ]
    return orders


def console_orders(texts):
    order = r"(?:(Jackpot|Bonus): )?(Pay|Give back|Take back|Take)(Jackpot|Bonus)? ?\$?([\d.,]+)"
    return [
        ("-" if verb.startswith("Take") else "+", before or after, amount.replace(",", ""))
        for before, verb, after, amount in re.findall(order, " ".join(texts))
    ]


def in_all(orders):
    return sum(Decimal(sign + amount) for sign, _, amount in orders)


def play_with_meddling(rig, seeds):
    """Each seat's screen and each void round's list, as the 20x4 display's text and the view."""
    screens, voids = [], []
    for seed in seeds:
        chance = random.Random(seed)
        reveal_a_full_table(rig)
        while rig.view.game.bonus and rig.state == "verifying":
            rig.press("next")
        for _ in range(40):
            if rig.state == "settling" and rig.view.showing:
                screens.append((read_order(rig.view), rig.view))
            if seed >= WITH_ANTES and rig.view.showing and chance.random() < 0.3:
                bet = chance.choice(["ante", "bonus"]) if rig.view.game.bonus else "ante"
                amount = chance.choice([None, 2000, 3000])
                send(rig, AnteEntered(rig.view.showing, amount, bet=bet))
            else:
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
    return screens, voids


def page_through(draw, view):
    """Each page of a void round's list, as the console's own button turns them."""
    while view.last.put_back.done < len(view.last.put_back.lines):
        [shown] = draw(view)
        yield shown
        assert shown["command"]["lines"] > view.last.put_back.done
        listed = structs.replace(view.last.put_back, done=shown["command"]["lines"])
        view = structs.replace(view, last=structs.replace(view.last, put_back=listed))


PHRASES = {
    "standard": (
        *("CORRECTION", "PAID?", "DONE", "ANTES", "RETURN ANTE", "ANY RAISE"),
        *("UNDO PAID", "UNDO TAKEN", "UNDO ANY"),
    ),
    "options": ("BONUS PAY", "BONUS TAKE", "1x", "RETURN BONUS", "JACKPOT PAY", "FOLDED"),
    "no shoe": ("UNDO PAYOUTS BY HAND", "JACKPOT PAY"),
    "round cap": ("CAPPED", "BONUS TAKE"),
}
GAMES = {
    "standard": (CONFIG, range(WITH_ANTES + 3)),
    "options": (OPTIONS, range(WITH_ANTES - 1, WITH_ANTES + 2)),
    "no shoe": (NO_SHOE, range(WITH_ANTES - 1, WITH_ANTES + 1)),
    "round cap": (ROUND_CAP, range(WITH_ANTES - 1, WITH_ANTES + 1)),
}


@pytest.fixture(scope="module")
def meddled(tmp_path_factory):
    played = {}
    for game, (config, seeds) in GAMES.items():
        folder = tmp_path_factory.mktemp("meddled")
        with VirtualRig(settings_from(config, folder), folder / "data", sync=False) as rig:
            played[game] = play_with_meddling(rig, seeds)
    return played


def test_each_seat_and_each_void_round_reads_the_same_on_both(meddled, draw):
    for game, (screens, voids) in meddled.items():
        compare(game, screens, voids, draw)


def compare(game, screens, voids, draw):
    lcds, views = zip(*dict(screens).items(), strict=True)
    seen = "\n".join([*lcds, *(lcd for lcd, _ in voids)])
    assert [phrase for phrase in PHRASES[game] if phrase not in seen] == []
    for lcd, shown in zip(lcds, draw(*views), strict=True):
        text = shown["text"]
        assert sorted(console_orders(shown["dues"])) == sorted(lcd_orders(lcd)), (lcd, text)
        assert ("Return ante" in text) <= bool(re.search("RETURN ANTE|PUSH|NOTHING", lcd)), lcd
        assert ("Return ante" in text) >= ("RETURN ANTE" in lcd), lcd
        assert ("Return any raise" in text) == ("RETURN ANY RAISE" in lcd), lcd
        for bet, said in (
            ("jackpot", "RETURN JACKPOT"),
            ("bonus", "RETURN.*BONUS"),
        ):
            assert (f"Return the {bet} bet" in text) == bool(re.search(said, lcd)), lcd
        assert ("undo payouts by hand" in text) == ("UNDO PAYOUTS" in lcd), lcd
        assert ("PAID?" in text) == ("PAID?" in lcd), lcd
        assert bool(shown["undo"] or "First undo" in text) >= bool(
            re.search("UNDO [^P]|UNDO PAID", lcd)
        ), lcd
        if named := re.search(r"UNDO (PAID|TAKEN) ([\d.]+)", lcd):
            undone = Decimal(named[2]) * (-1 if named[1] == "PAID" else 1)
            kept = re.findall(r"Do not repeat the ([a-z]+)", " ".join(shown["undo"]))
            dues = console_orders(shown["dues"])
            left = in_all(due for due in dues if (due[1].lower() or "ante") in kept)
            assert in_all(console_orders(shown["undo"])) - left == undone, (lcd, text)
        assert shown["fits"], lcd
        assert len(set(shown["sizes"])) <= 1, lcd

    assert "IF SETTLED" in seen
    for lcd, view in voids:
        pages = list(page_through(draw, view))
        rows = [row for shown in pages for row in shown["rows"]]
        assert console_orders(rows) == lcd_orders(lcd), (lcd, rows)
        doubted = {int(seat) for seat in re.findall(r"SEAT (\d), IF SETTLED", lcd)}
        assert {int(seat) for seat in re.findall(r"Seat (\d), if", " ".join(rows))} == doubted
        assert any("Return jackpot bets" in row for row in rows) == ("JP BETS BACK" in lcd)
        asked = re.findall(r"(ANTE|BONUS) ([\d.]+)\?", lcd)
        assert re.findall(r"(ANTE|BONUS) \$([\d.]+)\?", " ".join(rows).upper()) == asked
        assert any("by hand" in row for row in rows) == ("BY HAND" in lcd)
        assert all(shown["fits"] for shown in pages), lcd
        assert {size for shown in pages for size in shown["sizes"]} <= {24}, lcd


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_the_orders_fit_in_every_other_language(meddled, host, open_page, language):
    draw = drawer(open_page(host(f"table: {{language: {language}, currency: EUR}}")).page)
    drawn = []
    for screens, voids in meddled.values():
        drawn += draw(*list(dict(screens).values())[-30:])
        drawn += [shown for _, view in voids[-1:] for shown in page_through(draw, view)]
    assert [shown["text"] for shown in drawn if not shown["fits"]] == []


def show_two_pair(rig):
    deal(rig, "Qh Qd 7c 7s 3d 9c 9d 5h 2s Kd")
    rig.press("reveal")
    rig.press("next")
    rig.key(True)


def test_a_correction_says_what_to_undo_and_a_void_what_to_put_back(web, draw):
    rig = web.rig
    show_two_pair(rig)
    rig.supervise(actions.CorrectCard(1, 5, "7d", "a misread card"))
    go_to_order(rig, 1)
    assert "If settled already, first:Take back $50.00Pay$150.00" in draw(rig.view)[0]["text"]
    send(rig, Pressed("next"))
    rig.supervise(actions.AmendLastRound())
    rig.supervise(actions.VoidRound("a marked card"))
    assert draw(rig.view)[0]["rows"][0].startswith("Seat 1Take back $150.00")


def test_correcting_a_winners_ante_leaves_the_jackpot_alone(web, draw):
    rig = web.rig
    deal(rig, "Ah Kh Jh 9h 2h 9c 9d 5c 2s Kd")
    rig.press("reveal")
    rig.key(True)
    go_to_order(rig, 1)
    rig.supervise(actions.CorrectAnte(1, 2000))
    [shown] = draw(rig.view)
    assert shown["undo"] == ["Take back $110.00Do not repeat the jackpot"]
    assert shown["dues"] == ["Pay$220.00", "PayJackpot$50.00"]


def test_several_orders_in_doubt_are_alternatives(web, draw):
    rig = web.rig
    show_two_pair(rig)
    for ante in (2000, 3000):
        rig.enter(1, ante)
    assert "UNDO ANY" in read_order(rig.view)
    assert draw(rig.view)[0]["undo"] == ["Take back $50.00", "or Take back $100.00"]
    rig.supervise(actions.VoidRound("a marked card"))
    assert draw(rig.view)[0]["rows"][:3] == [
        "Seat 1, if settledTake back $50.00",
        "Seat 1, or insteadTake back $100.00",
        "Seat 1, or insteadTake back $150.00",
    ]


def test_a_move_in_both_antes_and_money_is_given_as_both(web, draw):
    rig = web.rig
    reveal_a_full_table(rig)
    go_to_order(rig, 4)
    rig.enter(5, None)  # it has been paid on an ante that is now withdrawn
    send(rig, Pressed("next"))  # which now waits for a supervisor, as at the table's maximum
    go_to_order(rig, 5)
    [shown] = draw(rig.view)
    assert shown["dues"] == ["Pay15 antes", "Take$7,500.00"]
    assert sorted(console_orders(shown["dues"])) == sorted(lcd_orders(read_order(rig.view)))


def test_a_hold_while_dealing_gives_the_count_and_a_review_turns_its_pages(web, draw):
    rig = web.rig
    rig.place(1, "ante", 1000)
    rig.press("deal")
    rig.draw("Qh Qd 7c")
    rig.power_cut(1000)
    assert "counts each missed card.3 of 10 cards" in draw(rig.view)[0]["text"]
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
