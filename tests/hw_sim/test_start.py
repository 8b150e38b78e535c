"""A scenario's `start` and `draws`."""

import json

import pytest
from click.testing import CliRunner

from controller.cli import main
from controller.errors import StudtableError
from controller.journal.audit.verify import verify_folder
from hw_sim.rig.opening import between_rounds, start_of
from hw_sim.scenario import dump_scenario, load_scenario
from hw_sim.scenario.start import Opening
from tests.settings.files import write

ROUND = """
  - round:
      dealer: 9c 9d 5h 2s Kd
      seats:
        1: {ante: 10, jackpot: yes, cards: Qh Qd 7c 7s 3d, play: raise}
        3: {ante: 10, jackpot: yes, cards: Jc 8d 6h 4s 2c, play: fold}
        4: {ante: 10, jackpot: yes, cards: Ac Td 6c 4d 3c, play: raise}"""
# The first bet takes `mystery` to its ceiling, so the table makes no draw for it.
TWO_LEVELS = f"""
config:
  extends: multi-level
  jackpot: {{levels: {{mini: {{seed: 1, meter_rate: 1%, must_hit_by: 1.10}}}}}}
start:
  round: 42
  meters: {{main: {{meter: 12000.00499999, reserve: 1.205, seed: 9000}}, mystery: 499.97}}
steps:
  - draws: {{mystery: [4], mini: 3}}
  - power_cut: 1s{ROUND}{ROUND}
"""


def bench(file, data):
    result = CliRunner().invoke(main, ["bench", str(file), "--json", "--data", str(data)])
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_table_opens_and_draws_as_its_scenario_says(tmp_path):
    first, second = bench(write(tmp_path, TWO_LEVELS, "play.yaml"), tmp_path / "data")
    assert (first["round"], second["round"]) == (42, 43)
    assert [seat["awards"] for seat in first["seats"]] == [
        [{"from": "mystery", "amount": "500.00"}],
        [{"from": "mini", "amount": "1.02"}],
        [{"from": "mystery", "amount": "100.06"}],
    ]
    assert [seat["awards"] for seat in second["seats"]] == [[], [], []]
    after = start_of(between_rounds(tmp_path / "data"))
    assert after.meters["main"] == Opening(1_200_180_499_999, 132_500_000, 900_000_000_000)
    assert second["meters"]["major"] == "1000.30"
    verdict = verify_folder(tmp_path / "data")
    assert (verdict.faults, verdict.rounds) == ((), 2)

    scenario = load_scenario(tmp_path / "play.yaml")
    text = dump_scenario(scenario.steps, scenario.settings.game.currency, start=after)
    head = TWO_LEVELS.partition("start:")[0]
    again = load_scenario(write(tmp_path, head + text, "again.yaml"))
    assert (again.start, again.steps[0].hits) == (after, {"mystery": (4,), "mini": (3,)})


def test_opening_balances_pass_the_audit_and_a_second_start_is_ignored(tmp_path, caplog):
    file = write(tmp_path, "start: {meters: {main: '$20,000.00'}}\nsteps:" + ROUND, "play.yaml")
    meters = [bench(file, tmp_path / "data")[0]["meter"] for _ in range(2)]
    assert meters == ["20001.05", "20002.10"]
    assert caplog.text.count("`start` is ignored") == 1
    assert verify_folder(tmp_path / "data").ok


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("start: {round: 0}", "start.round"),
        ("start: {meters: {major: 5}}", "unknown key"),
        ("start: {meters: {main: {reserve: 5}}}", "'meter' is missing"),
        ("start: {meters: {main: 1.000000001}}", "at most 8 decimals"),
        ("start: {meters: {main: 1000000000.00}}", "too large"),
        ("start: {meters: {main: -5}}", "negative"),
        ("meter: 5\nstart: {round: 2}", "cannot go with start"),
        ("", "no must-hit-by level"),
    ],
)
def test_what_cannot_be_set_is_refused(tmp_path, text, problem):
    with pytest.raises(StudtableError, match=problem):
        load_scenario(write(tmp_path, f"{text}\nsteps: [draws: {{main: 1}}]", "play.yaml"))
