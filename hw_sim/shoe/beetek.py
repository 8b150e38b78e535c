"""A Bee-Tek shoe in free-draw mode."""

from itertools import cycle

from controller.settings.model import ShoeSettings
from hw_sim.shoe.model import ShoeModel


class Beetek(ShoeModel):
    least_gap_ms = 100

    def __init__(self, settings: ShoeSettings) -> None:
        super().__init__(settings)
        # Nobody has published what one unread card sends, so every possibility takes its turn.
        empty = b"[Manual Burn Cards]<Game>\r\n"
        alarm = b"[GameAlarm]<Alarm:E3 Card Not Read>\r\n"
        self._unread = cycle((empty + alarm, empty, alarm + empty, alarm))

    def message(self, card: str | None) -> bytes:
        if card is None:
            return next(self._unread)
        return f"[Manual Burn Cards]<Card:{card.upper()}>\r\n".encode()
