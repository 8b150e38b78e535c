"""A line such as a reader might send, made from the `shoe.pattern` that is to read it."""

import re
import string
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any, Final

from controller.errors import StudtableError

_CHARACTERS: Final = " -" + string.printable + "".join(map(chr, range(1, 0x20)))
"""In order of preference. A space keeps what the pattern leaves open apart from the code."""
_CODE: Final = "\uffff"


def line_with(code: str, pattern: str) -> str:
    """The shortest line in which the pattern finds this code."""
    line = _shortest(_parser.parse(pattern)).replace(_CODE, code)
    if [found["code"] for found in re.finditer(pattern, line) if found["code"]] != [code]:
        raise StudtableError(
            "The simulated scanner cannot make a line in which shoe.pattern finds a card's code. "
            "Check the pattern against the deck map, or give the lines in shoe_text steps."
        )
    return line


def _shortest(parsed: Any) -> str:
    return "".join(_shortest_part(parsed.state, *part) for part in parsed)


def _shortest_part(state: Any, operator: Any, argument: Any) -> str:
    match operator.name:
        case "SUBPATTERN":
            return _CODE if argument[0] == state.groupdict["code"] else _shortest(argument[-1])
        case "ASSERT":
            return _shortest(argument[-1])
        case "BRANCH":
            return max(map(_shortest, argument[1]), key=lambda text: _CODE in text)
        case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
            once = _shortest(argument[-1])
            return once if _CODE in once else once * int(argument[0])
        case "LITERAL" | "NOT_LITERAL" | "IN" | "ANY":
            single = _compiler.compile(_parser.SubPattern(state, [(operator, argument)]))
            return next(filter(single.match, _CHARACTERS), "")
    return ""
