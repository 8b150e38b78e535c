"""Working the supervisor's menu with nothing but its buttons and the display."""

import re
from collections.abc import Callable
from typing import Final

from controller.names import Button
from hw_sim.rig.checks import CheckError

LONGEST_MENU: Final = 40

Display = Callable[[], list[str]]
Finger = Callable[[Button], None]


def choose(text: str, read: Display, press: Finger) -> None:
    offered: list[str] = []
    for _ in range(LONGEST_MENU):
        lines = read()
        row = next((at for at, line in enumerate(lines) if line.startswith(">")), None)
        if row is None:
            raise CheckError(f"cannot choose {text!r}: no menu is open on the display")
        chosen = lines[row][1:].strip()
        if re.fullmatch(r"[0-9][0-9.,]+", chosen) and any("^" in line for line in lines):
            _dial(text, chosen, press)
            return
        if text.casefold() in chosen.casefold():
            press("deal")
            return
        offered.append(chosen)
        press("next")
    raise CheckError(f"cannot choose {text!r}: the menu offers {', '.join(dict.fromkeys(offered))}")


def _dial(text: str, shown: str, press: Finger) -> None:
    """Set each digit in turn, going round whichever way is shorter."""
    whole, _, part = shown.replace(",", ".").partition(".")
    number = re.fullmatch(rf"([0-9]{{1,{len(whole)}}})(?:\.([0-9]{{0,{len(part)}}}))?", text)
    if number is None:
        raise CheckError(f"cannot choose {text!r}: the menu asks for a number like {shown}")
    wanted = number[1].zfill(len(whole)) + (number[2] or "").ljust(len(part), "0")
    for old, new in zip(whole + part, wanted, strict=True):
        ahead = (int(new) - int(old)) % 10
        for _ in range(min(ahead, 10 - ahead)):
            press("next" if ahead <= 5 else "back")
        press("deal")
