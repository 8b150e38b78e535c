"""A par sheet as JSON, and as tables for the terminal."""

import math
from fractions import Fraction
from typing import Final

from rich.table import Table

from controller.locales import ENGLISH
from controller.money import Cents
from controller.office.par.layout import money, percent, table
from controller.office.par.main_game import ParLine, ParSheet, par_sheet
from controller.office.par.printed_side_bets import (
    felt_bet_sheet,
    felt_bets_json,
    jackpot_json,
    jackpot_sheet,
)
from controller.poker.hands import Outcome
from controller.poker.settlement import PAYS_MAX, RAISE_ANTES
from controller.settings.model import Game
from controller.terminal import console, hand_title

_OUTCOMES: Final[dict[Outcome, str]] = {
    "no_qualify": "Dealer does not qualify",
    "push": "Push",
    "fold": "Fold",
    "lose": "Lose",
}


def sheet_json(sheet: ParSheet, game: Game, ante: Cents | None) -> dict[str, object]:
    """Money is text, counts are integers, and rates are fractions of one."""
    return {
        "house_edge": float(sheet.house_edge),
        "deals": sheet.deals,
        "variance": float(sheet.variance),
        "raise_rate": float(sheet.raise_rate),
        "ante": None if ante is None else game.currency.text(ante),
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
        **({"blind_house_edge": float(_blind_edge(game, ante))} if game.rules.blind_hands else {}),
        **jackpot_json(game),
        **felt_bets_json(game),
    }


def _blind_edge(game: Game, ante: Cents | None) -> Fraction:
    return par_sheet(game.rules.paytable, ante, game.rules.seat_cap, blind=True).house_edge


def print_sheet(sheet: ParSheet, game: Game, ante: Cents | None) -> None:
    """Print the main game, then each side bet."""
    out = console()
    out.print("Ante and raise: one player, best play", style="bold")
    out.print(_results(sheet))
    out.print(_main_figures(sheet, game, ante))
    if game.jackpot.enabled:
        out.print(f"\nJackpot bet of {money(game, game.jackpot.bet)}", style="bold")
        out.print(*jackpot_sheet(game))
    for name in game.felt_bets:
        bet = game.as_played(name)
        out.print(f"\n{bet.words[ENGLISH].title.capitalize()}: {bet.judged_on}", style="bold")
        out.print(felt_bet_sheet(name, game))


def _results(sheet: ParSheet) -> Table:
    rows = table("Result", "Antes", "Deals", "Chance", "Return")
    for result in sheet.results:
        chance = Fraction(result.deals, sheet.deals)
        rows.add_row(
            _title(result),
            f"{float(result.net_antes):+,.2f}".removesuffix(".00") if result.net_antes else "0",
            f"{result.deals:,}",
            percent(chance, 6),
            percent(chance * result.net_antes, 6),
        )
    total = ("Total", "", f"{sheet.deals:,}", "", percent(-sheet.house_edge, 6))
    rows.add_row(*total, style="bold")
    return rows


def _title(result: ParLine) -> str:
    if result.hand is None:
        return _OUTCOMES[result.outcome]
    return f"Win, {hand_title(result.hand).lower()}" + ("*" if result.capped else "")


def _main_figures(sheet: ParSheet, game: Game, ante: Cents | None) -> Table:
    staked = 1 + RAISE_ANTES * sheet.raise_rate
    grid = Table.grid(padding=(0, 2))
    grid.add_row("House edge", f"{percent(sheet.house_edge, 6)} of the ante")
    grid.add_row("", f"{percent(sheet.house_edge / staked, 6)} of all that is staked")
    grid.add_row("Raises", f"{percent(sheet.raise_rate)} of hands")
    grid.add_row("Variance", f"{float(sheet.variance):.6f} antes squared")
    grid.add_row("Standard deviation", f"{math.sqrt(sheet.variance):.6f} antes")
    if game.rules.blind_hands:
        edge = percent(_blind_edge(game, ante), 6)
        grid.add_row("Blind hands", f"{edge} of the ante to the house, as every hand is raised")
    if ante and PAYS_MAX in game.rules.paytable.values():
        grid.add_row("Maximum payout", f"counted at an ante of {money(game, ante)}")
    if game.rules.seat_cap is not None:
        if ante is None:
            effect = "is left out; give --ante to apply it"
        elif any(result.capped for result in sheet.results):
            effect = f"cuts the wins marked * at an ante of {money(game, ante)}"
        else:
            effect = f"cuts no win at an ante of {money(game, ante)}"
        grid.add_row("Payout cap", f"{money(game, game.rules.seat_cap)} {effect}")
    return grid
