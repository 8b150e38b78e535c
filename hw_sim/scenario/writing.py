"""Steps out, as a scenario that a person can read and edit: a step a line, and a seat a line."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final

from controller.money import Cents, Currency
from controller.settings.values import duration_text
from controller.settings.words import visible
from hw_sim.scenario import model
from hw_sim.scenario.fields import UNREAD
from hw_sim.scenario.model import Cards, Expected, Start, Step
from hw_sim.scenario.start import write_start
from hw_sim.scenario.supervision import write_action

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
        if isinstance(step, model.Round):
            lines += _round_lines(step, currency)
        elif isinstance(step, model.ExpectRound):
            lines += _expect_round_lines(step)
        else:
            lines.append(f"  - {step_text(step, currency)}")
    return "\n".join(lines) + "\n"


def step_text(step: Step, currency: Currency) -> str:
    """Any step but a round, on one line. An `expect_round` gives only its number."""
    name, value = step_entry(step, currency)
    return f"{name}: {_inline(value)}"


def step_entry(step: Step, currency: Currency) -> tuple[str, object]:
    return _WRITERS[type(step)](step, currency)


def _round_lines(step: model.Round, currency: Currency) -> list[str]:
    lines = ["  - round:", f"      dealer: {_inline(_cards(step.dealer))}", "      seats:"]
    for seat in step.seats:
        keys = {
            "ante": _money(seat.ante, currency),
            "jackpot": seat.jackpot,
            "bonus": _money(seat.bonus, currency),
            "cards": _cards(seat.cards),
            "play": seat.play,
            "expect": _expected(seat.expect),
        }
        given = {key: value for key, value in keys.items() if value}
        lines.append(f"        {seat.seat}: {_inline(given)}")
    return lines


def _expect_round_lines(step: model.ExpectRound) -> list[str]:
    keys = {"round": step.number, **_expected(step.fields)}
    return [
        "  - expect_round:",
        *(f"      {key}: {_inline(value)}" for key, value in keys.items()),
        "      seats:",
        *(f"        {seat}: {_inline(_expected(each))}" for seat, each in step.seats.items()),
    ]


def _place(step: model.Place, currency: Currency) -> tuple[str, object]:
    amount = {} if step.amount is None else {"amount": currency.text(Cents(step.amount))}
    return "place", {"seat": step.seat, "spot": step.spot, **amount}


def _enter(step: model.Enter, currency: Currency) -> tuple[str, object]:
    spot = {} if step.bet == "ante" else {"spot": step.bet}
    return "enter", {"seat": step.seat, **spot, "amount": _money(step.amount, currency)}


def _shoe_bytes(step: model.ShoeBytes, _: Currency) -> tuple[str, object]:
    if re.fullmatch(rb"[ -~\r\n]*", step.data):
        return "shoe_text", step.data.decode()
    return "shoe_hex", step.data.hex(" ").upper()


def _cards(cards: Cards) -> str:
    return " ".join(card or UNREAD for card in cards)


def _money(cents: int | None, currency: Currency) -> str | None:
    return None if cents is None else currency.text(Cents(cents))


def _expected(fields: tuple[Expected, ...]) -> dict[str, Any]:
    return {each.field: each.value for each in fields}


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


_WRITERS: Final[dict[type, Callable[[Any, Currency], tuple[str, object]]]] = {
    model.Place: _place,
    model.Lift: lambda step, _: ("lift", {"seat": step.seat, "spot": step.spot}),
    model.Press: lambda step, _: ("press", step.button),
    model.Key: lambda step, _: ("key", "on" if step.on else "off"),
    model.Draw: lambda step, _: ("draw", _cards(step.cards)),
    model.Draws: lambda step, _: ("draws", step.hits),
    model.ShoeBytes: _shoe_bytes,
    model.Wait: lambda step, _: ("wait", duration_text(step.ms)),
    model.Fault: lambda step, _: ("fault", step.name),
    model.Heal: lambda step, _: ("heal", step.name),
    model.PowerCut: lambda step, _: ("power_cut", duration_text(step.ms)),
    model.Look: lambda step, _: ("look", step.label),
    model.Expect: lambda step, _: ("expect", _expected(step.fields)),
    model.ExpectRound: lambda step, _: ("expect_round", {"round": step.number}),
    model.Choose: lambda step, _: ("choose", step.text),
    model.Enter: _enter,
    model.Supervise: lambda step, currency: ("supervise", write_action(step.action, currency)),
    model.ClockStep: lambda step, _: ("clock_step", duration_text(step.ms)),
    model.Spike: lambda step, _: ("spike", step.target),
    model.Bounce: lambda step, _: ("bounce", step.button),
}
