"""Text that people typed, made safe to show outside a web page."""

import unicodedata
from typing import Final

# Controls, format marks (bidi overrides among them), surrogates and line separators.
_UNSAFE_CATEGORIES: Final = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})


def plain(text: str) -> str:
    r"""Make visible whatever could move the cursor or reorder a line: ESC becomes `\x1b`."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNSAFE_CATEGORIES else char
        for char in text
    )
