"""The last round as pages of the dealer's display: its hands, or what a void has to put back."""

from collections.abc import Iterator
from typing import Final

from controller.table import words
from controller.table.payouts import amount_text, dealer_lines, seat_lines, sign
from controller.table.view import Due, LastRound
from controller.table.voice import Voice, fit, wrap

_ROWS: Final = 2


def review_pages(last: LastRound, say: Voice) -> list[list[str]]:
    if last.dealer is None:
        return _void_pages(last, say)
    title = say(words.ROUND, round=last.number)
    return [
        [*dealer_lines(last.dealer, say), fit(f"{title}: NEXT", title)],
        *(seat_lines(seat, result, say) for seat, result in reversed(last.seats.items())),
    ]


def _void_pages(last: LastRound, say: Voice) -> list[list[str]]:
    blocks = []
    for seat, result in reversed(last.seats.items()):
        blocks += [wrap(f"{say.owner(seat)}: {order}") for order in _orders(result.due, 1, say)]
        if result.unsure is not None:
            condition = say(words.IF_SETTLED, seat=seat)
            blocks += [(condition, order) for order in _orders(result.unsure, -1, say)]
    if returns := [seat for seat, result in last.seats.items() if result.returns_jackpot_bet]:
        blocks.append((say.seats(words.RETURN_JACKPOT_BETS, returns),))
    blocks.append((say(words.RETURN_STAKES),))

    # A seat's lines stay on one page where they can.
    pages: list[list[str]] = [[]]
    for block in blocks:
        for at in range(0, len(block), _ROWS):
            rows = block[at : at + _ROWS]
            if len(pages[-1]) + len(rows) > _ROWS:
                pages.append([])
            pages[-1] += rows
    title = say(words.ROUND_VOID, round=last.number)
    return [
        [
            title,
            *rows,
            *[""] * (_ROWS - len(rows)),
            say(words.PRESS_NEXT if rows is pages[-1] else words.NEXT_PAGE),
        ]
        for rows in pages
    ]


def _orders(due: Due, direction: int, say: Voice) -> Iterator[str]:
    """What to give or take back. A direction of -1 undoes the amounts instead of paying them."""
    for way, amount in (
        (sign(due.net, due.net_antes), amount_text(due.net, due.net_antes, say)),
        (sign(due.jackpot, 0), f"JP {say.money(abs(due.jackpot))}"),
    ):
        if way:
            to_player = way * direction > 0
            yield fit(
                say(words.GIVE_BACK if to_player else words.TAKE_BACK, amount=amount),
                say(words.PAY if to_player else words.TAKE, amount=amount),
            )
