"""Two days at a table that has every house option, for the pit to read."""

from controller.table import actions as act
from tests.journal.test_figures import FOUR_DIAMONDS, order
from tests.table.playing import FLUSH, JUNK, QUADS, ROYAL, TWO_PAIR, deal, finish, reveal

DAY_MS = 86_400_000
TYPED = "=Zoë<img src=x>"
"""It would be a formula, or markup, and has an accent."""
HOUSE = """
table: {timezone: Europe/Lisbon, language: LANGUAGE}
bonus: {enabled: yes}
rules: {max_raise_payout: 500}
jackpot:
  envy: {royal_flush: 100}
  levels:
    major: {seed: 1000, meter_rate: 5%, prizes: {four_of_a_kind: 100%}}
    mystery: {seed: 100, meter_rate: 10%, must_hit_by: 100.10}
"""


def play_house(rig):
    """Five rounds from 21:00 on 1 July 2026. The last three are on the next day."""
    order(rig, act.ChangeDealer("Ana"), act.ChangeDeck("Blue 17"))
    reveal(rig, {1: ROYAL, 2: TWO_PAIR, 4: JUNK}, jackpot=[1, 2, 4], folds=[4])
    finish(rig)
    rig.clock.step_wall(3_600_000)
    reveal(rig, {1: FOUR_DIAMONDS, 3: TWO_PAIR}, bonus=[1, 3], folds=[1], ante=25_00)
    finish(rig)
    rig.clock.step_wall(DAY_MS)
    order(rig, act.ChangeDealer(TYPED), act.ChangeDeck("Red 4"))
    reveal(rig, {3: QUADS}, jackpot=[3])
    finish(rig)
    deal(rig, {2: JUNK})
    order(rig, act.VoidRound(TYPED))
    finish(rig)
    order(rig, act.AdjustMeter(859_882_75, "promotion"), act.PlayWithoutShoe())
    reveal(rig, {5: FLUSH, 6: JUNK}, jackpot=[5], bonus=[5], folds=[6])
    order(rig, act.KeyInHand(5, tuple(FLUSH.split())))
    finish(rig)
