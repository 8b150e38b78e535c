"""Nothing on the console is cut off, in any language."""

import inspect
import re

import pytest

from controller.locales import LANGUAGES, Translator, section
from controller.money import Currency
from controller.table import prompts
from controller.table.events import CopyAhead
from controller.table.supervision.losses import missing_records
from controller.web.public import console_json, to_json
from hw_sim.rig import VirtualRig
from tests.locales.test_page_keys import PROMPTS_AND_REMEDIES
from tests.table.playing import BONUS, settings_from
from tests.web.scenes import scenes

BRIEF = "CUT TO 20 COLUMNS"
SAID = """(views) => views.map((view) => {
  window.show(view);
  return document.querySelector("main").textContent;
})"""
LARGEST = """(view) => {
  window.show(view);
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const texts = [...document.querySelectorAll("main :not(.card *)")].filter((each) =>
    [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE),
  );
  const most = Math.max(...texts.map(size));
  return texts.filter((each) => size(each) === most).map((each) => each.textContent).join("");
}"""
FEED = """window.EventSource = class {
  constructor() { window.show = (view) => this.onmessage({ data: JSON.stringify(view) }); }
  close() {}
}"""
CUT_OFF = """(views) => views.flatMap((view) => {
  window.show(view);
  const frames =
    ".stage, .tray > *, .due, .to-pay, .orders li, .message > span, .below > *, button";
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(walker.currentNode.parentNode).fontSize) / 5;
    for (let at = walker.currentNode.parentNode; at; at = at.parentElement) {
      if (!at.matches(frames)) continue;
      const frame = at.getBoundingClientRect();
      const isOut =
        box.left < frame.left - 1 || box.right > frame.right + 1 ||
        box.top < frame.top - slack || box.bottom > frame.bottom + slack;
      if (box.width && isOut) faults.push(walker.currentNode.data);
    }
  }
  return faults;
})"""


@pytest.fixture(scope="module")
def views(tmp_path_factory, two_approvers):
    found = {}
    for scene, config in scenes(two_approvers):
        folder = tmp_path_factory.mktemp("scene")
        settings = settings_from(f"table: {{currency: EUR}}\n{config}", folder)
        with VirtualRig(settings, folder / "data", seed=1, sync=False) as rig:
            scene(rig)
            found[scene.__name__] = console_json(rig.view)
    return found


def fed_console(host, open_page, language, view):
    """A console that shows whichever view it is handed."""
    return feed(open_page(host(f"table: {{language: {language}}}")).page, view)


def feed(page, view):
    page.add_init_script(FEED)
    page.reload()
    page.wait_for_function("() => window.show")
    page.evaluate("(view) => { window.show(view); return document.fonts.ready }", view)
    return page


def with_every_sentence(views):
    """Each notice beside the longest button, and each prompt and remedy in each of its places."""
    order, betting = views["pay_a_large_sum"], views["carry_amounts_over"]
    figures = {
        "values": {
            "seat": 7,
            "seats": "1 2 3 4 5 6 7",
            "button": "REVEAL",
            "card": "Td",
            "minutes": 5,
        },
        "amounts": dict.fromkeys(("low", "high", "amount"), "999999.99"),
    }
    for key in (f"notice.{code}" for code in section("en", "notice")):
        notice = {"notice": BRIEF, "notice_phrase": {"key": key, **figures}}
        yield key, order | notice | {"refused": True}
        yield key, views["lose_the_shoe"] | notice
    while_betting = inspect.getsource(prompts._betting)
    for key in sorted(key for key in PROMPTS_AND_REMEDIES if ".remedy." not in key):
        for view in (order, betting if f'"{key}"' in while_betting else views["await_reveal"]):
            yield key, view | {"prompt": BRIEF, "prompt_key": key, "next_card": 7}
    for key in sorted(PROMPTS_AND_REMEDIES):
        for name in ("read_a_card_twice", "reverse_a_fold"):
            alarm = views[name]["alarms"][0] | {"title": BRIEF, "remedy": BRIEF, "remedy_key": key}
            yield key, views[name] | {"alarms": [alarm]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stage_and_sentence_fits(host, open_page, views, language):
    page = fed_console(host, open_page, language, views["miscount"])
    cut_off = {name: page.evaluate(CUT_OFF, [view]) for name, view in views.items()}
    assert {name: texts for name, texts in cut_off.items() if texts} == {}
    assert page.evaluate(CUT_OFF, [view for _, view in with_every_sentence(views)]) == []

    prize = {"round": 99999, "seat": 7, "hand": "royal_flush", "amount": None, "source": "main"}
    crowded = views["take_bets"] | {"open_prizes": [prize] * 3, "manual": True}
    assert page.evaluate(CUT_OFF, [crowded]) == []

    after_a_round = views["take_bets"] | {"last": views["review_a_round"]["last"]}
    page.evaluate(SAID, [after_a_round])
    for button in (".tray > button", ".bets :last-child", ".tools :last-child"):
        page.locator(button).click()
        assert page.evaluate(CUT_OFF, [after_a_round]) == [], button


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_seats_amounts_fit_beside_a_long_currency_sign(host, open_page, language):
    web = host(f"table: {{language: {language}, currency: CHF}}\n{BONUS}")
    web.rig.place(1, "ante", 444_50)
    web.rig.place(2, "ante", 444_50)
    web.rig.place(2, "bonus", 44_50)
    view = console_json(web.rig.view)
    page = feed(open_page(web).page, view)
    assert re.search("444.50.*444.50.*44.50", page.locator(".seats").text_content())
    assert page.evaluate(CUT_OFF, [view]) == []


def test_a_round_that_is_back_for_its_prize_asks_nothing_about_the_felt(host, open_page, views):
    page = fed_console(host, open_page, "en", views["miscount"])
    for name in ("win_on_an_unknown_ante", "show_dealers_hand", "pay_a_large_sum"):
        view = views[name] | {"paying_later": True}
        if view["state"] == "settling":
            view["prompt_key"] = "lcd.settle_seat"
        assert page.evaluate(CUT_OFF, [view]) == []
        said = " ".join(page.locator(".stage, .message, footer").all_text_contents()).lower()
        assert "round 1" in said
        assert [word for word in ("felt", "match", "?", "yes") if word in said] == []


def test_the_console_shows_none_of_the_20_column_text(host, open_page, views):
    page = fed_console(host, open_page, "en", views["miscount"])
    for (name, view), shown in zip(
        views.items(), page.evaluate(SAID, [*views.values()]), strict=True
    ):
        alarms = [alarm[part] for alarm in view["alarms"] for part in ("title", "remedy", "detail")]
        menu = view["menu"]["lines"] if view["menu"] else []
        brief = filter(None, (view["prompt"], view["notice"], *alarms, *menu))
        assert [text for text in brief if len(text) > 4 and text in shown] == [], name


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prompt_and_refusal_is_a_sentence_of_the_consoles_own(
    host, open_page, views, language
):
    sentences = section(language, "page.dealer.say")
    assert [text for text in sentences.values() if text.isupper() or text[-1] not in ".?"] == []

    page = fed_console(host, open_page, language, views["miscount"])
    keys, fed = zip(*with_every_sentence(views), strict=True)
    shown = page.evaluate(SAID, list(fed))
    assert [text for text in shown if BRIEF in text] == []
    patterns = {key: re.sub(r"\\{\w+\\}", ".+", re.escape(sentences[key])) for key in keys}
    said = {key for key, text in zip(keys, shown, strict=True) if re.search(patterns[key], text)}
    assert said == set(keys)


def test_the_next_thing_to_do_is_largest_and_only_a_button_that_helps_is_gold(
    host, open_page, views
):
    page = fed_console(host, open_page, "en", views["miscount"])
    for name, (largest, gold) in {
        "take_bets": ("Tap seat 4, and then its chips.", ["DEAL"]),
        "build_too_small_an_ante": ("Change it before DEAL.", []),
        "sweep": ("Sweep the jackpot chips.", []),
        "deal_to_a_full_table": ("Deal a card to seat 6.", []),
        "decide": ("Wait for every player", []),
        "await_reveal": ("Tap REVEAL.", ["REVEAL"]),
        "reverse_a_fold": ("return the chips", []),
        "show_dealers_hand": ("Are these the dealer’s five cards?", ["NEXTYes"]),
        "settle_a_loser": ("€30.00", ["NEXTYes"]),
        "hold_a_deal": ("Tap NEXT to resume it.", ["NEXT"]),
        "lose_the_shoe": ("Check the shoe’s cable.", []),
        "draw_a_card_early": ("Reshuffle", ["NEXT"]),
        "fill_the_disk": ("Pay nothing", []),
    }.items():
        assert largest in page.evaluate(LARGEST, views[name]), name
        assert page.locator("footer .primary").all_text_contents() == gold, name


def test_the_tray_starts_afresh_after_a_minute_untouched(host, open_page, views):
    page = fed_console(host, open_page, "en", views["take_bets"])
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.evaluate("(view) => window.show(view)", views["take_bets"])
    page.get_by_label("Seat 4").click()
    picked = []
    for _ in range(15):  # in steps, or the page would take the table for lost
        page.clock.run_for(4000)
        page.evaluate("(view) => window.show(view)", views["take_bets"])
        picked.append(page.locator(".seat[aria-pressed]").count())
    assert picked == [*[1] * 14, 0]


def test_missing_records_are_not_called_restored(host, open_page, views):
    page = fed_console(host, open_page, "en", views["miscount"])
    currency = Currency("EUR", 2)
    alarm = missing_records(CopyAhead(9, 50_003_50, shared=False), Translator("en", currency))
    view = views["read_a_card_twice"] | {"phase": "betting", "alarms": [to_json(alarm, currency)]}
    assert page.evaluate(CUT_OFF, [view]) == []
    said = page.locator(".stage").text_content()
    assert re.search("Records are missing.*run restore.*meter reads €50,003.50", said)
