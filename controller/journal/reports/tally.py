"""Add up rounds: the main game's takings, and the jackpot's meters."""

from decimal import Decimal
from typing import Final

from msgspec import Struct

from controller.bets.results import SeatResult
from controller.journal.reports.export import exact_money
from controller.money import Cents, Currency, Microcents, microcents
from controller.poker.settlement import RAISE_ANTES
from controller.settings.model import JackpotRules
from controller.table.records import RoundPlayed

_HOUR_MS: Final = 3_600_000
_IDLE_MS: Final = 15 * 60_000
"""A longer wait between rounds is an empty table, not play."""


class Play(Struct, frozen=True):
    """The ante and raise, from the house's side. Void hands are left out."""

    rounds: int
    void_rounds: int
    hands: int
    rounds_per_hour: float | None
    antes: str
    handle: str
    """Antes and raises whose amounts are known."""
    win: str
    hold_percent: str | None
    """Win over handle."""
    unknown_hands: int
    """Hands with no amount entered. They are counted below, in antes, and nowhere in money."""
    unknown_handle_antes: int
    unknown_win_antes: int


class Meters(Struct, frozen=True):
    wagers: int
    wagered: str
    hits: int
    won: str


class JackpotPlay(Meters, frozen=True):
    house_paid: str
    """The part of `won` that did not come from a meter."""
    envy: str
    """The part of `house_paid` that was envy bonuses."""
    overflow: str
    """Growth above the cap, which went to this table's reserve."""
    open_prizes: int
    """Prizes that wait for the shared jackpot, and are not in `hits` or `won`."""


class Tally:
    """Running sums, in cents unless named otherwise."""

    def __init__(self) -> None:
        self.rounds = self.void_rounds = self.hands = 0
        self.timed_rounds = self.playing_ms = 0
        self.antes = self.handle = self.win = 0
        self.unknown_hands = self.unknown_handle_antes = self.unknown_win_antes = 0
        self.wagers = self.wagered = self.hits = self.won = self.open_prizes = 0
        self.house_paid = self.envy = self.overflow_microcents = 0
        self._last_end_ms: int | None = None

    def add(self, played: RoundPlayed, ended_ms: int, rules: JackpotRules) -> None:
        self.rounds += 1
        self.void_rounds += played.status == "void"
        self._time(played.started_ms, ended_ms)
        seats = [seat for seat in played.seats if seat.outcome != "void"]
        for seat in seats:
            self._add_hand(seat)
            self._add_prize(seat, rules)
        bets = sum(seat.jackpot_bet for seat in seats)
        self.wagers += bets
        self.wagered += bets * rules.bet
        for name, meter in rules.meters.items():
            if meter.cap is not None and name in played.openings:
                room = max(0, microcents(meter.cap) - played.openings[name].meter)
                self.overflow_microcents += max(0, bets * rules.bet * meter.meter_rate_ppm - room)

    def _time(self, started_ms: int, ended_ms: int) -> None:
        if self._last_end_ms is not None and 0 <= started_ms - self._last_end_ms <= _IDLE_MS:
            started_ms = self._last_end_ms
        self._last_end_ms = ended_ms
        if 0 < ended_ms - started_ms <= _HOUR_MS:  # else the clock stepped, or the power was off
            self.timed_rounds += 1
            self.playing_ms += ended_ms - started_ms

    def _add_hand(self, seat: SeatResult) -> None:
        self.hands += 1
        staked_antes = 1 if seat.outcome == "fold" else 1 + RAISE_ANTES
        if seat.ante is None or seat.net is None:
            self.unknown_hands += 1
            self.unknown_handle_antes += staked_antes
            self.unknown_win_antes -= seat.net_antes
        else:
            self.antes += seat.ante
            self.handle += seat.ante * staked_antes
            self.win -= seat.net

    def _add_prize(self, seat: SeatResult, rules: JackpotRules) -> None:
        won = seat.jackpot_won or 0
        self.won += won
        self.hits += seat.prize_status == "won"
        if won:
            prize = rules.prizes.get(seat.hand) if seat.hand else None
            is_fixed = prize is not None and not prize.share_ppm
            self.house_paid += won if is_fixed and rules.fixed_prizes_from == "house" else seat.envy
            self.envy += seat.envy
        self.open_prizes += seat.prize_status == "open"

    def play(self, currency: Currency) -> Play:
        pace = self.timed_rounds * _HOUR_MS / self.playing_ms if self.playing_ms else None
        return Play(
            rounds=self.rounds,
            void_rounds=self.void_rounds,
            hands=self.hands,
            rounds_per_hour=None if pace is None else round(pace, 1),
            antes=currency.text(Cents(self.antes)),
            handle=currency.text(Cents(self.handle)),
            win=currency.text(Cents(self.win)),
            hold_percent=f"{Decimal(100 * self.win) / self.handle:.2f}" if self.handle else None,
            unknown_hands=self.unknown_hands,
            unknown_handle_antes=self.unknown_handle_antes,
            unknown_win_antes=self.unknown_win_antes,
        )

    def jackpot(self, currency: Currency) -> JackpotPlay:
        return JackpotPlay(
            wagers=self.wagers,
            wagered=currency.text(Cents(self.wagered)),
            hits=self.hits,
            won=currency.text(Cents(self.won)),
            house_paid=currency.text(Cents(self.house_paid)),
            envy=currency.text(Cents(self.envy)),
            overflow=exact_money(Microcents(self.overflow_microcents), currency),
            open_prizes=self.open_prizes,
        )
