"""The `wiring` section, and the check that no two things share a pin or an address."""

from typing import Final

from msgspec import Struct

from controller.names import BUTTONS, LAMPS, MAIN, MAX_SEATS, Spot
from controller.settings.model import Game, LcdWiring, Line, MeterWiring, SeatWiring, Wiring
from controller.settings.node import DocumentError, Node, last_written
from controller.settings.pins import parse_line, parse_lines, pin_text
from controller.settings.values import parse_duration, parse_integer
from controller.settings.words import quoted

_RUNS: Final = {
    "ante": "antes",
    "raise": "raises",
    "jackpot": "jackpots",
    "bonus": "bonuses",
    "lamp": "seat_lamps",
}
_KEYS: Final = (
    *_RUNS.values(),
    *("seats", "buttons", "key", "lamps", "buzzer", "expander_reset", "i2c_bus", "lcd", "meter"),
    *("scan", "button_debounce", "spot_debounce"),
)
_SEAT_NUMBERS: Final = tuple(str(seat) for seat in range(1, MAX_SEATS + 1))
_OUTPUT_ONLY: Final = (7, 15)
_LCD_ADDRESSES: Final[dict[str, int]] = {
    f"{a:#04x}": a for a in (*range(0x20, 0x28), *range(0x38, 0x40))
}
_I2C_PINS: Final = {0: (0, 1), 1: (2, 3)}
_SPI_PINS: Final = {0: (9, 10, 11), 1: (19, 20, 21)}
_SPI_SELECTS: Final = {0: (8, 7), 1: (18, 17, 16)}


class _Use(Struct, frozen=True):
    user: str
    node: Node


class _Pins:
    """Who has each pin."""

    def __init__(self) -> None:
        self._uses: dict[str, _Use] = {}
        self.expanders: dict[int, _Use] = {}

    def take(self, line: Line, user: str, node: Node) -> Line:
        use = _Use(user, node)
        if line.expander is not None:
            known = self.expanders.get(line.expander, use)
            self.expanders[line.expander] = use if _is_later(use, known) else known
        other = self._uses.setdefault(pin_text(line), use)
        if other is not use:
            raise _clash(pin_text(line), other, use, "give one of them another pin")
        return line

    def take_input(self, line: Line, user: str, node: Node) -> Line:
        if line.expander is not None and line.pin in _OUTPUT_ONLY:
            raise node.error(
                f"{user} cannot be on {pin_text(line)}, as an MCP23017's GPA7 and GPB7 are "
                "outputs only; use another pin"
            )
        return self.take(line, user, node)

    def input(self, node: Node, user: str) -> Line:
        return self.take_input(node.read(parse_line, active_low=True), user, node)

    def output(self, node: Node, user: str) -> Line | None:
        if node.is_off:
            return None
        return self.take(node.read(parse_line, active_low=False), user, node)

    def bus(self, pins: tuple[int, ...], user: str, node: Node) -> None:
        for pin in pins:
            self.take(Line(None, pin, active_low=False), user, node)


def _is_later(use: _Use, other: _Use) -> bool:
    return last_written(other.node, use.node) is use.node


def _clash(what: str, first: _Use, second: _Use, fix: str) -> DocumentError:
    blamed, other = (second, first) if _is_later(second, first) else (first, second)
    where = f"{other.node.path}, {other.node.source.file.name} line {other.node.line}"
    return blamed.node.error(
        f"{what} is wanted by both {blamed.user} and {other.user} ({where}); {fix}"
    )


def read_wiring(node: Node, seats: int, game: Game) -> Wiring:
    """What the game has no use for is left out, and takes no pin."""
    keys = node.fields(_KEYS)
    pins = _Pins()
    seat_wiring = _read_seats(keys, seats, game.spots, pins)
    button_keys = keys["buttons"].fields(BUTTONS)
    buttons = {name: pins.input(button_keys[name], f"the {name} button") for name in BUTTONS}
    key = pins.input(keys["key"], "the supervisor's key")
    lamp_keys = {} if keys["lamps"].is_off else keys["lamps"].fields(optional=LAMPS)
    lamps = {
        name: line
        for name in LAMPS
        if name in lamp_keys
        and (name != "jackpot" or game.jackpot.enabled)
        and (line := pins.output(lamp_keys[name], f"the {name} lamp"))
    }
    buzzer = pins.output(keys["buzzer"], "the buzzer")
    expander_reset = _read_reset(keys["expander_reset"], pins)
    lcd = _read_lcd(keys["lcd"], pins)
    i2c_bus = keys["i2c_bus"].read(parse_integer, 0, 31)
    if lcd or pins.expanders:
        pins.bus(_I2C_PINS.get(i2c_bus, ()), f"I2C bus {i2c_bus}", keys["i2c_bus"])
    scan_ms = keys["scan"].read(parse_duration, 2, 50)
    return Wiring(
        seats=seat_wiring,
        buttons=buttons,
        key=key,
        lamps=lamps,
        buzzer=buzzer,
        expander_reset=expander_reset,
        i2c_bus=i2c_bus,
        lcd=lcd,
        meter=_read_meter(keys["meter"], game, pins) if game.jackpot.enabled else None,
        scan_ms=scan_ms,
        button_debounce_ms=_read_debounce(keys["button_debounce"], keys["scan"], scan_ms),
        spot_debounce_ms=_read_debounce(keys["spot_debounce"], keys["scan"], scan_ms),
    )


def _read_seats(
    keys: dict[str, Node], seats: int, spots: tuple[Spot, ...], pins: _Pins
) -> dict[int, SeatWiring]:
    """Each seat's lines come from the runs, unless `wiring.seats` moves one."""
    lines: dict[tuple[int, str], tuple[Line, Node]] = {}
    for part, key in _RUNS.items():
        run = [
            (line, item)
            for item in keys[key].items()
            for line in item.read(parse_lines, active_low=part != "lamp")
        ]
        if len(run) > MAX_SEATS:
            raise keys[key].error(f"names {len(run)} pins; name one a seat, {MAX_SEATS} at most")
        lines |= {(seat, part): found for seat, found in enumerate(run, 1)}
    for number, moved in keys["seats"].fields(optional=_SEAT_NUMBERS).items():
        for part, item in moved.fields(optional=_RUNS).items():
            lines[int(number), part] = item.read(parse_line, active_low=part != "lamp"), item

    def take(seat: int, part: str) -> Line:
        if (seat, part) not in lines:
            without = f"{part}.enabled to no" if part in ("jackpot", "bonus") else "table.seats"
            fix = without if seat == 1 else "table.seats"
            raise keys[_RUNS[part]].error(f"has no pin for seat {seat}; add one, or set {fix}")
        line, item = lines[seat, part]
        if part == "lamp":
            return pins.take(line, f"seat {seat}'s lamp", item)
        return pins.take_input(line, f"seat {seat}'s {part} spot", item)

    return {
        seat: SeatWiring(
            {spot: take(seat, spot) for spot in spots},
            take(seat, "lamp") if "jackpot" in spots else None,
        )
        for seat in range(1, seats + 1)
    }


def _read_reset(node: Node, pins: _Pins) -> Line | None:
    if node.is_off:
        return None
    line = node.read(parse_line, active_low=True)
    if line.expander is not None:
        raise node.error("an expander cannot drive its own reset; use a BCM pin, or none")
    return pins.take(line, "the expanders' reset", node) if pins.expanders else None


def _read_lcd(node: Node, pins: _Pins) -> LcdWiring | None:
    if node.is_off:
        return None
    written = node.fields(["address"])["address"]
    address = written.read(_parse_lcd_address)
    if expander := pins.expanders.get(address):
        raise _clash(
            f"I2C address {address:#04x}",
            _Use(f"the expander of {expander.user}", expander.node),
            _Use("the dealer's display", written),
            "give one of them another address",
        )
    return LcdWiring(address)


def _parse_lcd_address(text: str) -> int:
    if text.lower() not in _LCD_ADDRESSES:
        raise ValueError(
            f"{quoted(text)} is not a PCF8574's address; use 0x20 to 0x27, or 0x38 to 0x3f"
        )
    return _LCD_ADDRESSES[text.lower()]


def _read_meter(node: Node, game: Game, pins: _Pins) -> MeterWiring | None:
    if node.is_off:
        return None
    keys = node.fields(MeterWiring.__struct_fields__)
    bus = keys["bus"].read(parse_integer, 0, 6)
    selects = _SPI_SELECTS.get(bus, ())
    device = keys["device"].read(parse_integer, 0, len(selects) - 1 if selects else 1)
    # The kernel holds both of SPI0's chip selects, but of SPI1's only as many as are asked for.
    held = selects if bus == 0 else selects[: device + 1]
    pins.bus(_SPI_PINS.get(bus, ()) + held, f"the meter's SPI bus {bus}", keys["bus"])
    chips = keys["chips"].read(parse_integer, 1, 4)
    shows = tuple(item.choice(game.jackpot.meters) for item in keys["shows"].items()) or (MAIN,)
    if twice := [name for name in shows if shows.count(name) > 1]:
        raise keys["shows"].error(f"names {twice[0]} twice; name each meter once")
    if chips % len(shows):
        raise last_written(keys["shows"], keys["chips"]).error(
            f"{len(shows)} meters cannot share {chips} chips equally; "
            f"set chips to {len(shows)}, or show fewer meters"
        )
    return MeterWiring(bus, device, chips, keys["intensity"].read(parse_integer, 0, 15), shows)


def _read_debounce(node: Node, scan: Node, scan_ms: int) -> int:
    """A press waits a second at most for a spot, and a level must be seen on two scans."""
    debounce_ms = node.read(parse_duration, 2, 900)
    if debounce_ms < scan_ms:
        raise last_written(node, scan).error(
            f"{node.key} {debounce_ms}ms is shorter than scan {scan_ms}ms; "
            "lengthen the one or shorten the other"
        )
    return debounce_ms
