"""Add up rounds: the main game's and the bonus's takings, and the jackpot's meters."""

from collections.abc import Iterable
from decimal import Decimal
from operator import add, sub
from typing import Final

from msgspec import Struct, structs

from controller.bets.results import SeatResult, SideResult
from controller.journal.export import exact_money
from controller.journal.index.house_part import house_part
from controller.journal.store.source import RecordSource, Stored
from controller.money import Cents, Currency, Microcents, microcents
from controller.names import ENVY
from controller.poker.settlement import RAISE_ANTES
from controller.table.records import RoundPlayed

_HOUR_MS: Final = 3_600_000
_IDLE_MS: Final = 15 * 60_000
"""A longer wait between rounds is an empty table, not play."""


class Play(Struct, frozen=True):
    """The ante and raise, from the house's side. Void hands are left out."""

    rounds: int
    void_rounds: int
    hands: int
    """Those that were played with no shoe are counted here, and in no amount."""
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


class BonusPlay(Struct, frozen=True):
    """The 5+1 bonus, from the house's side. Void bets are left out."""

    bets: int
    handle: str
    win: str
    unknown_bets: int
    """Those with no amount entered."""
    unknown_win_stakes: int
    manual_bets: int
    """Those that the dealer settled with no shoe."""


class Tally(Struct, omit_defaults=True):
    """Sums, in cents unless named otherwise. The tallies of a period's parts add up to its own."""

    rounds: int = 0
    void_rounds: int = 0
    timed_rounds: int = 0
    playing_ms: int = 0
    hands: int = 0
    antes: int = 0
    handle: int = 0
    win: int = 0
    unknown_hands: int = 0
    unknown_handle_antes: int = 0
    unknown_win_antes: int = 0
    manual_hands: int = 0
    bonus_bets: int = 0
    bonus_handle: int = 0
    bonus_win: int = 0
    bonus_unknown_bets: int = 0
    bonus_unknown_win_stakes: int = 0
    bonus_manual_bets: int = 0
    wagers: int = 0
    wagered: int = 0
    hits: int = 0
    won: int = 0
    house_paid: int = 0
    envy: int = 0
    overflow_microcents: int = 0
    open_prizes: int = 0

    def plus(self, other: "Tally", sign: int) -> "Tally":
        return Tally(*map(add if sign > 0 else sub, structs.astuple(self), structs.astuple(other)))

    def add_hand(self, seat: SeatResult, *, manual: bool) -> None:
        """With no shoe only the folds have a result, so counting them would show a hold of 100%."""
        self.hands += 1
        staked_antes = 1 + RAISE_ANTES if seat.raised else 1
        if manual:
            self.manual_hands += 1
        elif seat.ante is None or seat.net is None:
            self.unknown_hands += 1
            self.unknown_handle_antes += staked_antes
            self.unknown_win_antes -= seat.net_antes
        else:
            self.antes += seat.ante
            self.handle += seat.ante * staked_antes
            self.win -= seat.net

    def add_bonus(self, bonus: SideResult) -> None:
        self.bonus_bets += 1
        if not bonus.net_stakes:
            self.bonus_manual_bets += 1
        elif bonus.stake is None or bonus.net is None:
            self.bonus_unknown_bets += 1
            self.bonus_unknown_win_stakes -= bonus.net_stakes
        else:
            self.bonus_handle += bonus.stake
            self.bonus_win -= bonus.net

    def add_jackpot_bet(self, seat: SeatResult, bet: Cents) -> None:
        self.wagers += 1
        self.wagered += bet
        for award in seat.awards:
            self.hits += award.status == "won"
            self.open_prizes += award.status == "open"
            if award.amount and award.status != "open":
                self.won += award.amount
                self.envy += award.amount * (award.source == ENVY)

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

    def bonus(self, currency: Currency) -> BonusPlay:
        return BonusPlay(
            bets=self.bonus_bets,
            handle=currency.text(Cents(self.bonus_handle)),
            win=currency.text(Cents(self.bonus_win)),
            unknown_bets=self.bonus_unknown_bets,
            unknown_win_stakes=self.bonus_unknown_win_stakes,
            manual_bets=self.bonus_manual_bets,
        )

    @property
    def hours(self) -> float:
        return round(self.playing_ms / _HOUR_MS, 2)


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*map(structs.astuple, tallies), strict=True)))


def playing_ms(last_ended_ms: int | None, started_ms: int, ended_ms: int) -> int:
    """How long a round took with the wait before it, or 0 if the clock cannot say."""
    if last_ended_ms is not None and 0 <= started_ms - last_ended_ms <= _IDLE_MS:
        started_ms = last_ended_ms
    # Otherwise the clock stepped, or the power was off.
    return ended_ms - started_ms if 0 < ended_ms - started_ms <= _HOUR_MS else 0


def round_tallies(
    records: RecordSource, stored: Stored[RoundPlayed], took_ms: int
) -> tuple[Tally, dict[int, Tally]]:
    """The round's, and each seat's. Playing time and overflow belong to no seat."""
    played, game = stored.fact, records.game(stored.fact.rules)
    void = int(played.status == "void")
    seats = {seat.seat: Tally(rounds=1, void_rounds=void) for seat in played.seats}
    for seat in (seat for seat in played.seats if seat.outcome != "void"):
        tally = seats[seat.seat]
        tally.add_hand(seat, manual=played.manual)
        if "bonus" in seat.side_results:
            tally.add_bonus(seat.side_results["bonus"])
        if seat.jackpot_bet:
            tally.add_jackpot_bet(seat, game.jackpot.bet)
            tally.house_paid = sum(house_part(records, stored, seat, each) for each in seat.awards)
    whole = total(seats.values())
    whole.rounds, whole.void_rounds = 1, void
    whole.timed_rounds, whole.playing_ms = int(took_ms > 0), took_ms
    for name, meter in game.jackpot.meters.items():
        if meter.cap is not None and name in played.openings:
            room = max(0, microcents(meter.cap) - played.openings[name].meter)
            whole.overflow_microcents += max(0, whole.wagered * meter.meter_rate_ppm - room)
    return whole, seats
