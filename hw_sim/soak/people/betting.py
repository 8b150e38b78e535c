"""From an empty layout to locked bets."""

from dataclasses import dataclass, field
from random import Random
from typing import Final

from controller.names import Place
from controller.settings.model import Rules
from hw_sim.soak.floor import Floor
from hw_sim.soak.referee.poker import DECK
from hw_sim.soak.referee.truth import Seat

_STAKES: Final = (1, 1, 2, 2, 3, 5, 7, 20, 100)
"""In table minimums."""


@dataclass
class Layout:
    """All that the people carry from one round to the next."""

    stakes: dict[int, int] = field(default_factory=dict)
    """The ante of each player who is sitting at the table."""
    antes: dict[int, int] = field(default_factory=dict)
    """The amounts that stand on the console."""
    out_of_service: set[Place] = field(default_factory=set)
    covered: set[Place] = field(default_factory=set)


class Betting:
    def __init__(self, floor: Floor, layout: Layout) -> None:
        self._floor = floor
        self._layout = layout
        self._rules = floor.rig.settings.game.rules
        every = floor.rig.settings.wiring.seats
        self._open = [seat for seat in every if (seat, "ante") not in layout.out_of_service]
        self._jackpots: set[int] = set()
        self._swept: set[int] = set()

    def play(self) -> dict[int, Seat]:
        floor, layout = self._floor, self._layout
        self._come_and_go()
        self._lay_bets()
        self._blunder()
        self._lock()
        if floor.blunder("back_after_sweeping", 0.04):
            self._reopen()
            self._lock()
        return {
            seat: Seat(
                stake, self._rules.fixed_ante or layout.antes.get(seat), seat in self._jackpots
            )
            for seat, stake in sorted(layout.stakes.items())
        }

    def _come_and_go(self) -> None:
        floor, stakes = self._floor, self._layout.stakes
        for seat in sorted(stakes):
            if seat not in self._open or floor.chance(0.06):
                del stakes[seat]
        for seat in self._open:
            if floor.chance(0.04 if seat in stakes else 0.12):
                stakes[seat] = pick_stake(floor.dice, self._rules)
        if not stakes:
            stakes[floor.dice.choice(self._open)] = pick_stake(floor.dice, self._rules)
        for seat in sorted(stakes.keys() - self._swept):
            if (seat, "jackpot") not in self._layout.out_of_service and floor.chance(0.7):
                self._jackpots.add(seat)
        self._jackpots &= stakes.keys()

    def _chips(self) -> set[Place]:
        chips: set[Place] = {(seat, "ante") for seat in self._layout.stakes}
        chips.update((seat, "jackpot") for seat in self._jackpots - self._swept)
        # Whatever lies on a spot that is out of service does not play.
        return chips | {at for at in sorted(self._layout.out_of_service) if self._floor.chance(0.3)}

    def _lay_bets(self) -> None:
        floor, layout, chips = self._floor, self._layout, self._chips()
        place, lift = sorted(chips), sorted(floor.rig.covered - chips)
        if floor.faults and can_go_blind(floor) and floor.chance(0.01):
            with floor.fault("i2c_down"):
                floor.move(place, lift)
                floor.refused("deal")
        floor.move(place, lift)
        for seat, stake in sorted(layout.stakes.items()):
            if self._rules.fixed_ante or layout.antes.get(seat) == stake:
                continue
            amount: int | None = stake
            if floor.blunder("unknown_ante", 0.1):
                amount = None
            elif floor.blunder("wrong_ante", 0.06):
                amount = pick_stake(floor.dice, self._rules)
            if amount != layout.antes.get(seat):
                floor.enter(seat, amount)
            layout.antes.pop(seat, None)
            layout.antes.update({seat: amount} if amount else {})

    def _blunder(self) -> None:
        floor, dice = self._floor, self._floor.dice
        if floor.blunder("early_card", 0.02):
            floor.draw([dice.choice(DECK)])
            floor.provoked.add("early_card")
            floor.expected_outputs.state("betting", ["early_card"])
            floor.refused("deal")
            floor.press("next")
        if floor.blunder("key_left_on", 0.02):
            floor.key(True)
            floor.refused("deal")
            floor.key(False)
        seat, spot = stray = (
            dice.choice(self._open),
            dice.choice(self._floor.rig.settings.game.spots[1:]),
        )
        blocks_deal = spot == "raise" or seat not in self._layout.stakes
        in_service = stray not in self._layout.out_of_service
        if blocks_deal and in_service and floor.blunder("stray_chip", 0.03):
            floor.move(place=[stray])
            floor.refused("deal", naming=seat)
            floor.move(lift=[stray])
        if floor.faults and floor.chance(0.005):
            with floor.fault("shoe_unplugged"):
                floor.refused("deal")

    def _lock(self) -> None:
        floor = self._floor
        floor.expected_outputs.state("betting")
        floor.expected_outputs.bets(self._jackpots)
        floor.press("deal")
        floor.expected_outputs.state("dealing")

    def _reopen(self) -> None:
        floor = self._floor
        self._swept = {seat for seat in sorted(self._jackpots) if floor.chance(0.8)} | self._swept
        floor.move(lift=[(seat, "jackpot") for seat in sorted(self._swept)])
        # Blind, the table would rightly keep the bets that are still on the felt as well.
        with floor.calm():
            floor.press("back")
        self._come_and_go()
        self._lay_bets()
        if gone := sorted(self._swept - self._layout.stakes.keys()):
            floor.refused("deal", naming=gone[0])
            with floor.calm():
                floor.key(True)
                floor.press("void")
                floor.press("void")
                seats = " ".join(map(str, gone))
                floor.expected_outputs.phrase(
                    "payout", floor.lcd_parser.say("notice.return_swept", seats=seats)
                )
                floor.key(False)
            self._swept.difference_update(gone)


def pick_stake(dice: Random, rules: Rules) -> int:
    odd = dice.choice((0, 0, 0, rules.ante_min // 2))
    return rules.fixed_ante or min(rules.ante_max, rules.ante_min * dice.choice(_STAKES) + odd)


def can_go_blind(floor: Floor) -> bool:
    """Whether a dead bus takes every spot with it, and leaves the buttons and the key."""
    wiring = floor.rig.settings.wiring
    spots = (line for seat in wiring.seats.values() for line in seat.spots.values())
    controls = (wiring.key, *wiring.buttons.values())
    return all(line.expander for line in spots) and not any(line.expander for line in controls)
