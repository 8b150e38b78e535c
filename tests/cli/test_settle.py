import json

import pytest
from click.testing import CliRunner

from controller.cli import main

NINES = "9c 9d 5h 2s Kd"
TWO_PAIR = "Qh Qd 7c 7s 3d"
ROYAL = "Ah Kh Qh Jh Th"


def settle(*more, dealer=NINES, player=TWO_PAIR, ante="10"):
    options = ["--dealer", dealer, "--player", player, "--ante", ante]
    return CliRunner().invoke(main, ["settle", *options, *more])


def words(result):
    return " ".join(result.stdout.split())


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "table.yaml").write_text(f"extends: standard\n{text}\n")
        return "--config", str(tmp_path / "table.yaml")

    return write


def test_json_is_one_seat():
    result = settle("--json", player="q♥,Q♦,7C,7s,3d")
    assert (result.exit_code, result.stderr) == (0, "")
    assert json.loads(result.stdout) == {
        "seat": 1,
        "cards": ["Qh", "Qd", "7c", "7s", "3d"],
        "hand": "two_pair",
        "outcome": "win",
        "ante": "10.00",
        "net": "50.00",
        "net_antes": 5,
        "jackpot_bet": False,
        "jackpot_won": "0.00",
        "awards": [],
    }


@pytest.mark.parametrize(
    ("hands", "lines"),
    [
        ({}, "Ante 10.00 wins 1 to 1 +10.00 Raise 20.00 wins 2 to 1 +40.00"),
        (
            {"dealer": "As Qs Jc Th 9s"},
            "Ante 10.00 wins 1 to 1 +10.00 Raise 20.00 is returned 0.00",
        ),
        ({"dealer": "As Ac Ad Th 9s"}, "Ante 10.00 is lost -10.00 Raise 20.00 is lost -20.00"),
        ({"dealer": "Qs Qc 7d 7h 3s"}, "Ante 10.00 is returned 0.00 Raise 20.00 is returned 0.00"),
    ],
)
def test_the_slip_says_what_becomes_of_each_bet(hands, lines):
    slip = words(settle(**hands))
    assert "Player Qh Qd 7c 7s 3d Two pair" in slip
    assert lines in slip


def test_the_configured_paytable_and_cap_apply(config):
    options = config("rules: {paytable: {royal_flush: 250}, max_raise_payout: 4000}")
    seat = json.loads(settle(*options, "--json", player=ROYAL).stdout)
    assert (seat["net"], seat["net_antes"], seat["capped"]) == ("4010.00", 501, True)
    assert "wins 250 to 1, capped +4000.00" in words(settle(*options, player=ROYAL))


@pytest.mark.parametrize(("ante", "net"), [("4.99", "24.95"), ("500.01", "2500.05")])
def test_an_ante_outside_the_limits_is_settled_with_a_warning(ante, net):
    result = settle("--json", ante=ante)
    assert (result.exit_code, json.loads(result.stdout)["net"]) == (0, net)
    assert "outside this table's limits of 5.00 to 500.00" in result.stderr


def test_an_ante_other_than_the_fixed_one_is_settled_with_a_warning(config):
    result = settle(*config("rules: {fixed_ante: 25}"))
    assert result.exit_code == 0
    assert "fixed ante of 25.00" in result.stderr


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"player": "Qh Qd 7c 7s Kd"}, "both hands hold Kd"),
        ({"player": "Qh Qd 7c 7s"}, "--player: a hand has five cards, not 4"),
        ({"dealer": "9c 9c 5h 2s Kd"}, "--dealer: 9c is in the hand twice"),
        ({"dealer": "9c 9d 5h 2s \x1b[2J"}, r"--dealer: '\x1b[2J' is not a card"),
        *(
            ({"ante": ante}, "--ante: ")
            for ante in ("", "0", "-5", "ten", "10.001", "1.000", "nan")
        ),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(bad, cause):
    result = settle(**bad)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_bonus_is_settled_on_the_up_card_and_is_no_part_of_the_net(config):
    options = ("--bonus", "5", *config("bonus: {enabled: yes}"))
    kings = {"player": "Kh Kc 7c 7s 3d"}
    seat = json.loads(settle("--json", *options, **kings).stdout)
    assert seat["bonus"] == {"bet": "5.00", "hand": "full_house", "net": "100.00"}
    assert seat["net"] == "50.00"
    assert words(settle(*options, **kings)).endswith("Kd +100.00 Net to the player, in USD +150.00")
    assert "Bonus 5.00 is lost" in words(settle(*options, dealer="Kd 9c 9d 5h 2s", **kings))
    refused = settle("--bonus", "5")
    assert (refused.exit_code, "bonus.enabled" in refused.stderr) == (2, True)
