"""A supervisor's action as a scenario writes it: `{action: void_hand, seat: 2, reason: ...}`."""

from typing import Any, Final, get_args

from msgspec import to_builtins
from msgspec.structs import FieldInfo, fields

from controller.bets.deal_order import BURN, HAND_SIZE, WRONG_SIZES
from controller.money import Cents, Currency
from controller.names import DEALER
from controller.settings.deck_map import parse_card
from controller.settings.model import Settings
from controller.settings.node import Node
from controller.settings.values import parse_integer, parse_switch
from controller.settings.words import fold
from controller.table.actions import (
    ACTIONS,
    MAX_TEXT,
    Action,
    CorrectCard,
    CorrectStake,
    DropUnreadCard,
    EnterStake,
    MiscountedHand,
)
from hw_sim.scenario.fields import UNREAD, parse_seat, parse_stake_on, read_hand

_DEALER: Final = {"dealer": DEALER, str(DEALER): DEALER}
_OTHER_HANDS: Final[dict[type, dict[str, int]]] = {
    CorrectCard: _DEALER,
    DropUnreadCard: {**_DEALER, "burn": BURN, str(BURN): BURN},
}
"""What an action's `seat` may be besides a seat's number."""


def read_action(node: Node, settings: Settings) -> Action:
    """An action that needs no details may be given by its name alone."""
    if isinstance(node.value, str):
        named, given = node, Node(node.source, node.line, node.path, node.key, {})
    elif "action" in node.folded():
        named, given = node.folded()["action"], node
    else:
        raise node.error(f"'action' is missing; add one of: {', '.join(ACTIONS)}")
    kind = ACTIONS[named.choice(ACTIONS)]
    keys = given.fields(
        [field.name for field in fields(kind) if field.required],
        optional=["action", *(field.name for field in fields(kind) if not field.required)],
    )
    details: dict[str, Any] = {
        field.name: _read_detail(kind, field, keys[field.name], settings)
        for field in fields(kind)
        if field.name in keys
    }
    action = kind(**details)
    if isinstance(action, CorrectStake | EnterStake):
        keys["amount"].read(parse_stake_on, action.bet, settings)
    return action


def _read_detail(kind: Any, field: FieldInfo, node: Node, settings: Settings) -> object:
    match field.name:
        case "seat":
            return node.read(_parse_hand_owner, kind, settings)
        case "position":
            most = settings.game.rules.burn if kind is DropUnreadCard else 0
            return node.read(parse_integer, 1, max(HAND_SIZE, most))
        case "card":
            return node.read(parse_card)
        case "cards" if kind is MiscountedHand:
            return node.read(_parse_wrong_size)
        case "cards":
            return tuple(card or UNREAD for card in read_hand(node))
        case "level" | "into" | "source" | "spot":
            return node.read(fold)
    if field.type is Cents:
        return node.read(settings.parse_money)
    if field.type is bool:
        return node.read(parse_switch)
    if choices := get_args(field.type):
        return node.choice(choices)
    if len(node.text()) > MAX_TEXT:
        raise node.error(f"is too long; shorten it to {MAX_TEXT} characters")
    return node.text()


def _parse_hand_owner(text: str, kind: type, settings: Settings) -> int:
    others = _OTHER_HANDS.get(kind, {})
    return others[text.lower()] if text.lower() in others else parse_seat(text, settings)


def _parse_wrong_size(text: str) -> int:
    size = parse_integer(text, min(WRONG_SIZES), max(WRONG_SIZES))
    if size not in WRONG_SIZES:
        raise ValueError(f"{size} cards are no miscount; write how many the seat was given")
    return size


def write_action(action: Action, currency: Currency) -> dict[str, Any]:
    amounts = (field.name for field in fields(action) if field.type is Cents)
    written: dict[str, Any] = to_builtins(action)
    return written | {name: currency.text(written[name]) for name in amounts}
