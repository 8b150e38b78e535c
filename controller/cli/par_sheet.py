"""A par sheet as JSON, and as tables for the terminal."""

import math
from fractions import Fraction
from typing import Final

from rich import box
from rich.table import Column, Table

from controller.bets import par
from controller.cli.terminal import console, hand_title
from controller.money import MILLION, Cents
from controller.poker.frequencies import HAND_COUNTS
from controller.poker.hands import HANDS, HandName, Outcome
from controller.poker.odds import ParSheet, Result
from controller.poker.settlement import RAISE_ANTES
from controller.settings.model import Game

_OUTCOMES: Final[dict[Outcome, str]] = {
    "no_qualify": "Dealer does not qualify",
    "push": "Push",
    "fold": "Fold",
    "lose": "Lose",
}


def sheet_json(sheet: ParSheet, game: Game, ante: Cents | None) -> dict[str, object]:
    """Money is text, counts are integers, and rates are fractions of one."""
    jackpot, money = game.jackpot, game.currency.text
    break_even, funding = par.break_even(jackpot), par.funding(jackpot)
    return {
        "house_edge": float(sheet.house_edge),
        "deals": sheet.deals,
        "jackpot_break_even": None if break_even is None else money(break_even),
        "variance": float(sheet.variance),
        "raise_rate": float(sheet.raise_rate),
        "ante": None if ante is None else money(ante),
        "results": [
            {
                "outcome": result.outcome,
                "hand": result.hand,
                "deals": result.deals,
                "pays": float(result.net_antes),
                "capped": result.capped,
            }
            for result in sheet.results
        ],
        "jackpot": {
            "hit_rate": float(par.hit_rate(jackpot)),
            "hit_rates": {hand: float(par.chance(hand)) for hand in _prize_hands(game)},
            "return_at_seed": float(par.jackpot_return(jackpot, jackpot.seed)),
            "long_run_return": funding.total,
            "funding": funding._asdict(),
        },
    }


def print_sheet(sheet: ParSheet, game: Game, ante: Cents | None) -> None:
    """Print the main game, then the jackpot."""
    out = console()
    out.print("Ante and raise: one player, best play", style="bold")
    out.print(_results(sheet))
    out.print(_main_figures(sheet, game, ante))
    out.print(f"\nJackpot bet of {_money(game, game.jackpot.bet)}", style="bold")
    out.print(_prizes(game))
    out.print(_jackpot_figures(game))


def _results(sheet: ParSheet) -> Table:
    table = _table("Result", "Antes", "Deals", "Chance", "Return")
    for result in sheet.results:
        chance = Fraction(result.deals, sheet.deals)
        table.add_row(
            _title(result),
            f"{float(result.net_antes):+,.2f}".removesuffix(".00") if result.net_antes else "0",
            f"{result.deals:,}",
            _percent(chance, 6),
            _percent(chance * result.net_antes, 6),
        )
    total = ("Total", "", f"{sheet.deals:,}", "", _percent(-sheet.house_edge, 6))
    table.add_row(*total, style="bold")
    return table


def _title(result: Result) -> str:
    if result.hand is None:
        return _OUTCOMES[result.outcome]
    return f"Win, {hand_title(result.hand).lower()}" + ("*" if result.capped else "")


def _main_figures(sheet: ParSheet, game: Game, ante: Cents | None) -> Table:
    staked = 1 + RAISE_ANTES * sheet.raise_rate
    grid = Table.grid(padding=(0, 2))
    grid.add_row("House edge", f"{_percent(sheet.house_edge, 6)} of the ante")
    grid.add_row("", f"{_percent(sheet.house_edge / staked, 6)} of all that is staked")
    grid.add_row("Raises", f"{_percent(sheet.raise_rate)} of hands")
    grid.add_row("Variance", f"{float(sheet.variance):.6f} antes squared")
    grid.add_row("Standard deviation", f"{math.sqrt(sheet.variance):.6f} antes")
    if game.rules.max_raise_payout is not None:
        if ante is None:
            effect = "is left out; give --ante to apply it"
        elif any(result.capped for result in sheet.results):
            effect = f"cuts the wins marked * at an ante of {_money(game, ante)}"
        else:
            effect = f"cuts no win at an ante of {_money(game, ante)}"
        grid.add_row("Payout cap", f"{_money(game, game.rules.max_raise_payout)} {effect}")
    return grid


def _prize_hands(game: Game) -> list[HandName]:
    return [hand for hand in reversed(HANDS) if hand in game.jackpot.prizes]


def _prizes(game: Game) -> Table:
    table = _table("Hand", "Prize", "Hands", "One bet in")
    for hand in _prize_hands(game):
        prize = game.jackpot.prizes[hand]
        share = f"{100 * prize.share_ppm / MILLION:g}% of the meter"
        table.add_row(
            hand_title(hand),
            share if prize.share_ppm else _money(game, prize.amount),
            f"{HAND_COUNTS[hand]:,}",
            f"{float(1 / par.chance(hand)):,.1f}",
        )
    if hit_rate := par.hit_rate(game.jackpot):
        hands = sum(HAND_COUNTS[hand] for hand in game.jackpot.prizes)
        table.add_row("Any prize", "", f"{hands:,}", f"{float(1 / hit_rate):,.1f}", style="bold")
    return table


def _jackpot_figures(game: Game) -> Table:
    rules, funding = game.jackpot, par.funding(game.jackpot)
    at_seed = _percent(par.jackpot_return(rules, rules.seed))
    grid = Table.grid(padding=(0, 2))
    grid.add_row("Return at the seed", f"{at_seed} with {_money(game, rules.seed)} on the meter")
    grid.add_row("Break-even meter", _break_even(game))
    grid.add_row("Long-run return", f"about {_percent(funding.total)}")
    grid.add_row("  contributions", _percent(funding.contributions))
    grid.add_row("  prizes from the house", _percent(funding.house_prizes))
    grid.add_row("  reseeding", f"about {_percent(funding.reseeding)}")
    if rules.envy:
        grid.add_row("  envy at a full table", _percent(funding.envy))
    return grid


def _break_even(game: Game) -> str:
    meter, cap = par.break_even(game.jackpot), game.jackpot.cap
    if meter is None:
        return "none: no prize is a share of the meter"
    beyond_cap = cap is not None and meter > cap
    return _money(game, meter) + (", which is above jackpot.cap" if beyond_cap else "")


def _table(first: str, *figures: str) -> Table:
    # A figure folds onto a second line in a narrow terminal, so that no digit is dropped.
    columns = (Column(heading, justify="right", overflow="fold") for heading in figures)
    return Table(first, *columns, box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)


def _money(game: Game, cents: Cents) -> str:
    whole, point, part = game.currency.text(cents).partition(".")
    return f"{int(whole):,}{point}{part} {game.currency.code}"


def _percent(rate: Fraction | float, places: int = 2) -> str:
    return f"{float(rate):.{places}%}"
