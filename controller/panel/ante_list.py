"""The hand of a dealer who does not qualify, with the antes that one NEXT confirms as paid."""

import textwrap
from collections.abc import Callable, Sequence

from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.money import Cents
from controller.panel.payouts import short_money
from controller.poker.cards import card_list
from controller.table.view import ResultView, View

_Listed = Sequence[tuple[int, ResultView]]


def pages(view: View, say: Translator) -> list[list[str]]:
    """Seven antes of three digits fit one page.

    The seats' cards are not shown, so the last page asks about their hands, in short if it must.
    """
    assert view.dealer is not None
    cards = card_list(view.dealer.cards)
    same = f"{cards} {say('lcd.same')}"
    listed, earlier = list(view.results_shown.items()), []
    while not _fits(listed, LCD_ROWS - 1, say):
        count = max(n for n in range(1, len(listed)) if _fits(listed[:n], LCD_ROWS - 2, say))
        first, second, *_ = *_order(listed[:count], say, short_money(say)), ""
        earlier.append([same, first, second, say("lcd.next_page")])
        listed = listed[count:]
    order = min((_order(listed, say, money) for money in (say.money, short_money(say))), key=len)
    if len(order) == LCD_ROWS - 1:
        return [*earlier, [f"{cards.replace(' ', '')} {say('lcd.hands_ok')}", *order]]
    return [*earlier, [say("lcd.no_qualify"), same, *order, view.prompt][-LCD_ROWS:]]


def _fits(listed: _Listed, rows: int, say: Translator) -> bool:
    """Every ante counts as assumed, so that confirming one moves no seat to another page."""
    return len(_order(listed, say, short_money(say), mark_all=True)) <= rows


def _order(
    listed: _Listed, say: Translator, money: Callable[[Cents], str], *, mark_all: bool = False
) -> list[str]:
    """An ante that is not known is paid once over, as it lies."""
    antes = " ".join(
        f"{seat}=1x"
        if result.ante is None
        else f"{seat}={money(result.ante)}{'?' * (mark_all or 'ante' in result.assumed)}"
        for seat, result in listed
    )
    doubt = [say("lcd.maybe_paid")] if any(result.order.undo for _, result in listed) else []
    return textwrap.wrap(" ".join([*doubt, say("lcd.pay", amount=antes)]), LCD_COLUMNS)
