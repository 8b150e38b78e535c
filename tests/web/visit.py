"""A visitor to the virtual table, through its real server, at a rig on a virtual clock."""

import json
from concurrent.futures import ThreadPoolExecutor

import msgspec

from controller.web.public import view_json
from hw_sim.rig import VirtualRig
from hw_sim.virtual_table import start_virtual_table
from tests.process.live_table import wait_until
from tests.web.client import Client


class Visit(Client):
    def __init__(self, settings, data, stack, *, autoplay=False):
        rig = VirtualRig(settings, data, seed=1, wall_ms=1_900_000_000_000, sync=False)
        self.rig = stack.enter_context(rig)
        self.table = start_virtual_table(rig, data, 0, autoplay=autoplay)
        stack.callback(self.table.close)
        super().__init__(self.table.url)

    @property
    def felt(self):
        return json.loads(self.table.snapshot())

    def move(self, move, **fields):
        reply = self.order("/sim/move", {"move": move, **fields})
        assert reply.status == 202, reply.text
        wait_until(lambda: not self.felt["busy"], lambda: f"{move} to be made")

    def cover(self, seat, spot, covered=True, **fields):
        self.move("cover", seat=seat, spot=spot, covered=covered, **fields)

    def press(self, *buttons):
        for button in buttons:
            self.move("press", button=button)

    def command(self, command):
        """From the dealer's screen."""
        wait_until(lambda: self.is_current_view(self.get("/api/state").json), lambda: "the view")
        steps = len(self.rig.steps)
        with ThreadPoolExecutor() as sender:
            reply = sender.submit(self.order, "/api/command", command, turn=self.rig.view.turn)
            wait_until(lambda: len(self.rig.steps) > steps, lambda: "the command to be recorded")
            self.get("/sim/scenario")  # answered in turn, so the command has arrived
            self.rig.wait(50)
            assert reply.result().status == 202

    def is_current(self, event):
        """Whether an event of `/sim/events` shows the table as it stands."""
        return event["felt"] == self.felt and self.is_current_view(event["view"])

    def is_current_view(self, view):
        if not self.rig.running:
            return view["state"] is None
        return view == json.loads(msgspec.json.encode(view_json(self.rig.view)))
