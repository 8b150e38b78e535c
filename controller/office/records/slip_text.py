"""A slip as plain text for a receipt printer."""

import textwrap
from collections.abc import Iterator
from typing import Final

from controller.office.records.slip_paper import Paper

COLUMNS: Final = 48
"""What an 80 mm receipt printer fits."""
_LABEL: Final = 14
_RULE: Final = "=" * COLUMNS


def slip_lines(paper: Paper) -> Iterator[str]:
    stamps = [f"*** {stamp} ***" for stamp in paper.stamps]
    yield from ("", _RULE, *_centred(paper.title, paper.place, *stamps), _RULE)
    for field in paper.fields:
        for index, line in enumerate(_wrapped(field.text, COLUMNS - _LABEL)):
            yield f"{'' if index else field.label:{_LABEL}}{line}"
    for note in paper.notes:
        yield from ("", *_wrapped(note))
    for heading, labels in paper.blanks.items():
        yield from ("", heading)
        for label in labels:
            yield from ("", f"{label:{_LABEL}}".ljust(COLUMNS, "_"))
    yield ""
    yield from (paper.record[at : at + COLUMNS] for at in range(0, len(paper.record), COLUMNS))
    yield from (*_centred(*stamps), _RULE)  # again, since the top of a roll is easily torn off


def _wrapped(text: str, width: int = COLUMNS) -> list[str]:
    return textwrap.wrap(text, width, break_on_hyphens=False)


def _centred(*texts: str) -> list[str]:
    return [line.center(COLUMNS).rstrip() for text in texts for line in _wrapped(text)]
