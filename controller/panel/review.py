"""The last round as pages of the dealer's display: its hands, or what a void has to put back."""

from typing import Final, NamedTuple

from controller.locales import Translator
from controller.locales.lines import fit, owner, seat_list, wrap
from controller.panel.payouts import dealer_lines, seat_pages, signed, size
from controller.table.view import LastRound, Move, PutBackLine, PutBackList

_ROWS: Final = 2


class ReviewPage(NamedTuple):
    rows: list[str]
    lines_done: int = 0
    """How many lines of a void round's list are done once this page is."""
    question: str = ""
    """The stake that the page's sum rests on."""


def pages(last: LastRound, say: Translator) -> list[ReviewPage]:
    if last.put_back is not None:
        return _void_pages(last.number, last.put_back, say)
    assert last.dealer is not None
    title = say("lcd.round", round=last.number)
    return [
        ReviewPage([*dealer_lines(last.dealer, say), fit(f"{title}: NEXT", title)]),
        *(
            ReviewPage(rows)
            for seat in reversed(last.seats.items())
            for rows in seat_pages(*seat, say)
        ),
    ]


def furthest_page(last: LastRound, say: Translator) -> int:
    """The last page, or the first that has something still to put back."""
    if last.put_back is None:
        return len(pages(last, say)) - 1
    done, listed = last.put_back.done, pages(last, say)
    return next((at for at, page in enumerate(listed) if page.lines_done > done), len(listed) - 1)


def _void_pages(number: int, listed: PutBackList, say: Translator) -> list[ReviewPage]:
    bodies: list[ReviewPage] = []
    for at, line in enumerate(listed.lines):
        rows = _done(line, say) if at < listed.done else _order(line, say)
        question = _stake_question(line, say) if at >= listed.done else ""
        # A line stays on one page, and what is done never shares one with what is not.
        is_full = not bodies or bodies[-1].question or len(bodies[-1].rows) + len(rows) > _ROWS
        if is_full or question or at == listed.done:
            bodies.append(ReviewPage([]))
        bodies[-1] = ReviewPage(bodies[-1].rows + rows, at + 1, question)

    title, doubt = say("lcd.round_void", round=number), say("lcd.maybe_paid")
    doubted = fit(f"{title} {doubt}", f"{say('lcd.outcome.void')} {number} {doubt}")
    return [
        ReviewPage(
            [
                doubted if listed.in_doubt and lines_done > listed.done else title,
                *rows,
                *[""] * (_ROWS - len(rows)),
                question
                or say("lcd.next_page" if lines_done < len(listed.lines) else "lcd.press_next"),
            ],
            lines_done,
            question,
        )
        for rows, lines_done, question in bodies
    ]


def _stake_question(line: PutBackLine, say: Translator) -> str:
    if line.stake is None:
        return ""
    stake = say(f"lcd.stake.{line.bet}", amount=say.money(line.stake))
    return fit(f"{stake}? NEXT", f"{stake}?")


def _order(line: PutBackLine, say: Translator) -> list[str]:
    if line.move is None and line.bet == "ante":
        undo = [say("lcd.undo_by_hand")] if line.unaided else []
        return [*undo, say("lcd.return_stakes")]
    if line.move is None:
        return [seat_list(say(f"lcd.return_{line.bet}_bets"), line.seats)]
    (seat,) = line.seats
    order = _give_or_take(line.move, say)
    if line.option:
        return [say("lcd.if_settled" if line.option == 1 else "lcd.or_instead", seat=seat), order]
    return list(wrap(f"{owner(say, seat)}: {order}"))


def _give_or_take(move: Move, say: Translator) -> str:
    amount = size(move.amount, move.antes, say, move.bet)
    if move.bet != "ante":
        amount = f"{say(f'lcd.mark.{move.bet}')} {amount}"
    keys = (
        ("lcd.give_back", "lcd.pay")
        if move.amount + move.antes > 0
        else ("lcd.take_back", "lcd.take")
    )
    return fit(*(say(key, amount=amount) for key in keys))


def _done(line: PutBackLine, say: Translator) -> list[str]:
    """A line that has been carried out must never read as an order."""
    if line.move is None:
        return [say(f"lcd.returned.{line.bet}")]
    (seat,) = line.seats
    sum_ = signed(line.move.amount, line.move.antes, say, line.bet) + ("?" if line.option else "")
    return list(
        wrap(f"{owner(say, seat)}: {fit(say('lcd.settled', amount=sum_), say('notice.done'))}")
    )
