import re
from pathlib import Path

import pytest
import yaml

from controller.errors import StudtableError
from controller.money import Currency
from controller.settings.layers import MAX_FILES, STANDARD
from controller.settings.load import load_settings
from controller.settings.model import LinkSettings, ListedPrize
from tests.settings.files import load, refusal, write

MANUAL = (Path(__file__).parents[2] / "docs" / "config.md").read_text(encoding="utf-8")
HASH = f"scrypt:{'ab' * 16}:{'cd' * 32}"


def test_the_standard_game_loads_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = load_settings().game
    assert game.currency == Currency("USD", 2)
    assert list(game.rules.paytable.values()) == [100, 50, 20, 7, 5, 4, 3, 2, 1, 1]
    assert (game.rules.ante_min, game.rules.ante_max, game.rules.up_card) == (500, 50_000, 5)
    assert (game.jackpot.bet, game.jackpot.seed, game.jackpot.cap) == (100, 1_000_000, None)
    assert (game.jackpot.meter_rate_ppm, game.jackpot.reserve_rate_ppm) == (350_000, 20_000)
    assert game.jackpot.prizes == {
        "royal_flush": ListedPrize(share_ppm=1_000_000),
        "straight_flush": ListedPrize(share_ppm=100_000),
        "four_of_a_kind": ListedPrize(amount=50_000),
        "full_house": ListedPrize(amount=10_000),
        "flush": ListedPrize(amount=5_000),
    }


def test_portugal_plays_the_standard_game_in_euros_and_portuguese():
    portugal = load_settings("Portugal")
    assert portugal.game.currency == Currency("EUR", 2)
    assert (portugal.table.language, portugal.table.timezone) == ("pt", "Europe/Lisbon")
    assert portugal.game.rules == load_settings().game.rules


@pytest.mark.parametrize("content", ["# nothing\n", "extends: standard", STANDARD.read_text()])
def test_a_file_that_changes_nothing_is_the_standard_profile(tmp_path, content):
    assert load(tmp_path, content) == load_settings("standard")


def test_mappings_merge_by_key_down_the_chain(tmp_path):
    write(tmp_path, "extends: portugal\nrules: {paytable: {flush: 8, pair: 2}}", "house/base.yaml")
    game = load(tmp_path, "extends: house/base.yaml\nrules: {paytable: {Pair: 3}}").game
    assert [game.rules.paytable[hand] for hand in ("full_house", "flush", "pair")] == [7, 8, 3]
    assert game.currency.code == "EUR"


def test_paths_start_from_the_file_that_names_them(tmp_path):
    write(tmp_path, "link: {password_file: secret}", "house/base.yaml")
    write(tmp_path, "extends: house/base.yaml")
    link = load_settings("table.yaml", base=tmp_path).link
    assert link.password_file == str(tmp_path / "house" / "secret")


def test_a_fault_in_an_extended_file_names_that_file(tmp_path):
    write(tmp_path, "\nrules: {burn: 13}", "base.yaml")
    assert refusal(tmp_path, "extends: base.yaml").startswith("base.yaml:2: rules.burn: ")


def test_the_controls_cannot_be_dropped_along_the_chain(tmp_path):
    assert "cannot be turned off" in refusal(tmp_path, "controls: none")
    write(tmp_path, "controls: none", "base.yaml")
    message = refusal(tmp_path, "extends: base.yaml\ncontrols: {late_amounts: key}")
    assert message == "table.yaml:2: controls: 'supervisor_from' is missing; add it"


def test_an_extends_loop_is_named(tmp_path):
    write(tmp_path, "extends: ./table.yaml", "base.yaml")
    message = refusal(tmp_path, "extends: base.yaml")
    assert message.startswith("base.yaml:1: extends: ")
    assert "table.yaml -> base.yaml -> table.yaml" in message


def test_a_chain_has_a_limit(tmp_path):
    write(tmp_path, "rules: {burn: 1}", "3.yaml")
    for number in range(3, MAX_FILES + 1):
        write(tmp_path, f"extends: {number}.yaml", f"{number + 1}.yaml")
    assert load(tmp_path, f"extends: {MAX_FILES}.yaml").game.rules.burn == 1
    assert "limit of 8 files" in refusal(tmp_path, f"extends: {MAX_FILES + 1}.yaml")


@pytest.mark.parametrize(
    ("name", "says"),
    [("portugl", "did you mean 'portugal'"), ("x.yaml", "portugal, standard"), (".", "directory")],
)
def test_a_config_that_is_not_there(tmp_path, name, says):
    with pytest.raises(StudtableError, match=says):
        load_settings(name, base=tmp_path)


def test_house_rules(tmp_path):
    settings = load(
        tmp_path,
        """
        table: {id: 010, currency: jpy, language: pt-PT, timezone: asia/tokyo, day_starts: 5:30}
        rules: {max_raise_payout: 5000, deal: Packets, up_card: first, burn: 1, fixed_ante: 10}
        jackpot:
          prizes: {flush: none, straight: 25, four_of_a_kind: 1.5%, full_house: 0}
          envy: {royal_flush: 1000}
          order: seat order
          fixed_prizes_from: meter
        """,
    )
    table, rules, jackpot = settings.table, settings.game.rules, settings.game.jackpot
    assert (table.id, table.language, table.timezone) == ("010", "pt", "Asia/Tokyo")
    assert table.day_starts_minutes == 330
    assert (rules.max_raise_payout, rules.deal, rules.up_card) == (5000, "packets", 1)
    assert (rules.burn, rules.fixed_ante, rules.ante_min) == (1, 10, 5)
    assert jackpot.prizes == {
        "royal_flush": ListedPrize(share_ppm=1_000_000),
        "straight_flush": ListedPrize(share_ppm=100_000),
        "four_of_a_kind": ListedPrize(share_ppm=15_000),
        "straight": ListedPrize(amount=25),
    }
    assert jackpot.envy == {"royal_flush": 1000}
    assert (jackpot.order, jackpot.fixed_prizes_from) == ("seat_order", "meter")


@pytest.mark.parametrize(
    ("shoe", "baud"),
    [("protocol: beetek", 9600), ("protocol: angeleye", 4800), ("baud: 19200", 19200)],
)
def test_the_line_follows_the_protocol_unless_set(tmp_path, shoe, baud):
    found = load(tmp_path, f"shoe: {{{shoe}}}").shoe
    assert (found.baud, found.data_bits, found.parity, found.stop_bits) == (baud, 8, "none", 1)


@pytest.mark.parametrize(
    ("content", "key", "says"),
    [
        ("rules: {ante_min: 600}", "rules.ante_min", "above ante_max 500.00"),
        ("rules: {ante_max: 4}", "rules.ante_max", "ante_min 5.00 is above"),
        ("rules: {ante_min: 0}", "rules.ante_min", "above zero"),
        ("rules: {fixed_ante: 1}", "rules.fixed_ante", "5.00 to 500.00"),
        ("rules: {ante_max: 9000000}", "rules.ante_max", "more than 999999999.99"),
        ("rules: {up_card: 6}", "rules.up_card", "1 to 5, first or last"),
        ("rules: {deal: packet}", "rules.deal", "did you mean 'packets'?"),
        ("rules: {paytable: {flush: 3:2}}", "rules.paytable.flush", "whole number to 1"),
        ("rules: {paytable: {one pair: 2}}", "rules.paytable.one pair", "did you mean 'pair'?"),
        ("rules.deal: packets", "rules.deal", "write `rules:`, and 'deal' indented"),
        ("jackpot: none", "jackpot", "cannot be turned off"),
        ("jackpot: {cap: 9999}", "jackpot.cap", "under seed 10000.00"),
        ("jackpot: {meter_rate: 99%}", "jackpot.meter_rate", "come to 101%"),
        ("jackpot: {reserve_rate: 2}", "jackpot.reserve_rate", "no unit"),
        ("jackpot: {bet: 0.005}", "jackpot.bet", "at most 2 decimals"),
        ("jackpot: {prizes: {flush: 101%}}", "jackpot.prizes.flush", "over 100%"),
        ("jackpot: {envy: {pair: 5}}", "jackpot.envy.pair", "no prize"),
        ("table: {seats: 8}", "table.seats", "1 to 7"),
        ("table: {language: fr}", "table.language", "en, es, pt"),
        ("table: {timezone: Europe/Lisboa}", "table.timezone", "Europe/Lisbon"),
        ("table: {timezone: ../passwd}", "table.timezone", "IANA"),
        ("table: {day_starts: 6}", "table.day_starts", "06:00"),
        ('table: {id: "\\e[2J"}', "table.id", "control character"),
        ("shoe: {handshake: yes}", "shoe.handshake", "set protocol to barcode"),
        ("shoe: {protocol: angeleye, data_bits: 7}", "shoe.data_bits", "set data_bits to 8"),
        ("web: {host: localhost:80}", "web.host", "no scheme or port"),
        ("web: {enabled: maybe}", "web.enabled", "yes or no"),
        ("shoe: {no_read: NG}", "shoe.no_read", "set protocol to barcode"),
        ("shoe: {ignore: Ready}", "shoe.ignore", "set protocol to barcode"),
        ("shoe: {port: /dev/input/by-id/x-event-kbd}", "shoe.port", "set protocol to barcode"),
        ("shoe: {protocol: barcode, no_read: Qh}", "shoe.no_read", "also a card's code"),
        ("shoe: {protocol: barcode, suffix: H}", "shoe.suffix", "also part of a code"),
        ("shoe: {protocol: barcode, ignore: T}", "shoe.ignore", "also how a code begins"),
        ("shoe: {protocol: barcode, prefix: ID=, ignore: ID}", "shoe.ignore", "how a code begins"),
        *(
            (f"link: {{url: '{url}'}}", "link.url", "postgresql://")
            for url in (
                *("postgresql://[bad", "postgresql://db:port/x", "postgresql://db:99999/x"),
                *("postgresql://db/x?sslmode", "postgresql://db/%zz", "host=db pool"),
            )
        ),
        ("link: {url: server/jackpots}", "link.url", "postgresql://"),
        ("extends: standrd", "extends", "did you mean 'standard'?"),
    ],
)
def test_a_wrong_setting_is_blamed_on_the_file_that_made_it(tmp_path, content, key, says):
    message = refusal(tmp_path, f"# a table\n{content}")
    assert message.startswith(f"table.yaml:2: {key}: ")
    assert says in message


@pytest.mark.parametrize(
    "url",
    [
        *("postgresql://t12@db.test:5432/pool?sslmode=verify-full", "host=db.test user=t12"),
        *("postgres://a.test:1,[2001:db8::1]:2/pool", "postgresql:///pool?host=/run/postgresql"),
        *("postgresql://%2Frun%2Fpostgresql/pool", r"host = db.test dbname='the \'main\' pool'"),
    ],
)
def test_a_link_without_a_password(tmp_path, url):
    assert load(tmp_path, f"link:\n  url: {url}").link == LinkSettings(url, None)


def test_a_table_can_drop_what_it_inherits(tmp_path):
    base = f"link: {{url: host=db.test}}\nweb: {{supervisors: {{Ana: '{HASH}', Rui: '{HASH}'}}}}"
    write(tmp_path, base, "base.yaml")
    settings = load(tmp_path, "extends: base.yaml\nlink: none\nweb: {supervisors: {Rui: none}}")
    assert settings.link.url is None
    assert settings.web.supervisors == {"Ana": HASH}


@pytest.mark.parametrize(
    "content",
    [
        "link:\n  url: postgresql://t12:hunter2@db.test/pool",
        "link:\n  url: postgresql://t12:hunter2/#?@db.test/pool",
        "link:\n  url: postgresql://db.test/pool?password=hunter2",
        "link:\n  url: postgresql://db.test/pool?%70assword=hunter2",
        "link:\n  url: host=db.test Password = 'hunter2'",
        "link:\n  url: host=db.test sslpassword=hunter2",
        "link:\n  url: t12:hunter2@db.test",
        "link:\n  password: hunter2",
        "link:\n  url postgresql://t12:hunter2@db.test",
        "link:\n\turl: postgresql://t12:hunter2@db.test",
        'link:\n  url: "postgresql://t12:hunter2@db.test',
        "link: postgresql://t12:hunter2@db.test",
        "link: {url:postgresql://t12:hunter2@db.test}",
        "link: {url: postgresql://t12:x,hunter2,y@db.test}",
        "url: postgresql://t12:hunter2@db.test",
        "extends: postgresql://t12:hunter2@db.test",
        "web: {host: 'postgresql://t12:hunter2@db.test'}",
        "web: {supervisors: {Ana: hunter2}}",
        "web: {supervisors: {Ana hunter2}}",
    ],
)
def test_a_secret_is_refused_and_never_repeated(tmp_path, content):
    assert "hunter2" not in refusal(tmp_path, content)


def test_the_manual_names_every_key():
    for section, keys in yaml.load(STANDARD.read_text(), yaml.BaseLoader).items():
        reference = MANUAL.split(f"## `{section}`")[1].split("\n## ")[0]
        assert [key for key in keys if f"`{key}`" not in reference] == []


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manual_s_examples_load(tmp_path, example):
    assert load(tmp_path, example) != load_settings()


@pytest.mark.parametrize(
    ("written", "suffix"),
    [(r'"\t"', "\t"), ('" "', " "), (r'"\x03\r\n"', "\x03"), (r'"\r"', ""), ("none", "")],
)
def test_a_suffix_may_be_white_space(tmp_path, written, suffix):
    assert load(tmp_path, f"shoe: {{protocol: barcode, suffix: {written}}}").shoe.suffix == suffix
