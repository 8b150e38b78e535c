"""A table's own meters while their seeds, ceilings and levels change, and what verify finds."""

import pytest
from msgspec.structs import replace

from controller.jackpot import levels as life_cycle
from controller.jackpot import meter, takings
from controller.journal.audit.verify import verify_folder
from controller.table import actions as act
from tests.no_server import reach_no_server
from tests.table.playing import (
    FLUSH,
    QUADS,
    TWO_PAIR,
    assert_verifies,
    finish,
    levels,
    settings_from,
)
from tests.table.test_linked import LINKED, answer, come_up


def major(seed):
    prizes = "{four_of_a_kind: 100%, flush: 10%}"
    return f"major: {{seed: {seed}, meter_rate: 50%, prizes: {prizes}}}"


def mystery(ceiling, seed=100, name="mystery"):
    return f"{name}: {{seed: {seed}, meter_rate: 50%, must_hit_by: {ceiling}}}"


def bet_100(*entries, linked=False):
    """Each bet puts 50.00 on a level, and 35.00 on main."""
    config = levels(*entries).replace("{", "{bet: 100, ", 1)
    return f"{config}\n{LINKED}" if linked else config


class House:
    """A table whose draws all miss, so that a must-hit-by level is won only at its ceiling."""

    def __init__(self, table, folder):
        self.table, self.folder = table, folder

    def configure(self, *entries, linked=False):
        self.table.restart(settings_from(bet_100(*entries, linked=linked), self.folder))
        if linked:
            come_up(self.table)

    def order(self, action):
        with self.table.keyed():
            self.table.supervise(action)
            assert not self.table.view.refused
        brought = list(self.table.runtime.outbox)
        while self.table.runtime.outbox:
            answer(self.table, {})
        return brought

    def play(self, hand=TWO_PAIR, rounds=1):
        """Gives the prizes."""
        prizes = []
        for _ in range(rounds):
            self.table.reveal({1: hand}, jackpot=[1])
            prizes += [award.amount for award in finish(self.table).seats[0].awards]
        return prizes

    def close(self, name="major"):
        """Gives what main gained."""
        self.configure()
        before = self.table.view.meter
        self.order(act.CloseLevel(name))
        return self.table.view.meter - before

    @property
    def posted_ceiling(self):
        (level,) = self.table.view.game.jackpot.levels.values()
        return level.must_hit_by

    @property
    def faults(self):
        return [fault.problem for fault in verify_folder(self.table.data).faults]


@pytest.fixture
def house(open_table, tmp_path, monkeypatch):
    reach_no_server(monkeypatch)
    monkeypatch.setattr("random.Random.randrange", lambda _, stop: stop - 1)
    return House(open_table(bet_100()), tmp_path)


def lower_seed_and_meter(house, rounds_before=0):
    house.configure(major(1000))
    house.play(rounds=rounds_before)
    house.configure(major(100))
    house.order(act.AdjustMeter(100_00 + 50_00 * rounds_before, "other", "major"))


@pytest.mark.parametrize("rounds_before", [0, 4])
def test_a_level_whose_seed_and_meter_were_lowered_passes_on_every_bet(house, rounds_before):
    lower_seed_and_meter(house, rounds_before)
    house.play(rounds=10 - rounds_before)
    assert (house.close(), house.faults) == (500_00, [])


def test_a_seed_that_is_raised_again_waits_for_a_prize(house):
    lower_seed_and_meter(house)
    house.configure(major(1000))
    house.play()
    assert house.table.view.meters["major"] == 150_00


@pytest.mark.parametrize(("first", "then"), [(1000, 100), (100, 1000), (100, 200)])
def test_a_share_paid_under_a_changed_seed_comes_out_of_the_bets(house, first, then):
    house.configure(major(first))
    house.play(rounds=5)
    house.configure(major(then))
    (prize,) = house.play(FLUSH)
    assert (house.close(), house.faults) == (300_00 - prize, [])


def test_a_prize_that_is_amended_away_brings_no_raised_seed_into_force(house):
    house.configure(major(100))
    house.configure(major(1000))
    house.play(QUADS)
    house.order(act.AdjustMeter(1010_00, "promotion", "major"))
    with house.table.keyed():
        house.table.supervise(act.AmendLastRound())
        house.table.supervise(act.RejectPrize(1, "other"))
    house.table.press("next")
    finish(house.table)
    assert house.table.view.meters["major"] == 160_00
    assert (house.close(), house.faults) == (60_00, [])


def test_a_join_leaves_a_lowered_seed_with_the_house(house):
    house.configure(major(1000))
    house.play()
    house.configure(major(100), linked=True)
    brought = house.order(act.JoinPool())
    assert {each.level: each.meter // 10**6 for each in brought} == {"main": 35_00, "major": 50_00}
    assert house.faults == []


def test_a_lowered_ceiling_waits_for_the_next_hit(house):
    house.configure(mystery(600))
    house.play(rounds=7)
    house.configure(mystery(200))
    assert (house.table.view.meters["mystery"], house.posted_ceiling) == (450_00, 600_00)
    assert house.play(rounds=2) == []
    assert (house.play(), house.posted_ceiling) == ([600_00], 200_00)
    assert (house.play(), house.play(), house.faults) == ([], [200_00], [])


def test_a_raised_ceiling_holds_once_a_bet_has_been_drawn_against_it(house):
    house.configure(mystery(300))
    house.configure(mystery(3000))
    house.configure(mystery(300))
    assert house.posted_ceiling == 300_00
    house.configure(mystery(400))
    house.play()
    house.configure(mystery(200))
    assert (house.play(rounds=5), house.faults) == ([400_00], [])


def test_dropping_a_level_and_adding_it_again_does_not_lower_its_ceiling(house):
    house.configure(mystery(500))
    house.play(rounds=3)
    house.configure()
    house.configure(mystery(200))
    assert (house.play(), house.posted_ceiling, house.faults) == ([], 500_00, [])


def test_a_level_that_becomes_must_hit_by_gets_a_whole_cycle(house):
    house.configure(major(100))
    house.play(rounds=3)
    house.configure(mystery(300, name="major"))
    assert house.posted_ceiling == 450_00
    assert (house.play(rounds=4), house.posted_ceiling, house.faults) == ([450_00], 300_00, [])


def leave_a_level_behind(house):
    house.configure(major(1000))
    house.play()
    house.configure(linked=True)
    house.order(act.JoinPool())
    house.configure(major(1000), linked=True)


def test_a_level_that_stayed_behind_is_not_seeded_again_on_leaving(house):
    leave_a_level_behind(house)
    house.order(act.LeavePool())
    assert house.table.view.meters == {"main": 10000_00, "major": 1050_00}
    assert_verifies(house.table)


def test_a_level_that_stayed_behind_can_be_closed_into_the_pools_level_of_that_name(house):
    leave_a_level_behind(house)
    assert house.table.view.dropped_levels == {"major": 1050_00}
    (brought,) = house.order(act.CloseLevel("major", "major"))
    assert (brought.level, brought.meter) == ("major", 50_00 * 10**6)
    house.order(act.LeavePool())
    assert (house.table.view.meters["major"], house.faults) == (1000_00, [])


def test_verify_finds_bets_that_are_counted_as_the_houses(house, monkeypatch):
    monkeypatch.setattr(
        meter._Book, "closing", lambda book, _: replace(book.balances, house=book.balances.meter)
    )
    lower_seed_and_meter(house, rounds_before=1)
    assert house.faults == ["players' money on major is counted as the house's seed"]


def test_verify_finds_a_seed_that_is_given_to_the_players(house, monkeypatch):
    house.configure(major(1000))
    monkeypatch.setattr(meter, "_house_seed_after", lambda *_: 0)
    house.play()
    assert "the house's seed on major is counted as players' money" in house.faults


def test_verify_finds_a_closing_that_keeps_the_players_money(house, monkeypatch):
    add = life_cycle.post_adjustment
    monkeypatch.setattr(life_cycle, "post_adjustment", lambda to, rules, *_: add(to, rules, 1))
    house.configure(major(1000))
    house.play()
    house.close()
    assert house.faults == ["a closing or a join has passed on less than the players' money"]


def test_verify_finds_a_join_that_brings_the_seed(house, monkeypatch):
    share_out = takings._share_out
    monkeypatch.setattr(takings, "_share_out", lambda of, to: share_out(replace(of, house=0), to))
    house.configure(linked=True)
    house.order(act.JoinPool())
    assert house.faults == ["a closing or a join has passed on more than the players' money"]


def test_verify_finds_a_second_seed(house, monkeypatch):
    leave_a_level_behind(house)
    monkeypatch.setattr(life_cycle, "_is_closed", lambda _: True)
    house.order(act.LeavePool())
    assert house.faults == ["major is seeded twice"]


def test_verify_finds_a_ceiling_that_came_down_early(house, monkeypatch):
    house.configure(mystery(600))
    house.play()
    house.configure(mystery(400))
    with monkeypatch.context() as patch:
        patch.setattr(meter, "ceiling_in_force", lambda _, rules: rules.must_hit_by)
        house.play()
    assert "the ceiling of mystery was lowered before its next hit" in house.faults
