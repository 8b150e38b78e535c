"""Nothing on the console is cut off, in any language."""

import re

import pytest

from controller.locales import LANGUAGES, Translator, section
from controller.money import Currency
from controller.table.events import CopyAhead
from controller.table.supervision.losses import missing_records
from controller.web.public import console_json, plain
from hw_sim.rig import VirtualRig
from tests.table.playing import settings_from
from tests.web.scenes import scenes

FEED = """window.EventSource = class {
  constructor() { window.show = (view) => this.onmessage({ data: JSON.stringify(view) }); }
  close() {}
}"""
CUT_OFF = """(views) => views.flatMap((view) => {
  window.show(view);
  const frames = ".stage, .due, .orders li, .message > span, .below button, .seat, footer button";
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const faults = [];
  while (walker.nextNode()) {
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(walker.currentNode.parentNode).fontSize) / 5;
    for (let at = walker.currentNode.parentNode; at; at = at.parentElement) {
      const frame = at.getBoundingClientRect();
      const isOut =
        box.left < frame.left - 1 || box.right > frame.right + 1 ||
        box.top < frame.top - slack || box.bottom > frame.bottom + slack;
      if (box.width && at.matches(frames) && isOut) faults.push(walker.currentNode.data);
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
        with VirtualRig(settings, folder / "data", sync=False) as rig:
            scene(rig)
            found[scene.__name__] = console_json(rig.view)
    return found


def fed_console(host, open_page, language, view):
    """A console that shows whichever view it is handed."""
    page = open_page(host(f"table: {{language: {language}}}")).page
    page.add_init_script(FEED)
    page.reload()
    page.wait_for_function("() => window.show")
    page.evaluate("(view) => { window.show(view); return document.fonts.ready }", view)
    return page


def with_every_sentence(views):
    """Each notice beside the longest button, and each prompt and remedy in its place."""
    order, held, idle = (
        views[n] for n in ("pay_a_large_sum", "read_a_card_twice", "lose_the_shoe")
    )
    figures = {
        "values": {"seat": 7, "seats": "1 2 3 4 5 6 7", "button": "REVEAL", "card": "Td"},
        "amounts": dict.fromkeys(("low", "high", "amount"), "999999.99"),
    }
    for key in section("en", "page.dealer.say"):
        if key.startswith("notice."):
            phrase = {"key": key, **figures}
            yield order | {"notice": key, "notice_phrase": phrase, "refused": True}
            yield idle | {"notice": key, "notice_phrase": phrase, "alarms": []}
        else:
            yield order | {"prompt_key": key}
            for view in (held, idle):
                yield view | {"alarms": [view["alarms"][0] | {"remedy_key": key}]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_stage_and_sentence_fits(host, open_page, views, language):
    page = fed_console(host, open_page, language, views["miscount"])
    cut_off = {name: page.evaluate(CUT_OFF, [view]) for name, view in views.items()}
    assert {name: texts for name, texts in cut_off.items() if texts} == {}
    assert page.evaluate(CUT_OFF, list(with_every_sentence(views))) == []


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
    for name, view in views.items():
        page.evaluate("(view) => window.show(view)", view)
        alarms = [alarm[part] for alarm in view["alarms"] for part in ("title", "remedy", "detail")]
        shown = page.locator("main").text_content()
        brief = filter(None, (view["prompt"], view["notice"], *alarms))
        assert [text for text in brief if text in shown] == [], name


def test_missing_records_are_not_called_restored(host, open_page, views):
    page = fed_console(host, open_page, "en", views["miscount"])
    currency = Currency("EUR", 2)
    alarm = missing_records(CopyAhead(9, 50_003_50, shared=False), Translator("en", currency))
    view = views["read_a_card_twice"] | {"phase": "betting", "alarms": [plain(alarm, currency)]}
    assert page.evaluate(CUT_OFF, [view]) == []
    said = page.locator(".stage").text_content()
    assert re.search("Records are missing.*run restore.*meter reads €50,003.50", said)
