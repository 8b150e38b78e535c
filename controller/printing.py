"""Has each slip printed once it is issued, from a thread that the table never waits for.

The slips are read, worded and sent by `controller.office.print_job`, in a process of its own, so
that the table loads none of the office and a printer that hangs can be abandoned.
"""

import importlib.util
import logging
import math
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from controller.devices.printer import PrinterError, open_printer, require_printer
from controller.errors import StudtableError
from controller.journal.store import prints
from controller.journal.store.reader import Reader
from controller.journal.store.source import FOREVER, Stored
from controller.names import PrinterFault, PrinterState
from controller.runtime import Runtime
from controller.settings.model import PrinterSettings
from controller.table.events import PrinterStatus
from controller.table.records import Record, SlipIssued

log = logging.getLogger(__name__)

RETRY_S: Final = 3.0
PROBE_S: Final = 30.0
JOB_LIMIT_S: Final = 120.0
UNFINISHED_S: Final = 600.0
"""How long a slip that broke off is warned of, unless another is printed whole."""
STOP_LIMIT_S: Final = 4.0
"""How long a print may delay a live table's stop."""
WAITING_MS: Final = 24 * 3600 * 1000
"""An older slip is not printed at a start, or a new printer would print every prize long paid."""
_AWAY: Final = ("missing", "no_paper")


class PrintJob(Struct):
    round: int
    numbers: list[str] | None = None
    """The slips to print if they still stand. None is all of the round's."""
    begun: list[str] = []
    """These are never sent again unasked, since the printer may hold them."""


class PrintRequest(Struct, frozen=True):
    data: str
    printer: PrinterSettings
    job: PrintJob


class Begun(Struct, frozen=True, tag=True):
    number: str


class Ended(Struct, frozen=True, tag=True):
    """The job's last word."""

    fault: PrinterFault | None = None
    cause: str = ""
    is_deferred: bool = False
    """Its round is being corrected, or its records cannot be read until the next REVEAL."""


_REPORTS: Final[msgspec.json.Decoder[Begun | Ended]] = msgspec.json.Decoder(Begun | Ended)


def _left_waiting(data: Path) -> list[Stored[SlipIssued]]:
    """The recent slips whose originals had not been printed when the table stopped."""
    try:
        with Reader(data, revealed=True) as records:
            first = records.span((records.latest_ms() or 0) - WAITING_MS, FOREVER).start
            # Past the head too, since a slip may be issued while a later round hides its cards.
            rows = list(records.paged("slip", first - 1, FOREVER))
            waiting = prints.unprinted(data, (row.seq for row in rows))
            return [records.typed(row, SlipIssued) for row in rows if row.seq in waiting]
    except StudtableError as error:
        log.warning("slips from before this start will not print themselves: %s", error)
        return []


class Printing:
    """Start it before the table's loop."""

    def __init__(self, runtime: Runtime, printer: PrinterSettings, data: Path) -> None:
        self._runtime = runtime
        self._printer = printer
        self._data = data
        self._jobs: deque[PrintJob] = deque()
        self._state: PrinterState = "none"
        self._unfinished_until_s = -math.inf
        self._process: subprocess.Popen[bytes] | None = None
        self._changed = threading.Condition()
        self._has_news, self._is_busy, self._is_closing = True, False, False
        self._queue(_left_waiting(data))
        self._show("ready", "")
        runtime.watch(lambda view, records: self._queue(records))
        runtime.reprint = self._reprint
        threading.Thread(target=self._run, name="printer", daemon=True).start()

    def wait_idle(self, limit_s: float = JOB_LIMIT_S) -> None:
        """Wait until every slip has been tried."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._has_news or self._is_busy), limit_s)

    def finish(self, limit_s: float = STOP_LIMIT_S) -> None:
        self.wait_idle(limit_s)
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
            if self._process:
                self._process.kill()

    def _queue(self, records: Iterable[Record | Stored[SlipIssued]]) -> None:
        issued: dict[int, list[str]] = {}
        for record in records:
            if isinstance(record.fact, SlipIssued) and record.round is not None:
                issued.setdefault(record.round, []).append(record.fact.number)
        for number, slips in issued.items():
            self._add(PrintJob(number, slips))

    def _reprint(self, number: int) -> None:
        """Asking again while the round's slips wait for the printer adds no copies."""
        is_waiting = any(job.round == number and not job.begun for job in self._jobs.copy())
        self._add(*[] if is_waiting else [PrintJob(number)])

    def _add(self, *jobs: PrintJob) -> None:
        with self._changed:
            self._jobs.extend(jobs)
            self._has_news = True
            self._changed.notify_all()

    def _run(self) -> None:
        while self._await_work():
            try:
                self._work()
            except PrinterError as error:
                self._show(error.fault, str(error))
            else:
                is_unfinished = time.monotonic() < self._unfinished_until_s
                self._show("unfinished" if is_unfinished else "ready", "")

    def _await_work(self) -> bool:
        pause_s = RETRY_S if self._state in _AWAY else PROBE_S
        with self._changed:
            self._is_busy = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._has_news or self._is_closing, pause_s)
            self._has_news, self._is_busy = False, not self._is_closing
            return self._is_busy

    def _work(self) -> None:
        if not importlib.util.find_spec("escpos"):
            raise PrinterError("missing", "python-escpos is not installed; add the extra `printer`")
        if not self._jobs:
            require_printer(self._printer)
        elif self._state in _AWAY:  # this is far cheaper than a process that finds it still away
            with open_printer(self._printer) as line:
                line.check()
        for job in self._jobs.copy():
            self._print(job)

    def _print(self, job: PrintJob) -> None:
        begun, ended = self._run_job(job)
        job.begun += begun
        if begun:
            self._unfinished_until_s = time.monotonic() + UNFINISHED_S if ended.fault else -math.inf
        if ended.fault:
            raise PrinterError("unfinished" if begun else ended.fault, ended.cause)
        if not ended.is_deferred:
            self._jobs.remove(job)

    def _run_job(self, job: PrintJob) -> tuple[list[str], Ended]:
        request = msgspec.json.encode(PrintRequest(str(self._data), self._printer, job))
        try:
            # python-escpos leaves a new temporary folder behind each time that it is imported.
            with tempfile.TemporaryDirectory(prefix="studtable-print-") as scratch:
                output = self._output_of_job(request, os.environ | {"TMPDIR": scratch})
        except OSError as error:
            return [], Ended("hung", f"its job could not be started ({error})")
        reports = _REPORTS.decode_lines(output)
        ends = (report for report in reports if isinstance(report, Ended))
        begun = [report.number for report in reports if isinstance(report, Begun)]
        return begun, next(ends, Ended("hung", "its job was stopped"))

    def _output_of_job(self, request: bytes, environment: dict[str, str]) -> bytes:
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "controller.office.print_job"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            start_new_session=True,  # Ctrl-C is for the table, which lets a print finish
        ) as process:
            with self._changed:
                self._process = process
                if self._is_closing:
                    process.kill()
            try:
                return process.communicate(request, JOB_LIMIT_S)[0]
            except subprocess.TimeoutExpired:
                process.kill()
                return process.communicate()[0]

    def _show(self, state: PrinterState, cause: str) -> None:
        if state != self._state and not self._is_closing:
            self._state = state
            self._runtime.submit(PrinterStatus(state))
            if cause:
                log.warning("the printer, %s, is in trouble: %s", self._printer.address, cause)
