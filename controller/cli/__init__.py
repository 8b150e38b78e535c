"""The `studtable` command. Each subcommand's module loads only when it is asked for."""

import errno
import gc
import importlib
import io
import sys
from functools import cache
from typing import Any, Final

import click

from controller import __version__
from controller.errors import FailedCheckError, StudtableError

COMMANDS: Final = (
    "run",
    "demo",
    "bench",
    "soak",
    "shoe-sim",
    "settle",
    "odds",
    "check-config",
    "selftest",
    "learn-deck",
    "shoe-capture",
    "support-bundle",
    "hash-pin",
    "history",
    "recall",
    "report",
    "verify",
    "backup",
    "restore",
    "link",
    "floor",
    "version",
)
_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _UnusableError(click.ClickException):
    exit_code = 2


@cache
def _load(name: str) -> click.Command:
    """What an import makes lasts for good, so the collector is spared it now and from then on."""
    gc.disable()
    try:
        command: click.Command = getattr(importlib.import_module(f"{__name__}.{name}"), name)
    finally:
        gc.freeze()
        gc.enable()
    return command


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name.replace("-", "_")) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FailedCheckError as error:
            raise click.ClickException(str(error)) from error
        except StudtableError as error:
            raise _UnusableError(str(error)) from error
        except OSError as error:
            if error.errno not in _NO_ROOM:
                raise
            sys.stdout = io.StringIO()  # or Python would try the unwritten output again at exit
            raise _UnusableError(
                f"The output could not be written ({error.strerror}), and is incomplete. "
                "Make room on its disk, and run this again."
            ) from error


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="studtable")
@click.option(
    "--log-level",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    default="warning",
    envvar="STUDTABLE_LOG_LEVEL",
    show_default=True,
    help="How much to log to standard error.",
)
def main(log_level: str) -> None:
    """Run, simulate and audit a Caribbean Stud Poker table.

    Exits 0 for success, 1 for a failed check, 2 for bad input or an unusable environment.
    """
    from controller.logs import start_logging

    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may hold what the locale cannot write
        sys.stdout.reconfigure(errors="backslashreplace")
    start_logging(log_level.upper())
