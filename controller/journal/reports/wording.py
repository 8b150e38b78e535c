"""Records in words, for a round's recall and a day's report."""

from typing import Final, assert_never

from msgspec import Struct

from controller.jackpot.claims import Claim
from controller.journal.reports.days import Calendar
from controller.journal.reports.export import exact_money
from controller.journal.store.reader import Stored
from controller.money import Currency
from controller.names import DEALER
from controller.table import actions, records
from controller.table.actions import Action
from controller.table.records import Fact, Note

_CORRECTIONS: Final = (
    actions.VoidRound,
    actions.VoidHand,
    actions.CorrectCard,
    actions.CountMissedCard,
    actions.EnterDecision,
    actions.CorrectAnte,
    actions.RejectPrize,
    actions.ReinstatePrize,
    actions.AmendLastRound,
    actions.AdjustMeter,
    actions.JoinPool,
    actions.LeavePool,
)

_NOTES: Final = {
    "deal": "DEAL locked the bets",
    "placed": "Chips placed",
    "lifted": "Chips lifted",
    "reveal": "REVEAL locked the decisions",
    "paid": "Settled",
    "end": "Round ended",
    "cleared": "Alarm cleared",
    "hold": "Held by the dealer",
    "resume": "Play resumed",
    "restart": "Controller restarted",
    "ante": "Ante corrected",
    "confirmed": "Prize confirmed",
    "dropped": "Second reading dropped",
}


class Line(Struct, frozen=True):
    """One record, in words. `text`, `by` and `reason` may hold anything that someone typed."""

    record: int
    at: str
    round: int | None
    kind: str
    text: str
    by: str
    reason: str


def is_correction(fact: Fact) -> bool:
    """Whether someone overruled the sensors, the shoe, a result or the meter."""
    if isinstance(fact, records.Supervised):
        return isinstance(fact.action, _CORRECTIONS)
    return isinstance(fact, records.AnteCorrected | records.BetsReturned)


def line(stored: Stored[Fact], currency: Currency, calendar: Calendar) -> Line:
    fact = stored.fact
    subject = fact.action if isinstance(fact, records.Supervised) else fact
    return Line(
        record=stored.seq,
        at=calendar.text(stored.at_ms),
        round=stored.round,
        kind=str(subject.__struct_config__.tag),
        text=_fact_text(fact, currency),
        by=getattr(fact, "by", ""),
        reason=getattr(subject, "reason", ""),
    )


def note_text(note: Note) -> str:
    if note.kind == "key":
        return f"Key turned {note.detail}"
    text = _NOTES.get(note.kind) or _words(note.kind).capitalize()
    if note.kind == "corrected" and note.seat == DEALER:
        text += ", dealer"
    return _detailed(_at_seat(text, note.seat), _words(note.detail))


def _words(name: str) -> str:
    return name.replace("_", " ")


def _at_seat(text: str, seat: int) -> str:
    return f"{text}, seat {seat}" if seat else text


def _detailed(text: str, detail: str) -> str:
    return f"{text}: {detail}" if detail else text


def _listed(items: tuple[object, ...]) -> str:
    return " ".join(map(str, items)) or "none"


def _fact_text(fact: Fact, currency: Currency) -> str:  # noqa: C901 (one case a kind)
    def amount(cents: int | None) -> str:
        return "unknown" if cents is None else currency.text(cents)

    match fact:
        case records.Started():
            text = f"Started in {fact.state}: version {fact.version}, {fact.software_digest[:12]}"
            return f"{text}, from a backup" if fact.restored else text
        case records.Stopped():
            return "Stopped"
        case records.RulesAdopted():
            return f"Rules {fact.number} adopted"
        case records.KeyUsed():
            return "Key turned on" if fact.on else "Key turned off"
        case records.AlarmRaised():
            return _detailed(_at_seat(_words(fact.alarm).capitalize(), fact.seat), fact.detail)
        case records.AlarmCleared():
            return _at_seat(f"Cleared: {_words(fact.alarm)}", fact.seat)
        case records.DealerHeld():
            return "Held by the dealer" if fact.on else "Resumed by the dealer"
        case records.Supervised():
            return _action_text(fact.action, currency)
        case records.PrizeConfirmed():
            return f"Seat {fact.seat}'s {_words(fact.hand)} confirmed at {amount(fact.amount)}"
        case records.AnteCorrected():
            return f"Seat {fact.seat}'s ante changed from {amount(fact.was)} to {amount(fact.now)}"
        case records.BetsLocked():
            return f"Bets locked: seats {_listed(fact.seats)}; jackpot {_listed(fact.jackpot)}"
        case records.BettingReopened():
            return f"Betting reopened; jackpot bets kept: {_listed(fact.kept)}"
        case records.BetsReturned():
            return f"Jackpot bets returned to seats {_listed(fact.seats)}"
        case records.Posted():
            meter = exact_money(fact.pool.meter, currency)
            reserve = exact_money(fact.pool.reserve, currency)
            return f"Ledger posted ({fact.cause}): meter {meter}, reserve {reserve}"
        case records.Requested():
            subject = "The round" if isinstance(fact.request, Claim) else "An adjustment"
            return f"{subject} was queued for the shared jackpot"
        case records.Answered():
            awards = (f"seat {seat} {amount(won)}" for seat, won in fact.answer.awards.items())
            return _detailed("The shared jackpot answered", ", ".join(awards))
        case records.LinkChanged():
            return _detailed("Link up" if fact.up else "Link down", fact.cause)
        case records.DeckChecked():
            return (
                f"Deck checked: {fact.count} cards, {fact.unread} unread; "
                f"missing {_listed(fact.missing)}; doubled {_listed(fact.doubled)}"
            )
        case records.MeterRead():
            return f"Meter read at {fact.occasion}: {amount(fact.meter)}"
        case records.RoundPlayed():
            return f"Round recorded as {fact.status}, revision {fact.revision}"
        case _:
            assert_never(fact)


def _action_text(action: Action, currency: Currency) -> str:  # noqa: C901 (one case a kind)
    match action:
        case actions.VoidRound():
            return "Round voided"
        case actions.VoidHand():
            return f"Seat {action.seat}'s hand voided"
        case actions.CorrectCard():
            hand = "The dealer" if action.seat == DEALER else f"Seat {action.seat}"
            return f"{hand}'s card {action.position} set to {action.card}"
        case actions.CountMissedCard():
            return "A card that the shoe missed was counted"
        case actions.EnterDecision():
            return f"Seat {action.seat}'s decision set to {action.decision}"
        case actions.CorrectAnte():
            return f"Seat {action.seat}'s ante set to {currency.text(action.amount)}"
        case actions.RejectPrize():
            return f"Seat {action.seat}'s prize rejected"
        case actions.ReinstatePrize():
            return f"Seat {action.seat}'s prize reinstated"
        case actions.CheckDeck():
            return "Deck check begun"
        case actions.AmendLastRound():
            return "Last round reopened"
        case actions.AdjustMeter():
            return f"Meter set to {currency.text(action.meter)}"
        case actions.SetService():
            spot = "'s jackpot spot" if action.jackpot_only else ""
            change = "put back in" if action.in_service else "taken out of"
            return f"Seat {action.seat}{spot} {change} service"
        case actions.CheckLamps():
            return "Lamps and sensors tested"
        case actions.ChangeDealer():
            return _detailed("Dealer changed", action.name)
        case actions.ChangeDeck():
            return _detailed("Deck changed", action.name)
        case actions.CloseTable():
            return "Table closed"
        case actions.OpenTable():
            return "Table opened"
        case actions.JoinPool():
            return "Joined the shared jackpot"
        case actions.LeavePool():
            return "Left the shared jackpot"
        case _:
            assert_never(action)
