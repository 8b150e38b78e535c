"""What was staked and won, from the house's side, in the form that reports give it."""

from collections import defaultdict
from decimal import Decimal

from msgspec import Struct

from controller.felt_bets import FELT_BETS
from controller.journal.index.sums import HOUR_MS, Sums
from controller.journal.round_json import exact_money
from controller.money import MILLION, Cents, Currency, Microcents


class MainPlay(Struct, frozen=True):
    """The ante and raise. Void hands are left out."""

    rounds: int
    void_rounds: int
    hands: int
    """Those that were played with no shoe are counted here, and in no amount."""
    rounds_per_hour: float | None
    antes: str
    handle: str
    """Antes and raises whose amounts are known."""
    win: str
    expected_win: str
    """What the par sheet expects on the same antes, against the best play or a blind raise."""
    hold_percent: str | None
    """Win over handle."""
    unknown_hands: int
    """Hands with no amount entered. They are counted below, in antes, and nowhere in money."""
    unknown_handle_antes: int
    unknown_win_antes: int


class JackpotTotals(Struct, frozen=True):
    wagers: int
    wagered: str
    hits: int
    won: str


class JackpotPlay(JackpotTotals, frozen=True):
    house_paid: str
    """The part of `won` that did not come from a meter."""
    envy: str
    """The part of `house_paid` that was envy bonuses."""
    overflow: str
    """Growth above the cap, which went to this table's reserve."""
    open_prizes: int
    """Prizes that wait for the shared jackpot, and are not in `hits` or `won`."""


class FeltPlay(Struct, frozen=True):
    """One of the side bets that stay on the felt. Void bets are left out."""

    bets: int
    handle: str
    win: str
    unknown_bets: int
    """Those with no amount entered."""
    unknown_win_stakes: int
    manual_bets: int
    """Those that the dealer settled with no shoe."""


class PlayFigures(Struct, frozen=True):
    play: MainPlay
    jackpot: JackpotPlay
    felt_bets: dict[str, FeltPlay]
    manual_hands: int
    hours: float
    """Playing time."""


def play_figures(
    stored: Sums, currency: Currency
) -> tuple[MainPlay, JackpotPlay, dict[str, FeltPlay], int, float]:
    """The fields of `PlayFigures`, for whichever kind of row begins with them."""
    sums = defaultdict(int, stored)

    def money(name: str) -> str:
        return currency.text(Cents(sums[name]))

    handle, took_ms = sums["handle"], sums["playing_ms"]
    play = MainPlay(
        rounds=sums["rounds"],
        void_rounds=sums["void_rounds"],
        hands=sums["hands"],
        rounds_per_hour=round(sums["timed_rounds"] * HOUR_MS / took_ms, 1) if took_ms else None,
        antes=money("antes"),
        handle=money("handle"),
        win=money("win"),
        expected_win=currency.text(Cents(round(sums["expected_microcents"] / MILLION))),
        hold_percent=f"{Decimal(100 * sums['win']) / handle:.2f}" if handle else None,
        unknown_hands=sums["unknown_hands"],
        unknown_handle_antes=sums["unknown_handle_antes"],
        unknown_win_antes=sums["unknown_win_antes"],
    )
    jackpot = JackpotPlay(
        wagers=sums["wagers"],
        wagered=money("wagered"),
        hits=sums["hits"],
        won=money("won"),
        house_paid=money("house_paid"),
        envy=money("envy"),
        overflow=exact_money(Microcents(sums["overflow_microcents"]), currency),
        open_prizes=sums["open_prizes"],
    )
    felt_bets = {
        bet: FeltPlay(
            bets=sums[f"{bet}_bets"],
            handle=money(f"{bet}_handle"),
            win=money(f"{bet}_win"),
            unknown_bets=sums[f"{bet}_unknown_bets"],
            unknown_win_stakes=sums[f"{bet}_unknown_win_stakes"],
            manual_bets=sums[f"{bet}_manual_bets"],
        )
        for bet in FELT_BETS
    }
    return play, jackpot, felt_bets, sums["manual_hands"], round(took_ms / HOUR_MS, 2)
