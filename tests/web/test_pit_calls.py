"""Whatever stops play calls the pit, and a payment's call leads to its slip."""

import re
import shutil

from msgspec import structs
from playwright.sync_api import expect

from controller.table.actions import CheckLamps
from controller.table.transition_table import PLAY
from hw_sim.rig import VirtualRig
from tests.table.playing import QUADS, ROYAL, TWO_PAIR, deal, finish, key_next, reveal
from tests.web.client import settings_from
from tests.web.test_floor import command

OF_THE_FELT = {
    "require_confirmed",
    "require_antes_for_carried_bets",
    "require_antes_for_side_bets",
    "require_no_raise",
    "require_an_ante",
    "require_known_antes",
    "require_stakes_within_limits",
}
"""The checks on DEAL that are about chips, which the dealer sees to in every round."""


def test_every_fault_that_refuses_deal_raises_a_banner(web, open_page, tmp_path):
    rig, unapproved = web.rig, f"controls: {{approved_software: '{'0' * 64}'}}"
    faults = {
        "require_key_off": ("Key on", lambda: rig.key(True)),
        "require_reshuffle": ("Early card", lambda: rig.draw("2c")),
        "require_shoe": ("Shoe lost", lambda: rig.fault("shoe_unplugged")),
        "require_sensors": ("Sensor fault", lambda: rig.fault("i2c_down")),
    }
    rig.restart(settings_from(tmp_path, unapproved))
    said = ["Software not approved", *(text for text, _ in faults.values())]
    checks = {check.__name__ for row in PLAY if row.trigger == "deal" for check in row.checks}
    assert checks - OF_THE_FELT == {"require_approved_software", *faults}

    pit = open_page(web, "pit#report")
    for _, bring_about in faults.values():
        bring_about()
        rig.wait(1000)
    assert rig.state == "betting"
    for text in said:
        pit.shows(".calls", f"Table T1Needs attention{text}")


def test_a_sensor_fault_before_reveal_and_the_dealers_hold_raise_banners(web, open_page):
    pit = open_page(web, "pit")
    deal(web.rig, {1: TWO_PAIR})
    web.rig.fault("i2c_down")
    web.rig.wait(1000)
    web.rig.press("reveal")
    assert web.rig.state == "deciding"
    web.rig.press("hold")
    for text in ("Sensor fault", "Held by the dealer"):
        pit.shows(".calls", text)


def test_a_check_that_is_left_running_raises_a_banner(web, open_page):
    pit = open_page(web, "pit#report")
    web.rig.key(True)
    web.rig.supervise(CheckLamps())
    web.rig.key(False)
    pit.shows(".calls", "Needs attentionA menu or a check is open")
    web.rig.press("deal")
    pit.lacks(".call")


def test_a_table_that_dies_with_bets_down_calls_the_floor(casino, open_page, tmp_path):
    apart, floor = casino.configs.tables["T4"], open_page(casino.floor, "#report")
    for name in ("T10", "T11"):
        settings = structs.replace(apart, table=structs.replace(apart.table, id=name))
        with VirtualRig(settings, tmp_path / name, sync=False) as rig:
            if name == "T11":
                reveal(rig, {1: ROYAL}, jackpot=[1])
            casino.listed(name, lambda each, rig=rig: each["state"] == rig.state)
        casino.listed(name, lambda each: not each["connected"])
    said = "^⚠Table T11Needs attentionNot heard from, with bets downSilence$"
    floor.shows(".calls", re.compile(said))
    command(tmp_path, casino.configs.owner, "link", "release", "T11", "--reason", "removed")
    floor.lacks(".call")


def test_missing_records_are_not_called_restored(host, open_page, tmp_path):
    (tmp_path / "mirror").mkdir()
    web = host(f"records: {{mirror: {tmp_path / 'mirror'}}}")
    reveal(web.rig, {1: TWO_PAIR})
    finish(web.rig)
    web.rig.close()
    shutil.rmtree(web.rig.data)
    web = host(f"records: {{mirror: {tmp_path / 'mirror'}}}")
    pit = open_page(web, "pit#overview")
    pit.shows(".call.held", "Records are missing")
    expect(pit.page.locator("#page")).not_to_contain_text("restored", ignore_case=True)


def test_a_slip_is_offered_on_any_tab_until_its_round_ends(web, open_page):
    pit = open_page(web, "pit#report")
    reveal(web.rig, {1: QUADS, 2: ROYAL}, jackpot=[2])
    pit.shows(".call.prize", "Print slip")
    while web.rig.view.showing != 1 or web.rig.state != "settling":  # the royal has been paid
        key_next(web.rig)
    pit.lacks(".call.prize")
    with pit.page.context.expect_page() as opened:
        pit.page.locator(".call.to_pay", has_text="Seat 2").get_by_role("link").click()
    expect(opened.value.locator("main")).to_contain_text("Royal flush")
    finish(web.rig)
    pit.page.bring_to_front()
    pit.lacks(".call")
