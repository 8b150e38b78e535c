"""Name the fault in a wire from what moved when it was worked."""

from collections.abc import Mapping, Set

from controller.devices.selftest.technician import Finding
from controller.settings.model import GpioLine
from controller.settings.pins import pin_text


def diagnose(
    line: GpioLine,
    names: Mapping[GpioLine, str],
    active_before: Set[GpioLine],
    changed: Set[GpioLine],
) -> Finding:
    """The same reasoning serves inputs and outputs."""
    name, pin = names[line], pin_text(line)
    others = ", ".join(
        sorted(f"{names.get(each, 'a spare pin')} ({pin_text(each)})" for each in changed - {line})
    )
    if others and line in changed:
        return Finding(name, "shorted", f"{pin} moves {others} with it. Look for touching wires.")
    if others:
        return Finding(
            name,
            "swapped",
            f"{others} answered in place of {pin}. Move the wire, or change the config.",
        )
    if changed and line in active_before:
        level = "high" if line.active_low else "low"
        return Finding(
            name, "inverted", f"{pin} works backwards. In the config, write: {pin} active {level}"
        )
    if line in active_before:
        return Finding(name, "stuck", f"{pin} is always on. Look for a short or a jammed part.")
    if not changed:
        return Finding(name, "dead", f"{pin} did nothing. Check the part, its power and its wire.")
    return Finding(name, "ok", pin)
