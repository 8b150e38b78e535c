import os
from contextlib import closing
from types import SimpleNamespace

import pytest

from controller import watchdog
from controller.watchdog import Notifier
from tests.notify_socket import NotifySocket


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "4000000")
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid()))
    with closing(NotifySocket("notify")) as listener:
        yield listener


def live_briefly():
    notifier = Notifier()
    notifier.ready()
    notifier.ping()
    notifier.stopping()


def test_systemd_hears_each_stage(systemd):
    live_briefly()
    assert systemd.drain() == ["READY=1", "WATCHDOG=1", "STOPPING=1"]


def test_an_abstract_socket_is_reached(systemd, monkeypatch):
    name = f"studtable-test-{os.getpid()}"
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{name}")
    with closing(NotifySocket(f"\0{name}")) as listener:
        Notifier().ready()
        assert listener.drain() == ["READY=1"]


def test_a_busy_loop_pings_four_times_a_period(systemd, monkeypatch):
    turns = iter(range(400))
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(monotonic=lambda: next(turns) / 100))
    notifier = Notifier()
    for _ in range(400):
        notifier.ping()
    assert systemd.drain() == ["WATCHDOG=1"] * 4


@pytest.mark.parametrize(
    ("name", "value"), [("WATCHDOG_USEC", ""), ("WATCHDOG_USEC", "soon"), ("WATCHDOG_PID", "0")]
)
def test_no_ping_is_sent_unless_this_process_is_watched(systemd, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    live_briefly()
    assert systemd.drain() == ["READY=1", "STOPPING=1"]


def test_outside_systemd_nothing_is_sent_or_logged(systemd, monkeypatch, caplog):
    monkeypatch.delenv("NOTIFY_SOCKET")
    live_briefly()
    assert (systemd.drain(), caplog.text) == ([], "")


def test_a_socket_that_has_gone_does_not_stop_the_table(systemd, caplog):
    systemd.close()
    live_briefly()
    assert "could not tell systemd READY=1" in caplog.text
