"""Several tables on one pool. They take turns at random, and a fault may come between any two."""

import math
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Final

from controller.errors import StudtableError
from controller.office.pool.repair import AwaitedError, repair_pool
from controller.office.pool.status import read_status
from hw_sim.bench.session import no_log
from hw_sim.postgres import MISSING, Server, find_programs, scratch_server
from hw_sim.soak.careless_world import patiently
from hw_sim.soak.linked.floor import Floor, LinkedTable
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.site import Run, Site

ROUNDS_A_RESTORE: Final = 80
TROUBLES: Final = {
    "cable_cut": 30,
    "reply_lost": 30,
    "power_off": 6,
    "dead_card": 6,
    "dead_card_copy_behind": 20,
    "server_crash": 1,
}
STRIKES: Final = {"deciding": 0.08, "verifying": 0.25, "prize_paid": 0.15, "correction_paid": 0.3}
"""The chance of trouble at each moment of a round."""
AT_ANY_OTHER: Final = 0.015


def start_server(stack: ExitStack) -> Server:
    if (programs := find_programs()) is None:
        raise StudtableError(f"{MISSING}, and a linked soak starts a server of its own.")
    return stack.enter_context(scratch_server(programs, fsync="off", autovacuum="off"))


def _now_ms() -> int:
    """The scratch server's clock is this machine's."""
    return time.time_ns() // 1_000_000


class LinkedSite(Site):
    MOST_ROUNDS = 240

    def __init__(self, server: Server, run: Run) -> None:
        super().__init__(run)
        self._server = server
        self._steps = 0
        self._dumps: list[tuple[str, int]] = []
        self._away: dict[LinkedTable, float] = {}
        """The tables that are off or cut off, and the step at which each comes back."""

    def open(self, folder: Path, stack: ExitStack) -> None:
        with no_log():  # each table warns that its cable is in the clear
            self._floor = Floor(self._server, self.run, folder, stack)
        self._tables = self._floor.tables

    def play(self, last_round: int) -> None:
        while (left := last_round - self.run.rounds) > 0:
            self._lose_history(self.run.rounds + left // max(1, left // ROUNDS_A_RESTORE))
            self._end_troubles()
            for _ in patiently("settle every round and prize"):
                for table in (busy := [table for table in self._tables if table.shift.has_work]):
                    self._take_turn(table)
                if not busy:
                    break
            self._floor.audit()
        for table in self._tables:
            table.shift.verify()

    def _play(self, last_round: float) -> None:
        while self.run.rounds < last_round:
            self._steps += 1
            for table in [table for table, back in self._away.items() if back <= self._steps]:
                self._bring_back(table)
            if not (table := self.dice.choice(self._tables)).rig.running:
                continue
            self._take_turn(table)
            if table.cable.down and table not in self._away:  # its reply was lost
                self._cut_off(table, self.dice.uniform(1, 20))
            odds = STRIKES.get(table.shift.moment, AT_ANY_OTHER)
            if table not in self._away and self.dice.random() < odds:
                self._make_trouble(table)

    def _take_turn(self, table: LinkedTable) -> None:
        table.rig.wait(0)
        table.shift.world.check_outputs()
        self._note(table.name, f"link {table.rig.view.link}: {table.rig.lcd}")
        self.step(table.shift)

    def _note(self, who: str, what: str) -> None:
        self.run.diary.append(f"{self._steps} {who}: {' '.join(what.split())}")

    def _strike(self, who: str, fault: str) -> None:
        self._note(who, fault)
        self.tally.faults[fault] += 1

    def _make_trouble(self, table: LinkedTable) -> None:
        dice, shift = self.dice, table.shift
        (trouble,) = dice.choices(list(TROUBLES), list(TROUBLES.values()))
        # A round goes to the pool once it has a result, which a question can put off past REVEAL.
        is_safe = table.rig.view.dealer is not None and not self._floor.books.rewind
        if trouble == "dead_card_copy_behind" and not is_safe:
            return  # it could lose a round that the pool has, which only the owner can put right
        self._strike(table.name, trouble)
        self.tally.moments[shift.moment] += 1
        match trouble:
            case "cable_cut":
                self._cut_off(table, dice.uniform(1, 40))
            case "reply_lost":
                table.cable.cut_before_next_answer()
            case "power_off":
                self._switch_off(table, dice.uniform(1, 40))
            case "server_crash":
                self._server.kill()
                self._floor.probe()
                for each in (each for each in self._tables * 2 if each.rig.running):
                    self._take_turn(each)
                self._server.start()
                self._floor.probe()
            case _:
                self._kill_card(table, 0 if trouble == "dead_card" else dice.randint(1, 6))

    def _kill_card(self, table: LinkedTable, steps_not_copied: int) -> None:
        shift = table.shift
        self._floor.check_copy(table)
        table.cable.stops_copies = True
        if self.dice.random() < 0.3:
            table.cable.cut()
            table.probe()
        for _ in range(steps_not_copied):
            if not shift.is_between_rounds:
                self._take_turn(table)
        with shift.losing_records():
            table.replace_card()

    def _cut_off(self, table: LinkedTable, steps: float) -> None:
        table.cable.cut()
        table.probe()
        self._away[table] = self._steps + steps

    def _switch_off(self, table: LinkedTable, steps: float) -> None:
        table.rig.fault("power_off")
        self._away[table] = self._steps + steps

    def _bring_back(self, table: LinkedTable) -> None:
        self._away.pop(table, None)
        table.cable.mend()
        if not table.rig.running:
            with table.shift.world.fault():
                table.shift.world.excused.add("power_lost")
                table.rig.heal("power_off")
        table.probe()
        if self._floor.books.rewind:
            self._floor.probe()  # what it has told the pool may halt it, or let it resume
            self._expect_halt()

    def _end_troubles(self) -> None:
        for table in self._tables:
            self._bring_back(table)

    def _lose_history(self, last_round: int) -> None:
        """Play, dump, play, restore, play and repair."""
        dice, span = self.dice, last_round - self.run.rounds
        self._play(self.run.rounds + span * dice.uniform(0.3, 0.7))
        if dice.random() < 0.3:
            self._fail_over()
        # Often one table hears nothing after the dump, and is the only one on after the restore.
        unaware = dice.choice(self._tables) if dice.random() < 0.5 else None
        if unaware:
            self._bring_back(unaware)
            self._cut_off(unaware, math.inf)
        self._dump()
        self._play(last_round - span * dice.uniform(0.05, 0.2))

        if dice.random() < 0.2 and len(self._dumps) > 1:
            self._dumps.pop()  # the one before is older than the last repair too
        stays_on = unaware or dice.choice(self._tables)
        for table in self._tables:
            if table is not stays_on and (unaware or dice.random() < 0.5):
                self._switch_off(table, dice.choice((dice.uniform(20, 120), math.inf)))
                self._strike(table.name, "table_off_at_a_restore")
        self._restore("server_restored")
        self._bring_back(stays_on)
        self._play(last_round)
        self._repair()

    def _fail_over(self) -> None:
        """A restore that loses nothing needs no repair."""
        for table in self._tables:
            self._cut_off(table, 0)
        self._floor.wait_until(self._floor.is_deserted, "progress", "a session outlasts its cable")
        self._dump()
        self._restore("server_failed_over")
        self._end_troubles()
        self._await_resumption()

    def _dump(self) -> None:
        self._dumps.append((self._server.dump(self._floor.url), _now_ms()))

    def _restore(self, fault: str) -> None:
        dump, dumped_ms = self._dumps[-1]
        self._floor.probe()  # so that the referee has heard every answer
        self._floor.books.server_restored(dumped_ms, _now_ms())
        self._server.restore(self._floor.url, dump)
        self._strike("server", fault)

    def _expect_halt(self) -> None:
        """Every table in reach must record the halt, whether or not it knew better."""
        if (rewind := self._floor.books.rewind) and rewind.is_loss:
            in_reach = {table.name for table in self._tables if table not in self._away}
            complaint = f"the server has lost history, and not all of {sorted(in_reach)} report it"
            self._floor.wait_until(lambda: in_reach <= rewind.told, "loss", complaint)

    def _repair(self) -> None:
        floor, rewind = self._floor, self._floor.books.rewind
        assert rewind is not None
        self._end_troubles()
        for table in self._tables:
            while table.rig.view.round and not table.rig.view.revealed:  # nothing is copied yet
                self._take_turn(table)
            floor.check_copy(table)
        try:
            done = repair_pool(floor.owner, "soak")
        except AwaitedError as error:
            raise ViolationError("progress", "the repair waits for a table that is on") from error
        if rewind.is_loss and not done:
            raise ViolationError("loss", "the pool has resumed without what it lost")
        if done:
            self._note("server", f"repaired, with a top-up of {done.top_up // 10**6}")
            self.tally.actions["link_repair"] += 1
            self.tally.checks["round_put_back"] += done.put_back.total()
        self._await_resumption()

    def _await_resumption(self) -> None:
        floor = self._floor
        floor.wait_until(lambda: not read_status(floor.owner).halted, "halt", "the pool is halted")
        floor.await_links()
        floor.books.rewind = None
