"""A shoe's bytes as a scenario, written as they come so that an interruption loses none."""

from typing import BinaryIO, Final

from controller.devices.shoe.parser import PATIENCE_MS
from controller.settings.model import Settings
from hw_sim.scenario import model as step
from hw_sim.scenario.reading import MAX_BYTES
from hw_sim.scenario.writing import dump_scenario

LONGEST_WAIT_MS: Final = 6000
"""Longer than any of a reader's timers, so a longer pause would replay no differently."""


class Capture:
    """Every seat bets and the dealer presses DEAL, so that the bytes arrive during a deal."""

    def __init__(self, output: BinaryIO, settings: Settings, deck_map: str | None) -> None:
        self._output = output
        self._currency = settings.game.currency
        shoe = settings.shoe
        keys = ("protocol", "baud", "data_bits", "parity", "stop_bits", "handshake")
        keys_of_codes = ("prefix", "suffix", "pattern", "no_read", "ignore")
        config = {key: value for key in keys + keys_of_codes if (value := getattr(shoe, key))}
        config |= {"repeat_window": f"{shoe.repeat_window_ms}ms", "deck_map": deck_map}
        antes = [step.Place(seat, "ante") for seat in settings.wiring.seats]
        comment = f"What the shoe on {shoe.port} sent. Change the config to try other settings."
        opening: list[step.Step] = [*antes, step.Press("deal")]
        self._write(
            dump_scenario(opening, self._currency, config={"shoe": config}, comment=comment)
        )

    @property
    def is_full(self) -> bool:
        return self._output.tell() > MAX_BYTES // 2

    def add(self, pause_ms: int, data: bytes) -> None:
        if pause_ms:
            self._append(step.Wait(min(pause_ms, LONGEST_WAIT_MS)))
        self._append(step.ShoeBytes(data))

    def finish(self) -> None:
        self._append(step.Wait(PATIENCE_MS + 500))
        self._append(step.Look("after the last byte"))

    def _append(self, what: step.Step) -> None:
        self._write(dump_scenario([what], self._currency).removeprefix("steps:\n"))

    def _write(self, text: str) -> None:
        self._output.write(text.encode())
        self._output.flush()
