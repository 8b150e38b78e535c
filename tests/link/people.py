"""What people do at a whole simulated table that is on the pool."""

import shutil
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from controller.cli import main
from controller.journal.store.folder import JOURNAL
from controller.names import PAYOUT
from hw_sim.people import People, Routine
from hw_sim.scenario.model import Round, SeatPlay
from tests.link.floor import eventually

PAIR, FLUSH = "Qh Qd 7c 4s 3d", "Kh Jh 9h 6h 2h"
STRAIGHT_FLUSH, ROYAL = "4h 5h 6h 7h 8h", "As Ks Qs Js Ts"


def a_round(cards):
    """Seat 1 raises, with a jackpot bet."""
    seat = SeatPlay(1, tuple(cards.split()), "raise", ante=10_00, jackpot=True)
    return Round(("9c", "9d", "5c", "2d", "Kd"), (seat,))


def play(table, cards):
    return People(table).play(a_round(cards)).seats[0]


def deal(table, cards):
    """Play up to REVEAL."""
    routine, round_ = Routine(table), a_round(cards)
    routine.take_bets(round_.seats)
    routine.press("deal")
    routine.sweep(round_.seats)
    routine.deal(round_)
    routine.decide(round_.seats)


def finish(table):
    People(table).recover()
    table.lift(1, "raise")
    table.lift(1, "ante")


def keyed(table, act, *what):
    table.key(True)
    act(*what)
    table.key(False)


def supervise(table, action):
    keyed(table, table.supervise, action)


def collect_open_prize(table):
    keyed(table, table.press, "next")
    finish(table)


def ask_whether_paid(table):
    """Bring up a prize that was confirmed in lost records, and give its order."""
    keyed(table, table.press, "next")
    if table.state == "verifying":  # for its size, since nobody rules on the prize again
        assert (table.view.payment.source, "PAID?" in table.lcd) == (PAYOUT, True)
        keyed(table, table.press, "next")
    if not table.view.showing:
        table.press("next")
    order = table.lcd
    assert "PAID?" in order
    finish(table)
    return order


def wait_until(table, condition):
    eventually(lambda: table.wait(10) or condition())


def back_up(table, destination):
    result = CliRunner().invoke(main, ["backup", str(destination), "--data", str(table.data)])
    assert result.exit_code == 0, result.output
    return destination


def copy_journal(table, destination):
    """As a mirror has it, with any cards that are still face down."""
    with closing(sqlite3.connect(table.data / JOURNAL)) as journal:
        journal.execute("VACUUM INTO ?", [str(destination)])
    return destination


def restore(table, backup):
    table.close()
    shutil.rmtree(table.data)
    table.data.mkdir(mode=0o700)
    shutil.copy(backup, table.data / JOURNAL)


def go_offline(table, proxy):
    proxy.cut()
    wait_until(table, lambda: table.view.link == "down")


def come_online(table, proxy):
    proxy.down = False
    wait_until(table, lambda: table.view.link == "up")


def repair(floor, *tables, waive=()):
    """Let the tables resend, repair, and wait for them to come back. Gives what it printed."""

    def attempt():
        for table in tables:
            table.wait(10)
        result = floor.command("repair", "--reason", "restored", *(f"--waive={n}" for n in waive))
        assert result.exit_code in (0, 1), result.output
        return result.exit_code == 0 and result.stdout

    eventually(lambda: floor.status().halted)
    for table in tables:
        wait_until(table, lambda table=table: table.view.link == "down")
    printed = eventually(attempt)
    for table in tables:
        wait_until(table, lambda table=table: table.view.link == "up")
    return printed
