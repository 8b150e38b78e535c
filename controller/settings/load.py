"""A config file or profile in, `Settings` out."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final, Literal

from msgspec.structs import replace

from controller.locales import LANGUAGES
from controller.money import Currency
from controller.names import MAX_SEATS
from controller.settings.currencies import parse_currency
from controller.settings.document import read_document
from controller.settings.game import read_bonus, read_rules
from controller.settings.jackpot import read_jackpot
from controller.settings.layers import STANDARD, find_config, own_files, with_parents
from controller.settings.model import Controls, Game, RecordsSettings, Settings, TableSettings
from controller.settings.network import read_link, read_web
from controller.settings.node import Node
from controller.settings.shoe import read_shoe
from controller.settings.values import (
    parse_choice,
    parse_integer,
    parse_label,
    parse_stake,
    parse_switch,
    parse_time_of_day,
)
from controller.settings.wiring import read_wiring
from controller.settings.words import closest, fold, quoted, visible

SECTIONS: Final = (
    "table", "rules", "jackpot", "bonus", "shoe", "wiring", "web", "link", "records", "controls",
)  # fmt: skip
_AMOUNT_AUTHORITIES: Final[tuple[Literal["dealer", "key"], ...]] = ("dealer", "key")
_TABLE_KEYS: Final = ("id", "currency", "language", "seats", "timezone", "day_starts")


def load_settings(config: str | None = None, *, base: Path | None = None) -> Settings:
    """Load a shipped profile by name, or a file, whose path is taken from `base` if relative."""
    file = STANDARD if config is None else find_config(config, base or Path())
    return read_settings(read_document(file))


def read_settings(config: Node) -> Settings:
    """The settings that a config stands for, with all that it extends."""
    merged = with_parents(config)
    _refuse_unindented(merged.folded())
    sections = merged.fields(SECTIONS, optional=["extends"])
    table = sections["table"].fields(_TABLE_KEYS)
    currency = table["currency"].read(parse_currency)
    game = Game(
        currency,
        read_rules(sections["rules"], currency),
        read_jackpot(sections["jackpot"], currency),
        read_bonus(sections["bonus"], currency),
    )
    seats = table["seats"].read(parse_integer, 1, MAX_SEATS)
    link = read_link(sections["link"])
    records = _read_records(sections["records"])
    web = read_web(sections["web"])
    return Settings(
        table=TableSettings(
            id=table["id"].read(parse_label, 64),
            language=table["language"].read(_parse_language),
            timezone=table["timezone"].optional(_parse_timezone),
            day_starts_minutes=table["day_starts"].read(parse_time_of_day),
        ),
        game=game,
        shoe=read_shoe(sections["shoe"]),
        wiring=read_wiring(sections["wiring"], seats, game),
        web=web,
        link=link if game.jackpot.enabled else replace(link, share_jackpot=False),
        controls=_read_controls(sections["controls"], currency, web.supervisors),
        records=records,
        places=dict(_places(merged)) if link.url else {},
        files=own_files(config) if records.mirror else (),
    )


def _places(node: Node, heading: str = "") -> Iterator[tuple[str, str]]:
    """The standard profile is left out, since nobody should edit that."""
    for key, child in node.value.items() if isinstance(node.value, dict) else ():
        if child.source.file != STANDARD:
            yield heading + fold(key), visible(f"{child.source.file}:{child.line}")
            yield from _places(child, f"{heading}{fold(key)}.")


def _read_records(node: Node) -> RecordsSettings:
    if node.is_off:
        return RecordsSettings()
    keys = node.fields(RecordsSettings.__struct_fields__)
    return RecordsSettings(
        mirror=None if keys["mirror"].is_off else str(keys["mirror"].file()),
        allow_no_copy=keys["allow_no_copy"].read(parse_switch),
    )


def _read_controls(node: Node, currency: Currency, supervisors: Iterable[str]) -> Controls:
    keys = node.fields(Controls.__struct_fields__)
    second_approver_from = keys["second_approver_from"].optional(parse_stake, currency)
    if second_approver_from and len({name.casefold() for name in supervisors}) < 2:
        raise keys["second_approver_from"].error(
            "needs two supervisors; name them under web.supervisors, or write none"
        )
    return Controls(
        late_amounts=keys["late_amounts"].choice(_AMOUNT_AUTHORITIES),
        supervisor_from=keys["supervisor_from"].optional(parse_stake, currency),
        second_approver_from=second_approver_from,
        approved_software=keys["approved_software"].optional(_parse_digest),
    )


def _parse_digest(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise ValueError(
            f"{quoted(text)} is not a software digest; "
            "copy all 64 digits from `studtable version`, or write none"
        )
    return text.lower()


def _refuse_unindented(keys: dict[str, Node]) -> None:
    sections = {name: keys[name].value for name in SECTIONS if name in keys}
    for key, node in keys.items():
        homes = [name for name, own in sections.items() if isinstance(own, dict) and key in own]
        if homes:
            raise node.error(f"unknown key here; indent it under {' or '.join(homes)}")


def _parse_language(text: str) -> str:
    """A locale is taken too: the region after its `-` or `_` is dropped."""
    return parse_choice(fold(text).partition("_")[0], LANGUAGES)


def _parse_timezone(text: str) -> str:
    import zoneinfo  # a table on the machine's own time never needs it

    try:
        return zoneinfo.ZoneInfo(text).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        zones = {fold(zone): zone for zone in zoneinfo.available_timezones()}
    if fold(text) in zones:
        return zones[fold(text)]
    likely = zones.get(closest(fold(text), zones) or "", "Europe/Lisbon")
    raise ValueError(f"{quoted(text)} is not a time zone; use an IANA name such as {likely}")
