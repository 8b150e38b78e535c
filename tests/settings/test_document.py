import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.errors import StudtableError
from controller.settings import document
from tests.settings.files import load, refusal

CLEAN = """\
table:
  id: Salão 🧑\u200d💼
rules:
  paytable:
    royal_flush: 250
jackpot:
  seed: 20000
  meter_rate: 30%
web:
  enabled: false
"""

FORMS = {
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "Notepad's Unicode": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "pasted spaces": CLEAN.replace(" ", "\xa0"),
    "tabs on empty lines": CLEAN.replace("rules:", "\t\n\t# rules\nrules:"),
    "document marks": f"---\n{CLEAN}...\n",
    "other case": CLEAN.replace("rules", "RULES").replace("royal_flush", "Royal Flush"),
    "hyphens": CLEAN.replace("meter_rate", "meter-rate"),
    "unquoted odds": CLEAN.replace("250", "250:1"),
    "curly quotes": CLEAN.replace("250", "“250 to 1”"),
    "thousands": CLEAN.replace("20000", "20,000.00"),
    "spaced rate": CLEAN.replace("30%", "30 %"),
    "off": CLEAN.replace("false", "Off"),
    "an empty heading": CLEAN + "shoe:\n#  protocol: barcode\n",
    "braces": """\
table: {id: Salão 🧑\u200d💼}
rules: {paytable: {royal_flush: 250:1}}
jackpot: {seed: 20,000.00, meter_rate: 30 %}
web: {enabled: no}
""",
    "anchors": CLEAN.replace("  seed: 20000", "  <<: &money {seed: 20000, meter_rate: 1%}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_config_as_people_write_it_means_what_the_clean_form_means(tmp_path, form):
    clean = load(tmp_path, CLEAN)
    assert clean.game.rules.paytable["royal_flush"] == 250
    assert load(tmp_path, FORMS[form]) == clean


@pytest.mark.parametrize(
    ("content", "place", "fix"),
    [
        ("rules:\n\tburn: 1\n", ":2: burn", "use spaces"),
        ("rules:\n  burn: 1\n  burn: 2\n", ":3: rules.burn", "repeats the key on line 2"),
        ("rules:\n  burn: 1\n  Burn: 2\n", ":3: rules.Burn", "repeats the key on line 2"),
        ("rules:\n  brun: 1\n", ":2: rules.brun", "did you mean 'burn'?"),
        ("rules:\nburn: 1\n", ":2: burn", "indent it under rules"),
        ("rules: {burn:1}\n", ":1: rules.burn:1", "a colon and then a space"),
        ("rules:\n  burn: 1\n  deal packets\nweb:\n", ":3", "a colon and then a space"),
        ("rules:\n  burn: 1\n    deal: packets\n", ":3: deal", "indentation"),
        ("rules:\n    burn: 1\n  deal: packets\n", ":3: deal", "line this up"),
        ("web:\nrules: {burn: 1\n\n", ":2: rules", "close each {"),
        ('table:\n  id: "T1\n\n', ":2: id", "close the quotes"),
        ("table:\n  id: @home\n", ":2: id", "in quotes"),
        ("table:\n  id: *T1\n", ":2: table.id", "quote text that starts with *"),
        ("table:\n  id:\n", ":2: table.id", "write one after the colon"),
        ("table:\n  id: [a]\n", ":2: table.id", "a single value"),
        ("table:\n  id: !!python/name:os.system ''\n", ":2: table.id", "YAML tag"),
        ("table:\n  id: \x1b[2J\n", ":2: id", "'\\x1b'"),
        ("table:\n  id: Salão\n".encode("latin-1"), ":2", "save the file as UTF-8"),
        ("table:\n\n# salão\n".encode("latin-1"), ":3", "save the file as UTF-8"),
        (CLEAN.encode("utf-32"), ":1", "is not UTF-8, or UTF-16 with a byte-order mark"),
        ("web: {port: 1}".encode("utf-16-le"), ":1", "UTF-16 with a byte-order mark"),
        (
            "jackpot: {seed: 10,000}\ntable: {language: es}\n",
            ":1: jackpot.seed",
            "write 10000 or 10",
        ),
        ("rules: {burn: 1}\n---\nweb: {port: 1}\n", ":3", "second document"),
        ("\r\n", ":1", "is empty"),
        ("```yaml\nrules: {burn: 1}\n```\n", ":1", "take out the ``` lines"),
        ("- rules\n", ":1", "`key: value` pairs"),
        ("[a]: b\n", ":1", "plain text"),
    ],
)
def test_a_refusal_names_file_line_key_and_fix(tmp_path, content, place, fix):
    message = refusal(tmp_path, content)
    assert message.startswith(f"table.yaml{place}: ")
    assert fix in message


def test_a_refusal_cannot_drive_the_terminal_or_fill_it(tmp_path):
    message = refusal(tmp_path, 'rules: {"\\e[2J\\u202e' + "x" * 500 + '": 1}')
    assert message.isprintable()
    assert len(message) < 300


ALIAS_BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
PAST_A_LIMIT = {
    "size": ("#" * (document.MAX_BYTES + 1), "the limit is 256 KiB"),
    "nesting": ("[" * 100_000, "limit of 16 levels"),
    "alias bomb": (ALIAS_BOMB, "limit of 100000 values"),
    "long text aliased": (f"- &a {'x' * 100_000}\n" + "- *a\n" * 100, "limit of 100000 values"),
    "nesting by alias": (
        "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(50)),
        "limit of 16 levels",
    ),
    "an alias of itself": ("rules: &a [*a]", "no anchor"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(tmp_path, case):
    content, says = PAST_A_LIMIT[case]
    assert says in refusal(tmp_path, content)


@settings(max_examples=150)
@given(
    at=st.integers(0, len(CLEAN)),
    cut=st.integers(0, 12),
    junk=st.text("{}[]:,-?&*!|>'\"%#<\\\n\t 0.x", max_size=6).map(str.encode)
    | st.binary(max_size=4),
)
def test_damage_never_escapes_as_another_error(tmp_path, at, cut, junk):
    try:
        load(tmp_path, CLEAN.encode()[:at] + junk + CLEAN.encode()[at + cut :])
    except StudtableError as error:
        message = str(error)
    else:
        return
    assert "table.yaml:" in message
