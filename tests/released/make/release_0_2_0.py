"""Working release 0.2.0."""

import random
import shutil
from pathlib import Path
from types import SimpleNamespace

from controller.web.pins import Pins

from controller.settings.node import Node
from hw_sim import rig
from hw_sim.scenario.model import Draws
from tests.released import dealer, facts, folder, rounds
from tests.released.make.cases_0_2_0 import CASES  # noqa: F401

JOURNAL_FORMAT = 2
START_COPIES = rig.service.Service.start_copies


class Dealer(dealer.Dealer):
    def choose(self, *choices):
        for choice in choices:
            self.rig.choose(str(choice))

    def order(self, action, *arguments):
        if action == "SetService":
            arguments = (arguments[0], *map(bool, arguments[1:]))
        super().order(action, *arguments)

    def hit(self, level, seat):
        self.rig.do(Draws({level: (seat,)}))

    def print_slips(self, number):
        folder.studtable("recall", number, "--slip", "--data", self.rig.data)

    def wrong_pins(self, name, count):
        pins = Pins(self.rig.settings.web.supervisors, self.rig.data / "pin-attempts.json")
        assert not any(pins.check(name, "0000") for _ in range(count))

    def drop_levels(self):
        self.config = {}
        self.rig.restart(folder.settings_of(self.config, self.rig.data.parent))

    def lose_a_round(self):
        """Put an older journal back under the witness."""
        journal, older = self.rig.data / "journal.db", self.rig.data.parent / "older.db"
        with self.rig._stopped():
            shutil.copy(journal, older)
        self.follow(["wait 1000", *rounds.LAST.whole])
        with self.rig._stopped():
            shutil.copy(older, journal)
        self.rig.wait(1000)


def begin_case(case):
    """Keep the rig from any server, and seed a linked table's ids, which it does not."""
    service, linked = rig.service.Service, "link" in (case.config or {})
    service.start_link = lambda *_: None
    service.start_copies = (lambda *_: None) if linked else START_COPIES
    # A start records a digest of the settings, so the mirror's path must be the same anywhere.
    Node.file = lambda node: Path(node.read(str))
    seeded = random.Random(3)
    rig.cabinet.random = SimpleNamespace(Random=random.Random, SystemRandom=lambda: seeded)


def stored_facts(data, rounds):
    return {
        "verdict": facts.verdict(data),
        "totals": facts.totals(data),
        "slips": facts.slips(data, rounds),
    }


def resumed_facts(view):
    return {"standing": facts.standing(view), "stoppages": facts.stoppages(view)}


def finished_facts(data, rounds, stored):
    """A slip lasts if it was issued before the stop, and still stands once the round is over."""
    issued = facts.slips(data, rounds)
    numbers = [slip["number"] for slip in issued["slips"] + issued["envy_slips"]]
    lasting = [number for number in numbers if number in str(stored)]
    return {"lasting_slips": lasting, "losses": facts.verdict(data)["losses"]}
