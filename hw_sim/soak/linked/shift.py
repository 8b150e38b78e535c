"""A shift on one pool: the tables take turns at random, and trouble comes between any two."""

import math
import random
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Final, NamedTuple

from controller.office.pool.repair import AwaitedError, repair_pool
from controller.office.pool.status import read_status
from controller.table.records import Answered
from hw_sim.postgres import Server
from hw_sim.soak.linked import audit
from hw_sim.soak.linked.dealer import Dealer
from hw_sim.soak.linked.referee import DRAWN, BreachError, Referee, Rewind
from hw_sim.soak.linked.site import PATIENCE_S, News, Site
from hw_sim.soak.tally import Tally

_TROUBLES: Final = {
    "cable_cut": 30,
    "reply_lost": 20,
    "power_cut": 10,
    "power_off": 6,
    "cut_before_commit": 8,
    "cut_after_commit": 8,
    "dead_card": 6,
    "dead_card_copy_behind": 20,
    "server_crash": 1,
}
_TROUBLE_A_TURN: Final = 0.015
_TROUBLE_AT_A_PRIZE: Final = 0.2


class Dump(NamedTuple):
    text: str
    at_ms: int


def _now_ms() -> int:
    """The scratch server's clock is this machine's."""
    return time.time_ns() // 1_000_000


class Shift:
    def __init__(
        self, server: Server, folder: Path, tables: int, dice: random.Random, tally: Tally
    ) -> None:
        self._referee = Referee()
        self._site = Site(server, folder, tables, self._hear)
        self._dice = dice
        self._tally = tally
        self._dealers: list[Dealer] = []
        self._dumps: list[Dump] = []
        self._away: dict[str, float] = {}
        """The tables that are off or cut off, and the turn at which each comes back."""

    @property
    def rounds(self) -> int:
        return sum(dealer.rounds for dealer in self._dealers)

    @property
    def diary(self) -> list[str]:
        return list(self._referee.diary)

    def work(self, rounds: int, restores: int) -> None:
        site, referee = self._site, self._referee
        with ExitStack() as stack:
            stack.callback(self._count_unnoticed)
            site.open(stack)
            for name, rig in site.rigs.items():
                self._dealers.append(Dealer(name, rig, referee, self._dice, self._tally))
            for done in range(restores):
                self._lose_history(rounds * (done + 1) // restores)
                self._settle_up()
                audit.check_books(site, referee)
            audit.check_journals(site, referee)

    def _count_unnoticed(self) -> None:
        self._tally.outcomes["share_confirmed_before_a_loss_showed"] += len(self._referee.unnoticed)

    def _lose_history(self, last_round: int) -> None:
        """Play, dump, play, restore, play and repair."""
        site, dice = self._site, self._dice
        span = last_round - self.rounds
        self._play(self.rounds + int(span * dice.uniform(0.3, 0.7)))
        if dice.random() < 0.3:
            self._fail_over()
        # Often one table hears nothing after the dump, and is the only one on after the restore.
        unaware = dice.choice(list(site.rigs)) if dice.random() < 0.5 else None
        if unaware:
            self._cut_off(unaware, math.inf)
        self._dumps.append(self._dump())
        self._play(last_round - int(span * dice.uniform(0.05, 0.2)))

        if dice.random() < 0.2 and len(self._dumps) > 1:
            self._dumps.pop()  # the one before is older than the last repair too
        stays_on = unaware or dice.choice(list(site.rigs))
        for name in site.rigs:
            if name != stays_on and (unaware or dice.random() < 0.5):
                self._switch_off(name, dice.choice((dice.uniform(20, 120), math.inf)))
                self._tally.faults["table_off_at_a_restore"] += 1
        rewind = self._restore(self._dumps[-1])
        self._tally.faults["server_restored"] += 1
        if unaware:
            self._bring_back(unaware)
        self._play(last_round)
        self._repair(rewind)

    def _fail_over(self) -> None:
        """A restore that loses nothing needs no repair."""
        site = self._site
        for name in site.rigs:
            self._cut_off(name, 0)
        site.wait_until(site.is_deserted, "progress", "a session outlasts its cable")
        self._restore(self._dump())
        self._end_troubles()
        self._await_resumption()
        self._tally.faults["server_failed_over"] += 1

    def _dump(self) -> Dump:
        return Dump(self._site.server.dump(self._site.url), _now_ms())

    def _restore(self, dump: Dump) -> Rewind:
        self._site.server.restore(self._site.url, dump.text)
        self._referee.note("server", "restored")
        return self._referee.server_restored(dump.at_ms, _now_ms())

    def _play(self, last_round: int) -> None:
        dice, idle = self._dice, 0
        while self.rounds < last_round:
            self._referee.now += 1
            for name in [name for name, back in self._away.items() if back <= self._referee.now]:
                self._bring_back(name)
            if dice.random() < 0.02:
                self._expect_halt()
            dealer, before = dice.choice(self._dealers), self.rounds
            dealer.take_turn(may_deal=True)
            view = dealer.rig.view
            at_prize = view.state == "verifying" or (view.revealed and "JACKPOT" in dealer.rig.lcd)
            if dice.random() < (_TROUBLE_AT_A_PRIZE if at_prize else _TROUBLE_A_TURN):
                self._make_trouble(dealer)
            idle = idle + 1 if self.rounds == before else 0
            if idle > 1000 * len(self._dealers):
                raise BreachError("progress", "no table deals")

    def _make_trouble(self, dealer: Dealer) -> None:
        site, dice, name, rig = self._site, self._dice, dealer.name, dealer.rig
        (trouble,) = dice.choices(list(_TROUBLES), list(_TROUBLES.values()))
        if name in self._away or not rig.running:
            return
        match trouble:
            case "cable_cut":
                self._cut_off(name, dice.uniform(1, 40))
            case "reply_lost":
                site.cables[name].lose_reply_to_next_commit()
            case "power_cut":
                rig.power_cut(1000)
            case "power_off":
                self._switch_off(name, dice.uniform(1, 40))
            case "cut_before_commit" | "cut_after_commit":
                rig.disk.cut_power(landed=trouble == "cut_after_commit")
            case "server_crash":
                site.server.kill()
                for each in self._dealers * 2:
                    each.take_turn(may_deal=False)
                site.server.start()
            case "dead_card":
                self._kill_card(dealer, 0)
            case _ if rig.view.revealed and not self._referee.rewind:
                self._kill_card(dealer, dice.randint(1, 6))
            case _:
                return
        self._referee.note(name, trouble)
        self._tally.faults[trouble] += 1

    def _kill_card(self, dealer: Dealer, turns_not_copied: int) -> None:
        site, name = self._site, dealer.name
        dealer.rig.disk.disarm()
        audit.check_copy(site, name)
        site.cables[name].stops_copies = True
        if self._dice.random() < 0.3:
            site.cables[name].cut()
        for _ in range(turns_not_copied):
            dealer.take_turn(may_deal=False)
        dealer.rig = site.replace_card(name)
        if "restored" not in dealer.rig.alarms:
            raise BreachError("loss", f"{name} does not say that its records were restored")

    def _cut_off(self, name: str, turns: float) -> None:
        self._site.cables[name].cut()
        self._away[name] = self._referee.now + turns

    def _switch_off(self, name: str, turns: float) -> None:
        self._site.rigs[name].fault("power_off")
        self._away[name] = self._referee.now + turns

    def _bring_back(self, name: str) -> None:
        del self._away[name]
        self._site.cables[name].down = False
        self._site.rigs[name].heal("power_off")

    def _end_troubles(self) -> None:
        for name in list(self._away):
            self._bring_back(name)
        for rig in self._site.rigs.values():
            rig.disk.disarm()
            rig.heal("power_off")

    def _hear(self, name: str, news: News) -> None:
        if not isinstance(news, Answered):
            if news.halt:
                self._note_halt(name)
        elif claim := news.answer.claim:
            draws = news.answer.draws.get(DRAWN, {})
            self._referee.answered(name, claim.round, draws, news.answer.at_ms)

    def _note_halt(self, name: str) -> None:
        if self._referee.rewind is None:
            raise BreachError("halt", f"{name} finds the pool halted, though it was not restored")
        self._referee.note(name, "records the halt")
        self._referee.rewind.told.add(name)

    def _expect_halt(self) -> None:
        """Every table in reach must record the halt, whether or not it knew better."""
        rewind, site = self._referee.rewind, self._site
        if rewind and rewind.is_loss:
            in_reach = site.rigs.keys() - self._away.keys()
            complaint = f"the server has lost history, and not all of {sorted(in_reach)} report it"
            site.wait_until(lambda: in_reach <= rewind.told, "loss", complaint)

    def _repair(self, rewind: Rewind) -> None:
        site = self._site
        self._end_troubles()
        self._expect_halt()

        def is_repaired() -> bool:
            for dealer in self._dealers:  # nothing is copied while cards are face down
                if dealer.rig.view.round and not dealer.rig.view.revealed:
                    dealer.take_turn(may_deal=False)
            try:
                done = repair_pool(site.owner, "soak")
            except AwaitedError:
                return False
            if rewind.is_loss and not done:
                raise BreachError("loss", "the pool has resumed without what it lost")
            rewind.is_loss = False
            if done:
                self._referee.note("server", f"repaired, with a top-up of {done.top_up // 10**6}")
                self._tally.actions["link_repair"] += 1
                self._tally.outcomes["round_put_back"] += done.put_back.total()
                for share in done.shares:
                    self._tally.outcomes["share_stood" if share.now is None else "repriced"] += 1
            return True

        site.wait_until(is_repaired, "progress", "the repair waits for a table that is on")
        self._await_resumption()

    def _await_resumption(self) -> None:
        site = self._site
        site.wait_until(lambda: not read_status(site.owner).halted, "halt", "the pool stays halted")
        self._await_links()
        self._referee.rewind = None

    def _await_links(self) -> None:
        rigs = self._site.rigs.values()
        self._site.wait_until(
            lambda: all(rig.view.link == "up" for rig in rigs), "halt", "a table stays offline"
        )

    def _settle_up(self) -> None:
        self._end_troubles()
        self._await_links()
        deadline = time.monotonic() + PATIENCE_S
        while busy := [dealer for dealer in self._dealers if dealer.has_work]:
            if time.monotonic() > deadline:
                raise BreachError("progress", "a round or prize never ends")
            self._referee.now += 1
            self._dice.choice(busy).take_turn(may_deal=False)
