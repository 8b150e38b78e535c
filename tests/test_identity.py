"""The software's digest, and a table that may run only one."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from controller import __version__, identity
from controller.cli import main
from controller.errors import StudtableError
from controller.table.records import Started
from hw_sim.rig import VirtualRig
from tests.table.playing import facts, said, settings_from

ROOT = Path(__file__).parents[1]


def test_every_installed_file_counts_and_a_wheel_has_the_checkouts_digest(tmp_path, monkeypatch):
    checkout, profiles = identity.software_digest(), tmp_path / "controller/settings/profiles"
    for package in ("controller", "hw_sim"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=lambda *_: ["__pycache__"])
    shutil.copytree(ROOT / "config", profiles)
    monkeypatch.setattr(identity, "__file__", str(tmp_path / "controller/identity.py"))
    monkeypatch.setattr(identity, "PROFILES", profiles)
    digests = [identity.software_digest.__wrapped__()]
    assert digests == [checkout]

    names = [
        "controller/web/static/dealer/main.js",
        "controller/locales/pt/display.json",
        "hw_sim/disk.py",
    ]
    for name in (*names, "controller/settings/profiles/portugal.yaml", "controller/added.py"):
        with (tmp_path / name).open("a") as file:
            file.write(" ")
        digests.append(identity.software_digest.__wrapped__())
    assert len(set(digests)) == 6


def test_version_prints_the_digest_that_a_start_records(tmp_path):
    printed = json.loads(CliRunner().invoke(main, ["version", "--json"]).stdout)
    with VirtualRig(settings_from("", tmp_path), tmp_path / "data", sync=False) as rig:
        (started,) = facts(rig, Started)
    assert printed == {"version": __version__, "software_digest": started.software_digest}
    assert started.software_digest in CliRunner().invoke(main, ["version"]).stdout


@pytest.mark.parametrize("approved", [True, False])
def test_only_the_approved_software_deals(tmp_path, approved):
    digest = identity.software_digest().upper() if approved else "0" * 64
    settings = settings_from(f"controls: {{approved_software: {digest}}}", tmp_path)
    with VirtualRig(settings, tmp_path / "data", sync=False) as rig:
        assert ("UNAPPROVED SOFTWARE" in said(rig), bool(rig.view.warnings)) == (not approved,) * 2
        rig.place(1, "ante", 1000)
        rig.press("deal")
        assert rig.state == ("dealing" if approved else "betting")


def test_half_a_digest_is_refused(tmp_path):
    with pytest.raises(StudtableError, match="all 64 digits"):
        settings_from("controls: {approved_software: 88995aede1fa}", tmp_path)
