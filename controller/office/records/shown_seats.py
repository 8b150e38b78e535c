"""A seat's result with its amounts as text, from which every listing of a round is made."""

from msgspec import Struct

from controller.bets.lines import Status, bet_lines
from controller.bets.results import LateAnte, PrizeStatus, SeatResult
from controller.felt_bets import FELT_BETS
from controller.journal.round_json import money
from controller.locales import ENGLISH, catalogue
from controller.poker.hands import HandName, Outcome
from controller.poker.settlement import RaiseOdds
from controller.settings.model import Game


class ShownPrize(Struct, frozen=True):
    meter: str
    hand: HandName | None
    """None for a must-hit-by prize."""
    status: PrizeStatus | None
    amount: str | None


class LateAmount(Struct, frozen=True):
    """A stake as it stood at the first card, and what it would have won or lost."""

    was: str | None
    net_was: str | None


class ShownFeltBet(Struct, frozen=True):
    bet: str | None
    hand: HandName | None
    net: str | None
    net_stakes: int
    """The odds if it won, -1 if it lost, and 0 if it is void or the dealer settled it."""
    status: Status
    late: LateAmount | None


class ShownSeat(Struct, frozen=True):
    seat: int
    cards: tuple[str | None, ...]
    hand: HandName | None
    outcome: Outcome
    ante: str | None
    raise_bet: str | None
    """None for a folded or void hand, or when the ante is not known."""
    raise_odds: RaiseOdds
    capped: bool
    net: str | None
    net_antes: int
    late_ante: LateAmount | None
    keyed: bool
    jackpot_bet: bool
    jackpot_won: str | None
    prizes: tuple[ShownPrize, ...]
    envy: str
    forfeited: bool
    """Its fold cost its jackpot bet any prize on its cards."""
    felt_bets: dict[str, ShownFeltBet]


def shown_seat(seat: SeatResult, game: Game) -> ShownSeat:
    currency, lines = game.currency, {line.bet: line for line in bet_lines(seat, game)}

    def late(first: LateAnte | None) -> LateAmount | None:
        if first is None:
            return None
        return LateAmount(money(first.ante, currency), money(first.net, currency))

    return ShownSeat(
        seat=seat.seat,
        cards=seat.cards,
        hand=seat.hand,
        outcome=seat.outcome,
        ante=money(seat.ante, currency),
        raise_bet=money(lines["raise"].stake, currency) if "raise" in lines else None,
        raise_odds=seat.raise_odds,
        capped=seat.capped,
        net=money(seat.net, currency),
        net_antes=seat.net_antes,
        late_ante=late(seat.late),
        keyed=seat.keyed,
        jackpot_bet=seat.jackpot_bet,
        jackpot_won=money(seat.jackpot_won, currency),
        prizes=tuple(
            ShownPrize(each.source, seat.hand_of(each), each.status, money(each.amount, currency))
            for each in seat.prizes
        ),
        envy=currency.text(seat.envy),
        forfeited=seat.jackpot_bet and game.jackpot.is_forfeited(seat.outcome),
        felt_bets={
            bet: ShownFeltBet(
                bet=money(line.stake, currency),
                hand=line.hand,
                net=money(line.net, currency),
                net_stakes=line.net_units,
                status=line.status,
                late=late(seat.side_results[bet].late),
            )
            for bet, line in lines.items()
            if bet in FELT_BETS
        },
    )


def felt_titles(language: str = ENGLISH) -> dict[str, str]:
    return {bet: catalogue(language)[f"sheet.word.{bet}"] for bet in FELT_BETS}
