"""A table's journal, for the pit's tabs."""

from pathlib import Path
from typing import Any, Final

from controller.office.records.archive import Archive, JournalArchive, open_journal
from controller.office.records.figures import Figures
from controller.office.records.report import report_with
from controller.settings.model import Settings
from controller.web.archive_tabs import ArchiveTabs

MOST_ROUNDS: Final = 5_000
"""In one saved file, which the process that serves the dealer's console has to make."""


class Records(ArchiveTabs):
    def __init__(self, settings: Settings, data: Path) -> None:
        super().__init__(lambda: open_journal(data), settings.table.language, MOST_ROUNDS)

    def _own_report(self, archive: Archive, figures: Figures) -> dict[str, Any]:
        assert isinstance(archive, JournalArchive)
        report = report_with(figures, archive.reader, self._language)
        wanted = ("series", "last_hits", "alarm_counts", "head", "linked")
        return {name: getattr(report, name) for name in wanted}
