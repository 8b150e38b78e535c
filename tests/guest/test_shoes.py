"""Card readers on the guest's USB bus."""

import re

from hw_sim.scenario import model as step
from hw_sim.shoe import SimShoe
from tests.guest.machine import adapter
from tests.guest.play import play, small_round
from tests.guest.table import SELFTEST, Cable

SCANNER = {"driver": "usb-kbd", "id": "scanner", "serial": "SCAN0001"}


def bind_the_shoe(machine, output, serial):
    """Install the rule that `selftest` has printed for the device with this serial number."""
    [rule] = re.findall(rf"(?m)^ACTION.*{serial}.*", output)
    machine.write("/etc/udev/rules.d/70-studtable-shoe.rules", f"{rule}\n")
    machine.sh("udevadm control --reload; udevadm trigger --settle -s tty -s input")


def serial_behind(machine, name):
    return machine.sh(f"udevadm info --value -q property --property=ID_SERIAL_SHORT {name}")


def test_the_shoe_is_pulled_and_comes_back_beside_another_adapter(table):
    machine, other = table.machine, SimShoe(table.settings.shoe, Cable(table.machine, "other"))
    machine.devices.append(adapter("other"))
    machine.boot()
    machine.until("[ -e /dev/ttyUSB0 -a -e /dev/ttyUSB1 ] && udevadm settle")
    status, output = machine.attempt(f"{SELFTEST} --only shoe </dev/null")
    assert (status, "Several devices" in output) == (2, True), output
    bind_the_shoe(machine, output, "SHOE0001")
    table.configure()
    table.start()
    for act in [step.Place(1, "ante", 1000), step.Press("deal"), step.Draw(("Qh", "9c", "Qd"))]:
        table.do(act)
    table.shows("3 OF 10 CARDS")
    first_name = machine.sh("readlink -f /dev/studtable-shoe")

    table.do(step.ShoeBytes(b"[Game]<Card:"))
    table.do(step.Fault("shoe_unplugged"))
    table.shows("SHOE LOST")
    # The other adapter takes the shoe's number, and sends what looks like a card.
    machine.monitor("device_del", id="other")
    machine.until("! ls /dev/ttyUSB* 2>/dev/null")
    machine.monitor("device_add", **adapter("other"))
    machine.until("[ -e /dev/ttyUSB0 ] && udevadm settle")
    assert (first_name, serial_behind(machine, first_name)) == ("/dev/ttyUSB0", "OTHER001")
    table.wait(1000)
    other.draw("As")
    table.do(step.Heal("shoe_unplugged"))
    assert machine.sh("readlink -f /dev/studtable-shoe") == "/dev/ttyUSB1"
    for act in [step.Key(True), step.Press("next"), step.Key(False)]:
        table.do(act)
    table.shows("3 OF 10 CARDS")

    table.do(step.Draw(("9d", "7c", "5h", "7s", "2s", "3d", "Kd")))
    table.shows("UP CARD Kd")
    machine.sh("systemctl restart studtable")
    table.await_service()
    for act in [step.Place(1, "raise"), step.Press("reveal"), step.Press("next")]:
        table.do(act)
    table.shows("Qh Qd 7c 7s 3d")
    table.shows("PAY 50.00")
    assert serial_behind(machine, "/dev/studtable-shoe") == "SHOE0001"


class Scanner:
    """Types each code on the USB keyboard."""

    gap_ms = 400

    def __init__(self, table):
        self._table = table

    def draw(self, card):
        for key in [*card.lower(), "ret"]:
            keys = ["shift", key] if key.isalpha() and key != "ret" else [key]
            presses = [(name, True) for name in keys] + [(name, False) for name in keys[::-1]]
            events = [
                {"type": "key", "data": {"down": down, "key": {"type": "qcode", "data": name}}}
                for name, down in presses
            ]
            self._table.machine.monitor("input-send-event", events=events)

    def listen(self):
        pass


def test_a_scanner_in_keyboard_mode_is_read_and_kept_off_the_console(table):
    machine, table.shoe = table.machine, Scanner(table)
    machine.devices = [SCANNER]
    machine.boot()
    machine.until("ls /dev/input/by-id/*-kbd 2>/dev/null && grep -q login: /dev/vcs1")
    port = machine.sh("ls /dev/input/by-id/*-kbd")
    table.configure(f"shoe: {{protocol: barcode, port: '{port}'}}\n")
    bind_the_shoe(machine, machine.attempt(f"{SELFTEST} --only shoe </dev/null")[1], "SCAN0001")
    console = machine.sh("cat /dev/vcs1")
    table.shoe.draw("As")  # before the table has ever started
    table.start()

    play(table, [small_round(table.settings, 2)])

    machine.sh("systemctl disable --now studtable; udevadm trigger --settle -s input")
    assert machine.sh(f"readlink -e {port}") == machine.sh("readlink -e /dev/studtable-shoe")
    table.shoe.draw("Ks")
    replug(machine, "[ -e /dev/studtable-shoe ]")
    table.shoe.draw("Js")
    machine.sh("sleep 2")
    assert machine.sh("cat /dev/vcs1") == console

    # Without the shoe's rule, all of those would have been seen.
    machine.sh("rm /etc/udev/rules.d/70-studtable-shoe.rules; udevadm control --reload")
    replug(machine, f"[ -e {port} ]")
    table.shoe.draw("Qh")
    machine.until("grep -q 'login: QH' /dev/vcs1")


def replug(machine, is_back):
    machine.monitor("device_del", id="scanner")
    machine.until("! ls /dev/input/by-id/*-kbd 2>/dev/null")
    machine.monitor("device_add", **SCANNER)
    machine.until(f"{is_back} && udevadm settle")
