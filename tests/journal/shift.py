"""Journals of real play, at a simulated table in Lisbon whose gaming day starts at 06:00."""

import functools
import shutil
import tempfile
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from controller.journal.store import prints
from controller.settings.load import load_settings
from controller.table import actions
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Round, SeatPlay

NINES = "9c 9d 5h 2s Kd"
TWO_PAIR = "Qh Qd 7c 7s 3d"
RUBBISH = "2c 4d 6h 8s Jc"
ROYAL = "As Ks Qs Js Ts"
STRAIGHT_FLUSH = "3c 4c 5c 6c 7c"
QUADS = "8c 8d 8h 8s 3h"
TYPED = '=HYPERLINK("x");[bold]\x1b[2J\n\u202e'
"""A reason that would be a formula, markup, an escape code and a change of direction."""


def wall_ms(text):
    return int(datetime.fromisoformat(text).timestamp() * 1000)


def table(folder, config="", at="2026-07-01T20:00+01:00", meter=None, sync=False):
    path = folder.with_name(f"{folder.name}.yaml")
    path.write_text(f"extends: standard\ntable: {{id: T7, timezone: Europe/Lisbon}}\n{config}\n")
    settings = load_settings(str(path))
    return VirtualRig(settings, folder, meter=meter, seed=1, wall_ms=wall_ms(at), sync=sync)


def seat(number, cards, play="raise", ante=1000, jackpot=True):
    return SeatPlay(number, tuple(cards.split()), play, ante, jackpot)


def play(rig, *seats, dealer=NINES):
    return People(rig).play(Round(tuple(dealer.split()), seats))


@contextmanager
def key(rig):
    rig.key(True)
    yield
    rig.key(False)


def supervise(rig, *orders):
    """Give the orders, then play on to the next round's betting."""
    with key(rig):
        for order in orders:
            rig.supervise(order)
    if rig.state == "held":
        with key(rig):
            rig.press("next")
    People(rig).recover()


def deal(rig, cards):
    """Lock a bet at seat 1 and draw these cards, leaving the round open."""
    rig.place(1, "ante", 1000)
    rig.press("deal")
    rig.draw(cards)


def play_shift(rig):
    """Four rounds: an ordinary one, two big hits, a misdeal, and a prize later rejected."""
    supervise(rig, actions.ChangeDealer("Ana"))
    play(
        rig,
        seat(1, TWO_PAIR),
        seat(2, RUBBISH, "fold", ante=500),
        seat(3, "Ah Ad 4s 6s Tc", ante=None, jackpot=False),
    )
    play(rig, seat(1, ROYAL), seat(2, STRAIGHT_FLUSH))
    deal(rig, "Qh 9c Qh")
    supervise(rig, actions.VoidRound(TYPED))
    play(rig, seat(1, QUADS), seat(4, TWO_PAIR))
    supervise(rig, actions.AdjustMeter(1_200_000, "promotion"))
    supervise(
        rig,
        actions.AmendLastRound(),
        actions.RejectPrize(1, "cards switched"),
        actions.VoidHand(4, "played two hands"),
    )


@functools.cache
def _played_shift():
    scratch = tempfile.TemporaryDirectory()
    with table(Path(scratch.name) / "data", meter=10_000_000) as rig:
        play_shift(rig)
    return scratch


def copy_of_shift(folder):
    """The journal of `play_shift`, from a meter of 100,000.00. It is played only once."""
    shutil.copytree(Path(_played_shift().name) / "data", folder)
    prints.begin(folder, 0, sync=False)  # it stands for the table's own folder, not an image
    return folder
