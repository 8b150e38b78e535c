"""One hand as four lines of the dealer's display. An amount is never cut short."""

from controller.table import words
from controller.table.records import DealerResult
from controller.table.view import ResultView
from controller.table.voice import Voice, cards_text, fit


def dealer_lines(dealer: DealerResult, say: Voice) -> list[str]:
    hand = say(words.HANDS[dealer.hand]) if dealer.hand else ""
    return [
        fit(f"{say(words.DEALER)} {hand}", hand),
        cards_text(dealer.cards),
        say(words.QUALIFIES if dealer.qualifies else words.NO_QUALIFY),
    ]


def prize_lines(seat: int, result: ResultView, say: Voice) -> list[str]:
    hand = say(words.HANDS[result.hand]) if result.hand else ""
    amount = "..." if result.prize is None else say.money(result.prize)
    return [
        fit(f"{say.owner(seat)} {hand}", f"{seat}: {hand}"),
        cards_text(result.cards),
        say(words.PRIZE, amount=amount),
    ]


def amount_text(net: int | None, net_antes: int, say: Voice) -> str:
    """An amount with no sign, or with its sign in antes when the ante is not known."""
    return say(words.IN_ANTES, antes=f"{net_antes:+}") if net is None else say.money(abs(net))


def seat_lines(seat: int, result: ResultView, say: Voice) -> list[str]:
    owner = say.owner(seat)
    hand = say(words.HANDS[result.hand]) if result.hand else ""
    if result.ante is None:
        head = fit(f"{owner} {hand}", f"{seat}: {hand}")
    else:
        ante = say(words.ANTE, amount=say.money(result.ante))
        head = fit(f"{owner} {ante}", f"{seat}: {ante}")
    cards = f"{cards_text(result.cards):15} NEXT"

    order = _order(result, say)
    flag = say(words.CAPPED) if result.capped else say(words.MAY_CAP) if result.may_cap else ""
    jackpot = _jackpot(result, say)
    if jackpot is None:
        return [
            head,
            cards,
            _terms(result, say),
            fit(f"{order} {flag or hand}", _mark(order, flag)),
        ]
    # The odds give up their line to the jackpot, and share one with the order.
    odds = f"{result.raise_odds}:1 " if result.raise_odds and not result.due.correction else ""
    line = fit(f"{odds}{order} {flag}".strip(), _mark(odds + order, flag), _mark(order, flag))
    return [head, cards, line, jackpot]


def _mark(text: str, flag: str) -> str:
    """The shortest way to say that a payout is, or may be, capped."""
    return fit(f"{text} CAP", f"{text}*", text) if flag else text


def _terms(result: ResultView, say: Voice) -> str:
    if result.due.correction:
        return say(words.CORRECTION)
    if result.outcome == "win":
        odds = result.raise_odds
        return fit(say(words.ODDS, odds=odds), f"1:1 + {odds}:1")
    return say(words.OUTCOMES[result.outcome])


def _order(result: ResultView, say: Voice) -> str:
    due = result.due
    if due.done:
        sign = "" if not result.net else "+" if result.net > 0 else "-"
        return say(words.SETTLED, amount=sign + amount_text(result.net, result.net_antes, say))
    direction = due.net_antes if due.net is None else due.net
    if direction == 0:
        return say(words.HAND_VOID if result.outcome == "void" else words.NOTHING_DUE)
    amount = amount_text(due.net, due.net_antes, say)
    return say(words.PAY if direction > 0 else words.TAKE, amount=amount)


def _jackpot(result: ResultView, say: Voice) -> str | None:
    due = result.due
    if due.jackpot:
        order = say(
            words.PAY if due.jackpot > 0 else words.TAKE, amount=say.money(abs(due.jackpot))
        )
        if result.returns_jackpot_bet:
            return fit(say(words.LESS_THE_BET, order=order), order)
        return fit(f"{say(words.JACKPOT)} {order}", f"JP {order}", order)
    if result.returns_jackpot_bet:
        return say(words.RETURN_JACKPOT_BET)
    if result.prize_status == "open":
        return say(words.PRIZE_OPEN)
    if won := (result.prize or 0) + result.envy:
        return fit(f"JP {say(words.SETTLED, amount=say.money(won))}", say.money(won))
    return None
