"""Prizes, odds and amounts as houses print them."""

import pytest
from msgspec import json

from controller.link.terms import Terms
from controller.settings.changes import rule_changes
from controller.settings.currencies import parse_currency
from controller.settings.load import load_settings, read_settings
from controller.settings.model import ListedPrize
from controller.settings.values import parse_money
from hw_sim.scenario.config import game_config
from hw_sim.scenario.python_values import node_of
from tests.settings.files import load, refusal


def flush_pays(prize):
    return f"jackpot:\n  prizes:\n    flush: {prize}\n  bet: 2.50"


@pytest.mark.parametrize(
    ("text", "prize"),
    [
        ("500 for 1", ListedPrize(1250_00)),
        ("500-FOR-1", ListedPrize(1250_00)),
        ("500 to 1", ListedPrize(1252_50)),
        ("500:1", ListedPrize(1252_50)),
        ("10% or 1,000 for 1", ListedPrize(2500_00, 100_000)),
        ("10% up to $5,000", ListedPrize(0, 100_000, 5000_00)),
        ("10%, up to 2000 to 1", ListedPrize(0, 100_000, 5002_50)),
        ("100 or 10% up to 5000", ListedPrize(100_00, 100_000, 5000_00)),
    ],
)
def test_a_prize_reads_as_printed_and_is_written_to_read_the_same(tmp_path, text, prize):
    game = load(tmp_path, flush_pays(text)).game
    assert game.jackpot.prizes["flush"] == prize
    assert read_settings(node_of(game_config(game, "pt"))).game == game


def test_odds_follow_the_bet_of_the_file_that_extends_them(tmp_path):
    (tmp_path / "house.yaml").write_text(flush_pays("50 for 1"))
    jackpot = load(tmp_path, "extends: house.yaml\njackpot: {bet: 5}").game.jackpot
    assert jackpot.prizes["flush"].amount == 250_00


def test_a_pool_has_the_same_terms_however_a_prize_is_spelled(tmp_path):
    at_odds = load(tmp_path, "jackpot: {prizes: {flush: 49 to 1}}").game
    assert Terms.of(at_odds) == Terms.of(load_settings().game)
    limited = load(tmp_path, "jackpot: {prizes: {straight_flush: 10% up to 5000}}").game
    assert rule_changes(Terms.of(at_odds), Terms.of(limited)) == [
        ("jackpot.prizes.straight_flush", "10%", "10% up to 5000.00")
    ]


def test_nothing_new_is_stored_at_its_default(tmp_path):
    game = load(tmp_path, "extends: multi-level\nbonus: {uses_up_card: yes}").game
    assert not [word for word in (b"switches", b"most", b"chips") if word in json.encode(game)]


def test_a_bet_s_own_switch_is_a_change_of_rules_and_is_written_back(tmp_path):
    usual = load(tmp_path, "bonus: {enabled: yes}").game
    five = load(tmp_path, "bonus: {enabled: yes, Uses Up Card: off}").game
    assert rule_changes(usual, five) == [("bonus.uses_up_card", "yes", "no")]
    assert read_settings(node_of(game_config(five, "en"))).game == five


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (flush_pays("500x"), "write 'for 1' or 'to 1'"),
        (flush_pays("3 to 2"), "not a whole number for 1 or to 1"),
        (flush_pays("1.000 for 1"), "not a whole number"),
        (flush_pays("500 up to 900"), "is not a prize"),
        (flush_pays("10% up to 0"), "limit that is not above 0.00"),
        (flush_pays("10% or 900 up to 500"), "limit that is not above 900.00"),
        ("jackpot: {bet: 99999, prizes: {flush: 99999 for 1}}", "comes to more than"),
        ("rules: {paytable: {royal_flush: max}}", "set max_raise_payout"),
        ("rules: {paytable: {flush: 6 for 1}}", "counts the stake"),
        ("bonus: {paytable: {royal_flush: max}}", "not a whole number to 1"),
        ("bonus: {uses_up_card: maybe}", "neither yes nor no"),
        ("bonus: {switches: none}", "unknown key"),
        ("bonus: {enabled: yes}\nrules: {chips: [5]}", "bonus.min 1.00 cannot be made"),
        ("rules: {chips: [5], max_round_payout: 4}", "less than the smallest chip"),
        ("rules: {chips: [1, 2,50, 5]}", "'2,50' may be one item or two"),
        ("rules: {chips: [5, 1,500]}", "'1,500' may be one item or two"),
        ("rules: {chips: [1, 2,5, 10]}", "'2,5' may be one item or two"),
        ("rules:\n  chips: [1,\n    2,50,\n    5]", "'2,50' may be one item or two"),
        ("rules: {chips: [1,2,50,5,25]}", "a comma may have cut an amount"),
        ("rules: {chips: [1,2,5,5,25]}", "a comma may have cut an amount"),
        (flush_pays("$50 for 1"), "write it like 500, 500 for 1"),
        (flush_pays("50 por 1"), "write it like 500, 500 for 1"),
        (flush_pays("10% of the jackpot"), "write it like 500, 500 for 1"),
        ("jackpot: {prizes: {royal_flush: }}", "keep the one in standard.yaml"),
        ("jackpot: {prizes: {straight: }}", "has no value"),
        ("bonus: {paytable: {flush: }}", "has no value"),
        ("controls:\n  supervisor_from:", "To turn an optional thing off, write none"),
    ],
)
def test_what_could_be_misread_is_refused(tmp_path, content, says):
    assert says in refusal(tmp_path, content)


@pytest.mark.parametrize(
    "chips", ["[5, 25, $1,000]", "[5,25,1000]", "[5,25,1,000]", "[5, 25, '1,000']", "[1000,25,5]"]
)
def test_a_comma_in_a_list_of_chips(tmp_path, chips):
    assert load(tmp_path, f"rules: {{chips: {chips}}}").game.rules.chips == (500, 2500, 1000_00)


@pytest.mark.parametrize(
    ("text", "code", "language", "cents"),
    [
        ("$5,000", "USD", "en", 5000_00),
        ("5.000 €", "EUR", "es", 5000_00),
        ("5.000 €", "EUR", "pt", 5000_00),
        ("5,000", "JPY", "en", 5000),
        ("₹1,00,000.00", "INR", "en", 100_000_00),
        ("12,34,56,789", "INR", "en", 123_456_789_00),
        ("5,50", "USD", "en", 5_50),
        ("5,000.50", "EUR", "es", 5000_50),
        ("5.000", "KWD", "es", 5_000),
        ("1000.000", "KWD", "es", 1000_000),
        ("1,000,000.50", "USD", "en", 1_000_000_50),
    ],
)
def test_thousands_are_marked_as_the_table_s_language_does(text, code, language, cents):
    assert parse_money(text, parse_currency(code), language) == cents


@pytest.mark.parametrize(
    ("text", "code", "language", "says"),
    [
        ("5.000", "USD", "en", "ambiguous"),
        ("5,000", "EUR", "pt", "ambiguous"),
        ("5,000", "KWD", "en", "ambiguous"),
        ("1000,000", "USD", "en", "write 1000000 or 1000"),
        ("10,0000", "USD", "en", "write 100000 or 10"),
        ("1000.000", "CLP", "es", "write 1000000 or 1000"),
        ("1,00,000", "INR", "es", "not an amount"),
        ("1,00,000", "USD", "en", "not an amount"),
        ("100,00,000", "INR", "en", "not an amount"),
        ("1,000,00,000", "INR", "en", "not an amount"),
        ("0,500", "JPY", "en", "finer than"),
    ],
)
def test_the_other_mark_is_still_refused(text, code, language, says):
    with pytest.raises(ValueError, match=says):
        parse_money(text, parse_currency(code), language)


def test_a_comma_cuts_nothing_in_a_list_that_is_not_of_amounts(tmp_path):
    hosts = "web: {allowed_hosts: [10.0.0.1,10.0.0.2, pit]}"
    settings = load(tmp_path, hosts + "\nshoe: {protocol: barcode, ignore: [00,01]}")
    assert (len(settings.web.allowed_hosts), settings.shoe.ignore) == (3, ("00", "01"))


def test_a_blank_is_refused_only_where_it_would_take_something_away(tmp_path):
    blank = "rules:\n  max_raise_payout:\n  paytable:\nweb:\n  allowed_hosts:"
    assert load(tmp_path, blank).game == load_settings().game
    (tmp_path / "house.yaml").write_text("rules: {max_raise_payout: 5000}")
    assert "keep the one in house.yaml" in refusal(tmp_path, f"extends: house.yaml\n{blank}")


@pytest.mark.parametrize(
    ("text", "odds"), [("1,000:1", 1000), ("Máx.", "max"), ("table max", "max")]
)
def test_a_royal_s_odds_in_braces(tmp_path, text, odds):
    content = f"rules: {{paytable: {{royal_flush: {text}}}, max_raise_payout: 5000}}"
    assert load(tmp_path, content).game.rules.paytable["royal_flush"] == odds
