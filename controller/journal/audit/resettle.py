"""Settle a recorded round again from its cards and stakes, under its own rules and arithmetic."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from controller.bets import jackpot_bet
from controller.bets.arithmetic import VERSIONS
from controller.bets.results import DealerResult, LateAnte, Result, SeatResult
from controller.bets.wagers import Prices, Ruling, Wager
from controller.jackpot.meter import Draws, JackpotCalculation, Stakes, ceiling_in_force
from controller.money import Cents, microcents
from controller.names import DEALER, Bet
from controller.settings.model import Game, JackpotRules
from controller.table.records import RoundPlayed

_SEAT_FIELDS: Final = (*SeatResult.__struct_fields__, "prize_status", "prize", "envy")


class PoolOutcome(NamedTuple):
    """What a shared jackpot has said of a round so far, by meter."""

    prices: dict[str, dict[int, Cents]]
    draws: dict[str, Draws]


def _result(played: RoundPlayed) -> Result:
    return Result(played.dealer, {seat.seat: seat for seat in played.seats})


def _wagers(played: RoundPlayed) -> dict[int, Wager]:
    """Only the stakes, the decisions and the rulings are taken from the record."""
    return {
        seat.seat: Wager(
            ante=seat.ante,
            side_bets=seat.side_bets,
            decision="raise" if seat.raised else "fold",
            void=seat.outcome == "void",
            rulings={
                prize.source: Ruling(
                    seat.hand_of(prize), None if prize.status == "rejected" else prize.amount
                )
                for prize in seat.prizes
                if prize.status in ("won", "rejected")
            },
            amounts={bet: side.stake for bet, side in seat.side_results.items() if side.stake},
            late=_late_amounts(seat),
            keyed=seat.cards if seat.keyed else (),
            forfeited=seat.outcome == "forfeit",
        )
        for seat in played.seats
    }


def _late_amounts(seat: SeatResult) -> dict[Bet, LateAnte]:
    late: dict[Bet, LateAnte] = {"ante": seat.late} if seat.late else {}
    for bet, side in seat.side_results.items():
        if side.late:
            late[bet] = side.late
    return late


def stakes_of(played: RoundPlayed, rules: JackpotRules) -> Stakes:
    return jackpot_bet.stakes(rules, _result(played), _wagers(played))


def own_calculations(played: RoundPlayed, rules: JackpotRules) -> dict[str, JackpotCalculation]:
    """What the round does to each of the table's own meters that it reached."""
    work_out, stakes = VERSIONS[played.arithmetic].meter, stakes_of(played, rules)
    return {
        name: work_out(played.openings[name], meter, stakes, played.draws.get(name, {}))
        for name, meter in rules.meters.items()
        if name in played.openings
    }


def disagreements(played: RoundPlayed, game: Game, pool: PoolOutcome) -> Iterator[str]:
    """Each way in which the record differs."""
    if played.status == "void" and any(seat.outcome != "void" for seat in played.seats):
        yield "it is void, but a seat is settled"
        return
    unopened = not played.linked and played.openings.keys() != game.jackpot.meters.keys()
    if unopened and stakes_of(played, game.jackpot).bets:
        yield "it has jackpot bets but no opening balances"
        return
    yield from _impossible_draws(played, game.jackpot)
    if played.linked and played.draws != pool.draws:
        yield "its draws are not the pool's"
    try:
        expected = _settled_again(played, game, pool)
    except ValueError as error:
        yield f"it cannot be settled: {error}"
    else:
        dealer_fields = DealerResult.__struct_fields__
        yield from _differences("the dealer", played.dealer, expected.dealer, dealer_fields)
        for seat in played.seats:
            # Whether it had a slip is a matter of the house's controls, and not of the arithmetic.
            again = replace(expected.seats[seat.seat], on_slip=seat.on_slip)
            yield from _differences(f"seat {seat.seat}", seat, again, _SEAT_FIELDS)
    shown = [
        played.dealer.cards,
        *(seat.cards for seat in played.seats if seat.compared or seat.wins_on_cards),
    ]
    cards = [card for hand in shown for card in hand if card]
    if played.status == "settled" and len(set(cards)) < len(cards):
        yield "one card is in two of the hands that were compared"


def _impossible_draws(played: RoundPlayed, rules: JackpotRules) -> Iterator[str]:
    """A draw is never made again, but each bet must have had one, and the ceiling must hold."""
    entrants = stakes_of(played, rules).entrants
    for name, calculation in own_calculations(played, rules).items():
        if (ceiling := ceiling_in_force(calculation.closing, rules.meters[name])) is None:
            continue
        if not calculation.draws.keys() >= set(entrants):
            yield f"a bet has no draw for {name}"
        elif entrants and calculation.closing.meter >= microcents(ceiling):
            yield f"{name} reached its ceiling with no hit"


def _settled_again(played: RoundPlayed, game: Game, pool: PoolOutcome) -> Result:
    arithmetic, wagers = VERSIONS[played.arithmetic], _wagers(played)
    hands = {DEALER: played.dealer.cards} | {seat.seat: seat.cards for seat in played.seats}
    result = arithmetic.play(game.rules, hands, wagers, played.manual)
    return arithmetic.with_awards(game, result, wagers, _prices(played, game.jackpot, pool))


def _prices(played: RoundPlayed, rules: JackpotRules, pool: PoolOutcome) -> Prices:
    if not played.linked:
        return Prices({name: each.awards for name, each in own_calculations(played, rules).items()})
    # A share of a shared meter depends on other tables, so the pool's own answer is the check.
    # Nothing has been paid on an open prize, so its amount is taken as it was then known.
    known: dict[str, dict[int, Cents | None]] = {
        name: {**pool.prices.get(name, {})} for name in rules.meters
    }
    still_open = _result(played).prizes("open")
    for seat, prize in still_open:
        if prize.source in known and (seat.seat in known[prize.source] or not prize.drawn):
            known[prize.source][seat.seat] = prize.amount
    return Prices(known, deferred=bool(still_open)).with_hits(pool.draws)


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
