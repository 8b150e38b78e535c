"""All that is on record about one finished round. Money is text, and times are ISO 8601."""

from typing import Any, Final

import msgspec
from msgspec import Struct

from controller.bets.deal_order import deal_order
from controller.bets.results import DealerResult
from controller.felt_bets import FELT_BETS
from controller.jackpot.ledger import EntryKind
from controller.journal.days import Calendar
from controller.journal.index.exceptions import is_correction
from controller.journal.round_json import exact_money, money
from controller.journal.store.chain import Head
from controller.journal.store.source import RecordSource, Stored
from controller.locales import ENGLISH, Translator
from controller.money import Currency, whole_cents
from controller.office.records.round_slips import RoundSlips, SlipDetails
from controller.office.records.shown_seats import ShownSeat, shown_seat
from controller.office.records.wording import RecordLine, line, note_text
from controller.settings.model import Game
from controller.table.actions import ChangeDeck
from controller.table.records import Fact, Posted, RoundPlayed, Supervised

_DECK_LIFE_MS: Final = 31 * 86_400_000
"""No deck lasts longer, and a table that records none is not searched back for years."""


class Revision(Struct, frozen=True):
    """The round's result as it was once recorded."""

    revision: int
    at: str
    record: str
    """Its place and hash in the chain, as `verify --head` takes them."""
    status: str
    void_reason: str
    meters: dict[str, str | None]
    dealer: DealerResult
    seats: tuple[ShownSeat, ...]


class TimelineEntry(Struct, frozen=True):
    after_ms: int
    kind: str
    seat: int
    text: str
    by: str


class CardDraw(Struct, frozen=True):
    """When one card of the deal left the shoe."""

    after_ms: int
    seat: int
    """0 for the dealer, and -1 for a burn card."""


class DeckInUse(Struct, frozen=True):
    name: str
    since: str


class LedgerLine(Struct, frozen=True):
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
    meters_before: dict[str, str]
    """Empty if linked, or if the round never reached REVEAL."""
    manual: bool
    """It was played with no shoe."""
    deck: DeckInUse | None
    """The last change of deck that was recorded before it."""
    burned: tuple[str | None, ...]
    stub: int
    draws: tuple[CardDraw, ...]
    timeline: tuple[TimelineEntry, ...]
    corrections: tuple[RecordLine, ...]
    ledger: tuple[LedgerLine, ...]
    records: tuple[RecordLine, ...]
    earlier: tuple[Revision, ...]
    slips: tuple[SlipDetails, ...]
    """Those of the prizes that stand."""
    envy_slips: tuple[SlipDetails, ...]
    cancelled_slips: tuple[SlipDetails, ...]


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
        meters_before={
            name: currency.text(whole_cents(each.meter)) for name, each in played.openings.items()
        },
        manual=played.manual,
        deck=_deck(reader, recorded[0][0], calendar),
        burned=played.burned,
        stub=played.stub,
        draws=tuple(map(CardDraw, played.drawn_ms, owners)),
        timeline=tuple(
            TimelineEntry(note.after_ms, note.kind, note.seat, note_text(note, say), note.by)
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


def recall_json(recall: Recall) -> dict[str, Any]:
    """As the command prints it, with a key of its own for each felt bet."""
    whole: dict[str, Any] = msgspec.to_builtins(recall)
    for seat in (seat for revision in (whole, *whole["earlier"]) for seat in revision["seats"]):
        seat.update(dict.fromkeys(FELT_BETS) | seat.pop("felt_bets"))
    for slip in (*whole["slips"], *whole["envy_slips"], *whole["cancelled_slips"]):
        stakes = slip.pop("felt_stakes")
        slip.update({f"{bet}_bet": stakes.get(bet) for bet in FELT_BETS})
    return whole


def _deck(reader: RecordSource, ending: Stored[Fact], calendar: Calendar) -> DeckInUse | None:
    for each in reader.newest(Supervised, ending.seq):
        if each.at_ms < ending.at_ms - _DECK_LIFE_MS:
            break
        if isinstance(each.fact.action, ChangeDeck):
            return DeckInUse(each.fact.action.name, calendar.text(each.at_ms))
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
        meters={name: money(meter, say.currency) for name, meter in played.meters.items()},
        dealer=played.dealer,
        seats=tuple(shown_seat(seat, game) for seat in played.seats),
    )


def _ledger(about: list[Stored[Fact]], currency: Currency) -> tuple[LedgerLine, ...]:
    return tuple(
        LedgerLine(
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
