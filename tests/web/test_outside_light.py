"""The manual's recipe for a light that follows the public view."""

import subprocess
import sys

import pytest

from tests.manual import copy_out
from tests.table.playing import ROYAL, finish, reveal
from tests.web.test_guards import TOKEN


@pytest.mark.slow
def test_the_light_follows_a_jackpot_with_no_token(host, tmp_path):
    web, recipe = host(token=TOKEN), copy_out("http.md", "light.py", tmp_path)
    command = [sys.executable, "-I", recipe, f"http://127.0.0.1:{web.port}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as light:
        try:
            assert light.stdout.readline() == "off\n"
            reveal(web.rig, {1: ROYAL}, jackpot=[1])
            assert light.stdout.readline() == "fast\n"
            web.rig.fault("power_off")
            assert light.stdout.readline() == "off\n"
            web.rig.heal("power_off")
            assert light.stdout.readline() == "fast\n"
        finally:
            light.kill()


def test_the_fields_for_a_light_are_what_the_tables_own_lamps_show(host):
    web = host(token=TOKEN)
    before = web.get("/api/state").json
    reveal(web.rig, {1: ROYAL}, jackpot=[1])
    state, look = web.get("/api/state").json, web.rig.look()
    flashing = {"slow": "flash", "fast": "flash"}
    for field in ("lamps", "seat_lamps"):
        shown = {str(name): how for name, how in look[field].items()}
        assert {name: flashing.get(how, how) for name, how in state[field].items()} == shown
    assert (state["cue"]["name"], state["cue"]["count"] > before["cue"]["count"]) == (
        "jackpot",
        True,
    )
    finish(web.rig)
    assert web.get("/api/state").json["lamps"]["bets_open"] == "on"
