import json
import re
import socket
import tarfile
import urllib.request
import zipfile
from contextlib import closing, suppress

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.office.support import redact
from tests.devices.shoe.udev import plug_in, serial, stand_in
from tests.process.live_table import LiveTable

TOKEN, PASSWORD, SALT, HASH = "t0ken-0123456789abc", "hunter2 hunter3", "ab" * 16, "cd" * 32
SECRETS = [TOKEN, "hunter2", "hunter3", SALT, HASH]
CARD = r"\b(?:10|[2-9TJQKA])[cdhsCDHS]\b"


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    def bundle(config, log="", name="bundle.zip"):
        stand_in(tmp_path, monkeypatch, "journalctl", log)
        arguments = [tmp_path / name, "--config", config, "--data", tmp_path / "data"]
        result = CliRunner().invoke(main, ["support-bundle", *map(str, arguments)])
        assert result.exit_code == 0, result.output
        if name.endswith(".tar.gz"):
            with tarfile.open(tmp_path / name) as tar:
                texts = {each.name: tar.extractfile(each).read().decode() for each in tar}
        else:
            with zipfile.ZipFile(tmp_path / name) as archive:
                texts = {each: archive.read(each).decode() for each in archive.namelist()}
        everything = "".join(texts.values()) + result.output
        assert [secret for secret in SECRETS if secret in everything] == []
        return texts

    plug_in(tmp_path, monkeypatch, serial(0, "A10KZP45"))
    monkeypatch.setattr(redact, "SERVICE_ENVIRONMENT", tmp_path / "environment")
    (tmp_path / "token").write_text(f"{TOKEN}\n")
    return bundle


def state_at(port):
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/api/state") as reply:
        return json.load(reply)["state"]


def test_in_mid_round_it_holds_the_tables_health_and_no_card(bundle, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    web = f"web: {{port: {port}, token_file: token, supervisors: {{Ana: 'scrypt:{SALT}:{HASH}'}}}}"
    with closing(LiveTable(tmp_path, web)) as table:
        table.start()
        table.cover(1, "ante")
        table.shows("DEAL")
        table.until(lambda: state_at(port) == "betting")
        table.press("deal", "0 OF 10")
        table.draw("As 9c Ks 9d Qs 5h Js 2s Ts Kd")
        table.until(lambda: state_at(port) == "deciding")
        texts = bundle(table.config, table.log)
    assert '"state": "deciding"' in texts["devices.txt"]
    assert '"shoe": true' in texts["devices.txt"]
    assert "the shoe is connected" in texts["log.txt"]
    assert json.loads(texts["verify.txt"])["ok"]
    assert "software_digest" in texts["version.txt"]
    assert re.findall(rf"{CARD}|\?\?", "".join(texts.values()).replace(str(tmp_path), "")) == []


def test_secrets_and_cards_that_reach_a_log_are_taken_out(bundle, tmp_path):
    (tmp_path / "password").write_text(PASSWORD)
    (tmp_path / "environment").write_text('STUDTABLE_WEB_TOKEN="from-the-environment"\n')
    config = tmp_path / "table.yaml"
    config.write_text(
        f"# the password is {PASSWORD}\nweb: {{token_file: token}}\n"
        "link: {url: 'postgresql://t12@db.test/pool', password_file: password}"
    )
    log = (
        f"a {TOKEN} b {PASSWORD} c scrypt:{SALT}:{HASH} d from-the-environment\n"
        "postgresql://t12:old-one@db.test password = 'old-one too'\n"
        "KeyError: 'Qh' <Card:10S> \x1b[2J"
    )
    texts = bundle(config, log)
    assert re.findall(f"old-one|too|environment|\x1b|{CARD}", texts["log.txt"]) == []
    assert "KeyError" in texts["log.txt"]
    assert "postgresql://t12@db.test/pool" in texts["config.txt"]
    assert "not running" in texts["devices.txt"]
    assert "A10KZP45" in texts["devices.txt"]


def test_a_table_that_cannot_start_still_gets_a_bundle(bundle, tmp_path):
    config = tmp_path / "table.yaml"
    config.write_text("link: {url: 'postgresql://t12:hunter2@db.test/pool'}")
    texts = bundle(config, "it stopped", "bundle.tar.gz")
    assert "link.url: holds a password" in texts["config.txt"]
    assert texts["log.txt"] == "it stopped\n"
    assert "Not collected" in texts["verify.txt"]
    assert not (tmp_path / "data").exists()
