"""A finished round in the terminal, as `demo` and `bench` show it."""

from typing import Final

from rich.text import Text

from controller.bets.results import SeatResult
from controller.cli.terminal import cards_text, hand_title
from controller.money import Cents, Currency
from controller.poker.hands import HandName
from controller.table.records import RoundPlayed

WIDTH: Final = 79


def grouped(cents: Cents, currency: Currency, *, signed: bool = False) -> str:
    """An amount for people: `+1,010.00`."""
    whole, point, part = currency.text(Cents(abs(cents))).partition(".")
    sign = "-" if cents < 0 else "+" if signed and cents else ""
    return f"{sign}{int(whole):,}{point}{part}"


def round_text(played: RoundPlayed, currency: Currency) -> Text:
    title = f"Round {played.number}"
    title += ", void" if played.status == "void" else ", amended" if played.revision else ""
    meter = "Jackpot offline"
    if played.meter is not None:
        meter = f"Jackpot {grouped(played.meter, currency)} {currency.code}"
    rule = "─" * (WIDTH - len(title) - len(meter) - 2)
    dealer = played.dealer
    verdict = {True: "qualifies", False: "does not qualify", None: ""}[dealer.qualifies]
    lines = [
        Text.assemble((title, "bold"), (f" {rule} ", "dim"), (meter, "bold yellow")),
        _hand("Dealer", dealer.cards, dealer.hand) + Text(verdict, "cyan"),
    ]
    for seat in played.seats:
        lines.append(_seat(seat, currency))
        if seat.jackpot_won != 0:
            won = "waits for the pool"
            if seat.jackpot_won is not None:
                won = f"pays {grouped(seat.jackpot_won, currency)}"
            lines.append(Text(f"{'':10}*** The jackpot bet {won} ***", "bold yellow"))
    return Text("\n").join([*lines, Text()])


def _hand(holder: str, cards: tuple[str | None, ...], hand: HandName | None) -> Text:
    shown = cards_text(cards)
    shown.pad_right(16 - len(shown))
    return Text.assemble(f"  {holder:8}", shown, f"{hand_title(hand) if hand else '':16}")


def _seat(seat: SeatResult, currency: Currency) -> Text:
    outcome = {
        "fold": "folds",
        "no_qualify": "wins ante",
        "win": "capped" if seat.capped else f"wins {seat.raise_odds}:1",
        "lose": "loses",
        "push": "pushes",
        "void": "void",
    }[seat.outcome]
    ante = "" if seat.ante is None else f"ante {grouped(seat.ante, currency):>6}"
    net = f"{seat.net_antes:+} antes"
    if seat.net is not None:
        net = grouped(seat.net, currency, signed=True)
    style = "green" if seat.net_antes > 0 else "red" if seat.net_antes < 0 else ""
    return Text.assemble(
        _hand(f"Seat {seat.seat}", seat.cards, seat.hand),
        (f"{outcome:11}", style),
        (f"{ante:12}", "dim"),
        ("JP " if seat.jackpot_bet else "   ", "yellow"),
        (f"{net:>11}", style),
    )
