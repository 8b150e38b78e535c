"""Steps out, as a scenario that a person can read and edit: a step a line, and a seat a line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from controller.money import Cents, Currency
from controller.settings.model import Settings
from controller.settings.words import visible
from hw_sim.scenario.model import Choose, ExpectRound, Round, Step
from hw_sim.scenario.stand_ins import MASK, may_be_pin
from hw_sim.scenario.start import Start, write_start

_NEEDS_NO_QUOTES: Final = re.compile(r"-?[A-Za-z0-9][A-Za-z0-9_./%-]*( [A-Za-z0-9_./%-]+)*")


def dump_scenario(
    steps: Iterable[Step],
    currency: Currency,
    *,
    meter: int | None = None,
    start: Start | None = None,
    config: str | Mapping[str, Any] | None = None,
    comment: str = "",
) -> str:
    """`config` is a profile, a path, or a config's own keys to write in place."""
    lines = [f"# {visible(line)}".rstrip() for line in comment.splitlines()]
    if isinstance(config, Mapping):
        lines += ["config:", *(f"  {key}: {_inline(value)}" for key, value in config.items())]
    elif config is not None:
        lines.append(f"config: {_inline(config)}")
    if meter is not None:
        lines.append(f"meter: {currency.text(Cents(meter))}")
    if start is not None:
        lines.append(f"start: {_inline(write_start(start, currency))}")
    lines.append("steps:")
    for step in steps:
        if isinstance(step, Round | ExpectRound):
            lines += _seat_by_seat(*step.entry(currency))
        else:
            key, value = step.entry(currency)
            lines.append(f"  - {key}: {_inline(value)}")
    return "\n".join(lines) + "\n"


def step_text(step: Step, settings: Settings) -> str:
    """A step on one line of a report, which gives no PIN and only an `expect_round`'s number."""
    key, value = step.entry(settings.game.currency)
    if isinstance(step, Choose) and may_be_pin(step.text, settings):
        return f"{key}: {MASK}"
    return f"{key}: {_inline({'round': step.number} if isinstance(step, ExpectRound) else value)}"


def _seat_by_seat(key: str, keys: dict[str, Any]) -> Iterator[str]:
    seats = keys.pop("seats")
    yield f"  - {key}:"
    yield from (f"      {name}: {_inline(value)}" for name, value in keys.items())
    yield "      seats:"
    yield from (f"        {seat}: {_inline(value)}" for seat, value in seats.items())


def _inline(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return "yes" if value else "no"
        case Mapping():
            pairs = (f"{_inline(key)}: {_inline(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        case list() | tuple():
            return f"[{', '.join(map(_inline, value))}]"
    text = str(value)
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\ufffd", "\\ufffd")
    return f'"{visible(escaped)}"'
