"""How much of a jackpot award the house paid, and not a meter."""

from controller.bets.arithmetic import VERSIONS
from controller.bets.results import Award, SeatResult
from controller.jackpot.ledger import Balances
from controller.jackpot.meter import Stakes
from controller.journal.store.source import RecordSource, Stored
from controller.money import Microcents, whole_cents
from controller.names import ENVY
from controller.table.records import Answered, RoundPlayed


def house_part(
    records: RecordSource, stored: Stored[RoundPlayed], seat: SeatResult, award: Award
) -> int:
    amount, hand = award.amount or 0, seat.hand_of(award)
    if award.source == ENVY:
        return amount
    if award.status != "won" or hand is None:
        return 0
    rules = records.game(stored.fact.rules).jackpot
    _, prize = rules.paid_hands[hand]
    if not prize.share_ppm:
        return amount if rules.fixed_prizes_from == "house" else 0
    return amount - _share(records, stored, seat.seat, award) if amount == prize.amount else 0


def _share(records: RecordSource, stored: Stored[RoundPlayed], seat: int, award: Award) -> int:
    """What the meter gave towards a prize that was made up to its least amount."""
    played = stored.fact
    opening = played.openings.get(award.source) or _pool_opening(records, stored, award.source)
    if opening is None:
        return award.amount or 0
    bettors = [each for each in played.seats if each.jackpot_bet and each.outcome != "void"]
    winners = {
        each.seat: hand
        for each in bettors
        for prize in each.prizes
        if prize.status != "rejected" and (hand := each.hand_of(prize))
    }
    meter = records.game(played.rules).jackpot.meters[award.source]
    calculation = VERSIONS[played.arithmetic].meter(
        opening, meter, Stakes(len(bettors), winners), {}
    )
    taken = (each for each in calculation.entries if (each.kind, each.seat) == ("prize", seat))
    return whole_cents(Microcents(-sum(each.meter + each.reserve for each in taken)))


def _pool_opening(
    records: RecordSource, stored: Stored[RoundPlayed], meter: str
) -> Balances | None:
    for each in records.newest(Answered, stored.seq):
        answer = each.fact.answer
        if answer.key == stored.fact.id and (told := answer.meters.get(meter)) and told.opening:
            return told.opening
    return None
