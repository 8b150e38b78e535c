"""The ways in which a simulated table can fail a check."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from controller.money import Currency
from controller.table.records import RoundPlayed
from hw_sim.scenario.expectations import Expected
from hw_sim.scenario.model import ExpectRound
from hw_sim.scenario.results import round_report

__tracebackhide__ = True  # pytest then shows the line that expected it


class CheckError(AssertionError):
    """The table did not do what the people at it had reason to expect."""


class UnmetError(CheckError):
    """A scenario's `expect` was wrong."""

    def __init__(self, misses: list[tuple[str, Expected, Any]]) -> None:
        self.misses = [
            (
                expected.line,
                f"{subject}{expected.field}: "
                f"expected {json.dumps(expected.value)}, actual {json.dumps(actual)}",
            )
            for subject, expected, actual in misses
        ]
        """The line of each wrong field, and what was expected beside what was found."""
        super().__init__("\n".join(text for _, text in self.misses))


def check(reports: Iterable[tuple[str, Iterable[Expected], Mapping[str, Any]]]) -> None:
    """Hold each subject's report against what was expected of it, and name every difference."""
    misses = [
        (subject, expected, report.get(expected.field.removesuffix("_lacks")))
        for subject, fields, report in reports
        for expected in fields
        if not expected.met_by(report)
    ]
    if misses:
        raise UnmetError(misses)


def check_round(expected: ExpectRound, rounds: Sequence[RoundPlayed], currency: Currency) -> None:
    """Hold a round's latest record against what was expected of it."""
    name = f"round {expected.number}"
    played = next((each for each in reversed(rounds) if each.number == expected.number), None)
    if played is None:
        raise CheckError(f"{name} has not been played to its end")
    report = round_report(played, currency)
    if absent := expected.seats.keys() - report["seats"].keys():
        raise CheckError(f"seat {min(absent)} was not dealt in {name}")
    seats = [(f"{name} seat {n} ", each, report["seats"][n]) for n, each in expected.seats.items()]
    check([(f"{name} ", expected.fields, report), *seats])
