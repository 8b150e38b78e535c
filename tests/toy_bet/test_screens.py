"""The toy bet on the console and the sign, which the product's copy serves."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PATIENCE_MS, Screen
from tests.web.conftest import chromium  # noqa: F401

SERVE = """
import sys
from pathlib import Path

from controller.settings.load import load_settings
from tests.web.hosted import Hosted

web = Hosted(load_settings(sys.argv[1]), Path(sys.argv[2]))
print(web.port, flush=True)
for line in sys.stdin:
    exec(line, {"rig": web.rig})
    print(web.rig.state, flush=True)
"""


@pytest.fixture
def table(product, tmp_path, pytestconfig):
    """Gives the port, and a way to call the rig that answers with the table's state."""
    path = f"{product.environment['PYTHONPATH']}:{pytestconfig.rootpath}"
    with subprocess.Popen(
        [sys.executable, "-c", SERVE, product.config, tmp_path / "data"],
        cwd=product.folder,
        env=product.environment | {"PYTHONPATH": path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:

        def do(*calls):
            print(*(f"rig.{call}" for call in calls), sep=";", file=server.stdin, flush=True)
            return server.stdout.readline().strip()

        yield int(server.stdout.readline()), do


def test_it_is_entered_locked_and_ordered_paid(table, chromium):  # noqa: F811
    port, do = table
    expect.set_options(timeout=PATIENCE_MS)
    errors = []
    with chromium.new_context(viewport={"width": 800, "height": 480}) as context:
        context.on("console", lambda message: errors.append(message.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        sign, dealer = Screen(context.new_page()), Screen(context.new_page())
        sign.page.goto(f"http://127.0.0.1:{port}/display")
        dealer.page.goto(f"http://127.0.0.1:{port}/dealer")

        do("place(1, 'ante', 10_00)", "place(1, 'bonus', 2_00)", "place(1, 'pairs')")
        dealer.shows(".stage", "Bonus bets: 1 · Pairs bets: 1")
        dealer.tap("Seat 1", "Pairs", "$5.00")
        dealer.shows(".tray header", "Seat 1 · Pairs for the next round$5.00")
        sign.shows("[aria-label='Seat 1']", "5+1 · $2PP · $5")
        sign.shows(".limits", "Pairs plus $1 to $50")
        sign.shows(".paytable", re.compile("PaysRaise5\\+1PP.*Two pair2:1–6:1"))
        names = sign.page.locator(".paytable li span")
        assert names.evaluate_all("all => all.every((e) => e.scrollWidth <= e.clientWidth)")

        dealer.tap("DEAL")
        dealer.is_in("dealing")
        expect(dealer.page.locator(".seat .felt-bet.on")).to_have_text(["5+1: $2", "PP: $5"])
        dealt = "draw('Qh 9c Qd 9d 7c 5h 7s 2s 3d Kd')"
        assert do(dealt, "place(1, 'raise')", "press('reveal')", "press('next')") == "settling"
        orders = ["Pay$50.00", "TakeBonus$2.00", "PayPairs$30.00"]
        expect(dealer.page.locator(".due")).to_have_text(orders)
        dealer.shows(".basis", "Pairs $5.00 · Two pair · 6:1")
        dealer.lacks(".basis .card")  # since this bet is not judged with the up card
        sign.shows("[aria-label='Seat 1']", "PP · 6:1")
        dealer.tap("NEXT")
        dealer.is_in("betting")
    assert errors == []
