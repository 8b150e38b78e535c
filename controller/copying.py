"""Where a config has a table's records copied, and the copiers that do it."""

from pathlib import Path
from typing import Final

from controller.journal.copies.copier import CopiedTable, Copier
from controller.journal.copies.mirror import Mirror
from controller.journal.copies.place import Place
from controller.settings.model import Settings

STOP_LIMIT_S: Final = 4.0
"""How long each copy may delay a live table's stop. The next start copies what is left."""


def places(settings: Settings, data: Path, *, sync: bool = True) -> list[Place]:
    found: list[Place] = []
    if settings.records.mirror is not None:
        folder, table = Path(settings.records.mirror), settings.table.id
        found.append(Mirror(folder, table, data, sync=sync, config_files=settings.files))
    if settings.link.url is not None:
        from controller.link.server_copies import ServerCopies

        found.append(ServerCopies(settings.link, settings.table.id))
    return found


class Copying:
    """Start it before the table's loop, and `finish` it once the table has closed."""

    def __init__(
        self,
        table: CopiedTable,
        settings: Settings,
        data: Path,
        *,
        simulated: bool,
        sync: bool = True,
        scratch: bool = False,
    ) -> None:
        # A scratch folder is thrown away, and on a simulated pool any new folder takes over an id.
        # Neither has lost the records of the last folder to use its name.
        on_pool = simulated and settings.link.shares_jackpot
        self._copiers = [
            Copier(
                table,
                data,
                place,
                simulated=simulated,
                starts_afresh=scratch or (on_pool and place.name == "server"),
            )
            for place in places(settings, data, sync=sync)
        ]

    def wait_idle(self) -> None:
        for copier in self._copiers:
            copier.wait_idle()

    def drain(self, limit_s: float) -> None:
        for copier in self._copiers:
            copier.drain(limit_s)

    def finish(self, limit_s: float = STOP_LIMIT_S) -> None:
        try:
            self.drain(limit_s)
        finally:
            self.close()

    def close(self) -> None:
        for copier in self._copiers:
            copier.close()
