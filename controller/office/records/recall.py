"""All that is on record about one finished round. Money is text, and times are ISO 8601."""

from typing import Final

from msgspec import Struct

from controller.bets.deal_order import deal_order
from controller.bets.results import DealerResult, PrizeStatus, SeatResult, SideResult
from controller.jackpot.ledger import EntryKind
from controller.journal.days import Calendar
from controller.journal.export import exact_money, money
from controller.journal.index.exceptions import is_correction
from controller.journal.store.chain import Head
from controller.journal.store.source import RecordSource, Stored
from controller.locales import ENGLISH, Translator
from controller.money import Cents, Currency, whole_cents
from controller.names import MAIN
from controller.office.records.round_slips import RoundSlips, Slip
from controller.office.records.wording import Line, line, note_text
from controller.poker.hands import HandName, Outcome
from controller.poker.settlement import RAISE_ANTES
from controller.settings.model import Game
from controller.table.actions import ChangeDeck
from controller.table.records import Fact, Posted, RoundPlayed, Supervised

_DECK_LIFE_MS: Final = 31 * 86_400_000
"""No deck lasts longer, and a table that records none is not searched back for years."""


class Prize(Struct, frozen=True):
    meter: str
    hand: HandName | None
    """None for a must-hit-by prize."""
    status: PrizeStatus | None
    amount: str | None


class Bonus(Struct, frozen=True):
    bet: str | None
    hand: HandName | None
    net: str | None
    net_stakes: int
    """The odds if it won, -1 if it lost, and 0 if it is void or the dealer settled it."""


class Seat(Struct, frozen=True):
    seat: int
    cards: tuple[str | None, ...]
    hand: HandName | None
    outcome: Outcome
    ante: str | None
    raise_bet: str | None
    """None for a folded or void hand, or when the ante is not known."""
    raise_odds: int
    capped: bool
    net: str | None
    net_antes: int
    jackpot_bet: bool
    prize_status: PrizeStatus | None
    prize: str | None
    """These two are of the first of `prizes`."""
    envy: str
    jackpot_won: str | None
    prizes: tuple[Prize, ...]
    forfeited: bool
    """Its fold cost its jackpot bet any prize on its cards."""
    bonus: Bonus | None
    keyed: bool


class Revision(Struct, frozen=True):
    """The round's result as it was once recorded."""

    revision: int
    at: str
    record: str
    """Its place and hash in the chain, as `verify --head` takes them."""
    status: str
    void_reason: str
    meter: str | None
    meters: dict[str, str | None]
    dealer: DealerResult
    seats: tuple[Seat, ...]


class Moment(Struct, frozen=True):
    after_ms: int
    kind: str
    seat: int
    text: str
    by: str


class Draw(Struct, frozen=True):
    """When one card of the deal left the shoe."""

    after_ms: int
    seat: int
    """0 for the dealer, and -1 for a burn card."""


class Deck(Struct, frozen=True):
    name: str
    since: str


class Movement(Struct, frozen=True):
    """One entry in the jackpot's ledger."""

    record: int
    cause: str
    kind: EntryKind
    seat: int
    meter: str
    reserve: str
    name: str
    """That of the meter."""


class Recall(Revision, frozen=True):
    """The latest revision, and how the round came to it."""

    round: int
    id: str
    table: str
    simulated: bool
    currency: str
    rules: int
    linked: bool
    dealer_name: str
    started: str
    jackpot_stake: str
    meter_before: str | None
    """None if linked, or if the round never reached REVEAL."""
    meters_before: dict[str, str]
    manual: bool
    """It was played with no shoe."""
    deck: Deck | None
    """The last change of deck that was recorded before it."""
    burned: tuple[str | None, ...]
    stub: int
    draws: tuple[Draw, ...]
    timeline: tuple[Moment, ...]
    corrections: tuple[Line, ...]
    ledger: tuple[Movement, ...]
    records: tuple[Line, ...]
    earlier: tuple[Revision, ...]
    slips: tuple[Slip, ...]
    """Those of the prizes that stand."""
    envy_slips: tuple[Slip, ...]
    cancelled_slips: tuple[Slip, ...]


def build_recall(reader: RecordSource, number: int, language: str = ENGLISH) -> Recall:
    """Raises `StudtableError` if no such round has finished."""
    slips = RoundSlips(reader, number)
    about = slips.about
    recorded = [(each, each.fact) for each in about if isinstance(each.fact, RoundPlayed)]
    if not recorded:
        raise reader.no_round(number)

    played = recorded[-1][1]
    game = reader.game(played.rules)
    currency = game.currency
    say = Translator(language, currency)
    calendar = Calendar(reader.table)
    owners = deal_order((seat.seat for seat in played.seats), game.rules)
    *earlier, latest = (_revision(each, fact, game, say, calendar) for each, fact in recorded)
    before = {
        name: currency.text(whole_cents(each.meter)) for name, each in played.openings.items()
    }
    return Recall(
        **{name: getattr(latest, name) for name in Revision.__struct_fields__},
        round=number,
        id=played.id,
        table=reader.table.id if reader.table else "",
        simulated=reader.simulated,
        currency=currency.code,
        rules=played.rules,
        linked=played.linked,
        dealer_name=played.dealer_name,
        started=calendar.text(played.started_ms),
        jackpot_stake=currency.text(game.jackpot.bet),
        meter_before=before.get(MAIN),
        meters_before=before,
        manual=played.manual,
        deck=_deck(reader, recorded[0][0], calendar),
        burned=played.burned,
        stub=played.stub,
        draws=tuple(map(Draw, played.drawn_ms, owners)),
        timeline=tuple(
            Moment(note.after_ms, note.kind, note.seat, note_text(note, say), note.by)
            for note in played.timeline
        ),
        corrections=tuple(line(each, say, calendar) for each in about if is_correction(each.fact)),
        ledger=_ledger(about, currency),
        records=tuple(line(each, say, calendar) for each in about),
        earlier=tuple(earlier),
        slips=tuple(sorted((s for s in slips.standing if not s.is_envy), key=lambda s: s.seat)),
        envy_slips=tuple(slip for slip in slips.standing if slip.is_envy),
        cancelled_slips=tuple(slip for slip in slips.all if slip.cancelled_at),
    )


def _deck(reader: RecordSource, ending: Stored[Fact], calendar: Calendar) -> Deck | None:
    for each in reader.newest(Supervised, ending.seq):
        if each.at_ms < ending.at_ms - _DECK_LIFE_MS:
            break
        if isinstance(each.fact.action, ChangeDeck):
            return Deck(each.fact.action.name, calendar.text(each.at_ms))
    return None


def _revision(
    stored: Stored[Fact], played: RoundPlayed, game: Game, say: Translator, calendar: Calendar
) -> Revision:
    return Revision(
        revision=played.revision,
        at=calendar.text(stored.at_ms),
        record=str(Head(stored.seq, stored.hash)),
        status=played.status,
        void_reason=say.reason(played.void_reason),
        meter=money(played.meter, say.currency),
        meters={name: money(meter, say.currency) for name, meter in played.meters.items()},
        dealer=played.dealer,
        seats=tuple(_seat(seat, game) for seat in played.seats),
    )


def _seat(seat: SeatResult, game: Game) -> Seat:
    currency, raised, bonus = game.currency, seat.raised, seat.side_results.get("bonus")
    return Seat(
        seat=seat.seat,
        cards=seat.cards,
        hand=seat.hand,
        outcome=seat.outcome,
        ante=money(seat.ante, currency),
        raise_bet=currency.text(Cents(seat.ante * RAISE_ANTES)) if raised and seat.ante else None,
        raise_odds=seat.raise_odds,
        capped=seat.capped,
        net=money(seat.net, currency),
        net_antes=seat.net_antes,
        jackpot_bet=seat.jackpot_bet,
        prize_status=seat.prize_status,
        prize=money(seat.prize, currency),
        envy=currency.text(seat.envy),
        jackpot_won=money(seat.jackpot_won, currency),
        prizes=tuple(
            Prize(each.source, seat.hand_of(each), each.status, money(each.amount, currency))
            for each in seat.prizes
        ),
        forfeited=seat.jackpot_bet and game.jackpot.is_forfeited(seat.outcome),
        bonus=_bonus(bonus, currency) if bonus else None,
        keyed=seat.keyed,
    )


def _bonus(side: SideResult, currency: Currency) -> Bonus:
    return Bonus(money(side.stake, currency), side.hand, money(side.net, currency), side.net_stakes)


def _ledger(about: list[Stored[Fact]], currency: Currency) -> tuple[Movement, ...]:
    return tuple(
        Movement(
            record=each.seq,
            cause=each.fact.cause,
            kind=entry.kind,
            seat=entry.seat,
            meter=exact_money(entry.meter, currency),
            reserve=exact_money(entry.reserve, currency),
            name=each.fact.meter,
        )
        for each in about
        if isinstance(each.fact, Posted)
        for entry in each.fact.entries
    )
