"""The unit's hardening leaves the printer and the technician's page what they need."""

from hw_sim.scenario import model as step
from tests.guest.machine import ADAPTERS, adapter
from tests.guest.table import Cable

# QEMU has no USB printer, so an adapter takes the name and the group that udev would give one.
PRINTER_RULE = (
    f'SUBSYSTEM=="tty", ATTRS{{serial}}=="{ADAPTERS["other"]}", '
    'SYMLINK="usb/lp0", GROUP="lp", MODE="0660"\n'
)
CUT = b"\x1dV"
FOUR_SEVENS = [
    step.Place(4, "ante", 1000),
    step.Place(4, "jackpot"),
    step.Press("deal"),
    step.Lift(4, "jackpot"),
    step.Draw(("7h", "9c", "7d", "9d", "7c", "5h", "7s", "2s", "3d", "Kd")),
    step.Place(4, "raise"),
    step.Press("reveal"),
]
MOST_PRESSES = 6


def test_the_service_can_print_a_slip_read_the_temperature_and_make_its_bundle(table):
    machine, printer, paper = table.machine, Cable(table.machine, "other"), bytearray()
    machine.boot()
    machine.write("/etc/udev/rules.d/99-printer.rules", PRINTER_RULE)
    machine.sh("udevadm control --reload")
    machine.monitor("device_add", **adapter("other"))
    machine.until("[ -e /dev/usb/lp0 ]")
    machine.sh("mount -t tmpfs planted /sys/class/thermal")
    machine.write("/sys/class/thermal/thermal_zone0/temp", "61200\n")
    table.configure("printer: {device: /dev/usb/lp0}")
    table.start()

    assert machine.http("GET /api/service/machine")["celsius"] == 61
    assert "200 OK" in machine.fetch("GET /api/service/bundle", through="head -1")
    for act in [*FOUR_SEVENS, step.Key(True)]:
        table.do(act)
    for _ in range(MOST_PRESSES):
        if table.view()["state"] == "verifying":
            table.do(step.Press("next"))
    table.until(lambda: paper.extend(printer.read()) or CUT in paper, "a slip")
    assert b"500.00" in paper
    assert b"COPY" not in paper
