"""`studtable settle`: one raised hand, worked out for a dispute."""

import json
from typing import Final, NamedTuple

import click

from controller.cli.ante import read_ante
from controller.cli.options import config_option, json_option
from controller.cli.terminal import cards_text, console, hand_title
from controller.errors import StudtableError
from controller.journal.reports.export import seat_json
from controller.money import Currency
from controller.poker import evaluate, hand_name, parse_hand, qualifies, settlement
from controller.poker.hands import Outcome
from controller.poker.settlement import RAISE_ANTES, Settlement
from controller.settings.load import load_settings
from controller.table.records import SeatResult

_VERDICTS: Final[dict[Outcome, str]] = {
    "no_qualify": "The dealer does not qualify.",
    "win": "The player wins.",
    "lose": "The dealer wins.",
    "push": "Push: the hands are equal.",
}


class _Hand(NamedTuple):
    cards: tuple[str, ...]
    value: int


@click.command()
@click.option("--dealer", required=True, metavar="CARDS", help='Such as "9c 9d 5h 2s Kd".')
@click.option("--player", required=True, metavar="CARDS", help='Such as "Qh Qd 7c 7s 3d".')
@click.option("--ante", required=True, metavar="AMOUNT", help="The raise is twice this.")
@config_option
@json_option
def settle(dealer: str, player: str, ante: str, config: str | None, as_json: bool) -> None:
    """Settle one raised hand, for a dispute.

    This covers the ante and raise. For a jackpot prize, `recall` the round.
    """
    dealer_hand, player_hand = _read_hand("--dealer", dealer), _read_hand("--player", player)
    if shared := [card for card in player_hand.cards if card in dealer_hand.cards]:
        raise StudtableError(
            f"both hands hold {' '.join(shared)}, and a deck has only one of each card; "
            "check --dealer and --player"
        )
    game = load_settings(config).game
    stake, rules = read_ante(ante, game), game.rules
    result = settlement.settle(
        player_hand.value, dealer_hand.value, rules.paytable, stake, rules.max_raise_payout
    )
    assert result.net is not None

    if as_json:
        cards, hand = player_hand.cards, hand_name(player_hand.value)
        seat = SeatResult(seat=1, cards=cards, hand=hand, ante=stake, **result._asdict())
        click.echo(json.dumps(seat_json(seat, game.currency)))
    else:
        _print_hands(dealer_hand, player_hand)
        click.echo(f"\n{_VERDICTS[result.outcome]}\n")
        _print_bets(result, stake, result.net, game.currency)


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


def _print_bets(result: Settlement, ante: int, net: int, currency: Currency) -> None:
    from rich.table import Column, Table

    if result.outcome == "lose":
        on_ante, ante_fate, raise_fate = -ante, "is lost", "is lost"
    elif result.outcome == "push":
        on_ante, ante_fate, raise_fate = 0, "is returned", "is returned"
    else:
        on_ante, ante_fate = ante, "wins 1 to 1"
        raise_fate = f"wins {result.raise_odds} to 1" if result.outcome == "win" else "is returned"
    if result.capped:
        raise_fate += ", capped"

    def signed(cents: int) -> str:
        return ("+" if cents > 0 else "") + currency.text(cents)

    bets = Table.grid("", Column(justify="right"), "", Column(justify="right"), padding=(0, 2))
    bets.add_row("Ante", currency.text(ante), ante_fate, signed(on_ante))
    bets.add_row("Raise", currency.text(RAISE_ANTES * ante), raise_fate, signed(net - on_ante))
    bets.add_row("Net", "", f"to the player, in {currency.code}", signed(net), style="bold")
    console().print(bets)
