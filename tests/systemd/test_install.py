"""Real installs into a scratch root. They need the package registry, as any install does."""

import os
import re
import shlex
import shutil
import stat
import sys

import pytest

from tests.systemd.installer import SYSTEMD, call, install, tool

UNITS = ["studtable.service", "studtable-backup.service", "studtable-backup.timer"]
KIOSK = "studtable-kiosk.service"
FLOOR = "studtable-floor.service"
NO_BYTECODE = os.environ | {"PIP_COMPILE": "0"}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    result = install(root, "--kiosk", "--floor", env=NO_BYTECODE)
    assert result.returncode == 0, result.stdout + result.stderr
    return root


@pytest.fixture
def moved(root, tmp_path):
    """A copy of the installed tree in another place, for a test that changes it."""
    return shutil.copytree(root, tmp_path / "a root", symlinks=True, copy_function=link_or_copy)


def link_or_copy(source, target):
    return os.link(source, target) if "/opt/" in source else shutil.copy2(source, target)


def upgrade(root, **options):
    """Install again. To save time, the new environment starts as a copy of the old one."""
    python = root.parent / "python"
    python.write_text(
        f'#!/bin/sh\n[ "$2" = venv ] || exec "{sys.executable}" "$@"\n'
        f'cp -al "{root}/opt/studtable/current/venv" "$3"\n'
    )
    python.chmod(0o755)
    return install(root, "--python", python, env=NO_BYTECODE, **options)


def setting(root, unit, key):
    text = (root / "etc/systemd/system" / unit).read_text()
    return " ".join(re.findall(rf"^{key}=(.*)", text, re.MULTILINE))


def execute(root, unit):
    """Run a unit's command with every path moved into the root."""
    words = shlex.split(setting(root, unit, "ExecStart"))
    return call(*(f"{root}{word}" if word.startswith("/") else word for word in words), cwd=root)


def verify(root, *units):
    return tool("systemd-analyze", "verify", "--recursive-errors=no", f"--root={root}", *units)


def test_the_installed_units_verify(moved):
    # The kiosk's Python is the system's, and a scratch root has no system.
    (moved / "usr/bin").mkdir()
    (moved / "usr/bin/python3").touch(0o755)
    result = verify(moved, *UNITS, KIOSK, FLOOR)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_misspelt_key_would_not_verify(moved):
    unit = moved / "etc/systemd/system/studtable.service"
    unit.write_text(unit.read_text().replace("WatchdogSec", "WatchdogSecs"))
    result = verify(moved, unit.name)
    assert result.returncode != 0
    assert "WatchdogSecs" in result.stderr


@pytest.mark.parametrize("unit", [*UNITS[:2], FLOOR])
def test_exposure_is_4_or_lower(root, unit):
    path = root / "etc/systemd/system" / unit
    report = tool("systemd-analyze", "security", "--offline=true", path).stdout
    assert float(re.search(r"Overall exposure level for \S+: ([\d.]+)", report)[1]) <= 4.0


def test_the_hardening_leaves_the_hardware_and_the_network_in_reach(root):
    path = root / "etc/systemd/system/studtable.service"
    report = tool("systemd-analyze", "security", "--offline=true", path).stdout
    for allowed in ("access to hardware devices", "no device ACL", "access to the host's network"):
        assert f"has {allowed}" in report.replace("potentially ", "")


def test_each_units_user_is_made_with_the_groups_that_it_needs(moved):
    assert tool("systemd-sysusers", f"--root={moved}").returncode == 0
    users = {line.split(":")[0] for line in (moved / "etc/passwd").read_text().splitlines()}
    assert users == {setting(moved, unit, "User") for unit in (*UNITS[:2], KIOSK, FLOOR)}
    groups = [line.split(":") for line in (moved / "etc/group").read_text().splitlines()]
    joined = {name for name, _, _, members in groups if members == "studtable"}
    assert joined == set(setting(moved, "studtable.service", "SupplementaryGroups").split())
    assert joined == {"gpio", "i2c", "spi", "dialout", "lp"}


def test_the_config_is_closed_to_the_floor_which_may_only_pass_through_its_folder(moved):
    assert tool("systemd-sysusers", f"--root={moved}").returncode == 0
    if os.geteuid() != 0:
        pytest.skip("only root can give a file away")
    tool("systemd-tmpfiles", f"--root={moved}", "--create", "--prefix=/etc")
    assert stat.S_IMODE((moved / "etc/studtable/config.yaml").stat().st_mode) == 0o640
    group = setting(moved, FLOOR, "Group")
    assert f"g:{group}:x\n" in (moved / "etc/tmpfiles.d/studtable-floor.conf").read_text()


def test_the_records_are_private(root):
    for folder in ("var/lib/studtable", "var/backups/studtable"):
        assert stat.S_IMODE((root / folder).stat().st_mode) == 0o700


def test_the_services_command_reads_its_config_and_gets_as_far_as_the_hardware(moved):
    assert "needs a copy" in execute(moved, "studtable.service").stderr
    (moved / "etc/studtable/config.yaml").write_text("records: {mirror: /media/studtable}\n")
    result = execute(moved, "studtable.service")
    assert result.returncode == 2
    assert "needs a Raspberry Pi" in result.stderr


def test_the_timers_command_makes_a_backup(moved):
    studtable, data = moved / "usr/local/bin/studtable", moved / "var/lib/studtable"
    assert call(studtable, "demo", "--rounds", "1", "--seed", "1", "--data", data).returncode == 0
    result = execute(moved, "studtable-backup.service")
    assert "Rounds: 1." in result.stdout, result.stderr
    assert len(list((moved / "var/backups/studtable").iterdir())) == 1


def test_the_build_tools_are_pinned_too(moved, tmp_path):
    checkout = shutil.copytree(SYSTEMD, tmp_path / "checkout/systemd").parent
    shutil.copy(SYSTEMD.parent / "pyproject.toml", checkout)
    (checkout / "constraints.txt").write_text("hatchling==1.0.0\n")  # too old for the project
    result = upgrade(moved, installer=checkout / "systemd/install.sh")
    assert result.returncode == 2
    assert "hatchling==1.0.0" in result.stderr


def test_an_upgrade_keeps_config_records_and_one_earlier_release(moved):
    kept = {
        "etc/studtable/config.yaml": "table: {id: T12}\nrecords: {mirror: /media/studtable}\n",
        "etc/udev/rules.d/70-studtable-shoe.rules": "# ours\n",
        "var/lib/studtable/journal.db": "records",
        "var/backups/studtable/old.db": "a backup",
    }
    for name, text in kept.items():
        (moved / name).write_text(text)
    unit = moved / "etc/systemd/system/studtable.service"
    unit.write_text("outdated")
    current = moved / "opt/studtable/current"
    earlier = current.resolve()
    (earlier.parent / "ancient").mkdir()

    result = upgrade(moved)

    assert result.returncode == 0, result.stderr
    assert {name: (moved / name).read_text() for name in kept} == kept
    assert "Type=notify" in unit.read_text()
    assert current.resolve() != earlier
    assert set(earlier.parent.iterdir()) == {earlier, current.resolve()}
    assert call(moved / "usr/local/bin/studtable", "--version").returncode == 0


@pytest.mark.parametrize(
    ("config", "says"),
    [
        ("tabel: {id: T12}\n", "tabel"),
        ("extends: standard\ntable: {id: T1}\ncontrols: {late_amounts: key}\n", "records.mirror"),
    ],
    ids=["misspelt", "as 0.2.0 left it, with no copy"],
)
def test_a_release_that_refuses_the_config_is_not_switched_to(moved, config, says):
    (moved / "etc/studtable/config.yaml").write_text(config)
    (moved / "var/lib/studtable/journal.db").write_text("records")
    unit = moved / "etc/systemd/system/studtable.service"
    unit.write_text("the earlier release's")
    current = moved / "opt/studtable/current"
    earlier = current.resolve()

    result = upgrade(moved)

    assert result.returncode == 2
    assert says in result.stderr
    assert unit.read_text() == "the earlier release's"
    assert list(earlier.parent.iterdir()) == [earlier] == [current.resolve()]
