"""Play several soaks at once, each in a process of its own."""

import logging
import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from controller.errors import StudtableError
from controller.logs import start_logging
from hw_sim.bench.session import sigterm_as_interrupt

_T = TypeVar("_T")
Progress = Callable[[int], None]


def play_all(soaks: Sequence[Callable[[Progress], _T]], progress: Progress) -> list[_T]:
    """Gives their results in order, whichever ends first. `progress` hears the rounds of all."""
    if len(soaks) == 1:
        return [soaks[0](progress)]
    context = multiprocessing.get_context("spawn")  # a fork would copy the progress bar's locks
    log_level = logging.getLogger("controller").getEffectiveLevel()
    played: dict[Connection, int] = {}
    results: dict[Connection, _T] = {}
    with ExitStack() as processes, ExitStack() as pipes:
        for soak in soaks:
            pipe, far_end = context.Pipe(duplex=False)
            played[pipes.enter_context(pipe)] = 0
            process = context.Process(target=_play, args=(soak, far_end, log_level))
            with far_end, _ctrl_c_ignored():
                process.start()
            processes.callback(process.join)
        while playing := [pipe for pipe in played if pipe not in results]:
            ready = wait(playing)
            for pipe in (pipe for pipe in playing if pipe in ready):
                match _receive(pipe):
                    case int(rounds):
                        played[pipe] = rounds
                    case StudtableError() as error:
                        raise error
                    case [result]:
                        results[pipe] = result
            progress(sum(played.values()))
    return [results[pipe] for pipe in played]


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """A process started meanwhile ignores it for good, even before it could catch it."""
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def _receive(pipe: Connection) -> Any:
    try:
        return pipe.recv()
    except EOFError:
        raise StudtableError(
            "One of the soak's processes died. If the system ran out of memory, use fewer --jobs."
        ) from None


def _play(soak: Callable[[Progress], object], pipe: Connection, log_level: int) -> None:
    """Once nobody is listening, the next round's report fails, and the soak tidies up."""
    start_logging(log_level)
    with suppress(BrokenPipeError, KeyboardInterrupt), sigterm_as_interrupt():
        try:
            pipe.send([soak(pipe.send)])
        except StudtableError as error:
            pipe.send(StudtableError(str(error)))
