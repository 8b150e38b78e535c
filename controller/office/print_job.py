"""One job for the table's printer, in a process of its own. `controller.printing` starts it."""

import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

import msgspec
from escpos.printer import Dummy

from controller.devices.printer import PrinterError, PrinterLine, open_printer
from controller.errors import StudtableError
from controller.journal.store.reader import Reader
from controller.office.records.round_slips import InDoubtError, RoundSlips, SlipDetails
from controller.office.records.slip_paper import Paper, word_slip
from controller.office.records.slip_text import slip_lines
from controller.printing import Begun, Ended, PrintJob, PrintRequest


def escpos_bytes(paper: Paper, columns: int) -> bytes:
    printer = Dummy()
    printer.hw("INIT")
    # Nearly every printer has this page, and left alone the library picks rarer ones for accents.
    printer.magic.encoder.used_encodings.add("CP1252")
    for line in slip_lines(paper, columns):
        printer.textln(unicodedata.normalize("NFC", line))
    printer.cut()
    return bytes(printer.output)


def print_slips(request: PrintRequest) -> Ended:
    with open_printer(request.printer) as line:
        line.check()
        # Read only now, so that a slip which was cancelled meanwhile is not printed.
        with Reader(Path(request.data), revealed=True) as records:
            slips = RoundSlips(records, request.job.round)
            if not {slip.number for slip in slips.all}.issuperset(request.job.numbers or ()):
                return Ended(is_deferred=True)
            for slip in _to_print(slips, request.job):
                _send(slip, slips, records, line, request)
        line.finish()
    return Ended()


def _to_print(slips: RoundSlips, job: PrintJob) -> list[SlipDetails]:
    asked = (slip for slip in slips.standing if job.numbers is None or slip.number in job.numbers)
    return sorted((s for s in asked if s.number not in job.begun), key=lambda slip: slip.is_envy)


def _send(
    slip: SlipDetails, slips: RoundSlips, records: Reader, line: PrinterLine, request: PrintRequest
) -> None:
    """It is counted as printed when the printer has room for it, and before its first byte."""
    line.await_room()
    (mark,) = slips.print([slip])
    _report(Begun(slip.number))
    line.write(escpos_bytes(word_slip(records, slip, mark), request.printer.columns))


def _report(report: Begun | Ended) -> None:
    with suppress(BrokenPipeError):  # the table has died, and its winner still needs the slip
        os.write(sys.stdout.fileno(), msgspec.json.encode(report) + b"\n")


def main() -> None:
    os.nice(5)  # below the sensor scan
    request = msgspec.json.decode(sys.stdin.buffer.read(), type=PrintRequest)
    try:
        _report(print_slips(request))
    except PrinterError as error:
        _report(Ended(error.fault, str(error)))
    except InDoubtError:
        _report(Ended(is_deferred=True))
    except StudtableError as error:
        _report(Ended("hung", str(error)))


if __name__ == "__main__":
    main()
