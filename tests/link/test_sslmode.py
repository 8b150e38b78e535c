"""Which link.url means TLS. Nothing here connects to anything but a scratch server on loopback."""

import pytest

from controller.settings.model import LinkSettings
from controller.settings.network import sslmode


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("PGHOST", "PGHOSTADDR", "PGSERVICE", "PGSSLMODE"):
        monkeypatch.delenv(name, raising=False)


def mode(url):
    return sslmode(LinkSettings(url, None))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://t12@db.test/pool",
        "postgresql://t12@192.0.2.1:5432/pool?connect_timeout=3",
        "postgresql://[2001:db8::1]:5432/pool",
        "postgresql://localhost:1,db.test:2/pool",
        "postgresql://localhost.db.test/pool",
        "postgresql://localhost@db.test/pool",
        "postgresql://localhost/pool?hostaddr=192.0.2.1",
        "postgresql://localhost/pool?%68ost=db.test",
        "postgresql:///pool?service=jackpots",
        "postgresql://db.test/pool?sslmode=",
        "postgresql://db.test/pool?application_name=sslmode%3Ddisable",
        "host=localhost host = 'db.test'",
        r"host=db.test dbname='a \' sslmode=disable'",
    ],
)
def test_another_machine_is_verified_whatever_the_environment_says(url, monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "disable")
    assert mode(url) == "verify-full"


@pytest.mark.parametrize(
    ("url", "in_force"),
    [
        ("postgresql://db.test/pool?sslmode=disable", "disable"),
        ("host=db.test sslmode='require'", "require"),
        ("postgresql://t12@localhost:5432/pool", "prefer"),
        ("postgresql://127.0.0.1:1,[::1]:2,[::1]/pool", "prefer"),
        ("postgresql://%2Frun%2Fpostgresql/pool", "prefer"),
        ("dbname=pool", "prefer"),
    ],
)
def test_a_named_mode_stands_and_this_machine_needs_no_certificate(url, in_force):
    assert mode(url) == in_force


@pytest.mark.parametrize("name", ["PGHOST", "PGHOSTADDR", "PGSERVICE"])
def test_a_machine_named_by_the_environment_counts(name, monkeypatch):
    monkeypatch.setenv(name, "192.0.2.1")
    assert mode("postgresql:///pool") == "verify-full"


def test_a_server_by_another_name_is_never_spoken_to_in_plain_text(floor):
    url = floor.url + "?host=db.test&hostaddr=127.0.0.1"  # so the name is never looked up
    refused = floor.command("status", url=url)
    assert (refused.exit_code, "sslmode=verify-full" in refused.stderr) == (2, True)
    assert floor.table(url=url).losses == ["server has no TLS"]
    assert floor.command("status", url=url + "&sslmode=disable").exit_code == 0
