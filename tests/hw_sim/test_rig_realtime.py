import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hw_sim.rig import RealtimeRig
from tests.hw_sim.sample import STANDARD, reach_deciding


def test_a_round_crosses_a_pty_and_outlives_power_cuts(tmp_path):
    threads = threading.active_count()
    starts = []
    with RealtimeRig(STANDARD, tmp_path, sync=False) as rig, ThreadPoolExecutor(1) as other_thread:
        rig.attach(starts.append)
        assert rig.line.path.resolve().is_char_device()
        other_thread.submit(reach_deciding, rig).result()
        rig.power_cut(50)
        assert (rig.state, rig.alarms, rig.seat_lamp(1)) == ("deciding", [], "on")
        rig.place(1, "raise")
        rig.press("reveal")
        rig.press("next")
        assert "PAY 50.00" in rig.lcd
        rig.disk.cut_power(landed=True)
        rig.press("next")
        assert (rig.state, rig.meter) == ("betting", "10000.35")
    assert [played.seats[0].net for played in rig.rounds] == [5000]
    assert len(starts) == 3
    assert not rig.line.path.parent.exists()
    assert threading.active_count() <= threads


def test_a_crash_in_the_controller_is_raised_by_the_next_verb(tmp_path):
    def crash(*_):
        raise ZeroDivisionError

    with RealtimeRig(STANDARD, tmp_path, sync=False) as rig:
        rig.disk.commit = crash
        with pytest.raises(ZeroDivisionError):
            rig.key(True)
