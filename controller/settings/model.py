"""Settings as the program uses them: checked, typed and frozen. Import every section from here.

Amounts are cents and rates are parts per million. `Game` and `TableSettings` are stored in the
journal, so their fields are part of its format. `keys.py` says how a field declares a config key.
"""

import re
from typing import Annotated, Literal

from msgspec import Struct

from controller.locales import LANGUAGES
from controller.money import Cents, Currency
from controller.names import MAX_SEATS
from controller.settings.currencies import parse_currency
from controller.settings.game import FeltBetRules, Game, Rules
from controller.settings.jackpot import JackpotRules, Level, MeterRules
from controller.settings.keys import (
    ConfigSection,
    FilePath,
    PositiveAmount,
    label,
    parsed_by,
    whole_number,
)
from controller.settings.pins import GpioLine
from controller.settings.printer import PrinterSettings
from controller.settings.prizes import ListedPrize
from controller.settings.protocols import NO_SHOE
from controller.settings.shoe import ShoeSettings
from controller.settings.values import (
    parse_choice,
    parse_money,
    parse_time_of_day,
    time_of_day_text,
)
from controller.settings.web_and_link import LinkSettings, WebSettings
from controller.settings.wiring import LcdWiring, MeterWiring, SeatWiring, Wiring
from controller.settings.words import closest, fold, quoted

__all__ = [
    "NO_SHOE", "Controls", "FeltBetRules", "Game", "GpioLine", "JackpotRules", "LcdWiring", "Level",
    "LinkSettings", "ListedPrize", "MeterRules", "MeterWiring", "PrinterSettings",
    "RecordsSettings", "Rules", "SeatWiring", "Settings", "ShoeSettings", "TableSection",
    "TableSettings", "WebSettings", "Wiring",
]  # fmt: skip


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


def _parse_digest(text: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise ValueError(
            f"{quoted(text)} is not a software digest; "
            "copy all 64 digits from `studtable version`, or write none"
        )
    return text.lower()


class TableSettings(ConfigSection, frozen=True):
    id: Annotated[str, label(64)]
    language: Annotated[str, parsed_by(_parse_language)]
    timezone: Annotated[str, parsed_by(_parse_timezone)] | None
    """An IANA name, or None for the machine's own."""
    day_starts_minutes: Annotated[int, parsed_by(parse_time_of_day, write=time_of_day_text)]
    """When the gaming day turns over, after midnight."""


class TableSection(TableSettings, frozen=True):
    """The whole `table` section, of which the game keeps the currency and the wiring the seats."""

    currency: Annotated[Currency, parsed_by(parse_currency, write=lambda currency: currency.code)]
    seats: Annotated[int, whole_number(1, MAX_SEATS)]


class RecordsSettings(ConfigSection, frozen=True):
    mirror: FilePath | None = None
    allow_no_copy: bool = False
    """A live table may start with neither a mirror nor a server."""


class Controls(ConfigSection, frozen=True):
    late_amounts: Literal["dealer", "key"] = "key"
    """Who may enter or change an amount once the first card is out."""
    supervisor_from: PositiveAmount | None = None
    """A seat whose winnings reach this waits for a supervisor."""
    second_approver_from: PositiveAmount | None = None
    """A seat whose winnings reach this waits for two named supervisors."""
    approved_software: Annotated[str, parsed_by(_parse_digest)] | None = None
    """The one `software_digest` that may deal."""


class Settings(Struct, frozen=True):
    table: TableSettings
    game: Game
    shoe: ShoeSettings
    wiring: Wiring
    web: WebSettings
    link: LinkSettings
    controls: Controls
    records: RecordsSettings
    printer: PrinterSettings = PrinterSettings()
    places: dict[str, str] = {}
    """With a link, the file and line of each key that is written, for the pool's refusals."""
    files: tuple[str, ...] = ()
    """With a mirror, the house's own config files and deck map, for it to keep."""

    def parse_money(self, text: str, *, signed: bool = False) -> Cents:
        """Read an amount as people write it at this table."""
        return parse_money(text, self.game.currency, self.table.language, signed=signed)

    @property
    def copies_records(self) -> bool:
        return self.records.mirror is not None or self.link.url is not None
