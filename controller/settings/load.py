"""A config file or profile in, `Settings` out."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from controller.felt_bets import FELT_BETS
from controller.money import Currency
from controller.settings.deck_map import load_deck_map
from controller.settings.document import read_document
from controller.settings.keys import declared_keys
from controller.settings.layers import STANDARD, find_config, merge_layers, own_files, read_layers
from controller.settings.model import (
    Controls,
    FeltBetRules,
    Game,
    JackpotRules,
    LinkSettings,
    RecordsSettings,
    Rules,
    Settings,
    ShoeSettings,
    TableSection,
    TableSettings,
    WebSettings,
)
from controller.settings.node import Node
from controller.settings.pin_plan import read_wiring
from controller.settings.protocols import PROTOCOLS
from controller.settings.sections import read_keys, read_section
from controller.settings.values import parse_switch
from controller.settings.words import fold, visible

_REQUIRED: Final = (
    "table", "rules", "jackpot", "shoe", "wiring", "web", "link", "records", "controls",
)  # fmt: skip
SECTIONS: Final = (*_REQUIRED, *FELT_BETS)
_CURRENCY_NOT_YET_READ: Final = Currency("", 0)


def load_settings(config: str | None = None, *, base: Path | None = None) -> Settings:
    """Load a shipped profile by name, or a file, whose path is taken from `base` if relative."""
    file = STANDARD if config is None else find_config(config, base or Path())
    return read_settings(read_document(file))


def read_settings(config: Node) -> Settings:
    """The settings that a config stands for, with all that it extends."""
    layers = read_layers(config)
    merged = merge_layers(layers)
    _refuse_unindented(merged.folded())
    sections = merged.fields(_REQUIRED, optional=[*FELT_BETS, "extends"])
    table = read_section(TableSection, sections["table"], _CURRENCY_NOT_YET_READ)
    currency = table.currency
    game = _read_game(sections, currency)
    link = _read_link(sections["link"], currency)
    records = RecordsSettings()
    if not sections["records"].is_off:
        records = read_section(RecordsSettings, sections["records"], currency)
    web = _read_web(sections["web"], currency)
    return Settings(
        table=TableSettings(table.id, table.language, table.timezone, table.day_starts_minutes),
        game=game,
        shoe=_read_shoe(sections["shoe"], currency),
        wiring=read_wiring(sections, table.seats, game),
        web=web,
        link=link if game.jackpot.enabled else replace(link, share_jackpot=False),
        controls=_read_controls(sections["controls"], currency, web.supervisors),
        records=records,
        places=dict(_places(merged)) if link.url else {},
        files=own_files(layers, merged) if records.mirror else (),
    )


def _places(node: Node, heading: str = "") -> Iterator[tuple[str, str]]:
    """The standard profile is left out, since nobody should edit that."""
    for key, child in node.value.items() if isinstance(node.value, dict) else ():
        if child.source.file != STANDARD:
            yield heading + fold(key), visible(f"{child.source.file}:{child.line}")
            yield from _places(child, f"{heading}{fold(key)}.")


def _read_game(sections: dict[str, Node], currency: Currency) -> Game:
    rules = read_section(Rules, sections["rules"], currency)
    jackpot = read_section(JackpotRules, sections["jackpot"], currency)
    felt_bets = {}
    for name in FELT_BETS:
        if name not in sections or (node := sections[name]).is_off:
            continue
        if (enabled := node.find("enabled")) and enabled.read(parse_switch):
            felt_bets[name] = read_section(FeltBetRules, node, currency, ["enabled"])
        else:
            read_keys(
                FeltBetRules, node, currency, ["enabled"]
            )  # a mistake is refused all the same
    return Game(currency, rules, jackpot).with_felt_bets(felt_bets)


def _read_shoe(node: Node, currency: Currency) -> ShoeSettings:
    shoe = read_section(
        ShoeSettings, node, currency, deck_map=_read_deck_map(node.find("deck_map"))
    )
    return replace(shoe, baud=shoe.baud or PROTOCOLS[shoe.protocol].baud) if shoe.fitted else shoe


def _read_deck_map(node: Node | None) -> dict[str, str] | None:
    if node is None or node.is_none:
        return None
    try:
        node.file().stat()
    except OSError as error:
        raise node.error(
            f"cannot find {node.file()} ({error.strerror}); correct the path, "
            "or leave this key out until `studtable learn-deck` has written the map"
        ) from None
    return load_deck_map(node.file())


def _read_web(node: Node, currency: Currency) -> WebSettings:
    if supervisors := node.find("supervisors"):
        _refuse_stray_text(supervisors, (), "write each as `Name: hash`")
    return read_section(WebSettings, node, currency)


def _read_link(node: Node, currency: Currency) -> LinkSettings:
    if node.is_off:
        return LinkSettings()
    _refuse_stray_text(node, declared_keys(LinkSettings), "put the URL in quotes")
    return read_section(LinkSettings, node, currency)


def _refuse_stray_text(node: Node, known: Collection[str], fix: str) -> None:
    """A key with no value may be a piece of a secret, which naming the key would give away."""
    if any(not child.value and key not in known for key, child in node.folded().items()):
        raise node.error(f"holds text that is not a `key: value` pair; {fix}")


def _read_controls(node: Node, currency: Currency, supervisors: Collection[str]) -> Controls:
    keys = node.fields(declared_keys(Controls))  # a control is never off for want of its key
    controls = read_section(Controls, node, currency)
    if controls.second_approver_from and len({name.casefold() for name in supervisors}) < 2:
        raise keys["second_approver_from"].error(
            "needs two supervisors; name them under web.supervisors, or write none"
        )
    return controls


def _refuse_unindented(keys: dict[str, Node]) -> None:
    sections = {name: keys[name].value for name in (*_REQUIRED, *FELT_BETS) if name in keys}
    for key, node in keys.items():
        homes = [name for name, own in sections.items() if isinstance(own, dict) and key in own]
        if homes:
            raise node.error(f"unknown key here; indent it under {' or '.join(homes)}")
