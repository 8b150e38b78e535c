"""What one seat's ante and raise win or lose. An amount is None when not known."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from controller.money import Cents
from controller.poker.evaluator import hand_name, qualifies
from controller.poker.hands import HandName, Outcome

RAISE_ANTES: Final = 2

PAYS_MAX: Final = "max"
RaiseOdds = int | Literal["max"]
"""What a raise is paid to 1. `max` is the table's maximum payout, whatever the stake."""


def odds_text(odds: RaiseOdds) -> str:
    return odds if odds == PAYS_MAX else f"{odds}:1"


class Settlement(Struct, frozen=True):
    outcome: Outcome
    net: Cents | None
    net_antes: int
    """Ignores the payout cap. For a hand that pays `max`, it is rounded up."""
    raise_odds: RaiseOdds = 0
    """Zero unless the raise won."""
    capped: bool = False


def settle(
    player: int,
    dealer: int,
    paytable: Mapping[HandName, RaiseOdds],
    ante: Cents | None,
    max_raise_payout: Cents | None,
) -> Settlement:
    """Settle a raised hand, given its value and the dealer's."""
    if not qualifies(dealer):
        return _in_antes("no_qualify", 1, ante)
    if player < dealer:
        return _in_antes("lose", -1 - RAISE_ANTES, ante)
    if player == dealer:
        return _in_antes("push", 0, ante)
    return win(paytable[hand_name(player)], ante, max_raise_payout)


def win(odds: RaiseOdds, ante: Cents | None, max_raise_payout: Cents | None) -> Settlement:
    """Settle a hand that beat a qualified dealer. The cap applies to the raise alone."""
    if odds == PAYS_MAX:
        if ante is None or max_raise_payout is None:
            raise ValueError("a hand that pays the maximum needs a known ante and a cap")
        in_antes = -(-max_raise_payout // ante)
        return Settlement("win", Cents(ante + max_raise_payout), 1 + in_antes, odds)
    net_antes = 1 + RAISE_ANTES * odds
    if ante is None:
        return Settlement("win", None, net_antes, odds)
    earned = ante * RAISE_ANTES * odds
    paid = earned if max_raise_payout is None else min(earned, max_raise_payout)
    return Settlement("win", Cents(ante + paid), net_antes, odds, capped=paid < earned)


def fold(ante: Cents | None) -> Settlement:
    """Settle a hand that was not raised."""
    return _in_antes("fold", -1, ante)


def forfeit(ante: Cents | None, *, raised: bool) -> Settlement:
    """Settle a dead hand."""
    return _in_antes("forfeit", -1 - RAISE_ANTES if raised else -1, ante)


@lru_cache(maxsize=256, typed=True)
def _in_antes(outcome: Outcome, antes: int, ante: Cents | None) -> Settlement:
    return Settlement(outcome, None if ante is None else Cents(antes * ante), antes)
