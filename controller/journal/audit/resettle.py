"""Settle a recorded round again from its cards and stakes, under its own rules and arithmetic."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import DealerResult, Result, SeatResult
from controller.bets.wagers import Prices, Ruling, Wager
from controller.jackpot.meter import Draws, ceiling_in_force
from controller.money import Cents, microcents
from controller.names import DEALER
from controller.settings.model import Game
from controller.table.records import RoundPlayed

_SEAT_FIELDS: Final = (*SeatResult.__struct_fields__, "prize_status", "prize", "envy")


class PoolOutcome(NamedTuple):
    """What a shared jackpot has said of a round so far, by meter."""

    prices: dict[str, dict[int, Cents]]
    draws: dict[str, Draws]


class Resettlement:
    """One recorded round. Only its cards, stakes, decisions and rulings are taken on trust."""

    def __init__(self, played: RoundPlayed, game: Game) -> None:
        self.played, self.game = played, game
        self._recorded = Result(played.dealer, {seat.seat: seat for seat in played.seats})
        self._wagers = {seat.seat: _wager(seat) for seat in played.seats}
        self._arithmetic = VERSIONS[played.arithmetic]
        self.stakes = jackpot_bet.stakes(game.jackpot, self._recorded, self._wagers)
        self.calculations = {
            name: self._arithmetic.meter(
                played.openings[name], meter, self.stakes, played.draws.get(name, {})
            )
            for name, meter in game.jackpot.meters.items()
            if name in played.openings
        }
        """What it does to each of the table's own meters that it reached."""

    def disagreements(self, pool: PoolOutcome) -> Iterator[str]:
        """Each way in which the record differs."""
        played, meters = self.played, self.game.jackpot.meters
        if played.status == "void" and any(seat.outcome != "void" for seat in played.seats):
            yield "it is void, but a seat is settled"
            return
        if len(self._wagers) < len(played.seats):
            yield "it has one seat twice"
            return
        if self.stakes.bets and not played.linked and played.openings.keys() != meters.keys():
            yield "it has jackpot bets but no opening balances"
            return
        yield from self._impossible_draws()
        if played.linked and played.draws != pool.draws:
            yield "its draws are not the pool's"
        try:
            expected = self._settled_again(pool)
        except ValueError as error:
            yield f"it cannot be settled: {error}"
        else:
            if expected != self._recorded:
                yield from _results_differ(self._recorded, expected)
        if played.status == "settled" and _shows_a_card_twice(played):
            yield "one card is in two of the hands that were compared"

    def _impossible_draws(self) -> Iterator[str]:
        """A draw is never made again, but each bet must have had one, and the ceiling must hold."""
        entrants, meters = self.stakes.entrants, self.game.jackpot.meters
        for name, calculation in self.calculations.items():
            if (ceiling := ceiling_in_force(calculation.closing, meters[name])) is None:
                continue
            if not calculation.draws.keys() >= set(entrants):
                yield f"a bet has no draw for {name}"
            elif entrants and calculation.closing.meter >= microcents(ceiling):
                yield f"{name} reached its ceiling with no hit"

    def _settled_again(self, pool: PoolOutcome) -> Result:
        played, game, wagers = self.played, self.game, self._wagers
        hands = {DEALER: played.dealer.cards} | {seat.seat: seat.cards for seat in played.seats}
        result = self._arithmetic.play(game.rules, hands, wagers, played.manual)
        return self._arithmetic.with_awards(game, result, wagers, self._prices(pool))

    def _prices(self, pool: PoolOutcome) -> Prices:
        if not self.played.linked:
            return Prices({name: each.awards for name, each in self.calculations.items()})
        # A share of a shared meter depends on other tables, so the pool's own answer is the check.
        # Nothing has been paid on an open prize, so its amount is taken as it was then known.
        known: dict[str, dict[int, Cents | None]] = {
            name: {**pool.prices.get(name, {})} for name in self.game.jackpot.meters
        }
        still_open = self._recorded.prizes("open")
        for seat, prize in still_open:
            if prize.source in known and (seat.seat in known[prize.source] or not prize.drawn):
                known[prize.source][seat.seat] = prize.amount
        return Prices(known, deferred=bool(still_open)).with_hits(pool.draws)


def _wager(seat: SeatResult) -> Wager:
    wager = Wager(
        ante=seat.ante,
        side_bets=seat.side_bets,
        decision="raise" if seat.raised else "fold",
        void=seat.outcome == "void",
        keyed=seat.cards if seat.keyed else (),
        forfeited=seat.outcome == "forfeit",
    )
    for prize in seat.awards:
        if prize.status in ("won", "rejected"):
            amount = None if prize.status == "rejected" else prize.amount
            wager.rulings[prize.source] = Ruling(seat.hand_of(prize), amount)
    if seat.late:
        wager.late["ante"] = seat.late
    for bet, side in seat.side_results.items():
        if side.stake:
            wager.amounts[bet] = side.stake
        if side.late:
            wager.late[bet] = side.late
    return wager


def _shows_a_card_twice(played: RoundPlayed) -> bool:
    cards = list(played.dealer.cards)
    for seat in played.seats:
        if seat.compared or ((seat.awards or seat.side_results) and seat.wins_on_cards):
            cards += seat.cards
    read = list(filter(None, cards))
    return len(set(read)) < len(read)


def _results_differ(recorded: Result, expected: Result) -> Iterator[str]:
    dealer_fields = DealerResult.__struct_fields__
    yield from _differences("the dealer", recorded.dealer, expected.dealer, dealer_fields)
    for number, seat in recorded.seats.items():
        # Whether it had a slip is a matter of the house's controls, and not of the arithmetic.
        again = replace(expected.seats[number], on_slip=seat.on_slip)
        yield from _differences(f"seat {number}", seat, again, _SEAT_FIELDS)


def _differences(
    whose: str, recorded: object, expected: object, names: tuple[str, ...]
) -> Iterator[str]:
    if recorded == expected:
        return
    differing = [name for name in names if getattr(recorded, name) != getattr(expected, name)]
    if differing[-1] != "awards" and "awards" in differing:
        differing.remove("awards")  # what follows says it more plainly
    for name in differing:
        was, should = getattr(recorded, name), getattr(expected, name)
        yield f"{whose} has {name} {was} on record, but settles again as {should}"
