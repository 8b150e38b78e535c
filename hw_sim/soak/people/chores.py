"""What a supervisor does between rounds."""

from controller.money import Cents
from controller.names import SPOTS
from controller.table import actions as act
from controller.table.forms import METER_REASONS
from hw_sim.soak.floor import Floor
from hw_sim.soak.people.betting import Layout
from hw_sim.soak.people.supervisor import Supervisor, pick_change_over
from hw_sim.soak.referee.poker import DECK


class Chores:
    def __init__(self, floor: Floor, supervisor: Supervisor, layout: Layout) -> None:
        self._floor = floor
        self._supervisor = supervisor
        self._layout = layout

    def play(self, index: int) -> None:
        """`index` counts the rounds of the soak."""
        floor = self._floor
        for chore, odds in (
            (self._change_service, 0.1 if self._layout.out_of_service else 0.01),
            (self._change_over, 0.01),
            (self._check_deck, 0.005),
            (self._check_lamps, 0.005),
        ):
            if floor.chance(odds):
                chore()
        if index % 100 == 10:
            self._close_and_open()
        # A backup copies the whole journal, so restores come at powers of two.
        if floor.faults and index >= 8 and index.bit_count() == 1:
            floor.restore()

    def adjust_meter(self) -> None:
        floor, bank = self._floor, self._floor.books.bank
        low, cap = bank.balances.seed, floor.rig.settings.game.jackpot.cap
        meter = floor.dice.choice(
            (low, floor.dice.randint(low, cap or min(20 * low, 10**8 - 1) + low))
        )
        reason = floor.dice.choice(METER_REASONS)
        self._supervisor.order(act.AdjustMeter(Cents(meter), reason))
        bank.adjust(meter)
        floor.expected_outputs.meter()

    def _change_service(self) -> None:
        floor, out = self._floor, self._layout.out_of_service
        seats = list(floor.rig.settings.wiring.seats)
        if out:
            self._supervisor.order(act.SetService(min(out)[0], jackpot_only=False, in_service=True))
            out.difference_update([(min(out)[0], spot) for spot in SPOTS])
            return
        seat, jackpot_only = floor.dice.choice(seats), len(seats) == 1 or floor.chance(0.5)
        self._supervisor.order(act.SetService(seat, jackpot_only, in_service=False))
        out.update(
            (seat, spot)
            for spot in floor.rig.settings.game.spots
            if spot == "jackpot" or not jackpot_only
        )

    def _close_and_open(self) -> None:
        floor = self._floor
        self._supervisor.order(act.CloseTable())
        self._layout.antes.clear()
        floor.draw([floor.dice.choice(DECK)])
        floor.refused("deal")
        floor.expected_outputs.state("closed")
        self._supervisor.order(act.OpenTable())

    def _change_over(self) -> None:
        if self._floor.chance(0.5):
            self._supervisor.change_over_unaided()
        else:
            self._supervisor.order(pick_change_over(self._floor.dice))

    def _check_deck(self) -> None:
        floor = self._floor
        deck = floor.dice.sample(DECK, len(DECK))
        missing = deck.pop() if floor.chance(0.5) else None
        with floor.calm():
            floor.key(True)
            self._supervisor.give(act.CheckDeck())
            floor.draw(deck)
            floor.press("deal")
            say = floor.lcd_parser.say
            verdict = f"{say('lcd.missing')} {missing}" if missing else say("lcd.deck_complete")
            floor.expected_outputs.phrase("record", verdict)
        self._supervisor.leave()

    def _check_lamps(self) -> None:
        floor = self._floor
        floor.key(True)
        self._supervisor.give(act.CheckLamps())
        self._supervisor.leave()
