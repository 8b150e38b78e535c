"""The dealer's 20x4 display, made from the public view alone."""

from controller.names import DEALER
from controller.panel.outputs import LCD_COLUMNS, LCD_ROWS
from controller.table import words
from controller.table.payouts import dealer_lines, prize_lines, seat_lines
from controller.table.review import review_pages
from controller.table.view import View
from controller.table.voice import Voice, fit, wrap


def lcd(view: View, say: Voice) -> tuple[str, ...]:
    lines = _screen(view, say)
    if view.notice is not None:
        notice = wrap(view.notice)[: LCD_ROWS - 1]
        top = min(2, LCD_ROWS - len(notice))
        lines[top : top + len(notice)] = notice
    return pad(lines)


def pad(lines: list[str]) -> tuple[str, ...]:
    return tuple(line[:LCD_COLUMNS].ljust(LCD_COLUMNS) for line in lines)


def _screen(view: View, say: Voice) -> list[str]:
    if view.menu is not None:
        return list(view.menu.lines)
    if view.showing is not None:
        return _hand(view, say)
    if view.state == "held":
        return [*_held(view, say), view.prompt]
    if view.review is not None and view.last is not None and not _awaits_reshuffle(view):
        pages = review_pages(view.last, say)
        lines = pages[min(view.review, len(pages) - 1)]
        if view.last.status == "void" and (view.alarms or view.key_on):
            return [*lines[:-1], _warning(view) or view.prompt]
        return lines

    lines = _PLAY[view.state](view, say)
    if view.alarms:
        first, *others = view.alarms
        lines[1:] = first.title, others[0].title if others else first.remedy
    if view.key_on and view.state in ("dealing", "deciding") and not view.alarms:
        lines[2] = say(words.KEY_LEFT_ON)
    return [*lines, view.prompt]


def _awaits_reshuffle(view: View) -> bool:
    return any(alarm.name == "early_card" for alarm in view.alarms)


def _warning(view: View) -> str | None:
    return fit(f"{view.alarms[0].title}: NEXT", view.alarms[0].title) if view.alarms else None


def _hand(view: View, say: Voice) -> list[str]:
    if view.showing == DEALER:
        assert view.dealer is not None
        # A seat's screen has no room for a warning, so it is named here.
        return [*dealer_lines(view.dealer, say), _warning(view) or view.prompt]
    seat = next(seat for seat in view.seats if seat.seat == view.showing)
    assert seat.result is not None
    if view.state == "verifying":
        return [*prize_lines(seat.seat, seat.result, say), view.prompt]
    return seat_lines(seat.seat, seat.result, say)


def _held(view: View, say: Voice) -> list[str]:
    detail = ""
    if view.phase == "dealing":
        detail = say(words.CARDS_DRAWN, drawn=view.cards_drawn, needed=view.cards_needed)
    elif view.round is not None:
        detail = say(words.ROUND, round=view.round)
    elif view.meter is not None:
        detail = say(words.METER, amount=say.money(view.meter))
    if not view.alarms:
        return [say(words.HELD), detail, say(words.KEY_HOLD)]
    alarm = view.alarms[0]
    if not alarm.holds:
        return [say(words.HELD), alarm.title, alarm.remedy]
    return [alarm.title, detail, alarm.remedy]


def _betting(view: View, say: Voice) -> list[str]:
    jackpot = [seat.seat for seat in view.seats if seat.jackpot]
    if view.link == "down":
        bets = say(words.JACKPOT_OFFLINE)
    elif view.link == "not_joined" and not jackpot:
        bets = say(words.NOT_JOINED)
    else:
        bets = say.seats(words.JACKPOT, jackpot)
    antes = (seat.seat for seat in view.seats if "ante" in seat.covered)
    return [say(words.BETS_OPEN), say.seats(words.ANTES, antes), bets]


def _dealing(view: View, say: Voice) -> list[str]:
    if view.to_sweep:
        below = say(words.SWEEP)
    else:
        below = say(words.CARDS_DRAWN, drawn=view.cards_drawn, needed=view.cards_needed)
    return [
        say.seats(words.SEATS, (seat.seat for seat in view.seats if seat.playing)),
        say.seats(words.JACKPOT, (seat.seat for seat in view.seats if seat.jackpot)),
        below,
    ]


def _deciding(view: View, say: Voice) -> list[str]:
    raised, thinking = [], []
    for seat in view.seats:
        stakes = ("ante" in seat.covered) + ("raise" in seat.covered)
        if seat.playing and (seat.decision == "raise" or (not seat.decision and stakes == 2)):
            raised.append(seat.seat)
        elif seat.playing and not seat.decision and stakes == 1:
            thinking.append(seat.seat)
    return [
        say(words.UP_CARD, card=view.up_card or "??"),
        say.seats(words.RAISED, raised),
        say.seats(words.THINKING, thinking),
    ]


def _closed(view: View, say: Voice) -> list[str]:
    meter = "" if view.meter is None else say(words.METER, amount=say.money(view.meter))
    return [say(words.CLOSED), meter, ""]


_PLAY = {"betting": _betting, "dealing": _dealing, "deciding": _deciding, "closed": _closed}
