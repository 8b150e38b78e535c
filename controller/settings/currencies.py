"""ISO 4217 currencies and their decimals, kept here because a locale library is slow to load."""

from typing import Final

from controller.money import Currency
from controller.settings.words import closest, quoted

_CODES_BY_DECIMALS: Final = {
    0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
    2: """AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN
        BZD CAD CDF CHF CNY COP CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS
        GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR
        LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD
        PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN
        SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW
        ZWG""",
    3: "BHD IQD JOD KWD LYD OMR TND",
}
DECIMALS: Final = {
    code: decimals for decimals, codes in _CODES_BY_DECIMALS.items() for code in codes.split()
}
IN_LAKHS: Final = ("INR", "BDT", "BTN", "LKR", "NPR", "PKR")
"""These are written like `1,00,000`, which in any other has probably lost a zero."""
_DOLLARS: Final = """USD AUD CAD HKD MXN NZD SGD ARS BBD BMD BND BRL BSD BZD CLP COP CUP DOP FJD GYD
    JMD KYD LRD MOP NAD SBD SRD TTD TWD UYU XCD"""
_CODES_BY_SYMBOL: Final = {
    "$": _DOLLARS,
    **{f"{start}$": code for code in _DOLLARS.split() for start in (code[:2], code)},
    "A$": "AUD",
    "B$": "BSD BND",
    "C$": "CAD NIO",
    "EC$": "XCD",
    "J$": "JMD",
    "MEX$": "MXN",
    "N$": "NAD",
    "NT$": "TWD",
    "R$": "BRL",
    "RD$": "DOP",
    "S$": "SGD",
    "$U": "UYU",
    "€": "EUR",
    "£": "GBP EGP FKP GIP SHP",
    "¥": "JPY CNY",
    "JP¥": "JPY",
    "CN¥": "CNY",
    "円": "JPY",
    "元": "CNY TWD",
    "₩": "KRW",
    "₱": "PHP",
    "₹": "INR",
    "₫": "VND",
    "฿": "THB",
    "₪": "ILS",
    "₺": "TRY",
    "₽": "RUB",
    "₴": "UAH",
    "₾": "GEL",
    "₦": "NGN",
    "₡": "CRC",
    "ZŁ": "PLN",
    "KČ": "CZK",
    "FT": "HUF",
    "LEI": "RON",
    "R": "ZAR",
    "RM": "MYR",
    "RP": "IDR",
    "KR": "DKK ISK NOK SEK",
    "FR": "CHF",
    "RS": "INR LKR MUR NPR PKR",
    "S/": "PEN",
}
SYMBOLS: Final = {symbol: tuple(codes.split()) for symbol, codes in _CODES_BY_SYMBOL.items()}
"""The currencies that each sign, in upper case, may stand for."""


def currencies_marked(mark: str) -> tuple[str, ...]:
    """The currencies that a sign such as `HK$` or `kr.`, or an ISO code, may stand for."""
    mark = mark.upper()
    return (mark,) if mark in DECIMALS else SYMBOLS.get(mark.removesuffix("."), ())


def parse_currency(text: str) -> Currency:
    code = text.upper()
    if code not in DECIMALS:
        likely = SYMBOLS[code][0] if code in SYMBOLS else closest(code, DECIMALS) or "USD"
        raise ValueError(f"{quoted(text)} is not a currency; use an ISO code such as {likely}")
    return Currency(code, DECIMALS[code])
