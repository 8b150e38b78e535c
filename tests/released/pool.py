"""Stands in for the shared pool. Only this file uses today's internals, and may follow them."""

from controller.jackpot.claims import Answer
from controller.money import MILLION
from controller.table.events import PoolAnswered, PoolSeen
from tests.no_server import reach_no_server


def unplug_real_link(monkeypatch):
    reach_no_server(monkeypatch)


class Pool:
    def __init__(self, rig):
        self._rig = rig

    def up(self):
        self._tell(PoolSeen(5_000_000 * MILLION, 0))

    def answer(self, seat, cents):
        """Price the latest claim, and leave the meter at its seed."""
        claim = self._rig.runtime.outbox[-1]
        self._tell(PoolAnswered(Answer(claim.key, claim, {seat: cents}, 1_000_000 * MILLION)))

    def _tell(self, event):
        self._rig.runtime.submit(event)
        self._rig.wait(10)
