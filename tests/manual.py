"""The manual's recipes, as a reader would copy them."""

import re
import textwrap
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"


def copy_out(page, name, folder):
    """Save the code block whose first line is a comment with this file's name."""
    text = (DOCS / page).read_text(encoding="utf-8")
    (block,) = re.findall(rf"(?ms)^ *```\w+\n( *# {re.escape(name)}\n.*?)^ *```", text)
    (folder / name).write_text(textwrap.dedent(block), encoding="utf-8")
    return folder / name
