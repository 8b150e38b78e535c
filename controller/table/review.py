"""The last round as pages of the dealer's display: its hands, or what a void has to put back."""

from typing import Final

from controller.table import words
from controller.table.payouts import amount_text, dealer_lines, seat_lines
from controller.table.view import LastRound, ResultView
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
    blocks = [_undo(seat, result, last, say) for seat, result in reversed(last.seats.items())]
    if returns := [seat for seat, result in last.seats.items() if result.returns_jackpot_bet]:
        blocks.append([say.seats(words.RETURN_JACKPOT_BETS, returns)])
    blocks.append([say(words.RETURN_STAKES)])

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


def _undo(seat: int, result: ResultView, last: LastRound, say: Voice) -> list[str]:
    due, rows = result.due, list[str]()
    if direction := due.net_antes if due.net is None else due.net:
        phrase = words.GIVE_BACK if direction > 0 else words.TAKE_BACK
        rows += wrap(say(phrase, seat=seat, amount=amount_text(due.net, due.net_antes, say)))
    if due.jackpot:
        rows += wrap(say(words.TAKE_BACK, seat=seat, amount=f"JP {say.money(-due.jackpot)}"))
    if rows and seat == last.in_doubt:
        rows[0] = say(words.IF_SETTLED, seat=seat)
    return rows
