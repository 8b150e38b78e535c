"""The real `run` command in a process of its own, as systemd would keep it."""

import signal
from contextlib import closing

import pytest

from controller.journal.store.reader import Reader
from controller.names import LAMPS
from tests.process.live_table import PATIENCE_S, LiveTable

WATCHDOG_S = 0.4
FIRST_CARDS, OTHER_CARDS = "Qh 9c Qd 9d", "7c 5h 7s 2s 3d Kd"


@pytest.fixture
def table(tmp_path):
    with closing(LiveTable(tmp_path)) as table:
        yield table


def start(table, **options):
    """Start it, and wait until it has seen its shoe and its layout."""
    earlier = len(table.log)
    table.start(**options)
    assert table.systemd.next(PATIENCE_S) == "READY=1", table.log
    table.until(lambda: all(seen in table.log[earlier:] for seen in ("ShoeConnected", "SpotsRead")))


def lock_a_jackpot_bet(table):
    table.cover(2, "ante")
    table.cover(2, "jackpot")
    table.until(lambda: table.board("seat_lamp", 2))
    table.press("deal", until="SWEEP")
    table.cover(2, "jackpot", False)


def lit(table):
    lamps = [name for name in LAMPS if table.board("lamp", name)]
    return lamps + [seat for seat in range(1, 8) if table.board("seat_lamp", seat)]


def test_it_reconnects_when_its_pty_vanishes_and_returns(table):
    start(table)
    table.shoe.send(b"[Game]<Card:A")
    table.line.unplug()
    table.shows("SHOE")
    table.line.plug()
    table.until(lambda: "SHOE" not in table.lcd)
    lock_a_jackpot_bet(table)
    table.draw(f"{FIRST_CARDS} {OTHER_CARDS}")
    table.shows("UP CARD Kd")


def test_it_starts_without_its_shoe_and_finds_it_later(table):
    table.line.unplug()
    table.start()
    assert table.systemd.next(PATIENCE_S) == "READY=1", table.log
    table.shows("SHOE LOST")
    table.line.plug()
    table.until(lambda: "SHOE" not in table.lcd)


@pytest.mark.parametrize("hang", ["hang_deciding", "hang_sampling"])
def test_the_pings_stop_when_the_loop_hangs(table, hang):
    start(table, watchdog_s=WATCHDOG_S)
    assert [table.systemd.next(PATIENCE_S) for _ in range(3)] == ["WATCHDOG=1"] * 3
    table.board(hang)
    # Pings that were on their way may still come. After them, silence.
    table.systemd.drain()
    assert None in (table.systemd.next(3 * WATCHDOG_S) for _ in range(4))
    assert not table.board("ended"), table.log


def test_sigterm_leaves_the_lamps_off_and_the_round_resumable(table):
    start(table)
    lock_a_jackpot_bet(table)
    table.draw(f"{FIRST_CARDS} {OTHER_CARDS}")
    table.shows("UP CARD Kd")
    table.cover(2, "raise")
    table.shows("RAISED 2")
    assert lit(table) == [2]

    table.send_signal(signal.SIGTERM)
    table.until_ended()
    assert (lit(table), table.board("buzzer"), table.board("meter_text")) == ([], False, "")
    assert table.exit_code() == 0, table.log
    assert table.systemd.drain()[-1] == "STOPPING=1"

    start(table)
    table.shows("UP CARD Kd / RAISED 2")
    assert lit(table) == [2]
    table.press("reveal", until="QUALIFIES")
    table.press("next", until="SEAT 2")
    table.press("next", until="PLACE BETS")
    with Reader(table.data) as reader:
        (stored,) = reader.rounds()
    (seat,) = stored.fact.seats
    assert (" ".join(seat.cards), seat.outcome) == ("Qh Qd 7c 7s 3d", "win")


def test_a_stop_in_mid_deal_keeps_the_cards_and_holds_the_table(table):
    start(table)
    lock_a_jackpot_bet(table)
    table.draw(FIRST_CARDS)
    table.shows("4 OF 10")
    table.send_signal(signal.SIGINT)
    assert table.exit_code() == 0, table.log

    start(table)
    table.shows("POWER")
    table.board("set_key", True)
    table.until(lambda: "KeyTurned in held" in table.log)
    table.press("next", until="SEATS 2")
    table.board("set_key", False)
    table.draw(OTHER_CARDS)
    table.shows("UP CARD Kd")
