"""What the table's own lamps, displays and buzzer should be doing."""

from typing import Literal

from msgspec import Struct

from controller.names import Lamp, Sound

Pattern = Literal["off", "on", "slow", "fast"]


class Panel(Struct, frozen=True):
    lcd: tuple[str, ...]
    """Four lines of twenty characters."""
    meters: dict[str, str | None]
    """Each an amount such as `10000.35`, or None while the shared jackpot is offline."""
    seat_lamps: dict[int, Pattern]
    lamps: dict[Lamp, Pattern]
    sound: Sound | None = None
    sound_count: int = 0
    """The sound plays once each time this changes."""
    prize: tuple[str, str] | None = None
    """A meter's name and the prize to show in its place, or in the first meter's if it has none."""
