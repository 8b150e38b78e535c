"""A bar on a terminal's standard error, for work that grows with the records.

Only a command's own thread draws one, so the screens and the copiers may run the same code.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Final, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

_T = TypeVar("_T")

MANY: Final = 5000
"""Fewer records than this take too little time to be worth a bar, or the import of its library."""
_STEPS: Final = 500
_BARS: Final = f"{__name__}.bars"


@contextmanager
def progress(
    what: str, total: int | None = None, *, is_long: bool = True
) -> Iterator[Callable[[int], None]]:
    """Yields what to call with how much of `total` is done. With no total, it shows the time."""
    bars = _bars() if is_long and sys.stderr.isatty() else None
    if bars is None:
        yield lambda done: None
        return
    task = bars.add_task(what, total=total)
    bars.start()
    try:
        yield lambda done: bars.update(task, completed=done)
    finally:
        bars.remove_task(task)
        if not bars.tasks:
            bars.stop()


def _bars() -> "Progress | None":
    import click

    if (command := click.get_current_context(silent=True)) is None:
        return None
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    if _BARS not in command.meta:
        command.meta[_BARS] = Progress(
            *Progress.get_default_columns(),
            TimeElapsedColumn(),
            console=Console(stderr=True),
            refresh_per_second=4,
            transient=True,
            redirect_stdout=False,
        )
        # An error may leave `track` suspended until after its message has been printed.
        command.call_on_close(command.meta[_BARS].stop)
    bars: Progress = command.meta[_BARS]
    return bars


def track(items: Iterable[_T], what: str, total: int, *, each: int = 1) -> Iterator[_T]:
    """The items under a bar. There are about `total`, each the work of `each` records."""
    stride = total // _STEPS + 1
    with progress(what, total, is_long=total * each >= MANY) as show:
        for done, item in enumerate(items):
            if not done % stride:
                show(done)
            yield item
