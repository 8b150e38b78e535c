"""`studtable hash-pin`."""

import sys

import click

from controller import supervisor_pins


@click.command("hash-pin")
def hash_pin() -> None:
    """Hash a supervisor's PIN, for `web.supervisors` in the config.

    Asks for the PIN, or reads it from standard input. It is never an argument, which the
    shell's history would keep.
    """
    if sys.stdin.isatty():
        pin = click.prompt("PIN", hide_input=True, confirmation_prompt=True, err=True)
    else:
        pin = sys.stdin.buffer.readline(100).decode(errors="replace")
    click.echo(supervisor_pins.hash_pin(pin.strip()))
