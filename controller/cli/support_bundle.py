"""`studtable support-bundle`."""

import io
import tarfile
import time
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import BinaryIO

import click

from controller.cli.options import config_option, data_option
from controller.errors import StudtableError
from controller.office.new_file import create
from controller.settings.load import load_settings
from controller.settings.model import Settings
from controller.terminal import plain


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@config_option
@data_option
def support_bundle(file: Path, config: str | None, data: Path) -> None:
    """Collect the version, config, device health, log and `verify` in FILE.

    It holds no secret and no card, and is safe while the table runs. FILE is a zip archive, unless
    its name ends .tar.gz.
    """
    if config is None:
        click.echo("Warning: with no --config, this describes the standard profile.", err=True)
    with create(file) as output:
        try:
            texts = collect(lambda: load_settings(config), data)
            (_tar if file.name.endswith((".tar.gz", ".tgz")) else write_zip)(output, texts)
            output.flush()
        except BaseException:
            file.unlink()
            raise
    click.echo(f"Wrote {plain(str(file))}: {', '.join(texts)}.")


def collect(settings: Callable[[], Settings], data: Path) -> dict[str, bytes]:
    """A table in trouble is what a bundle is for, so no part's failure stops the others."""
    from controller.cli.support import parts
    from controller.cli.support.redact import Redactor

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


def _tar(output: BinaryIO, texts: Mapping[str, bytes]) -> None:
    with tarfile.open(fileobj=output, mode="w:gz") as archive:
        for name, text in texts.items():
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(text), int(time.time())
            archive.addfile(member, io.BytesIO(text))
