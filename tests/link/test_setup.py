"""The set-up in docs/link.md, followed on a real server: roles, TLS and passwords."""

import json
import re
import shutil
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import psycopg
import pytest

from controller.link.admin import init_pool
from controller.web.feed import start_screens
from hw_sim.postgres import MISSING, OWNER, find_programs, scratch_server, sql
from hw_sim.rig import VirtualRig
from tests.link.floor import Floor, confirmed, eventually
from tests.link.rounds import ORDINARY
from tests.link.stand_in import claim
from tests.needs import require

MANUAL = (Path(__file__).parents[2] / "docs/link.md").read_text()
PASSWORD = "c0rrect 'horse' @staple"


def blocks(language):
    found = re.findall(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    return [textwrap.dedent(block) for block in found]


def make_certificate(folder, name):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
        f"-subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def site():
    """A server set up by the manual, with a simulated pool."""
    programs = find_programs()
    require(programs is not None, MISSING)
    require(shutil.which("openssl") is not None, "openssl is not installed")
    with scratch_server(programs, fsync="off") as server:
        roles, grants = blocks("sql")
        for statement in roles.strip().splitlines():
            sql(server.url("postgres"), statement)
        for role in ("jackpot_owner", "table12"):
            sql(server.url("postgres"), f"ALTER ROLE {role} PASSWORD $${PASSWORD}$$")

        data = server.folder / "data"
        for name in ("server", "stranger"):
            make_certificate(data, name)
        shutil.chown(data / "server.key", data.stat().st_uid)
        access = blocks("text")[0].replace("10.0.40.0/24", "127.0.0.1/32")
        (data / "pg_hba.conf").write_text(f"host all {OWNER} 127.0.0.1/32 trust\n{access}")
        sql(server.url("postgres"), "ALTER SYSTEM SET ssl = on")
        server.kill()
        server.start()

        secret = server.folder / "password"
        secret.write_text(PASSWORD + "\n")
        owner = Floor(secure_url(server, "jackpot_owner"), server.folder)
        init_pool(owner.settings(password_file=secret), simulated=True)
        sql(server.url("jackpots"), "SET ROLE jackpot_owner;" + grants)
        yield server


def secure_url(server, role, trusting="server"):
    options = re.search(r"\?.*sslrootcert=", blocks("yaml")[0])[0]
    return f"{server.url('jackpots', role)}{options}{server.folder}/data/{trusting}.crt"


@pytest.fixture
def floor(site, tmp_path, monkeypatch):
    monkeypatch.setenv("PGPASSWORD", PASSWORD)
    with closing(Floor(secure_url(site, "table12"), tmp_path)) as floor:
        yield floor


def test_a_table_plays_over_tls_with_only_the_granted_privileges(floor, site, monkeypatch):
    monkeypatch.setattr("controller.link.session.CONTACT_S", 0)
    monkeypatch.setattr("controller.link.session.HEARTBEAT_S", 0.01)
    table, royal = floor.table("T12", simulated=True), claim(1, {1: "royal_flush"})
    assert table.send(royal, confirmed(royal)).awards[1] > 10_000_00
    seen = "SELECT seen_at FROM members WHERE name = 'T12'"
    joined = sql(site.url("jackpots"), seen)
    eventually(lambda: sql(site.url("jackpots"), seen) > joined)
    assert (table.losses, floor.status().reconciled) == ([], True)


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM ledger",
        "UPDATE postings SET meter = 0",
        "UPDATE pool SET simulated = false",
        "DELETE FROM members",
        "CREATE TABLE extra ()",
    ],
)
def test_a_tables_role_cannot_rewrite_the_pool(floor, statement):
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        sql(floor.url, statement)


def test_only_the_owner_changes_the_settings(floor):
    result = floor.command("adopt", "--reason", "trying", seed="20000")
    assert result.exit_code == 2
    assert "as the pool's owner" in result.stderr


def test_a_connection_without_tls_or_to_an_untrusted_server_fails(floor, site):
    clear = floor.command("status", url=site.url("jackpots", "table12") + "?sslmode=disable")
    assert "refused the login" in clear.stderr
    stranger = floor.command("status", url=secure_url(site, "table12", trusting="stranger"))
    assert "certificate verify failed" in stranger.stderr


def test_a_mended_password_file_needs_no_restart(floor, tmp_path):
    secret = tmp_path / "password"
    table = floor.table("T13", simulated=True, password_file=secret)
    assert table.losses == ["bad link.password_file"]
    draft = tmp_path / "draft"
    draft.write_text("wrong")
    draft.rename(secret)
    eventually(lambda: table.losses[-1] == "login refused")
    secret.write_bytes(b"\xef\xbb\xbf" + PASSWORD.encode() + b"\r\n")
    eventually(lambda: table.meter)


@pytest.mark.parametrize("content", [b"", b"horse\nstaple", b"\xffhorse", b"horse" * 300])
def test_a_bad_password_file_is_named_and_not_quoted(floor, tmp_path, content):
    (tmp_path / "secret").write_bytes(content)
    result = floor.command("status", password_file=tmp_path / "secret")
    assert result.exit_code == 2
    assert "should hold the password alone" in result.stderr
    assert "horse" not in result.output


@pytest.mark.parametrize(("password", "exit_code"), [(PASSWORD, 0), ("wrong horse", 2)])
def test_the_password_is_in_no_log_record_or_output(floor, tmp_path, password, exit_code):
    (tmp_path / "secret").write_text(password)
    (tmp_path / "play.yaml").write_text("rounds:" + ORDINARY)
    config = {"name": "T14", "password_file": tmp_path / "secret"}
    command = [sys.executable, "-m", "controller", "--log-level", "debug", "bench", "play.yaml"]
    played = subprocess.run(
        [*command, "--data", "data", "--config", floor.config(**config)],
        cwd=tmp_path,
        capture_output=True,
    )
    status = floor.command("status", "--json", **config)
    assert played.returncode == status.exit_code == exit_code
    records = [path.read_bytes() for path in (tmp_path / "data").iterdir()]
    assert any(records)
    for output in (played.stdout, played.stderr, status.output_bytes, *records):
        assert b"horse" not in output


def fetch(url):
    try:
        reply = build_opener(ProxyHandler({})).open(url, timeout=60)
    except HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.read().decode()


def test_the_pit_shows_the_pool_and_no_page_shows_the_password(floor, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text(PASSWORD)
    settings = floor.settings("T15", password_file=secret)
    with (
        VirtualRig(settings, tmp_path / "data") as table,
        closing(start_screens(table.runtime, settings, table.data, port=0)) as screens,
    ):
        site = screens.url.rstrip("/")
        routes = ("/api/pool", "/api/state", "/pit", "/healthz", "/metrics")
        pages = [fetch(site + route) for route in routes]
        secret.write_text("wrong horse")
        pages.append(fetch(site + "/api/pool"))
    assert json.loads(pages[0])["meter"] == floor.status().meter
    assert "refused the login" in pages[-1]
    assert not any("horse" in page for page in pages)
