"""The settings in force, for a person to check. Rows are named as the config names them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from controller.felt_bets import FELT_BETS
from controller.money import Currency
from controller.poker.hands import HandName
from controller.poker.settlement import RaiseOdds, odds_text
from controller.settings.keys import BEST_FIRST, ConfigSection, declared_keys, flattened, written
from controller.settings.model import (
    Game,
    ListedPrize,
    Settings,
    ShoeSettings,
    TableSection,
    Wiring,
)
from controller.settings.network import sslmode
from controller.settings.pins import line_text
from controller.settings.protocols import find_protocol
from controller.settings.shoe import INPUT_DEVICES, KEYS_FOR_CODES
from controller.settings.words import visible

_Rows = list[Sequence[str | None]]


def describe(settings: Settings) -> str:
    """Everything but secrets: a PIN's hash is left out, and no file of secrets is opened."""
    game, web, link = settings.game, settings.web, settings.link
    currency = game.currency
    seats = len(settings.wiring.seats)
    table = TableSection(**structs.asdict(settings.table), currency=currency, seats=seats)
    sections = {
        "table": _rows(table, currency, timezone=table.timezone or "the machine's own"),
        **_bets(game),
        "pays": _pays(game),
        "shoe": _shoe(settings.shoe, currency),
        "seats": _seats(settings.wiring),
        "wiring": _rows(settings.wiring, currency),
        "web": _rows(
            web,
            currency,
            supervisors=list(web.supervisors),
            responsible_gaming=web.responsible_gaming or "the standard line",
        ),
        "link": _rows(link, currency, sslmode=link.url and sslmode(link)),
        "records": _rows(settings.records, currency),
        "printer": _rows(settings.printer, currency),
        "controls": _rows(settings.controls, currency),
    }
    return "\n\n".join("\n".join([title, *_aligned(rows)]) for title, rows in sections.items())


def _aligned(rows: _Rows) -> Iterable[str]:
    cells = [[visible(value or "none") for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()


def _rows(section: ConfigSection, currency: Currency, /, **reworded: object) -> _Rows:
    """Every key of a section, but for the payouts by hand, which have a table to themselves."""
    keys = written(section, currency) | reworded
    for name, key in declared_keys(type(section)).items():
        if key.type.base is dict and key.type.parts[0].choices == BEST_FIRST:
            del keys[name]
    return list(flattened(keys).items())


def _bets(game: Game) -> dict[str, _Rows]:
    jackpot, currency = game.jackpot, game.currency
    off: _Rows = [("enabled", "no")]
    sections = {"rules": _rows(game.rules, currency), "jackpot": off}
    if jackpot.enabled:
        sections["jackpot"] = _rows(jackpot, currency, levels=list(jackpot.levels))
        for name, level in jackpot.levels.items():
            sections[f"jackpot.levels.{name}"] = _rows(level, currency)
    for name in FELT_BETS:
        sections[name] = off
        if rules := game.felt_bets.get(name):
            keys = game.written_felt_bet(name)
            sections[name] = [("enabled", "yes"), *_rows(rules, currency, **keys)]
    return sections


def _pays(game: Game) -> _Rows:
    jackpot, text = game.jackpot, game.currency.text
    paytables: dict[str, Mapping[HandName, RaiseOdds]] = {"raise": game.rules.paytable}
    paytables |= {name: rules.paytable for name, rules in game.felt_bets.items()}
    columns = {
        name: {hand: odds_text(odds) for hand, odds in paytable.items()}
        for name, paytable in paytables.items()
    }
    if jackpot.enabled:
        paid = jackpot.paid_hands.items()
        columns["jackpot prize"] = {hand: _prize(*listed, game) for hand, listed in paid}
        columns["envy"] = {hand: text(amount) for hand, amount in jackpot.envy.items()}
    rows: _Rows = [("hand", *columns)]
    for hand in game.rules.paytable:
        rows.append((hand, *(column.get(hand, "-") for column in columns.values())))
    return rows


def _prize(meter: str, prize: ListedPrize, game: Game) -> str:
    if not game.jackpot.levels:
        return prize.text(game.currency.text, "the meter")
    text = prize.text(game.currency.text, meter)
    return text if prize.share_ppm else f"{text} on {meter}"


def _shoe(shoe: ShoeSettings, currency: Currency) -> _Rows:
    """The keys that this shoe has no use for are left out."""
    if not shoe.fitted:
        return [("protocol", shoe.protocol)]
    protocol, is_keyboard = find_protocol(shoe.protocol), shoe.port.startswith(INPUT_DEVICES)
    unused = [] if protocol.sends_codes else [*KEYS_FOR_CODES, "repeat_window"]
    unused += ["baud", "data_bits", "parity", "stop_bits"] if is_keyboard else []
    rows = _rows(
        shoe,
        currency,
        protocol=f"{shoe.protocol} (experimental)" if protocol.experimental else shoe.protocol,
        port=f"{shoe.port} (a US keyboard)" if is_keyboard else shoe.port,
        ignore=[f"'{start}'" for start in shoe.ignore],
        deck_map=shoe.deck_map and f"{len(shoe.deck_map)} codes",
    )
    return [row for row in rows if row[0] not in unused]


def _seats(wiring: Wiring) -> _Rows:
    rows: _Rows = [("seat", *wiring.seats[1].spots, "lamp")]
    for seat, lines in wiring.seats.items():
        lamp = line_text(lines.lamp) if lines.lamp else None
        rows.append((str(seat), *map(line_text, lines.spots.values()), lamp))
    return rows
