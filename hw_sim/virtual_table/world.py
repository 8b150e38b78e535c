"""The cards that have left the shoe and what each chip is worth, whatever the controller saw.

The table is asked only what a dealer would take from it: who is in a round, and when to turn the
cards and gather them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from controller.bets.deal_order import HAND_SIZE, deal_order
from controller.names import DEALER, Place
from controller.poker.cards import DECK
from controller.runtime import Runtime
from controller.table.actions import Action, DropUnreadCard, MiscountedHand
from controller.table.records import Record, Supervised
from controller.table.view import View
from hw_sim.rig import Rig
from hw_sim.scenario import model as step
from hw_sim.virtual_table.deck import ShuffledDeck, Stacked

Faces = list[str | None]
"""None is a card whose face nobody chose: a scenario's `??`."""


@dataclass
class DealtCards:
    round: int
    order: tuple[int, ...]
    cards: Faces = field(default_factory=list)
    stacked: Stacked | None = None
    antes_at_reveal: frozenset[int] | None = None
    """The seats that still had one. None while the cards are face down."""
    out_of_step: bool = False
    """The table has cards in the wrong hands, and no ruling can move them back."""
    noise: int = 0
    """How many readings the table holds that were no card."""
    miscounted: dict[int, int] = field(default_factory=dict)
    """The size of each wrong packet that has had no ruling."""
    ruled_offset: int = 0
    """How many more cards the table counts than lie here, since a ruling on a packet."""
    over: bool = False
    lost: bool = False
    """The table has forgotten it, and its cards still lie there."""

    @property
    def turned(self) -> bool:
        return self.antes_at_reveal is not None

    @property
    def counted(self) -> int:
        """How many cards the table counts, if it has missed none."""
        return len(self.cards) + self.noise + self.ruled_offset

    @property
    def is_miscounted(self) -> bool:
        return bool(self.noise or self.miscounted)

    def next_packet(self) -> int | None:
        """The first seat that has been given no card."""
        dealt = self.order[: len(self.cards)]
        return next((to for to in self.order if to > DEALER and to not in dealt), None)

    def miscount(self, seat: int, cards: int) -> None:
        start, size = self.order.index(seat), self.order.count(seat)
        self.order = (*self.order[:start], *[seat] * cards, *self.order[start + size :])
        self.miscounted[seat] = cards

    def follow_ruling(self, ruling: Action) -> None:
        if isinstance(ruling, DropUnreadCard):
            self.out_of_step |= not self.noise
            self.noise = max(0, self.noise - 1)
        elif isinstance(ruling, MiscountedHand):
            self.out_of_step |= self.miscounted.pop(ruling.seat, None) != ruling.cards
            self.ruled_offset = HAND_SIZE - ruling.cards

    def hand(self, owner: int) -> Faces:
        return [card for to, card in zip(self.order, self.cards, strict=False) if to == owner]


class World:
    def __init__(self, rig: Rig, deck: ShuffledDeck, *, scripted: bool = False) -> None:
        self.scripted = scripted
        """A scenario says only what the shoe read, so its rulings are taken as the truth."""
        self.stakes: dict[Place, int] = {}
        """What is bet on each spot that takes an amount, whenever it is covered."""
        self.faults: frozenset[step.LastingFault] = frozenset()
        self.just_passed: step.PassingFault | None = None
        self.discards: Faces = []
        self.checked: Faces = []
        """Those drawn for a deck check, which go back when it ends."""
        self.unread_face: str | None = None
        """The face of the next card that the shoe fails to read."""
        self.reads_noise = False
        """The reading that is being made is of no card."""
        self._rig = rig
        self._deck = deck
        self._deal: DealtCards | None = None
        self._view = rig.view
        self._unsaved: Faces = []
        """Drawn while the disk was failing, when DEAL may have been taken and not yet shown."""

    def attach(self, runtime: Runtime) -> None:
        runtime.watch(self._follow)
        self._follow(runtime.view, ())

    @property
    def deal(self) -> DealtCards | None:
        """The cards on the felt. The last round's are laid out again to amend it."""
        deal, view = self._deal, self._view
        if deal is None or (deal.over and not deal.lost and deal.round != view.round):
            return None
        return deal

    @property
    def dealing(self) -> DealtCards | None:
        """The deal that takes the next card, if any does."""
        deal = self._deal
        takes = deal and not deal.over and len(deal.cards) < len(deal.order)
        return deal if takes and not self._counting else None

    @property
    def gone(self) -> Faces:
        """Every card that is out of the shoe."""
        deal = self.deal
        return [*(deal.cards if deal else ()), *self.discards, *self.checked]

    @property
    def to_draw(self) -> int:
        """How many more cards would finish the deal or the deck check."""
        if self._counting:
            return max(0, len(DECK) - len(self.gone))
        deal = self.dealing
        return len(deal.order) - len(deal.cards) if deal else 0

    def gather(self) -> None:
        """Take up any cards that belong to no round, and shuffle them in."""
        if self._deal is None or self._deal.over:
            self.discards = []
            if self._deal and self._deal.lost:
                self._deal = None

    def see(self, what: step.Step) -> None:
        self.just_passed = None
        match what:
            case step.Place(seat, spot, int(amount)):
                self.stakes[seat, spot] = amount
            case step.Enter(seat, int(amount), bet):
                self.stakes[seat, bet] = amount
            case step.Tray(seats, int(amount), bet):
                self.stakes |= {(seat, bet): amount for seat in seats}
            case step.Draw() if self.reads_noise:
                self._hear_noise()
            case step.Draw(cards):
                for card in cards:
                    self.lay(card)
            case step.Fault(name):
                self.faults |= {each for each in step.LASTING_FAULTS if each == name}
                self.just_passed = next((f for f in step.PASSING_FAULTS if f == name), None)
            case step.Heal(name):
                self.faults -= {name}

    @property
    def _counting(self) -> bool:
        check = self._view.deck_check
        return check is not None and not check.counted

    def _hear_noise(self) -> None:
        deal = self.dealing
        if deal and self._rig.running and "shoe_unplugged" not in self.faults:
            deal.noise += 1

    def lay(self, card: str | None, *, is_reported: bool = True) -> None:
        if card is None:
            card, self.unread_face = self.unread_face, None
        elif card in self.gone:
            return  # a second reading, and no second card
        view = self._view
        if deal := self.dealing:
            is_taken = is_reported and self._rig.running and view.state == "dealing"
            deal.out_of_step |= is_taken and deal.counted > view.cards_drawn
            if not deal.cards:
                deal.stacked = self._deck.use_stack()
            deal.cards.append(card)
        elif self._counting:
            self.checked.append(card)
        else:
            self.discards.append(card)
            if _has_alarm(view, "storage_fault") and view.round is None:
                self._unsaved.append(card)

    def _follow(self, view: View, records: Sequence[Record]) -> None:
        earlier, deal = self._view, self._deal
        if view.round is not None and not view.amending and (deal is None or deal.over):
            seats = (seat.seat for seat in view.seats if seat.playing or seat.void)
            order = deal_order(seats, view.game.rules)
            deal = self._deal = DealtCards(view.round, order, self._unsaved[: len(order)])
            self.discards = self._unsaved[len(order) :]
        if deal and not deal.over:
            for fact in (record.fact for record in records):
                if isinstance(fact, Supervised):
                    if self.scripted:
                        self._believe(deal, fact.action)
                    deal.follow_ruling(fact.action)
            if view.revealed and not deal.turned:
                covered = self._rig.covered.copy()
                deal.antes_at_reveal = frozenset(seat for seat, spot in covered if spot == "ante")
            if view.round is None:
                deal.over, deal.lost, self.discards = True, _was_lost(earlier, view), []
        reshuffled = _has_alarm(earlier, "early_card") and not _has_alarm(view, "early_card")
        if reshuffled or (view.deck_check and view.round is None):
            self.gather()
        if view.deck_check is None:
            self.checked = []
        if not _has_alarm(view, "storage_fault"):
            self._unsaved = []
        self._view = view

    def _believe(self, deal: DealtCards, ruling: Action) -> None:
        """Lay the cards again as the ruling says that they fell."""
        cards = [*deal.cards, *self.discards]
        if isinstance(ruling, MiscountedHand):
            deal.miscount(ruling.seat, ruling.cards)
        elif isinstance(ruling, DropUnreadCard) and None in cards:
            cards.remove(None)
            deal.noise += 1
        else:
            return
        deal.cards, self.discards = cards[: len(deal.order)], cards[len(deal.order) :]


def _has_alarm(view: View, name: str) -> bool:
    return any(alarm.name == name for alarm in view.alarms)


def _was_lost(earlier: View, view: View) -> bool:
    on_record = view.last is not None and view.last.number == earlier.round
    return _has_alarm(view, "restored") and not on_record
