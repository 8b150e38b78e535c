"""`studtable support-bundle`."""

from pathlib import Path

import click

from controller.cli.options import config_option, data_option
from controller.office.new_file import create
from controller.settings.load import load_settings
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
    from controller.office.support.bundle import collect, write_tar, write_zip

    if config is None:
        click.echo("Warning: with no --config, this describes the standard profile.", err=True)
    with create(file) as output:
        try:
            texts = collect(lambda: load_settings(config), data)
            (write_tar if file.name.endswith((".tar.gz", ".tgz")) else write_zip)(output, texts)
            output.flush()
        except BaseException:
            file.unlink()
            raise
    click.echo(f"Wrote {plain(str(file))}: {', '.join(texts)}.")
