"""Making the public view. This is the one place that decides which cards may be seen."""

from functools import lru_cache
from typing import Final

from msgspec import structs

from controller.bets import main_game
from controller.bets.arithmetic import outlives_fold, outliving_fold
from controller.bets.deal_order import deal_order
from controller.bets.lines import bet_lines
from controller.bets.results import SeatResult
from controller.locales import Translator
from controller.names import DEALER, PAYOUT, SPOTS, Place, Spot, WarningName
from controller.table import prompts
from controller.table.actions import DropUnreadCard, MiscountedHand, tag
from controller.table.machine import state_name
from controller.table.parts import Parts
from controller.table.round import (
    accounts,
    amounts,
    approvals,
    betting,
    count,
    hands,
    open_prizes,
    payments,
    showdown,
    slips,
    void_list,
)
from controller.table.state import Alarm, Round
from controller.table.supervision import checks, misdeals
from controller.table.view import (
    CountView,
    DealerOnly,
    DeckCheckView,
    LastRound,
    LinkStatus,
    OpenPrize,
    PaymentView,
    PutBackList,
    ResultView,
    SeatView,
    View,
)

_RULINGS_ON_COUNT: Final = (tag(DropUnreadCard), tag(MiscountedHand))


class Presenter:
    def __init__(self, parts: Parts, say: Translator) -> None:
        self._parts = parts
        self._say = say
        house = parts.settings.game.rules
        self._house_limits = {"ante_min": house.ante_min, "ante_max": house.ante_max}
        self._results: dict[int, tuple[tuple[object, ...], ResultView]] = {}

    def view(self, turn: int, actions: tuple[str, ...]) -> View:
        parts = self._parts
        state, inputs, round_ = parts.state, parts.inputs, parts.rounds.current
        game = (round_ or state).game
        dropped = parts.meters.dropped(state.game.jackpot)
        result = round_.result if round_ else None
        drawn = hands.cards_drawn(round_) if round_ else 0
        to_sweep, showing, check = self._to_sweep(), self._showing(), parts.holds.check
        dealer_only = _dealer_only(round_) if round_ else DealerOnly()
        prompt = prompts.prompt(parts, self._say, showing, to_sweep)
        return View(
            table=parts.settings.table.id,
            language=parts.settings.table.language,
            game=parts.meters.as_posted(game),
            state=state_name(state.phase, state.mode),
            phase=state.phase,
            mode=state.mode,
            turn=turn,
            round=round_.number if round_ else None,
            amending=round_ is not None and round_.played is not None,
            dealer_name=state.dealer_name,
            meters=parts.meters.readings(game.jackpot),
            link=self._link(),
            copies=inputs.copies,
            seats=self._seats(round_),
            cards_drawn=drawn,
            cards_needed=hands.cards_needed(round_) if round_ else 0,
            next_card=_owner(round_, drawn) if round_ and not round_.manual else None,
            to_sweep=to_sweep,
            up_card=dealer_only.up_card if round_ and count.up_card_is_public(round_) else None,
            revealed=round_ is not None and round_.revealed,
            dealer=result.dealer if result else None,
            unread=tuple(hands.unread(round_)) if round_ else (),
            showing=showing,
            antes_to_pay=showdown.seats_on_screen(parts.round_) if showing == DEALER else (),
            last=self._last_round(),
            shows_put_back=self.shows_put_back(),
            open_prizes=_open_prizes(parts.rounds.open),
            alarms=tuple(prompts.alarm_view(parts, self._say, alarm) for alarm in state.alarms),
            deck_check=self._deck_check() if check and check.kind == "deck" else None,
            lamp_test=tuple(sorted(inputs.sensed)) if check and check.kind == "lamps" else None,
            key_on=inputs.key_on,
            prompt=self._say.message(prompt),
            prompt_key=prompt.key,
            actions=actions,
            warnings=self._warnings(level_to_close=bool(dropped)),
            manual=round_.manual if round_ else parts.manual,
            house_limits=self._house_limits,
            chips=amounts.house_chips(game),
            dropped_levels=dropped,
            count=self._count(actions),
            payment=self._payment(),
            by_hand_in_doubt=round_ is not None and round_.accounts.by_hand_in_doubt,
            paying_later=round_ is not None and round_.paying_later,
            dealer_only=dealer_only,
            slip_seats=slips.seats_with_slips(round_) if round_ else (),
            printer=inputs.printer,
            slip_round=slips.round_with_slips(parts.rounds),
            sound=parts.log.sound,
            sound_count=parts.log.sound_count,
        )

    def stalled(self, last_saved: View, turn: int) -> View:
        parts = self._parts
        fault = prompts.alarm_view(parts, self._say, Alarm("storage_fault", holds=True))
        others = (alarm for alarm in last_saved.alarms if alarm.name != fault.name)
        return structs.replace(
            last_saved,
            state=state_name(last_saved.phase, "held"),
            mode="held",
            copies=parts.inputs.copies,
            turn=turn,
            showing=None,
            antes_to_pay=(),
            shows_put_back=False,
            alarms=(fault, *others),
            deck_check=None,
            lamp_test=None,
            key_on=parts.inputs.key_on,
            prompt=self._say("lcd.call_technician"),
            prompt_key="lcd.call_technician",
            count=None,
            actions=(),
            sound="alarm",
            sound_count=parts.log.sound_count,
        )

    def order_on_display(self) -> accounts.OnDisplay:
        """The seats whose orders the view shows, or with no shoe the order to settle them all."""
        parts = self._parts
        if parts.state.phase != "settling" or (showing := self._showing()) is None:
            return None
        is_by_hand = showing == DEALER and parts.round_.manual
        return "by_hand" if is_by_hand else showdown.seats_on_screen(parts.round_)

    def shows_put_back(self) -> bool:
        parts = self._parts
        is_betting = (parts.state.phase, parts.state.mode) == ("betting", "running")
        return (
            is_betting and void_list.is_open(parts.rounds) and not parts.alarms.named("early_card")
        )

    def _showing(self) -> int | None:
        parts = self._parts
        match parts.state.phase, parts.state.mode:
            case "verifying", "running":
                return next((each.seat.seat for each in payments.waiting(parts.round_)), None)
            case "settling", "running":
                return parts.round_.screens[parts.round_.screen]
        return None

    def _count(self, actions: tuple[str, ...]) -> CountView | None:
        round_ = self._parts.rounds.current
        if round_ is None or not count.is_in_question(round_, self._parts.mode):
            return None
        asks = "five" if round_.revealed else count.question(round_) or "later"
        rulings = tuple(each for each in actions if each in _RULINGS_ON_COUNT)
        return CountView(asks, rulings, misdeals.lone_unread_card(round_))

    def _payment(self) -> PaymentView | None:
        parts = self._parts
        waiting = payments.waiting(parts.round_) if parts.state.phase == "verifying" else []
        if not waiting:
            return None
        seat, prize = waiting[0]
        total, approvers = (
            payments.winnings(seat),
            approvals.approvers(parts.round_, parts.settings),
        )
        return PaymentView(
            seat=seat.seat,
            source=prize.source if prize else PAYOUT,
            hand=seat.hand_of(prize) if prize else total.hand,
            amount=prize.amount if prize else total.amount,
            total=total.amount,
            in_stakes=total.in_stakes,
            approvals=None if approvers is None else len(approvers),
            large_payout=seat.on_slip,
        )

    def _warnings(self, *, level_to_close: bool) -> tuple[WarningName, ...]:
        parts = self._parts
        standing: dict[WarningName, bool] = {
            "unapproved_software": not betting.is_approved(parts.controls, parts.software_digest),
            "clock_behind": parts.clock.behind,
            "level_to_close": level_to_close,
            "printer": parts.inputs.printer not in ("none", "ready"),
        }
        return tuple(name for name, stands in standing.items() if stands)

    def _link(self) -> LinkStatus:
        meters = self._parts.meters
        if meters.linked:
            return "up" if meters.in_reach else "down"
        return "not_joined" if self._parts.settings.link.shares_jackpot else "none"

    def _to_sweep(self) -> tuple[int, ...]:
        round_, inputs = self._parts.rounds.current, self._parts.inputs
        if round_ is None or round_.revealed:
            return ()
        return showdown.unswept(round_, inputs)

    def _out_of_service(self) -> frozenset[Place]:
        inputs = self._parts.inputs
        return frozenset(place for place in inputs.out_of_service if place[1] in inputs.spots)

    def _seats(self, round_: Round | None) -> tuple[SeatView, ...]:
        parts = self._parts
        inputs = parts.inputs
        covered, out = _by_seat(inputs.covered), _by_seat(self._out_of_service())
        wagers = round_.wagers if round_ else {}
        staying = outliving_fold(round_.game) if round_ else set()
        views = []
        for seat in sorted(inputs.seats.union(wagers)):
            spots, unused = covered.get(seat, ()), out.get(seat, ())
            if round_ is None or (wager := wagers.get(seat)) is None:
                views.append(self._seat_with_no_hand(seat, spots, unused))
                continue
            result = self._result(round_, round_.result.seats[seat]) if round_.result else None
            void, bets = wager.void, () if wager.void else wager.side_bets
            views.append(
                SeatView(
                    seat=seat,
                    covered=spots,
                    out_of_service=unused,
                    ante=wager.ante,
                    playing=not void,
                    void=void,
                    side_bets=bets,
                    decision=wager.decision,
                    result=result,
                    amounts=wager.amounts,
                    stays=not (wager.forfeited or staying.isdisjoint(bets)),
                    assumed=wager.assumed,
                    forfeited=wager.forfeited and not void,
                    blind=seat in round_.blind and not void,
                )
            )
        return tuple(views)

    def _seat_with_no_hand(
        self, seat: int, covered: tuple[Spot, ...], out_of_service: tuple[Spot, ...]
    ) -> SeatView:
        parts = self._parts
        state, standing = parts.state, parts.standing
        takes_bets = state.phase == "betting"
        return SeatView(
            seat=seat,
            covered=covered,
            out_of_service=out_of_service,
            ante=amounts.ante(standing, state.game, seat),
            side_bets=betting.side_bets(state, parts.inputs, parts.meters, seat)
            if takes_bets
            else (),
            amounts=amounts.side_amounts(standing, seat),
            assumed=amounts.assumed(standing, state.game, seat),
            blind=takes_bets and seat in betting.blind_seats(state.game, parts.inputs),
            outside_limits=amounts.outside_limits(standing, state.game, seat),
        )

    def _result(self, round_: Round, result: SeatResult) -> ResultView:
        """A seat's result changes far less often than the view, so the latest one is kept."""
        account, assumed = round_.accounts.seats[result.seat], round_.wagers[result.seat].assumed
        basis = (round_.id, result, assumed, account.by_hand, account.settled, *account.doubts)
        kept = self._results.get(result.seat)
        if kept is None or kept[0] != basis:
            kept = self._results[result.seat] = basis, _result(round_, result)
        return kept[1]

    def _last_round(self) -> LastRound | None:
        last = self._parts.rounds.last
        if last is None or last.played is None or last.result is None:
            return None
        void, books = last.played.status == "void", last.accounts
        return LastRound(
            number=last.number,
            status=last.played.status,
            dealer=None if void else last.result.dealer,
            seats={seat: self._result(last, result) for seat, result in last.result.seats.items()},
            put_back=PutBackList(
                accounts.put_back_lines(last), books.put_back, books.put_back_in_doubt
            )
            if void
            else None,
            manual=last.manual,
        )

    def _deck_check(self) -> DeckCheckView:
        check, rounds = self._parts.check, self._parts.rounds
        found = checks.found_so_far(check, rounds)
        # Naming the cards that are not in the stub would tell which are in the hands.
        secret = rounds.current is not None and not rounds.current.revealed
        missing, doubled = (
            tuple(None if secret else card for card in cards if check.counted)
            for cards in (found.missing, found.doubled)
        )
        return DeckCheckView(check.counted, found.count, found.unread, missing, doubled)


@lru_cache(maxsize=8)
def _by_seat(places: frozenset[Place]) -> dict[int, tuple[Spot, ...]]:
    seats = {seat for seat, _ in places}
    return {seat: tuple(spot for spot in SPOTS if (seat, spot) in places) for seat in seats}


def _result(round_: Round, result: SeatResult) -> ResultView:
    shown = result.hand is not None and (result.compared or result.wins_on_cards)
    lines = bet_lines(result, round_.game)
    return ResultView(
        cards=result.cards if shown else (),
        hand=result.hand if shown else None,
        outcome=result.outcome,
        ante=result.ante,
        net=result.net,
        net_antes=result.net_antes,
        raise_odds=result.raise_odds,
        capped=result.capped,
        may_cap=main_game.may_cap(result, round_.game.rules),
        lines=lines if shown else tuple(structs.replace(line, hand=None) for line in lines),
        awards=result.awards,
        order=accounts.order(round_, result.seat),
        side_results={
            bet: side if shown else structs.replace(side, hand=None)
            for bet, side in result.side_results.items()
        },
        assumed=round_.wagers[result.seat].assumed,
    )


def _owner(round_: Round, index: int) -> int | None:
    order = deal_order(round_.wagers, round_.game.rules)
    return order[index] if index < len(order) else None


def _dealer_only(round_: Round) -> DealerOnly:
    index, cards = hands.up_card_index(round_), round_.deal.cards
    up_card = cards[index] if index < len(cards) else None
    if not round_.revealed or round_.manual:
        return DealerOnly(up_card)
    seats = round_.result.seats.values() if round_.result else ()
    kept = {
        seat.seat: seat.cards
        for seat in seats
        if seat.outcome == "fold" and outlives_fold(round_.game, seat.side_bets)
    }
    return DealerOnly(up_card, hands.hands(round_)[DEALER], kept)


def _open_prizes(rounds: list[Round]) -> tuple[OpenPrize, ...]:
    return tuple(
        OpenPrize(round_.number, seat.seat, seat.hand_of(prize), prize.amount, prize.source)
        for round_ in rounds
        for seat, prize in reversed(open_prizes.unpaid(round_))
    )
