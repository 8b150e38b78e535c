"""Results as JUnit XML, for a CI server."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from controller.errors import StudtableError
from controller.settings.words import visible
from hw_sim.bench.play import ScenarioResult


def write_junit(path: Path, results: Sequence[ScenarioResult]) -> None:
    totals = {
        "name": "studtable bench",
        "tests": str(len(results)),
        "failures": str(sum(result.failure is not None for result in results)),
        "errors": "0",
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    suites = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(suites, "testsuite", totals)
    for result in results:
        case = ElementTree.SubElement(
            suite,
            "testcase",
            classname=visible(result.path.absolute().parent.name),
            name=visible(result.path.stem),
            file=visible(str(result.path)),
            time=f"{result.seconds:.3f}",
        )
        if failure := result.failure:
            messages = [visible(message) for message in failure.messages]
            element = ElementTree.SubElement(case, "failure", message="; ".join(messages))
            element.text = "\n".join([*messages, "", failure.timeline])
    ElementTree.indent(suites)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ElementTree.tostring(suites, "utf-8", xml_declaration=True) + b"\n")
    except OSError as error:
        raise StudtableError(
            f"Cannot write {path}: {error.strerror}. Name another file with --junit."
        ) from error
