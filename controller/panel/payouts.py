"""One hand as four lines of the dealer's display. An amount is never cut short."""

from typing import Final

from controller.bets.results import Award, Cards, DealerResult, total
from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS, fit, owner
from controller.money import NO_CENTS, Cents
from controller.names import MAIN, Bet
from controller.poker.hands import HandName
from controller.table.view import Move, ResultView, Transfer

_NOT_COMPARED: Final = ("fold", "manual")


def dealer_lines(dealer: DealerResult, say: Translator, *, has_jackpot: bool = False) -> list[str]:
    if dealer.hand is None:
        hint = [say("lcd.jackpot_hand"), say("lcd.key_hold")] if has_jackpot else ["", ""]
        return [say("lcd.settle_by_hand"), *hint]
    hand = _hand(dealer.hand, say)
    return [
        fit(f"{say('lcd.dealer')} {hand}", hand),
        _cards(dealer.cards),
        say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify"),
    ]


def pending_prize(result: ResultView) -> Award:
    """The prize that a supervisor is being asked to confirm."""
    return next(prize for prize in result.prizes if prize.status == "pending")


def prize_lines(seat: int, result: ResultView, say: Translator) -> list[str]:
    prize, doubt = pending_prize(result), say("lcd.maybe_paid")
    level, amount = prize.source.upper(), "..." if prize.amount is None else say.money(prize.amount)
    worth = say("lcd.prize", amount=amount)
    if prize.drawn:
        title, proof = level, doubt if result.order.undo else say("lcd.must_hit_by")
    else:
        title = _hand(result.hand, say)
        proof = _tagged(result, doubt) if result.order.undo else _cards(result.cards)
        worth = worth if prize.source == MAIN else fit(f"{level} {worth}", worth)
    return [fit(f"{owner(say, seat)} {title}", f"{seat}: {title}"), proof, worth]


def seat_lines(seat: int, result: ResultView, say: Translator) -> list[str]:
    """The orders come first. The heading, the cards and the terms get whatever room is left."""
    orders = _orders(result, say)
    if len(orders) == LCD_ROWS:
        return [_beside_seat(seat, result, orders[0], say), *orders[1:]]
    return (_with_cards if result.cards else _without_cards)(seat, result, orders, say)


def _orders(result: ResultView, say: Translator) -> list[str]:
    """A line for each side bet, and two at most for the main game."""
    order, due = result.order, result.order.due
    jackpot, bonus = _jackpot(result, say), _bonus(result, say)
    returns = {bet: say(f"lcd.return_{bet}_bet") for bet in due.returns}
    is_void = result.outcome == "void"
    by_hand = [say("lcd.undo_by_hand")] * (is_void and order.unaided and order.stage != "done")
    if is_void and (order.stage == "first" or (by_hand and not due.on("ante"))):
        main = [*by_hand, say("lcd.return_bets")]
    else:
        main = _main(result, say, alone=not (jackpot or bonus)) + by_hand * ("bonus" in returns)

    def rows() -> list[str]:
        return [row for row in (*main, jackpot, bonus, *returns.values()) if row]

    if len(rows()) >= LCD_ROWS and (prize := due.on("jackpot")) and "jackpot" in returns:
        del returns["jackpot"]
        both = say("lcd.and_jackpot_bet", amount=signed(prize.amount, 0, say))
        jackpot = fit(both, both.replace(" ", ""))
    if len(rows()) >= LCD_ROWS and not due.on("ante") and "bonus" in returns:
        del returns["bonus"]
        main[-1] = say("lcd.return_stakes")
    return rows()


def _beside_seat(seat: int, result: ResultView, first: str, say: Translator) -> str:
    """Four orders leave no line for a heading, so the first, on the ante, shares it."""
    move, doubt = result.order.due.on("ante"), say("lcd.maybe_paid") * bool(result.order.undo)
    assert move is not None
    short = signed(move.amount, 0 if move.amount else move.antes, say)
    return fit(f"{seat}: {first} {doubt}".strip(), f"{seat}:{short} {doubt}".strip())


def _heading(seat: int, title: str, say: Translator, *, in_doubt: bool = False) -> str:
    doubt = f" {say('lcd.maybe_paid')}" * in_doubt
    whole = owner(say, seat)
    return fit(f"{whole} {title}{doubt}", f"{seat}: {title}{doubt}", f"{whole}{doubt}")


def _with_cards(seat: int, result: ResultView, orders: list[str], say: Translator) -> list[str]:
    undo, in_doubt, folded = _undo(result, say), bool(result.order.undo), result.outcome == "fold"
    if folded:
        title = say("lcd.outcome.fold")
    elif result.ante is None or result.outcome == "manual":
        title = _hand(result.hand, say)
    else:
        title = say("lcd.ante", amount=say.money(result.ante))
    if len(orders) <= 1:
        cards = _tagged(result, say("lcd.maybe_paid") if in_doubt else "NEXT")
        below = [undo or _terms(result, say), *(orders or [say("lcd.nothing_due")])]
        return [_heading(seat, title, say), cards, *below]
    if len(orders) == 2:  # the terms shrink to a tag beside the cards
        cards = _tagged(result, _tag(result, say))
        return [_heading(seat, title, say, in_doubt=bool(undo)), undo or cards, *orders]
    if in_doubt or folded:
        return [_heading(seat, title, say, in_doubt=in_doubt), *orders]
    cards, tag = _cards(result.cards), _tag(result, say)
    return [fit(f"{seat}: {cards} {tag}", f"{seat}: {cards.replace(' ', '')} {tag}"), *orders]


def _without_cards(seat: int, result: ResultView, orders: list[str], say: Translator) -> list[str]:
    order, undo = result.order, _undo(result, say)
    head = _heading(seat, say(f"lcd.outcome.{result.outcome}"), say, in_doubt=bool(order.undo))
    may_have_raise = order.stage == "first" and result.outcome == "fold" and order.due.on("ante")
    rows = [*orders, *[say("lcd.return_raise")] * bool(may_have_raise)][: LCD_ROWS - 1]
    # PAID? says as much as an undo, and no order may be left out.
    rows = [head, undo, *rows] if undo and len(rows) < LCD_ROWS - 1 else [head, *rows]
    return [*rows, "", ""][: LCD_ROWS - 1] + (rows[LCD_ROWS - 1 :] or [say("lcd.press_next")])


def _hand(hand: HandName | None, say: Translator) -> str:
    return say(f"lcd.hand.{hand}") if hand else ""


def _cards(cards: Cards) -> str:
    return " ".join(card or "??" for card in cards)


def _tagged(result: ResultView, tag: str) -> str:
    cards = _cards(result.cards)
    return fit(f"{cards} {tag:>5}", f"{cards.replace(' ', '')} {tag}")


def _tag(result: ResultView, say: Translator) -> str:
    if result.order.undo:
        return say("lcd.maybe_paid")
    if result.order.stage == "correction":
        return say("lcd.fix")
    return f"{result.raise_odds or 1}:1" if result.net_antes > 0 else "NEXT"


def _terms(result: ResultView, say: Translator) -> str:
    odds = result.raise_odds
    if result.order.stage == "correction":
        return f"{say('lcd.correction')} {odds}:1" if odds else say("lcd.correction")
    if result.outcome == "fold":  # the heading has said so
        return _hand(result.hand, say) if result.prizes else ""
    if result.outcome == "win":
        return fit(say("lcd.odds", odds=odds), f"1:1 + {odds}:1")
    return say(f"lcd.outcome.{result.outcome}")


def _undo(result: ResultView, say: Translator) -> str | None:
    """What to undo first. If that is the order itself, `PAID?` has said all there is to say."""
    order = result.order
    earlier = [each for each in order.undo if each.moves or each.returns]
    if all((each.moves, each.returns) == (order.due.moves, order.due.returns) for each in earlier):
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


def _main(result: ResultView, say: Translator, *, alone: bool) -> list[str]:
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
    aside = _hand(result.hand, say) if alone else ""
    if result.order.stage == "correction" and not result.cards:
        aside = say("lcd.correction")
    elif result.order.stage == "first" and result.outcome == "no_qualify" and not alone:
        flag = say("lcd.raise_back")  # the terms have no line to say it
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
    return fit(f"{order} {aside}", order)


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


def _bonus(result: ResultView, say: Translator) -> str | None:
    side, name = result.side_results.get("bonus"), say("lcd.bonus")
    if side is None:
        return None
    if move := result.order.due.on("bonus"):
        short = signed(move.amount, move.antes, say, "bonus")
        if move.amount and move.antes:
            return fit(f"{name} {short}", f"5+1 {short}", f"B{short}")
        way = "lcd.pay" if move.amount + move.antes > 0 else "lcd.take"
        order = say(way, amount=size(move.amount, move.antes, say, "bonus"))
        odds = f" {side.net_stakes}:1" if side.net_stakes > 0 and move.amount == side.net else ""
        return fit(f"{name} {order}{odds}", f"5+1 {order}{odds}", f"5+1 {order}", f"5+1 {short}")
    if side.net_stakes:
        short = signed(side.net or NO_CENTS, 0 if side.net else side.net_stakes, say, "bonus")
        return fit(f"5+1 {say('lcd.settled', amount=short)}", say("notice.done"))
    return None
