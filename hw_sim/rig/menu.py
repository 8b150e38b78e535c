"""Working the supervisor's menu with nothing but its buttons and the display."""

import re
from collections.abc import Callable
from typing import Final

from controller.locales import Translator
from controller.names import Button
from controller.panel import review
from controller.table.view import View
from hw_sim.checks import CheckError

LONGEST_MENU: Final = 40

ReadDisplay = Callable[[], list[str]]
Press = Callable[[Button], None]


def choose(text: str, read: ReadDisplay, press: Press, say: Translator) -> None:
    """Select the first line that contains the text, or dial it if the menu asks for a number."""
    if text[:1].isdigit() and read()[2].strip() == say("lcd.add_a_chip"):
        select(say("menu.other_amount"), read, press)
    lines = read()
    if is_dialling(lines):
        dial(_as_integer(text, _current(lines, text)), read, press)
    else:
        select(text, read, press)


def is_dialling(lines: list[str]) -> bool:
    """Whether the display asks for a number, with a caret under one of its digits."""
    return any(line.strip() == "^" for line in lines)


def select(
    text: str,
    read: ReadDisplay,
    press: Press,
    *,
    exact: bool = False,
    turn: Button = "next",
    take: Button = "deal",
) -> None:
    """Press `turn` until the chosen line contains the text, or with `exact` equals it."""
    offered: list[str] = []
    for _ in range(LONGEST_MENU):
        chosen = _current(read(), text)
        if chosen == text or (not exact and text.casefold() in chosen.casefold()):
            press(take)
            return
        offered.append(chosen)
        press(turn)
    raise CheckError(f"cannot choose {text!r}: the menu offers {', '.join(dict.fromkeys(offered))}")


def dial(number: int, read: ReadDisplay, press: Press) -> None:
    """Set each digit in turn. An amount is in cents."""
    shown = re.findall("[0-9]", _current(read(), str(number)))
    for old, new in zip(shown, str(number).zfill(len(shown)), strict=True):
        set_digit(int(old), int(new), press)


def dial_pin(pin: str, read: ReadDisplay, press: Press) -> None:
    """Each digit starts at random, so it is read from the display. REVEAL ends the PIN."""
    if not re.fullmatch("[0-9]+", pin):
        raise CheckError("cannot choose that: the display asks for a PIN, which is all digits")
    for digit in pin:
        set_digit(int(_current(read(), pin)[-1]), int(digit), press)
    press("reveal")


def set_digit(old: int, new: int, press: Press) -> None:
    """Go round whichever way is shorter."""
    ahead = (new - old) % 10
    for _ in range(min(ahead, 10 - ahead)):
        press("next" if ahead <= 5 else "back")
    press("deal")


def _current(lines: list[str], wanted: str) -> str:
    for line in lines:
        if line.startswith(">"):
            return line[1:].strip()
    raise CheckError(f"cannot choose {wanted!r}: no menu is open on the display")


def _as_integer(text: str, shown: str) -> int:
    """The text's digits, with as many decimals as the number shown."""
    whole, _, part = shown.replace(",", ".").partition(".")
    number = re.fullmatch(rf"([0-9]{{1,{len(whole)}}})(?:\.([0-9]{{0,{len(part)}}}))?", text)
    if number is None:
        raise CheckError(f"cannot choose {text!r}: the menu asks for a number like {shown}")
    return int(number[1] + (number[2] or "").ljust(len(part), "0"))


def pages_left(view: View) -> int:
    """The console confirms a void round's list at once, where a scenario pages through it."""
    if view.last is None or view.review is None:
        return 0
    return len(review.pages(view.last, view.translator)) - view.review
