"""The columns of every sheet. A column's key is that of its value in a row, and of its heading."""

from typing import Final, Literal, NamedTuple

from controller.felt_bets import FELT_BETS
from controller.journal.index.exceptions import KINDS

CellKind = Literal["text", "prose", "count", "money", "rate", "day", "time"]
"""Money and rates are `Decimal`. A time has its table's offset. Only prose may be wrapped."""


class Column(NamedTuple):
    key: str
    kind: CellKind = "text"
    shown: Literal["always", "if_used", "in_files"] = "always"
    """For where there is little room. A file has every column."""
    needs_jackpot: bool = False


_DAY: Final = Column("day", "day")
_AT: Final = Column("at", "time")
_TABLE: Final = Column("table")
_DEALER: Final = Column("dealer")
_ROUND: Final = Column("round", "count")
_ROUNDS: Final = Column("rounds", "count")
_SEAT: Final = Column("seat", "count")
_HAND: Final = Column("hand")
_METER_NAME: Final = Column("name")
_KIND: Final = Column("kind")
_AMOUNT: Final = Column("amount", "money")
_CURRENCY: Final = Column("currency")
_CAUSE: Final = Column("cause", "prose")
_TEXT: Final = Column("text", "prose")
_BY: Final = Column("by", "text", "if_used")
_REASON: Final = Column("reason", "prose", "if_used")
_EXCEPTIONS: Final = (Column("exceptions", "count"), Column("rate", "rate"))
_JACKPOT_KINDS: Final = ("keyed_hand", "meter_adjustment")

_PLAY: Final = (
    _ROUNDS,
    Column("void_rounds", "count", "in_files"),
    Column("hours", "rate", "in_files"),
    Column("rounds_per_hour", "rate", "in_files"),
    Column("hands", "count"),
    Column("antes", "money", "in_files"),
    Column("handle", "money"),
    Column("win", "money"),
    Column("expected_win", "money"),
    Column("hold_percent", "rate"),
    Column("unknown_hands", "count", "if_used"),
    Column("unknown_handle_antes", "count", "in_files"),
    Column("unknown_win_antes", "count", "in_files"),
    Column("manual_hands", "count", "if_used"),
    *(
        column
        for bet in FELT_BETS
        for column in (
            Column(f"{bet}_bets", "count", "in_files"),
            Column(f"{bet}_handle", "money", "if_used"),
            Column(f"{bet}_win", "money", "if_used"),
            Column(f"{bet}_unknown_bets", "count", "in_files"),
            Column(f"{bet}_unknown_win_stakes", "count", "in_files"),
            Column(f"{bet}_manual_bets", "count", "in_files"),
        )
    ),
    Column("wagers", "count", "in_files", needs_jackpot=True),
    Column("wagered", "money", "if_used", needs_jackpot=True),
    Column("hits", "count", "in_files", needs_jackpot=True),
    Column("won", "money", "if_used", needs_jackpot=True),
    Column("house_paid", "money", "in_files", needs_jackpot=True),
    Column("envy", "money", "in_files", needs_jackpot=True),
    Column("overflow", "money", "in_files", needs_jackpot=True),
    Column("open_prizes", "count", "if_used", needs_jackpot=True),
)
_LIFETIME: Final = (
    Column("lifetime_wagers", "count", needs_jackpot=True),
    Column("lifetime_wagered", "money", needs_jackpot=True),
    Column("lifetime_hits", "count", needs_jackpot=True),
    Column("lifetime_won", "money", needs_jackpot=True),
)
_PAID_IN: Final = (
    Column("contributions", "money"),
    Column("top_ups", "money", "if_used"),
    Column("adjustments", "money", "if_used"),
)
_PRIZES: Final = Column("prizes", "money", "if_used")
_BALANCES: Final = (
    _TABLE,
    _METER_NAME,
    Column("opening_meter", "money"),
    Column("opening_reserve", "money"),
    Column("opened_with", "money", "if_used"),
    *_PAID_IN,
    Column("other_dates", "money", "if_used"),
    _PRIZES,
    Column("meter", "money"),
    Column("reserve", "money"),
    Column("balanced", "text", "if_used"),
)


def _in_files(*columns: Column) -> list[Column]:
    return [column._replace(shown="in_files") for column in columns]


REPORT_SHEETS: Final = {
    "total": (
        *_in_files(Column("first_day", "day"), Column("last_day", "day")),
        *_in_files(_CURRENCY, Column("simulated")),
        *_PLAY,
    ),
    "unusual": (
        *(_TABLE, _DEALER, _SEAT, _KIND, Column("hands", "count")),
        *(*_in_files(Column("one_in", "count")), _TEXT),
    ),
    "reconciliation": _BALANCES,
    "day": (_DAY, _TABLE, *_PLAY),
    "table": (
        _TABLE,
        *_in_files(Column("starts", "time"), Column("ends", "time")),
        *_PLAY,
        *_in_files(*_LIFETIME),
        Column("behind", "text", "if_used"),
    ),
    "dealer": (_DEALER, *_PLAY, *_in_files(*_EXCEPTIONS)),
    "seat": (_SEAT, *_PLAY),
    "meter": (_DAY, *_BALANCES),
    "share": (_DAY, _METER_NAME, _TABLE, *_PAID_IN, _PRIZES),
    "adjustment": (*_in_files(_DAY), _AT, _TABLE, _METER_NAME, _AMOUNT, _BY, _REASON),
    "exception": (
        *(*_in_files(_DAY), _AT, _TABLE, _ROUND, *_in_files(_SEAT, _KIND)),
        *(_TEXT, _DEALER, Column("supervisor"), _REASON),
        Column("payout_change", "money", "in_files"),
    ),
    "rate": (
        _DEALER,
        _ROUNDS,
        *(
            column._replace(needs_jackpot=kind in _JACKPOT_KINDS)
            for kind in KINDS
            for column in (
                Column(kind, "count", "if_used"),
                Column(f"{kind}_rate", "rate", "in_files"),
            )
        ),
        *_EXCEPTIONS,
    ),
    "open_prize": (_AT, _TABLE, _ROUND, _SEAT, _HAND, _METER_NAME),
    "outage": (_TABLE, _AT, Column("until", "time"), _CAUSE),
    "lifetime": (_TABLE, *_LIFETIME, _CURRENCY),
}
LOG_SHEETS: Final = {
    "hit": (_AT, _ROUND, _SEAT, _HAND, _AMOUNT),
    "alarm_count": (_KIND, Column("times", "count")),
    "alarm": (_AT, _ROUND, _TEXT),
    "event": (_AT, _ROUND, _TEXT, _BY, _REASON),
}
"""Only a table's own report has these."""
ROUND_SHEETS: Final = {
    "hand": (
        *(_TABLE, _ROUND, _AT, _DEALER, Column("status"), _SEAT),
        *(Column("cards"), _HAND, Column("outcome")),
        *(Column("ante", "money"), Column("net", "money"), Column("net_antes", "count")),
        Column("jackpot_bet", "money", needs_jackpot=True),
        Column("jackpot_won", "money", needs_jackpot=True),
        *(
            column
            for bet in FELT_BETS
            for column in (
                Column(f"{bet}_bet", "money"),
                Column(f"{bet}_hand"),
                Column(f"{bet}_net", "money"),
            )
        ),
        *(Column("dealer_cards"), Column("dealer_hand"), _CURRENCY, Column("notes", "prose")),
    ),
    "ledger": (
        *(_METER_NAME, _CAUSE, _KIND, _SEAT._replace(shown="if_used")),
        *(Column("to_meter", "money"), Column("to_reserve", "money")),
    ),
    "record": (_AT, _TEXT, _BY, _REASON),
}
COLUMNS: Final[dict[str, tuple[Column, ...]]] = {
    **REPORT_SHEETS,
    **LOG_SHEETS,
    **ROUND_SHEETS,
    "notice": (Column("notices", "prose"),),
}
JACKPOT_SHEETS: Final = {
    *("reconciliation", "meter", "share", "adjustment"),
    *("open_prize", "outage", "lifetime", "hit", "ledger"),
}
