"""One hand as four lines of the dealer's display. An amount is never cut short."""

import re
from collections.abc import Callable, Iterable
from typing import Final

from controller.bets.results import Cards, DealerResult, total
from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS, fit, owner
from controller.money import NO_CENTS, Cents
from controller.names import PAYOUT, Bet
from controller.poker.cards import card_list
from controller.poker.hands import HandName
from controller.poker.settlement import PAYS_MAX
from controller.table.view import Move, PaymentView, ResultView, Transfer

_NOT_COMPARED: Final = ("fold", "manual", "forfeit")


def dealer_lines(dealer: DealerResult, say: Translator, *, has_jackpot: bool = False) -> list[str]:
    if dealer.hand is None:
        hint = [say("lcd.jackpot_hand"), say("lcd.key_hold")] if has_jackpot else ["", ""]
        return [say("lcd.settle_by_hand"), *hint]
    hand = _hand(dealer.hand, say)
    return [
        fit(f"{say('lcd.dealer')} {hand}", hand),
        card_list(dealer.cards),
        say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify"),
    ]


def payment_lines(
    payment: PaymentView,
    result: ResultView,
    dealers_five: Cards,
    say: Translator,
    *,
    with_total: bool,
    with_meter: bool,
) -> list[str]:
    """A payment that waits. Given the dealer's five, it asks whether both hands are the felt's."""
    seat, level = payment.seat, payment.source.upper()
    is_drawn = payment.source != PAYOUT and payment.hand is None
    title = level if is_drawn else _hand(payment.hand, say)
    heading = fit(f"{owner(say, seat)} {title}", f"{seat}: {title}")
    proof = say("lcd.must_hit_by") if is_drawn else card_list(result.cards)
    marks = [say("lcd.maybe_paid")] if result.order.undo else []
    if dealers_five:
        heading = f"{seat}: {card_list(result.cards)}" if result.cards else heading
        proof = f"{say('lcd.dealer_initial')}: {card_list(dealers_five)}"
        marks.append(say("lcd.same"))
    is_total = payment.source == PAYOUT or (with_total and payment.large_payout)
    prize = _prize(payment, say, with_meter=with_meter and not is_drawn)
    rows = [heading, proof, total_won(payment, say) if is_total else prize]
    for layout in (rows, [*(_packed(row) for row in rows[:2]), rows[2]]):
        if marked := with_marks(layout, marks, first=1):
            return marked
    return with_marks([heading, "", rows[2]], marks[:1], first=1) or rows


def total_won(payment: PaymentView, say: Translator) -> str:
    parts = [size(NO_CENTS, times, say, bet) for bet, times in payment.in_stakes.items()]
    amount = "+".join([say.money(payment.total), *parts] if payment.total else parts)
    return fit(say("lcd.wins", amount=amount), amount, amount.replace(" ", ""))


def _prize(payment: PaymentView, say: Translator, *, with_meter: bool) -> str:
    worth = say("lcd.prize", amount="..." if payment.amount is None else say.money(payment.amount))
    return fit(f"{payment.source.upper()} {worth}", worth) if with_meter else worth


def seat_pages(
    seat: int, result: ResultView, say: Translator, kept: Cards = (), *, asks: bool = True
) -> list[list[str]]:
    """A seat's orders, under the stakes and cards that they rest on, which it asks about.

    Where they cannot share the display, the stakes and cards have a first page to themselves.
    """
    cards, order = result.cards or kept, result.order
    if not cards and not (order.stage == "correction" and _stakes(result, say.money)):
        return _order_pages(seat, result, say)
    undo = [line] if (line := _undo(result, say)) else []
    doubt = [say("lcd.maybe_paid")] if order.undo else []
    question = say("lcd.same") if asks and (doubt or order.stage != "done") else "NEXT"
    basis = [_stakes_heading(seat, result, say), card_list(cards)]
    orders = _orders(result, say, with_hand=False)
    marks = [*doubt, *([say("lcd.fix")] if order.stage == "correction" else []), question]
    if len(orders) <= 1:
        note = undo or [_terms(result, say)]
        wanted = marks if undo else [*doubt, question]  # the terms say that it is a correction
        for with_hand in (True, False):
            each = _orders(result, say, with_hand=with_hand, has_terms=not undo)
            if page := with_marks(
                [*basis, *note, *(each or [say("lcd.nothing_due")])], wanted, first=1
            ):
                return [page]
    one_line = f"{seat} {_packed(basis[1])} {_bare_stakes(result, say)}" if cards else basis[0]
    for rows in ([*basis, *undo, *orders], [one_line, *undo, *orders]):
        for asked in (question, say("lcd.ok")):
            if page := with_marks(
                rows + [""] * (LCD_ROWS - len(rows)), [*marks[:-1], asked], first=1
            ):
                return [page]
    first = [*basis, " ".join(marks[:-1]), say("lcd.yes_or_no")]
    return [with_marks(first, [question], first=1) or first, *_order_pages(seat, result, say)]


def with_marks(rows: list[str], marks: Iterable[str], first: int = 0) -> list[str] | None:
    """Put each mark at the right of the first row that has room. None if anything does not fit."""
    if len(rows) > LCD_ROWS or any(len(row) > LCD_COLUMNS for row in rows):
        return None
    marked, order = list(rows), [*range(first, len(rows)), *range(first)]
    for text in marks:
        roomy = [at for at in order if len(marked[at]) + len(text) < LCD_COLUMNS]
        if not roomy:
            return None
        marked[roomy[0]] = marked[roomy[0]].ljust(LCD_COLUMNS - len(text)) + text
    return marked


def _stakes(result: ResultView, money: Callable[[Cents], str]) -> list[tuple[Bet, str]]:
    """Each stake that an order rests on. One that is assumed is marked, and one unknown is `??`."""
    stakes: dict[Bet, Cents | None] = {"ante": result.ante}
    is_corrected = result.order.stage == "correction" and result.order.due.on("ante")
    if result.outcome in (*_NOT_COMPARED, "void") and not is_corrected:
        stakes = {}  # it is taken as it lies, or settled by hand
    for bet, side in result.side_results.items():
        stakes[bet] = side.stake
    if not any(stakes.values()):
        return []
    return [
        (bet, "??" if stake is None else money(stake) + ("?" if bet in result.assumed else ""))
        for bet, stake in stakes.items()
    ]


def short_money(say: Translator) -> Callable[[Cents], str]:
    """Without decimals that are all zeros."""
    zeros = say.money(NO_CENTS)[1:]
    return lambda amount: say.money(amount).removesuffix(zeros)


def _bare_stakes(result: ResultView, say: Translator) -> str:
    return "+".join(amount for _, amount in _stakes(result, short_money(say)))


def _stakes_heading(seat: int, result: ResultView, say: Translator) -> str:
    is_out = result.outcome in ("fold", "void", "forfeit")
    outcome = [say(f"lcd.outcome.{result.outcome}")] if is_out else []

    def named(money: Callable[[Cents], str]) -> list[str]:
        return [say(f"lcd.stake.{bet}", amount=text) for bet, text in _stakes(result, money)]

    in_full = named(say.money) or ([] if is_out else [_hand(result.hand, say)])
    short, bare = named(short_money(say)), _bare_stakes(result, say)
    titles = ([*outcome, *in_full], [*outcome, *short], [*outcome, bare], [bare])
    whose = (owner(say, seat), f"{seat}:")
    return fit(*(" ".join([name, *title]) for title in titles for name in whose))


def _orders(
    result: ResultView, say: Translator, *, with_hand: bool, has_terms: bool = False
) -> list[str]:
    """A line for each side bet, and two at most for the main game.

    Unless the page `has_terms` on a line of their own, the main game's line gives them.
    """
    order, due = result.order, result.order.due
    felt_bets = (_felt_bet(bet, result, say) for bet in result.side_results)
    side_bets = [row for row in (_jackpot(result, say), *felt_bets) if row]
    for move in due.moves:
        if move.bet not in ("ante", "jackpot", *result.side_results):
            raise ValueError(f"an order on {move.bet} has no line on the display")
    returns = [say(f"lcd.return_{bet}_bet") for bet in due.returns]
    main = [say(f"lcd.{step}") for step in order.steps if step != "return_raise"]
    if "return_bets" not in order.steps:
        main += _main(result, say, has_terms=has_terms, with_hand=with_hand, alone=not side_bets)
    last = [say("lcd.return_raise")] if "return_raise" in order.steps else []
    return [*main, *side_bets, *returns, *last]


def _order_pages(seat: int, result: ResultView, say: Translator) -> list[list[str]]:
    """The orders with no stakes or cards, on as many pages as they need."""
    order, undo = result.order, _undo(result, say)
    whose, title = owner(say, seat), say.get(f"lcd.outcome.{result.outcome}", "")
    doubt = say("lcd.maybe_paid") if order.undo else ""
    headings = ((whose, title, doubt), (f"{seat}:", title, doubt), (whose, doubt))
    heading = fit(*(" ".join(filter(None, parts)) for parts in headings))
    rows = [*([undo] if undo else []), *_orders(result, say, with_hand=True)]
    pages = []
    while len(rows) >= LCD_ROWS:
        pages.append([heading, *rows[:2], say("lcd.next_page")])
        rows = rows[2:]
    return [*pages, [heading, *[*rows, "", ""][:2], *(rows[2:] or [say("lcd.press_next")])]]


def _hand(hand: HandName | None, say: Translator) -> str:
    return say(f"lcd.hand.{hand}") if hand else ""


def _packed(row: str) -> str:
    """With no spaces between the cards."""
    return re.sub(r"(?<=[cdhs?]) ", "", row)


def _raise_odds(result: ResultView, say: Translator) -> str:
    """Empty unless the raise won."""
    odds = result.raise_odds
    return say("lcd.max") if odds == PAYS_MAX else f"{odds}:1" if odds else ""


def _terms(result: ResultView, say: Translator) -> str:
    odds = _raise_odds(result, say)
    if result.order.stage == "correction":
        return f"{say('lcd.correction')} {odds}".rstrip()
    if result.outcome == "fold":  # the heading has said so
        return _hand(result.hand, say) if result.prizes else ""
    if result.outcome == "win":
        return fit(say("lcd.odds", odds=odds), f"1:1 + {odds}")
    return say(f"lcd.outcome.{result.outcome}")


def _undo(result: ResultView, say: Translator) -> str | None:
    """What to undo first. If that is the order itself, `PAID?` has said all there is to say."""
    if not (earlier := result.order.undo_first):
        return None
    named = _undo_one(earlier[0], say) if len(earlier) == 1 else None
    return named if named and len(named) <= LCD_COLUMNS else say("lcd.undo_all")


def _undo_one(transfer: Transfer, say: Translator) -> str | None:
    """It can be named if it came to one sum."""
    amount = Cents(sum(move.amount for move in transfer.moves))
    antes = sum(move.antes for move in transfer.moves)
    in_other_stakes = any(move.antes and move.bet != "ante" for move in transfer.moves)
    if transfer.returns or in_other_stakes or bool(amount) == bool(antes):
        return None
    key = "lcd.undo_paying" if amount + antes > 0 else "lcd.undo_taking"
    return say(key, amount=size(amount, antes, say))


def size(amount: Cents, antes: int, say: Translator, bet: Bet = "ante") -> str:
    """A sum in money or else in the bet's own stakes, with no sign."""
    if not antes:
        return say.money(Cents(abs(amount)))
    return say("lcd.in_antes", antes=abs(antes)) if bet == "ante" else f"{abs(antes)}x"


def signed(amount: Cents, antes: int, say: Translator, bet: Bet = "ante") -> str:
    """A sum with its sign, and both parts if it has two."""
    if amount and antes:
        return f"{signed(NO_CENTS, antes, say, bet)} {signed(amount, 0, say)}"
    way = amount + antes
    return ("+" if way > 0 else "-" if way else "") + size(amount, antes, say, bet)


def _main(
    result: ResultView, say: Translator, *, has_terms: bool, with_hand: bool, alone: bool
) -> list[str]:
    """What to pay or take. An aside is dropped for room, but a flag never is."""
    done = result.order.stage == "done"
    if result.outcome in _NOT_COMPARED and result.order.due.on("ante") is None:
        has_more = result.order.due.moves or result.side_results or result.awards
        if has_more or result.outcome == "manual":
            return []
    if done:
        move = Move("ante", result.net or NO_CENTS, 0 if result.net else result.net_antes)
    else:
        move = result.order.due.on("ante") or Move("ante", NO_CENTS)
    amount, antes = move.amount, move.antes
    flag = say("lcd.capped") if result.capped else say("lcd.may_cap") if result.may_cap else ""
    aside = _hand(result.hand, say) if alone and with_hand else ""
    gives_terms = result.order.stage == "first" and not has_terms
    if gives_terms and result.raise_odds:
        aside = _raise_odds(result, say)
    if result.order.stage == "correction" and not result.cards and with_hand:
        aside = say("lcd.correction")
    elif gives_terms and result.outcome == "no_qualify":
        flag = say("lcd.raise_back")
    line = _move(amount, antes, aside, flag, say, done=done)
    if amount and antes and (len(line) > LCD_COLUMNS or not line.endswith(flag)):
        return [_move(amount, 0, "", "", say), _move(NO_CENTS, antes, "", flag, say)]
    return [line]


def _move(
    amount: Cents, antes: int, aside: str, flag: str, say: Translator, *, done: bool = False
) -> str:
    short = signed(amount, antes, say)
    if done:
        order = say("lcd.settled", amount=short)
    elif amount and antes:
        order = fit(say("lcd.pay", amount=short), short)
    elif amount + antes > 0:
        order = say("lcd.pay", amount=short if antes else size(amount, 0, say))
    elif amount + antes < 0:
        order = say("lcd.take", amount=size(amount, antes, say))
    else:
        order = say("lcd.nothing_due")
    if flag:
        return fit(f"{order} {flag}", *([] if done else [f"{short} {flag}"]), order)
    return fit(f"{order} {aside}".strip(), order)


def _jackpot(result: ResultView, say: Translator) -> str | None:
    if move := result.order.due.on("jackpot"):
        order = say("lcd.pay" if move.amount > 0 else "lcd.take", amount=size(move.amount, 0, say))
        short = f"JP {signed(move.amount, 0, say)}"
        return fit(f"{say('lcd.jackpot')} {order}", f"JP {order}", short)
    if any(prize.status == "open" for prize in result.prizes):
        return say("lcd.prize_open")
    if won := total(result.awards):
        return fit(f"JP {say('lcd.settled', amount=say.money(won))}", say("notice.done"))
    return None


def _felt_bet(bet: Bet, result: ResultView, say: Translator) -> str | None:
    side, name, mark = result.side_results[bet], say(f"lcd.{bet}"), say(f"lcd.mark.{bet}")
    if move := result.order.due.on(bet):
        short = signed(move.amount, move.antes, say, bet)
        if move.amount and move.antes:
            return fit(f"{name} {short}", f"{mark} {short}", f"{name[0]}{short}")
        way = "lcd.pay" if move.amount + move.antes > 0 else "lcd.take"
        order = say(way, amount=size(move.amount, move.antes, say, bet))
        odds = f" {side.net_stakes}:1" if side.net_stakes > 0 and move.amount == side.net else ""
        forms = (f"{name} {order}{odds}", f"{mark} {order}{odds}", f"{mark} {order}")
        return fit(*forms, f"{mark} {short}")
    if side.net_stakes:
        short = signed(side.net or NO_CENTS, 0 if side.net else side.net_stakes, say, bet)
        return fit(f"{mark} {say('lcd.settled', amount=short)}", say("notice.done"))
    return None
