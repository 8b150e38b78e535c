"""Configs written to a test's folder, loaded or refused."""

import pytest

from controller.errors import StudtableError
from controller.settings.load import load_settings


def write(folder, content, name="table.yaml"):
    file = folder / name
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def load(folder, content):
    return load_settings(str(write(folder, content)))


def refusal(folder, content):
    """The message, with the folder left out of the file's name."""
    with pytest.raises(StudtableError) as caught:
        load(folder, content)
    return str(caught.value).replace(f"{folder}/", "")
