"""Figures and rounds as rows: the one model behind the terminal, CSV, workbooks and pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Final, Literal, get_args

from msgspec import Struct, structs

from controller.journal.export import money
from controller.journal.index.exceptions import KINDS
from controller.locales import ENGLISH, Translator
from controller.office.records.book import NO_CURRENCY, Book
from controller.office.records.figures import Figures, Takings
from controller.office.records.meter_figures import MeterLine
from controller.office.records.recall import Recall
from controller.table.records import RoundPlayed

Cell = str | int | Decimal | date | datetime | None
Kind = Literal["text", "count", "money", "rate", "day", "time"]
"""Money and rates are `Decimal`. A time is the table's own, with its offset."""
SheetName = Literal[
    "total", "day", "table", "dealer", "seat", "meter", "share", "adjustment", "exception", "rate",
    "open_prize", "outage",
]  # fmt: skip
SHEETS: Final[tuple[SheetName, ...]] = get_args(SheetName)

_Row = Mapping[str, Any]

_KINDS: Final[dict[Kind, str]] = {
    "text": """table dealer supervisor currency simulated name kind text reason by hand cause
        status cards outcome dealer_cards dealer_hand bonus_hand balanced behind notes""",
    "money": """antes handle win bonus_handle bonus_win wagered won house_paid envy overflow
        lifetime_wagered lifetime_won opening_meter opening_reserve opened_with contributions
        top_ups adjustments other_dates prizes meter reserve amount payout_change ante net
        jackpot_bet jackpot_won bonus_bet bonus_net to_meter to_reserve""",
    "rate": " ".join(["hours rounds_per_hour hold_percent rate", *(f"{k}_rate" for k in KINDS)]),
    "day": "day first_day last_day",
    "time": "at until starts ends",
}
"""Any other column is a count."""
_KIND_OF: Final = {key: kind for kind, keys in _KINDS.items() for key in keys.split()}
_READ: Final[dict[Kind, Any]] = {
    "money": Decimal,
    "rate": lambda rate: round(Decimal(rate), 2),
    "time": datetime.fromisoformat,
}

# A column is marked `?` if a narrow page shows it only when it is used, and `-` if never.
_TAKINGS: Final = """rounds -void_rounds -hours -rounds_per_hour hands -antes handle win
    hold_percent ?unknown_hands -unknown_handle_antes -unknown_win_antes ?manual_hands -bonus_bets
    ?bonus_handle ?bonus_win -bonus_unknown_bets -bonus_unknown_win_stakes -bonus_manual_bets
    -wagers ?wagered -hits ?won -house_paid -envy -overflow ?open_prizes"""
COLUMNS: Final = {
    "total": f"-first_day -last_day -currency -simulated {_TAKINGS}",
    "day": f"day table {_TAKINGS}",
    "table": f"""table -starts -ends {_TAKINGS} -lifetime_wagers -lifetime_wagered -lifetime_hits
        -lifetime_won ?behind""",
    "dealer": f"dealer {_TAKINGS} -exceptions -rate",
    "seat": f"seat {_TAKINGS}",
    "meter": """day table name opening_meter opening_reserve ?opened_with contributions ?top_ups
        ?adjustments ?other_dates ?prizes meter reserve -balanced""",
    "share": "day name table contributions ?top_ups ?adjustments ?prizes",
    "adjustment": "-day at table name amount by reason",
    "exception": "-day at table round -seat -kind text dealer supervisor ?reason -payout_change",
    "rate": " ".join(["dealer rounds", *(f"?{k} -{k}_rate" for k in KINDS), "exceptions rate"]),
    "open_prize": "at table round seat hand name",
    "outage": "table at until cause",
    "hand": """table round at dealer status seat cards hand outcome ante net net_antes jackpot_bet
        jackpot_won bonus_bet bonus_hand bonus_net dealer_cards dealer_hand currency notes""",
    "ledger": "name cause kind ?seat to_meter to_reserve",
    "record": "at text by reason",
}
_JACKPOT_SHEETS: Final = ("meter", "share", "adjustment", "open_prize", "outage", "ledger")
_JACKPOT_COLUMNS: Final = """wagers wagered hits won house_paid envy overflow open_prizes
    lifetime_wagers lifetime_wagered lifetime_hits lifetime_won jackpot_bet jackpot_won
    meter_adjustment meter_adjustment_rate keyed_hand keyed_hand_rate"""


class Column(Struct, frozen=True):
    key: str
    heading: str
    kind: Kind
    shown: Literal["always", "if_used", "in_files"]
    """For where there is little room. A file has every column."""


class Sheet(Struct, frozen=True):
    name: str
    title: str
    columns: tuple[Column, ...]
    rows: Iterable[tuple[Cell, ...]]
    """Only those of `figure_sheet` and `narrowed` can be read twice."""

    def narrowed(self, *leave_out: str) -> "Sheet":
        rows = list(self.rows)
        kept = [
            column
            for index, column in enumerate(self.columns)
            if column.key not in leave_out
            and column.shown != "in_files"
            and (column.shown == "always" or any(row[index] for row in rows))
        ]
        narrow = structs.replace(self, rows=rows).only(kept.__contains__)
        return structs.replace(narrow, rows=list(narrow.rows))

    def only(self, wanted: Callable[[Column], bool]) -> "Sheet":
        """Its rows can be read only once."""
        kept = [index for index, column in enumerate(self.columns) if wanted(column)]
        rows = (tuple(row[index] for index in kept) for row in self.rows)
        return Sheet(self.name, self.title, tuple(self.columns[index] for index in kept), rows)


def figure_sheet(figures: Figures, name: SheetName, language: str = ENGLISH) -> Sheet:
    say = Translator(language, NO_CURRENCY)
    sheet = _sheet(name, _figure_rows(figures, name, say), say)
    return structs.replace(sheet, rows=list(sheet.rows))


def day_totals_sheet(figures: Figures, language: str = ENGLISH) -> Sheet:
    """As the sheet by day, with one row for all of a day's tables."""
    rows = (_takings(day) | {"table": None} for day in figures.days if day.tables)
    return _sheet("day", rows, Translator(language, NO_CURRENCY))


def hand_sheet(rounds: Iterable[tuple[Book, RoundPlayed]], language: str = ENGLISH) -> Sheet:
    """A row for each hand of each round."""
    say = Translator(language, NO_CURRENCY)
    return _sheet("hand", (row for each in rounds for row in _hand_rows(*each, say)), say)


def ledger_sheet(recall: Recall, language: str = ENGLISH) -> Sheet:
    say = Translator(language, NO_CURRENCY)
    rows = (
        {
            "name": entry.name,
            "cause": _word(entry.cause, say),
            "kind": say(f"sheet.entry.{entry.kind}"),
            "seat": entry.seat or None,
            "to_meter": entry.meter,
            "to_reserve": entry.reserve,
        }
        for entry in recall.ledger
    )
    return _sheet("ledger", rows, say)


def record_sheet(recall: Recall, language: str = ENGLISH) -> Sheet:
    return _sheet("record", map(structs.asdict, recall.records), Translator(language, NO_CURRENCY))


def without_jackpot(sheets: Iterable[Sheet]) -> list[Sheet]:
    """For tables that have never had one."""
    keys = _JACKPOT_COLUMNS.split()
    return [
        sheet.only(lambda column: column.key not in keys)
        for sheet in sheets
        if sheet.name not in _JACKPOT_SHEETS
    ]


def _sheet(name: str, rows: Iterable[_Row], say: Translator) -> Sheet:
    columns = tuple(
        Column(
            key := marked.lstrip("?-"),
            say(f"sheet.column.{key}"),
            _KIND_OF.get(key, "count"),
            "in_files" if marked[0] == "-" else "if_used" if marked[0] == "?" else "always",
        )
        for marked in COLUMNS[name].split()
    )
    cells = (tuple(_cell(row[each.key], each.kind) for each in columns) for row in rows)
    return Sheet(name, say(f"sheet.title.{name}"), columns, cells)


def _cell(value: Any, kind: Kind) -> Cell:
    cell: Cell = _READ[kind](value) if value is not None and kind in _READ else value
    return cell


def _figure_rows(figures: Figures, name: SheetName, say: Translator) -> Iterable[_Row]:
    fields, days = structs.asdict, figures.days
    standing = [(figures.first_day, meter) for meter in figures.meters]  # if nothing happened
    meters = [(day.day, meter) for day in days for meter in day.meters] if days else standing
    rows: dict[SheetName, Iterable[_Row]] = {
        "total": [_takings(figures) | {"simulated": _yes_or_no(figures.simulated, say)}],
        "day": (_takings(each) | {"day": day.day} for day in days for each in day.tables),
        "table": (
            _takings(each)
            | _prefixed("lifetime", each.lifetime)
            | {"behind": say("sheet.word.yes") if each.behind else None}
            for each in figures.tables
        ),
        "dealer": _dealer_rows(figures, say),
        "seat": map(_takings, figures.seats),
        "meter": (_meter_row(day, meter, say) for day, meter in meters),
        "share": (
            fields(each) | {"day": day, "name": meter.name}
            for day, meter in meters
            for each in meter.tables
        ),
        "adjustment": (fields(each) | {"name": each.meter} for each in figures.adjustments),
        "exception": (
            fields(each) | {"kind": say(f"sheet.kind.{each.kind}")} for each in figures.exceptions
        ),
        "rate": _dealer_rows(figures, say),
        "open_prize": (
            fields(each) | {"name": each.meter, "hand": _word(each.hand, say)}
            for each in figures.open_prizes
        ),
        "outage": (
            fields(each) | {"cause": say.get(f"sheet.cause.{each.cause}", each.cause)}
            for each in figures.outages
        ),
    }
    return rows[name]


def _takings(row: Takings) -> dict[str, Any]:
    parts = structs.asdict(row.play) | structs.asdict(row.jackpot) | _prefixed("bonus", row.bonus)
    return structs.asdict(row) | parts


def _prefixed(prefix: str, part: Struct) -> dict[str, Any]:
    return {f"{prefix}_{key}": value for key, value in structs.asdict(part).items()}


def _dealer_rows(figures: Figures, say: Translator) -> Iterator[_Row]:
    for each in figures.dealers:
        count, rounds, rates = sum(each.exceptions.values()), each.play.rounds, each.exception_rates
        yield {
            **_takings(each),
            **{kind: each.exceptions[kind] for kind in KINDS},
            **{f"{kind}_rate": rates and rates[kind] for kind in KINDS},
            "dealer": each.dealer or say("sheet.word.nobody"),
            "exceptions": count,
            "rate": round(100 * count / rounds, 2) if rounds else None,
        }


def _meter_row(day: date | None, meter: MeterLine, say: Translator) -> _Row:
    return structs.asdict(meter) | {
        "day": day,
        "table": say("sheet.word.shared") if meter.table is None else meter.table,
        "balanced": None if meter.balanced is None else _yes_or_no(meter.balanced, say),
    }


def _hand_rows(book: Book, played: RoundPlayed, say: Translator) -> Iterator[_Row]:
    game = book.records.game(played.rules)
    currency = game.currency
    for seat in played.seats:
        bonus = seat.side_results.get("bonus")
        statuses = [prize.status for prize in seat.prizes]
        notes = {
            "amended": played.revision,
            "capped": seat.capped,
            "keyed": seat.keyed,
            "late": seat.late or (bonus and bonus.late),
            "open": "open" in statuses,
            "rejected": "rejected" in statuses,
        }
        said = [say(f"sheet.note.{note}") for note, applies in notes.items() if applies]
        yield {
            "table": book.table,
            "round": played.number,
            "at": book.calendar.text(played.started_ms),
            "dealer": played.dealer_name,
            "status": _word(played.status, say),
            "seat": seat.seat,
            "cards": " ".join(card or "??" for card in seat.cards),
            "hand": _word(seat.hand, say),
            "outcome": say(f"sheet.outcome.{seat.outcome}"),
            "ante": money(seat.ante, currency),
            "net": money(seat.net, currency),
            "net_antes": None if seat.outcome == "manual" else seat.net_antes,
            "jackpot_bet": money(game.jackpot.bet if seat.jackpot_bet else None, currency),
            "jackpot_won": money(seat.jackpot_won, currency),
            "bonus_bet": money(bonus.stake if bonus else None, currency),
            "bonus_hand": _word(bonus.hand if bonus else None, say),
            "bonus_net": money(bonus.net if bonus else None, currency),
            "dealer_cards": " ".join(card or "??" for card in played.dealer.cards),
            "dealer_hand": _word(played.dealer.hand, say),
            "currency": currency.code,
            "notes": "; ".join(filter(None, [say.reason(played.void_reason), *said])),
        }


def _word(code: str | None, say: Translator) -> str | None:
    return code and say(f"record.word.{code}")


def _yes_or_no(flag: bool, say: Translator) -> str:
    return say("sheet.word.yes" if flag else "sheet.word.no")
