"""The players' sign with each house option, both ways up and in each language."""

import pytest

from controller.locales import LANGUAGES, catalogue
from controller.table import actions
from controller.web.public import view_json
from controller.web.sign_view import as_the_sign_shows
from hw_sim.rig import VirtualRig
from tests.table.playing import (
    BONUS,
    JUNK,
    MAJOR,
    QUADS,
    ROYAL,
    SURE_MYSTERY,
    finish,
    key,
    key_next,
    levels,
    reveal,
    settings_from,
)

MINOR = "millennium: {seed: 250000, meter_rate: 1%, prizes: {flush: 50% or 1000, straight: 5%}}"
GAMES = {
    "standard": "",
    "two meters": levels(MAJOR),
    "three meters": f"{BONUS}\n{levels(MAJOR, SURE_MYSTERY)}",
    "four meters": f"""{BONUS}
rules: {{max_raise_payout: 5000, max_round_payout: 20000}}
jackpot:
  seed: 1250000
  fold_forfeits: no
  prizes: {{straight_flush: 10% or 5000}}
  envy: {{royal_flush: 1000, straight_flush: 300}}
  levels: {{{MAJOR}, {SURE_MYSTERY}, {MINOR}}}""",
    "no jackpot": f"{BONUS}\njackpot: {{enabled: no}}",
    "no shoe": "shoe: {protocol: none}",
    "as printed": f"""bonus: {{enabled: yes, uses_up_card: no}}
rules: {{paytable: {{royal_flush: max, four_of_a_kind: max}}, max_raise_payout: 3000}}
jackpot:
  prizes: {{royal_flush: 100% up to 250000, straight_flush: 10% or 1000 for 1 up to 15000}}
  levels: {{{MAJOR}}}""",
}
SIZES = {"landscape": (1920, 1080), "portrait": (1080, 1920)}
TRIPS_ON_THE_UP_CARD = "Kh Kc 7c 4s 3d"

CUT_SHORT = "all => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
DRAW = """async (views) => {
  const { sign } = await import("/static/display/sign.js");
  const { setFeltBets } = await import("/static/shared/view.js");
  return views.map((view) => {
    setFeltBets(view.game.felt_bets);
    const shown = sign(view, { hits: [], simulated: true, responsible_gaming: null });
    document.querySelector("main").replaceWith(shown);
    const frames = "header, .panel, .board, .stage, .seats li, footer, .celebration";
    const pieces = [...shown.querySelectorAll("*")].flatMap((element) => {
      if (element.closest(".card, .reel, .flakes") && !element.matches(".card, .reel")) return [];
      const texts = [...element.childNodes].filter((node) => node.data?.trim());
      const boxes = texts.flatMap((node) => {
        const range = document.createRange();
        range.selectNode(node);
        // A line's box is taller than its letters.
        return [...range.getClientRects()].map(
          ({ x, y, width, height }) => new DOMRect(x, y + height / 5, width, height * 0.6),
        );
      });
      if (element.matches(".stage .card, .reel")) boxes.push(element.getBoundingClientRect());
      const frame = element.closest(frames);
      return boxes.map((box) => ({ box, frame, name: element.textContent }));
    });
    const within = (a, b) =>
      a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
    const meet = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const faults = pieces.filter(
      (one) =>
        !within(one.box, one.frame.getBoundingClientRect()) ||
        !within(one.box, screen) ||
        pieces.some((two) => two !== one && two.frame === one.frame && meet(one.box, two.box)),
    );
    const texts = (selector) => [...shown.querySelectorAll(selector)].map((e) => e.textContent);
    return {
      faults: faults.map(({ name }) => name),
      text: shown.textContent,
      meters: [...shown.querySelectorAll(".meter")].map((e) => e.ariaLabel),
      captions: texts(".caption"),
      rows: texts(".board li, .limits li"),
      seats: texts(".seats li").reverse(),
      award: texts(".award")[0] ?? null,
      cards: shown.querySelectorAll(".celebration .card").length,
    };
  });
}"""


def moments(rig):
    """The view between rounds, and then at each press of a round with several winners."""
    game, hands = rig.view.game, {1: ROYAL, 2: QUADS, 3: TRIPS_ON_THE_UP_CARD, 4: "Jc 8c 5d 4d 3s"}
    with key(rig):
        rig.supervise(actions.SetLimits(1000, 25000))
    for seat, ante in ((1, 10_00), (2, 249_50)):
        rig.place(seat, "ante", ante)
        for spot in {"jackpot", "bonus"}.intersection(game.spots):
            rig.place(seat, spot, 99_50 if spot == "bonus" else None)
    yield rig.view
    for seat, spot in sorted(rig.covered):
        rig.lift(seat, spot)
    jackpot = [2, 4] if game.jackpot.enabled else []
    reveal(rig, hands, jackpot=jackpot, bonus=hands if game.bonus else (), folds=[3, 4])
    while rig.state != "betting":
        yield rig.view
        key_next(rig)


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    found = {}
    for name, config in GAMES.items():
        folder = tmp_path_factory.mktemp("sign")
        with VirtualRig(settings_from(config, folder), folder / "data", sync=False) as rig:
            found[name] = [as_the_sign_shows(view_json(view)) for view in moments(rig)]
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_overlaps_or_is_cut_off(host, open_page, views, language):
    page = open_page(host(f"table: {{language: {language}}}"), "display").page
    for way, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for game, each in views.items():
            offline = each[0] | {"meters": dict.fromkeys(each[0]["meters"])}
            more = [offline, *each[1:4]] if game == "four meters" else []
            drawn = page.evaluate(DRAW, [each[0], each[-2], *more])
            assert [fault for shown in drawn for fault in shown["faults"]] == [], (way, game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_royal_stays_among_the_winners_whole_and_its_envy_shows(
    host, open_page, tmp_path, language
):
    words, table = catalogue(language), f"table: {{language: {language}}}\n"
    web = host(table + "jackpot: {envy: {royal_flush: 100}}")
    sign = open_page(web, "display")
    reveal(web.rig, {1: JUNK, 2: "Th 8h 7d 4h 3h", 7: ROYAL}, jackpot=[1, 2, 7])
    sign.shows(".celebration", words["page.shared.prize.pending"])
    sign.lacks(".badges:has-text('100')")
    while web.rig.state == "verifying":
        key_next(web.rig)
    sign.shows(".seats li:last-child .badges", "100")
    finish(web.rig)
    web.rig.restart(settings_from(table + levels(SURE_MYSTERY), tmp_path))
    for _ in range(2):
        reveal(web.rig, {1: JUNK}, jackpot=[1])
        finish(web.rig)
    sign.shows(".prizes li:has(time)", words["page.shared.royal_flush"])
    sign.shows(".prizes ul:last-child", "Mystery")
    for width, height in SIZES.values():
        sign.page.set_viewport_size({"width": width, "height": height})
        assert sign.page.locator(".prizes li > span").evaluate_all(CUT_SHORT) == []


def test_it_says_what_each_option_offers_and_wins(web, open_page, views):
    page = open_page(web, "display").page
    idle, *played = page.evaluate(DRAW, views["four meters"])
    assert idle["meters"] == ["$1,250,000.00", "$1,000.00", "$100.00", "$250,000.00"]
    assert idle["captions"][:3] == [
        "MainRoyal flush · Straight flush",
        "MajorFour of a kind",
        "MysteryMust hit by $100.10",
    ]
    assert idle["seats"][:3] == ["1$105+1 · $99.50", "2$249.505+1 · $99.50", "3"]
    assert set(idle["rows"]) >= {
        "Royal flush100:11000:1",
        "Two pair2:1–",
        "Straight flush10% or $5,000",
        "Four of a kindMajor 100%",
        "Ante $10 to $250",
        "5+1 bonus $1 to $100",
        "All raises in a round win up to $20,000",
    }
    assert [(shown["award"], shown["cards"]) for shown in played[:3]] == [
        ("Seat 4Mystery$100.10Pending confirmation", 0),
        ("Seat 2 · MajorFour of a kind$1,000.10Pending confirmation", 5),
        ("Seat 2Mystery$100.10Pending confirmation+ Major $1,000.10", 0),
    ]
    assert played[-1]["seats"][2:4] == ["3Fold5+1 · 7:1", "4FoldJackpot"]

    idle, *played = page.evaluate(DRAW, views["as printed"])
    assert "5+1" not in idle["text"]
    assert set(idle["rows"]) >= {
        "Royal flushMax1000:1",
        "Royal flush100% up to $250,000",
        "Straight flush10% or $1,000 up to $15,000",
        "Bonus $1 to $100",
    }
    assert any("Win Max" in seat for seat in played[-1]["seats"])

    for shown in page.evaluate(DRAW, views["no jackpot"]):
        assert "jackpot" not in shown["text"].lower()
    assert "Cards up" in page.evaluate(DRAW, views["no shoe"])[1]["text"]
