"""Two rounds that differ only in hidden cards look the same on every route, up to REVEAL."""

import io
import json
import re
import urllib.request
import zipfile
from contextlib import ExitStack, closing

import pytest

from controller.table import actions
from hw_sim.virtual_table.deck import STACKS
from hw_sim.virtual_table.routes import add_routes
from tests.table.playing import BONUS, ROYAL, deal, finish, lock_bets, reveal
from tests.web.client import settings_from
from tests.web.deals import TWO_PAIR, play
from tests.web.hosted import Hosted, build_site, routes_of
from tests.web.scenes import dial_a_pin
from tests.web.test_guards import TOKEN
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
    ("GET", "/api/search?prize=true&print=all"),
    ("GET", "/api/figures?save=csv"),
    ("GET", "/nowhere"),
]
OF_THE_MOMENT = {("GET", "/api/service/machine"), ("GET", "/api/service/bundle")}
"""These tell the free disk and the time, so they have a test of their own."""
OF_THE_MACHINE = re.compile(r"^studtable_(screens_process|streams).*", re.MULTILINE)


def steady_routes(site):
    return [route for route in routes_of(site) if route not in OF_THE_MOMENT]


class Watcher:
    """Asks every route after each step, and keeps both streams open throughout."""

    def __init__(self, visit, stack):
        self.visit = visit
        self.routes = [*steady_routes(build_site(visit.rig, add_routes=add_routes)), *ALSO]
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
        # What a visitor picks up comes back to that visitor, and changes nothing for anyone else.
        picked_up = visit.order("/sim/move", {"move": "peek", "seat": 1}).json["cards"]
        assert picked_up == hands[0].split()
        watcher.look("a hand picked up")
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
    assert '"shoe_idle_s":0' in looks["one card", "GET", "/api/service"][2]
    for place, seen in looks.items():
        assert seen == other_looks[place], place
    # Which passing events a stream carries depends on timing, so those are searched, not compared.
    assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", streamed)) == set(TWO_PAIR.split())
    hands = [view["seats"][0]["result"]["hand"] for view in (revealed, other_revealed)]
    assert hands == ["royal_flush", "high_card"]
    assert revealed["seats"][3]["result"]["cards"] == []


# A miscounted deal makes a hidden card the table's up card, so that must stay with the dealer.

RECORDS = ("/api/search", "/api/figures", "/api/round?round=1")
CONSOLE = ("GET", "/api/console/events")
SEAT_ONE, SEAT_TWO = "Jc 8c 6d 4d 3s", "Qh Qc 7c 7s 3d"
HOLE_CARDS = ("9c 9d 5h 2s", "Ac Ad Th 4s")


def six_to_a_seat(rig, hole):
    rig.draw(f"{SEAT_ONE} 2h {SEAT_TWO} {hole}")
    yield "taken for complete"
    rig.draw("Kd")
    rig.wait(3000)
    yield "an extra card"
    rig.key(True)
    rig.supervise(actions.MiscountedHand(2, 4, "a wrong ruling"))
    rig.wait(3000)
    yield "asked again"
    rig.press("hold")
    yield "the menu"
    rig.supervise(actions.VoidRound("still wrong"))
    yield "void"


def noise_among_the_cards(rig, hole):
    rig.draw(f"{SEAT_ONE} ?? {SEAT_TWO} {hole} Kd")
    rig.wait(3000)
    yield "an extra card"
    rig.key(True)
    rig.supervise(actions.DropUnreadCard(2, 1, "noise"))
    yield "asked again"
    rig.supervise(actions.ForfeitHand(1, "shared cards"))
    rig.press("next")
    yield "answered"


def a_card_unreported(rig, hole):
    rig.draw(f"{SEAT_ONE} {SEAT_TWO[3:]} {hole} Kd")
    rig.wait(6000)
    yield "stalled"
    rig.draw("6s" if hole == HOLE_CARDS[0] else "6h")  # from the stub, in spite of the warning
    rig.wait(3000)
    yield "to be checked"
    rig.press("hold")
    yield "answered no"


def every_answer(web):
    """Of each route, with the token and without."""
    routes = [
        *steady_routes(web.site),
        ("GET", "/api/round?round=1"),
        ("GET", "/api/slips?round=1"),
    ]
    answers = {}
    for method, path in routes:
        for token in (TOKEN, ""):
            headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
            reply = web.request(method, path, "{}", headers)
            answers[method, path, token] = reply.status, OF_THE_MACHINE.sub("", reply.text)
    return answers


def table(folder, stack, config):
    folder.mkdir()
    settings = settings_from(folder, config)
    web = Hosted(settings, folder / "data", wall_ms=1_900_000_000_000, seed=1, token=TOKEN)
    return stack.enter_context(closing(web))


@pytest.mark.parametrize("misdeal", [six_to_a_seat, noise_among_the_cards, a_card_unreported])
def test_only_the_console_tells_two_miscounted_deals_apart(tmp_path, stack, misdeal):
    tables = [table(tmp_path / name, stack, "rules: {deal: packets}") for name in "ab"]
    for web in tables:
        lock_bets(web.rig, [1, 2])
    deals = [misdeal(web.rig, hole) for web, hole in zip(tables, HOLE_CARDS, strict=True)]
    told = set()
    for moment, _ in zip(*deals, strict=True):
        one, other = map(every_answer, tables)
        differing = {place for place in one if one[place] != other[place]}
        if moment == "void":  # a finished round's record is the pit's to read
            differing -= {("GET", path, TOKEN) for path in RECORDS}
        assert differing <= {(*CONSOLE, TOKEN)}, moment
        assert one[*CONSOLE, ""][0] == 401
        told |= differing
    assert told


def test_no_route_tells_which_digit_is_being_dialled(tmp_path, stack, with_pin):
    """The two tables take as many presses, but turn the dial opposite ways."""
    tables = [table(tmp_path / name, stack, with_pin + BONUS) for name in "ab"]
    for web in tables:
        dial_a_pin(web.rig)
    for _ in range(2):
        for web, way in zip(tables, ("next", "back"), strict=True):
            web.rig.press("deal")
            web.rig.press(way)
        assert tables[0].rig.lcd != tables[1].rig.lcd
        one, other = map(every_answer, tables)
        assert one == other
        assert '">*' in one[*CONSOLE, TOKEN][1]


@pytest.mark.slow
def test_nor_do_the_printer_and_the_support_bundle_tell_two_deals_apart(tmp_path, stack):
    """Each table has a slip from the last round, which is printed again during the deal."""
    seen = []
    for name, (hand, dealer) in zip("ab", (A_ROYAL, NOTHING), strict=True):
        (paper := tmp_path / "lp0").write_bytes(b"")
        web = table(tmp_path / name, stack, f"printer: {{device: {paper}}}")
        reveal(web.rig, {1: ROYAL}, jackpot=[1])
        finish(web.rig)
        deal(web.rig, {1: hand}, dealer=dealer, jackpot=[1])
        headers = {"Authorization": f"Bearer {TOKEN}"}
        web.rig.runtime.reprint(1)
        web.rig.wait(50)
        address = f"http://127.0.0.1:{web.port}/api/service/bundle"
        with urllib.request.urlopen(urllib.request.Request(address, headers=headers)) as reply:
            bundle = zipfile.ZipFile(io.BytesIO(reply.read()))
        texts = b"".join(map(bundle.read, bundle.namelist())).decode()
        assert (re.findall(r"\b[2-9TJQKA][cdhs]\b", texts), TOKEN in texts) == ([], False)
        machine = web.get("/api/service/machine", **headers).json
        assert set(machine) == {"free_mib", "backup_age_s", "celsius", "undervoltage"}
        seen.append((paper.read_bytes(), json.loads(bundle.read("verify.txt"))))
    assert seen[0] == seen[1]
    assert b"COPY" in seen[0][0]
