"""Reading a round's cards. Nothing here changes anything."""

from collections import Counter
from typing import Final

from controller.bets.arithmetic import outlives_fold
from controller.bets.deal_order import BURN, HAND_SIZE, deal_order, positions
from controller.bets.results import Cards
from controller.names import DEALER
from controller.poker.cards import DECK
from controller.table.records import DeckChecked
from controller.table.state import Round

UNSEEN: Final[Cards] = (None,) * HAND_SIZE


def cards_needed(round_: Round) -> int:
    return 0 if round_.manual else round_.game.rules.burn + HAND_SIZE * (len(round_.wagers) + 1)


def cards_drawn(round_: Round) -> int:
    """A card drawn while play is stopped is on the felt too, though it has yet to be dealt."""
    deal = round_.deal
    return len(deal.cards) + len(deal.extra) + len(deal.waiting)


def cards_are_out(round_: Round) -> bool:
    """With no shoe, they must be taken to be out from DEAL."""
    return round_.manual or cards_drawn(round_) > 0


def is_dealt(round_: Round) -> bool:
    return len(round_.deal.cards) >= cards_needed(round_)


def is_short(round_: Round) -> bool:
    return not is_dealt(round_)


def card_index(round_: Round, seat: int, position: int) -> int:
    """Where in the deal card 1-5 of a hand falls."""
    return positions(round_.wagers, round_.game.rules)[seat][position - 1]


def up_card_index(round_: Round) -> int:
    return card_index(round_, DEALER, round_.game.rules.up_card)


def hands(round_: Round) -> dict[int, Cards]:
    """Each hand as far as it has been dealt, the dealer's among them."""
    if round_.manual:
        keyed = {seat: wager.keyed or UNSEEN for seat, wager in round_.wagers.items()}
        return keyed | {DEALER: UNSEEN}
    cards = round_.deal.cards
    return {
        seat: tuple(cards[index] for index in indexes if index < len(cards))
        for seat, indexes in positions(round_.wagers, round_.game.rules).items()
    }


def place_of(round_: Round, index: int) -> tuple[int, int]:
    """The hand that a card of the deal goes to, and its position there from 1."""
    order = deal_order(round_.wagers, round_.game.rules)
    return order[index], order[: index + 1].count(order[index])


def unread(round_: Round) -> list[tuple[int, int]]:
    """The seat and position of each unread card that the result may depend on."""
    cards = round_.deal.cards
    if None not in cards:
        return []
    places = (place_of(round_, index) for index, card in enumerate(cards) if card is None)
    return sorted(
        (hand, position)
        for hand, position in places
        if hand != BURN and (hand == DEALER or _may_be_compared(round_, hand))
    )


def _may_be_compared(round_: Round, seat: int) -> bool:
    wager = round_.wagers[seat]
    if wager.void or wager.forfeited:
        return False
    folded = round_.revealed and wager.decision == "fold"
    return not folded or outlives_fold(round_.game, wager.side_bets)


def seen_in(round_: Round | None) -> list[str | None]:
    """Every card that has gone through the shoe in this round."""
    if round_ is None:
        return []
    deal = round_.deal
    dealt = (card for at, card in enumerate(deal.cards) if at not in deal.blanks)
    return [*dealt, *deal.extra, *deal.burned, *deal.stub]


def against_a_deck(cards: list[str | None]) -> DeckChecked:
    counts = Counter(cards)
    return DeckChecked(
        count=len(cards),
        unread=counts[None],
        missing=tuple(card for card in DECK if not counts[card]),
        doubled=tuple(card for card in DECK if counts[card] > 1),
    )
