"""What a round adds to a period's figures."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Final

from controller.bets.lines import BetLine, bet_lines
from controller.bets.results import Award, SeatResult
from controller.journal.index.expected_win import expected_microcents
from controller.journal.index.house_part import house_part
from controller.journal.index.luck import luck_sums
from controller.journal.store.source import RecordSource, Stored
from controller.money import microcents
from controller.names import ENVY
from controller.settings.model import Game
from controller.table.records import RoundPlayed

HOUR_MS: Final = 3_600_000
_IDLE_MS: Final = 15 * 60_000
"""A longer wait between rounds is an empty table, not play."""
_ending: Final = attrgetter("outcome", "ante", "net", "net_antes", "side_bets")

Sums = dict[str, int]
"""Counts and cents, by the name of their figure. A felt bet's names begin with its own.

The server stores them, so a name never changes. One that is missing is zero.
"""


def add_to(sums: Sums, more: Sums) -> None:
    so_far = sums.get
    for name, value in more.items():
        sums[name] = so_far(name, 0) + value


def total(parts: Iterable[Sums]) -> Sums:
    others = iter(parts)
    sums = dict(next(others, {}))
    for part in others:
        add_to(sums, part)
    return sums


def negated(sums: Sums) -> Sums:
    return {name: -value for name, value in sums.items()}


def playing_ms(last_ended_ms: int | None, started_ms: int, ended_ms: int) -> int:
    """How long a round took with the wait before it, or 0 if the clock cannot say."""
    if last_ended_ms is not None and 0 <= started_ms - last_ended_ms <= _IDLE_MS:
        started_ms = last_ended_ms
    # Otherwise the clock stepped, or the power was off.
    return ended_ms - started_ms if 0 < ended_ms - started_ms <= HOUR_MS else 0


class RoundSums:
    """Adds one table's rounds to sums. Most hands end alike, so each ending is worked out once."""

    def __init__(self, records: RecordSource) -> None:
        self._records = records
        self._endings: dict[object, Sums] = {}

    def add(
        self, stored: Stored[RoundPlayed], took_ms: int, whole: Sums, hands: dict[int, Sums]
    ) -> None:
        """Time and overflow belong to no hand, and luck to no round."""
        played, game = stored.fact, self._records.game(stored.fact.rules)
        rounds = {"rounds": 1, "void_rounds": int(played.status == "void")}
        seats = {seat.seat: self._of_seat(stored, seat, game) for seat in played.seats}
        own = total(seats.values()) | rounds
        overflow = 0
        for name, meter in game.jackpot.meters.items():
            if meter.cap is not None and name in played.openings:
                room = max(0, microcents(meter.cap) - played.openings[name].meter)
                overflow += max(0, own.get("wagered", 0) * meter.meter_rate_ppm - room)
        own.update(timed_rounds=int(took_ms > 0), playing_ms=took_ms, overflow_microcents=overflow)
        add_to(whole, own)
        for number, sums in seats.items():
            add_to(hands.setdefault(number, {}), rounds | sums)
        for number, sums in luck_sums(played, game.rules.up_card):
            add_to(hands.setdefault(number, {}), sums)

    def _of_seat(self, stored: Stored[RoundPlayed], seat: SeatResult, game: Game) -> Sums:
        played = stored.fact
        if seat.outcome == "void":
            return {}
        blind = game.rules.blind_hands and any(
            note.kind == "blind" and note.seat == seat.seat for note in played.timeline
        )
        ending = played.rules, played.manual, blind, _ending(seat), *seat.side_results.items()
        if (sums := self._endings.get(ending)) is None:
            sums = self._endings[ending] = _seat_sums(seat, game, played.manual, blind)
        for award in seat.awards:
            by_house = house_part(self._records, stored, seat, award)
            sums = total((sums, _award_sums(award), {"house_paid": by_house}))
        return sums


def _seat_sums(seat: SeatResult, game: Game, manual: bool, blind: bool) -> Sums:
    """Of the seat, it may depend only on its `_ending` and its side results."""
    sums, staked_antes = {"hands": 1}, 0
    for line in bet_lines(seat, game):
        if line.bet in ("ante", "raise"):
            staked_antes += line.stake_units
        elif line.bet == "jackpot":
            sums |= {"wagers": 1, "wagered": line.stake or 0}
        else:
            sums |= _felt_sums(line)
    if manual:  # only the folds have a result, so counting them would show a hold of 100%
        return sums | {"manual_hands": 1}
    if seat.ante is None or seat.net is None:
        unknown = {"unknown_handle_antes": staked_antes, "unknown_win_antes": -seat.net_antes}
        return sums | {"unknown_hands": 1} | unknown
    sums |= {"antes": seat.ante, "handle": seat.ante * staked_antes, "win": -seat.net}
    return sums | {"expected_microcents": expected_microcents(game.rules, seat.ante, blind=blind)}


def _felt_sums(line: BetLine) -> Sums:
    bet = line.bet
    if not line.net_units:
        return {f"{bet}_bets": 1, f"{bet}_manual_bets": 1}
    if line.stake is None or line.net is None:
        unknown = {f"{bet}_unknown_bets": 1, f"{bet}_unknown_win_stakes": -line.net_units}
        return {f"{bet}_bets": 1} | unknown
    return {f"{bet}_bets": 1, f"{bet}_handle": line.stake, f"{bet}_win": -line.net}


def _award_sums(award: Award) -> Sums:
    if award.status == "open":
        return {"open_prizes": 1}
    won = award.amount or 0
    return {
        "hits": int(award.status == "won"),
        "won": won,
        "envy": won if award.source == ENVY else 0,
    }
