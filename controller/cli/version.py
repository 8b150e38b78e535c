"""`studtable version`: the release, and the digest of its files."""

import json

import click

from controller import __version__
from controller.cli.options import json_option
from controller.identity import software_digest


@click.command()
@json_option
def version(as_json: bool) -> None:
    """Print the release, and a digest over every installed file of it.

    With that digest as controls.approved_software, no other software can deal.
    """
    if as_json:
        click.echo(json.dumps({"version": __version__, "software_digest": software_digest()}))
    else:
        click.echo(f"studtable {__version__}\nsoftware_digest {software_digest()}")
