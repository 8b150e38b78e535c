"""The deck check and the lamp and sensor test, as the dealer's display shows them."""

from typing import Final

from controller.locales import Translator
from controller.locales.lines import LCD_ROWS, seat_list, wrap
from controller.poker.cards import DECK
from controller.table.view import DeckCheckView, View

_LINES_A_PAGE: Final = 3
_MAIN_SPOTS: Final = {"ante": "lcd.antes", "raise": "lcd.raises"}


def lines(view: View, page: int, say: Translator) -> tuple[str, ...]:
    found, ends = view.deck_check, say("lcd.deal_ends")
    if found is None:
        rows = [
            seat_list(
                say(_MAIN_SPOTS.get(spot, f"lcd.{spot}")),
                (seat for seat, each in view.lamp_test or () if each == spot),
            )
            for spot in view.game.spots
        ]
        if len(rows) > LCD_ROWS:  # then only the spots that are covered have a line
            rows = [row for row in rows if not row.endswith("-")]
        return (*rows, *[""] * (_LINES_A_PAGE - len(rows)), ends)[:LCD_ROWS]
    count = say("lcd.cards_drawn", drawn=found.count, needed=len(DECK))
    if not found.counted:
        return say("menu.action.check_deck"), say("lcd.draw_the_deck"), count, ends
    rows = [count, *_findings(found, say)]
    rows += [""] * (-len(rows) % _LINES_A_PAGE)
    at = page * _LINES_A_PAGE % len(rows)
    return (*rows[at : at + _LINES_A_PAGE], say("lcd.menu_keys") if rows[_LINES_A_PAGE:] else ends)


def _findings(found: DeckCheckView, say: Translator) -> list[str]:
    rows: list[str] = []
    for label, cards in (("lcd.missing", found.missing), ("lcd.doubled", found.doubled)):
        if cards:
            rows += wrap(f"{say(label)} {' '.join(filter(None, cards)) or len(cards)}")
    if found.unread:
        rows.append(f"{say('lcd.unread')} {found.unread}")
    return rows or [say("lcd.deck_complete")]
