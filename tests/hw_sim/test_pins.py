"""A PIN that a scenario dials reaches nothing that the bench prints or writes."""

import json
import re

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.supervisor_pins import hash_pin

PIN = "864213"
OPENING = f"""
config: {{web: {{supervisors: {{Ana: "{hash_pin(PIN)}"}}}}}}
steps:
  - key: on
  - press: hold
  - choose: PLAY WITHOUT SHOE
"""


def bench(folder, *steps):
    (folder / "pin.yaml").write_text(OPENING + "".join(f"  - {step}\n" for step in steps))
    junit = folder / "results.xml"
    result = CliRunner().invoke(
        main, ["bench", str(folder / "pin.yaml"), "--json", "--junit", str(junit)]
    )
    assert result.exit_code == 1
    return result, result.stdout + result.stderr + junit.read_text()


@pytest.mark.parametrize(
    ("steps", "failure"),
    [
        (["choose: YES", f"choose: {PIN}", "press: hold", "expect: {lcd_lacks: NO SHOE}"], "lacks"),
        ([f"choose: {PIN}"], "cannot choose ****: the menu offers NO, YES"),
        (["press: hold", "press: hold", f"choose: {PIN}"], "cannot choose ****: no menu"),
    ],
    ids=["accepted", "too soon", "no menu"],
)
def test_it_is_masked_whenever_it_is_given(tmp_path, steps, failure):
    result, written = bench(tmp_path, *steps)
    assert failure in result.stderr
    assert PIN not in written


def test_a_digit_that_is_being_dialled_is_masked_in_looks_and_timelines(tmp_path):
    result, written = bench(tmp_path, "choose: YES", "press: deal", "look: a", "expect: {lcd: X1}")
    assert json.loads(result.stdout)["lcd"][1].strip() == ">*_"
    assert re.findall(r'[|"](?:>|&gt;)\**[0-9]', written) == []
