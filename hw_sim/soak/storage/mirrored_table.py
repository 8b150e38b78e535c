"""A table with a card and a mirror, and what a technician can do with them."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import structs

from controller.errors import StudtableError
from controller.journal.audit.books import Fault
from controller.journal.audit.verify import verify_folder
from controller.journal.copies.compare import copy_faults
from controller.journal.copies.mirror import Mirror
from controller.journal.copies.place import DamagedCopyError
from controller.journal.copies.restore import choose, from_copy, rebuild
from controller.journal.store.errors import StorageError
from controller.settings.model import RecordsSettings, Settings
from hw_sim.damage import kill_card
from hw_sim.rig import VirtualRig
from hw_sim.soak.careless_world import patiently

_FIRST_DAY_MS: Final = 1_767_261_600_000


class MirroredTable(VirtualRig):
    def __init__(self, settings: Settings, folder: Path, seed: int) -> None:
        self.folder = folder
        self.disk_folder = self._mount_point = folder / "mirror"
        """Where the mirror's files are, mounted or not."""
        self._mount_point.mkdir(parents=True)
        settings = structs.replace(settings, records=RecordsSettings(str(self._mount_point)))
        super().__init__(settings, folder / "card", seed=seed, wall_ms=_FIRST_DAY_MS, sync=False)

    @property
    def mirror(self) -> Mirror:
        return Mirror(self.disk_folder, self.settings.table.id, self.data)

    @property
    def mounted(self) -> bool:
        return self.disk_folder == self._mount_point

    def unmount(self) -> None:
        self.disk_folder = self._mount_point.rename(self.folder / "unplugged")
        self._mount_point.mkdir()

    def mount(self) -> None:
        if not self.mounted:
            self.disk_folder = self.disk_folder.rename(self._mount_point)

    def probe(self) -> None:
        """Have the copier look now, as it would within a few real seconds."""
        self._service.drain_copies()
        self.wait(0)

    def catch_up(self) -> None:
        self.mount()
        for _ in patiently("get the mirror up to date"):
            self.probe()
            if self.view.copies.get("mirror"):
                break

    def stop(self, *, cleanly: bool) -> None:
        if cleanly:
            self._stop()
        else:
            self._cut(None)

    def start(self) -> bool:
        """False if it refuses its journal."""
        try:
            self._start()
        except StorageError:
            return False
        self._settle()
        return True

    def verify(self, *, with_config: bool) -> tuple[Fault, ...]:
        try:
            faults = verify_folder(self.data).faults
        except StorageError as error:
            return (Fault(None, None, str(error)),)
        if with_config and not faults:
            with suppress(DamagedCopyError):  # the command only warns of that
                for fault in copy_faults(self.data, self.mirror):
                    faults += (fault,)
        return faults

    def restore(self) -> int:
        """As the manual says, `--copy` included. Gives how many copies could be used."""
        self.stop(cleanly=False)
        self.mount()
        with self.mirror.open(None) as copies:
            found = []
            for copy in copies.all():
                with suppress(StudtableError):
                    found.append(from_copy("mirror", copies, copy))
            if not found:
                return 0
            longest = choose(found)
            kill_card(self.data)
            apart = rebuild(self.data, longest, found)
            latest = max([longest, *apart], key=lambda each: each.survey.last_played_ms or 0)
            if latest is not longest:
                kill_card(self.data)
                rebuild(self.data, latest, found)
        return len(found)

    def scrap(self) -> None:
        self.stop(cleanly=False)
        self.close()
        shutil.rmtree(self.folder)
