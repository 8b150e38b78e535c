"""What these tests need that no manual promises. It follows today's code as that changes.

The imports are in the functions, since the fixtures' maker loads this file with older releases.
"""

from contextlib import contextmanager
from unittest.mock import patch

MILLION = 10**6


class Pool:
    """Stands in for the shared pool."""

    def __init__(self, rig):
        self._rig = rig

    def up(self):
        from controller.table.events import PoolSeen

        meter, by_name = 5_000_000 * MILLION, "meters" in PoolSeen.__struct_fields__
        self._tell(PoolSeen({"main": meter}) if by_name else PoolSeen(meter, 0))

    def down(self):
        from controller.table.events import PoolLost

        self._tell(PoolLost("unplugged"))

    def answer(self, seat, cents):
        """Price the latest claim, and leave the meter at its seed."""
        from controller.jackpot.claims import Answer
        from controller.table.events import PoolAnswered

        claim = self._rig.runtime.outbox[-1]
        self._tell(PoolAnswered(Answer(claim.key, claim, {seat: cents}, 1_000_000 * MILLION)))

    def _tell(self, event):
        self._rig.runtime.submit(event)
        self._rig.wait(10)


def approve(rig, name):
    """NEXT on the console, from a supervisor who has given the right PIN."""
    from controller.table.events import Console, Pressed

    rig.runtime.submit(Console(Pressed("next"), by=name))
    rig.wait(10)


def takes_pin(settings, data, name, pin):
    from controller.supervisor_pins import LockedError, Pins

    try:
        return Pins(settings.web.supervisors, data / "pin-attempts.json").check(name, pin)
    except LockedError:
        return False


def public_state(rig):
    """What `GET /api/state` answers to a client that has the token."""
    from controller.web.public import view_json

    return view_json(rig.view)


@contextmanager
def live_records():
    """Have the rig keep its journal and its mirror as `run` does, and not as simulated ones."""
    from controller.copying import Copying
    from controller.journal.store.writer import Journal

    def live(function):
        return lambda *given, **named: function(*given, **named | {"simulated": False})

    with (
        patch.object(Journal, "open", live(Journal.open)),
        patch.object(Copying, "__init__", live(Copying.__init__)),
    ):
        yield
