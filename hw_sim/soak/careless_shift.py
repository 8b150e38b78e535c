"""One table and its people, playing a round at a time."""

import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from controller.journal.audit.verify import verify_folder
from controller.names import MAIN
from controller.settings.model import Settings
from controller.table.actions import Action, PlayWithoutShoe, SetLimits, SetService
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario import model as step
from hw_sim.soak.careless_world import CarelessWorld, patiently
from hw_sim.soak.house_configs import House
from hw_sim.soak.people.betting_stage import BettingStage
from hw_sim.soak.people.chores import Chores
from hw_sim.soak.people.dealing_stage import DealingStage
from hw_sim.soak.people.deciding_stage import DecidingStage
from hw_sim.soak.people.felt_layout import FeltLayout
from hw_sim.soak.people.interruptions import RoundLostError
from hw_sim.soak.people.paying_stage import PayingStage
from hw_sim.soak.people.soak_supervisor import SoakSupervisor
from hw_sim.soak.people.stacked_deck import stack_deck
from hw_sim.soak.people.stage import RoundInHand
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.tally import Tally

_FIRST_DAY_MS: Final = 1_767_261_600_000
_RESTORES_FREELY_FOR: Final = 100
"""A backup copies the whole journal, so after this many rounds restores grow rarer."""
_DEBUG_LOG_EVERY: Final = 8
"""Reading every round's debug log would cost as much as the rest of the referee."""


@dataclass(frozen=True)
class Plan:
    settings: Settings
    seed: int
    faults: bool
    new_configs: tuple[House, ...] = ()
    """Any of these, or the first again, may be put in place at any moment."""


@dataclass(frozen=True)
class RoundStart:
    """Enough to play on from the start of a round at a new table."""

    index: int
    meter: int | None
    layout: FeltLayout
    met: Tally
    """The interruptions so far, which steer the choice of the next."""
    house: House | None = None
    """The new config that is in place, if any."""


class CarelessShift:
    def __init__(
        self, plan: Plan, data: Path, tally: Tally, start: RoundStart | None = None
    ) -> None:
        start = start or RoundStart(1, None, FeltLayout(plan.settings.game), Tally())
        tally.interruptions.update(start.met.interruptions)
        tally.pairs.update(start.met.pairs)
        self._plan = plan
        self.index = start.index
        """Which round of the soak is next."""
        self._layout = start.layout.copy()
        self.rig = rig = VirtualRig(
            start.house.settings if start.house else plan.settings,
            data,
            meter=start.meter,
            seed=plan.seed,
            wall_ms=_FIRST_DAY_MS,
            sync=False,
        )
        try:
            self._lay_out()
            configs = [plan.settings, *(house.settings for house in plan.new_configs)]
            self._world = CarelessWorld(rig, tally, configs, faults=plan.faults)
        except BaseException:
            rig.close()
            raise

    def checkpoint(self) -> RoundStart:
        layout = self._layout.copy()
        layout.covered = {*self.rig.covered}
        tally = self._world.tally
        met = Tally(interruptions=tally.interruptions.copy(), pairs=tally.pairs.copy())
        houses = (house for house in self._plan.new_configs if house.settings is self.rig.settings)
        return RoundStart(self.index, self._world.books.bank.meter, layout, met, next(houses, None))

    def play_round(self) -> None:
        """Each round has its own seed, so it goes the same way when played from a checkpoint."""
        world = self._world
        world.dice.seed(f"{self._plan.seed} round {self.index}")
        with world.watch.logs(debug=self.index % _DEBUG_LOG_EVERY == 1):
            try:
                for _ in self._play():
                    pass
            except ViolationError:
                raise
            except Exception as error:
                raise crash(error) from error
        self.index += 1

    def verify(self) -> None:
        if faults := verify_folder(self.rig.data).faults:
            raise ViolationError("record", f"verify fails: {faults[0]}")

    def close(self, *, cleanly: bool) -> None:
        """A table that has gone wrong is cut off as it stands, since it may not stop cleanly."""
        with self._world.watch.logs(debug=False):
            if not cleanly:
                self.rig.fault("power_off")
            self.rig.close()
        self._world.archive.close()

    def _take_over(self) -> None:
        """An earlier run on these records may have left anything half done."""
        rig = self.rig
        People(rig).recover()
        for _ in patiently("take the table over"):
            if any(seat.jackpot for seat in rig.view.seats):
                rig.key(True)
                rig.press("void")
                rig.press("void")
                rig.key(False)
            elif rig.view.review is not None or rig.alarms:
                rig.press("next")
            else:
                break

    def _lay_out(self) -> None:
        rig, layout = self.rig, self._layout
        self._take_over()
        rig.move(step.Place(*spot) for spot in sorted(layout.covered))
        actions: list[Action] = [
            SetService(
                seat, False, in_service=False, spot="" if spot in ("ante", "raise") else spot
            )
            for seat, spot in sorted(layout.out_of_service)
            if spot in rig.settings.game.spots
        ]
        if layout.limits:
            actions.append(SetLimits(*layout.limits))
        if layout.without_shoe and not rig.view.manual:
            actions.append(PlayWithoutShoe())
        for action in actions:
            rig.key(True)
            rig.supervise(action)
            rig.key(False)
        for bet, amounts in layout.amounts.items():
            for seat, amount in amounts.items():
                rig.enter(seat, amount, bet)
        rules, layout.without_shoe = rig.view.game.rules, rig.view.manual
        if rules != rig.settings.game.rules:
            layout.limits = rules.ante_min, rules.ante_max
        for shown in rig.view.seats:
            layout.out_of_service.update((shown.seat, spot) for spot in shown.out_of_service)
            layout.let_stand("ante", shown.seat, None if rules.fixed_ante else shown.ante)
            layout.let_stand("bonus", shown.seat, shown.amounts.get("bonus"))

    def _lose_round(self) -> None:
        """No record of it is left, so the people put its chips back unaided."""
        world = self._world
        world.glance, world.watch.secret = None, set()
        world.restore()
        world.move(lift=sorted(world.chips))
        self._take_over()
        world.books.lose_round()
        world.expected_outputs.state("betting")
        world.expected_outputs.meters()
        SoakSupervisor(world, self._layout).check_standing()
        for alarms in (world.provoked, world.excused, world.books.alarms):
            alarms.clear()

    def _play(self) -> Iterator[None]:
        world, layout = self._world, self._layout
        supervisor = SoakSupervisor(world, layout)
        world.may_restore = world.faults and world.chance(_RESTORES_FREELY_FOR / self.index)
        seats = BettingStage(world, supervisor, layout).play()
        game = layout.game
        world.books.open_round(game.jackpot)
        at_deal = layout.copy()
        hands, stub = stack_deck(world.dice, seats, game.rules.burn)
        controls = self.rig.settings.controls
        truth = Truth(game, world.books.bank, seats, hands, layout.without_shoe, controls)
        round_ = RoundInHand(world, layout, truth, stub)
        dealer, paying = round_.dealer, PayingStage(round_)
        chores = Chores(world, supervisor, layout)
        world.glance = dealer.glance
        yield from DealingStage(round_).play()
        if not truth.void:
            yield from DecidingStage(round_).play()
        try:
            yield from paying.play()
        except RoundLostError:
            self._layout = at_deal
            self._lose_round()
            return
        if world.chance(0.03) and game.jackpot.enabled:
            chores.adjust_meter()
        yield from paying.amend()
        dealer.close_round()
        world.books.close_round(truth)
        if world.chance(0.2 if truth.void else 0.02):
            paying.look_back()
        world.watch.secret = set()
        chores.play(self.index)
        self._check_alarms()
        self._count(truth)

    def _count(self, truth: Truth) -> None:
        tally, felt, hidden = self._world.tally, truth.felt, truth.hidden(truth.felt)
        for number, seat in truth.seats.items():
            result = truth.result(number, felt)
            tally.outcomes[truth.result(number, truth.told).outcome] += 1
            if result.hand and not seat.void:
                tally.hands[str(result.hand)] += 1
            if odds := truth.bonus_odds(number, felt):
                tally.options["bonus_won" if odds > 0 else "bonus_lost"] += 1
            if not (seat.raised or number in hidden):
                tally.options["folded_hand_won"] += 1
            if truth.net(number, felt) != result.net(seat.stake, truth.game.rules.max_raise_payout):
                tally.options["round_capped"] += 1
        standing = truth.prizes(felt)
        for (_, meter), hand in standing.items():
            if hand and (truth.manual or meter != MAIN):
                tally.options["keyed_prize" if truth.manual else "level_prize"] += 1
        for level, draws in truth.bank.draws.items():
            for number in (number for number, hit in draws.items() if hit):
                tally.options["draw_won" if (number, level) in standing else "draw_reserved"] += 1

    def _check_alarms(self) -> None:
        world = self._world
        world.books.read()
        raised = set(world.books.alarms)
        if missing := world.provoked - raised:
            raise ViolationError("alarm", f"{min(missing)} is not on record")
        if causeless := raised - world.provoked - world.excused:
            raise ViolationError("alarm", f"{min(causeless)} was raised with no cause")
        world.tally.alarms.update(world.books.alarms)
        for done in (world.books.alarms, world.provoked, world.excused):
            done.clear()


def crash(error: Exception) -> ViolationError:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return ViolationError("crash", f"{error!r} at {Path(where.filename).name}:{where.lineno}")
