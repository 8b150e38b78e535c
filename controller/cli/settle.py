"""`studtable settle`: one raised hand, worked out for a dispute."""

import json
from collections.abc import Callable
from typing import Final, NamedTuple

import click

from controller.bets.arithmetic import VERSIONS, current_version
from controller.bets.lines import bet_lines
from controller.bets.results import SeatResult
from controller.bets.wagers import Prices, Wager
from controller.cli.options import config_option, json_option
from controller.cli.stakes import read_stake
from controller.errors import StudtableError
from controller.felt_bets import FELT_BETS
from controller.journal.round_json import money, seat_json
from controller.locales import ENGLISH
from controller.money import NO_CENTS, Cents
from controller.names import DEALER
from controller.poker import evaluate, hand_name, parse_hand, qualifies
from controller.poker.hands import Outcome
from controller.poker.settlement import PAYS_MAX
from controller.settings.load import load_settings
from controller.settings.model import Game
from controller.terminal import cards_text, console, hand_title

_VERDICTS: Final[dict[Outcome, str]] = {
    "no_qualify": "The dealer does not qualify.",
    "win": "The player wins.",
    "lose": "The dealer wins.",
    "push": "Push: the hands are equal.",
}


class _Hand(NamedTuple):
    cards: tuple[str, ...]
    value: int


def _felt_bet_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, bet in FELT_BETS.items():
        text = f"Settle a {bet.words[ENGLISH].name} bet too. Give --dealer in the order dealt."
        command = click.option(f"--{name}", metavar="AMOUNT", help=text)(command)
    return command


@click.command()
@click.option("--dealer", required=True, metavar="CARDS", help='Such as "9c 9d 5h 2s Kd".')
@click.option("--player", required=True, metavar="CARDS", help='Such as "Qh Qd 7c 7s 3d".')
@click.option("--ante", required=True, metavar="AMOUNT", help="The raise is twice this.")
@_felt_bet_options
@config_option
@json_option
def settle(
    dealer: str, player: str, ante: str, config: str | None, as_json: bool, **stakes: str | None
) -> None:
    """Settle one raised hand, for a dispute.

    This covers the bets on the felt. For a jackpot prize, `recall` the round.
    """
    dealer_hand, player_hand = _read_hand("--dealer", dealer), _read_hand("--player", player)
    if shared := [card for card in player_hand.cards if card in dealer_hand.cards]:
        raise StudtableError(
            f"both hands hold {' '.join(shared)}, and a deck has only one of each card; "
            "check --dealer and --player"
        )
    settings = load_settings(config)
    game = settings.game
    hands = {DEALER: dealer_hand.cards, 1: player_hand.cards}
    wager = Wager(read_stake("ante", ante, settings), decision="raise")
    wager.amounts = {
        bet: read_stake(bet, text, settings) for bet, text in stakes.items() if text is not None
    }
    wager.side_bets = tuple(wager.amounts)
    arithmetic, wagers = VERSIONS[current_version()], {1: wager}
    played = arithmetic.play(game.rules, hands, wagers, False)
    result = arithmetic.with_awards(game, played, wagers, Prices({})).seats[1]

    if as_json:
        click.echo(json.dumps(seat_json(result, game.currency)))
    else:
        _print_hands(dealer_hand, player_hand)
        click.echo(f"\n{_VERDICTS[result.outcome]}\n")
        _print_bets(result, dealer_hand.cards[game.rules.up_card - 1], game)


def _read_hand(option: str, text: str) -> _Hand:
    try:
        hand = parse_hand(text)
    except ValueError as error:
        raise StudtableError(f"{option}: {error}") from error
    return _Hand(tuple(card.name for card in hand), evaluate(hand))


def _print_hands(dealer: _Hand, player: _Hand) -> None:
    standing = ", qualifies" if qualifies(dealer.value) else ", under ace-king"
    for who, hand, remark in (("Dealer", dealer, standing), ("Player", player, "")):
        title = hand_title(hand_name(hand.value))
        console().print(who, cards_text(hand.cards), title + remark, sep="  ")


def _print_bets(result: SeatResult, up_card: str, game: Game) -> None:
    from rich.table import Column, Table

    currency, lines = game.currency, bet_lines(result, game)

    def signed(amount: Cents | None) -> str:
        return ("+" if amount and amount > 0 else "") + currency.text(amount or NO_CENTS)

    bets = Table.grid("", Column(justify="right"), "", Column(justify="right"), padding=(0, 2))
    for line in lines:
        prize = "the maximum payout" if line.odds == PAYS_MAX else f"{line.odds} to 1"
        fate = f"wins {prize}" if line.status == "wins" else f"is {line.status}"
        fate += ", capped" if line.capped else ""
        if line.bet in FELT_BETS and line.hand:
            fate += f": {hand_title(line.hand).lower()}"
            fate += f", with the up card {up_card}" if game.as_played(line.bet).uses_up_card else ""
        bets.add_row(line.bet.title(), money(line.stake, currency), fate, signed(line.net))
    net = Cents(sum(line.net or 0 for line in lines))
    bets.add_row("Net", "", f"to the player, in {currency.code}", signed(net), style="bold")
    console().print(bets)
