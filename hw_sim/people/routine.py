"""The dealer's routine, one part at a time. It leaves stray chips alone, and checks no result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from controller.names import SPOTS, Button, Place, Spot
from controller.poker import evaluate, hand_name, parse_hand
from controller.poker.cards import DECK
from controller.settings.model import Rules
from controller.table.actions import KeyInHand, VoidRound
from hw_sim.people.sim_table import SimTable
from hw_sim.scenario import model as step

MOST_PRESSES: Final = 60
"""More than any procedure needs, so that a table that is stuck fails and does not hang."""

# How long each kind of act lasts, in beats, when it is paced for someone to watch.
CARD: Final = 0.1
CHIP: Final = 0.4
PRESS: Final = 1.0
RESULT: Final = 3.0
PRIZE: Final = 8.0

AfterAct = Callable[[str, float], None]
"""Called with the name of each act, and its length in beats."""


def dealing_order(round_: step.Round, rules: Rules) -> list[str | None]:
    """The cards as they leave the shoe. Written apart from the controller, so it can disagree."""
    hands = [*(seat.cards for seat in round_.seats), round_.dealer]
    groups = hands if rules.deal == "packets" else zip(*hands, strict=True)
    dealt = [card for group in groups for card in group]
    burned = [card for card in DECK if card not in dealt][: rules.burn]
    return [*burned, *dealt]


class Routine:
    """With `singly`, chips and cards go one at a time."""

    def __init__(
        self, rig: SimTable, after: AfterAct = lambda act, beats: None, *, singly: bool = False
    ) -> None:
        self._rig = rig
        self._after = after
        self._singly = singly

    def take_bets(self, seats: Sequence[step.SeatPlay]) -> None:
        """Each amount is entered as its chip goes down, so that no one can come between the two."""
        rig = self._rig
        self.put_back()
        moves = [
            step.Place(play.seat, spot, self._to_enter(play, spot))
            for play in seats
            for spot in SPOTS
            if (play.seat, spot) in bets([play])
        ]
        due = [each for each in moves if each.amount or (each.seat, each.spot) not in rig.covered]
        self._make("place the bets", due, CHIP)

    def _to_enter(self, play: step.SeatPlay, spot: Spot) -> int | None:
        if spot == "ante":
            return None if self._rig.view.game.rules.fixed_ante else play.ante
        return play.bonus if spot == "bonus" else None

    def sweep(self, seats: Sequence[step.SeatPlay]) -> None:
        chips: list[Place] = [(seat.seat, "jackpot") for seat in seats if seat.jackpot]
        self.move("sweep the jackpot chips", lift=chips)

    def deal(self, round_: step.Round) -> int:
        """Draw the round's cards, and return how many there were."""
        cards = dealing_order(round_, self._rig.view.game.rules)
        for packet in [[card] for card in cards] if self._singly else [cards]:
            self._rig.draw(packet)
            self._after("deal the cards", CARD)
        return len(cards)

    def answer_count(self) -> None:
        """The deal may have stood still, but the cards went out as the table has them."""
        if "check_deal" in self._rig.alarms:
            self.press("next")

    def decide(self, seats: Sequence[step.SeatPlay]) -> None:
        raises: list[Place] = [(seat.seat, "raise") for seat in seats if seat.play == "raise"]
        folds: list[Place] = [(seat.seat, "ante") for seat in seats if seat.play != "raise"]
        self.move("raise or fold", raises, folds, PRESS)

    def key_in_hands(self, seats: Sequence[step.SeatPlay]) -> None:
        """With no shoe, call the supervisor to each hand that wins a jackpot prize."""
        rules = self._rig.view.game.jackpot
        for seat in seats:
            cards = tuple(filter(None, seat.cards))
            is_live = self._rig.view.seat(seat.seat).jackpot and cards == seat.cards
            is_live &= not rules.is_forfeited(seat.play)
            if is_live and hand_name(evaluate(parse_hand(cards))) in rules.paid_hands:
                with self.key():
                    self._rig.supervise(KeyInHand(seat.seat, cards))

    def settle(self) -> None:
        """Confirm every payment and settle every seat. It gives up on a table that is stuck."""
        for _ in range(MOST_PRESSES):
            if self._rig.state not in ("verifying", "settling"):
                return
            if self._rig.view.payment:
                self.confirm()
            else:
                self.press("next")

    def put_back(self) -> None:
        """Go through the list of a void round, if one is open."""
        for _ in range(MOST_PRESSES):
            if self._rig.state != "betting" or not self._rig.view.shows_put_back:
                return
            self.press("next")

    def clear(self) -> None:
        self.move("clear the layout", lift=self._rig.covered)

    def key_next(self) -> None:
        with self.key():
            self.press("next")

    def confirm(self) -> None:
        """Confirm the payment that waits: by the key alone, or by as many names as it takes."""
        rig = self._rig
        if not rig.settings.web.supervisors:
            self.key_next()
            return
        with self.key():
            for name in rig.settings.web.supervisors:
                rig.approve(name)
                self._after(f"approve as {name}", self._beats())
                if not (rig.view.payment and rig.view.payment.approvals):
                    return

    def void(self) -> None:
        rig = self._rig
        with self.key():
            if rig.settings.web.supervisors and rig.view.revealed:  # the buttons would want a PIN
                rig.supervise(VoidRound("other"))
                self._after("void the round", PRESS)
            else:
                rig.press("void")  # unpaced, since nothing may come between the two
                self.press("void")

    def move(
        self, act: str, place: Iterable[Place] = (), lift: Iterable[Place] = (), beats: float = CHIP
    ) -> None:
        """Cover and uncover these spots, unless they are so already."""
        covered = self._rig.covered
        moves = [
            step.Lift(*spot) if spot in covered else step.Place(*spot)
            for spot in sorted((set(place) - covered) | (set(lift) & covered))
        ]
        self._make(act, moves, beats)

    def _make(self, act: str, moves: Sequence[step.Place | step.Lift], beats: float) -> None:
        if not moves:
            return
        for batch in [[move] for move in moves] if self._singly else [moves]:
            self._rig.move(batch)
            self._after(act, beats if isinstance(batch[0], step.Place) else min(beats, CHIP / 2))

    def press(self, button: Button) -> None:
        self._rig.press(button)
        self._after(f"press {button.upper()}", self._beats())

    def _beats(self) -> float:
        return {"verifying": PRIZE, "settling": RESULT}.get(self._rig.state, PRESS)

    def turn_key(self, on: bool) -> None:
        if self._rig.key_on != on:
            self._rig.key(on)
            self._after(f"turn the key {'on' if on else 'off'}", CHIP)

    @contextmanager
    def key(self) -> Iterator[None]:
        self.turn_key(True)
        yield
        self.turn_key(False)


def bets(seats: Sequence[step.SeatPlay]) -> set[Place]:
    """The spots that these seats cover before DEAL."""
    antes: set[Place] = {(seat.seat, "ante") for seat in seats}
    bonuses: set[Place] = {(seat.seat, "bonus") for seat in seats if seat.bonus}
    raises: set[Place] = {(seat.seat, "raise") for seat in seats if seat.blind}
    return antes | bonuses | raises | {(seat.seat, "jackpot") for seat in seats if seat.jackpot}
