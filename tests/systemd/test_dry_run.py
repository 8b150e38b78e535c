"""The installer's decisions, as a dry run prints them."""

import os
import re
import shutil
import sys
import textwrap

import pytest
from click.testing import CliRunner

from controller.cli import main
from tests.systemd.installer import SYSTEMD, call, install, tool


def pretend_board(root, model):
    (root / "proc/device-tree").mkdir(parents=True)
    (root / "proc/device-tree/model").write_text(f"{model}\0")


def pretend_python(folder, version):
    python = folder / "python"
    python.write_text(f"#!/bin/sh\necho {version}\n")
    python.chmod(0o755)
    return python


def plan(root, *arguments):
    result = install(root, "--dry-run", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout.replace("\\", "")


def test_the_scripts_pass_shellcheck():
    result = tool("shellcheck", *SYSTEMD.glob("*.sh"))
    assert result.returncode == 0, result.stdout


def test_a_dry_run_changes_nothing(tmp_path):
    assert "pip install" in plan(tmp_path / "root", "--kiosk")
    assert list(tmp_path.iterdir()) == []


def test_staging_leaves_this_machine_alone(tmp_path):
    steps = [line.split() for line in plan(tmp_path, "--kiosk").splitlines() if line[0] == "+"]
    assert all(any(word.startswith(str(tmp_path)) for word in step) for step in steps)
    assert len(steps) > 10


def test_a_live_install_makes_the_user_and_restarts_only_a_table_that_was_running():
    steps = call(SYSTEMD / "install.sh", "--dry-run", "--python", sys.executable).stdout
    order = ["pip install", "systemd-sysusers", "systemd-tmpfiles", "daemon-reload", "try-restart"]
    assert sorted(order, key=steps.index) == order


@pytest.mark.parametrize(
    ("model", "arguments", "extras"),
    [
        ("Raspberry Pi 5 Model B Rev 1.0", [], "[link,printer,rpi-lgpio]"),
        ("Raspberry Pi 3 Model B Plus Rev 1.3", [], "[link,printer,rpi-lgpio]"),
        ("Raspberry Pi 4 Model B Rev 1.5", ["--gpio=rpi-gpio"], "[link,printer,rpi-gpio]"),
        ("Some Other Board", [], "[link,printer]"),
    ],
)
def test_the_gpio_library_suits_the_board(tmp_path, model, arguments, extras):
    pretend_board(tmp_path, model)
    assert extras in plan(tmp_path, *arguments)


@pytest.mark.parametrize("model", ["Raspberry Pi 5 Model B", "Raspberry Pi Compute Module 5"])
def test_rpi_gpio_is_refused_on_a_pi_5(tmp_path, model):
    pretend_board(tmp_path, model)
    result = install(tmp_path, "--dry-run", "--gpio", "rpi-gpio")
    assert result.returncode == 2
    assert "Use --gpio rpi-lgpio" in result.stderr


@pytest.mark.parametrize(
    ("version", "gpio", "borrowed"),
    [("3.13", "rpi-lgpio", True), ("3.11", "rpi-lgpio", False), ("3.13", "rpi-gpio", False)],
)
def test_python_3_13_borrows_the_systems_lgpio(tmp_path, version, gpio, borrowed):
    steps = plan(tmp_path, "--gpio", gpio, "--python", pretend_python(tmp_path, version))
    assert ("--system-site-packages" in steps, "python3-lgpio" in steps) == (borrowed, borrowed)


def test_an_upgrade_keeps_the_earlier_choices(tmp_path):
    pretend_board(tmp_path, "Raspberry Pi 4 Model B Rev 1.5")
    assert "kiosk" not in plan(tmp_path).replace(str(tmp_path), "")
    for name in ("opt/studtable/current/gpio", "etc/systemd/system/studtable-kiosk.service"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("rpi-gpio\n")
    steps = plan(tmp_path)
    assert "[link,printer,rpi-gpio]" in steps
    assert "studtable-kiosk.service" in steps
    assert "sway chromium" in steps


def test_every_release_is_given_the_listed_plug_ins(tmp_path):
    assert "--requirement" not in plan(tmp_path)
    (listed := tmp_path / "etc/studtable/plugins.txt").parent.mkdir(parents=True)
    listed.write_text("/srv/acme-shoe\n")
    assert f"[link,printer] --requirement {listed}\n" in plan(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--kiosque"], "no option --kiosque"),
        (["--root"], "--root needs a value"),
        (["--root", ""], "--root needs a value"),
        (["--gpio", "--kiosk"], "--gpio needs a value"),
        (["--gpio", "pigpio"], "not pigpio"),
        (["--python", "absent"], "does not run"),
        (["--root", __file__], "is not a folder"),
    ],
)
def test_bad_options_are_refused(tmp_path, arguments, complaint):
    result = install(tmp_path, "--dry-run", *arguments)
    assert result.returncode == 2
    assert complaint in result.stderr


def test_the_installer_needs_its_checkout(tmp_path):
    result = call(shutil.copy(SYSTEMD / "install.sh", tmp_path), "--dry-run")
    assert result.returncode == 2
    assert "not a whole checkout" in result.stderr


def test_an_old_python_is_refused(tmp_path):
    result = install(tmp_path, "--dry-run", "--python", pretend_python(tmp_path, "3.9"))
    assert result.returncode == 2
    assert "is Python 3.9" in result.stderr


def test_a_32_bit_os_is_refused(tmp_path):
    (tmp_path / "getconf").write_text("#!/bin/sh\necho 32\n")
    (tmp_path / "getconf").chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"
    result = install(tmp_path, "--dry-run", env=os.environ | {"PATH": path})
    assert result.returncode == 2
    assert "32-bit OS" in result.stderr


SPEED, CLOCK = "dtparam=i2c_arm_baudrate=100000", "dtoverlay=i2c-rtc,ds3231"


@pytest.mark.parametrize(
    ("model", "boot_config", "added", "warning"),
    [
        ("Raspberry Pi 4 Model B", f"#{SPEED}\n# {CLOCK}\n", f"{SPEED} {CLOCK}", ""),
        ("Raspberry Pi 5 Model B", "", SPEED, ""),
        ("Raspberry Pi 3 Model B", f"{SPEED}\r\n{CLOCK}\r\n", "", ""),
        ("Raspberry Pi 4 Model B", "dtparam=i2c_arm=on,i2c_arm_baudrate=400000", CLOCK, "400000"),
        ("Raspberry Pi 4 Model B", "dtoverlay=i2c-rtc,pcf8523", SPEED, "pcf8523"),
        ("Raspberry Pi 4 Model B", None, "", "there is no"),
        ("Some Other Board", "", "", ""),
    ],
)
def test_the_boot_config_gets_what_it_lacks(tmp_path, model, boot_config, added, warning):
    pretend_board(tmp_path, model)
    if boot_config is not None:
        (tmp_path / "boot/firmware").mkdir(parents=True)
        (tmp_path / "boot/firmware/config.txt").write_text(boot_config)
    steps = plan(tmp_path)
    assert steps.partition("to take effect: ")[2].partition("\n")[0] == added
    warned = steps.partition("Warning: ")[2].partition("\n")[0]
    assert warning in warned if warning else not warned


def test_the_checklists_config_is_fit_for_a_live_table(tmp_path):
    checklist = (SYSTEMD.parent / "docs/commissioning.md").read_text()
    [config] = re.findall(r"(?s)```yaml\n(.*?) *```", checklist)
    hashed = CliRunner().invoke(main, ["hash-pin"], input="2468\n").stdout.strip()
    (tmp_path / "config.yaml").write_text(textwrap.dedent(config).replace("HASH", hashed))
    result = CliRunner().invoke(main, ["check-config", "--live", str(tmp_path / "config.yaml")])
    assert result.output.endswith("The config is valid.\n")
