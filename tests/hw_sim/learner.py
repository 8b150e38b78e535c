"""Someone at a virtual table with no server, who sees the felt and does as each hint says."""

from random import Random

from controller.names import DEALER
from controller.table import actions
from hw_sim.rig import VirtualRig
from hw_sim.scenario import load_scenario
from hw_sim.virtual_table import moves
from hw_sim.virtual_table.deck import STACKS, ShuffledDeck
from hw_sim.virtual_table.felt import look
from hw_sim.virtual_table.hints import hint
from hw_sim.virtual_table.recording import Recording
from hw_sim.virtual_table.visitor import Visitor
from hw_sim.virtual_table.world import World
from tests.settings.files import write

PRESSES = {
    **dict.fromkeys(("early_card", "held", "amending", "put_back", "review"), "next"),
    **dict.fromkeys(("settling", "unaided", "dealers_hand", "pay_antes", "forfeited"), "next"),
    **dict.fromkeys(("check_deal", "check_five", "bet_back"), "next"),
    **dict.fromkeys(("lamp_test", "end_count", "deck_result"), "deal"),
    **dict.fromkeys(("menu", "menu_locked"), "hold"),
    **dict.fromkeys(("disk_mended", "restored", "resume", "verifying"), "key next"),
    **dict.fromkeys(("duplicate_card", "extra_card", "extra_card_later", "payout"), "key next"),
    "short_deal": "reveal",
    **dict.fromkeys(("count", "supply", "key_in", "noise", "packet"), "key hold"),
    **dict.fromkeys(("misdeal", "lost_deal", "mismatch"), "key void void"),
}
MENDS = ("off", "disk", "bus", "plug", "sensor_fault")


def replay(text, folder):
    """The rounds of a saved scenario, played on a new table."""
    scenario = load_scenario(write(folder, text, "saved.yaml"))
    with VirtualRig(scenario.settings, folder / "again", start=scenario.start, sync=False) as rig:
        for step in scenario.steps:
            rig.do(step)
    return rig.rounds


class Learner:
    def __init__(self, rig, seed=1):
        self.rig, self.deck, self.dice = rig, ShuffledDeck(seed), Random(seed)
        self.world = World(rig, self.deck)
        rig.onlookers.append(self.world.see)
        rig.attach(self.world.attach)
        self.recording = Recording(rig, self.world)
        rig.attach(self.recording.attach)
        self.make = Visitor(rig, self.world, self.deck, self.recording).make

    @property
    def felt(self):
        return look(self.rig, self.world)

    @property
    def hint(self):
        return hint(self.rig, self.world)

    def cards(self, owner):
        return self.felt["dealer"] if owner == DEALER else self.felt["seats"][owner - 1]["cards"]

    def press(self, buttons):
        for button in buttons.split():
            self.make(moves.KeyMove(True) if button == "key" else moves.PressMove(button))

    def supervise(self, action):
        self.make(moves.KeyMove(True))
        self.rig.supervise(action)

    def follow_until(self, name):
        """Gives the hints on the way."""
        followed = []
        while self.hint.name.replace("assumed", "betting") != name:
            assert len(followed) < 60, followed
            followed.append(self.follow())
        return followed

    def follow(self):
        given = self.hint
        if hasattr(self, f"_{given.name}"):
            getattr(self, f"_{given.name}")(given.number)
        elif given.name in MENDS:
            for fault in sorted(self.world.faults):
                self.make(moves.FaultMove(fault, on=False))
            self.rig.wait(1000)
        else:
            self.press(PRESSES[given.name])
        return given.name

    def _betting(self, _):
        self.deck.stack = self.dice.choice([None, *STACKS])
        for spot in (each for each in self.felt["spots"] if each != "raise"):
            for seat in (2, 5):
                self.make(moves.Cover(seat, spot, True, "10" if seat == 2 else "25"))
        self.press("deal")

    def _sweep(self, _):
        for seat in self.felt["seats"]:
            if "jackpot" in seat["chips"]:
                self.make(moves.Cover(seat["seat"], "jackpot"))

    def _dealing(self, _):
        for _ in range(min(4, self.world.to_draw)):
            self.make(moves.DrawMove("one"))

    def _run_deck(self, _):
        self.make(moves.DrawMove("rest"))

    def _deciding(self, _):
        self.make(moves.Cover(2, "raise", True))
        if (5, "raise") not in self.rig.covered:
            raises = (5, "ante") in self.rig.covered and self.dice.random() < 0.5
            self.make(moves.Cover(5, "raise" if raises else "ante", raises))
        self.press("reveal")

    def _menu_count(self, _):
        self.rig.choose("COUNT A MISSED CARD")
        if ">NO" in self.rig.lcd:
            self.rig.choose("YES")

    def _menu_supply(self, _):
        seat, position = self.rig.view.unread[0]
        self.supervise(actions.CorrectCard(seat, position, self.cards(seat)[position - 1], "other"))

    def _menu_key_in(self, seat):
        self.supervise(actions.KeyInHand(seat, tuple(self.cards(seat))))

    def _menu_noise(self, _):
        self.supervise(actions.DropUnreadCard(*self.rig.view.count.unread, "other"))

    def _menu_packet(self, seat):
        self.supervise(actions.MiscountedHand(seat, len(self.cards(seat)), "other"))

    def _key(self, _):
        self.make(moves.KeyMove())

    def _clear(self, _):
        self.make(moves.Clear())

    _by_hand = _stalled = _dealing
    _round_lost = _no_ante = _clear
    _assumed = _betting
