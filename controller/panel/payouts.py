"""One hand as four lines of the dealer's display. An amount is never cut short."""

from controller.bets.results import Cards, DealerResult, total
from controller.locales import Translator
from controller.locales.lines import LCD_COLUMNS, LCD_ROWS, fit, owner
from controller.money import NO_CENTS, Cents
from controller.poker.hands import HandName
from controller.table.view import Move, ResultView, Transfer


def dealer_lines(dealer: DealerResult, say: Translator) -> list[str]:
    hand = _hand(dealer.hand, say)
    return [
        fit(f"{say('lcd.dealer')} {hand}", hand),
        _cards(dealer.cards),
        say("lcd.qualifies" if dealer.qualifies else "lcd.no_qualify"),
    ]


def pending_prize(result: ResultView) -> Cents | None:
    """The amount of the prize that a supervisor is being asked to confirm."""
    return next(prize.amount for prize in result.prizes if prize.status == "pending")


def prize_lines(seat: int, result: ResultView, say: Translator) -> list[str]:
    hand, prize = _hand(result.hand, say), pending_prize(result)
    return [
        fit(f"{owner(say, seat)} {hand}", f"{seat}: {hand}"),
        _tagged(result, say("lcd.maybe_paid")) if result.order.undo else _cards(result.cards),
        say("lcd.prize", amount="..." if prize is None else say.money(prize)),
    ]


def seat_lines(seat: int, result: ResultView, say: Translator) -> list[str]:
    if not result.cards:
        return _without_cards(seat, result, say)
    hand, doubt = _hand(result.hand, say), say("lcd.maybe_paid")
    title = hand if result.ante is None else say("lcd.ante", amount=say.money(result.ante))
    head = fit(f"{owner(say, seat)} {title}", f"{seat}: {title}")
    undo, jackpot = _undo(result, say), _jackpot(result, say)
    aside = hand if jackpot is None else ""
    if jackpot and result.outcome == "no_qualify":
        aside = say("lcd.raise_back")
    orders = [*_main(result, aside, say), *filter(None, [jackpot])]
    if len(orders) == 1:
        cards = _tagged(result, doubt if result.order.undo else "NEXT")
        return [head, cards, undo or _terms(result, say), *orders]
    # A second order takes the line of the terms, which shrink to a tag beside the cards.
    if result.order.undo and (undo or len(orders) > 2):
        head = fit(f"{seat}: {title} {doubt}", f"{owner(say, seat)} {doubt}")
    return [head, undo or _tagged(result, _tag(result, say))][: LCD_ROWS - len(orders)] + orders


def _without_cards(seat: int, result: ResultView, say: Translator) -> list[str]:
    order = result.order
    head = f"{owner(say, seat)} {say(f'lcd.outcome.{result.outcome}')}"
    if order.undo:
        head = fit(f"{head} {say('lcd.maybe_paid')}", f"{seat}: {say('lcd.maybe_paid')}")
    if order.stage == "first" and result.outcome == "void":
        main = [say("lcd.return_bets")]
    else:
        main = _main(result, say("lcd.correction") if order.stage == "correction" else "", say)
    returns = [say(f"lcd.return_{bet}_bet") for bet in order.due.returns]
    if order.stage == "first" and result.outcome == "fold":
        returns.append(say("lcd.return_raise"))
    undo, jackpot = _undo(result, say), _jackpot(result, say)
    rows = [row for row in (head, undo, *main, jackpot, *returns) if row]
    if undo and len(rows) > LCD_ROWS:
        rows.remove(undo)  # PAID? says as much, and no order may be left out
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
    if transfer.returns or bool(amount) == bool(antes):
        return None
    key = "lcd.undo_paying" if amount + antes > 0 else "lcd.undo_taking"
    return say(key, amount=size(amount, antes, say))


def size(amount: Cents, antes: int, say: Translator) -> str:
    """A sum in money or else in antes, with no sign."""
    return say("lcd.in_antes", antes=abs(antes)) if antes else say.money(Cents(abs(amount)))


def signed(amount: Cents, antes: int, say: Translator) -> str:
    """A sum with its sign, and both parts if it has two."""
    if amount and antes:
        return f"{signed(NO_CENTS, antes, say)} {signed(amount, 0, say)}"
    way = amount + antes
    return ("+" if way > 0 else "-" if way else "") + size(amount, antes, say)


def _main(result: ResultView, aside: str, say: Translator) -> list[str]:
    """What to pay or take. The aside is dropped for room, but a word about the cap never is."""
    done = result.order.stage == "done"
    if done:
        move = Move("ante", result.net or NO_CENTS, 0 if result.net else result.net_antes)
    else:
        move = result.order.due.on("ante") or Move("ante", NO_CENTS)
    amount, antes = move.amount, move.antes
    flag = say("lcd.capped") if result.capped else say("lcd.may_cap") if result.may_cap else ""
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
