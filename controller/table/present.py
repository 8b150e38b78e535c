"""Making the public view. This is the one place that decides which cards may be seen."""

from collections.abc import Collection
from functools import lru_cache

from msgspec import structs

from controller.names import SPOTS, Place, Spot
from controller.table import betting, holds, menu, results, supervisor, words
from controller.table.core import Core
from controller.table.deal import deal_order
from controller.table.progress import cards_needed, phase, prize_seats, unread, up_card_index
from controller.table.prompts import alarm_view, prompt
from controller.table.records import SeatResult
from controller.table.state import Alarm, Round
from controller.table.view import LastRound, LinkStatus, OpenPrize, ResultView, SeatView, View


def view(core: Core) -> View:
    state, senses, round_ = core.state, core.senses, core.state.round
    covered = core.covered
    result = round_.result if round_ else None
    drawn = len(round_.cards) + len(round_.waiting) if round_ else 0
    to_sweep = _to_sweep(round_, covered)
    return View(
        table=core.settings.table.id,
        language=core.settings.table.language,
        game=(round_ or state).game,
        state=state.state,
        phase=phase(state),
        turn=state.turn,
        round=round_.number if round_ else None,
        amending=round_ is not None and round_.played is not None,
        meter=core.meter,
        link=_link(core),
        seats=_seats_in_round(core, round_) if round_ else _seats_between_rounds(core),
        cards_drawn=drawn,
        cards_needed=cards_needed(round_) if round_ else 0,
        next_card=_owner(round_, drawn) if round_ else None,
        to_sweep=to_sweep,
        up_card=_up_card(round_) if round_ else None,
        revealed=round_ is not None and round_.revealed,
        dealer=result.dealer if result else None,
        unread=tuple(unread(round_)) if round_ else (),
        showing=_showing(core),
        last=last_round(core),
        review=state.review,
        open_prizes=_open_prizes(core),
        alarms=tuple(alarm_view(core, alarm) for alarm in state.alarms),
        key_on=senses.key_on,
        prompt=prompt(core, to_sweep),
        notice=_notice(core),
        refused=senses.notice is not None and senses.notice.refused,
        menu=menu.view(core, state.menu) if state.menu else None,
        actions=tuple(map(supervisor.tag, supervisor.available(core))),
        sound=senses.sound,
        sound_count=senses.sound_count,
    )


def stalled(core: Core, last_saved: View) -> View:
    senses = core.senses
    fault = alarm_view(core, Alarm("storage_fault", holds=True))
    others = (alarm for alarm in last_saved.alarms if alarm.name != fault.name)
    refusal = senses.notice if senses.notice and senses.notice.refused else None
    return structs.replace(
        last_saved,
        state="held",
        turn=core.state.turn,
        showing=None,
        review=None,
        alarms=(fault, *others),
        key_on=senses.key_on,
        prompt=core.say(words.CALL_TECHNICIAN),
        notice=refusal and refusal.text,
        refused=refusal is not None,
        menu=None,
        actions=(),
        sound="refused" if refusal else "alarm",
        sound_count=senses.sound_count,
    )


def _link(core: Core) -> LinkStatus:
    if core.state.linked:
        return "down" if core.meter is None else "up"
    return "none" if core.settings.link.url is None else "not_joined"


def _notice(core: Core) -> str | None:
    if core.senses.void_armed_until_ms is not None and (question := holds.void_question(core)):
        return core.say(question)
    return core.senses.notice and core.senses.notice.text


def _seats_between_rounds(core: Core) -> tuple[SeatView, ...]:
    bets = set() if core.state.closed else betting.jackpot_bets(core)
    covered, out = _by_seat(core.covered), _by_seat(core.state.out_of_service)
    return tuple(
        SeatView(
            seat=seat,
            covered=covered.get(seat, ()),
            out_of_service=out.get(seat, ()),
            ante=betting.ante_of(core, seat),
            playing=False,
            jackpot=seat in bets,
            decision=None,
            result=None,
        )
        for seat in core.settings.wiring.seats
    )


def _seats_in_round(core: Core, round_: Round) -> tuple[SeatView, ...]:
    covered, out = _by_seat(core.covered), _by_seat(core.state.out_of_service)
    views = []
    for number in sorted({*core.settings.wiring.seats, *round_.seats}):
        seat = round_.seats.get(number)
        result = round_.result.seats.get(number) if round_.result else None
        playing = seat is not None and not seat.void
        views.append(
            SeatView(
                seat=number,
                covered=covered.get(number, ()),
                out_of_service=out.get(number, ()),
                ante=seat.ante if seat else betting.ante_of(core, number),
                playing=playing,
                jackpot=playing and seat is not None and seat.jackpot,
                decision=seat.decision if seat else None,
                result=_result(round_, result) if result else None,
            )
        )
    return tuple(views)


def _by_seat(places: Collection[Place]) -> dict[int, tuple[Spot, ...]]:
    return _grouped(frozenset(places))


@lru_cache(maxsize=8)
def _grouped(places: frozenset[Place]) -> dict[int, tuple[Spot, ...]]:
    seats = {seat for seat, _ in places}
    return {seat: tuple(spot for spot in SPOTS if (seat, spot) in places) for seat in seats}


def _result(round_: Round, result: SeatResult) -> ResultView:
    seat, rules = round_.seats[result.seat], round_.game.rules
    shown = result.outcome not in ("fold", "void")
    cap = rules.max_raise_payout
    owed = results.owed(seat, result)
    return ResultView(
        cards=result.cards if shown else (),
        hand=result.hand if shown else None,
        outcome=result.outcome,
        ante=result.ante,
        net=result.net,
        net_antes=result.net_antes,
        raise_odds=result.raise_odds,
        capped=result.capped,
        may_cap=(
            result.ante is None and cap is not None and 2 * rules.ante_max * result.raise_odds > cap
        ),
        prize_status=result.prize_status,
        prize=result.prize,
        envy=result.envy,
        returns_jackpot_bet=owed.returned and not (seat.paid and seat.paid.returned),
        due=results.due(owed, seat.paid),
        unsure=results.unsure(seat, round_.game.jackpot.bet),
    )


def _owner(round_: Round, index: int) -> int | None:
    order = deal_order(round_.seats, round_.game.rules)
    return order[index] if index < len(order) else None


def _to_sweep(round_: Round | None, covered: frozenset[Place]) -> tuple[int, ...]:
    if round_ is None or round_.revealed:
        return ()
    return tuple(
        number
        for number, seat in round_.seats.items()
        if seat.jackpot and not seat.void and (number, "jackpot") in covered
    )


def _up_card(round_: Round) -> str | None:
    index = up_card_index(round_)
    return round_.cards[index] if index < len(round_.cards) else None


def _showing(core: Core) -> int | None:
    if core.state.state == "verifying":
        return prize_seats(core.round, "pending")[0]
    if core.state.state == "settling":
        return core.round.screens[core.round.screen]
    return None


def last_round(core: Core) -> LastRound | None:
    last = core.state.last
    if last is None or last.played is None or last.result is None:
        return None
    settled = last.played.status == "settled"
    return LastRound(
        number=last.number,
        status=last.played.status,
        dealer=last.result.dealer if settled else None,
        seats={number: _result(last, result) for number, result in last.result.seats.items()},
    )


def _open_prizes(core: Core) -> tuple[OpenPrize, ...]:
    return tuple(
        OpenPrize(round_.number, result.seat, result.hand, result.prize)
        for round_ in core.state.open_rounds
        if round_.result is not None
        for result in round_.result.seats.values()
        if result.prize_status == "open" and result.hand is not None
    )
