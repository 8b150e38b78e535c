"""The view: all that any lamp, display, page or log may know.

Outside `dealer_only`, it has no field for a card that is still hidden, and a folded hand shows only
where it wins a bet.
"""

from typing import Literal

from msgspec import Struct

from controller.bets.lines import BetLine
from controller.bets.results import Award, Cards, DealerResult, SideResult
from controller.locales import Message, Translator
from controller.money import Cents
from controller.names import (
    MAIN,
    AlarmName,
    Bet,
    CopyPlace,
    Decision,
    Mode,
    Phase,
    Place,
    PrinterState,
    SideBetName,
    Sound,
    Spot,
    State,
    WarningName,
)
from controller.poker.hands import HandName, Outcome
from controller.poker.settlement import RaiseOdds
from controller.settings.model import Game

LinkStatus = Literal["none", "up", "down", "not_joined"]
CountQuestion = Literal["count", "up_card", "later", "five"]
"""Whether every card is out, whether the up card is the felt's, nothing until REVEAL, or whether
the dealer's five are the felt's."""
Stage = Literal["first", "correction", "done"]
"""`first` while the stakes are on the felt. A `correction` moves only the difference."""
Step = Literal["undo_by_hand", "undo_main_by_hand", "return_bets", "return_raise"]
"""To undo all that was settled with no shoe, or only its ante and raise; to hand back a void hand's
ante and raise; or to hand back any raise of a hand that loses only its ante."""


class Move(Struct, frozen=True):
    """Chips to pay (positive) or take (negative) on one bet.

    It is in money or in antes. It is in both only when a seat was paid on an amount that has since
    been withdrawn: then the money comes back and the antes go out.
    """

    bet: Bet
    amount: Cents
    antes: int = 0
    """On a side bet these are multiples of its own stake."""


class Transfer(Struct, frozen=True):
    moves: tuple[Move, ...]
    returns: tuple[SideBetName, ...]
    """The side bets of a void hand, to hand back."""
    net_antes: int
    """By how much it changes the seat's settled result."""

    def on(self, bet: Bet) -> Move | None:
        return next((move for move in self.moves if move.bet == bet), None)


class Order(Struct, frozen=True):
    """What the dealer is to do at a seat."""

    stage: Stage
    due: Transfer
    undo: tuple[Transfer, ...]
    """Earlier orders that were never confirmed. One of them at most has been carried out."""
    undo_first: tuple[Transfer, ...]
    """Those of them that moved chips. It is empty if each was this very order."""
    steps: tuple[Step, ...]
    """What there is to do that has no sum."""


class PutBackLine(Struct, frozen=True):
    """One line of a void round's list: a move at one seat, or these seats' stakes to return."""

    seats: tuple[int, ...]
    bet: Bet
    move: Move | None = None
    option: int = 0
    """0 if it is certain. Otherwise it undoes the seat's nth unconfirmed order, if done."""
    unaided: bool = False
    """Before these stakes go back, the dealer undoes whatever was settled with no shoe."""
    stake: Cents | None = None
    """The amount entered, where the sum rests on it. The dealer is asked whether it is right."""


class PutBackList(Struct, frozen=True):
    lines: tuple[PutBackLine, ...]
    done: int
    in_doubt: bool
    """The list was interrupted, so some of the lines that remain may have been carried out."""


class ResultView(Struct, frozen=True):
    cards: Cards
    """Empty, and then `hand` is None, unless they were compared or have won a side bet."""
    hand: HandName | None
    outcome: Outcome
    ante: Cents | None
    net: Cents | None
    net_antes: int
    raise_odds: RaiseOdds
    capped: bool
    may_cap: bool
    """The ante is unknown, and at the table's maximum this payout would be capped."""
    lines: tuple[BetLine, ...]
    """They name no hand unless `cards` has it."""
    awards: tuple[Award, ...]
    order: Order
    side_results: dict[SideBetName, SideResult] = {}
    """A hand in them is None where naming it would tell of folded cards."""
    assumed: tuple[Bet, ...] = ()

    @property
    def prizes(self) -> list[Award]:
        return [award for award in self.awards if award.status]


class SeatView(Struct, frozen=True):
    seat: int
    covered: tuple[Spot, ...]
    out_of_service: tuple[Spot, ...]
    ante: Cents | None
    playing: bool = False
    """Locked into the round in progress, and not void."""
    void: bool = False
    side_bets: tuple[SideBetName, ...] = ()
    """Those that would play if DEAL came now, or that are locked and live."""
    decision: Decision | None = None
    """As locked at REVEAL, or entered by a supervisor."""
    result: ResultView | None = None
    amounts: dict[SideBetName, Cents] = {}
    """The side bets' stakes as entered, standing or locked."""
    stays: bool = False
    """If it folds, its cards stay on the table for a side bet."""
    assumed: tuple[Bet, ...] = ()
    """The bets whose amounts have been carried over to new chips."""
    forfeited: bool = False
    blind: bool = False
    """Its raise was down at DEAL, or would be taken as made if DEAL came now."""
    outside_limits: tuple[Bet, ...] = ()
    """The bets whose amounts must be changed before they can play."""

    def stake(self, bet: Bet) -> Cents | None:
        return self.ante if bet == "ante" else self.amounts.get(bet)

    @property
    def jackpot(self) -> bool:
        return "jackpot" in self.side_bets


class AlarmView(Struct, frozen=True):
    name: AlarmName
    seat: int
    """0 when it concerns no seat."""
    holds: bool
    title: str
    remedy: str
    detail: str = ""
    """A figure that the remedy needs."""
    copy_meter: Cents | None = None
    """Where records are missing, the meter that the copy has."""
    remedy_key: str = ""
    asks: bool = False
    """It is a question, and the dealer's NEXT means yes."""
    spot: Spot | None = None


class CountView(Struct, frozen=True):
    """The count of the deal is in question."""

    asks: CountQuestion
    rulings: tuple[str, ...]
    """The tags of those that could still save the round."""
    unread: tuple[int, int] | None
    """The hand and position of the deal's one unread card, which may have been noise."""


class DealerOnly(Struct, frozen=True):
    """For the dealer's displays alone, since in a miscounted deal these are other cards."""

    up_card: str | None = None
    five: Cards = ()
    """The dealer's hand, from REVEAL."""
    kept_hands: dict[int, Cards] = {}
    """From REVEAL, the folded hands on which a side bet still rests."""


class PaymentView(Struct, frozen=True):
    """The payment that waits for a supervisor."""

    seat: int
    source: str
    """A meter's name, or `PAYOUT` if it waits only for the size of the seat's winnings."""
    hand: HandName | None
    amount: Cents | None
    """None until a shared pool has priced it."""
    total: Cents
    in_stakes: dict[Bet, int]
    """All that the seat wins: in money, and as multiples of any stakes that are not known."""
    approvals: int | None
    """How many of its two it has had, or None if one supervisor is enough."""
    large_payout: bool = False
    """The stakes on the felt win enough to matter, so confirming a prize must show the total."""


class DeckCheckView(Struct, frozen=True):
    counted: bool
    count: int
    unread: int
    missing: tuple[str | None, ...]
    doubled: tuple[str | None, ...]
    """Both are empty until the count is over. Before REVEAL each card in them is None."""


class MenuView(Struct, frozen=True):
    """A menu or a check, as the four lines of the dealer's display."""

    lines: tuple[str, ...]
    lamp_test: bool
    asks_pin: bool = False
    """Every digit of the PIN is masked here."""


class LastRound(Struct, frozen=True):
    number: int
    status: Literal["settled", "void"]
    dealer: DealerResult | None
    """None for a void round, which has `put_back` instead."""
    seats: dict[int, ResultView]
    put_back: PutBackList | None
    manual: bool = False


class OpenPrize(Struct, frozen=True):
    round: int
    seat: int
    hand: HandName | None
    """None for a must-hit-by prize."""
    amount: Cents | None
    """None until the pool has priced it. Key + NEXT brings it up once all its round's are."""
    source: str = MAIN


class View(Struct, frozen=True):
    table: str
    language: str
    game: Game
    """The rules of the round in progress, or else of the next."""
    state: State
    phase: Phase
    mode: Mode
    turn: int
    round: int | None
    amending: bool
    """The round in progress had already finished once."""
    dealer_name: str
    meters: dict[str, Cents | None]
    """Each is None while the shared pool is out of reach. With no jackpot there are none."""
    link: LinkStatus
    copies: dict[CopyPlace, bool]
    """Whether each copy of the records is up to date."""
    seats: tuple[SeatView, ...]
    cards_drawn: int
    cards_needed: int
    next_card: int | None
    """Who gets the next card: a seat, 0 for the dealer, -1 for the burn pile."""
    to_sweep: tuple[int, ...]
    up_card: str | None
    """None until the deal has come to rest with its count not in question."""
    revealed: bool
    dealer: DealerResult | None
    unread: tuple[tuple[int, int], ...]
    """The seat and position (1-5) of each card that a supervisor must supply."""
    showing: int | None
    """The seat being verified or settled, or 0 for the dealer's hand."""
    last: LastRound | None
    shows_put_back: bool
    """The last round is void, and every client is to show what is left of its list."""
    open_prizes: tuple[OpenPrize, ...]
    alarms: tuple[AlarmView, ...]
    deck_check: DeckCheckView | None
    lamp_test: tuple[Place, ...] | None
    """During the test, every covered spot, in service or not."""
    key_on: bool
    prompt: str
    """What to do next, in the table's language."""
    prompt_key: str
    """Its key in the catalogue, for a client that has words of its own."""
    actions: tuple[str, ...]
    """The tags of the actions that apply now."""
    sound: Sound | None
    sound_count: int
    warnings: tuple[WarningName, ...] = ()
    manual: bool = False
    """The round in progress, or else the next, has no shoe."""
    house_limits: dict[str, Cents] = {}
    """The config's `ante_min` and `ante_max`, within which a supervisor sets the table's."""
    chips: tuple[Cents, ...] = ()
    """What the dealer builds an amount from, smallest first."""
    dropped_levels: dict[str, Cents] = {}
    """What stands on each level that has left the config and has yet to be closed."""
    count: CountView | None = None
    payment: PaymentView | None = None
    antes_to_pay: tuple[int, ...] = ()
    """The seats that the dealer's hand lists to be paid 1 to 1. Its NEXT confirms them all."""
    by_hand_in_doubt: bool = False
    """With no shoe, some seats may have been settled already."""
    paying_later: bool = False
    """The round has come back for an open prize, so there is no felt to compare it with."""
    dealer_only: DealerOnly = DealerOnly()
    slip_seats: tuple[int, ...] = ()
    """The seats of the round in hand that have a slip."""
    printer: PrinterState = "none"
    slip_round: int | None = None
    """The round in hand, or else the last, if it has a slip to print."""

    # The dealer's panel fills in the rest. None of it is stored.
    notice: str | None = None
    """Why the last command was refused, or what it did, for a few seconds."""
    notice_phrase: Message | None = None
    refused: bool = False
    menu: MenuView | None = None
    review: int | None = None
    """The page of the last round that is on the display."""
    order_page: int = 0
    """The page of an order, where it takes several."""

    @property
    def meter(self) -> Cents | None:
        return self.meters.get(MAIN)

    @property
    def translator(self) -> Translator:
        """It names the side bets as `game` does, which may differ from a config just loaded."""
        return self.game.translator(self.language)

    @property
    def results_shown(self) -> dict[int, ResultView]:
        """Those of the seats whose orders are on the display, highest first."""
        seats = (self.showing, *self.antes_to_pay) if self.state == "settling" else ()
        return {s.seat: s.result for s in reversed(self.seats) if s.seat in seats and s.result}

    def seat(self, number: int) -> SeatView:
        return next(seat for seat in self.seats if seat.seat == number)
