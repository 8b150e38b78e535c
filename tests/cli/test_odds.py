import json

import pytest
from click.testing import CliRunner

from controller.cli import main


@pytest.fixture
def odds(tmp_path):
    def run(*options, config=""):
        path = tmp_path / "table.yaml"
        path.write_text(f"extends: standard\n{config}\n")
        result = CliRunner().invoke(main, ["odds", "--config", str(path), *options])
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout) if "--json" in options else " ".join(result.stdout.split())

    return run


def test_json_has_the_known_answers(odds):
    sheet = odds("--json")
    assert round(sheet["house_edge"], 8) == 0.05224306
    assert sheet["deals"] == sum(row["deals"] for row in sheet["results"]) == 19_933_230_517_200
    assert sheet["jackpot_break_even"] == "218047.37"
    assert sheet["jackpot"]["hit_rates"]["royal_flush"] == 1 / 649_740
    assert sheet["jackpot"]["long_run_return"] == pytest.approx(0.7370310263906233, rel=1e-12)
    assert sheet["jackpot"]["meters"]["main"]["estimates"] == ["reseeding"]


def test_the_sheet_is_readable_in_eighty_columns(odds):
    sheet = odds()
    assert "Win, royal flush +201 16,759,740" in sheet
    assert "Total 19,933,230,517,200 -5.224306%" in sheet
    assert "Straight flush 10% of the meter 36 72,193.3" in sheet
    assert "Break-even meter 218,047.37" in sheet


def test_the_configured_paytable_is_the_one_counted(odds):
    france = "rules: {paytable: {straight: 5, flush: 8, full_house: 10}}"
    assert round(odds("--json", config=france)["house_edge"], 8) == 0.03626472


def test_the_cap_applies_at_the_given_or_fixed_ante(odds):
    cap = "rules: {max_raise_payout: 5000}"
    given = odds("--json", "--ante", "100", config=cap)
    assert given == odds("--json", config="rules: {max_raise_payout: 5000, fixed_ante: 100}")
    assert [row["pays"] for row in given["results"] if row["capped"]] == [51, 51]
    assert given["house_edge"] > odds("--json", config=cap)["house_edge"]


@pytest.mark.parametrize(
    ("options", "effect"),
    [
        ((), "is left out; give --ante"),
        (("--ante", "25"), "cuts no win"),
        (("--ante", "26"), "cuts the wins marked *"),
    ],
)
def test_the_sheet_says_what_the_cap_does(odds, options, effect):
    assert effect in odds(*options, config="rules: {max_raise_payout: 5000}")


def test_a_meter_capped_below_break_even_says_so(odds):
    assert "above jackpot.cap" in odds(config="jackpot: {cap: 200000}")


def test_a_jackpot_of_fixed_prizes_has_no_break_even_meter(odds):
    fixed = "jackpot: {prizes: {royal_flush: 20000, straight_flush: 2000}}"
    assert odds("--json", config=fixed)["jackpot_break_even"] is None
    assert "no prize is a share of the meter" in odds(config=fixed)


def test_a_malformed_ante_exits_2():
    result = CliRunner().invoke(main, ["odds", "--ante", "lots"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--ante: " in result.stderr


def test_the_bonus_has_the_published_counts_and_needs_no_jackpot(odds):
    config = "bonus: {enabled: yes}\njackpot: {enabled: no}"
    sheet = odds("--json", config=config)
    counts = [row["sets"] for row in sheet["bonus"]["results"]]
    assert counts == [188, 1656, 14_664, 165_984, 205_792, 361_620, 732_160]
    assert (sheet["bonus"]["sets"], round(sheet["bonus_return"], 4)) == (20_358_520, 0.9144)
    assert sheet["jackpot_break_even"] is None
    assert "jackpot" not in odds(config=config).lower()


def test_each_meter_has_its_row_and_an_estimate_says_so():
    sheet = " ".join(CliRunner().invoke(main, ["odds", "--config", "multi-level"]).stdout.split())
    assert "Straight flush 10% of main or 5,000.00 USD 36" in sheet
    assert "main 292.3 about 167." in sheet
    assert "major 4,165.0 1,208.25 USD 29.01% 24.01% mystery 6,667.2 300.01 USD 4.50%" in sheet
    assert "making shares up about 0.49%" in sheet


def test_the_five_card_bonus_is_worked_from_the_known_counts_of_hands(odds):
    known = {
        "royal_flush": (4, 1000),
        "straight_flush": (36, 500),
        "four_of_a_kind": (624, 200),
        "full_house": (3744, 80),
        "flush": (5108, 50),
        "straight": (10_200, 25),
        "three_of_a_kind": (54_912, 8),
        "two_pair": (123_552, 5),
    }
    paytable = {hand: pays for hand, (_, pays) in known.items()}
    sheet = odds(
        "--json", config=f"bonus: {{enabled: yes, uses_up_card: no, paytable: {paytable}}}"
    )
    assert sheet["bonus"]["sets"] == 2_598_960
    assert {row["hand"]: (row["sets"], row["pays"]) for row in sheet["bonus"]["results"]} == known
    assert sheet["bonus_return"] == sum(n * (pays + 1) for n, pays in known.values()) / 2_598_960


def test_a_maximum_is_counted_at_the_least_ante_unless_one_is_given(odds):
    config = "rules: {paytable: {royal_flush: max}, max_raise_payout: 5000}"
    sheets = odds("--json", config=config), odds("--json", "--ante", "400", config=config)
    assert [(each["ante"], each["results"][0]["pays"]) for each in sheets] == [
        ("5.00", 1001),
        ("400.00", 13.5),
    ]


def test_a_prize_as_odds_or_with_a_limit(odds):
    prizes = "{royal_flush: 100% up to 8000, straight_flush: 10% up to 500, flush: 99 to 1}"
    config = f"jackpot: {{bet: 2, prizes: {prizes}}}"
    sheet = odds("--json", config=config)
    won = 4 * 8000 + 36 * 500 + 624 * 500 + 3744 * 100 + 5108 * 200
    assert sheet["jackpot"]["return_at_seed"] == won / 2 / 2_598_960
    assert sheet["jackpot"]["long_run_return"] == pytest.approx(won / 2 / 2_598_960, rel=0.001)
    assert sheet["jackpot_break_even"] is None


def test_blind_play_raises_every_hand(odds):
    sheet = odds("--json", config="rules: {blind_hands: yes}")
    assert round(sheet["blind_house_edge"], 5) == 0.16607
    assert round(sheet["house_edge"], 8) == 0.05224306
