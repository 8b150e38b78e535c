"""Collecting a bundle's parts, and packing them."""

import io
import tarfile
import time
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

import click

from controller.errors import StudtableError
from controller.office.support import parts
from controller.office.support.redact import Redactor
from controller.settings.model import Settings
from controller.terminal import plain


def collect(settings: Callable[[], Settings], data: Path) -> dict[str, bytes]:
    """A table in trouble is what a bundle is for, so no part's failure stops the others."""
    try:
        redactor = Redactor(settings())
    except StudtableError:
        redactor = Redactor(None)
    collectors: dict[str, Callable[[], str]] = {
        "version.txt": parts.version,
        "config.txt": lambda: parts.config(settings()),
        "devices.txt": lambda: parts.devices(settings(), data),
        "log.txt": lambda: redactor.without_cards(redactor.without_secrets(parts.log())),
        "verify.txt": lambda: redactor.without_cards(parts.verify(data)),
    }
    texts = {}
    for name, collect in collectors.items():
        try:
            text = redactor.without_secrets(collect())
        except (StudtableError, OSError) as error:
            text = redactor.without_secrets(f"Not collected: {error}")
            click.echo(f"Warning: {name}: {plain(text)}", err=True)
        texts[name] = "".join(f"{plain(line)}\n" for line in text.splitlines()).encode()
    return texts


def write_zip(output: BinaryIO, texts: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(output, "w") as archive:
        for name, text in texts.items():
            # The format has no date before 1980, and a Pi with no clock starts in 1970.
            member = zipfile.ZipInfo(name, max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0)))
            archive.writestr(member, text, zipfile.ZIP_DEFLATED)


def write_tar(output: BinaryIO, texts: Mapping[str, bytes]) -> None:
    with tarfile.open(fileobj=output, mode="w:gz") as archive:
        for name, text in texts.items():
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(text), int(time.time())
            archive.addfile(member, io.BytesIO(text))
