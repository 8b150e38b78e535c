"""A slip as plain text for a receipt printer."""

import textwrap
from collections.abc import Iterator
from typing import Final

from controller.office.records.slip_paper import Paper

COLUMNS: Final = 48
"""What an 80 mm receipt printer fits."""
_LABEL: Final = 14


def slip_lines(paper: Paper, columns: int = COLUMNS) -> Iterator[str]:
    rule, stamps = "=" * columns, [f"*** {stamp} ***" for stamp in paper.stamps]
    yield from ("", rule, *_centred([paper.title, paper.place, *stamps], columns), rule)
    for field in paper.fields:
        for index, line in enumerate(_wrapped(field.text, columns - _LABEL)):
            yield f"{'' if index else field.label:{_LABEL}}{line}"
    for note in paper.notes:
        yield from ("", *_wrapped(note, columns))
    for heading, labels in paper.blanks.items():
        yield from ("", heading)
        for label in labels:
            yield from ("", f"{label:{_LABEL}}".ljust(columns, "_"))
    yield ""
    yield from (paper.record[at : at + columns] for at in range(0, len(paper.record), columns))
    yield from (*_centred(stamps, columns), rule)  # again, as the top of a roll is easily torn off


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False)


def _centred(texts: list[str], width: int) -> list[str]:
    return [line.center(width).rstrip() for text in texts for line in _wrapped(text, width)]
