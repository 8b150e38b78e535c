import pytest

from controller.devices.event_sequencer import MAX_QUEUED
from controller.table.events import CardDrawn, Console, KeyTurned, Pressed
from tests.devices.bench import Bench, spots

ANTE, JACKPOT = (1, "ante"), (1, "jackpot")
DEAL = Pressed("deal")


@pytest.fixture
def bench():
    return Bench().ready()


def test_a_press_waits_for_the_chip_placed_just_before_it(bench):
    bench.board.set_spot(*ANTE, True)
    bench.tap("deal")
    bench.settle()
    assert bench.take() == [spots(ANTE), DEAL]


def test_so_does_a_command_from_the_screen(bench):
    bench.board.set_spot(*ANTE, True)
    bench.rack.submit(Console(DEAL))
    assert not bench.rack.quiet
    bench.settle()
    assert bench.take() == [spots(ANTE), Console(DEAL)]


def test_a_press_just_after_a_start_follows_the_first_layout():
    bench = Bench()
    bench.rack.submit(Console(DEAL))
    bench.settle()
    assert bench.take() == [spots(), Console(DEAL)]


def test_what_comes_while_a_press_waits_keeps_its_order(bench):
    bench.board.set_spot(*JACKPOT, True)
    bench.ready()
    bench.chatter(ANTE, 100)
    bench.tap("deal")
    bench.board.set_spot(*JACKPOT, False)
    bench.chatter(ANTE, 200)
    bench.shoe.draw("Qh")
    bench.board.set_key(True)
    bench.chatter(ANTE, 100)
    bench.tap("hold")
    assert bench.take() == []
    bench.board.set_spot(*ANTE, True)
    bench.settle()
    assert bench.take() == [
        spots(ANTE, JACKPOT),
        DEAL,
        spots(ANTE),
        CardDrawn("Qh"),
        KeyTurned(True),
        Pressed("hold"),
    ]


def test_a_spot_that_has_settled_cannot_change_again_ahead_of_the_press(bench):
    bench.board.set_spot(*JACKPOT, True)
    bench.board.set_spot(*ANTE, True)
    bench.rack.submit(Console(DEAL))
    bench.chatter(ANTE, 200)
    bench.board.set_spot(*JACKPOT, False)
    bench.chatter(ANTE, 250)
    bench.settle()
    assert bench.take() == [spots(JACKPOT), spots(ANTE, JACKPOT), Console(DEAL), spots(ANTE)]


def test_after_a_second_the_unsettled_spot_is_stale_and_the_press_goes(bench):
    bench.chatter(ANTE, 100)
    bench.rack.submit(Console(DEAL))
    bench.chatter(ANTE, 1000)
    assert bench.take() == []
    bench.chatter(ANTE, 100)
    assert bench.take() == [spots(stale=[ANTE]), Console(DEAL)]

    bench.rack.submit(Console(DEAL))
    bench.rack.step()
    assert bench.take() == [Console(DEAL)]


def test_a_press_waits_one_scan_for_a_read_that_failed(bench):
    bench.board.fail_i2c(1)
    bench.rack.submit(Console(DEAL))
    bench.rack.step()
    assert bench.take() == []
    bench.rack.step()
    assert bench.take() == [Console(DEAL)]


def test_a_press_on_a_failing_bus_follows_the_news_of_it(bench):
    bench.board.i2c_down = True
    bench.tap("deal")
    bench.settle()
    assert bench.take() == [spots(stale=bench.places()), DEAL]


def test_a_flood_behind_a_press_ends_the_wait_and_loses_nothing(bench):
    bench.board.set_spot(*ANTE, True)
    flood = [Console(DEAL, turn) for turn in range(MAX_QUEUED + 1)]
    for command in flood:
        bench.rack.submit(command)
    bench.rack.step()
    assert bench.take() == [spots(stale=[ANTE]), *flood]
