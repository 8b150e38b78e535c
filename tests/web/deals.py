"""One-seat rounds, as their ten cards leave the shoe."""

from hw_sim.people import Routine
from tests.table.playing import lock_bets

ROYAL = "Ts 9h Js 4d Qs 9c Ks 2h As Kd"
TWO_PAIR = "Qh 9c Qd 9d 7c 5h 7s 2s 3d Kd"


def deal(rig, cards, *, ante=1000):
    """Seat 1 antes, bets the jackpot and raises. REVEAL is left to the test."""
    lock_bets(rig, [1], jackpot=[1], ante=ante)
    rig.draw(cards)
    rig.place(1, "raise")


def play(rig, cards):
    deal(rig, cards)
    rig.press("reveal")
    Routine(rig).settle()
    rig.lift(1, "raise")
