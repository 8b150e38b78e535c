"""A shoe and its reader at the two ends of a line, on a clock that the test turns."""

from msgspec.structs import replace

from controller.devices.shoe.reader import ShoeReader
from controller.poker.cards import DECK
from controller.settings import protocols
from controller.settings.model import ShoeSettings
from controller.table.events import CardDrawn, ShoeConnected, ShoeLost
from hw_sim.clock import VirtualClock
from hw_sim.serial_line import VirtualLine
from hw_sim.shoe import SimShoe

LOST = "lost"
CONNECTED = "connected"
MISSED = [LOST, CONNECTED]
PROTOCOLS = tuple(protocols.protocol_names())
TAGS = {f"04{number * 2654435761 % 2**40:010X}": card for number, card in enumerate(DECK, 1)}


def shoe_settings(protocol="beetek", **changes):
    usual = ShoeSettings(protocol, "/dev/studtable-shoe", 9600, 8, "none", 1, "", False, 300, None)
    return replace(usual, **changes)


def words(events):
    """Events as a test reads them: a card's name, None for unread, LOST or CONNECTED."""
    names = {ShoeLost: LOST, ShoeConnected: CONNECTED}
    return [event.card if isinstance(event, CardDrawn) else names[type(event)] for event in events]


class Cable:
    def __init__(self, protocol="beetek", line=None, **changes):
        self.settings = shoe_settings(protocol, **changes)
        self.clock = VirtualClock(0)
        self.line = line or VirtualLine()
        self.shoe = SimShoe(self.settings, self.line)
        self.reader = ShoeReader(self.settings, self.line.open, self.clock)
        assert self.poll() == [CONNECTED]

    def poll(self):
        events = self.reader.poll()
        while self.line.pending:
            events += self.reader.poll()
        return words(events)

    def wait(self, duration_ms):
        self.clock.advance_to(self.clock.now_ms() + duration_ms)
        return self.poll()

    def send(self, *pieces):
        heard = []
        for piece in pieces:
            self.shoe.send(piece)
            heard += self.poll()
        return heard

    def draw(self, *cards):
        heard = []
        for card in cards:
            self.shoe.draw(card)
            heard += self.poll() + self.wait(self.shoe.gap_ms)
        return heard


def messages(settings, cards):
    """What the simulated shoe sends for each card."""
    line = VirtualLine()
    port, shoe = line.open(settings), SimShoe(settings, line)
    sent = []
    for card in cards:
        shoe.draw(card)
        sent.append(port.read(line.pending))
    return sent
