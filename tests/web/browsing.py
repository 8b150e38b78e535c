"""The pages in a real browser, at a table that runs in real time."""

import math
import re
import time

from msgspec import structs
from playwright.sync_api import expect

from hw_sim.rig import RealtimeRig
from hw_sim.virtual_table import start_virtual_table

PATIENCE_MS = 30_000
TWO_TAPS_S = 0.4
"""Any quicker, and the pages take a second tap in the same place for a bounce."""
IS_KEY = "button => button.matches('.key, .tray button')"
"""A keypad or the tray takes every tap that follows one of its own."""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
"""A page that is hidden gives up its stream, and follows it again once it is shown."""
MUTED = "The AudioContext was not allowed to start"
"""Chromium says so when the pit chimes before anyone has touched it."""
SIZES = {"": (1440, 900), "display": (960, 540), "dealer": (800, 480), "pit": (1280, 800)}
SIZES["service"] = (360, 740)


class Floor:
    """Whatever a page writes to its console ends up in `errors`."""

    def __init__(self, browser, settings, data, *, autoplay=False):
        expect.set_options(timeout=PATIENCE_MS)
        self._context = browser.new_context(reduced_motion="reduce", locale="en-US")
        quick = structs.replace(settings.wiring, spot_debounce_ms=30, button_debounce_ms=10)
        shoe = structs.replace(settings.shoe, protocol="angeleye")  # needs no pause between cards
        self._settings = structs.replace(settings, wiring=quick, shoe=shoe)
        self._data = data
        self.errors = []
        self.start(0, autoplay)

    def start(self, port, autoplay=False):
        self.rig = RealtimeRig(self._settings, self._data, sync=False)
        self.table = start_virtual_table(self.rig, self._data, port, autoplay=autoplay)

    def stop(self):
        self.table.close()
        self.rig.close()

    def open(self, name):
        width, height = SIZES[name]
        page = self._context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", self._check_address)
        page.goto(self.table.url + name)
        return Screen(page)

    def forgive(self, pattern):
        """Chromium itself logs each request that fails, even one that a test means to fail."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def close(self):
        self._context.close()
        self.stop()
        self.forgive(MUTED)

    def _check_address(self, request):
        if not request.url.startswith((self.table.url, "data:")):
            self.errors.append(f"a page asked for {request.url}")


class Screen:
    def __init__(self, page):
        self.page = page
        self._clicked_place, self._clicked_at, self._was_key = (0, 0), 0.0, False

    def button(self, name):
        on_top = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return on_top.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        """Never so soon after the last click that a page would take the two for a double one."""
        self.page.bring_to_front()  # a page at the back is drawn once a second
        for name in names:
            button = self.button(name)
            box, is_key = button.bounding_box(), button.evaluate(IS_KEY)
            place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            is_near = math.dist(place, self._clicked_place) < max(50, box["width"])
            if is_near and not (is_key and self._was_key):
                time.sleep(max(0, self._clicked_at + TWO_TAPS_S - time.monotonic()))
            button.click()
            self._clicked_place, self._clicked_at, self._was_key = place, time.monotonic(), is_key

    tap = click

    def shows(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def is_in(self, state):
        expect(self.page.locator("main")).to_have_attribute("data-state", state)

    def labels(self, selector, text):
        """For what is drawn: the meter, a card, the 20x4 display."""
        pattern = re.compile(re.escape(text))
        expect(self.page.locator(selector).first).to_have_attribute("aria-label", pattern)

    def lacks(self, selector):
        expect(self.page.locator(selector)).to_have_count(0)

    def fonts_from_the_machine(self):
        """The installed fonts that Chromium has drawn any of the page's text with."""
        tools = self.page.context.new_cdp_session(self.page)
        for domain in ("DOM", "CSS"):
            tools.send(f"{domain}.enable")
        root = tools.send("DOM.getDocument")["root"]["nodeId"]
        parts = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "#page *"})
        fonts = [
            font
            for node in parts["nodeIds"]
            for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
        ]
        assert fonts
        return {font["familyName"] for font in fonts if not font["isCustomFont"]}
