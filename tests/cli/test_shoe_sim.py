import os
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.devices.shoe.decoder import new_parser
from controller.devices.shoe.port import open_serial
from controller.table.events import CardDrawn
from hw_sim import shoe_script
from hw_sim.serial_line import PtyLine
from tests.devices.shoe.cable import PROTOCOLS, shoe_settings

ROUND = """
rounds:
  - dealer: 9c 9d 5h 2s Kd
    seats: {3: {cards: Qh Qd 7c 7s 3d, play: raise}}
"""


@pytest.fixture
def line(tmp_path, monkeypatch):
    """shoe-sim opens the line's port, so here `line.read()` is what a controller would hear."""
    monkeypatch.chdir(tmp_path)
    with closing(PtyLine(tmp_path)) as line:
        yield line


def shoe_sim(line, *arguments, scenario=None):
    if scenario:
        (line.path.parent / "scenario.yaml").write_text(scenario)
        arguments += ("scenario.yaml",)
    return CliRunner().invoke(
        main, ["shoe-sim", "--port", str(line.path), "--gap", "0", *arguments]
    )


def cards_heard(line, protocol="beetek"):
    findings = new_parser(shoe_settings(protocol)).feed(b"".join(iter(line.read, b"")), 0)
    return [finding.card if isinstance(finding, CardDrawn) else finding for finding in findings]


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_round_is_sent_in_dealing_order_in_the_configured_protocol(line, protocol):
    result = shoe_sim(line, scenario=f"config: {{shoe: {{protocol: {protocol}}}}}{ROUND}")
    assert result.exit_code == 0, result.output
    assert " ".join(cards_heard(line, protocol)) == "Qh 9c Qd 9d 7c 5h 7s 2s 3d Kd"


def test_packets_and_burn_cards_follow_the_rules(line):
    shoe_sim(line, scenario=f"config: {{rules: {{deal: packets, burn: 2}}}}{ROUND}")
    heard = cards_heard(line)
    assert " ".join(heard[2:]) == "Qh Qd 7c 7s 3d 9c 9d 5h 2s Kd"
    assert len(set(heard)) == 12


def test_only_the_shoes_steps_are_played(line):
    steps = 'steps: [{press: deal}, {draw: "Qh ??"}, {wait: 1ms}, {shoe_text: "<Card:4S>"}]'
    result = shoe_sim(line, scenario=steps)
    assert cards_heard(line) == ["Qh", None, "4s"]
    assert result.stdout == "Sending Qh ??\nSending 9 raw bytes\n"


def test_the_printed_seed_repeats_the_deals(line):
    seed = shoe_sim(line, "--rounds", "3", "--players", "2").stdout.split()[3]
    first = cards_heard(line)
    shoe_sim(line, "--rounds", "3", "--players", "2", "--seed", seed)
    assert cards_heard(line) == first
    assert [len(set(first[start : start + 15])) for start in range(0, len(first), 15)] == [15] * 3


def test_a_random_deal_fills_the_table(line):
    shoe_sim(line)
    assert len(set(cards_heard(line))) == 40


def test_a_scanner_resends_when_it_is_asked_to(line):
    heard = bytearray()

    def refuse_the_first_copy():
        while not heard.endswith(b"\n"):
            heard.extend(line.read())
        line.write(b"\x15")

    controller = threading.Thread(target=refuse_the_first_copy, daemon=True)
    controller.start()
    scenario = "config: {shoe: {protocol: barcode, handshake: yes}}\nsteps: [{draw: Qh}]"
    shoe_sim(line, "--gap", "700", scenario=scenario)
    assert heard + line.read() == b"QH\r\nQH\r\n"


def test_at_a_terminal_each_deal_waits_for_enter(line, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda stream: True)
    arguments = ["shoe-sim", "--port", str(line.path), "--gap", "0", "--rounds", "5"]
    result = CliRunner().invoke(main, arguments, input="\n\n")
    assert result.stdout.count("Press Enter") == 3
    assert len(cards_heard(line)) == 80


@pytest.mark.parametrize(
    ("arguments", "scenario", "complaint"),
    [
        (["--port", "absent"], None, "absent is not there"),
        (["--port", os.devnull], None, "is not a serial port"),
        (["--seed", "1"], ROUND, "are for random deals"),
        ([], "steps: [{press: deal}, {wait: 1s}]", "draws no cards"),
        ([], "steps: [{draw: Qh}, {draw: Zz}]", "Zz"),
    ],
)
def test_bad_input_sends_nothing(line, arguments, scenario, complaint):
    result = shoe_sim(line, *arguments, scenario=scenario)
    assert (result.exit_code, line.read()) == (2, b"")
    assert complaint in result.stderr


def test_a_port_in_use_is_left_alone(line):
    with closing(open_serial(shoe_settings(port=str(line.path)))):
        assert "is in use" in shoe_sim(line).stderr


def test_a_port_that_nobody_drains_is_an_error_and_not_a_hang(line, monkeypatch):
    monkeypatch.setattr(shoe_script, "STALL_S", 0.05)
    result = shoe_sim(line, "--rounds", "1000")
    assert result.exit_code == 2
    assert "stopped taking bytes" in result.stderr
