"""Seeds, ceilings, levels and membership change in any order, and no player's money goes astray.

A whole table plays beside a real pool. The test keeps its own account of whose money each meter
holds, and after every step each meter must hold just that much.
"""

import copy
import random
from dataclasses import dataclass
from decimal import Decimal

import pytest
from msgspec import structs

from controller.journal.audit.verify import verify_folder
from controller.journal.store.reader import Reader
from controller.money import MILLION
from controller.table import actions
from hw_sim.rig import VirtualRig
from tests.link.people import FLUSH, PAIR, back_up, keyed, play, restore, supervise, wait_until

pytestmark = pytest.mark.usefixtures("quick_retries")

STEPS = 40
QUADS = "7s 7h 7d 7c 3d"
SEEDS = (100, 200, 400)
ROOMS = (30, 70, 130)
"""From the seed to the ceiling. Amounts here are cents."""
GROWTH = {"main": 35, "major": 20, "mystery": 20}
RESERVED = {"main": 2, "major": 5, "mystery": 5}


@dataclass
class Pot:
    house: int
    players: int = 0
    ceiling: int = 0
    in_pool_already: int = 0
    """Of the players' money, by a join that a restore has wiped from the table's records."""

    def pay(self, prize, meter, seed):
        """The house makes the meter up to its seed, and is owed no more than it has put in."""
        left = self.house + self.players - prize
        added = max(0, seed - left)
        self.house = max(min(self.house, meter - prize), min(seed, self.house + added))
        spent = self.players - (left + added - self.house)
        self.players -= spent
        self.in_pool_already = max(0, self.in_pool_already - spent)


class Casino:
    def __init__(self, floor, seed):
        self.floor, self.dice = floor, random.Random(seed)
        self.seeds = {"main": 1000, "major": 400, "mystery": 100}
        self.room, self.in_play = 130, ["main", "major", "mystery"]
        self.own, self.pool, self.linked = {}, {}, False
        self.write_config()
        floor.open_pool(simulated=True)
        alone = floor.settings()
        self.table = self.start(structs.replace(alone, link=structs.replace(alone.link, url=None)))
        self.reconfigure()

    def start(self, settings):
        return VirtualRig(settings, self.floor.folder / "T1", sync=False).__enter__()

    @property
    def pots(self):
        return self.pool if self.linked else self.own

    @property
    def ceiling(self):
        return self.seeds["mystery"] + self.room

    def write_config(self):
        seeds = {name: f"{cents / 100:.2f}" for name, cents in self.seeds.items()}
        games = {
            "major": {"prizes": {"four_of_a_kind": "100%", "flush": "25%"}},
            "mystery": {"must_hit_by": f"{self.ceiling / 100:.2f}"},
        }
        levels = {
            name: {"seed": seeds[name], "meter_rate": "20%", "reserve_rate": "5%", **game}
            for name, game in games.items()
            if name in self.in_play
        }
        self.floor.jackpot = {"seed": seeds["main"], "levels": levels}

    def reconfigure(self):
        self.write_config()
        assert self.floor.command("adopt", "--reason", "a change").exit_code == 0
        self.table.restart(self.floor.settings())
        self.seed(self.pool)
        self.seed(self.pots)

    def seed(self, pots):
        for name in self.in_play:
            pots.setdefault(name, Pot(self.seeds[name], ceiling=self.ceiling))

    def order(self, action):
        supervise(self.table, action)
        assert not self.table.view.refused, self.table.lcd

    # The steps

    def change_seed(self):
        self.seeds[self.dice.choice(list(self.seeds))] = self.dice.choice(SEEDS)
        self.reconfigure()

    def change_ceiling(self):
        self.room = self.dice.choice(ROOMS)
        self.reconfigure()

    def drop_or_add_a_level(self):
        level = self.dice.choice(["major", "mystery"])
        self.in_play = sorted({*self.in_play} ^ {level})
        self.reconfigure()

    def take_back_spare_seed(self):
        for name in self.in_play:
            pot = self.pots[name]
            if (spare := pot.house - self.seeds[name]) > 0:
                self.order(actions.AdjustMeter(self.table.view.meters[name] - spare, "other", name))
                pot.house -= spare

    def close_levels(self):
        for name in sorted(self.own.keys() - self.in_play):
            self.order(actions.CloseLevel(name))
            self.move(self.own.pop(name), self.pots["main"])
        for name in sorted(self.pool.keys() - self.in_play):
            result = self.floor.command("close-level", name, "--reason", "retired")
            assert result.exit_code == 0, result.output
            self.move(self.pool.pop(name), self.pool["main"])
        if self.linked:
            shown = int(Decimal(self.floor.status().meter) * 100)
            wait_until(self.table, lambda: self.table.view.meter == shown)

    def move(self, source, target):
        target.players += source.players
        if any(target is each for each in self.pool.values()):
            target.players -= source.in_pool_already
        else:
            target.in_pool_already += source.in_pool_already

    def join_or_leave(self):
        self.order(actions.LeavePool() if self.linked else actions.JoinPool())
        self.linked = not self.linked
        for name in self.in_play if self.linked else ():
            self.move(self.own.pop(name), self.pool[name])
        self.seed(self.pots)

    def join_and_be_restored(self):
        if self.linked:
            self.join_or_leave()
        backup = back_up(self.table, self.floor.folder / f"{self.dice.random()}.db")
        before = copy.deepcopy(self.own)
        self.join_or_leave()
        restore(self.table, backup)
        self.table, self.own, self.linked = self.start(self.floor.settings()), before, False
        for name in self.in_play:
            self.own[name].in_pool_already = self.own[name].players
        keyed(self.table, self.table.press, "next")

    def play_a_round(self):
        meters = {name: cents + GROWTH[name] for name, cents in self.table.view.meters.items()}
        cards = self.dice.choice([PAIR] * 6 + [QUADS, FLUSH] if "major" in meters else [PAIR])
        due = {}
        for name in self.in_play:
            self.pots[name].players += GROWTH[name] + RESERVED[name]
        if cards != PAIR:
            due["major"] = meters["major"] if cards == QUADS else meters["major"] // 4
        if "mystery" in meters:  # every draw misses, so it is won at its ceiling and no sooner
            pot = self.pots["mystery"]
            pot.ceiling = max(pot.ceiling, self.ceiling)
            if meters["mystery"] >= pot.ceiling:
                due["mystery"], pot.ceiling = pot.ceiling, self.ceiling
        seat = play(self.table, cards)
        assert {award.source: award.amount for award in seat.awards} == due
        for name, prize in due.items():
            self.pots[name].pay(
                prize, prize if name == "mystery" else meters[name], self.seeds[name]
            )

    def check(self):
        if mystery := self.table.view.game.jackpot.levels.get("mystery"):
            assert mystery.must_hit_by == max(self.pots["mystery"].ceiling, self.ceiling)
        with Reader(self.table.data) as journal:
            own = journal.state.jackpot.own
        held = {name: Decimal(each.meter + each.reserve) / MILLION for name, each in own.items()}
        assert_holds(held, self.own)
        ledgers = self.floor.status().ledgers
        held = {each.name: (Decimal(each.meter) + Decimal(each.reserve)) * 100 for each in ledgers}
        assert_holds(held, self.pool)


def assert_holds(held, pots):
    due = {name: pot.house + pot.players for name, pot in pots.items()}
    assert {name: cents for name, cents in held.items() if cents} == due


@pytest.mark.parametrize("seed", range(6))
def test_the_players_money_is_conserved(bare_floor, monkeypatch, seed):
    monkeypatch.setattr("random.Random.randrange", lambda _, stop: stop - 1)
    monkeypatch.setattr("controller.link.session.randbelow", lambda stop: stop - 1)
    casino = Casino(bare_floor, seed)
    odds = {
        casino.play_a_round: 12,
        casino.change_seed: 4,
        casino.change_ceiling: 2,
        casino.drop_or_add_a_level: 3,
        casino.take_back_spare_seed: 2,
        casino.close_levels: 2,
        casino.join_or_leave: 3,
        casino.join_and_be_restored: 1,
    }
    try:
        for step in casino.dice.choices(list(odds), odds.values(), k=STEPS):
            print(step.__name__)
            step()
            casino.check()

        # Only when everything is closed does it show whose money each meter was taken to hold.
        casino.in_play = ["main"]
        casino.reconfigure()
        casino.close_levels()
        if not casino.linked:
            casino.join_or_leave()
        casino.check()
        assert verify_folder(casino.table.data).faults == ()
        assert casino.floor.status().problems == ()
    finally:
        casino.table.close()
