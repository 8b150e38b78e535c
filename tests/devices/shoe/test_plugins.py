"""Protocols from other packages, beginning with the manual's recipe."""

import json
import os
import subprocess
import sys
from contextlib import closing
from importlib.metadata import EntryPoint

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.errors import StudtableError
from controller.identity import software_digest
from controller.settings import protocols
from controller.shoe_plugin import CardDrawn, Parser, ShoeProtocol
from tests.devices.shoe.cable import MISSED, Cable
from tests.devices.shoe.readers import PtyReader
from tests.manual import copy_out

ROUND = "{dealer: 9c 9d 5h 2s Kd, seats: {1: {ante: 10, cards: Qh Qd 7c 7s 3d, play: raise}}}"


@pytest.mark.slow
def test_the_manuals_plug_in_works_in_every_command_and_counts_in_the_digest(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    for name in ("pyproject.toml", "acme_shoe.py"):
        copy_out("shoe-protocols.md", name, source)
    (tmp_path / "table.yaml").write_text("shoe: {protocol: acme}")
    (tmp_path / "round.yaml").write_text(f"rounds: [{ROUND}]")
    environment = {**os.environ, "PYTHONPATH": str(site), "STUDTABLE_CONFIG": "table.yaml"}

    def run(*arguments, module="controller"):
        command = [sys.executable, "-m", module, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    run("install", "--no-index", "--no-build-isolation", "--target", site, source, module="pip")
    assert "19200" in run("check-config")
    assert json.loads(run("bench", "round.yaml", "--json"))["seats"][0]["net"] == "50.00"
    assert "read Qh" in run("selftest", "--simulate", "--only", "shoe")
    with closing(PtyReader(tmp_path)) as line:
        run("shoe-sim", "round.yaml", "--port", line.port, "--gap", "0", "--pause", "0")
        assert line.read()[:6] == bytes.fromhex("aa24db aa07f8")

    digests = {software_digest(), json.loads(run("version", "--json"))["software_digest"]}
    with (site / "acme_shoe.py").open("a") as file:
        file.write("\n")
    assert len({*digests, json.loads(run("version", "--json"))["software_digest"]}) == 3


class Careless(Parser):
    def take(self, byte, now_ms):
        self.accounted_for(now_ms)
        if byte == ord("!"):
            raise ValueError("cannot read Kd")
        return [CardDrawn(chr(byte) + "d")]

    def drop_fragment(self):
        pass


CARELESS = ShoeProtocol(baud=9600, parser="plugin:Careless")
NO_PARSER = ShoeProtocol(baud=9600, parser="plugin:ROUND")


@pytest.fixture
def install(monkeypatch):
    def install(**values):
        added = [EntryPoint(name, value, protocols.GROUP) for name, value in values.items()]
        entries = [*protocols.installed_protocols(), *added]
        monkeypatch.setattr(protocols, "installed_protocols", lambda: entries)

    module = type(sys)("plugin")
    vars(module).update(globals())
    monkeypatch.setitem(sys.modules, "plugin", module)
    return install


@pytest.mark.parametrize("byte", [b"!", b"k"], ids=["raises", "invents a card"])
def test_a_parser_that_fails_loses_the_shoe_for_a_moment_and_logs_no_card(install, caplog, byte):
    install(careless="plugin:CARELESS")
    assert Cable("careless").send(b"Q", byte, b"7") == ["Qd", *MISSED, "7d"]
    assert "the parser of careless" in caplog.text
    assert "kd" not in caplog.text.lower()


def test_with_no_twin_a_draw_says_what_to_do_instead(install):
    install(careless="plugin:CARELESS")
    with pytest.raises(StudtableError, match="has no simulated shoe"):
        Cable("careless").draw("Qd")


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("mine", "no_such_package:PROTOCOL", "No module named 'no_such_package'"),
        ("mine", "plugin:ROUND", "is not a ShoeProtocol"),
        ("mine", "plugin:NO_PARSER", "is not a subclass of Parser"),
        ("angeleye", "plugin:CARELESS", "both claim angeleye"),
    ],
)
def test_a_broken_plug_in_is_named_and_spoils_no_other(install, tmp_path, name, value, complaint):
    install(**{name: value})
    (tmp_path / "table.yaml").write_text(f"shoe: {{protocol: {name}}}")
    result = CliRunner().invoke(main, ["check-config", str(tmp_path / "table.yaml")])
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr
    assert Cable("beetek").draw("Qh") == ["Qh"]
