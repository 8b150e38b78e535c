"""The hand of a dealer who does not qualify, with the antes that one NEXT confirms as paid."""

import textwrap
from collections.abc import Callable, Sequence

from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS
from controller.money import Cents
from controller.panel.payouts import short_money, with_marks
from controller.poker.cards import card_list
from controller.table.view import ResultView, View

_Listed = Sequence[tuple[int, ResultView]]


def pages(view: View, prompt: str, say: Translator) -> list[list[str]]:
    """Seven antes of three digits fit one page. The prompt and then the verdict give way."""
    assert view.dealer is not None
    cards = [card_list(view.dealer.cards)]
    question = with_marks(cards, [say("lcd.same")]) or cards
    listed, earlier = list(view.results_shown.items()), []
    while not _fits(listed, LCD_ROWS - 1, say):
        count = max(n for n in range(1, len(listed)) if _fits(listed[:n], LCD_ROWS - 2, say))
        first, second, *_ = *_order(listed[:count], say, short_money(say)), ""
        earlier.append([*question, first, second, say("lcd.next_page")])
        listed = listed[count:]
    order = _order(listed, say, say.money)
    if len(order) > LCD_ROWS - 2:
        order = _order(listed, say, short_money(say))
    verdict = [say("lcd.no_qualify")] if len(order) <= LCD_ROWS - 2 else []
    return [*earlier, [*verdict, *question, *order, prompt][:LCD_ROWS]]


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
