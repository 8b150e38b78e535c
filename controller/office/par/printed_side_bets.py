"""The par sheet's parts for the side bets, as JSON and for the terminal."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Final

from rich.table import Table

from controller.money import Cents
from controller.names import MAIN
from controller.office.par import returns as par
from controller.office.par.layout import money, one_in, percent, table
from controller.office.par.meter_returns import MeterPar, meter_par
from controller.poker.frequencies import HAND_COUNTS, chance
from controller.settings.model import Game
from controller.terminal import hand_title

_COSTS: Final = {
    "contributions": "contributions",
    "house_prizes": "prizes from the house",
    "reseeding": "reseeding",
    "make_up": "making shares up",
}


def _meters(game: Game) -> dict[str, MeterPar]:
    return {name: meter_par(rules) for name, rules in game.jackpot.meters.items()}


def jackpot_json(game: Game) -> dict[str, object]:
    rules, text = game.jackpot, game.currency.text
    if not rules.enabled:
        return {"jackpot_break_even": None, "jackpot": None}
    meters = _meters(game)
    break_even, funding = par.break_even(rules), par.funding(rules, meters.values())
    return {
        "jackpot_break_even": None if break_even is None else text(break_even),
        "jackpot": {
            "hit_rate": float(par.hit_rate(rules)),
            "hit_rates": {hand: float(chance(hand)) for hand in rules.paid_hands},
            "return_at_seed": float(par.jackpot_return(rules, rules.seed)),
            "long_run_return": funding.total,
            "funding": funding._asdict(),
            "meters": {name: _meter_json(meter, game) for name, meter in meters.items()},
        },
    }


def _meter_json(meter: MeterPar, game: Game) -> dict[str, object]:
    bet, prize = game.jackpot.bet, meter.average_prize
    return {
        "hit_rate": float(meter.hit_rate),
        "average_prize": None if prize is None else game.currency.text(Cents(round(prize))),
        "return": meter.paid / bet,
        "funding": {cost: getattr(meter, cost) / bet for cost in _COSTS},
        "estimates": meter.estimates,
    }


def jackpot_sheet(game: Game) -> Iterator[Table | str]:
    meters = _meters(game)
    yield _prizes(game)
    yield _by_meter(game, meters)
    yield _figures(game, meters)
    if any(meter.estimates for meter in meters.values()):
        yield 'A figure marked "about" is an estimate. Every other is exact.'


def _prizes(game: Game) -> Table:
    rules, rows = game.jackpot, table("Hand", "Prize", "Hands", "One bet in")
    for hand, (meter, prize) in rules.paid_hands.items():
        worth = prize.text(partial(money, game), meter if rules.levels else "the meter")
        count = f"{HAND_COUNTS[hand]:,}"
        rows.add_row(hand_title(hand), worth, count, one_in(chance(hand)))
    if hands := sum(HAND_COUNTS[hand] for hand in rules.paid_hands):
        rows.add_row("Any hand", "", f"{hands:,}", one_in(par.hit_rate(rules)), style="bold")
    return rows


def _about(figure: str, is_estimate: object) -> str:
    return f"about {figure}" if is_estimate else figure


def _by_meter(game: Game, meters: Mapping[str, MeterPar]) -> Table:
    bet = game.jackpot.bet
    rows = table("Meter", "One bet in", "Average prize", "Return", "House's cost")
    for name, meter in meters.items():
        prize = meter.average_prize
        figures = (
            "" if prize is None else money(game, Cents(round(prize))),
            percent(meter.paid / bet),
            percent((meter.paid - meter.contributions) / bet),
        )
        rows.add_row(name, one_in(meter.hit_rate), *(_about(f, meter.estimates) for f in figures))
    return rows


def _figures(game: Game, meters: Mapping[str, MeterPar]) -> Table:
    rules, funding = game.jackpot, par.funding(game.jackpot, meters.values())
    estimates = {cost for meter in meters.values() for cost in meter.estimates}
    at_seed = percent(par.jackpot_return(rules, rules.seed))
    where = "every meter at its seed" if rules.levels else f"{money(game, rules.seed)} on the meter"
    grid = Table.grid(padding=(0, 2))
    grid.add_row("Return at the seed", f"{at_seed} with {where}")
    grid.add_row("Break-even meter", _break_even(game))
    grid.add_row("Long-run return", _about(percent(funding.total), estimates))
    for cost, title in _COSTS.items():
        if cost != "make_up" or funding.make_up:
            grid.add_row(f"  {title}", _about(percent(getattr(funding, cost)), cost in estimates))
    if rules.envy:
        grid.add_row("  envy at a full table", percent(funding.envy))
    return grid


def _break_even(game: Game) -> str:
    rules, meter = game.jackpot, par.break_even(game.jackpot)
    if meter is None and any(prize.most for prize in rules.meters[MAIN].prizes.values()):
        return "none: the shares reach their limits first"
    if meter is None:
        return f"none: no prize is a share of the {'main ' if rules.levels else ''}meter"
    figure = money(game, meter) + (" on main, the rest at their seeds" if rules.levels else "")
    return figure + (", which is above jackpot.cap" if rules.cap and meter > rules.cap else "")


def felt_bets_json(game: Game) -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, rules in game.felt_bets.items():
        counts = game.as_played(name).counts
        figures[f"{name}_return"] = float(sum(par.felt_bet_returns(name, game).values()))
        figures[name] = {
            "sets": sum(counts.values()),
            "results": [
                {"hand": hand, "sets": counts[hand], "pays": odds}
                for hand, odds in rules.paytable.items()
            ],
        }
    return figures


def felt_bet_sheet(name: str, game: Game) -> Table:
    rows = table("Hand", "Pays", "Sets", "One bet in", "Return")
    counts, returns = game.as_played(name).counts, par.felt_bet_returns(name, game)
    every = sum(counts.values())

    def figures(sets: int, returned: Fraction) -> tuple[str, ...]:
        return f"{sets:,}", one_in(Fraction(sets, every)), percent(returned)

    for hand, odds in game.felt_bets[name].paytable.items():
        rows.add_row(hand_title(hand), f"{odds}:1", *figures(counts[hand], returns[hand]))
    total = figures(sum(counts[hand] for hand in returns), sum(returns.values(), Fraction()))
    rows.add_row(f"Any, of {every:,}", "", *total, style="bold")
    return rows
