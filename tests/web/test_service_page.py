"""The technician's page, in a browser the size of a phone."""

import os
import time
import zipfile

from playwright.sync_api import expect

from controller.web import machine
from tests.table.playing import BONUS, lock_bets
from tests.web.test_guards import TOKEN


def wire(phone, name):
    return phone.page.locator(f"[data-wire={name}]")


def test_it_shows_a_dead_a_swapped_and_a_flickering_wire(host, open_page):
    web = host(BONUS)
    rig, seats = web.rig, web.rig.settings.wiring.seats
    phone = open_page(web, "service")
    phone.page.clock.install()
    expect(wire(phone, "ante-1")).to_contain_text("0x20 GPA0HighFlickers 0")

    def check(name, moved):
        """The technician works this wire's spot, and the table's pin for `moved` answers."""
        wire(phone, name).click()
        phone.shows("footer", "Put a chip on")
        if moved:
            rig.board.set_line(moved, True)
            rig.wait(200)
        else:
            phone.page.clock.fast_forward(10_000)

    check("ante-1", seats[1].spots["ante"])
    expect(wire(phone, "ante-1")).to_contain_text("LowFlickers 0✓ Works")
    check("raise-2", None)
    expect(wire(phone, "raise-2")).to_contain_text("Dead: nothing moved")
    check("ante-2", seats[3].spots["bonus"])
    expect(wire(phone, "ante-2")).to_contain_text("Swapped with Bonus 3")

    rig.fault("spot_chatter")
    while "Flickering" not in wire(phone, "raise-1").inner_text():
        assert rig.clock.now_ms() < 3_600_000
        rig.wait(1000)
    expect(wire(phone, "raise-1")).not_to_contain_text("Flickers 0")
    expect(phone.page.locator(".wire.bad")).to_have_count(3)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360

    rig.fault("i2c_down")
    rig.wait(1000)
    expect(wire(phone, "ante-1")).to_contain_text("Its chip is dead")
    rig.fault("power_off")
    phone.shows(".curtain", "not answering")


def test_it_tells_of_the_pi_and_saves_the_bundle(host, open_page, tmp_path, monkeypatch):
    files = {
        "thermal/thermal_zone0/temp": "82600\n",
        "hwmon/hwmon0/name": "cpu_thermal\n",
        "hwmon/hwmon1/name": "rpi_volt\n",
        "hwmon/hwmon1/in0_lcrit_alarm": "1\n",
        "studtable-T1-1.db": "",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    os.utime(tmp_path / "studtable-T1-1.db", (0, time.time() - 3.5 * 86400))
    monkeypatch.setattr(machine, "SYS_CLASS", tmp_path)
    monkeypatch.setattr(machine, "BACKUPS", tmp_path)
    (tmp_path / "mirror").mkdir()
    web = host(f"records: {{mirror: {tmp_path / 'mirror'}}}")
    web.rig.draw("Qh")
    web.rig.wait(300_000)
    phone = open_page(web, "service")
    said = {
        "shoe": "Heard 5 min ago",
        "mirror": "Up to date",
        "backup": "⚠ 3 days ago",
        "disk": "GB",
        "temperature": "⚠ 83°C",
        "power": "⚠ Undervoltage",
    }
    for part, text in said.items():
        phone.shows(f"[data-part={part}]", text)
    expect(phone.page.locator(".lamp:enabled")).to_have_count(0)
    web.rig.key(True)
    with phone.page.expect_response("**/lamp"):
        phone.page.locator(".lamp", has_text="Seat 2").click()
    web.rig.wait(50)
    assert web.rig.board.seat_lamp(2)
    with phone.page.expect_download() as saved:
        phone.tap("Download")
    with zipfile.ZipFile(saved.value.path()) as bundle:
        assert f"{tmp_path / 'mirror'}" in bundle.read("config.txt").decode()


def test_what_a_machine_cannot_tell_is_not_known(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "SYS_CLASS", tmp_path)
    monkeypatch.setattr(machine, "BACKUPS", tmp_path / "none")
    assert machine.read_machine(tmp_path / "none") == machine.MachineReadings(*[None] * 4)


def test_a_lamp_is_lit_alone_for_a_moment_and_only_with_the_key_between_rounds(web):
    rig = web.rig

    def light(lamp):
        status = web.post("/api/service/lamp", {"lamp": lamp}).status
        rig.wait(50)
        return status

    def lit():
        return rig.board.seat_lamp(3), rig.board.lamp("bets_open")

    assert (light("lamp-3"), lit()) == (409, (False, True))
    rig.key(True)
    assert (light("lamp-8"), light("lamp-3"), lit()) == (400, 202, (True, False))
    rig.wait(2000)
    assert lit() == (False, True)
    light("lamp-3")
    rig.key(False)
    assert lit() == (False, True)
    lock_bets(rig, [1])
    rig.key(True)
    assert (light("lamp-3"), lit()) == (409, (False, False))


def test_it_needs_the_token_where_the_pit_does(host):
    web = host(token=TOKEN)
    for path in ("/pit", "/service", "/api/service", "/api/service/bundle"):
        assert web.get(path).status == 401
