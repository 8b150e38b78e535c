"""A simulated table, and what a technician can do with it."""

from contextlib import suppress

from controller.errors import StudtableError
from controller.journal.audit.books import Fault
from controller.journal.audit.verify import verify_folder
from controller.journal.copies.compare import copy_faults
from controller.journal.copies.place import DamagedCopyError, Place
from controller.journal.copies.restore import choose, from_copy, rebuild
from controller.journal.store.errors import StorageError
from hw_sim.damage import kill_card
from hw_sim.people import Routine
from hw_sim.rig import VirtualRig
from hw_sim.rig.service import LINK_PATIENCE_S
from hw_sim.soak.referee.violation import ViolationError


class SoakRig(VirtualRig):
    def probe(self) -> None:
        """Have the link and the copiers look now, as they would within a few real seconds."""
        if self.running and self._service.link:
            self._service.link.look_now(LINK_PATIENCE_S)
            self.wait(0)
        if self.running:
            self._service.drain_copies()
            self.wait(0)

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

    def verify(self, against: Place | None = None) -> tuple[Fault, ...]:
        try:
            faults = verify_folder(self.data).faults
        except StorageError as error:
            return (Fault(None, None, str(error)),)
        if against and not faults:
            with suppress(DamagedCopyError):  # the command only warns of that
                for fault in copy_faults(self.data, against):
                    faults += (fault,)
        return faults

    def restore(self, place: Place) -> int:
        """As the manual says, `--copy` included. Gives how many copies could be used."""
        self.stop(cleanly=False)
        with place.open(None) as copies:
            found = []
            for copy in copies.all():
                with suppress(StudtableError):
                    found.append(from_copy(place.name, copies, copy))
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

    def start_restored(self) -> None:
        if not self.start() or "restored" not in self.alarms:
            raise ViolationError("loss", "a restored table does not wait for a supervisor")
        self.accept_loss()

    def accept_loss(self) -> None:
        self.probe()
        for _ in range(len(self.view.alarms) + 1):  # missing records take a second press
            if "restored" in self.alarms:
                Routine(self).key_next()
