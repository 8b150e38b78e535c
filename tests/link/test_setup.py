"""Roles, TLS and passwords, on a server that admits nothing else."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import psycopg
import pytest

from controller.office.pool.admin import add_table
from controller.web.feed import start_screens
from hw_sim.postgres import MISSING, OWNER, find_programs, scratch_server, sql
from hw_sim.rig import VirtualRig
from tests.link.floor import Floor, confirmed, eventually
from tests.link.rounds import ORDINARY
from tests.link.stand_in import claim
from tests.needs import require

PASSWORD = "c0rrect 'horse' @staple"


def make_certificate(folder, name):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
        f"-subj /CN={name} -addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.crt"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@pytest.fixture(scope="module")
def site():
    """A simulated pool, whose owner is no superuser."""
    programs = find_programs()
    require(programs is not None, MISSING)
    require(shutil.which("openssl") is not None, "openssl is not installed")
    with scratch_server(programs, fsync="off") as server:
        superuser = server.url("postgres")
        sql(superuser, f"CREATE ROLE jackpot_owner LOGIN CREATEROLE PASSWORD $${PASSWORD}$$")
        sql(superuser, "CREATE DATABASE jackpots OWNER jackpot_owner")

        data = server.folder / "data"
        for name in ("server", "stranger"):
            make_certificate(data, name)
        shutil.chown(data / "server.key", data.stat().st_uid)
        access = "hostssl jackpots all 127.0.0.1/32 scram-sha-256\n"
        (data / "pg_hba.conf").write_text(f"host all {OWNER} 127.0.0.1/32 trust\n{access}")
        sql(server.url("postgres"), "ALTER SYSTEM SET ssl = on")
        server.kill()
        server.start()

        secret = server.folder / "table12.password"
        secret.write_text(PASSWORD + "\n")
        owner = Floor(secure_url(server, "jackpot_owner"), server.folder)
        owner.open_pool(simulated=True, password_file=secret)
        add_table(owner.settings(password_file=secret), "table12", secret)
        yield server


def secure_url(server, role, trusting="server"):
    options = "?sslmode=verify-full&sslrootcert="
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
        "UPDATE pool SET halt = NULL",
        "UPDATE pool SET home = home()",
        "INSERT INTO roll_calls VALUES ('a', 'b')",
        "UPDATE pool SET timeline = 9",
        "INSERT INTO repairs DEFAULT VALUES",
        "DELETE FROM losses",
        "DELETE FROM members",
        "CREATE TABLE extra ()",
    ],
)
def test_a_tables_role_cannot_rewrite_the_pool(floor, statement):
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        sql(floor.url, statement)


@pytest.mark.parametrize("words", ["adopt --reason x", "repair --reason x", "add-table t", "halt"])
def test_only_the_owner_runs_the_owners_commands(floor, words):
    result = floor.command(*words.split(), seed="20000")
    assert result.exit_code == 2
    assert "as the pool's owner" in result.stderr


def as_owner(floor, site, *words):
    return floor.command(*map(str, words), url=secure_url(site, "jackpot_owner"))


def test_add_table_writes_a_new_password_to_a_private_file_alone(floor, site, tmp_path):
    role, secret = 'mesa "7" %s; --', tmp_path / "new"
    result = as_owner(floor, site, "add-table", role, "--password-file", secret)
    password = secret.read_text().strip()
    assert (result.exit_code, secret.stat().st_mode & 0o777) == (0, 0o600)
    assert password not in result.output + (site.folder / "log").read_text()
    assert as_owner(floor, site, "add-table", role, "--password-file", secret).exit_code == 0
    url = secure_url(site, quote(role))
    assert floor.table("T16", simulated=True, url=url, password_file=secret).send(claim(bets=1))


@pytest.mark.parametrize("role", ["jackpot_owner", OWNER, "x" * 64, " "])
def test_add_table_refuses_a_wrong_role_and_leaves_no_file(floor, site, tmp_path, role):
    result = as_owner(floor, site, "add-table", role, "--password-file", tmp_path / "new")
    assert (result.exit_code, (tmp_path / "new").exists()) == (2, False)


def test_a_superusers_role_takes_a_password_or_the_remedy_is_named(floor, site, tmp_path):
    superuser, secret = site.url("postgres"), tmp_path / "new"
    sql(superuser, "CREATE ROLE theirs LOGIN")
    add = ("add-table", "theirs", "--password-file", secret)
    if int(sql(superuser, "SHOW server_version_num")[0][0]) >= 160000:
        assert "needs ADMIN OPTION" in as_owner(floor, site, *add).stderr
        assert not secret.exists()
        sql(superuser, "GRANT theirs TO jackpot_owner WITH ADMIN OPTION")
    assert as_owner(floor, site, *add).exit_code == 0
    url = secure_url(site, "theirs")
    assert floor.command("status", url=url, password_file=secret).exit_code == 0


def test_each_cause_of_a_failed_connection_is_named(floor, site, server):
    sql(
        site.url("postgres"),
        f"CREATE ROLE outsider LOGIN PASSWORD $${PASSWORD}$$;"
        f"CREATE ROLE barred PASSWORD $${PASSWORD}$$;"
        f"CREATE ROLE crowded LOGIN CONNECTION LIMIT 0 PASSWORD $${PASSWORD}$$",
    )
    urls = {
        "no CONNECT grant": secure_url(site, "outsider"),
        "role cannot log in": secure_url(site, "barred"),
        "too many connections": secure_url(site, "crowded"),
        "login refused": site.url("jackpots", "table12") + "?sslmode=disable",
        "certificate not trusted": secure_url(site, "table12", trusting="stranger"),
        "bad sslrootcert": secure_url(site, "table12", trusting="nobody"),
        "certificate for another name": floor.url + "&hostaddr=127.0.0.1&host=other",
        "server has no TLS": server.url("postgres") + "?sslmode=require",
    }
    server.start()
    for cause, url in urls.items():
        table = floor.table(url=url, simulated=True)
        assert table.losses == [cause]
        table.link.close()
    assert "--password-file" in as_owner(floor, site, "add-table", "missing").stderr
    assert as_owner(floor, site, "add-table", "outsider").exit_code == 0
    assert floor.table("T17", url=urls["no CONNECT grant"], simulated=True).meter


def test_a_link_with_tls_is_not_called_plain_text(floor, caplog):
    floor.command("status", url=floor.url + "&application_name=unheard")
    assert "plain text" not in caplog.text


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
