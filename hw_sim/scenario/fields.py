"""The values that steps share, checked against the table that a scenario will be played on."""

from collections import Counter
from collections.abc import Collection
from typing import Final

from controller.bets.deal_order import HAND_SIZE
from controller.felt_bets import FELT_BETS
from controller.journal.round_json import money
from controller.money import Cents, Currency
from controller.names import SPOTS, Bet, Spot
from controller.settings.deck_map import parse_card
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import duration_text, parse_duration, parse_integer
from controller.settings.words import quoted
from hw_sim.scenario.step import Format

UNREAD: Final = "??"
DAY_MS: Final = 24 * 3_600_000
ENTERED: Final = ("ante", *FELT_BETS)
"""The bets whose amounts the dealer enters."""

Cards = tuple[str | None, ...]
"""Names such as `Th` in the order drawn. None is a card that the shoe cannot read."""


def parse_seat(text: str, settings: Settings) -> int:
    seats = len(settings.wiring.seats)
    try:
        return parse_integer(text, 1, seats)
    except ValueError:
        raise ValueError(f"the table has no seat {quoted(text)}; use 1 to {seats}") from None


def parse_stake_on(text: str, bet: Bet, settings: Settings) -> Cents:
    game = settings.game
    if (limits := game.limits(bet)) is None:
        raise ValueError(f"this table has no {bet} bet; set {bet}.enabled to yes in its config")
    stake, (low, high) = settings.parse_money(text), map(game.currency.text, limits)
    if not limits[0] <= stake <= limits[1]:
        given, name = game.currency.text(stake), "an ante" if bet == "ante" else f"a {bet} bet"
        if bet == "ante" and game.rules.fixed_ante:
            raise ValueError(f"{given} is not this table's fixed ante; use {low}")
        raise ValueError(f"{given} is outside the table's limits; use {name} from {low} to {high}")
    return parse_chips(text, settings)


def parse_chips(text: str, settings: Settings) -> Cents:
    """An amount that the house's chips can make."""
    currency, rules = settings.game.currency, settings.game.rules
    if not rules.chips_can_make(amount := settings.parse_money(text)):
        chips = ", ".join(map(currency.text, rules.chips))
        raise ValueError(f"{currency.text(amount)} cannot be made from the table's chips: {chips}")
    return amount


def _read_spot(node: Node, settings: Settings) -> Spot:
    spot = node.choice(SPOTS)
    if spot not in settings.game.spots:
        raise node.error(f"this table has no {spot} bet; set {spot}.enabled to yes in its config")
    return spot


def _read_cards(node: Node) -> Cards:
    """Cards between spaces or commas, or a list of them."""
    cards = [card for item in node.items() for card in _item_cards(item)]
    if not cards:
        raise node.error("has no cards; write them like Qh 7c")
    return tuple(cards)


def _item_cards(item: Node) -> list[str | None]:
    return [None] if item.is_none else item.read(_parse_cards)


def _parse_cards(text: str) -> list[str | None]:
    words = text.replace(",", " ").split() or [text]
    return [None if word == UNREAD else parse_card(word) for word in words]


def read_hand(node: Node) -> Cards:
    cards = _read_cards(node)
    if len(cards) != HAND_SIZE:
        raise node.error(f"a hand has five cards, not {len(cards)}; write it like As Kd Tc 4h 2s")
    for card, count in Counter(cards).items():
        if card and count > 1:
            raise node.error(f"{card} is in the hand twice; a deck has only one")
    return cards


def by_seat(node: Node, settings: Settings) -> dict[int, Node]:
    """A mapping whose keys are seats, lowest first."""
    found: dict[int, Node] = {}
    for key, child in node.entries().items():
        first = found.setdefault(child.convert(key, parse_seat, settings), child)
        if first is not child:
            raise child.repeats(first)
    return dict(sorted(found.items()))


def _read_seats(node: Node, settings: Settings) -> tuple[int, ...]:
    if not (seats := tuple(each.read(parse_seat, settings) for each in node.items())):
        raise node.error("names no seat; write them like [1, 2]")
    return seats


def read_bytes(node: Node, *, as_text: bool) -> bytes:
    """In text each character is one byte, so that `"\\xb8"` is the byte it looks like."""
    if not as_text:
        return b"".join(item.read(_parse_hex) for item in node.items() or [node])
    try:
        return node.text().encode("latin-1")
    except UnicodeEncodeError:
        raise node.error("holds a character that is not one byte; use shoe_hex") from None


def _parse_hex(text: str) -> bytes:
    try:
        return bytes.fromhex(text.lower().replace("0x", "").replace(",", " "))
    except ValueError:
        raise ValueError(f"{quoted(text)} is not bytes; write pairs of digits: 05 31 4F") from None


def one_of(choices: Collection[str]) -> Format:
    return Format(lambda node, _: node.choice(choices))


def duration(least_ms: int = 0, most_ms: int = DAY_MS) -> Format:
    return Format(
        lambda node, _: node.read(parse_duration, least_ms, most_ms),
        lambda duration_ms, _: duration_text(duration_ms),
    )


def stake_on(bet: Bet) -> Format:
    return Format(lambda node, settings: node.optional(parse_stake_on, bet, settings), money)


def _write_cards(cards: Cards, _: Currency) -> str:
    return " ".join(card or UNREAD for card in cards)


SEAT: Final = Format(lambda node, settings: node.read(parse_seat, settings))
SEATS: Final = Format(_read_seats, lambda seats, _: list(seats))
SPOT: Final = Format(_read_spot)
CARDS: Final = Format(lambda node, _: _read_cards(node), _write_cards)
HAND: Final = Format(lambda node, _: read_hand(node), _write_cards)
MONEY: Final = Format(lambda node, settings: node.optional(settings.parse_money), money)
