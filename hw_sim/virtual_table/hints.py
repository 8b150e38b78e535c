"""What the dealer's guide says to do next, given the felt as well as the display."""

from collections.abc import Iterator
from typing import Final, Literal

from msgspec import Struct

from controller.bets.deal_order import HAND_SIZE
from controller.names import DEALER, PAYOUT, AlarmName, Place
from controller.poker import evaluate, hand_name, parse_hand
from controller.table.actions import DropUnreadCard, MiscountedHand, tag
from controller.table.view import AlarmView, SeatView, View
from hw_sim.rig import Rig
from hw_sim.scenario.fields import ENTERED
from hw_sim.virtual_table.world import DealtCards, World

HintName = Literal[
    "autoplay", "scenario", "off", "disk", "disk_mended", "bus", "round_lost", "restored",
    "lamp_test", "run_deck", "end_count", "deck_result", "who", "pin", "menu", "menu_locked",
    "menu_count", "menu_supply", "menu_key_in", "menu_noise", "menu_packet", "misdeal", "lost_deal",
    "plug", "count", "resume", "supply", "duplicate_card", "extra_card", "extra_card_later",
    "check_deal", "check_five", "stalled", "short_deal", "noise", "packet", "sensor_fault",
    "late_bet", "late_fold", "bet_removed", "bet_back", "early_card", "amending", "held", "closed",
    "put_back", "open_prize", "review", "unapproved", "swept", "key", "clear", "no_ante", "limits",
    "amount", "late_amount", "assumed", "betting", "sweep", "dealing", "by_hand", "deciding",
    "mismatch", "pricing", "verifying", "payout", "second_approver", "key_in", "unaided",
    "dealers_hand", "pay_antes", "forfeited", "settling", "blind", "blind_lifted",
]  # fmt: skip

_FOR_ALARM: Final[dict[AlarmName, HintName]] = {
    "restored": "restored",
    "copy_unchecked": "resume",
    "power_lost": "resume",
    "shoe_lost": "resume",
    "duplicate_card": "duplicate_card",
    "extra_card": "extra_card",
    "check_deal": "check_deal",
    "sensor_fault": "sensor_fault",
    "late_bet": "late_bet",
    "bet_removed": "bet_removed",
    "early_card": "early_card",
    "unread_card": "supply",
}
MOST_TO_COUNT: Final = 3
"""Each missed card must be counted and later keyed in, so with more a void is the quicker way."""


class Hint(Struct, frozen=True):
    name: HintName
    number: int = 0
    """The seat, the round or the count of cards that it speaks of."""


def hint(rig: Rig, world: World) -> Hint:
    """Call between two verbs: during one, the display has yet to catch up with the felt."""
    view, deal = rig.view, world.deal
    if not rig.running:
        return Hint("off")
    if "storage_fault" in rig.alarms:
        return Hint("disk" if world.faults & {"disk_full", "disk_read_only"} else "disk_mended")
    if "i2c_down" in world.faults:
        return Hint("bus")
    if view.menu and view.menu.asks_pin:
        return Hint("pin" if rig.is_dialling_pin else "who")
    if view.menu:
        return _in_a_check(view, world) if view.mode == "checking" else _in_the_menu(view, deal)
    if deal and deal.lost:
        return Hint("round_lost", deal.round)
    if trouble := _in_trouble(view, world):
        return trouble
    if view.round is None:
        return next(_between_rounds(rig, world))
    return _after_reveal(rig, world) if view.revealed else _before_reveal(view, world)


def _in_a_check(view: View, world: World) -> Hint:
    if view.deck_check is None:
        return Hint("lamp_test")
    if view.deck_check.counted:
        return Hint("deck_result")
    return Hint("run_deck" if world.to_draw else "end_count")


def _in_the_menu(view: View, deal: DealtCards | None) -> Hint:
    if view.mode == "menu" and not view.key_on:
        return Hint("menu_locked")
    if ruling := _ruling(view, deal):
        return Hint("menu_noise" if ruling.name == "noise" else "menu_packet", ruling.number)
    if (missed := _missed(view, deal)) > 0 and deal and not deal.out_of_step:
        return Hint("menu_count", missed)
    if view.revealed and view.unread:
        return Hint("menu_supply")
    seat = _hand_to_key_in(view, deal)
    return Hint("menu_key_in", seat) if seat else Hint("menu")


def _in_trouble(view: View, world: World) -> Hint | None:
    deal = world.deal
    missed = _missed(view, deal)
    alarm = next((each for each in view.alarms if _matters(each, view)), None)
    # In any other hold, the display's count may include a second reading that it has yet to drop.
    is_counted = view.mode == "running" or (alarm and _FOR_ALARM[alarm.name] == "resume")
    is_in_doubt = view.count or not view.revealed
    if deal and is_in_doubt and (deal.out_of_step or (missed < 0 and is_counted)):
        return Hint("misdeal")
    if alarm and alarm.name == "shoe_lost" and "shoe_unplugged" in world.faults:
        return Hint("plug")
    if missed > 0:
        return Hint("count" if missed <= MOST_TO_COUNT else "lost_deal", missed)
    # A miscount is left for the table to find, as it would be by a dealer who had not noticed it.
    is_asked = view.count and (alarm is None or not alarm.holds or alarm.name == "extra_card")
    if deal and deal.is_miscounted and is_asked and not world.to_draw:
        return _ruling(view, deal) or Hint("misdeal")
    if alarm:
        return Hint(_for_alarm(alarm, view), alarm.seat)
    if view.mode == "held":
        return Hint("amending" if view.amending else "held")
    return None


def _ruling(view: View, deal: DealtCards | None) -> Hint | None:
    """The one ruling that would put the deal right, if the table offers it."""
    if not (deal and view.count) or deal.out_of_step or deal.noise + len(deal.miscounted) != 1:
        return None
    if deal.noise:
        return Hint("noise") if tag(DropUnreadCard) in view.count.rulings else None
    return Hint("packet", *deal.miscounted) if tag(MiscountedHand) in view.count.rulings else None


def _for_alarm(alarm: AlarmView, view: View) -> HintName:
    asks = view.count and view.count.asks
    if alarm.name == "extra_card" and asks == "later":
        return "extra_card_later"
    if alarm.name == "check_deal" and asks == "five":
        return "check_five"
    if alarm.name == "late_bet" and view.seat(alarm.seat).decision == "fold":
        return "late_fold"
    return "bet_back" if alarm.name == "bet_removed" and alarm.asks else _FOR_ALARM[alarm.name]


def _matters(alarm: AlarmView, view: View) -> bool:
    """Play goes on past an unread card until REVEAL, and needs no shoe once the cards are out."""
    if alarm.name == "shoe_lost":
        return alarm.holds or view.phase == "betting"
    return alarm.holds or alarm.name != "unread_card"


def _between_rounds(rig: Rig, world: World) -> Iterator[Hint]:
    """All that stands in the way of DEAL, in the order to see to it."""
    view, rules = rig.view, rig.view.game.rules
    cases: dict[HintName, bool] = {
        "closed": view.phase == "closed",
        "put_back": view.shows_put_back,
        "review": view.review is not None,
        "open_prize": view.prompt_key == "lcd.collect_prize",
        "unapproved": "unapproved_software" in view.warnings,
    }
    yield from (Hint(name) for name, holds in cases.items() if holds)
    yield from (
        Hint("swept", seat.seat) for seat in view.seats if seat.jackpot and not seat.covered
    )
    if rig.key_on:
        yield Hint("key")
    if any("raise" in seat.covered and not seat.blind for seat in view.seats):
        yield Hint("clear")
    for seat in (each for each in view.seats if each.covered):
        stake = rules.fixed_ante or world.stakes.get((seat.seat, "ante"), rules.ante_min)
        if "ante" not in seat.covered:
            yield Hint("no_ante", seat.seat)
        elif not rules.ante_min <= stake <= rules.ante_max:
            yield Hint("limits", seat.seat)
        elif _is_misentered(seat, rig.covered, world):
            yield Hint("amount", seat.seat)
    yield from (Hint("blind", seat.seat) for seat in view.seats if seat.blind)
    yield from (Hint("assumed", s.seat) for s in view.seats if {*s.covered} & {*s.assumed})
    yield Hint("betting")


def _before_reveal(view: View, world: World) -> Hint:
    if view.to_sweep:
        return Hint("sweep")
    if world.to_draw:
        is_stalled = view.count is not None and view.count.asks == "count"
        return Hint("by_hand" if view.manual else "stalled" if is_stalled else "dealing")
    if view.phase == "dealing":
        return Hint("short_deal")
    for seat in view.seats:
        is_open = seat.playing and seat.decision is None
        if is_open and seat.blind and not {"ante", "raise"} <= {*seat.covered}:
            return Hint("blind_lifted", seat.seat)
        if is_open and "raise" in seat.covered and "ante" not in seat.covered:
            return Hint("no_ante", seat.seat)
    return Hint("deciding")


def _after_reveal(rig: Rig, world: World) -> Hint:
    view, deal = rig.view, world.deal
    if deal and _differs(view, deal):
        return Hint("mismatch")
    shown = view.seat(view.showing) if view.showing else None
    if view.payment and view.payment.amount is None:
        return Hint("pricing")
    if not view.payment and (number := _hand_to_key_in(view, deal)):
        return Hint("key_in", number)
    for seat in [shown] if shown else map(view.seat, view.antes_to_pay):
        if not view.amending and _is_misentered(seat, rig.covered, world):
            return Hint("late_amount", seat.seat)
    if payment := view.payment:
        first: HintName = "payout" if payment.source == PAYOUT else "verifying"
        return Hint("second_approver" if payment.approvals else first, payment.seat)
    if shown and shown.forfeited:
        return Hint("forfeited", shown.seat)
    if view.antes_to_pay:
        return Hint("pay_antes")
    return Hint("unaided" if view.manual else "settling" if shown else "dealers_hand")


def _missed(view: View, deal: DealtCards | None) -> int:
    """How many more cards of the deal are on the felt than the display counts."""
    if deal is None or view.manual or view.phase not in ("dealing", "deciding"):
        return 0
    return min(deal.counted, view.cards_needed) - min(view.cards_drawn, view.cards_needed)


def _is_misentered(seat: SeatView, covered: set[Place], world: World) -> bool:
    return any(
        world.stakes.get((seat.seat, bet)) not in (None, seat.stake(bet))
        for bet in ENTERED
        if (seat.seat, bet) in covered and bet not in seat.out_of_service
    )


def _differs(view: View, deal: DealtCards) -> bool:
    if any(not view.seat(seat).void for seat in deal.miscounted):
        return True  # a long packet and a short one leave the count right
    shown = {seat.seat: seat.result.cards for seat in view.seats if seat.result}
    shown[DEALER] = view.dealer.cards if view.dealer else ()
    return any(
        card not in (None, *hand)
        for owner, cards in shown.items()
        if (hand := deal.hand(owner)) and None not in hand
        for card in cards
    )


def _hand_to_key_in(view: View, deal: DealtCards | None) -> int:
    """With no shoe, the first seat whose jackpot hand the table has yet to be told of."""
    rules = view.game.jackpot
    if not (deal and view.manual and view.revealed):
        return 0
    for seat in view.seats:
        cards = list(filter(None, deal.hand(seat.seat)))
        is_live = seat.jackpot and not rules.is_forfeited(seat.decision)
        is_untold = seat.result is not None and not seat.result.cards and len(cards) == HAND_SIZE
        if is_live and is_untold and hand_name(evaluate(parse_hand(cards))) in rules.paid_hands:
            return seat.seat
    return 0
