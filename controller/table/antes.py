"""The amounts that the dealer enters, since a sensor reports only presence."""

from msgspec import structs

from controller.names import DEALER
from controller.table import pricing, showdown, words
from controller.table.core import Core
from controller.table.records import AnteCorrected
from controller.table.state import Round
from controller.table.voice import RefusedError


def enter(core: Core, seat: int, amount: int | None) -> None:
    state, round_ = core.state, core.state.round
    if round_ is not None and seat not in round_.seats:
        round_ = None  # the amount is for the seat's next round
    if round_ is None and seat not in core.settings.wiring.seats:
        raise RefusedError(words.NO_SUCH_SEAT, seat=seat)
    rules = (round_ or state).game.rules
    low, high = rules.fixed_ante or rules.ante_min, rules.fixed_ante or rules.ante_max
    if not (rules.fixed_ante is None if amount is None else low <= amount <= high):
        money = core.say.money
        raise RefusedError(words.ANTE_LIMITS, low=money(low), high=money(high))

    if round_ is not None and round_.seats[seat].ante != amount:
        _correct(core, round_, seat, amount)
    if round_ is None or round_.played is None:
        if amount is None:
            state.antes.pop(seat, None)
        else:
            state.antes[seat] = amount


def _correct(core: Core, round_: Round, number: int, amount: int | None) -> None:
    seat = round_.seats[number]
    core.record(AnteCorrected(number, seat.ante, amount))
    core.note("ante", number, "unknown" if amount is None else round_.game.currency.text(amount))
    was, seat.ante = seat.ante, amount
    paid = seat.paid
    # A loss was taken as it lay on the felt, and a win with no amount known was paid in antes.
    # Only a win paid on a wrong amount leaves a difference to settle.
    by_the_felt = paid is not None and (paid.net_antes <= 0 or was is None or amount is None)
    if paid is not None and by_the_felt and not (seat.void and paid.net == 0):
        seat.paid = structs.replace(paid, net=None if amount is None else paid.net_antes * amount)
    if round_.result is None:
        return
    pricing.price(core)
    if number in showdown.unsettled(round_) and number not in round_.screens[round_.screen :]:
        round_.screens = [*(round_.screens or [DEALER]), number]
