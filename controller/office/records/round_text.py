"""A finished round in the terminal, as `demo` and `bench` show it."""

from typing import Final

from rich.text import Text

from controller.bets.results import SeatResult, SideResult
from controller.money import Cents, Currency
from controller.names import MAIN
from controller.poker.hands import HandName
from controller.table.records import RoundPlayed
from controller.terminal import cards_text, grouped, hand_title

WIDTH: Final = 79


def round_text(played: RoundPlayed, currency: Currency) -> Text:
    title = f"Round {played.number}"
    title += ", void" if played.status == "void" else ", amended" if played.revision else ""
    meter = "Jackpot offline" if played.meters else ""
    if played.meter is not None:
        meter = f"Jackpot {grouped(played.meter, currency)} {currency.code}"
    rule = "─" * (WIDTH - len(title) - len(meter) - 2)
    dealer = played.dealer
    verdict = {True: "qualifies", False: "does not qualify", None: ""}[dealer.qualifies]
    lines = [
        Text.assemble((title, "bold"), (f" {rule} ", "dim"), (meter, "bold yellow")),
        _hand("Dealer", dealer.cards, dealer.hand) + Text(verdict, "cyan"),
    ]
    if levels := [_level(*each, currency) for each in played.meters.items() if each[0] != MAIN]:
        lines.insert(1, Text("   ".join(levels).rjust(WIDTH), "yellow"))
    for seat in played.seats:
        lines.append(_seat(seat, currency))
        if bonus := seat.side_results.get("bonus"):
            lines.append(_bonus(bonus, currency))
        if seat.jackpot_won != 0:
            won = "waits for the pool"
            if seat.jackpot_won is not None:
                won = f"pays {grouped(seat.jackpot_won, currency)}"
                sources = [award.source for award in seat.awards if award.amount]
                won += f" ({', '.join(sources)})" if levels else ""
            lines.append(Text(f"{'':10}*** The jackpot bet {won} ***", "bold yellow"))
    return Text("\n").join([*lines, Text()])


def _level(name: str, amount: Cents | None, currency: Currency) -> str:
    return f"{name} {'offline' if amount is None else grouped(amount, currency)}"


def _bonus(bonus: SideResult, currency: Currency) -> Text:
    odds = bonus.net_stakes
    outcome = f"wins {odds}:1" if odds > 0 else "loses" if odds else ""
    stake = "" if bonus.stake is None else f"bet {grouped(bonus.stake, currency):>7}"
    net = f"{odds:+} bets" if odds else ""
    if bonus.net is not None:
        net = grouped(bonus.net, currency, signed=True)
    hand = hand_title(bonus.hand) if bonus.hand else ""
    line = f"{'':10}{'5+1 bonus':16}{hand:16}{outcome:10} {stake:15}{net:>11}"
    return Text(line.rstrip(), "green" if odds > 0 else "dim")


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
        "forfeit": "forfeits",
        "manual": "by hand",
    }[seat.outcome]
    ante = "" if seat.ante is None else f"ante {grouped(seat.ante, currency):>6}"
    net = "" if seat.outcome == "manual" else f"{seat.net_antes:+} antes"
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
