"""The settings in force, for a person to check. Rows are named as the config names them."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from controller.money import Cents, Currency
from controller.names import LAMPS, MAIN
from controller.settings.model import (
    Game,
    Level,
    Line,
    Prize,
    Settings,
    ShoeSettings,
    WebSettings,
    Wiring,
)
from controller.settings.network import sslmode
from controller.settings.pins import line_text
from controller.settings.protocols import PROTOCOLS
from controller.settings.shoe import INPUT_DEVICES
from controller.settings.values import rate_text
from controller.settings.words import visible

_Rows = list[tuple[object, ...]]


def describe(settings: Settings) -> str:
    """Everything but secrets: a PIN's hash is left out, and no file of secrets is opened."""
    link = settings.link
    sections: dict[str, _Rows] = {
        "table": _table(settings),
        "rules": _rules(settings.game),
        "jackpot": _jackpot(settings.game),
        **{
            f"jackpot.levels.{name}": _meter(meter, settings.game.currency)
            for name, meter in settings.game.jackpot.meters.items()
            if name != MAIN
        },
        "bonus": _bonus(settings.game),
        "pays": _pays(settings.game),
        "shoe": _shoe(settings.shoe),
        "seats": _seats(settings.wiring),
        "wiring": _wiring(settings.wiring),
        "web": _web(settings.web),
        "link": [*structs.asdict(link).items(), ("sslmode", link.url and sslmode(link))],
        "records": list(structs.asdict(settings.records).items()),
        "controls": _controls(settings),
    }
    return "\n\n".join("\n".join([title, *_aligned(rows)]) for title, rows in sections.items())


def _aligned(rows: _Rows) -> Iterable[str]:
    cells = [[_cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def _cell(value: object) -> str:
    match value:
        case None | "":
            return "none"
        case bool():
            return "yes" if value else "no"
        case Line():
            return line_text(value)
    return visible(str(value))


def _amounts(currency: Currency, amounts: Mapping[str, Cents | None]) -> _Rows:
    return [
        (key, None if cents is None else currency.text(cents)) for key, cents in amounts.items()
    ]


def _controls(settings: Settings) -> _Rows:
    controls = settings.controls
    limits = {key: getattr(controls, key) for key in ("supervisor_from", "second_approver_from")}
    return [
        ("late_amounts", controls.late_amounts),
        *_amounts(settings.game.currency, limits),
        ("approved_software", controls.approved_software),
    ]


def _table(settings: Settings) -> _Rows:
    table = settings.table
    hours, minutes = divmod(table.day_starts_minutes, 60)
    return [
        ("id", table.id),
        ("currency", settings.game.currency.code),
        ("language", table.language),
        ("seats", len(settings.wiring.seats)),
        ("timezone", table.timezone or "the machine's own"),
        ("day_starts", f"{hours:02}:{minutes:02}"),
    ]


def _rules(game: Game) -> _Rows:
    rules = game.rules
    amounts = {
        "ante_min": rules.ante_min,
        "ante_max": rules.ante_max,
        "fixed_ante": rules.fixed_ante,
        "max_raise_payout": rules.max_raise_payout,
        "max_round_payout": rules.max_round_payout,
    }
    dealing: _Rows = [("deal", rules.deal), ("up_card", rules.up_card), ("burn", rules.burn)]
    return _amounts(game.currency, amounts) + dealing


def _jackpot(game: Game) -> _Rows:
    jackpot = game.jackpot
    if not jackpot.enabled:
        return [("enabled", False)]
    return [
        ("enabled", True),
        ("bet", game.currency.text(jackpot.bet)),
        *_meter(jackpot.meters[MAIN], game.currency),
        ("fixed_prizes_from", jackpot.fixed_prizes_from),
        ("verify_from", jackpot.verify_from),
        ("order", jackpot.order),
        ("fold_forfeits", jackpot.fold_forfeits),
        ("levels", ", ".join(jackpot.levels)),
    ]


def _meter(meter: Level, currency: Currency) -> _Rows:
    limit = {"must_hit_by": meter.must_hit_by} if meter.must_hit_by else {"cap": meter.cap}
    return [
        *_amounts(currency, {"seed": meter.seed, **limit}),
        ("meter_rate", rate_text(meter.meter_rate_ppm)),
        ("reserve_rate", rate_text(meter.reserve_rate_ppm)),
    ]


def _bonus(game: Game) -> _Rows:
    bonus = game.bonus
    limits = _amounts(game.currency, {"min": bonus.min, "max": bonus.max}) if bonus else []
    return [("enabled", bonus is not None), *limits]


def _pays(game: Game) -> _Rows:
    jackpot, text = game.jackpot, game.currency.text
    columns = {"raise": {hand: f"{odds}:1" for hand, odds in game.rules.paytable.items()}}
    if game.bonus:
        columns["bonus"] = {hand: f"{odds}:1" for hand, odds in game.bonus.paytable.items()}
    if jackpot.enabled:
        paid = jackpot.paid_hands.items()
        columns["jackpot prize"] = {hand: _prize(*listed, game) for hand, listed in paid}
        columns["envy"] = {hand: text(amount) for hand, amount in jackpot.envy.items()}
    rows: _Rows = [("hand", *columns)]
    for hand in game.rules.paytable:
        rows.append((hand, *(column.get(hand, "-") for column in columns.values())))
    return rows


def _prize(meter: str, prize: Prize, game: Game) -> str:
    amount = game.currency.text(prize.amount)
    if not prize.share_ppm:
        return amount if meter == MAIN else f"{amount} on {meter}"
    share = f"{rate_text(prize.share_ppm)} of {meter if game.jackpot.levels else 'the meter'}"
    return f"{share} or {amount}" if prize.amount else share


def _shoe(shoe: ShoeSettings) -> _Rows:
    if not shoe.fitted:
        return [("protocol", shoe.protocol)]
    protocol = PROTOCOLS[shoe.protocol]
    line = f"{shoe.baud} {shoe.data_bits}{shoe.parity[0].upper()}{shoe.stop_bits}"
    rows: _Rows = [
        ("protocol", f"{shoe.protocol} (experimental)" if protocol.experimental else shoe.protocol),
        ("port", shoe.port),
        ("line", "a US keyboard" if shoe.port.startswith(INPUT_DEVICES) else line),
    ]
    if protocol.sends_codes:
        rows += [
            ("prefix", shoe.prefix),
            ("suffix", shoe.suffix),
            ("no_read", shoe.no_read),
            ("ignore", ", ".join(f"'{start}'" for start in shoe.ignore)),
            ("handshake", shoe.handshake),
            ("repeat_window", f"{shoe.repeat_window_ms}ms"),
            ("deck_map", f"{len(shoe.deck_map)} codes" if shoe.deck_map else None),
        ]
    return rows


def _seats(wiring: Wiring) -> _Rows:
    rows: _Rows = [("seat", *wiring.seats[1].spots, "lamp")]
    for seat, lines in wiring.seats.items():
        rows.append((seat, *lines.spots.values(), lines.lamp))
    return rows


def _wiring(wiring: Wiring) -> _Rows:
    lcd, meter = wiring.lcd, wiring.meter
    meter_text = meter and (
        f"SPI bus {meter.bus}, device {meter.device}, {8 * meter.chips} digits, "
        f"intensity {meter.intensity}, shows {', '.join(meter.shows)}"
    )
    return [
        *((f"buttons.{name}", line) for name, line in wiring.buttons.items()),
        ("key", wiring.key),
        *((f"lamps.{name}", wiring.lamps.get(name)) for name in LAMPS),
        ("buzzer", wiring.buzzer),
        ("expander_reset", wiring.expander_reset),
        ("i2c_bus", wiring.i2c_bus),
        ("lcd", lcd and f"I2C address {lcd.address:#04x}"),
        ("meter", meter_text),
        ("scan", f"{wiring.scan_ms}ms"),
        ("button_debounce", f"{wiring.button_debounce_ms}ms"),
        ("spot_debounce", f"{wiring.spot_debounce_ms}ms"),
    ]


def _web(web: WebSettings) -> _Rows:
    return [
        ("enabled", web.enabled),
        ("host", web.host),
        ("port", web.port),
        ("allowed_hosts", ", ".join(web.allowed_hosts)),
        ("token_file", web.token_file),
        ("supervisors", ", ".join(web.supervisors)),
        ("responsible_gaming", web.responsible_gaming or "the standard line"),
    ]
