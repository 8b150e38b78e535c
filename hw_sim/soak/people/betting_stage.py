"""From an empty layout to locked bets."""

from typing import Final

from controller.money import Cents
from controller.names import MAX_SEATS, Bet, Place, Spot
from controller.settings.model import Game
from controller.table.actions import EnterAnte, EnterBonus
from controller.table.events import AnteEntered, TrayUsed
from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.felt_layout import needs_antes, pick_stake
from hw_sim.soak.people.roles import AtTable
from hw_sim.soak.referee.poker import DECK
from hw_sim.soak.referee.seat import TrueSeat, TrueStake

FULL_TABLE: Final = 0.02
"""The chance that a party takes every seat."""
FROM_THE_MENU: Final = 0.05
"""The chance that an amount is entered from the dealer's menu, though she need not."""


class BettingStage(AtTable):
    def __init__(self, world: CarelessWorld) -> None:
        super().__init__(world)
        layout = self._layout
        self._antes, self._bonuses = layout.stakes["ante"], layout.stakes["bonus"]
        every = world.rig.settings.wiring.seats
        self._open = [seat for seat in every if (seat, "ante") not in layout.out_of_service]
        self._jackpots: set[int] = set()
        self._blind: set[int] = set()
        self._swept = layout.swept

    @property
    def _game(self) -> Game:
        return self._layout.game

    def play(self) -> dict[int, TrueSeat]:
        world, layout = self._world, self._layout
        self._take_bets()
        self._blunder()
        self._lock()
        if not layout.without_shoe and world.blunder("back_after_sweeping", 0.04):
            self._reopen()
            self._lock()
        self._swept.clear()
        world.tally.options.update(["blind_hand"] * len(self._blind))
        antes, fixed = layout.amounts["ante"], self._game.rules.fixed_ante
        bonuses = {
            n: TrueStake(s, layout.amounts["bonus"].get(n)) for n, s in self._bonuses.items()
        }
        return {
            seat: TrueSeat(
                stake,
                fixed or antes.get(seat),
                seat in self._jackpots,
                bonuses.get(seat),
                blind=seat in self._blind,
            )
            for seat, stake in sorted(self._antes.items())
        }

    def _take_bets(self) -> None:
        self._come_and_go()
        if self._world.chance(FULL_TABLE):
            self._fill_table()
        elif self._world.chance(0.5 if len(self._antes) == MAX_SEATS else 0.05):
            # The same stakes go down again, so the table can only assume their amounts.
            self._world.move(lift=[(seat, "ante") for seat in self._antes])
        self._lay_bets()
        while self._supervisor.change_config(0.05 if self._swept else 0.005):
            self._come_and_go()
            self._lay_bets()

    def _come_and_go(self) -> None:
        world, stakes = self._world, self._antes
        for seat in sorted(stakes):
            if seat not in self._open or world.chance(0.06):
                del stakes[seat]
        for seat in self._open:
            if self._must_change("ante", seat) or world.chance(0.04 if seat in stakes else 0.12):
                self._change_stake("ante", seat)
        if not stakes:
            self._change_stake("ante", world.dice.choice(self._open))
        for seat in sorted(stakes.keys() - self._swept):
            if self._takes((seat, "jackpot")) and world.chance(0.7):
                self._jackpots.add(seat)
        self._jackpots = (self._jackpots | self._swept) & stakes.keys()
        for seat in world.rig.settings.wiring.seats:
            if seat not in stakes or not self._takes((seat, "bonus")) or world.chance(0.12):
                self._bonuses.pop(seat, None)
            elif world.chance(0.08 if seat in self._bonuses else 0.4) or self._must_change(
                "bonus", seat
            ):
                self._change_stake("bonus", seat)
        may_play_blind = sorted(stakes) if self._game.rules.blind_hands else []
        self._blind = {seat for seat in may_play_blind if world.chance(0.2)}

    def _fill_table(self) -> None:
        """Seven antes that are not round sums make a list too long for one page."""
        for seat in self._open:
            self._antes[seat] = pick_stake(self._world.dice, self._game, is_odd=True)
        self._jackpots |= self._swept & self._antes.keys()
        self._bonuses.clear()

    def _must_change(self, bet: Bet, seat: int) -> bool:
        stake = self._layout.stakes[bet].get(seat)
        return stake is not None and not self._layout.allows(bet, stake)

    def _change_stake(self, bet: Bet, seat: int) -> None:
        """The old chips are lifted first, or else the stack changes where no sensor can tell."""
        if self._world.chance(0.5):
            self._world.move(lift=[(seat, bet)])
        self._layout.stakes[bet][seat] = pick_stake(self._world.dice, self._game, bet)

    def _takes(self, place: Place) -> bool:
        in_both = self._live_spots().intersection(self._world.rig.settings.game.spots)
        return place[1] in in_both and place not in self._layout.out_of_service

    def _live_spots(self) -> set[Spot]:
        return {at for at in self._game.spots if at != "jackpot" or not self._world.is_offline}

    def _chips(self) -> set[Place]:
        stakes = self._layout.stakes
        chips: set[Place] = {(seat, bet) for bet in stakes for seat in stakes[bet]}
        chips.update((seat, "jackpot") for seat in self._jackpots - self._swept)
        chips.update((seat, "raise") for seat in self._blind)
        # Whatever lies on a spot that is out of service does not play.
        return chips | {at for at in sorted(self._layout.out_of_service) if self._world.chance(0.3)}

    def _lay_bets(self) -> None:
        world, chips = self._world, self._chips()
        place, lift = sorted(chips), sorted(world.chips - chips)
        if world.faults and can_go_blind(world) and world.chance(0.01):
            with world.fault("i2c_down"):
                world.move(place, lift)
                world.refused("deal")
        world.move(place, lift)
        self._enter_amounts()

    def _enter_amounts(self) -> None:
        layout = self._layout
        self._supervisor.check_standing()
        for bet, stakes in layout.stakes.items():
            is_fixed = bet == "ante" and self._game.rules.fixed_ante
            for seat, stake in sorted(stakes.items()):
                if not is_fixed and layout.amounts[bet].get(seat) != stake:
                    self._enter(bet, seat, stake)

    def _enter(self, bet: Bet, seat: int, stake: int) -> None:
        world, layout = self._world, self._layout
        amount: int | None = stake
        if world.blunder(f"{bet}_not_entered", 0.15):
            amount = layout.amounts[bet].get(seat)
        elif world.blunder(f"unknown_{bet}", 0.05):
            amount = None
        elif world.blunder(f"wrong_{bet}", 0.06):
            amount = pick_stake(world.dice, self._game, bet)
        if bet == "ante" and layout.limits and world.blunder("ante_outside_limits", 0.1):
            outside = world.dice.choice((layout.limits[0] - 1, layout.limits[1] + 1))
            world.refused_at_console(AnteEntered(seat, Cents(outside)), "ante_limits")
        if self._game.rules.chips and world.blunder("stake_not_in_chips", 0.05):
            world.refused_at_console(TrayUsed((seat,), Cents(stake + 1), bet), "not_in_chips")
        if world.blunder("chip_too_many", 0.03):
            self._overshoot(bet, seat)
        if amount != layout.amounts[bet].get(seat):
            if amount and world.chance(FROM_THE_MENU):
                self._dial(bet, seat, amount)
            else:
                world.enter(seat, amount, bet=bet, in_tray=world.chance(0.5))
        if amount is None and bet == "ante" and needs_antes(self._game):
            world.refused("deal")
            self._dial(bet, seat, amount := stake)
        layout.let_stand(bet, seat, amount)

    def _overshoot(self, bet: Bet, seat: int) -> None:
        """One chip too many is tapped in the tray, and DEAL is pressed."""
        world, bonus = self._world, self._game.bonus if bet == "bonus" else None
        too_much = (bonus.max if bonus else self._game.rules.ante_max) + world.rig.view.chips[0]
        with world.calm():
            world.enter(seat, too_much, bet=bet, in_tray=True)
            world.refused("deal")
        self._layout.amounts[bet][seat] = too_much

    def _dial(self, bet: Bet, seat: int, amount: int) -> None:
        """Enter it from the dealer's menu, as at a table with no touch screen."""
        world, enter = self._world, EnterAnte if bet == "ante" else EnterBonus
        self._supervisor.give_unaided(enter(seat, Cents(amount)), by_menu=world.chance(0.7))
        world.lifted.discard((seat, bet))
        self._layout.let_stand(bet, seat, amount)

    def _blunder(self) -> None:
        world, dice, has_shoe = self._world, self._world.dice, not self._layout.without_shoe
        if has_shoe and world.blunder("early_card", 0.02):
            world.draw([dice.choice(DECK)])
            world.expect_alarm("early_card", "betting")
            world.refused("deal")
            world.press("next")
        if world.blunder("key_left_on", 0.02):
            world.key(True)
            world.refused("deal")
            world.key(False)
        seat, spot = stray = (
            dice.choice(self._open),
            dice.choice([at for at in world.rig.settings.game.spots[1:] if at in self._game.spots]),
        )
        is_early_raise = spot == "raise" and not self._game.rules.blind_hands
        blocks_deal = is_early_raise or seat not in self._antes
        in_service = stray not in self._layout.out_of_service
        if blocks_deal and in_service and world.blunder("stray_chip", 0.03):
            world.move(place=[stray])
            world.refused("deal", naming=seat)
            world.move(lift=[stray])
        if world.faults and has_shoe and world.chance(0.005):
            with world.fault("shoe_unplugged"):
                world.refused("deal")

    def _lock(self) -> None:
        world, layout = self._world, self._layout
        world.expected_outputs.state("betting")
        world.expected_outputs.bets(self._jackpots)
        early = self._bet_on_dead_spots()
        self._supervisor.check_standing()
        if needs_antes(self._game):
            with world.calm():  # or an amount could lapse during the press
                for seat in sorted(self._antes.keys() - layout.amounts["ante"].keys()):
                    self._dial("ante", seat, self._antes[seat])
                world.press("deal")
        else:
            world.press("deal")
        world.expected_outputs.state(
            "deciding" if layout.without_shoe else "dealing", ["late_bet"] if early else []
        )
        world.move(lift=early)
        world.expected_outputs.standing(layout.amounts, self._game.rules, world.lifted)

    def _bet_on_dead_spots(self) -> list[Place]:
        """No bet may play on a spot of a config that still waits, or for a pool out of reach."""
        world = self._world
        spots = {*world.rig.settings.game.spots} - self._live_spots()
        early = sorted({(min(self._antes), spot) for spot in spots} - self._layout.out_of_service)
        if early:
            world.move(place=early)
            world.provoked.add("late_bet")
        return early

    def _reopen(self) -> None:
        world = self._world
        self._swept.update(seat for seat in sorted(self._jackpots) if world.chance(0.8))
        world.move(lift=[(seat, "jackpot") for seat in sorted(self._swept)])
        # Blind, the table would rightly keep the bets that are still on the felt as well.
        with world.calm():
            world.press("back")
        self._take_bets()
        while gone := sorted(self._swept - self._antes.keys()):
            game = self._game
            world.refused("deal", naming=gone[0])
            with world.calm():
                world.key(True)
                world.press("void")
                world.press("void")
                seats = " ".join(map(str, gone))
                world.expected_outputs.phrase(
                    "payout", world.lcd_parser.say("notice.return_swept", seats=seats)
                )
                world.key(False)
            self._swept.difference_update(gone)
            if self._supervisor.next_game() != game:
                self._take_bets()


def can_go_blind(world: CarelessWorld) -> bool:
    """Whether a dead bus takes every spot with it, and leaves the buttons and the key."""
    wiring = world.rig.settings.wiring
    spots = (line for seat in wiring.seats.values() for line in seat.spots.values())
    controls = (wiring.key, *wiring.buttons.values())
    return all(line.expander for line in spots) and not any(line.expander for line in controls)
