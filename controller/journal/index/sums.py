"""What a round adds to a period's figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Final, NamedTuple

from msgspec import Struct

from controller.bets.lines import BetLine, bet_lines
from controller.bets.results import Award, SeatResult
from controller.journal.index.expected_win import expected_microcents
from controller.journal.index.house_part import house_part
from controller.journal.index.luck import count_luck
from controller.journal.store.source import RecordSource, Stored
from controller.money import microcents
from controller.names import ENVY
from controller.settings.model import Game
from controller.table.records import RoundPlayed

HOUR_MS: Final = 3_600_000
_IDLE_MS: Final = 15 * 60_000
"""A longer wait between rounds is an empty table, not play."""
_seat: Final = attrgetter("seat")
_result: Final = attrgetter("outcome", "ante", "net", "net_antes", "side_bets")

Sums = dict[str, int]
"""Counts and cents, by the name of their figure. A felt bet's names begin with its own.

The server stores them, so a name never changes. One that is missing is zero.
"""


def add_to(sums: Sums, more: Sums, times: int = 1) -> None:
    so_far = sums.get
    for name, value in more.items():
        sums[name] = so_far(name, 0) + value * times


def total(parts: Iterable[Sums]) -> Sums:
    others = iter(parts)
    sums = dict(next(others, {}))
    for part in others:
        add_to(sums, part)
    return sums


def playing_ms(last_ended_ms: int | None, started_ms: int, ended_ms: int) -> int:
    """How long a round took with the wait before it, or 0 if the clock cannot say."""
    if last_ended_ms is not None and 0 <= started_ms - last_ended_ms <= _IDLE_MS:
        started_ms = last_ended_ms
    # Otherwise the clock stepped, or the power was off.
    return ended_ms - started_ms if 0 < ended_ms - started_ms <= HOUR_MS else 0


class Wins(NamedTuple):
    """The house's, on antes and raises."""

    cents: int = 0
    expected_microcents: int = 0


class _Ending(Struct, eq=False):
    """One way for a hand to end."""

    sums: Sums


class _DealersTally:
    def __init__(self) -> None:
        self.whole = defaultdict[str, int](int)
        """Time and overflow, which belong to no hand."""
        self.luck = defaultdict[int, defaultdict[str, int]](lambda: defaultdict(int))
        self.endings = defaultdict[str, Counter[tuple[int, _Ending]]](Counter)
        """By the round's status, how often each seat's hand ended each way."""


class RoundTally:
    """Counts one table's rounds. Most hands end alike, so each ending is worked out only once."""

    def __init__(self, records: RecordSource) -> None:
        self._records = records
        self._endings = defaultdict[tuple[int, bool], dict[object, _Ending]](dict)
        self._dealers = defaultdict[str, _DealersTally](_DealersTally)

    def count(self, stored: Stored[RoundPlayed], took_ms: int) -> Wins:
        played, game = stored.fact, self._records.game(stored.fact.rules)
        tally, endings = self._dealers[played.dealer_name], self._endings_of(stored, game)
        tally.endings[played.status].update(zip(map(_seat, played.seats), endings, strict=True))
        count_luck(played, game.rules.up_card, tally.luck)
        win = expected = wagered = overflow = 0
        for each in endings:
            win += each.sums.get("win", 0)
            expected += each.sums.get("expected_microcents", 0)
            wagered += each.sums.get("wagered", 0)
        for name, meter in game.jackpot.meters.items():
            if meter.cap is not None and name in played.openings:
                room = max(0, microcents(meter.cap) - played.openings[name].meter)
                overflow += max(0, wagered * meter.meter_rate_ppm - room)
        whole = tally.whole
        whole["rounds"] += 1
        whole["void_rounds"] += played.status == "void"
        whole["timed_rounds"] += took_ms > 0
        whole["playing_ms"] += took_ms
        whole["overflow_microcents"] += overflow
        return Wins(win, expected)

    def empty_into(
        self, dealers: dict[str, Sums], hands: dict[str, dict[int, Sums]], sign: int = 1
    ) -> None:
        """Add all that has been counted to each dealer's sums and her seats', or take it away."""
        for name, tally in self._dealers.items():
            whole, seats = dealers.setdefault(name, {}), hands.setdefault(name, {})
            add_to(whole, tally.whole, sign)
            for status, endings in tally.endings.items():
                rounds = {"rounds": 1, "void_rounds": int(status == "void")}
                for (seat, ending), times in endings.items():
                    add_to(whole, ending.sums, sign * times)
                    add_to(seats.setdefault(seat, {}), rounds | ending.sums, sign * times)
            for seat, luck in tally.luck.items():
                if luck:
                    add_to(seats.setdefault(seat, {}), luck, sign)
        self._dealers.clear()

    def _endings_of(self, stored: Stored[RoundPlayed], game: Game) -> list[_Ending]:
        played, endings = stored.fact, []
        known = self._endings[played.rules, played.manual]
        notes = played.timeline if game.rules.blind_hands else ()
        blind = [note.seat for note in notes if note.kind == "blind"]
        for seat in played.seats:
            key, is_blind = _result(seat), seat.seat in blind
            if is_blind or seat.side_results:
                key = key, is_blind, *seat.side_results.items()
            if (ending := known.get(key)) is None:
                ending = known[key] = _Ending(_seat_sums(seat, game, played.manual, is_blind))
            for award in seat.awards if seat.outcome != "void" else ():
                by_house = {"house_paid": house_part(self._records, stored, seat, award)}
                ending = _Ending(total((ending.sums, _award_sums(award), by_house)))
            endings.append(ending)
        return endings


def _seat_sums(seat: SeatResult, game: Game, manual: bool, blind: bool) -> Sums:
    """Of the seat, it may depend only on its `_result` and its side results."""
    if seat.outcome == "void":
        return {}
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
