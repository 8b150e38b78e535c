"""Every warning about a valid config: its odds, its likely mistakes and its meter's digits."""

from collections.abc import Iterator

from controller.devices.meter import TOO_LARGE, fits
from controller.office.par.returns import warnings
from controller.settings.model import Settings
from controller.settings.warnings import likely_mistakes


def all_warnings(settings: Settings, *, live: bool = False) -> list[str]:
    mistakes = likely_mistakes(settings, live=live)
    return [*warnings(settings.game), *mistakes, *_meter_warnings(settings)]


def _meter_warnings(settings: Settings) -> Iterator[str]:
    jackpot, meter = settings.game.jackpot, settings.wiring.meter
    if meter is None:
        return
    for name in meter.shows:
        rules = jackpot.meters[name]
        highest = settings.game.currency.text(rules.must_hit_by or rules.cap or rules.seed)
        if not fits(highest, meter):
            which = f"the {name} meter" if jackpot.levels else "the meter"
            fix = ", or list fewer in wiring.meter.shows" if meter.shows[1:] else ""
            yield f"{which} would show {TOO_LARGE} for {highest}; raise wiring.meter.chips{fix}"
