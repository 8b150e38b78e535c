"""One table at a glance, for the pit. It is made from the public view, and names no card."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from controller.bets.results import PrizeStatus
from controller.money import Cents
from controller.names import PAYOUT, AlarmName, Bet, CopyPlace, State, WarningName
from controller.poker.hands import HandName
from controller.table.view import LinkStatus, ResultView, SeatView, View

# The floor reads these from the server, where one bad row must not break every table's page.
Amount = Annotated[str, Meta(pattern=r"^-?[0-9]{1,20}(\.[0-9]{1,8})?\Z")]
CurrencyCode = Annotated[str, Meta(pattern=r"^[A-Z]{3}\Z")]


class Limits(Struct, frozen=True):
    ante_min: Amount
    ante_max: Amount
    fixed_ante: Amount | None
    max_raise_payout: Amount | None
    max_round_payout: Amount | None


class LiveAlarm(Struct, frozen=True):
    name: AlarmName
    seat: int
    holds: bool
    remedy_key: str = ""
    """It tells records that are missing from records that were restored."""


class WaitingPrize(Struct, frozen=True):
    round: int
    seat: int
    source: str
    """The meter's name, or `PAYOUT` for a seat that waits only for the size of its winnings."""
    hand: HandName | None
    """None for a must-hit-by prize."""
    amount: Amount | None
    """None until the pool has priced it."""
    in_stakes: dict[Bet, int] = {}
    """What it comes to besides, in multiples of any stakes that are not known."""


class Summary(Struct, frozen=True):
    state: State
    last_round: int
    dealer_name: str
    currency: CurrencyCode
    limits: Limits
    meters: dict[str, Amount | None]
    seats: dict[int, bool]
    """Whether each has an ante down, or is in the round."""
    alarms: tuple[LiveAlarm, ...]
    warnings: tuple[WarningName, ...]
    prizes: tuple[WaitingPrize, ...]
    dead_devices: tuple[str, ...]
    link: LinkStatus
    copies: dict[CopyPlace, bool]
    key_on: bool
    to_pay: tuple[WaitingPrize, ...] = ()
    """The payments of the round in hand that have their slips."""


def summarise(view: View, health: dict[str, bool], last_round: int) -> Summary:
    rules, text = view.game.rules, view.game.currency.text
    return Summary(
        state=view.state,
        last_round=last_round,
        dealer_name=view.dealer_name,
        currency=view.game.currency.code,
        limits=Limits(
            text(rules.ante_min),
            text(rules.ante_max),
            _amount(view, rules.fixed_ante),
            _amount(view, rules.max_raise_payout),
            _amount(view, rules.max_round_payout),
        ),
        meters={name: _amount(view, cents) for name, cents in view.meters.items()},
        seats={
            seat.seat: seat.playing if view.round else "ante" in seat.covered for seat in view.seats
        },
        alarms=tuple(LiveAlarm(a.name, a.seat, a.holds, a.remedy_key) for a in view.alarms),
        warnings=view.warnings,
        prizes=tuple(waiting_prizes(view)),
        dead_devices=tuple(name for name, works in health.items() if not works),
        link=view.link,
        copies=dict(view.copies),
        key_on=view.key_on,
        to_pay=tuple(_to_pay(view)),
    )


def waiting_prizes(view: View) -> Iterator[WaitingPrize]:
    """Those with no ruling yet, of finished rounds and then of the one in progress."""
    for prize in view.open_prizes:
        if prize.round != view.round:
            amount = _amount(view, prize.amount)
            yield WaitingPrize(prize.round, prize.seat, prize.source, prize.hand, amount)
    for seat in view.seats:
        yield from _prizes(view, seat, "pending", "open")
    if view.round and (payment := view.payment) and payment.source == PAYOUT:
        total = _amount(view, payment.total)
        yield WaitingPrize(view.round, payment.seat, PAYOUT, payment.hand, total, payment.in_stakes)


def _to_pay(view: View) -> Iterator[WaitingPrize]:
    for seat in view.seats:
        if view.round and seat.result and seat.seat in view.slip_seats:
            if any(award.amount for award in seat.result.awards):
                yield from _prizes(view, seat, "won")
            else:
                yield _payout(view, view.round, seat.seat, seat.result)


def _payout(view: View, round_: int, seat: int, result: ResultView) -> WaitingPrize:
    won = [line for line in result.lines if line.status == "wins"]
    in_stakes: Counter[Bet] = Counter()
    for line in won:
        if line.net is None:
            in_stakes["ante" if line.bet == "raise" else line.bet] += line.net_units
    total = _amount(view, Cents(sum(line.net or 0 for line in won)))
    return WaitingPrize(round_, seat, PAYOUT, result.hand, total, dict(in_stakes))


def _prizes(view: View, seat: SeatView, *statuses: PrizeStatus) -> Iterator[WaitingPrize]:
    if view.round and seat.result:
        for award in seat.result.prizes:
            if award.status in statuses:
                hand = None if award.drawn else seat.result.hand
                amount = _amount(view, award.amount)
                yield WaitingPrize(view.round, seat.seat, award.source, hand, amount)


def _amount(view: View, cents: Cents | None) -> str | None:
    return None if cents is None else view.game.currency.text(cents)
