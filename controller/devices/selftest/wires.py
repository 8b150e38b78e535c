"""The table's wires, by the names that a technician reads and types."""

from msgspec import Struct

from controller.settings.model import GpioLine, Wiring


class Input(Struct, frozen=True):
    name: str
    line: GpioLine
    operate: str
    restore: str
    """What to tell the technician, to make it active and then not."""


def spots(wiring: Wiring) -> list[Input]:
    return [
        Input(
            f"{spot}-{seat}",
            line,
            f"Put a chip on seat {seat}'s {spot} spot.",
            "Take it off.",
        )
        for seat, wires in wiring.seats.items()
        for spot, line in wires.spots.items()
    ]


def controls(wiring: Wiring) -> list[Input]:
    buttons = [
        Input(name, line, f"Hold {name.upper()} down.", "Let it go.")
        for name, line in wiring.buttons.items()
    ]
    return [*buttons, Input("key", wiring.key, "Turn the key on.", "Turn it off.")]


def outputs(wiring: Wiring) -> dict[str, GpioLine]:
    lines = {f"lamp-{seat}": wires.lamp for seat, wires in wiring.seats.items() if wires.lamp}
    lines |= {name.replace("_", "-"): line for name, line in wiring.lamps.items()}
    return lines | {"buzzer": wiring.buzzer} if wiring.buzzer else lines
