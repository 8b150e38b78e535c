"""`studtable selftest`."""

from collections.abc import Collection, Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal

import click
from msgspec.structs import replace

from controller.cli.options import config_option, data_option, shoe_option
from controller.devices.clock import SystemClock
from controller.devices.pi import open_pi
from controller.devices.selftest import wires
from controller.devices.selftest.checks import PARTS, Checks
from controller.devices.selftest.shoe_check import check_shoe
from controller.devices.selftest.technician import PATIENCE_S, Finding
from controller.devices.selftest.wires import Input
from controller.devices.shoe.adapters import (
    RULES_FILE,
    Adapter,
    find_adapters,
    is_installed,
    udev_rule,
)
from controller.devices.shoe.port import IN_USE, PORT_ERRORS, open_port
from controller.errors import StudtableError
from controller.office.stopped import TableRunningError, table_stopped
from controller.settings.load import load_settings
from controller.settings.model import Settings, ShoeSettings
from controller.settings.protocols import find_protocol
from controller.settings.shoe import SHOE_NAME, is_url
from controller.terminal import plain


@click.command()
@config_option
@data_option
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Check just this part.")
@shoe_option
@click.option("--simulate", is_flag=True, help="Rehearse it, with a simulated technician.")
@click.option(
    "--plant",
    "faults",
    metavar="FAULT",
    multiple=True,
    help="With --simulate: swapped:ante-1,ante-2 or dead:deal or stuck:lamp-3 or inverted:key.",
)
def selftest(
    config: str | None,
    data: Path,
    only: tuple[str, ...],
    shoe: str | None,
    simulate: bool,
    faults: tuple[str, ...],
) -> None:
    """Check each spot, button, lamp and display, and the shoe, naming any wire at fault.

    Stop the studtable service first. The table's records are not touched.
    """
    if faults and not simulate:
        raise click.UsageError("--plant needs --simulate.")
    if shoe and simulate:
        raise click.UsageError("--shoe checks a real reader: leave out --simulate.")
    settings = load_settings(config)
    settings = replace(settings, shoe=replace(settings.shoe, port=shoe or settings.shoe.port))
    parts = set(only or PARTS)
    if parts == {"shoe"}:
        find_protocol(settings.shoe.protocol)  # with no shoe there would be nothing to check
    findings = []
    with ExitStack() as stack:
        if simulate:
            found = _rehearse(settings, faults, parts)
        else:
            stack.enter_context(table_stopped(data))
            found = _check_live(settings, parts)
        for finding in stack.enter_context(closing(found)):
            _print(finding)
            findings.append(finding)
    failed = [finding for finding in findings if finding.verdict != "ok"]
    where = " on the simulator" if simulate else ""
    if not failed:
        click.echo(f"All {len(findings)} checks passed{where}.")
        return
    click.echo(f"\n{len(failed)} of {len(findings)} checks failed{where}:")
    for finding in failed:
        _print(finding)
    raise click.exceptions.Exit(1)


def _refuse_a_held_port(shoe: ShoeSettings) -> None:
    """This finds a table that keeps its records in some other folder."""
    try:
        open_port(shoe).close()
    except PORT_ERRORS as error:  # any other failure is for the shoe's own check to report
        if isinstance(error, OSError) and error.errno in IN_USE:
            raise TableRunningError(f"it, or another program, holds {plain(shoe.port)}") from None


def _identify_shoe(port: str) -> None:
    """Refuse to guess between devices, and offer the rule that binds the shoe's name to one."""
    present = find_adapters()
    named = [adapter for adapter in present if adapter.answers_to(port)]
    missing = not named and not Path(port).exists()
    candidates = present if missing else named
    if len(named) > 1 or (missing and sum(not each.is_keyboard for each in present) > 1):
        raise StudtableError(
            f"Several devices could be the shoe, {plain(port)}. {_rules(candidates, present)}"
        )
    if candidates and not any(is_installed(udev_rule(each, present)) for each in named):
        click.echo(f"The shoe's name may not be bound to it alone. {_rules(candidates, present)}\n")


def _rules(candidates: list[Adapter], present: list[Adapter]) -> str:
    lines = [f"Put the shoe's rule, and no other, in {RULES_FILE}:"]
    for adapter in candidates:
        lines += ["", f"# {adapter}", udev_rule(adapter, present)]
    lines += ["", f"Then plug the shoe in again, and leave shoe.port as {SHOE_NAME}."]
    return "\n".join(map(plain, lines))


def _check_live(settings: Settings, parts: set[str]) -> Generator[Finding, None, None]:
    shoe, technician = settings.shoe, _AtTheTerminal(wires.outputs(settings.wiring))
    if shoe.fitted and not is_url(shoe.port):
        _refuse_a_held_port(shoe)
        if "shoe" in parts:
            _identify_shoe(shoe.port)
    if parts == {"shoe"}:
        yield check_shoe(shoe, open_port, SystemClock(), technician)
        return
    try:
        hardware = open_pi(settings)
    except StudtableError as error:
        raise StudtableError(
            f"{error}\nTo rehearse this check, run: studtable selftest --simulate"
        ) from error
    yield from _run(Checks(settings, hardware, technician), parts)


def _rehearse(
    settings: Settings, faults: tuple[str, ...], parts: set[str]
) -> Generator[Finding, None, None]:
    from hw_sim.rehearsal import Rehearsal

    rehearsal = Rehearsal(settings, faults)
    return _run(Checks(settings, rehearsal.hardware, rehearsal), parts)


def _run(checks: Checks, parts: set[str]) -> Generator[Finding, None, None]:
    with closing(checks):
        click.echo("\n  ".join(["Raw pins at rest (1 is high):", *checks.begin()]))
        yield from checks.run(parts)


def _print(finding: Finding) -> None:
    passed = finding.verdict == "ok"
    verdict = click.style(f"{finding.verdict.upper():8}", fg="green" if passed else "red")
    click.echo(f"{verdict} {finding.name:16} {plain(finding.detail)}")


class _AtTheTerminal:
    def __init__(self, outputs: Collection[str]) -> None:
        self._outputs = outputs

    def clear_table(self) -> None:
        click.echo(f"Each step waits {PATIENCE_S} seconds for you. Ctrl-C stops the check.")
        click.prompt(
            "Clear every spot, turn the key off, and press Enter", default="", show_default=False
        )

    def operate(self, wire: Input, active: bool) -> None:
        click.echo(f"> {wire.operate if active else wire.restore}")

    def see_outputs(self, expected: frozenset[str]) -> frozenset[str]:
        seen: frozenset[str] = click.prompt(
            "> What is lit or sounding? Enter agrees",
            default=" ".join(sorted(expected)) or "none",
            value_proc=self._parse_outputs,
        )
        return seen

    def sees(self, display: Literal["lcd", "meter"], lines: tuple[str, ...]) -> bool:
        click.echo("\n".join(f"    {line}" for line in lines))
        name = "dealer's display" if display == "lcd" else "meter"
        return click.confirm(f"> Does the {name} show exactly this?", default=None)

    def draw_card(self) -> None:
        click.echo("> Draw one card from the shoe.")

    def drew(self, card: str) -> bool:
        return click.confirm(f"> Is it {card}?", default=None)

    def _parse_outputs(self, text: str) -> frozenset[str]:
        names = frozenset(text.lower().replace(",", " ").split()) - {"none"}
        if not names <= set(self._outputs):
            raise click.BadParameter(f"Type none, or any of: {' '.join(self._outputs)}")
        return names
