"""Settings and rounds for the tests of the rig, its people and the bench."""

from pathlib import Path

import hw_sim
from controller.settings.load import load_settings
from hw_sim.scenario.model import Round, SeatPlay

SHIPPED = Path(hw_sim.__file__).parent / "scenarios"
STANDARD = load_settings()

NINES = "9c 9d 5h 2s Kd"
TWO_PAIR = "Qh Qd 7c 7s 3d"
NOTHING = "Jc 8d 6h 4s 2c"
ROYAL = "As Ks Qs Js Ts"
TWO_PAIR_AGAINST_NINES = "Qh 9c Qd 9d 7c 5h 7s 2s 3d Kd"


def configured(folder, text):
    (folder / "table.yaml").write_text(text)
    return load_settings(str(folder / "table.yaml"))


def seat(number, cards, play="raise", *, ante=1000, jackpot=False, expect=()):
    return SeatPlay(number, tuple(cards.split()), play, ante, jackpot, expect)


def against_nines(*seats):
    return Round(tuple(NINES.split()), seats)


def reach_deciding(rig):
    """Seat 1 antes 10.00, bets the jackpot and is dealt two pair."""
    rig.place(1, "ante", 1000)
    rig.place(1, "jackpot")
    rig.press("deal")
    rig.lift(1, "jackpot")
    rig.draw(TWO_PAIR_AGAINST_NINES)


def reach_last_seat(rig):
    """One more NEXT ends the round."""
    reach_deciding(rig)
    rig.place(1, "raise")
    rig.press("reveal")
    rig.press("next")
