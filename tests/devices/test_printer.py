"""Slips on an ESC/POS printer, which here is a file, a pipe, a pty or a socket on loopback."""

import itertools
import os
import socket
import sys
import threading
from contextlib import ExitStack, closing, suppress

import pytest
from msgspec.structs import replace

from controller import printing
from controller.devices import printer
from controller.devices.shoe.port import open_port
from controller.errors import StudtableError
from controller.journal.store import prints
from controller.office import print_job
from controller.settings.load import load_settings
from controller.settings.model import PrinterSettings
from controller.table import actions
from hw_sim.rig import RealtimeRig, VirtualRig
from tests.cli.test_records import run
from tests.devices.escpos_reader import slips_in
from tests.devices.shoe.readers import PtyReader, until
from tests.table.playing import (
    JUNK,
    ROYAL,
    finish,
    key,
    key_next,
    lock_bets,
    reveal,
    said,
    settings_from,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def paper(tmp_path):
    (tmp_path / "lp0").touch()
    return tmp_path / "lp0"


@pytest.fixture
def table(tmp_path, stack, monkeypatch):
    monkeypatch.setattr(printing, "RETRY_S", 0.05)

    def start(keys, more="", kind=VirtualRig):
        settings = settings_from(f"printer: {keys}\n{more}", tmp_path)
        return stack.enter_context(kind(settings, tmp_path / "data", sync=False))

    return start


def win(rig):
    reveal(rig, {1: ROYAL}, jackpot=[1])
    key_next(rig)


def marks(data):
    return ["copy" if "COPY" in slip else "original" for slip in slips_in(data)]


def await_printer(rig, state):
    until(lambda: rig.wait(50) or rig.view.printer == state)


class NetworkPrinter(threading.Thread):
    """It answers the status commands. One that `hangs` stops at the first byte of a slip."""

    def __init__(self, *, has_paper=True, hangs=False):
        super().__init__(daemon=True)
        self.has_paper, self.hangs, self.received = has_paper, hangs, b""
        self.has_hung, self._released = threading.Event(), threading.Event()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.keys = f"{{host: 127.0.0.1, port: {self.port}}}"
        self.start()

    def run(self):
        with suppress(OSError):
            while True:
                with self._listener.accept()[0] as connection, suppress(ConnectionError):
                    self._serve(connection)

    def _serve(self, connection):
        while data := connection.recv(4096):
            if data.startswith(b"\x10\x04"):
                connection.send(b"\x72" if data[2] == 4 and not self.has_paper else b"\x12")
            elif self.hangs:
                self.has_hung.set()
                self._released.wait()
                return
            else:
                self.received += data

    def mend(self):
        self.hangs = False
        self._released.set()

    def close(self):
        self.mend()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


@pytest.mark.parametrize("language", ["en", "es", "pt"])
def test_the_paper_says_what_the_slip_says(table, paper, tmp_path, language):
    rig = table(f"{{device: {paper}}}", f"table: {{language: {language}, id: Ação Ñ€ Łódź}}")
    reveal(rig, {1: ROYAL}, jackpot=[1])
    assert paper.read_bytes() == b""
    key_next(rig)
    (slip,) = slips_in(paper.read_bytes())
    assert "Ação Ñ€ Łódź" in slip

    # With the list of prints begun afresh, the command gives the same slip as an original.
    (rig.data / prints.PRINTS).unlink()
    prints.begin(rig.data, 0, sync=False)
    assert slip == run(rig.data, "recall 1 --slip").stdout


def test_every_slip_of_a_round_is_printed_once_with_the_prize_first(table, paper):
    config = "jackpot: {envy: {royal_flush: 100}}"
    rig = table(f"{{device: {paper}, columns: 42}}", config)
    reveal(rig, {1: JUNK, 2: ROYAL}, jackpot=[1, 2])
    finish(rig)
    rig.restart()
    rig.power_cut(1000)
    slips = slips_in(paper.read_bytes())
    assert [("ENVY" in slip, "COPY" in slip) for slip in slips] == [(False, False), (True, False)]
    assert max(map(len, "".join(slips).splitlines())) == 42


def test_a_missing_printer_is_shown_and_prints_the_original_even_after_a_restart(table, paper):
    paper.unlink()
    rig = table(f"{{device: {paper}}}")
    assert (rig.view.printer, "PRINTER" in said(rig)) == ("missing", True)
    win(rig)
    finish(rig)
    rig.power_cut(1000)
    assert not paper.exists()
    paper.touch()
    await_printer(rig, "ready")
    assert (marks(paper.read_bytes()), rig.view.warnings) == (["original"], ())


def test_slips_wait_through_later_rounds_and_a_restart_but_not_for_days(table, paper):
    paper.unlink()
    rig = table(f"{{device: {paper}}}")
    for pause_ms in (printing.WAITING_MS + 60_000, 0, 0):
        win(rig)
        finish(rig)
        rig.power_cut(pause_ms)
    assert "COPY" not in run(rig.data, "recall 3 --slip").stdout  # as the pit would
    reveal(rig, {1: JUNK})
    finish(rig)
    lock_bets(rig, [1])
    rig.restart()
    paper.touch()
    await_printer(rig, "ready")
    rig.restart()
    (slip,) = slips_in(paper.read_bytes())
    assert ("T1-2-1-" in slip, "COPY" in slip) == (True, False)


def test_a_slip_that_is_cancelled_while_it_waits_is_never_printed(table, paper):
    paper.unlink()
    rig = table(f"{{device: {paper}}}")
    win(rig)
    with key(rig):
        rig.supervise(actions.VoidRound("other"))
    paper.touch()
    await_printer(rig, "ready")
    assert paper.read_bytes() == b""


def test_one_with_no_paper_keeps_the_original_and_takes_no_pile_of_reprints(table, stack):
    far_end = stack.enter_context(closing(NetworkPrinter(has_paper=False)))
    rig = table(far_end.keys)
    win(rig)
    assert (rig.view.printer, far_end.received) == ("no_paper", b"")
    for _ in range(3):
        rig.runtime.reprint(1)
    far_end.has_paper = True
    await_printer(rig, "ready")
    assert marks(far_end.received) == ["original"]


def test_a_round_is_played_while_the_printer_hangs_and_its_slip_is_not_sent_twice(table, stack):
    far_end = NetworkPrinter(hangs=True)
    rig = table(far_end.keys)
    stack.callback(far_end.close)
    rig._service.wait_for_printer = lambda: None  # only the bench waits
    win(rig)
    assert far_end.has_hung.wait(60)
    finish(rig)
    reveal(rig, {1: JUNK})
    assert finish(rig)
    rig._service._printing._process.kill()  # as the table does in the end
    await_printer(rig, "unfinished")

    far_end.mend()
    rig.runtime.reprint(1)
    await_printer(rig, "ready")
    assert marks(far_end.received) == ["copy"]


def test_the_bench_in_real_time_waits_for_its_printer_at_the_end(table, stack, tmp_path):
    line = stack.enter_context(closing(PtyReader(tmp_path)))
    config = "table: {seats: 1}\nshoe: {protocol: angeleye}"
    rig = table(f"{{device: {line.port}}}", config, RealtimeRig)
    win(rig)
    rig.close()
    assert marks(line.read()) == ["original"]


@pytest.fixture
def unprinted(tmp_path):
    """A folder with one slip that has not been printed."""
    with VirtualRig(settings_from("", tmp_path), tmp_path / "data", sync=False) as rig:
        win(rig)
    return rig.data


def print_round(data, **keys):
    request = printing.PrintRequest(str(data), PrinterSettings(**keys), printing.PrintJob(1))
    return print_job.print_slips(request)


def test_no_printer_that_cannot_take_a_slip_spends_it(unprinted, paper, stack, monkeypatch):
    monkeypatch.setattr(printer, "PATIENCE_S", 0.05)
    os.mkfifo(pipe := paper.with_name("pipe"))
    stack.callback(os.close, stuffed := os.open(pipe, os.O_RDWR | os.O_NONBLOCK))
    os.write(stuffed, bytes(2**20))
    (switched_off := NetworkPrinter()).close()
    shoe = stack.enter_context(closing(PtyReader(paper.parent)))
    stack.enter_context(closing(open_port(replace(load_settings().shoe, port=str(shoe.port)))))
    for keys, fault in [
        ({"device": str(shoe.port)}, "missing"),
        ({"device": str(pipe)}, "hung"),
        ({"device": "/dev/full"}, "no_paper"),
        ({"device": str(paper.parent)}, "missing"),
        ({"host": "127.0.0.1", "port": switched_off.port}, "missing"),
    ]:
        with pytest.raises(printer.PrinterError) as raised:
            print_round(unprinted, **keys)
        assert raised.value.fault == fault
    print_round(unprinted, device=str(paper))
    assert marks(paper.read_bytes()) == ["original"]


def test_one_that_takes_a_slip_and_never_ends_the_job_has_hung(unprinted, stack, monkeypatch):
    monkeypatch.setattr(printer, "PATIENCE_S", 0.05)
    far_end = stack.enter_context(closing(NetworkPrinter(hangs=True)))
    with pytest.raises(printer.PrinterError, match="did not end the job"):
        print_round(unprinted, host="127.0.0.1", port=far_end.port)


def print_and_die_at(step, data, paper):
    """In a child, which is killed at this line of the print. False if it got through."""
    watched, steps = {each.__file__ for each in (print_job, printer, prints)}, itertools.count()

    def trace(frame, event, _):
        if frame.f_code.co_filename not in watched or frame.f_code.co_name == "escpos_bytes":
            return None
        if event == "line" and next(steps) == step:
            os._exit(1)
        return trace

    if not (child := os.fork()):
        try:
            sys.settrace(trace)
            print_round(data, device=str(paper))
        finally:
            os._exit(0)
    return os.waitpid(child, 0)[1] != 0


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_kill_at_any_line_of_a_print_yields_one_original_at_most(unprinted, paper):
    outcomes = set()
    for step in itertools.count():
        paper.write_bytes(b"")
        (unprinted / prints.PRINTS).unlink()
        prints.begin(unprinted, 0, sync=False)
        was_killed = print_and_die_at(step, unprinted, paper)
        print_round(unprinted, device=str(paper))
        outcomes.add(tuple(marks(paper.read_bytes())))
        if not was_killed:
            break
    assert outcomes == {("original",), ("copy",), ("original", "copy")}


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("device: lp0, host: till", "give one of them"),
        ("device: 'socket://till:9100'", "printer.device: .*is a URL"),
        ("port: 9101", "give its host"),
    ],
)
def test_a_config_names_one_printer(tmp_path, keys, complaint):
    with pytest.raises(StudtableError, match=complaint):
        settings_from(f"printer: {{{keys}}}", tmp_path)
