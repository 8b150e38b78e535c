"""The amounts that the dealer enters, since a sensor reports only presence."""

from msgspec import structs

from controller.names import DEALER
from controller.poker.settlement import RAISE_ANTES, win
from controller.settings.model import Rules
from controller.table import pricing, showdown, words
from controller.table.core import Core
from controller.table.records import AnteCorrected
from controller.table.state import Payment
from controller.table.voice import RefusedError


def enter(core: Core, seat: int, amount: int | None) -> None:
    """The dealer's entry. It reaches a round in progress, but never one that has ended."""
    round_ = core.state.round
    if round_ is not None and round_.played is None and seat in round_.seats:
        correct(core, seat, amount)
    elif seat in core.settings.wiring.seats:
        _check(core, core.state.game.rules, amount)
        _let_stand(core, seat, amount)
    else:
        raise RefusedError(words.NO_SUCH_SEAT, seat=seat)


def correct(core: Core, number: int, amount: int | None) -> None:
    round_ = core.round
    seat, rules = round_.seats[number], round_.game.rules
    _check(core, rules, amount)
    if round_.played is None:
        _let_stand(core, number, amount)
    if amount == seat.ante:
        return
    core.record(AnteCorrected(number, seat.ante, amount))
    core.note("ante", number, "unknown" if amount is None else round_.game.currency.text(amount))
    seat.ante = amount
    seat.paid = _revalue(seat.paid, amount, rules)
    seat.maybe_paid = _revalue(seat.maybe_paid, amount, rules)
    if round_.result is None:
        return
    pricing.price(core)
    if number in showdown.unsettled(round_) and number not in round_.screens[round_.screen :]:
        round_.screens = [*(round_.screens or [DEALER]), number]


def _check(core: Core, rules: Rules, amount: int | None) -> None:
    low, high = rules.fixed_ante or rules.ante_min, rules.fixed_ante or rules.ante_max
    if not (rules.fixed_ante is None if amount is None else low <= amount <= high):
        raise RefusedError(words.ANTE_LIMITS, low=core.say.money(low), high=core.say.money(high))


def _let_stand(core: Core, seat: int, amount: int | None) -> None:
    if amount is None:
        core.state.antes.pop(seat, None)
    else:
        core.state.antes[seat] = amount


def _revalue(paid: Payment | None, ante: int | None, rules: Rules) -> Payment | None:
    """What a payment really came to, now that the ante is known.

    A loss was taken as it lay on the felt, and a win shown in antes was paid by the felt too. Only
    a win paid on a wrong amount stays as it was, and so leaves a difference to settle.
    """
    if paid is None or paid.net == 0 or (paid.net_antes > 0 and None not in (paid.net, ante)):
        return paid
    if paid.net_antes > 0:
        net = win((paid.net_antes - 1) // RAISE_ANTES, ante, rules.max_raise_payout).net
    else:
        net = None if ante is None else paid.net_antes * ante
    return structs.replace(paid, net=net)
