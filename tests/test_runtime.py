import pytest

from controller.runtime import MAX_QUEUED, show_no_records
from controller.settings.load import load_settings
from controller.table.events import TimePassed
from hw_sim.board import Board
from hw_sim.clock import VirtualClock
from hw_sim.rig import VirtualRig
from hw_sim.serial_line import VirtualLine
from tests.table.playing import lock_bets


@pytest.fixture
def table(tmp_path):
    with VirtualRig(load_settings(), tmp_path, sync=False) as rig:
        yield rig


def test_cards_that_arrive_together_are_saved_and_shown_together(table):
    lock_bets(table, [1])
    shown = []
    table.runtime.watch(lambda view, _records: shown.append(view.cards_drawn))
    table.shoe_bytes(b"".join(b"[Game]<Card:%dS>" % rank for rank in range(2, 7)))
    assert shown == [5]
    table.power_cut(1000)
    assert table.view.cards_drawn == 5


def test_a_full_queue_refuses_an_event_rather_than_drop_one(table):
    for _ in range(MAX_QUEUED):
        table.runtime.submit(TimePassed())
    with pytest.raises(OverflowError):
        table.runtime.submit(TimePassed())


@pytest.mark.parametrize(("damaged", "cause"), [(True, "ARE DAMAGED"), (False, "DISK FULL")])
def test_a_table_that_cannot_open_its_records_says_so_and_shows_no_meter(damaged, cause):
    settings = load_settings()
    board = Board(settings.wiring, VirtualClock(0))
    show_no_records(settings, board.hardware(VirtualLine().open), damaged=damaged)
    assert board.lcd_lines()[0].strip() == "STORAGE FAULT"
    assert cause in board.lcd_lines()[2]
    assert board.meter_text().strip() == "OFFLINE"
    assert (board.lamp("alarm"), board.lamp("bets_open")) == (True, False)
