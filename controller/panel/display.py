"""The dealer's 20x4 display, made from the public view alone."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS, fit, seat_list, wrap
from controller.names import DEALER, SIDE_BET_NAMES
from controller.panel import ante_list, review
from controller.panel.payouts import dealer_lines, payment_lines, seat_pages, with_marks
from controller.poker.cards import card_list
from controller.table.view import View


def lcd(view: View, say: Translator) -> tuple[str, ...]:
    lines = _screen(view, say)
    # With its antes covered, the list would pass for a dealer's hand that orders nothing.
    if view.notice is not None and not (view.refused and view.antes_to_pay and not view.menu):
        notice = wrap(view.notice)[: LCD_ROWS - 1]
        top = min(2, LCD_ROWS - len(notice))
        lines[top : top + len(notice)] = notice
    return pad(lines)


def pad(lines: list[str]) -> tuple[str, ...]:
    return tuple([line[:LCD_COLUMNS].ljust(LCD_COLUMNS) for line in lines])


def _screen(view: View, say: Translator) -> list[str]:
    if view.menu is not None:
        return list(view.menu.lines)
    if view.showing is not None:
        return _hand(view, say)
    if view.state == "held":
        return [*_held(view, say), view.prompt]
    if view.review is not None and view.last is not None:
        lines, _, asks = review.pages(view.last, say)[view.review]
        if view.last.status == "void" and (view.alarms or view.key_on) and not asks:
            return [*lines[:-1], _warning(view) or view.prompt]
        return lines
    if question := _question(view, say):
        return [*question, view.prompt]

    lines = _PLAY[view.state](view, say)
    if view.alarms:
        first, *others = view.alarms
        lines[1:] = first.title, others[0].title if others else first.remedy
    if view.key_on and view.state in ("dealing", "deciding") and not view.alarms:
        lines[2] = say("lcd.key_left_on")
    return [*lines, view.prompt]


def _warning(view: View) -> str | None:
    return fit(f"{view.alarms[0].title}: NEXT", view.alarms[0].title) if view.alarms else None


def _question(view: View, say: Translator) -> list[str] | None:
    """What the dealer is asked while play is running."""
    alarm = view.alarms[0] if view.alarms and view.alarms[0].asks else None
    if alarm and alarm.name == "check_deal":
        return _count_question(alarm.title, view, say)
    if alarm:
        return [alarm.title, alarm.remedy, alarm.detail]
    if view.count and view.count.asks == "count":
        drawn, count = _cards_drawn(view, say), say("lcd.count")
        return [
            fit(f"{drawn}: {count}", f"{view.cards_drawn}/{view.cards_needed}: {count}"),
            say("lcd.do_not_draw"),
            say("lcd.hold_for_ruling" if view.count.rulings else "lcd.hold_for_void"),
        ]
    return None


def _count_question(title: str, view: View, say: Translator) -> list[str]:
    assert view.count is not None
    shown = view.dealer_only
    if_no = say("lcd.if_no_ruling" if view.count.rulings else "lcd.if_no_void")
    if view.count.asks == "up_card":
        return [title, say("lcd.up_card_same", card=shown.up_card), if_no]
    if view.count.asks == "five":
        return [say("lcd.five_same"), f"{card_list(shown.five)} {say('lcd.same')}", if_no]
    return [title, say("lcd.leave_as_dealt"), say("lcd.check_at_reveal")]


def _hand(view: View, say: Translator) -> list[str]:
    if view.payment is None:
        return order_pages(view, say)[view.order_page]
    result = view.seat(view.payment.seat).result
    assert result is not None
    # The dealer's five take the place of the hand's name once the supervisor has come.
    five = view.dealer_only.five if view.key_on and not view.paying_later else ()
    lines = payment_lines(
        view.payment, result, five, say, with_total=view.key_on, with_meter=len(view.meters) > 1
    )
    if view.paying_later:
        lines = with_marks(lines, [f"#{view.round}"], first=1) or lines
    return [*lines, view.prompt]


def _dealers_hand(view: View, say: Translator) -> list[str]:
    assert view.dealer is not None
    lines = dealer_lines(view.dealer, say, has_jackpot=any(seat.jackpot for seat in view.seats))
    if view.paying_later:
        return [say("lcd.round", round=view.round), say("lcd.paying_later"), ""]
    if view.by_hand_in_doubt:
        doubt = say("lcd.maybe_paid")
        return [fit(f"{lines[0]} {doubt}", doubt), say("lcd.only_unsettled"), lines[1]]
    return lines if view.manual else with_marks(lines, [say("lcd.same")], first=1) or lines


def order_pages(view: View, say: Translator) -> list[list[str]]:
    """Those of the hand that is being settled."""
    if view.antes_to_pay:
        return ante_list.pages(view, say)
    if view.showing == DEALER:
        # A screen with an order has no room for a warning, so it is named here.
        return [[*_dealers_hand(view, say), _warning(view) or view.prompt]]
    seat = view.seat(view.showing or DEALER)
    assert seat.result is not None
    kept = view.dealer_only.kept_hands.get(seat.seat, ())
    return seat_pages(seat.seat, seat.result, say, kept, asks=not view.paying_later)


def _held(view: View, say: Translator) -> list[str]:
    detail = ""
    if view.phase == "dealing":
        detail = _cards_drawn(view, say)
    elif view.round is not None:
        detail = say("lcd.amending" if view.amending else "lcd.round", round=view.round)
    elif view.meter is not None:
        detail = say("lcd.meter", amount=say.money(view.meter))
    alarm = view.alarms[0] if view.alarms else None
    if alarm and alarm.name == "extra_card" and view.count:
        return _count_question(alarm.title, view, say)
    if alarm and alarm.name == "duplicate_card":
        return [alarm.title, alarm.remedy, say("lcd.two_in_deck")]
    if alarm and alarm.holds:
        return [alarm.title, alarm.detail or detail, alarm.remedy]
    if view.count and view.count.asks != "later":
        remedy = say("lcd.ruling_or_void" if view.count.rulings else "lcd.void_if_miscounted")
        return [say("lcd.held"), remedy, say("lcd.key_hold")]
    if alarm:
        return [say("lcd.held"), alarm.title, alarm.remedy]
    return [say("lcd.held"), detail, say("lcd.key_hold")]


def _title(view: View, title: str, say: Translator) -> str:
    """Between rounds, where it hides no order, say that a copy is behind or the printer down."""
    if not all(view.copies.values()):
        warning = say("lcd.no_copy")
    elif "printer" in view.warnings:
        warning = say("lcd.printer")
    else:
        return title
    return fit(f"{title} ".ljust(LCD_COLUMNS - len(warning)) + warning, warning)


def _side_bets(view: View, say: Translator) -> str:
    """Who has each side bet. Where that cannot fit, those that nobody has are left out."""
    bettors = {
        bet: [seat.seat for seat in view.seats if bet in seat.side_bets]
        for bet in view.game.spots
        if bet in SIDE_BET_NAMES
    }
    if len(bettors) < 2:
        return "".join(seat_list(say(f"lcd.{bet}"), seats) for bet, seats in bettors.items())

    def listed(label: Callable[[str], str], bets: Iterable[str] = bettors) -> str:
        seats = {bet: "".join(map(str, bettors[bet])) or "-" for bet in bets}
        return " ".join(
            f"{say('lcd.mark.jackpot') if bet == 'jackpot' else label(say(f'lcd.{bet}'))} {each}"
            for bet, each in seats.items()
        )

    initial = itemgetter(0)
    return fit(listed(str), listed(initial), listed(initial, filter(bettors.get, bettors)))


def _betting(view: View, say: Translator) -> list[str]:
    if view.link == "down" and view.meters:
        bets = say("lcd.jackpot_offline")
    elif view.link == "not_joined" and not any(seat.side_bets for seat in view.seats):
        bets = say("lcd.not_joined")
    else:
        bets = _side_bets(view, say)
    antes = [
        f"{seat.seat}?" if {*seat.assumed} & {*seat.covered} else seat.seat
        for seat in view.seats
        if "ante" in seat.covered
    ]
    title = say("lcd.bets_open")
    if "clock_behind" in view.warnings:
        title = f"{title} {say('lcd.clock_behind')}"
    elif view.manual:
        title = fit(f"{title} {say('lcd.no_shoe')}", say("lcd.no_shoe"))
    return [_blind(view, say) or _title(view, title, say), seat_list(say("lcd.antes"), antes), bets]


def _blind(view: View, say: Translator) -> str:
    """A raise may only have been left lying, so it is named until the first card binds it."""
    seats = [seat.seat for seat in view.seats if seat.blind]
    return seat_list(say("lcd.blind"), seats) if seats and not view.cards_drawn else ""


def _dealing(view: View, say: Translator) -> list[str]:
    return [
        seat_list(say("lcd.seats"), (seat.seat for seat in view.seats if seat.playing)),
        _side_bets(view, say),
        say("lcd.sweep") if view.to_sweep else _blind(view, say) or _cards_drawn(view, say),
    ]


def _cards_drawn(view: View, say: Translator) -> str:
    return say("lcd.cards_drawn", drawn=view.cards_drawn, needed=view.cards_needed)


def _deciding(view: View, say: Translator) -> list[str]:
    raised, thinking, staying = [], [], []
    for seat in view.seats:
        stakes = ("ante" in seat.covered) + ("raise" in seat.covered)
        if seat.playing and (seat.decision == "raise" or (not seat.decision and stakes == 2)):
            raised.append(seat.seat)
        elif seat.playing and not seat.decision and (stakes == 1 or seat.blind):
            thinking.append(seat.seat)
        elif seat.playing and seat.stays:
            staying.append(seat.seat)
    last = seat_list(say("lcd.thinking"), thinking)
    up_card = say("lcd.up_card", card=view.dealer_only.up_card or "??")
    return [
        _side_bets(view, say) if view.manual else up_card,
        seat_list(say("lcd.raised"), raised),
        seat_list(say("lcd.keep_hands"), staying) if staying and not thinking else last,
    ]


def _closed(view: View, say: Translator) -> list[str]:
    meter = "" if view.meter is None else say("lcd.meter", amount=say.money(view.meter))
    return [_title(view, say("lcd.closed"), say), meter, ""]


_PLAY = {"betting": _betting, "dealing": _dealing, "deciding": _deciding, "closed": _closed}
