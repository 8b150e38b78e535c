"""A command's output file, which is private and never takes the place of another."""

import os
from pathlib import Path
from typing import BinaryIO

from controller.errors import StudtableError
from controller.terminal import plain


def create(file: Path) -> BinaryIO:
    try:
        return os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb")
    except FileExistsError:
        raise StudtableError(f"{plain(str(file))} already exists. Give another name.") from None
    except OSError as error:
        raise StudtableError(
            f"Cannot write {plain(str(file))} ({error.strerror}). Check the folder and its space."
        ) from None
