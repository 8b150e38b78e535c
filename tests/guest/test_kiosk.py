"""The sign and the dealer's console, on two screens."""

import json

from PIL import Image, ImageChops

from hw_sim.scenario import model as step
from tests.build_cache import CACHE

KIOSK = "studtable-kiosk"
OVERRIDE = f"/etc/systemd/system/{KIOSK}.service.d/override.conf"
SCREENS = {"driver": "virtio-gpu-pci", "id": "screens", "max_outputs": 2, "edid": False}
SIGN, CONSOLE = 0, 1
MOST_LOOKS = 120


def picture(machine, screen):
    machine.monitor("screendump", filename="screen.ppm", device="screens", head=screen)
    with Image.open(machine.folder / "screen.ppm") as image:
        return image.copy()


def await_page(table, screen, unlike=None):
    """A text console has a few colours, and a page has thousands."""
    for _ in range(MOST_LOOKS):
        image = picture(table.machine, screen)
        if image.getcolors(1000) is None and (
            unlike is None or ImageChops.difference(image, unlike).getbbox()
        ):
            return image
        table.wait(500)
    raise AssertionError(f"screen {screen} shows no new page: see {table.machine.folder}")


def await_kiosk(machine, unlike=""):
    """Give its process, once it says that both pages are up."""
    show = f"systemctl show --value {KIOSK} -p"
    machine.until(f"[ $({show} ActiveState) = active -a $({show} MainPID) != '{unlike}' ]")
    status = machine.sh(f"{show} StatusText")
    assert "/display on Virtual-1" in status
    assert "/dealer on Virtual-2" in status
    return machine.sh(f"{show} MainPID")


def test_the_kiosk_shows_two_pages_and_starts_again_whatever_fails(table):
    machine = table.machine
    machine.devices.append(SCREENS)
    table.open()
    machine.write(OVERRIDE, "[Service]\nEnvironment=STUDTABLE_KIOSK_CONSOLE=Virtual-2\n")
    machine.sh(f"systemctl enable {KIOSK}; sync")
    table.do(step.PowerCut(0))
    process = await_kiosk(machine)
    assert machine.attempt(f"sudo -u {KIOSK} ls /var/lib/studtable")[0] != 0

    empty = [await_page(table, screen) for screen in (SIGN, CONSOLE)]
    for act in [step.Place(3, "ante", 2500), step.Place(3, "jackpot"), step.Press("deal")]:
        table.do(act)
    table.wait(3000)
    for screen, name in [(SIGN, "sign.png"), (CONSOLE, "console.png")]:
        await_page(table, screen, unlike=empty[screen]).save(CACHE / name)
        print(f"Look at {CACHE / name}")

    # Each failure leaves Chromium's lock behind, the first under the machine's old name.
    assert machine.sh(f"readlink /var/lib/{KIOSK}/Virtual-1/SingletonLock").startswith("table-")
    machine.sh("echo renamed >/proc/sys/kernel/hostname")
    machine.sh(f"echo Environment=STUDTABLE_KIOSK_ROTATE_SIGN=90 >>{OVERRIDE}")
    machine.sh("systemctl daemon-reload")
    for signal, program in [("KILL", "chromium.*--type=[r]enderer"), ("STOP", "^sway ")]:
        machine.sh(f"kill -{signal} $(pgrep -u {KIOSK} -f '{program}')")
        process = await_kiosk(machine, unlike=process)
        await_page(table, SIGN)
        await_page(table, CONSOLE)
        assert machine.sh("pgrep -c -x sway") == "1"
    assert machine.sh(f"readlink /var/lib/{KIOSK}/Virtual-1/SingletonLock").startswith("renamed-")
    outputs = json.loads(machine.sh("swaymsg -s /run/user/*/kiosk.sock --raw -t get_outputs"))
    turns = {output["name"]: output["transform"] for output in outputs}
    assert turns == {"Virtual-1": "90", "Virtual-2": "normal"}
    log = machine.sh("journalctl -t python3")
    assert "Screens: Virtual-1, Virtual-2" in log
    assert "has crashed" in log
    assert machine.sh("systemctl show --value -p NRestarts studtable") == "0"
