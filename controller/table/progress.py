"""Questions about where play stands. Nothing here changes anything."""

from controller.names import DEALER, State
from controller.table.deal import HAND_SIZE, positions
from controller.table.state import Round, TableState


def cards_needed(round_: Round) -> int:
    return round_.game.rules.burn + HAND_SIZE * (len(round_.seats) + 1)


def is_dealt(round_: Round) -> bool:
    return len(round_.cards) >= cards_needed(round_)


def card_index(round_: Round, seat: int, position: int) -> int:
    """Where in the deal card 1-5 of a hand falls."""
    return positions(round_.seats, round_.game.rules)[seat][position - 1]


def up_card_index(round_: Round) -> int:
    return card_index(round_, DEALER, round_.game.rules.up_card)


def hands(round_: Round) -> dict[int, tuple[str | None, ...]]:
    """Each hand as far as it has been dealt, the dealer's among them."""
    cards = round_.cards
    return {
        seat: tuple(cards[index] for index in indexes if index < len(cards))
        for seat, indexes in positions(round_.seats, round_.game.rules).items()
    }


def live_seats(round_: Round) -> list[int]:
    return [number for number, seat in round_.seats.items() if not seat.void]


def unread(round_: Round) -> list[tuple[int, int]]:
    """The seat and position of each unread card that the result may depend on."""
    if None not in round_.cards:
        return []
    return [
        (seat, position)
        for seat, cards in hands(round_).items()
        if seat == DEALER or _may_be_compared(round_, seat)
        for position, card in enumerate(cards, 1)
        if card is None
    ]


def _may_be_compared(round_: Round, number: int) -> bool:
    seat = round_.seats[number]
    return not seat.void and not (round_.revealed and seat.decision == "fold")


def prize_seats(round_: Round, *statuses: str) -> list[int]:
    """The seats whose prizes have one of these statuses, in settlement order."""
    if round_.result is None:
        return []
    return [
        seat.seat
        for seat in reversed(round_.result.seats.values())
        if seat.prize_status in statuses
    ]


def phase(state: TableState) -> State:
    """The state that play is in, or would be in but for a hold or the menu."""
    round_ = state.round
    if round_ is None:
        return "closed" if state.closed else "betting"
    if not round_.revealed:
        return "deciding" if is_dealt(round_) else "dealing"
    return "verifying" if prize_seats(round_, "pending") else "settling"


def is_stopped(state: TableState) -> bool:
    """Whether anything is holding play."""
    in_menu = state.menu is not None and state.round is not None
    return in_menu or state.paused or any(alarm.holds for alarm in state.alarms)
