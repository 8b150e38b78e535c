"""Show the table's pages full screen, and exit as soon as one of them is no longer shown.

A compositor or a browser can fail and still keep running, so each is asked every few seconds.
One that has died or answers wrongly ends this program. One that hangs stops the pings to
systemd's watchdog. Either way systemd starts everything again.
"""

import itertools
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Final
from urllib.parse import urljoin
from urllib.request import urlopen

CHECK_EVERY_S: Final = 3
# The login session takes children out of the unit, so systemd would not stop them.
DIES_WITH_US: Final = ("setpriv", "--pdeathsig", "KILL")
SWAY_CONFIG: Final = """
xwayland disable
swaybg_command -
swaynag_command -
default_border none
seat * hide_cursor 1000
exec echo $WAYLAND_DISPLAY
"""
CHROMIUM: Final = """
exec chromium --kiosk --ozone-platform=wayland --remote-debugging-pipe --no-first-run \
    --noerrdialogs --hide-crash-restore-bubble --disable-pinch --disable-background-networking \
    --disable-component-update --disable-sync --disable-features=Translate \
    --password-store=basic "$@" 3<&0 4>&1 </dev/null >&2
"""


class KioskError(Exception):
    pass


class Compositor:
    def __init__(self) -> None:
        folder = Path(os.environ["XDG_RUNTIME_DIR"])
        config, commands = folder / "kiosk.conf", folder / "kiosk.sock"
        config.write_text(SWAY_CONFIG)
        commands.unlink(missing_ok=True)
        os.environ["SWAYSOCK"] = str(commands)
        self._process = subprocess.Popen(
            [*DIES_WITH_US, "sway", "--config", config], stdout=subprocess.PIPE, text=True
        )
        assert self._process.stdout
        os.environ["WAYLAND_DISPLAY"] = display = self._process.stdout.readline().strip()
        if not display:
            raise KioskError("Sway did not start.")

    def ask(self, *message: str) -> Any:
        return json.loads(subprocess.check_output(["swaymsg", "--raw", *message]))

    def rotate(self, screen: str, degrees: str) -> None:
        if degrees not in ("0", "90", "180", "270"):
            raise KioskError(f"A screen rotates by 0, 90, 180 or 270 degrees, not {degrees!r}.")
        self.ask(f"output {screen} transform {degrees}")

    def screens(self) -> list[str]:
        return sorted(each["name"] for each in self.ask("-t", "get_outputs") if each["active"])


class Browser:
    """Chromium with one page. Its DevTools pipe opens no port, and closing it ends the browser."""

    def __init__(self, url: str, profile: Path) -> None:
        self._url = url
        self._ids = itertools.count(1)
        # No other is running, and a lock left under an earlier host name would stop it for good.
        for lock in profile.glob("Singleton*"):
            lock.unlink()
        self._process = subprocess.Popen(
            [*DIES_WITH_US, "sh", "-c", CHROMIUM, "sh", f"--user-data-dir={profile}", url],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.pid = self._process.pid
        while not (pages := self._pages()):
            time.sleep(0.5)
        attached = self._ask("Target.attachToTarget", {"targetId": pages[0], "flatten": True})
        self._session = attached["sessionId"]

    def loaded(self) -> bool:
        """Once loaded, a page reconnects by itself. The browser's own error page would stay up."""
        question = {"expression": "location.protocol + document.readyState"}
        answer = self._ask("Runtime.evaluate", question, sessionId=self._session)
        state = answer.get("result", {}).get("value", "")
        if state.startswith("chrome-error:"):
            raise KioskError(f"Chromium could not load {self._url}.")
        return state in ("http:complete", "https:complete")

    def _pages(self) -> list[str]:
        targets = self._ask("Target.getTargets", {})["targetInfos"]
        return [each["targetId"] for each in targets if each["type"] == "page"]

    def _ask(self, method: str, params: dict[str, Any], **address: str) -> Any:
        assert self._process.stdin
        request = {"id": next(self._ids), "method": method, "params": params, **address}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        while True:
            message = self._receive()
            if message.get("method") in ("Inspector.targetCrashed", "Target.detachedFromTarget"):
                raise KioskError(f"The page {self._url} has crashed or closed.")
            if message.get("id") == request["id"]:
                return message.get("result", {})  # there is none while the page navigates

    def _receive(self) -> Any:
        assert self._process.stdout
        message = b""
        while (byte := self._process.stdout.read(1)) != b"\0":
            if not byte:
                raise KioskError(f"The browser that showed {self._url} has ended.")
            message += byte
        return json.loads(message)


def notify(message: str) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.sendto(message.encode(), os.environ["NOTIFY_SOCKET"])


def show(url: str, console_screen: str, sign_degrees: str, console_degrees: str) -> None:
    urlopen(urljoin(url, "/display"), timeout=30).close()
    sway = Compositor()
    screens = sway.screens()
    print(f"Screens: {', '.join(screens) or 'none'}", flush=True)
    pages = dict.fromkeys([name for name in screens if name != console_screen][:1], url)
    if console_screen in screens:
        pages[console_screen] = urljoin(url, "/dealer")
        sway.ask(f"input type:touch map_to_output {console_screen}")
    browsers = []
    for screen, page in pages.items():
        sway.rotate(screen, console_degrees if screen == console_screen else sign_degrees)
        sway.ask(f"focus output {screen}")
        browser = Browser(page, Path.home() / screen)
        while not browser.loaded():
            time.sleep(0.5)
        sway.ask(f"[pid={browser.pid}] move container to output {screen}")
        browsers.append(browser)
    shown = ", ".join(f"{page} on {screen}" for screen, page in pages.items())
    notify(f"READY=1\nSTATUS={shown or 'No screen is plugged in'}")
    while sway.screens() == screens:
        if all(browser.loaded() for browser in browsers):
            notify("WATCHDOG=1")
        time.sleep(CHECK_EVERY_S)
    raise KioskError("A screen was plugged in or pulled out.")


if __name__ == "__main__":
    try:
        settings = ("URL", "CONSOLE", "ROTATE_SIGN", "ROTATE_CONSOLE")
        show(*(os.environ[f"STUDTABLE_KIOSK_{name}"] for name in settings))
    except (KioskError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The kiosk must start again: {error}")
