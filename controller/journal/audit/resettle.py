"""Settle a recorded round again, from its cards and stakes under its own rules."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from controller.jackpot.meter import Stakes, Working, work_out
from controller.poker import evaluate, hand_name, parse_hand, qualifies
from controller.poker.hands import HandName
from controller.poker.settlement import Settlement, fold, settle
from controller.settings.model import Game, JackpotRules
from controller.table.records import DealerResult, RoundPlayed, SeatResult


def stakes_of(played: RoundPlayed, rules: JackpotRules) -> Stakes:
    bettors = [seat for seat in played.seats if seat.jackpot_bet and seat.outcome != "void"]
    winners = {
        seat.seat: seat.hand
        for seat in bettors
        if seat.outcome != "fold"
        and seat.hand is not None
        and seat.hand in rules.prizes
        and seat.prize_status != "rejected"
    }
    return Stakes(len(bettors), winners)


def own_working(played: RoundPlayed, rules: JackpotRules) -> Working | None:
    """What the round does to the table's own jackpot, if it reached one."""
    if played.opening is None:
        return None
    return work_out(played.opening, rules, stakes_of(played, rules))


def disagreements(played: RoundPlayed, game: Game, pool_awards: Mapping[int, int]) -> Iterator[str]:
    """Each way in which the record differs. `pool_awards` is a shared jackpot's last answer."""
    if played.status == "void" and any(seat.outcome != "void" for seat in played.seats):
        yield "it is void, but a seat is settled"
        return
    stakes = stakes_of(played, game.jackpot)
    if stakes.bets and played.opening is None and not played.linked:
        yield "it has jackpot bets but no opening balances"
        return
    try:
        dealer = _value(played.dealer.cards)
        if played.status == "settled" or played.dealer.hand is not None:
            yield from _differences("the dealer", played.dealer, _dealer(played, dealer))
        awards = _awards(played, game.jackpot, stakes, pool_awards)
        for seat in played.seats:
            expected = _with_jackpot(_seat(seat, dealer, game), played, game, stakes, awards)
            yield from _differences(f"seat {seat.seat}", seat, expected)
    except ValueError as error:
        yield f"it cannot be settled: {error}"
    shown = [played.dealer.cards, *(seat.cards for seat in played.seats if _raised(seat))]
    cards = [card for hand in shown for card in hand if card]
    if played.status == "settled" and len(set(cards)) < len(cards):
        yield "one card is in two of the hands that were compared"


def _raised(seat: SeatResult) -> bool:
    return seat.outcome not in ("fold", "void")


def _value(cards: tuple[str | None, ...]) -> int | None:
    """None unless there are five different cards, all read."""
    read = {card for card in cards if card}
    return evaluate(parse_hand(read)) if len(read) == len(cards) == 5 else None


def _name(value: int | None) -> HandName | None:
    return None if value is None else hand_name(value)


def _dealer(played: RoundPlayed, value: int | None) -> DealerResult:
    qualified = None if value is None else qualifies(value)
    return DealerResult(played.dealer.cards, _name(value), qualified)


def _seat(seat: SeatResult, dealer: int | None, game: Game) -> SeatResult:
    """The seat's result without the jackpot. Only its decision is taken from the record."""
    value = _value(seat.cards)
    if seat.outcome == "void":
        settlement = Settlement("void", 0, 0)
    elif seat.outcome == "fold":
        settlement = fold(seat.ante)
    elif value is None or dealer is None:
        raise ValueError(f"seat {seat.seat} raised, but its hand or the dealer's is incomplete")
    else:
        rules = game.rules
        settlement = settle(value, dealer, rules.paytable, seat.ante, rules.max_raise_payout)
    return SeatResult(
        seat=seat.seat,
        cards=seat.cards,
        hand=_name(value),
        ante=seat.ante,
        jackpot_bet=seat.jackpot_bet,
        **settlement._asdict(),
    )


def _awards(
    played: RoundPlayed, rules: JackpotRules, stakes: Stakes, pool_awards: Mapping[int, int]
) -> Mapping[int, int]:
    if working := own_working(played, rules):
        return working.awards
    # A share of a shared meter depends on other tables, so the pool's own answer is the check.
    prizes = {seat: rules.prizes[hand] for seat, hand in stakes.winners.items()}
    fixed = {seat: prize.amount for seat, prize in prizes.items() if not prize.share_ppm}
    return {**pool_awards, **fixed}


def _with_jackpot(
    seat: SeatResult, played: RoundPlayed, game: Game, stakes: Stakes, awards: Mapping[int, int]
) -> SeatResult:
    if not (seat.jackpot_bet and _raised(seat)):
        return seat
    recorded = {each.seat: each for each in played.seats}
    envy = sum(
        game.jackpot.envy.get(hand, 0)
        for winner, hand in stakes.winners.items()
        if winner != seat.seat and recorded[winner].prize_status != "open"
    )
    own = recorded[seat.seat]
    if own.prize_status == "rejected" and seat.hand in game.jackpot.prizes:
        return structs.replace(seat, envy=envy, prize_status="rejected")
    if seat.seat not in stakes.winners:
        return structs.replace(seat, envy=envy)
    if own.prize_status == "open" and played.linked:  # nothing has been paid yet
        return structs.replace(seat, envy=envy, prize_status="open", prize=own.prize)
    return structs.replace(seat, envy=envy, prize_status="won", prize=awards.get(seat.seat))


def _differences(
    whose: str, recorded: SeatResult | DealerResult, expected: SeatResult | DealerResult
) -> Iterator[str]:
    if recorded != expected:
        for name in recorded.__struct_fields__:
            was, should = getattr(recorded, name), getattr(expected, name)
            if was != should:
                yield f"{whose} has {name} {was} on record, but settles again as {should}"
