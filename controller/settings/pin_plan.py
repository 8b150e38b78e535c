"""Giving each part of the table its pin, so that no two share a pin or an address."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from controller.felt_bets import FELT_BETS
from controller.names import MAIN, MAX_SEATS
from controller.settings.game import Game
from controller.settings.keys import Context
from controller.settings.node import DocumentError, Node, last_written
from controller.settings.pins import GpioLine, parse_line, parse_lines, pin_text
from controller.settings.sections import read_section
from controller.settings.values import parse_integer
from controller.settings.wiring import MeterWiring, SeatWiring, Wiring

_SEAT_NUMBERS: Final = tuple(str(seat) for seat in range(1, MAX_SEATS + 1))
_WHICH_SEATS: Final = ("table.seats", "wiring.seats", "jackpot.enabled")
"""The keys that say which of the seats' pins are in use."""
_OUTPUT_ONLY: Final = (7, 15)
_I2C_PINS: Final = {0: (0, 1), 1: (2, 3)}
_SPI_PINS: Final = {0: (9, 10, 11), 1: (19, 20, 21)}
_SPI_SELECTS: Final = {0: (8, 7), 1: (18, 17, 16)}


class _PinUse(Struct, frozen=True):
    user: str
    node: Node


class _PinPlan:
    """Who has each pin."""

    def __init__(self) -> None:
        self._uses: dict[str, _PinUse] = {}
        self.expanders: dict[int, _PinUse] = {}

    def take(self, line: GpioLine, user: str, node: Node) -> GpioLine:
        use = _PinUse(user, node)
        if line.expander is not None:
            known = self.expanders.get(line.expander, use)
            self.expanders[line.expander] = use if _is_later(use, known) else known
        other = self._uses.setdefault(pin_text(line), use)
        if other is not use:
            raise _clash(pin_text(line), other, use, "give one of them another pin")
        return line

    def take_input(self, line: GpioLine, user: str, node: Node) -> GpioLine:
        if line.expander is not None and line.pin in _OUTPUT_ONLY:
            raise node.error(
                f"{user} cannot be on {pin_text(line)}, as an MCP23017's GPA7 and GPB7 are "
                "outputs only; use another pin"
            )
        return self.take(line, user, node)

    def take_bus(self, pins: tuple[int, ...], user: str, node: Node) -> None:
        for pin in pins:
            self.take(GpioLine(None, pin, active_low=False), user, node)


def _is_later(use: _PinUse, other: _PinUse) -> bool:
    return last_written(other.node, use.node) is use.node


def _clash(what: str, first: _PinUse, second: _PinUse, fix: str) -> DocumentError:
    blamed, other = (second, first) if _is_later(second, first) else (first, second)
    where = f"{other.node.path}, {other.node.source.file.name} line {other.node.line}"
    return blamed.node.error(
        f"{what} is wanted by both {blamed.user} and {other.user} ({where}); {fix}",
        blamed.node.path,
        other.node.path,
        *(_WHICH_SEATS if "seat " in blamed.user + other.user else ()),
    )


def run_keys() -> dict[str, str]:
    """Each part that a seat can have, and the key of `wiring` that gives its run of pins."""
    felt_bets = {name: bet.wiring_key for name, bet in FELT_BETS.items()}
    spots = {"ante": "antes", "raise": "raises", "jackpot": "jackpots", **felt_bets}
    return spots | {"lamp": "seat_lamps"}


def read_wiring(sections: dict[str, Node], seats: int, game: Game) -> Wiring:
    """What the game has no use for is left out, and takes no pin."""
    node = sections["wiring"]
    wiring = read_section(Wiring, node, Context(game.currency), run_keys().values(), seats={})
    keys, pins = node.folded(), _PinPlan()
    wiring = replace(wiring, seats=_read_seats(sections, seats, game, pins))
    if not game.jackpot.enabled:
        lamps = {name: line for name, line in wiring.lamps.items() if name != "jackpot"}
        wiring = replace(wiring, lamps=lamps, meter=None)
    for button, line in wiring.buttons.items():
        pins.take_input(line, f"the {button} button", keys["buttons"].folded()[button])
    pins.take_input(wiring.key, "the supervisor's key", keys["key"])
    for lamp, line in wiring.lamps.items():
        pins.take(line, f"the {lamp} lamp", keys["lamps"].folded()[lamp])
    if wiring.buzzer:
        pins.take(wiring.buzzer, "the buzzer", keys["buzzer"])
    reset = wiring.expander_reset if pins.expanders else None
    if reset:
        pins.take(reset, "the expanders' reset", keys["expander_reset"])
    _take_i2c(wiring, keys, pins)
    meter = wiring.meter and _fit_meter(wiring.meter, keys["meter"], game, pins)
    return replace(wiring, expander_reset=reset, meter=meter)


def _read_runs(keys: dict[str, Node]) -> dict[tuple[int, str], tuple[GpioLine, Node]]:
    """Each seat's lines come from the runs, unless `wiring.seats` moves one."""
    lines: dict[tuple[int, str], tuple[GpioLine, Node]] = {}
    for part, key in run_keys().items():
        run = [
            (line, item)
            for item in (keys[key].items() if key in keys else ())
            for line in item.read(parse_lines, active_low=part != "lamp")
        ]
        if len(run) > MAX_SEATS:
            raise keys[key].error(f"names {len(run)} pins; name one a seat, {MAX_SEATS} at most")
        lines |= {(seat, part): found for seat, found in enumerate(run, 1)}
    for number, moved in keys["seats"].fields(optional=_SEAT_NUMBERS).items():
        for part, item in moved.fields(optional=run_keys()).items():
            lines[int(number), part] = item.read(parse_line, active_low=part != "lamp"), item
    return lines


def _read_seats(
    sections: dict[str, Node], seats: int, game: Game, pins: _PinPlan
) -> dict[int, SeatWiring]:
    keys = sections["wiring"].folded()
    lines = _read_runs(keys)

    def take(seat: int, part: str) -> GpioLine:
        if (seat, part) not in lines:
            run = run_keys()[part]
            if run not in keys:
                blamed = sections.get(part, sections["wiring"])
                raise blamed.error(f"needs a pin at each seat; name them under wiring.{run}")
            fix = f"{part}.enabled to no" if seat == 1 and part in sections else "table.seats"
            problem = f"has no pin for seat {seat}; add one, or set {fix}"
            raise keys[run].error(problem, f"wiring.{run}", *_WHICH_SEATS)
        line, item = lines[seat, part]
        if part == "lamp":
            return pins.take(line, f"seat {seat}'s lamp", item)
        return pins.take_input(line, f"seat {seat}'s {part} spot", item)

    return {
        seat: SeatWiring(
            {spot: take(seat, spot) for spot in game.spots},
            take(seat, "lamp") if "jackpot" in game.spots else None,
        )
        for seat in range(1, seats + 1)
    }


def _take_i2c(wiring: Wiring, keys: dict[str, Node], pins: _PinPlan) -> None:
    if wiring.lcd and (expander := pins.expanders.get(wiring.lcd.address)):
        raise _clash(
            f"I2C address {wiring.lcd.address:#04x}",
            _PinUse(f"the expander of {expander.user}", expander.node),
            _PinUse("the dealer's display", keys["lcd"].folded()["address"]),
            "give one of them another address",
        )
    if wiring.lcd or pins.expanders:
        bus = wiring.i2c_bus
        pins.take_bus(_I2C_PINS.get(bus, ()), f"I2C bus {bus}", keys["i2c_bus"])


def _fit_meter(meter: MeterWiring, node: Node, game: Game, pins: _PinPlan) -> MeterWiring:
    """Its chip select depends on its bus, and the meters that it can show depend on the game."""
    keys, bus = node.folded(), meter.bus
    selects = _SPI_SELECTS.get(bus, ())
    device = keys["device"].read(parse_integer, 0, len(selects) - 1 if selects else 1)
    # The kernel holds both of SPI0's chip selects, but of SPI1's only as many as are asked for.
    held = selects if bus == 0 else selects[: device + 1]
    pins.take_bus(_SPI_PINS.get(bus, ()) + held, f"the meter's SPI bus {bus}", keys["bus"])
    items = keys["shows"].items() if "shows" in keys else ()
    try:
        shows = tuple(item.choice(game.jackpot.meters) for item in items) or (MAIN,)
    except DocumentError as error:
        error.rests_on = ("jackpot.levels",)
        raise
    if twice := [name for name in shows if shows.count(name) > 1]:
        raise keys["shows"].error(f"names {twice[0]} twice; name each meter once")
    if meter.chips % len(shows):
        raise last_written(keys["shows"], keys["chips"]).error(
            f"{len(shows)} meters cannot share {meter.chips} chips equally; "
            f"set chips to {len(shows)}, or show fewer meters",
            "wiring.meter.chips",
        )
    return replace(meter, shows=shows)
