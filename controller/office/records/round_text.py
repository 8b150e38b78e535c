"""A finished round in the terminal, as `demo` and `bench` show it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Final

from rich.text import Text

from controller.names import ENVY
from controller.office.records.shown_seats import ShownFeltBet, ShownSeat, felt_titles, shown_seat
from controller.poker.hands import HandName
from controller.poker.settlement import odds_text
from controller.settings.model import Game
from controller.table.records import RoundPlayed
from controller.terminal import cards_text, grouped, hand_title

WIDTH: Final = 79


def round_text(played: RoundPlayed, game: Game) -> Text:
    title = f"Round {played.number}"
    title += ", void" if played.status == "void" else ", amended" if played.revision else ""
    amounts = {
        name: "offline" if amount is None else grouped(amount, game.currency)
        for name, amount in played.meters.items()
    }
    first = next(iter(amounts), None)
    meter = f"Jackpot {amounts.pop(first)}" if first else ""
    if first and played.meters[first] is not None:
        meter += f" {game.currency.code}"
    rule = "─" * (WIDTH - len(title) - len(meter) - 2)
    lines = [Text.assemble((title, "bold"), (f" {rule} ", "dim"), (meter, "bold yellow"))]
    if levels := "   ".join(f"{name} {amount}" for name, amount in amounts.items()):
        lines.append(Text(levels.rjust(WIDTH), "yellow"))
    dealer = played.dealer
    verdict = {True: "qualifies", False: "does not qualify", None: ""}[dealer.qualifies]
    lines.append(_hand("Dealer", dealer.cards, dealer.hand) + Text(verdict, "cyan"))
    for seat in played.seats:
        lines += _seat_lines(shown_seat(seat, game), names_meters=bool(levels))
    return Text("\n").join([*lines, Text()])


def _seat_lines(seat: ShownSeat, *, names_meters: bool) -> Iterator[Text]:
    yield _main_game(seat)
    for bet, side in seat.felt_bets.items():
        yield _felt_bet(felt_titles()[bet], side)
    if seat.jackpot_won is None:
        won = "waits for the pool"
    elif Decimal(seat.jackpot_won):
        won = f"pays {_grouped(seat.jackpot_won)}"
        paid = [*((prize.meter, prize.amount) for prize in seat.prizes), (ENVY, seat.envy)]
        sources = ", ".join(name for name, amount in paid if Decimal(amount or 0))
        won += f" ({sources})" if names_meters else ""
    else:
        return
    yield Text(f"{'':10}*** The jackpot bet {won} ***", "bold yellow")


def _felt_bet(title: str, side: ShownFeltBet) -> Text:
    odds = side.net_stakes
    outcome = {"wins": f"wins {odds}:1", "lost": "loses"}.get(side.status, "")
    stake = "" if side.bet is None else f"bet {_grouped(side.bet):>7}"
    net = _net(side.net) if side.net else f"{odds:+} bets" if odds else ""
    hand = hand_title(side.hand) if side.hand else ""
    line = f"{'':10}{title:16}{hand:16}{outcome:10} {stake:15}{net:>11}"
    return Text(line.rstrip(), "green" if odds > 0 else "dim")


def _hand(holder: str, cards: tuple[str | None, ...], hand: HandName | None) -> Text:
    shown = cards_text(cards)
    shown.pad_right(16 - len(shown))
    return Text.assemble(f"  {holder:8}", shown, f"{hand_title(hand) if hand else '':16}")


def _main_game(seat: ShownSeat) -> Text:
    outcome = {
        "fold": "folds",
        "no_qualify": "wins ante",
        "win": "capped" if seat.capped else f"wins {odds_text(seat.raise_odds)}",
        "lose": "loses",
        "push": "pushes",
        "void": "void",
        "forfeit": "forfeits",
        "manual": "by hand",
    }[seat.outcome]
    ante = "" if seat.ante is None else f"ante {_grouped(seat.ante):>6}"
    in_antes = "" if seat.outcome == "manual" else f"{seat.net_antes:+} antes"
    style = "green" if seat.net_antes > 0 else "red" if seat.net_antes < 0 else ""
    return Text.assemble(
        _hand(f"Seat {seat.seat}", seat.cards, seat.hand),
        (f"{outcome:10} ", style),
        (f"{ante:11} ", "dim"),
        ("JP " if seat.jackpot_bet else "   ", "yellow"),
        (f"{_net(seat.net) if seat.net else in_antes:>11}", style),
    )


def _grouped(amount: str) -> str:
    return f"{Decimal(amount):,}"


def _net(amount: str) -> str:
    return f"{Decimal(amount):+,}" if Decimal(amount) else amount
