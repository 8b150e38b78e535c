"""What systemd does for the table."""

import re
from uuid import uuid4

from controller.settings.load import load_settings
from hw_sim.scenario import model as step
from tests.build_cache import PROJECT, run
from tests.guest import layers
from tests.guest.layers import SAME_PACKAGES
from tests.guest.machine import Machine
from tests.guest.play import play, small_round
from tests.guest.table import AS_OWNER, CONFIG, Table

CHECKLIST = PROJECT / "docs/commissioning.md"
START_OF_A_ROUND = [
    step.Place(4, "ante", 1000),
    step.Place(4, "jackpot"),
    step.Press("deal"),
    step.Lift(4, "jackpot"),
    step.Draw(("Qh", "9c", "Qd", "9d", "7c", "5h", "7s", "2s", "3d", "Kd")),
    step.Place(4, "raise"),
]


def unit(machine, field, name="studtable"):
    return machine.sh(f"systemctl show --value -p {field} {name}")


def finish_the_round(table):
    for button, answer in [("reveal", "DEALER PAIR"), ("next", "PAY 50.00"), ("next", "BETS")]:
        table.do(step.Press(button))
        table.shows(answer)


def test_a_first_install_waits_to_be_started_and_a_stop_leaves_the_table_dark(bare_machine):
    machine, table = bare_machine, Table(bare_machine, load_settings())
    machine.boot()
    assert "Installed, and not yet started" in layers.install(machine, "--gpio rpi-lgpio --kiosk")
    assert unit(machine, "UnitFileState", "studtable-kiosk") == "enabled"
    assert unit(machine, "UnitFileState") == "disabled"
    assert unit(machine, "ActiveState") == "inactive"
    assert machine.sh("ls /sys/class/net") == "lo"
    assert "needs a copy" in machine.sh(f"studtable check-config --live {CONFIG} 2>&1 || true")
    table.configure()
    machine.sh(f"studtable check-config --live --config {CONFIG}; systemctl enable --now studtable")
    table.shows("PLACE BETS")

    process = unit(machine, "MainPID")
    assert machine.sh(f"ps -o user= {process}") == "studtable"
    machine.until(f"ls -l /proc/{process}/fd | grep -q /dev/ttyUSB0")
    opened = machine.sh(f"readlink /proc/{process}/fd/* || true").split()
    assert {"/dev/gpiochip0", "/dev/i2c-1", "/dev/spidev0.0"} <= set(opened)

    assert table.board.lamp("bets_open")
    machine.sh("systemctl stop studtable")
    assert unit(machine, "Result") == "success"
    assert not ("".join(table.board.lcd_lines()).strip())
    assert not (table.board.meter_text())
    assert not table.board.lamp("bets_open")


def test_the_watchdog_restarts_a_hung_table_and_its_round_goes_on(table):
    machine = table.machine
    table.open()
    for act in START_OF_A_ROUND:
        table.do(act)
    table.wait(25_000)
    assert unit(machine, "NRestarts") == "0", "a table that works is left alone"
    hung = unit(machine, "MainPID")

    machine.sh(f"kill -STOP {hung}")
    machine.until("systemctl show -p NRestarts studtable | grep -q =1")

    table.await_service()
    assert "Watchdog timeout" in machine.sh("journalctl -u studtable")
    assert unit(machine, "MainPID") != hung
    finish_the_round(table)


def test_a_mirrors_disk_that_drops_off_usb_is_mounted_again(table):
    machine = table.machine
    [fstab_line] = re.findall("LABEL=studtable [^'\n]*", CHECKLIST.read_text())
    run("mke2fs", "-q", "-t", "ext4", "-L", "studtable", machine.folder / "mirror.raw", "64M")

    def plug_in():
        file = {"driver": "file", "filename": "mirror.raw", "locking": "off"}
        machine.monitor("blockdev-add", **file, **{"node-name": (node := f"n{uuid4().hex[:8]}")})
        machine.monitor("device_add", driver="usb-storage", id="disk", drive=node)
        machine.until("[ -e /dev/disk/by-label/studtable ]")

    def await_copy(how):
        table.until(lambda: table.health()["copies"] == {"mirror": how}, f"a copy that is {how}")

    machine.boot()
    plug_in()
    machine.sh(f"echo {fstab_line} >>/etc/fstab; systemctl daemon-reload")
    machine.sh("systemctl start local-fs.target; chown studtable: /media/studtable/.")
    table.configure("records: {mirror: /media/studtable}")
    table.start()
    await_copy("ok")

    machine.monitor("device_del", id="disk")
    for act in START_OF_A_ROUND:
        table.do(act)
    finish_the_round(table)
    await_copy("behind")
    plug_in()

    await_copy("ok")
    machine.sh("grep -r Qh /media/studtable/studtable-live --include=records.jsonl")
    assert unit(machine, "NRestarts") == "0"


def test_the_timer_makes_the_nightly_backup(table):
    machine = table.machine
    machine.clock_starts = "2036-01-15T05:00:00"
    table.open()
    play(table, [small_round(table.settings, 1)])
    assert unit(machine, "ActiveState", "studtable-backup.timer") == "active"
    assert not machine.sh("ls /var/backups/studtable")

    machine.sh("date -s 06:14:55")
    machine.until("ls /var/backups/studtable/*.db 2>/dev/null")
    machine.until("systemctl show -p ActiveState studtable-backup | grep -q =inactive")

    assert " 06:1" in unit(machine, "LastTriggerUSec", "studtable-backup.timer")
    assert unit(machine, "Result", "studtable-backup") == "success"
    assert machine.http("GET /api/service/machine")["backup_age_s"] < 600
    backup = machine.sh("ls /var/backups/studtable/*.db")
    machine.sh(f"{AS_OWNER} verify --data {backup}")
    assert table.history(f"--data {backup}") == table.history() != []


def test_an_upgrade_keeps_the_records_the_config_and_a_round_in_progress(tmp_path):
    with Machine(layers.released(), tmp_path) as machine:
        table = Table(machine, load_settings())
        machine.boot()
        machine.write(CONFIG, "table: {id: T12}\n")
        table.start()
        for act in START_OF_A_ROUND:
            table.do(act)
        finish_the_round(table)
        for act in [step.Lift(4, "raise"), *START_OF_A_ROUND]:
            table.do(act)
        table.shows("PRESS REVEAL")
        [before], release = table.history(), machine.sh("readlink /opt/studtable/current")
        process = unit(machine, "MainPID")

        assert "records.allow_no_copy" in layers.install(machine, f"{SAME_PACKAGES} || true")
        assert machine.sh("readlink /opt/studtable/current") == release
        assert unit(machine, "MainPID") == process
        table.configure()
        assert "Upgraded." in layers.install(machine, SAME_PACKAGES)

        table.await_service()
        assert machine.sh("readlink /opt/studtable/current") != release
        assert unit(machine, "MainPID") != process
        assert (table.view()["table"], table.view()["meter"]) == ("T12", "10000.35")
        finish_the_round(table)
        first, second = table.history()
        assert keeps(first, before)
        assert second["seats"][0]["net"] == "50.00"
        machine.sh(f"{AS_OWNER} verify")


def keeps(new, old):
    """A later release may add fields to a record, and may change none."""
    if isinstance(old, dict):
        return all(keeps(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(keeps, new, old))
    return new == old
