"""What a round adds to a period's figures."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from controller.bets.lines import BetLine, bet_lines
from controller.bets.results import SeatResult
from controller.journal.index.house_part import house_part
from controller.journal.store.source import RecordSource, Stored
from controller.money import microcents
from controller.names import ENVY
from controller.table.records import RoundPlayed

HOUR_MS: Final = 3_600_000
_IDLE_MS: Final = 15 * 60_000
"""A longer wait between rounds is an empty table, not play."""

Sums = dict[str, int]
"""Counts and cents, by the name of their figure. A felt bet's names begin with its own.

The server stores them, so a name never changes. One that is missing is zero.
"""


def add_to(sums: Sums, more: Sums, sign: int = 1) -> None:
    for name, value in more.items():
        sums[name] = sums.get(name, 0) + sign * value


def total(parts: Iterable[Sums]) -> Sums:
    sums: Sums = {}
    for part in parts:
        add_to(sums, part)
    return sums


def playing_ms(last_ended_ms: int | None, started_ms: int, ended_ms: int) -> int:
    """How long a round took with the wait before it, or 0 if the clock cannot say."""
    if last_ended_ms is not None and 0 <= started_ms - last_ended_ms <= _IDLE_MS:
        started_ms = last_ended_ms
    # Otherwise the clock stepped, or the power was off.
    return ended_ms - started_ms if 0 < ended_ms - started_ms <= HOUR_MS else 0


def round_sums(
    records: RecordSource, stored: Stored[RoundPlayed], took_ms: int
) -> tuple[Sums, dict[int, Sums]]:
    """The round's, and each seat's. Playing time and overflow belong to no seat."""
    played, game = stored.fact, records.game(stored.fact.rules)
    rounds = {"rounds": 1, "void_rounds": int(played.status == "void")}
    seats = {seat.seat: rounds | _seat_sums(records, stored, seat) for seat in played.seats}
    whole = total(seats.values()) | rounds
    overflow = 0
    for name, meter in game.jackpot.meters.items():
        if meter.cap is not None and name in played.openings:
            room = max(0, microcents(meter.cap) - played.openings[name].meter)
            overflow += max(0, whole.get("wagered", 0) * meter.meter_rate_ppm - room)
    whole.update(timed_rounds=int(took_ms > 0), playing_ms=took_ms, overflow_microcents=overflow)
    return whole, seats


def _seat_sums(records: RecordSource, stored: Stored[RoundPlayed], seat: SeatResult) -> Sums:
    if seat.outcome == "void":
        return {}
    lines = {line.bet: line for line in bet_lines(seat, records.game(stored.fact.rules))}
    main_game = [lines.pop(bet) for bet in ("ante", "raise") if bet in lines]
    # With no shoe only the folds have a result, so counting them would show a hold of 100%.
    sums = {"hands": 1} | ({"manual_hands": 1} if stored.fact.manual else _hand_sums(main_game))
    if jackpot := lines.pop("jackpot", None):
        sums |= _award_sums(records, stored, seat) | {"wagers": 1, "wagered": jackpot.stake or 0}
    for bet, line in lines.items():
        sums |= {f"{bet}_{name}": value for name, value in _felt_sums(line).items()}
    return sums


def _hand_sums(lines: list[BetLine]) -> Sums:
    ante = lines[0].stake
    staked_antes = sum(line.stake_units for line in lines)
    nets = [line.net for line in lines if line.net is not None]
    if ante is None or len(nets) < len(lines):
        return {
            "unknown_hands": 1,
            "unknown_handle_antes": staked_antes,
            "unknown_win_antes": -sum(line.net_units for line in lines),
        }
    return {"antes": ante, "handle": ante * staked_antes, "win": -sum(nets)}


def _felt_sums(line: BetLine) -> Sums:
    if not line.net_units:
        return {"bets": 1, "manual_bets": 1}
    if line.stake is None or line.net is None:
        return {"bets": 1, "unknown_bets": 1, "unknown_win_stakes": -line.net_units}
    return {"bets": 1, "handle": line.stake, "win": -line.net}


def _award_sums(records: RecordSource, stored: Stored[RoundPlayed], seat: SeatResult) -> Sums:
    sums: Counter[str] = Counter()
    for award in seat.awards:
        won = 0 if award.status == "open" else award.amount or 0
        sums.update(
            hits=int(award.status == "won"),
            open_prizes=int(award.status == "open"),
            won=won,
            envy=won if award.source == ENVY else 0,
            house_paid=house_part(records, stored, seat, award),
        )
    return sums
