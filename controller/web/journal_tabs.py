"""A table's journal, for the pit's tabs."""

from pathlib import Path
from typing import Final

from controller.office.records.archive import open_journal
from controller.settings.model import Settings
from controller.web.archive_tabs import ArchiveTabs

MOST_ROUNDS: Final = 5_000
"""In one saved file, which the process that serves the dealer's console has to make."""


class JournalTabs(ArchiveTabs):
    def __init__(self, settings: Settings, data: Path) -> None:
        super().__init__(lambda: open_journal(data), settings.table.language, MOST_ROUNDS)
