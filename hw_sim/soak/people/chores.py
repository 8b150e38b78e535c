"""What a supervisor does between rounds."""

from itertools import product
from typing import Final

from controller.money import Cents
from controller.names import MAIN, SPOTS
from controller.table import actions as act
from controller.table.forms import METER_REASONS
from hw_sim.soak.fault_injector import HEALED_WITHIN_MS
from hw_sim.soak.people.roles import AtTable
from hw_sim.soak.people.soak_supervisor import pick_change_over
from hw_sim.soak.referee.poker import DECK

OPTIONS: Final = 0.025
"""The chance, after a round, of new limits, and that of switching the shoe off."""
_LAPSES_MS: Final = 120_100


class Chores(AtTable):
    def play(self, index: int) -> None:
        """`index` counts the rounds of the soak."""
        world = self._world
        if world.blunder("idle_table", 0.01):
            self._stand_idle()
        if world.blunder("change_over", 0.02):
            self._change_over()
        for chore, odds in (
            (self._change_service, 0.1 if self._layout.out_of_service else 0.01),
            (self._check_deck, 0.005),
            (self._check_lamps, 0.005),
        ):
            if world.chance(odds):
                chore()
        if world.has_options and world.chance(OPTIONS):
            self._supervisor.set_limits()
        can_switch = world.has_options and world.rig.settings.shoe.fitted
        if can_switch and world.chance(0.2 if self._layout.without_shoe else OPTIONS):
            self._switch_shoe()
        if index % 100 == 10:
            self._close_and_open()
        # A backup copies the whole journal, so restores come at powers of two.
        if world.has_backups and index >= 8 and index.bit_count() == 1:
            world.restore()

    def adjust_meter(self) -> None:
        world, meters = self._world, self._world.books.bank.meters
        name = world.dice.choice(list(meters)) if len(meters) > 1 else MAIN
        meter = meters[name]
        low = meter.balances.seed
        high = meter.level.cap or min(20 * low, 10**8 - 1) + low
        if meter.level.must_hit_by:
            high = meter.reading
            world.key(True)
            world.refused_at_console(
                act.AdjustMeter(Cents(high + 1), "other", name), "meter_limits", by=world.name
            )
        amount = world.dice.choice((low, world.dice.randint(low, high)))
        reason = world.dice.choice(METER_REASONS)
        self._supervisor.order(act.AdjustMeter(Cents(amount), reason, name))
        meter.adjust(amount)
        world.expected_outputs.meters()

    def _switch_shoe(self) -> None:
        world, layout = self._world, self._layout
        if layout.without_shoe:
            with world.calm():  # it is rightly refused while the shoe is lost
                self._supervisor.order(act.PlayWithShoe())
        elif world.faults and world.chance(0.5):
            with world.fault("shoe_unplugged"):
                self._supervisor.order(act.PlayWithoutShoe())
        else:
            self._supervisor.order(act.PlayWithoutShoe())
        layout.without_shoe = not layout.without_shoe

    def _change_service(self) -> None:
        world, out = self._world, self._layout.out_of_service
        seats = list(world.rig.settings.wiring.seats)
        if out:
            self._supervisor.order(act.SetService(min(out)[0], jackpot_only=False, in_service=True))
            out.difference_update([(min(out)[0], spot) for spot in SPOTS])
            return
        spots = world.rig.settings.game.spots
        seat, side_spots = world.dice.choice(seats), spots[2:]
        if side_spots and (len(seats) == 1 or world.chance(0.5)):
            spots = (world.dice.choice(side_spots),) if side_spots[1:] else side_spots
        elif len(seats) == 1:
            return
        self._supervisor.order(
            act.SetService(seat, False, in_service=False, spot="" if spots[1:] else spots[0])
        )
        out.update((seat, spot) for spot in (SPOTS if "ante" in spots else spots))

    def _close_and_open(self) -> None:
        world = self._world
        self._supervisor.order(act.CloseTable())
        for amounts in self._layout.amounts.values():
            amounts.clear()
        world.draw([world.dice.choice(DECK)])
        world.refused("deal")
        world.expected_outputs.state("closed")
        self._supervisor.order(act.OpenTable())

    def _change_over(self) -> None:
        if self._world.chance(0.5):
            self._supervisor.change_over_unaided()
        else:
            self._supervisor.order(pick_change_over(self._world.dice))

    def _stand_idle(self) -> None:
        """Some players leave with their chips, for so long that others may take their seats."""
        world = self._world
        world.move(lift=[at for at in sorted(world.chips) if world.chance(0.5)])
        if world.faults and world.chance(0.5):
            world.rig.power_cut(_LAPSES_MS)
            world.rig.wait(HEALED_WITHIN_MS)
        else:
            world.rig.wait(_LAPSES_MS)
        every = product(world.rig.settings.wiring.seats, self._layout.amounts)
        self._layout.let_lapse({*every} - world.chips)
        self._supervisor.check_standing()

    def _check_deck(self) -> None:
        world = self._world
        if self._layout.without_shoe:
            return
        deck = world.dice.sample(DECK, len(DECK))
        missing = deck.pop() if world.chance(0.5) else None
        with world.calm():
            world.key(True)
            self._supervisor.give(act.CheckDeck())
            world.draw(deck)
            world.press("deal")
            say = world.lcd_parser.say
            verdict = f"{say('lcd.missing')} {missing}" if missing else say("lcd.deck_complete")
            world.expected_outputs.phrase("record", verdict)
        self._supervisor.leave()

    def _check_lamps(self) -> None:
        world = self._world
        world.key(True)
        self._supervisor.give(act.CheckLamps())
        self._supervisor.leave()
