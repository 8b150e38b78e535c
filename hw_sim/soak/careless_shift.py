"""One table and its people, playing a step at a time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import product
from pathlib import Path
from typing import Final, Self

from controller.table.actions import Action, PlayWithoutShoe, SetLimits, SetService
from controller.table.state import Round
from hw_sim.people import People
from hw_sim.scenario import model as step
from hw_sim.soak.careless_world import CarelessWorld, patiently
from hw_sim.soak.memory import Memory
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
from hw_sim.soak.plan import Plan, RoundStart
from hw_sim.soak.referee.bank import Bank
from hw_sim.soak.referee.orders import NOTHING
from hw_sim.soak.referee.pool_books import PoolBooks
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.soak_rig import SoakRig
from hw_sim.soak.tally import Tally

_FIRST_DAY_MS: Final = 1_767_261_600_000
_RESTORES_FREELY_FOR: Final = 100
"""A backup copies the whole journal, so after this many rounds restores grow rarer."""
_DEBUG_LOG_EVERY: Final = 8
"""Reading every round's debug log would cost as much as the rest of the referee."""


class CarelessShift:
    def __init__(
        self,
        plan: Plan,
        data: Path,
        tally: Tally,
        start: RoundStart | None = None,
        pool: PoolBooks | None = None,
    ) -> None:
        start = start or RoundStart(1, None, FeltLayout(plan.settings.game), Tally())
        tally.interruptions.update(start.met.interruptions)
        tally.pairs.update(start.met.pairs)
        self._plan = plan
        self.index = start.index
        """Which of its rounds is in hand, or else next."""
        self._steps: Iterator[None] | None = None
        self._round: RoundInHand | None = None
        self._has_dealt = False
        settings = start.house.settings if start.house else plan.settings
        with ExitStack() as stack:
            self.rig = rig = SoakRig(
                settings, data, meter=start.meter, seed=plan.seed, wall_ms=_FIRST_DAY_MS, sync=False
            )
            stack.callback(rig.close)
            self._lay_out(start.layout)
            configs = [plan.settings, *(house.settings for house in plan.new_configs)]
            self.world = CarelessWorld(
                rig, tally, configs, start.layout.copy(), pool, faults=plan.faults
            )
            self._read_layout()
            stack.pop_all()
        can_go_back = plan.storage_faults or plan.linked_tables
        self._memory = Memory(self.world) if can_go_back else None
        self._logs = ExitStack()

    def __enter__(self) -> Self:
        self._logs.enter_context(self.world.watch.logs())
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        """A table that has gone wrong is cut off as it stands, since it may not stop cleanly."""
        with self._logs:
            self.rig.stop(cleanly=error is None)
            self.rig.close()
        self.world.archive.close()

    @property
    def is_between_rounds(self) -> bool:
        return self._steps is None

    @property
    def has_work(self) -> bool:
        """Whether a round or a prize is still to be finished."""
        return not self.is_between_rounds or bool(self.rig.view.open_prizes)

    @property
    def moment(self) -> str:
        """How far the round has got, by what a loss of records could now have paid twice."""
        if self._round is None:
            return "between_rounds"
        if (phase := self.rig.view.phase) != "settling":
            return "void_list" if phase == "betting" else phase
        seats = self._round.truth.seats.values()
        if any(seat.had_order and seat.moved != NOTHING for seat in seats):
            return "correction_paid"
        return "prize_paid" if any(seat.chips.jackpot for seat in seats) else phase

    def checkpoint(self) -> RoundStart:
        layout = self.world.layout.copy()
        layout.covered = {*self.rig.covered}
        tally = self.world.tally
        met = Tally(interruptions=tally.interruptions.copy(), pairs=tally.pairs.copy())
        houses = (house for house in self._plan.new_configs if house.settings is self.rig.settings)
        return RoundStart(self.index, self.world.books.bank.meter, layout, met, next(houses, None))

    def step(self) -> bool:
        """Play on to the next pause. True if that has finished one more round."""
        self.world.watch.read_debug_log(self.index % _DEBUG_LOG_EVERY == 1)
        if self._steps is None:
            is_due = self.rig.view.prompt_key == "lcd.collect_prize"
            self._steps = self._pay_open_prize() if is_due else self._play()
        for _ in self._steps:
            if self._memory and self._round:
                self._memory.note(self._round)
            return False
        has_dealt, self._has_dealt = self._has_dealt, False
        self._steps = self._round = None
        self.index += has_dealt
        return has_dealt

    @contextmanager
    def losing_records(self) -> Iterator[None]:
        """The table's files are harmed and mended. The people then go on from where it now is."""
        world, memory = self.world, self._memory
        assert memory is not None
        with world.watch.paused():
            yield
        world.glance = None
        world.books.take_over()
        with world.calm():
            world.resume()
            if "early_card" in self.rig.alarms:  # the NEXT after the reshuffle has been lost
                world.press("next")
        stored = memory.unfinished()
        self._round = memory.recall(stored) if stored else None
        if stored and self._round:
            world.tally.checks["round_resumed"] += 1
            if any(seat.is_ahead_of_table for seat in self._round.truth.seats.values()):
                world.tally.checks["paid_in_lost_records"] += 1
            self._reopen(stored, self._round)
            self._steps = self._resume(self._round, memory.latest[stored.id].truth)
            memory.note(self._round)
        else:
            if stored:
                world.tally.checks["paid_unchecked" if stored.revealed else "deal_given_up"] += 1
            self._start_afresh()
            self._steps = iter(())

    def verify(self) -> None:
        if faults := self.rig.verify():
            raise ViolationError("record", f"verify fails: {faults[0]}")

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

    def _lay_out(self, layout: FeltLayout) -> None:
        rig = self.rig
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

    def _read_layout(self) -> None:
        self.world.layout.take_over(self.world.archive.state(), without_shoe=self.rig.view.manual)
        self.world.lifted.clear()
        SoakSupervisor(self.world).next_game()

    def _start_afresh(self) -> None:
        """Clear away all that the referee cannot follow, and take the books as they are found."""
        world = self.world
        with world.calm(), world.unwatched():
            People(self.rig).recover()
            world.move(lift=sorted(world.chips))
            self._take_over()
        world.books.take_over()
        self._read_layout()
        world.forget_alarms()

    def _lose_round(self, bank: Bank, at_deal: FeltLayout) -> None:
        """A backup has no record of it, so the meters and the amounts must be as at DEAL."""
        world = self.world
        world.glance, world.watch.secret = None, set()
        world.restore()
        self._start_afresh()
        if (found := world.books.bank.held()) != bank.held():
            raise ViolationError("ledger", f"a restore brings back {found}, not {bank.held()}")
        world.expected_outputs.state("betting")
        world.expected_outputs.meters()
        at_deal.adopt(self.rig.settings.game)
        world.expected_outputs.standing(at_deal.amounts, at_deal.game.rules, world.lifted)

    def _play(self) -> Iterator[None]:
        """Each round has its own seed, so it goes the same way when played from a checkpoint."""
        world, layout = self.world, self.world.layout
        world.dice.seed(f"{self._plan.seed} round {self.index}")
        self._has_dealt = True
        world.may_restore = world.has_backups and world.chance(_RESTORES_FREELY_FOR / self.index)
        seats = BettingStage(world).play()
        game, bank_at_deal = layout.game, world.books.bank
        world.books.open_round(game.jackpot)
        at_deal = layout.copy()
        hands, stub = stack_deck(world.dice, seats, game.rules.burn)
        controls = self.rig.settings.controls
        truth = Truth(game, world.books.bank, seats, hands, layout.without_shoe, controls, stub)
        world.books.enter_round(truth)
        self._round = round_ = RoundInHand(world, truth)
        world.glance = round_.dealer.glance
        yield from DealingStage(round_).play()
        if not truth.void:
            yield from DecidingStage(round_).play()
        try:
            yield from self._settle(round_)
        except RoundLostError:
            self._lose_round(bank_at_deal, at_deal)
            return
        if world.chance(0.2 if truth.void else 0.02):
            PayingStage(round_).look_back()
        world.watch.secret = set()
        Chores(world).play(self.index)
        world.check_alarms()
        world.tally.count_round(truth)

    def _settle(self, round_: RoundInHand, *, may_amend: bool = True) -> Iterator[None]:
        world, paying, truth = self.world, PayingStage(round_), round_.truth
        yield from paying.play()
        if world.chance(0.03) and truth.bank.meters and self.rig.view.link == "none":
            Chores(world).adjust_meter()
        if may_amend:
            yield from paying.amend()
        round_.dealer.close_round()
        world.books.close_round(truth)

    def _reopen(self, stored: Round, round_: RoundInHand) -> None:
        world = self.world
        world.books.reopen_round(stored, round_.truth)
        world.watch.revealed = round_.truth.revealed
        self._read_layout()
        round_.dealer.reopen_round()
        world.glance = round_.dealer.glance

    def _resume(self, round_: RoundInHand, real: Truth) -> Iterator[None]:
        """A supervisor corrects again any stake whose correction the table has lost."""
        truth, is_old = round_.truth, self.rig.view.paying_later
        self.world.check_outputs()
        if not (truth.revealed or truth.void):
            round_.answers.answer()
            DecidingStage(round_).press_reveal()
        for number, bet in () if truth.void else product(truth.seats, self.world.layout.amounts):
            stake, found = truth.staked(number, bet), real.staked(number, bet)
            if stake and found and stake.stake != found.stake:
                stake.stake = found.stake
                SoakSupervisor(self.world).correct_amount(truth, number, bet)
        yield from self._settle(round_, may_amend=not is_old)
        self._start_afresh()

    def _pay_open_prize(self) -> Iterator[None]:
        """The pool has priced it since its round ended."""
        world = self.world
        assert self._memory is not None
        world.glance = None
        world.key(True)
        world.press("next")
        world.key(False)
        if (stored := self._memory.unfinished()) is None:
            raise ViolationError("progress", "key + NEXT does not bring up an open prize")
        self._round = self._memory.latest[stored.id]
        self._reopen(stored, self._round)
        world.tally.checks["prize_paid_later"] += 1
        yield from self._resume(self._round, self._round.truth)
