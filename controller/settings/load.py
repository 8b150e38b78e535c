"""A config file or profile in, `Settings` out."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Final

from msgspec.structs import replace

from controller.felt_bets import FELT_BETS
from controller.money import Currency
from controller.settings.deck_map import load_deck_map
from controller.settings.document import read_document
from controller.settings.keys import ConflictError, Context, declared_keys
from controller.settings.layers import STANDARD, find_config, merge_layers, own_files, read_layers
from controller.settings.model import (
    Controls,
    FeltBetRules,
    Game,
    JackpotRules,
    LinkSettings,
    PrinterSettings,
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
from controller.settings.protocols import find_protocol
from controller.settings.sections import blame, read_keys, read_section
from controller.settings.values import parse_stake, parse_switch
from controller.settings.words import fold, visible

_REQUIRED: Final = (
    "table", "rules", "jackpot", "shoe", "wiring", "web", "link", "records", "printer", "controls",
)  # fmt: skip
SECTIONS: Final = (*_REQUIRED, *FELT_BETS)
_TABLE_NOT_YET_READ: Final = Context(Currency("", 0))


def load_settings(config: str | None = None, *, base: Path | None = None) -> Settings:
    """Load a shipped profile by name, or a file, whose path is taken from `base` if relative."""
    return read_settings(read_config(config, base))


def read_config(config: str | None, base: Path | None = None) -> Node:
    return read_document(STANDARD if config is None else find_config(config, base or Path()))


def read_settings(config: Node) -> Settings:
    """The settings that a config stands for, with all that it extends."""
    return settings_of(read_layers(config))


def settings_of(layers: list[Node]) -> Settings:
    merged = merge_layers(layers)
    _refuse_unindented(merged.folded())
    sections = merged.fields(_REQUIRED, optional=[*FELT_BETS, "extends"])
    table = read_section(TableSection, sections["table"], _TABLE_NOT_YET_READ)
    context = Context(table.currency, table.language)
    game = _read_game(merged, context)
    link = _read_link(sections["link"], context)
    records = RecordsSettings()
    if not sections["records"].is_off:
        records = read_section(RecordsSettings, sections["records"], context)
    web = _read_web(sections["web"], context)
    return Settings(
        table=TableSettings(table.id, table.language, table.timezone, table.day_starts_minutes),
        game=game,
        wiring=read_wiring(sections, table.seats, game),
        web=web,
        link=link if game.jackpot.enabled else replace(link, share_jackpot=False),
        controls=_read_controls(sections["controls"], context, web.supervisors),
        records=records,
        printer=_read_printer(sections["printer"], context),
        shoe=_read_shoe(sections["shoe"], context),  # last, as its deck map is another file
        places=dict(_places(merged)) if link.url else {},
        files=own_files(layers, merged) if records.mirror else (),
    )


def _places(node: Node, heading: str = "") -> Iterator[tuple[str, str]]:
    """The standard profile is left out, since nobody should edit that."""
    for key, child in node.value.items() if isinstance(node.value, dict) else ():
        if child.source.file != STANDARD:
            yield heading + fold(key), visible(f"{child.source.file}:{child.line}")
            yield from _places(child, f"{heading}{fold(key)}.")


def _read_game(config: Node, context: Context) -> Game:
    sections = config.folded()
    rules = read_section(Rules, sections["rules"], context)
    if rules.max_raise_payout:  # so that whatever shows the cap shows what is paid
        rules = replace(rules, max_raise_payout=rules.round_down_to_chips(rules.max_raise_payout))
    if bet := sections["jackpot"].find("bet"):  # a prize may be written as odds on it
        stake = bet.read(parse_stake, context.currency, context.language)
        context = replace(context, jackpot_bet=stake)
    jackpot = read_section(JackpotRules, sections["jackpot"], context)
    felt_bets = {
        name: felt_bet
        for name in FELT_BETS
        if name in sections and (felt_bet := _read_felt_bet(name, sections[name], context))
    }
    game = Game(context.currency, rules, jackpot).with_felt_bets(felt_bets)
    try:
        game.check()
    except ConflictError as conflict:
        raise blame(conflict, config) from None
    return game


def _read_felt_bet(name: str, node: Node, context: Context) -> FeltBetRules | None:
    """None if it is off, though a mistake in it is refused all the same."""
    if node.is_off:
        return None
    defaults = {key: switch.default for key, switch in FELT_BETS[name].switches.items()}
    keys = ["enabled", *defaults]
    given = {key: found.read(parse_switch) for key in keys if (found := node.find(key))}
    if not given.pop("enabled", False):
        read_keys(FeltBetRules, node, context, keys)
        return None
    switches = {key: on for key, on in given.items() if on != defaults[key]}
    return read_section(FeltBetRules, node, context, keys, switches=switches)


def _read_shoe(node: Node, context: Context) -> ShoeSettings:
    shoe = read_section(ShoeSettings, node, context, deck_map=_read_deck_map(node.find("deck_map")))
    if shoe.fitted and not shoe.baud:
        return replace(shoe, baud=find_protocol(shoe.protocol).baud)
    return shoe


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


def _read_printer(node: Node, context: Context) -> PrinterSettings:
    return PrinterSettings() if node.is_off else read_section(PrinterSettings, node, context)


def _read_web(node: Node, context: Context) -> WebSettings:
    if supervisors := node.find("supervisors"):
        _refuse_stray_text(supervisors, (), "write each as `Name: hash`")
    return read_section(WebSettings, node, context)


def _read_link(node: Node, context: Context) -> LinkSettings:
    if node.is_off:
        return LinkSettings()
    _refuse_stray_text(node, declared_keys(LinkSettings), "put the URL in quotes")
    return read_section(LinkSettings, node, context)


def _refuse_stray_text(node: Node, known: Collection[str], fix: str) -> None:
    """A key with no value may be a piece of a secret, which naming the key would give away."""
    if any(not child.value and key not in known for key, child in node.folded().items()):
        raise node.error(f"holds text that is not a `key: value` pair; {fix}")


def _read_controls(node: Node, context: Context, supervisors: Collection[str]) -> Controls:
    keys = node.fields(declared_keys(Controls))  # a control is never off for want of its key
    controls = read_section(Controls, node, context)
    if controls.second_approver_from and len({name.casefold() for name in supervisors}) < 2:
        raise keys["second_approver_from"].error(
            "needs two supervisors; name them under web.supervisors, or write none",
            "web.supervisors",
        )
    return controls


def _refuse_unindented(keys: dict[str, Node]) -> None:
    sections = {name: keys[name].value for name in (*_REQUIRED, *FELT_BETS) if name in keys}
    for key, node in keys.items():
        homes = [name for name, own in sections.items() if isinstance(own, dict) and key in own]
        if homes:
            raise node.error(f"unknown key here; indent it under {' or '.join(homes)}")
