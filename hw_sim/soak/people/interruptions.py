"""All that can come between an order and its NEXT, any number of them and in any order."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from controller.names import DEALER, Bet, Place
from controller.table import actions as act
from controller.table.events import AnteEntered, Pressed, PutBack
from hw_sim.soak.careless_world import CarelessWorld
from hw_sim.soak.people.felt_layout import needs_antes, pick_stake
from hw_sim.soak.people.obedient_dealer import ObedientDealer
from hw_sim.soak.people.roles import InRound
from hw_sim.soak.referee.console_reader import seats_to_put_back
from hw_sim.soak.referee.orders import AnteList, Shown, seat_orders
from hw_sim.soak.referee.poker import DECK
from hw_sim.soak.referee.truth import Truth
from hw_sim.soak.tally import Count

FIRST: Final = 0.02
"""The chance that a screen is interrupted."""
ANOTHER: Final = 0.6
"""The same, from one interruption until an order is next confirmed."""
ON_A_LIST: Final = 0.25
"""Of a void, or of antes."""
ON_A_LATER_PAGE: Final = 0.7
"""Few orders have one, and the dealer has by then acted on the first."""
_KEEP_THE_ORDER: Final = ("void_begun", "correct_card", "right_ante_this_seat_by_dealer")
"""These may leave an order as it is, and then it must not come back as new."""
_ENTRIES: Final = (
    *(("dealer", which) for which in ("wrong", "right", "unknown")),
    *(("supervisor", which) for which in ("wrong", "right", "ruled")),
)


class RoundLostError(Exception):
    """A backup has been restored in mid-round, and it holds nothing of the round."""


class _Kind(NamedTuple):
    family: str
    name: str
    do: Callable[[], object]
    has_route: bool = True
    """Whether it can come from the buttons or the console."""


class Interruptions(InRound):
    def __init__(self, world: CarelessWorld, truth: Truth, dealer: ObedientDealer) -> None:
        super().__init__(world, truth)
        self._dealer = dealer
        self._previous: str | None = None
        """The family of the last interruption, until an order is confirmed."""
        self._left_behind: tuple[int, int] | None = None
        """The turn of the last order that an interruption replaced, and the starts so far."""

    def strike(self) -> bool:
        """Perhaps interrupt what is on the display."""
        world, shown = self._world, self._dealer.shown
        is_list = self._truth.void or isinstance(shown, AnteList)
        odds = ANOTHER if self._previous else ON_A_LIST if is_list else FIRST
        odds = ON_A_LATER_PAGE if world.rig.view.order_page else odds
        if shown is None or world.rig.view.paying_later or not world.chance(odds):
            return False
        seen_at = world.rig.view.turn, world.watch.starts
        self._one_of(self._on_seat(shown) if seat_orders(shown) else self._on_list())
        if self._dealer.shown != shown:
            self._left_behind = seen_at
        return True

    def end_run(self) -> None:
        self._previous = None

    def amend(self) -> None:
        """Reopen the finished round, and overrule it."""
        self._one_of([_Kind("amendment", "amend_last_round", self._supervisor.reopen)])
        self.overrule()
        self._supervisor.leave()

    def overrule(self) -> None:
        dice = self._world.dice
        if self._world.rig.view.paying_later:  # no felt is left to check any other ruling by
            waiting = self._truth.prizes(self._truth.told)
            for number in [n for n, m in waiting if m not in self._truth.seats[n].rulings][:1]:
                self._supervisor.reject_prize(self._truth, number)
            return
        seat, which = dice.choice(list(self._truth.seats)), dice.choice(("wrong", "ruled"))
        kinds = [*self._rulings(seat), *self._voids(seat)]
        if self._truth.game.rules.fixed_ante is None:
            kinds.append(self._amount(seat, "ante", which, "this", "supervisor"))
        if self._truth.seats[seat].bonus:
            kinds.append(self._amount(seat, "bonus", which, "this", "supervisor"))
        dice.choice(kinds).do()

    def _one_of(self, kinds: list[_Kind]) -> None:
        if not kinds:
            return
        world, tally = self._world, self._world.tally
        pairs = {f"{self._previous}>{kind.family}": kind.family for kind in kinds}
        family = pairs[self._rarely_met(list(pairs), tally.pairs)] if world.chance(0.7) else None
        ways = {
            kind.name + route: kind
            for kind in kinds
            if family in (None, kind.family)
            for route in (("/buttons", "/console") if kind.has_route else ("",))
        }
        way = self._rarely_met(list(ways), tally.interruptions)
        tally.interruptions[way] += 1
        if self._previous:
            tally.pairs[f"{self._previous}>{ways[way].family}"] += 1
        self._previous = ways[way].family
        with world.using(console=not way.endswith("/buttons")):
            ways[way].do()

    def _rarely_met(self, names: list[str], met: Count) -> str:
        """Any may be chosen, but those that the soak has met least are likeliest."""
        least = min(met[name] for name in names)
        weights = [1 / (1 + min(met[name] - least, 2)) ** 3 for name in names]
        return self._world.dice.choices(names, weights)[0]

    def _on_seat(self, shown: Shown) -> list[_Kind]:
        world, view = self._world, self._world.rig.view
        seats = [order.seat for order in seat_orders(shown)]
        assumed = [n for n, result in view.results_shown.items() if result.assumed]
        seat = world.dice.choice(seats + 4 * assumed)
        back = world.refused if isinstance(shown, AnteList) else world.press
        kinds = [
            *self._anywhere(seat),
            _Kind("back", "back", partial(back, "back")),
            _Kind("back", "void_begun", self._supervisor.begin_to_void, has_route=False),
            *self._rulings(seat),
            *self._voids(seat),
        ]
        if world.chance(0.7 if view.order_page else 0.1):
            return [kind for kind in kinds if kind.name in _KEEP_THE_ORDER]
        if not view.amending:
            if not self._truth.manual:
                kinds.append(_Kind("alarm", "duplicate_card", self._duplicate_card, False))
                kinds.append(_Kind("menu", "check_deck", self._check_deck))
            if world.may_restore:
                kinds.append(_Kind("restore", "restore_in_round", self._lose_round, False))
        return kinds

    def _on_list(self) -> list[_Kind]:
        world = self._world
        kinds = [
            *self._anywhere(None),
            _Kind("menu", "dealers_menu", self._supervisor.change_over_unaided),
            _Kind("stale", "deal_too_soon", self._deal_too_soon, has_route=False),
        ]
        if not self._truth.manual:
            kinds.append(_Kind("alarm", "early_card", self._early_card, has_route=False))
        if world.rig.view.review:
            kinds.append(_Kind("back", "page_back", partial(world.press, "back")))
        if world.may_restore:
            kinds.append(_Kind("restore", "restore", world.restore, has_route=False))
        return kinds

    def _anywhere(self, seat: int | None) -> list[_Kind]:
        return [
            _Kind("hold", "hold", partial(self._hold, seat)),
            _Kind("menu", "menu", partial(self._menu, seat)),
            _Kind("stale", "stale_command", self._stale_command, has_route=False),
            *self._while_stopped(seat),
        ]

    def _while_stopped(self, seat: int | None) -> list[_Kind]:
        """Those that need no running table."""
        world = self._world
        kinds = [] if self._truth.game.rules.fixed_ante else self._amounts(seat, "ante")
        if self._truth.game.bonus:
            kinds += self._amounts(seat, "bonus")
        if world.configs[1:]:
            kinds.append(_Kind("restart", "new_config", self._supervisor.change_config, False))
        if world.faults:
            kinds += [
                _Kind("storage", "storage_fault", self._storage_fault, has_route=False),
                _Kind("restart", "power_cut", partial(self._fault, "power_cut"), has_route=False),
                _Kind("restart", "restart", world.restart, has_route=False),
            ]
        return kinds

    def _amounts(self, shown: int | None, bet: Bet) -> list[_Kind]:
        world, truth = self._world, self._truth
        dealt = [seat for seat in truth.seats if truth.staked(seat, bet)]
        # A line of a void's list that is only `IF SETTLED` is corrected only when it asks.
        correctable = [seat for seat in dealt if not (truth.void and truth.seats[seat].offered)]
        seats = {"this": shown} if shown else {}
        if others := [seat for seat in world.rig.settings.wiring.seats if seat != shown]:
            seats["other"] = world.dice.choice([s for s in others if s in dealt] * 3 + others)
        return [
            self._amount(seat, bet, which, whose, who)
            for whose, seat in seats.items()
            for who, which in _ENTRIES
            if who == "dealer" or seat in correctable
        ]

    def _amount(self, number: int, bet: Bet, which: str, whose: str, who: str) -> _Kind:
        """One that is `ruled` is what the stake was all along, though everyone had misjudged it."""
        world, truth, by_dealer = self._world, self._truth, who == "dealer"

        def enter() -> None:
            view, stake = world.rig.view, truth.staked(number, bet)
            if not stake or (by_dealer and (view.round is None or view.amending)):
                self._enter_for_next_round(number, bet, is_known=which != "unknown")
                return
            amount = None if which == "unknown" else pick_stake(world.dice, truth.game, bet)
            if amount and which == "ruled":
                stake.stake = amount
            if amount is None and bet == "ante" and needs_antes(truth.game):
                world.refused_at_console(AnteEntered(number, None, view.round), "ante_limits")
            else:
                # A void's list would have no line left on which to ask about such a slip.
                is_unseen = truth.void and amount and truth.seats[number].has_had_back(bet, amount)
                amount = stake.stake if which == "right" or is_unseen else amount
                self._supervisor.set_amount(truth, number, bet, amount, by_dealer=by_dealer)

        return _Kind(bet, f"{which}_{bet}_{whose}_seat_by_{who}", enter, has_route=not by_dealer)

    def _enter_for_next_round(self, number: int, bet: Bet, *, is_known: bool) -> None:
        """Where a void's list rests on a stake, the table would take this for its correction."""
        game, seat = self._supervisor.next_game(), self._truth.seats.get(number)
        is_entered = game.bonus if bet == "bonus" else not game.rules.fixed_ante
        # A table that restarts without its mirror doubts, and so lists, orders it never gave.
        is_listed = number in seats_to_put_back(self._world.rig.view)
        has_moved = is_listed or (seat and (seat.had_order or seat.settled or seat.offered))
        if is_entered and not (self._truth.void and has_moved):
            amount = pick_stake(self._world.dice, game, bet) if is_known else None
            self._supervisor.enter_for_next_round(number, bet, amount)

    def _seat_near(self, shown: int, among: list[int]) -> int:
        world = self._world
        return shown if shown in among and world.chance(0.6) else world.dice.choice(among)

    def _rulings(self, shown: int) -> list[_Kind]:
        truth, supervisor = self._truth, self._supervisor
        kept = [n for n, seat in truth.playing.items() if seat.raised or truth.stays(seat)]
        rulings = (
            ("enter_decision", supervisor.overturn_decision, list(truth.playing)),
            ("forfeit_hand", supervisor.forfeit_hand, list(truth.playing)),
            ("reject_prize", supervisor.reject_prize, [n for n, _ in truth.prizes(truth.told)]),
            ("reinstate_prize", supervisor.reinstate_prize, [n for n, _ in truth.rejected()]),
            ("key_in_hand", self._key_in_hand, truth.contenders())
            if truth.manual
            else ("correct_card", self._key_in_card, [DEALER, *kept]),
        )
        return [
            _Kind("ruling", name, partial(rule, truth, self._seat_near(shown, seats)))
            for name, rule, seats in rulings
            if seats
        ]

    def _voids(self, shown: int) -> list[_Kind]:
        truth, supervisor = self._truth, self._supervisor
        kinds = [_Kind("void", "void_round", partial(supervisor.void_round, truth))]
        if truth.live:
            seat = self._seat_near(shown, list(truth.live))
            kinds.append(_Kind("void", "void_hand", partial(supervisor.void_hand, truth, seat)))
        return kinds

    def _key_in_card(self, truth: Truth, hand: int) -> None:
        """It is a slip, or else the card that lay there all along and that everyone misread."""
        world, place = self._world, self._world.dice.randrange(5)
        if self._stub and len(truth.felt[hand]) == 5:
            card = self._stub.pop()
            if world.chance(0.5):
                truth.felt[hand][place] = card
            self._supervisor.correct_card(truth, hand, place, card)

    def _key_in_hand(self, truth: Truth, number: int) -> None:
        """Rightly or wrongly, and whether or not it is a jackpot hand."""
        wrong = self._stub.pop() if self._stub and self._world.chance(0.5) else None
        self._supervisor.key_in_hand(truth, number, wrong)

    def _hold(self, seat: int | None) -> None:
        world = self._world
        world.press("hold")
        if world.rig.state == "held" and world.chance(0.4):
            rulings = [*self._rulings(seat), *self._voids(seat)] if seat else []
            self._one_of([*self._while_stopped(seat), *rulings])
        if not (self._truth.unread() and world.rig.view.round):
            world.resume()

    def _menu(self, seat: int | None) -> None:
        world = self._world
        world.key(True)
        world.press("hold")
        if world.rig.view.menu is not None and world.rig.settings.wiring.lcd:
            world.press(world.dice.choice(("next", "back")))
        if world.chance(0.3):
            self._one_of(self._while_stopped(seat))
        self._supervisor.leave()

    def _check_deck(self) -> None:
        self._supervisor.order(act.CheckDeck())
        self._truth.deck_was_checked = True

    def _stale_command(self) -> None:
        """A console that is behind the table must be refused, or it would confirm unseen."""
        world, view = self._world, self._world.rig.view
        turn, starts = self._left_behind or (0, 0)
        if starts != world.watch.starts:
            turn = view.turn - 1
        confirm = PutBack(1) if self._truth.void else Pressed("next")
        command = world.dice.choice((confirm, confirm, Pressed("back"), act.VoidRound("other")))
        world.refused_at_console(command, "moved_on", turn=turn)
        over = (view.round or world.books.rounds + 1) - 1
        world.refused_at_console(AnteEntered(min(self._truth.seats), None, over), "round_is_over")

    def _duplicate_card(self) -> None:
        world = self._world
        world.draw(self._truth.told[DEALER][:1])
        world.expect_alarm("duplicate_card", "held")
        world.resume()

    def _early_card(self) -> None:
        world = self._world
        world.draw([world.dice.choice(DECK)])
        world.expect_alarm("early_card", "betting")
        with world.calm():
            world.press("next")

    def _deal_too_soon(self) -> None:
        world = self._world
        ante: Place = min(self._truth.seats), "ante"
        world.move(place=[ante], lift=sorted(world.chips - {ante}))
        world.refused_at_console(Pressed("deal"), "put_back_first")

    def _storage_fault(self) -> None:
        self._fault(self._world.dice.choice(("disk_full", "disk_read_only")), meets_a_commit=True)

    def _fault(self, name: str, *, meets_a_commit: bool = False) -> None:
        world, was_on = self._world, self._world.rig.key_on
        with world.fault(name):
            if meets_a_commit:
                world.key(not was_on)
                world.key(was_on)

    def _lose_round(self) -> None:
        raise RoundLostError
