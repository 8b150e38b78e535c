import pytest
from click.testing import CliRunner

from controller.cli import main
from tests.settings.files import write

MULTI = "extends: multi-level\n"
LAX = "controls: {late_amounts: dealer}\n"


def check(*arguments, env=None):
    return CliRunner().invoke(main, ["check-config", *map(str, arguments)], env=env)


def rows(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_it_prints_the_rules_and_wiring_in_force(tmp_path):
    changes = "rules: {paytable: {flush: 6}}\nwiring: {lcd: none}\ncontrols: {late_amounts: key}"
    file = write(tmp_path, f"extends: portugal\n{changes}")
    result = check("--config", file)
    assert result.exit_code == 0
    assert {
        "currency EUR",
        "flush 6:1 50.00 -",
        "straight_flush 50:1 10% of the meter -",
        *("baud 9600", "data_bits 8", "parity none", "stop_bits 1"),
        "3 0x20 GPA2 active low 0x20 GPB2 active low 0x21 GPA2 active low 0x21 GPB2 active high",
        "buttons.void BCM 26 active low",
        "lcd none",
        "The config is valid.",
    } <= set(rows(result))


def test_it_prints_each_option_and_no_jackpot_where_there_is_none(tmp_path):
    assert {
        "max_round_payout none",
        "fold_forfeits yes",
        "jackpot.levels.mystery",
        "must_hit_by 500.00",
        "max 100.00",
        "straight_flush 50:1 200:1 10% of main or 5000.00 -",
        "four_of_a_kind 20:1 100:1 100% of major -",
        "full_house 7:1 20:1 100.00 on main -",
        *("meter.bus 0", "meter.device 0", "meter.chips 3", "meter.intensity 8"),
        "meter.shows main, major, mystery",
    } <= set(rows(check("multi-level")))
    assert "royal_flush 100:1" in rows(check(write(tmp_path, "jackpot: {enabled: no}")))


@pytest.mark.parametrize(("names", "code"), [("Ana", 2), ("Ana Rui", 0)])
def test_a_second_approver_needs_two_supervisors(tmp_path, names, code):
    pins = ", ".join(f"{name}: 'scrypt:{'0' * 32}:{'0' * 64}'" for name in names.split())
    content = f"controls: {{second_approver_from: 5000}}\nweb: {{supervisors: {{{pins}}}}}"
    result = check(write(tmp_path, content))
    assert result.exit_code == code
    assert ("second_approver_from 5000.00" in rows(result)) is (code == 0)
    assert ("table.yaml:1: controls.second_approver_from: needs two" in result.stderr) is bool(code)


def test_the_default_controls_are_strict_and_earn_no_warning():
    result = check("standard")
    assert {"late_amounts key", "supervisor_from 5000.00"} <= set(rows(result))
    assert result.stdout.endswith("The config is valid.\n")


def test_a_file_argument_outranks_the_environment_but_cannot_join_the_option():
    assert "language pt" in rows(check("portugal", env={"STUDTABLE_CONFIG": "standard"}))
    assert check("portugal", "--config", "standard").exit_code == 2


def test_a_jackpot_too_large_for_the_meter_is_a_warning(tmp_path):
    large = "jackpot: {cap: 1000000}"
    assert "would show -HIGH- for 1000000.00" in check(write(tmp_path, large)).stdout
    for content in ("jackpot: {cap: 999999.99}", large + "\nwiring: {meter: {chips: 2}}"):
        assert "meter would show" not in check(write(tmp_path, content)).stdout


def test_a_game_that_favours_the_player_is_a_warning(tmp_path):
    result = check(write(tmp_path, "jackpot: {meter_rate: 90%}"))
    assert result.exit_code == 0
    assert "Warning: the jackpot favours the player" in result.stdout


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("jackpot:\n  seed: 10.000", "table.yaml:2: jackpot.seed: '10.000' is ambiguous"),
        ("web: {host: 192.0.2.1}", "no token is set"),
    ],
)
def test_a_bad_config_exits_2(tmp_path, content, says):
    result = check(write(tmp_path, content), env={"STUDTABLE_WEB_TOKEN": None})
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_it_prints_no_secret_and_no_escape_code(tmp_path):
    write(tmp_path, "hunter2" * 4, "secret")
    content = f"""
        web: {{token_file: secret, supervisors: {{Ana: "scrypt:{"ab" * 16}:{"cd" * 32}"}}}}
        link: {{url: "postgresql://t12@db.test/pool", password_file: secret}}
        shoe: {{protocol: barcode, prefix: "\\e[2J"}}
    """
    result = check(write(tmp_path, content))
    assert {"supervisors Ana", "sslmode verify-full", "prefix \\x1b[2J"} <= set(rows(result))
    assert [secret for secret in ("hunter2", "abab", "cdcd") if secret in result.output] == []


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("jackpot:\n  seed: 10,00", "jackpot.seed is only 10.00"),
        ("jackpot:\n  prizes:\n    four_of_a_kind: 5,00", "5.00 for four_of_a_kind but 100.00"),
        ("rules:\n  max_raise_payout: 50,00", "max_raise_payout is only 50.00"),
        ("rules: {max_round_payout: 500}", "max_round_payout is only 500.00"),
        ("rules: {max_raise_payout: 10}", "the main game keeps 18."),
        ("jackpot:\n  prizes:\n    straight_flush: none", "four_of_a_kind but not straight_flush"),
        ("jackpot: {meter_rate: 3.5%}", "the jackpot returns only about 4"),
        ("bonus: {enabled: yes, paytable: {two_pair: 1}}", "the bonus favours the player"),
        ("bonus: {enabled: yes, paytable: {three_of_a_kind: none}}", "bonus returns only 62.67%"),
        ("bonus: {enabled: yes, paytable: {flush: none}}", "10:1 for straight, but flush loses"),
        (LAX, "set controls.late_amounts to key"),
        (LAX + "bonus: {enabled: yes}\nrules: {fixed_ante: 10}", "can change a bonus bet after"),
        (MULTI + "jackpot: {levels: {major: {seed: 10}}}", "jackpot.levels.major.seed is only"),
        (MULTI + "jackpot: {levels: {major: {seed: 2000}}}", "the jackpot favours the player"),
        (MULTI + "jackpot: {levels: {mystery: {must_hit_by: 1000000}}}", "mystery meter would"),
        ("jackpot: {bet: 5}", "still those for a bet of 1"),
        ("table: {currency: JPY}\njackpot: {bet: 100}", "still those for a bet of 1"),
        ("wiring: {buzzer: BCM 0}", "the buzzer is on BCM 0, which the Pi pulls up"),
        ("wiring: {meter: none, lamps: {alarm: BCM 8}}", "the alarm lamp is on BCM 8"),
        ("wiring: {seats: {2: {lamp: BCM 1}}}", "seat 2's lamp is on BCM 1"),
        ("wiring: {buzzer: BCM 18 active low}", "which the Pi pulls down"),
        ("shoe: {port: /dev/ttyUSB0}", "may be another device after a restart"),
        ("shoe: {protocol: barcode, suffix: ETX}", "is the 3 characters 'ETX'"),
        (r"shoe: {protocol: barcode, prefix: '\x02'}", "in double quotes"),
        ("link: {url: 'postgresql://db.test/pool?sslmod=require'}", "spelling of its options"),
        ("link: {url: 'postgresql://db.test/pool'}", "add sslrootcert=FILE"),
    ],
)
def test_a_likely_mistake_is_a_warning(tmp_path, content, says):
    result = check(write(tmp_path, content))
    assert result.exit_code == 0
    assert says in result.stdout


@pytest.mark.parametrize(
    "content",
    [
        "jackpot: {bet: 5, prizes: {four_of_a_kind: 2500, full_house: 500, flush: 250}}",
        "table: {currency: JPY}",
        "jackpot: {enabled: no, bet: 5, seed: 1, meter_rate: 90%}",
        "extends: multi-level",
        LAX + "rules: {fixed_ante: 10}",
        "wiring: {buzzer: BCM 0 active low}",
        "link: {url: 'postgresql://t12@db.test/pool?sslmode=require'}",
    ],
)
def test_and_its_sound_neighbour_is_not(tmp_path, content):
    assert check(write(tmp_path, content)).stdout.endswith("The config is valid.\n")


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (
            "rules: {paytable: {flush: 8}}",
            "rules.paytable pays 8:1 for flush, but full_house pays 7:1",
        ),
        (
            "rules: {paytable: {straight_flush: max}, max_raise_payout: 5000}",
            "pays max for straight_flush, but royal_flush pays 100:1",
        ),
        ("jackpot: {meter_rate: 0%}", "jackpot.meter_rate is 0%, so the meter cannot grow"),
        (MULTI + "jackpot: {levels: {major: {cap: 1000}}}", "levels.major.cap is the same as"),
        ("wiring: {key: BCM 12 active high}", "wiring.key is active high"),
        ("shoe: {protocol: barcode, no_read: none}", "shoe.no_read names no word"),
    ],
)
def test_a_rule_or_fitting_that_is_seldom_meant_is_a_warning(tmp_path, content, says):
    result = check(write(tmp_path, content))
    assert (result.exit_code, says in result.stdout) == (0, True)


@pytest.mark.parametrize(("zone", "warns"), [("none", True), ("Europe/Lisbon", False)])
def test_only_a_live_table_is_warned_of_having_no_time_zone(tmp_path, zone, warns):
    file = write(tmp_path, f"table: {{timezone: {zone}}}\nrecords: {{allow_no_copy: yes}}")
    assert ("table.timezone is not set" in check(file, "--live").stdout) is warns
    assert "Warning" not in check(file).stdout


def test_with_no_file_an_installed_table_checks_its_own_config_as_live(tmp_path, monkeypatch):
    monkeypatch.setattr("controller.cli.check_config.INSTALLED_CONFIG", tmp_path / "table.yaml")
    unset = {"STUDTABLE_CONFIG": None}
    assert "id T1" in rows(check(env=unset))
    write(tmp_path, "table: {id: T12}")
    assert "needs a copy of its records" in check(env=unset).stderr
    write(tmp_path, "table: {id: T12}\nrecords: {allow_no_copy: yes}")
    assert "id T12" in rows(check(env=unset))
    assert "id T1" in rows(check("standard", env=unset))


def blamed(result):
    """The line and key of each error that is listed."""
    assert (result.exit_code, result.stdout) == (2, "")
    return [tuple(line.split(":")[1:3]) for line in result.stderr.splitlines()[1:]]


def test_every_error_is_listed_in_one_run(tmp_path):
    content = """\
        rules:
          burnn: 3
          ante_min: 600
          chips: [5, ten, twenty]
        jackpot: {meter_rate: 35, levels: {major: {seed: lots, meter_rate: 5}}}
        wiring: {buzzer: BCM 5}
        shoe: {deck_map: nowhere.yaml}
        colour: red
    """
    assert blamed(check(write(tmp_path, content))) == [
        ("2", " rules.burnn"),
        ("3", " rules.ante_min"),
        *[("4", " rules.chips")] * 2,
        ("5", " jackpot.levels.major.meter_rate"),
        ("5", " jackpot.levels.major.seed"),
        ("5", " jackpot.meter_rate"),
        ("6", " wiring.buzzer"),
        ("7", " shoe.deck_map"),
        ("8", " colour"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "rules: {ante_max: 5oo0, ante_min: 1000}",
        "table: {currency: EURO}\nrules: {ante_min: €10}",
        "table: {seats: five}\nwiring: {antes: 0x20 GPA0-4}",
        "shoe: {protocol: barcod, prefix: S1}",
        "jackpot: {levels: {major: {seed: lots, meter_rate: 5%, prizes: {flush: 10%}}}}\n"
        "wiring: {meter: {chips: 2, shows: [main, major]}}",
        "wiring: {buttons: {deal: BCM six, reveal: BCM 5}}",
    ],
)
def test_one_mistake_is_one_error_though_other_keys_rest_on_it(tmp_path, content):
    assert len(check(write(tmp_path, content)).stderr.splitlines()) == 1


def test_a_chip_that_a_comma_cut_does_not_end_the_list_of_errors(tmp_path):
    content = "table: {language: es}\nrules: {chips: [5, 1,000]}\njackpot: {meter_rate: 35}"
    assert [line for line, _ in blamed(check(write(tmp_path, content)))] == ["2", "3"]


def test_a_cap_is_printed_as_the_chips_pay_it(tmp_path):
    content = "rules: {chips: [2.50, 5], max_raise_payout: 5004}"
    assert "max_raise_payout 5002.50" in rows(check(write(tmp_path, content)))


def test_the_list_of_errors_has_an_end(tmp_path):
    result = check(write(tmp_path, "".join(f"key{number}: 1\n" for number in range(80))))
    assert len(blamed(result)) == 50
    assert "50 errors, and may have more" in result.stderr
