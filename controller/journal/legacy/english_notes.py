"""Up to release 0.2.0, two kinds of note held their facts as an English phrase."""

import re
from typing import Final

from msgspec.structs import replace

from controller.table.records import CardChange, DeckChecked, Note

_CHANGE: Final = re.compile(r"card ([1-5]): (\w+) to (\w+)")
_DECK: Final = re.compile(
    r"(\d+) cards(?:, (\d+) unread)?(?:, missing ([^,]+))?(?:, doubled ([^,]+))?(?:, complete)?"
)


def with_facts(note: Note) -> Note:
    """The note as it would be stored today."""
    if note.kind == "corrected" and (found := _CHANGE.fullmatch(note.detail)):
        was = None if found[2] == "unread" else found[2]
        return replace(note, detail="", change=CardChange(int(found[1]), was, found[3]))
    if note.kind == "deck_check" and (found := _DECK.fullmatch(note.detail)):
        count, unread, missing, doubled = found.groups("")
        deck = DeckChecked(int(count), int(unread or 0), (*missing.split(),), (*doubled.split(),))
        return replace(note, detail="", deck=deck)
    return note
