"""A line such as a reader might send, made from the `shoe.pattern` that is to read it."""

import re
import string
from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from controller.errors import StudtableError

_CHARACTERS: Final = " -" + string.printable + "".join(map(chr, range(1, 0x20)))
"""In order of preference. A space keeps what the pattern leaves open apart from the code."""
_CODE: Final = "\uffff"
_TOKEN: Final = re.compile(
    r"""
      (?P<no_text>   \\(?![0-7]{3})[1-9]\d? | \(\? (?: \#[^)]* | P=\w+ | [a-zA-Z]+ ) \) )
    | (?P<group>     \( (?: \? (?: P<\w+> | <?[=!] | > | [a-zA-Z-]*: ) )? )
    | (?P<repeat>    [*+?] | \{ (?=[\d,]) (?P<least>\d*) ,? \d* \} ) [?+]?
    | (?P<character> \[ \^?+ \]?+ (?: \\. | [^]] )* \]
                   | \\ (?: x.. | u.{4} | U.{8} | N\{.*?\} | [0-7]{1,3} | . )
                   | [^|)] )
    | [|)]
    """,
    re.VERBOSE | re.DOTALL,
)


def line_with(code: str, pattern: str) -> str:
    """The shortest line in which the pattern finds this code."""
    line = _shortest(_TOKEN.finditer(pattern)).replace(_CODE, code)
    if [found["code"] for found in re.finditer(pattern, line) if found["code"]] != [code]:
        raise StudtableError(
            "The simulated scanner cannot make a line in which shoe.pattern finds a card's code. "
            "Check the pattern against the deck map, or give the lines in shoe_text steps."
        )
    return line


def _shortest(tokens: Iterator[re.Match[str]]) -> str:
    """Text that fits, as far as the end of the group. A branch with the code in it is preferred."""
    branches: list[list[str]] = [[]]
    for token in takewhile(lambda token: token[0] != ")", tokens):
        parts = branches[-1]
        if token[0] == "|":
            branches.append([])
        elif token["group"]:
            inside = _shortest(tokens)
            parts.append({"(?P<code>": _CODE, "(?!": "", "(?<!": ""}.get(token[0], inside))
        elif token["repeat"] and parts and _CODE not in parts[-1]:
            parts[-1] *= int(token["least"] or token["repeat"] == "+")
        elif token["character"]:
            parts.append(next(filter(re.compile(token[0]).fullmatch, _CHARACTERS), ""))
        elif token["no_text"]:
            parts.append("")
    return max(map("".join, branches), key=lambda text: _CODE in text)
