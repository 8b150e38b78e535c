"""Spotting a greeting, or a word for a failed read, among a deck's codes."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Final, NamedTuple

from controller.poker.cards import DECK

_FEWEST_TO_JUDGE: Final = 4
_KINDS: Final = ("[0-9A-Fa-f]", "[G-Z]", "[g-z]", "[^0-9A-Za-z]")


class _Shape(NamedTuple):
    length: int
    digits: int
    kinds: tuple[int, ...]
    """How many of its characters are of each of `_KINDS`."""


def odd_codes(codes: Collection[str]) -> list[str]:
    """The few codes that are unlike the rest. A deck with no pattern has none."""
    shapes = {code: _shape(code) for code in codes}
    counts = Counter(shapes.values())
    size = min(len(shapes), len(DECK))
    rare = {
        shape
        for shape in counts
        if sum(n for other, n in counts.items() if _alike(shape, other)) <= max(2, size // 12)
    }
    odd = [code for code, shape in shapes.items() if shape in rare]
    return odd if size >= _FEWEST_TO_JUDGE and len(odd) <= max(1, size // 6) else []


def _shape(code: str) -> _Shape:
    kinds = tuple(len(re.findall(kind, code)) for kind in _KINDS)
    return _Shape(len(code), sum(map(str.isdigit, code)), kinds)


def _alike(one: _Shape, other: _Shape) -> bool:
    # A number that is not padded may be a digit or two short.
    if abs(one.length - other.length) > max(1, max(one.length, other.length) // 4):
        return False
    return not (_stands_out(one, other) or _stands_out(other, one))


def _stands_out(shape: _Shape, beside: _Shape) -> bool:
    foreign = sum(own for own, theirs in zip(shape.kinds, beside.kinds, strict=True) if not theirs)
    is_word = not shape.digits and shape.length >= 4 and sum(shape.kinds[1:]) >= 2
    return (
        foreign > 1 or foreign == shape.length or (is_word and beside.digits * 3 >= beside.length)
    )
