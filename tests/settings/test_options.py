"""The house options in a config: what loads, and what is refused with its line and fix."""

import pytest

from controller.settings.model import ListedPrize
from tests.settings.files import load, refusal

LEVELS = "jackpot:\n  levels:\n    major: {seed: 1000, meter_rate: 5%, prizes: {flush: 100%}}\n"


@pytest.mark.parametrize(
    ("content", "line", "cause", "fix"),
    [
        (
            LEVELS + "    mini: {seed: 10, meter_rate: 59%, must_hit_by: 50}",
            *(4, "come to 101% of the bet", "lower them"),
        ),
        (
            LEVELS + "    mini: {seed: 10, meter_rate: 1%, prizes: {flush: 10%}}",
            *(4, "flush is a prize of both major and mini", "take it out of one"),
        ),
        (
            LEVELS + "    mini:\n      seed: 100\n      meter_rate: 1%\n      must_hit_by: 100",
            *(7, "must_hit_by 100.00 is not above seed 100.00", "raise must_hit_by"),
        ),
        (
            LEVELS + "    mini: {seed: 100, meter_rate: 1%, must_hit_by: 99}",
            *(4, "must_hit_by 99.00 is not above", "lower the seed"),
        ),
        (
            "bonus: {enabled: yes}\nwiring:\n  bonuses: none",
            *(3, "has no pin for seat 1", "set bonus.enabled to no"),
        ),
        (
            LEVELS + "wiring:\n  meter: {chips: 2, shows: [main, majr]}",
            *(5, "'majr'", "major"),
        ),
        (
            LEVELS + "wiring:\n  meter: {chips: 3, shows: [main, major]}",
            *(5, "2 meters cannot share 3 chips", "set chips to 2"),
        ),
        (
            LEVELS + "wiring:\n  meter: {chips: 2, shows: [main, main]}",
            *(5, "names main twice", "once"),
        ),
    ],
)
def test_a_bad_option_is_refused_with_its_file_line_and_fix(tmp_path, content, line, cause, fix):
    message = refusal(tmp_path, content)
    assert message.startswith(f"table.yaml:{line}: ")
    assert fix in message.partition(cause)[2]


def test_a_house_with_a_server_a_mirror_and_strict_controls(tmp_path):
    settings = load(
        tmp_path,
        """
extends: standard          # then only what differs
table: {id: T12, currency: USD, language: en}
rules:
  paytable: {royal_flush: 250, flush: "6:1"}
  max_raise_payout: 5000
  deal: packets
jackpot: {bet: 1.00, seed: 10000, meter_rate: 35%, reserve_rate: 2%}
shoe: {protocol: barcode}
link: {url: "postgresql://table12@server/jackpots"}
records: {mirror: /media/studtable}
controls: {late_amounts: key, supervisor_from: 2500, approved_software: none}
""",
    )
    assert (settings.game.rules.paytable["flush"], settings.controls.late_amounts) == (6, "key")


def test_a_house_with_levels_a_bonus_and_a_split_chain(tmp_path):
    settings = load(
        tmp_path,
        r"""
shoe: {protocol: barcode, suffix: "\x03", no_read: NOREAD, ignore: [Tag seen]}
bonus: {enabled: yes, paytable: {royal_flush: 500}}
wiring: {meter: {chips: 2, shows: [main, major]}}
jackpot:
  prizes: {straight_flush: 10% or 5000}
  levels:
    major: {seed: 1000, meter_rate: 5%, prizes: {four_of_a_kind: 100%}}
    mystery: {seed: 100, meter_rate: 3%, must_hit_by: 500}
""",
    )
    game = settings.game
    assert game.jackpot.paid_hands["straight_flush"] == ("main", ListedPrize(5000_00, 100_000))
    assert game.jackpot.paid_hands["four_of_a_kind"][0] == "major"
    assert (game.bonus.paytable["royal_flush"], game.bonus.paytable["flush"]) == (500, 15)
    assert settings.wiring.meter.shows == ("main", "major")
