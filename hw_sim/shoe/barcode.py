"""A barcode scanner or an RFID reader, set up as the config says that it is."""

from controller.errors import StudtableError
from controller.settings.model import ShoeSettings
from hw_sim.shoe.model import ShoeModel
from hw_sim.shoe.pattern import line_with


class Scanner(ShoeModel):
    def __init__(self, settings: ShoeSettings) -> None:
        super().__init__(settings)
        self.least_gap_ms = settings.repeat_window_ms
        self.resends = settings.handshake
        self._codes = settings.deck_map and {card: code for code, card in settings.deck_map.items()}

    def message(self, card: str | None) -> bytes:
        ending = self.settings.suffix or "\r\n"
        if card is None:
            return f"{self.settings.no_read}{ending}".encode()
        if self._codes and card not in self._codes:
            raise StudtableError("the deck map lacks a card: teach it again with learn-deck")
        code = self._codes[card] if self._codes else card.upper()
        prefix, pattern = self.settings.prefix, self.settings.pattern
        text = line_with(code, pattern).removeprefix(prefix) if pattern else code
        return f"{prefix}{text}{ending}".encode()
