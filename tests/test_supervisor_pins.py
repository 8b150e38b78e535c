import pytest
from click.testing import CliRunner

from controller import supervisor_pins
from controller.cli import main
from controller.supervisor_pins import LOCK_S, TRIES, LockedError, Pins
from tests.web.client import settings_from


class Keypad:
    """Two supervisors, a clock to turn, and a hash that takes no time."""

    def __init__(self, path):
        self.path = path
        self.now = 0.0
        self.restart()

    def restart(self):
        self.check = Pins({"Ana": "2468", "Rui": "1357"}, self.path, lambda: self.now).check

    def guess(self, times):
        for _ in range(times):
            assert not self.check("Ana", "0000")


@pytest.fixture
def keypad(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor_pins, "_matches", lambda pin, stored: pin == stored)
    return Keypad(tmp_path / "attempts.json")


def test_hash_pin_prints_a_salted_hash_that_the_config_takes(tmp_path):
    first, second = (CliRunner().invoke(main, ["hash-pin"], input="0042\r\n").stdout for _ in "ab")
    assert first != second
    settings = settings_from(tmp_path, f"web:\n  supervisors:\n    Ana: {first}")
    known = Pins(settings.web.supervisors, tmp_path / "attempts.json")
    assert known.check("Ana", "0042")
    assert not known.check("Ana", "42")


@pytest.mark.parametrize("typed", [b"", b"123\n", b"12ab\n", b"1" * 13, b"\xff\xfe12"])
def test_hash_pin_refuses_what_a_keypad_cannot_type(typed):
    result = CliRunner().invoke(main, ["hash-pin"], input=typed)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "4 to 12 digits" in result.stderr


def test_a_right_pin_clears_the_count(keypad):
    for _ in range(2):
        keypad.guess(TRIES - 1)
        assert keypad.check("Ana", "2468")


def test_a_locked_name_waits_and_then_gets_one_try(keypad):
    keypad.guess(TRIES)
    with pytest.raises(LockedError, match="5 min"):
        keypad.check("Ana", "2468")
    assert keypad.check("Rui", "1357")
    keypad.now += LOCK_S
    keypad.guess(1)
    with pytest.raises(LockedError):
        keypad.check("Ana", "2468")
    keypad.now += LOCK_S
    assert keypad.check("Ana", "2468")


def test_a_restart_buys_no_guesses(keypad):
    keypad.guess(TRIES - 1)
    keypad.restart()
    keypad.guess(1)
    keypad.restart()
    with pytest.raises(LockedError):
        keypad.check("Ana", "2468")


def test_the_console_and_the_buttons_share_one_count(keypad):
    other = Keypad(keypad.path)
    keypad.guess(TRIES - 1)
    assert other.check("Ana", "2468")
    keypad.guess(2)
    other.guess(TRIES - 2)
    for each in (keypad, other):
        with pytest.raises(LockedError):
            each.check("Ana", "2468")


def test_a_damaged_count_locks_and_does_not_reset(keypad):
    keypad.path.write_text("{")
    keypad.restart()
    with pytest.raises(LockedError):
        keypad.check("Ana", "2468")


def test_with_nowhere_to_save_a_pin_still_works_and_guesses_are_still_counted(keypad):
    keypad.path = keypad.path / "missing" / "attempts.json"
    keypad.restart()
    assert keypad.check("Ana", "2468")
    keypad.guess(TRIES)
    with pytest.raises(LockedError):
        keypad.check("Ana", "2468")
