"""One hand as four lines of the dealer's display. An amount is never cut short."""

from controller.panel.outputs import LCD_ROWS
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


def seat_lines(seat: int, result: ResultView, say: Voice) -> list[str]:
    if not result.cards:
        return _without_cards(seat, result, say)
    hand = say(words.HANDS[result.hand]) if result.hand else ""
    title = hand if result.ante is None else say(words.ANTE, amount=say.money(result.ante))
    head = fit(f"{say.owner(seat)} {title}", f"{seat}: {title}")
    jackpot = _jackpot(result, say)
    if jackpot is None:
        cards = _tagged(result, say(words.MAYBE_PAID) if result.unsure else "NEXT")
        return [head, cards, _terms(result, say), _order(result, hand, say)]
    # The jackpot takes the line of the terms, which shrink to a tag beside the cards.
    aside = say(words.RAISE_BACK) if result.outcome == "no_qualify" else ""
    return [head, _tagged(result, _tag(result, say)), _order(result, aside, say), jackpot]


def _without_cards(seat: int, result: ResultView, say: Voice) -> list[str]:
    due = result.due
    rows = [f"{say.owner(seat)} {say(words.OUTCOMES[result.outcome])}"]
    if due.done or due.correction or result.outcome == "fold":
        rows.append(_order(result, say(words.CORRECTION) if due.correction else "", say))
    else:
        rows.append(say(words.RETURN_BETS))
    if jackpot := _jackpot(result, say):
        rows.append(jackpot)
    if result.returns_jackpot_bet:
        rows.append(say(words.RETURN_JACKPOT_BET))
    if result.unsure:
        rows[0] = fit(f"{rows[0]} {say(words.MAYBE_PAID)}", f"{seat}: {say(words.MAYBE_PAID)}")
    if result.outcome == "fold" and not (due.done or due.correction):
        rows.append(say(words.RETURN_RAISE))
    return [*rows, "", ""][: LCD_ROWS - 1] + (rows[LCD_ROWS - 1 :] or [say(words.PRESS_NEXT)])


def _tagged(result: ResultView, tag: str) -> str:
    cards = cards_text(result.cards)
    return fit(f"{cards} {tag:>5}", f"{cards.replace(' ', '')} {tag}")


def _tag(result: ResultView, say: Voice) -> str:
    if result.unsure:
        return say(words.MAYBE_PAID)
    if result.due.correction:
        return say(words.FIX)
    if result.net_antes > 0:
        return f"{result.raise_odds or 1}:1"
    return "NEXT"


def _terms(result: ResultView, say: Voice) -> str:
    odds = result.raise_odds
    if result.due.correction:
        return f"{say(words.CORRECTION)} {odds}:1" if odds else say(words.CORRECTION)
    if result.outcome == "win":
        return fit(say(words.ODDS, odds=odds), f"1:1 + {odds}:1")
    return say(words.OUTCOMES[result.outcome])


def sign(net: int | None, net_antes: int) -> int:
    """Which way an amount goes: 1 to the player, -1 to the house."""
    amount = net_antes if net is None else net
    return (amount > 0) - (amount < 0)


def amount_text(net: int | None, net_antes: int, say: Voice) -> str:
    """An amount with no sign, in antes when the ante is not known."""
    return say(words.IN_ANTES, antes=abs(net_antes)) if net is None else say.money(abs(net))


def _order(result: ResultView, aside: str, say: Voice) -> str:
    """What to pay or take. The aside is dropped for room, but a word about the cap never is."""
    due = result.due
    net, net_antes = (result.net, result.net_antes) if due.done else (due.net, due.net_antes)
    way, amount = sign(net, net_antes), amount_text(net, net_antes, say)
    signed = ("", "+", "-")[way] + amount
    if due.done:
        order = say(words.SETTLED, amount=signed)
    elif way > 0:
        order = say(words.PAY, amount=signed if net is None else amount)
    else:
        order = say(words.TAKE, amount=amount) if way else say(words.NOTHING_DUE)
    if result.capped or result.may_cap:
        flag = say(words.CAPPED if result.capped else words.MAY_CAP)
        return fit(f"{order} {flag}", order if due.done else f"{signed} {flag}")
    return fit(f"{order} {aside}", order)


def _jackpot(result: ResultView, say: Voice) -> str | None:
    if amount := result.due.jackpot:
        order = say(words.PAY if amount > 0 else words.TAKE, amount=say.money(abs(amount)))
        signed = f"JP {'+' if amount > 0 else '-'}{say.money(abs(amount))}"
        return fit(f"{say(words.JACKPOT)} {order}", f"JP {order}", signed)
    if result.prize_status == "open":
        return say(words.PRIZE_OPEN)
    if won := (result.prize or 0) + result.envy:
        return fit(f"JP {say(words.SETTLED, amount=say.money(won))}", say(words.DONE))
    return None
