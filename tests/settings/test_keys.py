"""Reading, describing and comparing all follow from a key's one declaration."""

import json

import msgspec
import pytest
import yaml

from controller.felt_bets import FELT_BETS
from controller.settings.changes import rule_changes
from controller.settings.describe import describe
from controller.settings.keys import written
from controller.settings.layers import PROFILES, STANDARD
from controller.settings.load import load_settings
from controller.settings.model import FeltBetRules, Game, Settings
from tests.settings.files import load, refusal

PROFILE_NAMES = sorted(file.stem for file in PROFILES.glob("*.yaml"))
COLOUR = """colour: {enabled: yes, paytable: {flush: 30}, min: 1, max: 25}
wiring: {colours: 0x23 GPA0-6}
"""


@pytest.fixture
def _colour_bet(monkeypatch):
    monkeypatch.setitem(FELT_BETS, "colour", FELT_BETS["bonus"]._replace(wiring_key="colours"))


def rows(settings):
    return [" ".join(line.split()) for line in describe(settings).splitlines()]


@pytest.mark.parametrize("profile", PROFILE_NAMES)
def test_each_value_that_is_read_has_its_field_s_type(profile):
    settings = load_settings(profile)
    assert msgspec.json.decode(msgspec.json.encode(settings), type=Settings) == settings


def test_what_is_written_reads_back_the_same(tmp_path):
    settings = load(
        tmp_path,
        """
        extends: multi-level
        jackpot: {prizes: {flush: none}, envy: {royal_flush: 10}, reserve_rate: 0.0125%}
        shoe: {protocol: barcode, suffix: "\\t", ignore: [Ready]}
        controls: {supervisor_from: none}
        """,
    )
    game = settings.game
    sections = {"rules": game.rules, "jackpot": game.jackpot, "bonus": game.bonus}
    sections |= {name: getattr(settings, name) for name in ("shoe", "wiring", "controls")}
    config = {name: written(section, game.currency) for name, section in sections.items()}
    config["bonus"]["enabled"] = "yes"
    assert load(tmp_path, json.dumps(config)) == settings


def test_the_standard_profile_lists_every_key():
    profile, settings = yaml.safe_load(STANDARD.read_text()), load_settings("multi-level")
    sections = msgspec.structs.asdict(settings) | msgspec.structs.asdict(settings.game)
    for name, listed in profile.items():
        assert written(sections[name], settings.game.currency).keys() <= listed.keys()


def test_rule_changes_are_named_and_written_as_in_a_config(tmp_path):
    changed = """
        rules: {paytable: {flush: 6}, fixed_ante: 10}
        jackpot: {meter_rate: 2.5%, fold_forfeits: no, prizes: {flush: none, pair: 1% or 5}}
    """
    assert rule_changes(load_settings().game, load(tmp_path, changed).game) == [
        ("rules.paytable.flush", "5", "6"),
        ("jackpot.meter_rate", "35%", "2.5%"),
        ("jackpot.prizes.flush", "50.00", "none"),
        ("jackpot.fold_forfeits", "yes", "no"),
        ("rules.fixed_ante", "none", "10.00"),
        ("jackpot.prizes.pair", "none", "5.00 or 1%"),
    ]


@pytest.mark.usefixtures("_colour_bet")
class TestABetDeclaredElsewhere:
    def test_it_is_off_by_default_and_then_leaves_no_trace(self, tmp_path):
        for settings in (load_settings(), load(tmp_path, "colour: {min: 3}")):
            assert settings.game.felt_bets == {}
            assert list(msgspec.to_builtins(settings.game)) == ["currency", "rules", "jackpot"]

    def test_it_is_read_wired_and_stored(self, tmp_path):
        settings = load(tmp_path, COLOUR + "bonus: {enabled: yes}")
        game = settings.game
        colour = FeltBetRules({"flush": 30}, 1_00, 25_00)
        assert game.felt_bets == {"bonus": game.bonus, "colour": colour}
        assert list(settings.wiring.seats[7].spots)[-2:] == ["bonus", "colour"]
        assert settings.wiring.seats[7].spots["colour"].expander == 0x23
        stored = msgspec.json.decode(msgspec.json.encode(game), type=Game)
        assert (stored, stored.felt_bets) == (game, game.felt_bets)

    def test_it_is_described_and_its_changes_are_listed(self, tmp_path):
        settings = load(tmp_path, COLOUR)
        shown = rows(settings)
        start = shown.index("colour")
        assert shown[start + 1 : start + 4] == ["enabled yes", "min 1.00", "max 25.00"]
        assert {"hand raise colour jackpot prize envy", "flush 5:1 30:1 50.00 -"} <= set(shown)
        changed = load(tmp_path, COLOUR.replace("flush: 30", "flush: 20"))
        assert rule_changes(settings.game, changed.game) == [("colour.paytable.flush", "30", "20")]

    @pytest.mark.parametrize(
        ("content", "says"),
        [
            ("colour:\n  mix: 3", "2: colour.mix: unknown key; did you mean"),
            ("colour:\n  min: 0", "2: colour.min: '0' is nothing"),
            ("colour:\n  enabled: yes", "1: colour: 'paytable' is missing"),
            (COLOUR.replace("min: 1", "min: 30"), "1: colour.min: min 30.00 is above max 25.00"),
            (COLOUR.splitlines()[0], "1: colour: needs a pin at each seat; name them"),
            (COLOUR.replace("0x23", "0x20"), "2: wiring.colours: 0x20 GPA0 is wanted by both"),
        ],
    )
    def test_its_mistakes_are_refused_with_their_line(self, tmp_path, content, says):
        assert refusal(tmp_path, content).startswith(f"table.yaml:{says}")
