import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.money import MAX_AMOUNT, MILLION, Currency
from controller.settings.currencies import parse_currency
from controller.settings.values import (
    duration_text,
    parse_duration,
    parse_money,
    parse_odds,
    parse_rate,
    rate_text,
)

USD, JPY, KWD = map(parse_currency, ("USD", "JPY", "KWD"))


@pytest.mark.parametrize(
    "text",
    [
        *("10000", "10000.00", "10000.0", "10000,00", "010000", "+10000", "10000.000"),
        *("10,000.00", "10.000,00", "10 000", "10\u202f000,00", "10'000.00", "10_000"),
        *("$10000", "$ 10,000.00", "10000 USD", "usd 10000", " 10000 "),
    ],
)
def test_ten_thousand_as_people_write_it(text):
    assert parse_money(text, USD) == 1_000_000


@pytest.mark.parametrize(
    ("text", "currency", "cents"),
    [
        ("0.10", USD, 10),
        (".5", USD, 50),
        ("7,5", USD, 750),
        ("0.350", USD, 35),
        ("1,000,000", USD, 100_000_000),
        ("1.000.000", USD, 100_000_000),
        ("500.00", JPY, 500),
        ("1.250", KWD, 1250),
    ],
)
def test_amounts_are_exact(text, currency, cents):
    assert parse_money(text, currency) == cents


@pytest.mark.parametrize(
    ("text", "currency", "says"),
    [
        ("1,000", USD, "ambiguous; write 1000 or 1$"),
        ("1.000", USD, "ambiguous; write 1000 or 1$"),
        ("12.500", USD, "ambiguous; write 12500 or 12.5$"),
        ("2.505", USD, "ambiguous; write 2505 or an amount with at most 2 decimals$"),
        ("1,000", KWD, "ambiguous"),
        ("0.005", USD, "at most 2 decimals"),
        ("7.50", JPY, "at most 0 decimals"),
        ("-5", USD, "negative"),
        ("€5", USD, "plays in USD"),
        ("5 EUR", USD, "plays in USD"),
        ("1000000000", USD, "the most is 999999999.99"),
        *((text, USD, "not an amount") for text in ("", ".", "1e3", "nan", "5k", "1,00,0", "٥")),  # noqa: RUF001
        ("1,000,00", USD, "not an amount"),
        ("9" * 5000, USD, "not an amount"),
    ],
)
def test_a_doubtful_amount_is_refused(text, currency, says):
    with pytest.raises(ValueError, match=says):
        parse_money(text, currency)


@given(st.integers(-MAX_AMOUNT, MAX_AMOUNT), st.sampled_from([USD, JPY, KWD]))
def test_money_reads_back_as_it_is_written(cents, currency):
    assert parse_money(currency.text(cents), currency, signed=True) == cents


@pytest.mark.parametrize("text", ["6", "6:1", "6 : 1", "6 to 1", "6 TO 1", "6-to-1", "6x", "6/1"])
def test_six_to_one(text):
    assert parse_odds(text) == 6


@pytest.mark.parametrize("text", ["3:2", "1.5", "6:10", "6 for 1", "0", "-6", "1,000", "100001"])
def test_odds_are_a_whole_number_to_one(text):
    with pytest.raises(ValueError, match=r"1000:1|from 1:1"):
        parse_odds(text)


@pytest.mark.parametrize(
    ("text", "ppm"),
    [("35%", 350_000), ("35 %", 350_000), ("2,5%", 25_000), ("0.0001%", 1), ("0", 0)],
)
def test_rates(text, ppm):
    assert parse_rate(text) == ppm


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("35", "no unit.* 35%"),
        ("0.35", "no unit.* 35% or 0.35%"),
        ("100.01%", "over 100%"),
        ("0.00001%", "too fine"),
        ("-1%", "not a rate"),
        ("%", "not a rate"),
    ],
)
def test_a_doubtful_rate_is_refused(text, says):
    with pytest.raises(ValueError, match=says):
        parse_rate(text)


@given(st.integers(0, MILLION), st.integers(-(10**9), 10**9))
def test_rates_and_durations_read_back_as_they_are_written(ppm, ms):
    assert parse_rate(rate_text(ppm)) == ppm
    assert parse_duration(duration_text(ms), -(10**9), 10**9) == ms


@pytest.mark.parametrize(("text", "ms"), [("250ms", 250), ("1.5 S", 1500), ("2m", 120_000)])
def test_durations(text, ms):
    assert parse_duration(text, 0, 10**6) == ms


@pytest.mark.parametrize(
    ("text", "says"),
    [("250", "250ms or 250s"), ("0.5ms", "whole milli"), ("-1s", "0ms to 5s"), ("1 day", "250ms")],
)
def test_a_doubtful_duration_is_refused(text, says):
    with pytest.raises(ValueError, match=says):
        parse_duration(text, 0, 5000)


def test_a_currency_is_named_by_its_iso_code():
    assert parse_currency("eur") == Currency("EUR", 2)
    with pytest.raises(ValueError, match="such as EUR"):
        parse_currency("euro")


@pytest.mark.parametrize(
    ("text", "code", "cents"),
    [
        *(("HK$ 25", "HKD", 2500), ("R$ 5,00", "BRL", 500), ("US$10", "USD", 1000)),
        *(("10 us$", "USD", 1000), ("MOP$50", "MOP", 5000), ("₱100", "PHP", 10_000)),
        *(("25 zł", "PLN", 2500), ("25 kr.", "DKK", 2500), ("Rs.50", "INR", 5000)),
        *(("$.50", "USD", 50), ("R$\xa01.000,00", "BRL", 100_000), ("S/.5", "PEN", 500)),
    ],
)
def test_an_amount_may_carry_its_own_currencys_sign_and_no_other(text, code, cents):
    assert parse_money(text, parse_currency(code)) == cents
    with pytest.raises(ValueError, match="plays in EUR"):
        parse_money(text, parse_currency("EUR"))
