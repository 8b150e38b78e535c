"""Two rounds that differ only in hidden cards look the same on every route, up to REVEAL."""

import json
import re
from contextlib import ExitStack

from hw_sim.virtual_table.deck import STACKS
from hw_sim.virtual_table.routes import add_routes
from tests.web.client import settings_from
from tests.web.deals import TWO_PAIR, play
from tests.web.hosted import build_site, routes_of
from tests.web.visit import Visit

# The lucky seat's cards and the dealer's. The other seat's are shuffled. Only the Kd is shared.
A_ROYAL = ("Ts Js Qs Ks As", "Th 4d Tc 2h Kd")
NOTHING = ("2c 4h 6s 8d Jh", "3c 3h 8s 8c Kd")

ALSO = [
    ("GET", "/api/figures?from=2030-03-01&to=2030-03-31"),
    ("GET", "/api/slips?round=2"),
    ("GET", "/api/round?round=2"),
    ("GET", "/api/search?hand=royal_flush"),
    ("GET", "/api/search?save=csv"),
    ("GET", "/nowhere"),
]
OF_THE_MACHINE = re.compile(r"^studtable_(screens_process|streams).*", re.MULTILINE)


class Watcher:
    """Asks every route after each step, and keeps both streams open throughout."""

    def __init__(self, visit, stack):
        self.visit = visit
        self.routes = [*routes_of(build_site(visit.rig, add_routes=add_routes)), *ALSO]
        self.views = stack.enter_context(visit.stream("/api/events"))
        self.felts = stack.enter_context(visit.stream("/sim/events"))
        self.looks = {}

    def look(self, moment):
        self.felts.until(self.visit.is_current)
        self.views.until(self.visit.is_current_view)
        for method, path in self.routes:
            reply = self.visit.request(method, path, "{}", {"Content-Type": "application/json"})
            headers = {name: value for name, value in reply.headers.items() if name != "Date"}
            if path == "/metrics":
                del headers["Content-Length"]
            text = OF_THE_MACHINE.sub("", reply.text)
            self.looks[moment, method, path] = reply.status, headers, text


def watch_a_round(folder, hands, monkeypatch):
    """All that was seen before REVEAL, every event streamed until then, and the view after it."""
    monkeypatch.setitem(STACKS, "royal", hands)
    folder.mkdir()
    with ExitStack() as stack:
        visit = Visit(settings_from(folder), folder / "data", stack)
        play(visit.rig, TWO_PAIR)
        watcher = Watcher(visit, stack)
        visit.move("stack", name="royal")
        visit.cover(1, "jackpot")
        visit.cover(4, "ante", amount="25")
        visit.press("deal")
        visit.cover(1, "jackpot", False)
        visit.move("draw", what="one")
        watcher.look("one card")
        visit.move("draw", what="duplicate")
        watcher.look("a card read twice")
        visit.move("key", on=True)
        visit.press("next")
        visit.move("draw", what="rest")
        watcher.look("dealt")
        for card in ("As", "2c"):  # guesses: each is right in one of the rounds
            guess = {"seat": 1, "position": 1, "card": card, "reason": "a guess"}
            visit.command({"action": "correct_card", **guess})
            watcher.look(f"a supervisor guesses {card}")
        visit.move("key", on=False)
        visit.move("fault", name="power_off")
        watcher.look("no power")
        visit.move("fault", name="power_off", on=False)
        visit.cover(1, "raise")
        visit.press("reveal")
        watcher.look("REVEAL refused")
        visit.cover(4, "ante", False)
        watcher.look("decided")
        assert visit.rig.state == "deciding"
        streamed = json.dumps([watcher.views.seen, watcher.felts.seen])

        visit.press("reveal")
        return watcher.looks, streamed, watcher.views.until(visit.is_current_view)


def test_no_route_or_stream_tells_two_rounds_apart_before_reveal(tmp_path, monkeypatch):
    looks, streamed, revealed = watch_a_round(tmp_path / "a", A_ROYAL, monkeypatch)
    other_looks, _, other_revealed = watch_a_round(tmp_path / "b", NOTHING, monkeypatch)

    assert {path for _, _, path in looks} >= {"/", "/metrics", "/sim/scenario", "/api/events"}
    for place, seen in looks.items():
        assert seen == other_looks[place], place
    # Which passing events a stream carries depends on timing, so those are searched, not compared.
    assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", streamed)) == set(TWO_PAIR.split())
    hands = [view["seats"][0]["result"]["hand"] for view in (revealed, other_revealed)]
    assert hands == ["royal_flush", "high_card"]
    assert revealed["seats"][3]["result"]["cards"] == []
