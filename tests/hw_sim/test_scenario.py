import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from controller.errors import StudtableError
from controller.money import Currency
from controller.table import actions
from hw_sim.scenario import dump_scenario, load_scenario, model
from tests.settings.files import write

USD = Currency("USD", 2)

ROUNDS = """\
meter: 12,000.50
rounds:
  - dealer: KH, 10d, 4♣, 3s, ??
    seats:
      5: {cards: ?? Js 7c 6d 5h, play: Fold, expect: {net: null, hand: null}}
      2:
        ante: 7.5
        jackpot: yes
        cards: [8c, 8d, 9c, 9d, Th]
        play: raise
        expect: {outcome: lose, net: -22.5, net_antes: -3,
                 jackpot_bet: on, jackpot_won: 0}
"""

EVERY_STEP = """\
steps:
  - place: {seat: 1, spot: ante, amount: 10}
  - place: {seat: 1, spot: jackpot}
  - lift: {seat: 1, spot: raise}
  - press: DEAL
  - tap: next
  - key: on
  - draw: ?? Qh
  - shoe_text: "<Card:4S>\\r\\n"
  - shoe_hex: 05 b8
  - wait: 1.5s
  - fault: i2c_error
  - heal: lcd_dead
  - power_cut: 5s
  - look: "a: b"
  - choose: Void hand
  - enter: {seat: 2, amount: none}
  - tray: {seats: [1, 3], amount: 1}
  - supervise: {action: adjust_meter, meter: 12,000.00, reason: Audit}
  - supervise: {action: correct_card, seat: dealer, position: 5, card: 10h, reason: misread}
  - supervise: {action: set_service, seat: 3, jackpot_only: yes, in_service: no}
  - supervise: {action: enter_decision, seat: 3, decision: fold}
  - supervise: close_table
  - clock_step: -6h
  - spike: key
  - bounce: next
  - draws: none
  - expect_round: {round: 2, status: void, seats: {3: {net: 0}}}
  - expect: {state: held, alarms: [extra_card], meter_display: 10000, seat_lamps: {2: on}, lcd: HI}
  - round: {dealer: 2c 3c 4c 5c 7d, seats: {1: {cards: As, Ks, Qs, Js, 10s, play: raise}}}
"""


def load(folder, content, config=None):
    return load_scenario(write(folder, content, "play.yaml"), config)


def without_lines(value):
    if isinstance(value, dict):
        return {key: without_lines(item) for key, item in value.items() if key != "line"}
    return list(map(without_lines, value)) if isinstance(value, list | tuple) else value


def meaning(steps):
    return [(type(step), without_lines(to_builtins(step))) for step in steps]


def test_rounds_are_typed_and_keep_their_lines(tmp_path):
    scenario = load(tmp_path, ROUNDS)
    (played,) = scenario.steps
    raiser, folder = played.seats
    assert (scenario.meter, played.line, raiser.line, folder.line) == (1_200_050, 3, 6, 5)
    assert played.dealer == ("Kh", "Td", "4c", "3s", None)
    assert (raiser.seat, raiser.ante, raiser.jackpot, raiser.play) == (2, 750, True, "raise")
    assert (folder.cards[0], folder.ante, folder.jackpot, folder.play) == (
        None,
        None,
        False,
        "fold",
    )
    assert [(each.field, each.value, each.line) for each in raiser.expect + folder.expect] == [
        ("outcome", "lose", 11),
        ("net", "-22.50", 11),
        ("net_antes", -3, 11),
        ("jackpot_bet", True, 12),
        ("jackpot_won", "0.00", 12),
        ("net", None, 5),
        ("hand", None, 5),
    ]


def test_every_step(tmp_path):
    steps = load(tmp_path, EVERY_STEP).steps
    assert {type(step) for step in steps} == set(model.STEPS.values()) - {model.Approve}
    assert [step.line for step in steps] == list(range(2, 31))
    assert meaning(steps[:-2]) == meaning(
        [
            model.Place(1, "ante", 1000),
            model.Place(1, "jackpot"),
            model.Lift(1, "raise"),
            model.Press("deal"),
            model.Tap("next"),
            model.Key(on=True),
            model.Draw((None, "Qh")),
            model.ShoeBytes(b"<Card:4S>\r\n"),
            model.ShoeBytes(b"\x05\xb8"),
            model.Wait(1500),
            model.Fault("i2c_error"),
            model.Heal("lcd_dead"),
            model.PowerCut(5000),
            model.Look("a: b"),
            model.Choose("Void hand"),
            model.Enter(2, None),
            model.Tray((1, 3), 100),
            model.Supervise(actions.AdjustMeter(1_200_000, "Audit")),
            model.Supervise(actions.CorrectCard(0, 5, "Th", "misread")),
            model.Supervise(actions.SetService(3, jackpot_only=True, in_service=False)),
            model.Supervise(actions.EnterDecision(3, "fold")),
            model.Supervise(actions.CloseTable()),
            model.ClockStep(-6 * 3_600_000),
            model.Spike("key"),
            model.Bounce("next"),
            model.Draws({}),
            model.ExpectRound(
                2, (model.Expected("status", "void"),), {3: (model.Expected("net", "0.00"),)}
            ),
        ]
    )
    assert steps[-1].seats[0].cards == ("As", "Ks", "Qs", "Js", "Ts")


LOOK = {
    "alarms": ["shoe_lost", "late_bet"],
    "meter_display": "10000.00",
    "lcd": ["LATE BET SEAT 1     ", "REMOVE  IT", "", ""],
    "seat_lamps": {"1": "off", "2": "on", "3": "flash"},
}


@pytest.mark.parametrize(
    ("expect", "met"),
    [
        ("alarms: [late_bet, shoe_lost]", True),
        ("alarms: late_bet", False),
        ("alarms: []", False),
        ("meter_display: 10000", True),
        ("meter_display: --------", False),
        ("lcd: BET SEAT 1", True),
        ("lcd: REMOVE IT", True),
        ("lcd: SEAT 2", False),
        ("lcd: [LATE BET SEAT 1, REMOVE  IT, '', '']", True),
        ("lcd: [LATE BET SEAT 1, '', '', '']", False),
        ("seat_lamps: {2: yes, 3: flash}", True),
        ("seat_lamps: {1: on, 2: on}", False),
    ],
)
def test_an_expectation_is_compared_with_a_look(tmp_path, expect, met):
    (step,) = load(tmp_path, f"steps:\n- expect: {{{expect}}}").steps
    assert step.fields[0].met_by(LOOK) is met


def test_the_config_is_found_beside_the_scenario_and_can_be_overridden(tmp_path):
    write(tmp_path, "table: {currency: JPY}", "yen.yaml")
    content = "config: yen.yaml\nsteps: [place: {seat: 1, spot: ante, amount: 10}]"
    assert load(tmp_path, content).steps[0].amount == 10
    overridden = load(tmp_path, content, "portugal")
    assert (overridden.steps[0].amount, overridden.settings.game.currency.code) == (1000, "EUR")


def seat(details):
    return f"round: {{dealer: 2c 3c 4c 5c 7d, seats: {{{details}}}}}"


@pytest.mark.parametrize(
    ("step", "says"),
    [
        ("draw: Qh 1c", "'1c' is not a card"),
        ("draw:", "has no cards"),
        ("pres: deal", "did you mean 'press'?"),
        ("press: dael", "did you mean 'deal'?"),
        ("{press: deal, key: on}", "start it with a dash"),
        ("", "this step is empty"),
        ("wait: 250", "250ms or 250s"),
        ("shoe_hex: 5 31", "pairs of digits"),
        ("shoe_text: A♠", "use shoe_hex"),
        ("fault: flood", "use one of: shoe_unplugged"),
        ("heal: lcd_glitch", "happens once"),
        ("lift: {seat: 1}", "'spot' is missing"),
        ("lift: {seat: 6, spot: ante}", "no seat '6'; use 1 to 5"),
        ("place: {seat: 1, spot: ante, amount: 501}", "from 5.00 to 500.00"),
        ("place: {seat: 1, spot: raise, amount: 20}", "no amount to enter"),
        ("enter: {seat: 1, amount: 1.000}", "ambiguous"),
        ("expect: {}", "checks nothing"),
        ("expect: {stat: held}", "did you mean 'state'?"),
        ("expect: {state: hold}", "did you mean 'held'?"),
        ("expect: {alarms: [late_bets]}", "did you mean 'late_bet'?"),
        ("expect: {seat_lamps: {6: on}}", "no seat '6'"),
        ("expect: {seat_lamps: {1: lit}}", "on, off, flash"),
        ("expect: {lcd: [one, two]}", "give all four"),
        ("supervise: {seat: 1}", "'action' is missing"),
        ("supervise: void_hand", "'seat' is missing"),
        ("supervise: {action: void_hand, seat: 0, reason: x}", "no seat '0'"),
        ("approve: Ana", "names no supervisors"),
        ("supervise: {action: miscounted_hand, seat: 1, cards: 5, reason: x}", "no miscount"),
        ("supervise: {action: forfeit_hand, seat: dealer, reason: x}", "no seat 'dealer'"),
        (seat(""), "at least one seat"),
        (seat("1: {cards: As Ks Qs Js, play: fold}"), "five cards, not 4"),
        (seat("1: {cards: As As Qs Js Ts, play: fold}"), "As is in the hand twice"),
        (seat("1: {cards: 7d Ks Qs Js Ts, play: fold}"), "7d is also in the dealer's hand"),
        (seat("1: {cards: As Ks Qs Js Ts}"), "'play' is missing"),
        (seat("1: {cards: As Ks Qs Js Ts, play: fold, ante: 4}"), "outside the table's limits"),
        (seat("1: {cards: As Ks Qs Js Ts, play: fold, expect: {nett: 0}}"), "did you mean 'net'?"),
        (seat("1: {}, 01: {}"), "repeats the key"),
    ],
)
def test_what_cannot_be_played_is_refused_with_file_line_and_remedy(tmp_path, step, says):
    with pytest.raises(StudtableError) as caught:
        load(tmp_path, f"config: {{table: {{seats: 5}}}}\nsteps:\n- {step}")
    assert "play.yaml:3: steps" in str(caught.value)
    assert says in str(caught.value)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("meter: 10", ":1: has nothing to play"),
        ("steps: []", ":1: steps: has nothing to play"),
        (ROUNDS + "steps: [look]", ":13: steps: cannot go with rounds"),
        (ROUNDS.replace("Js", "Th"), ":5: .*Th is also in seat 2's hand, on line 9"),
        ("config: lost.yaml\nsteps: [look]", ":1: config: no config file"),
        ("config: {rules: {fixed_ante: 10}}\n" + ROUNDS, ":8: .*fixed ante; use 10.00"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, content, says):
    with pytest.raises(StudtableError, match=f"play.yaml{says}"):
        load(tmp_path, content)


@pytest.mark.parametrize("content", [ROUNDS, EVERY_STEP], ids=["rounds", "steps"])
def test_a_dump_loads_to_the_same_scenario(tmp_path, content):
    steps = load(tmp_path, content).steps
    config = {"extends": "portugal", "rules": {"deal": "packets"}}
    dumped = dump_scenario(steps, USD, meter=1_234_567, config=config, comment="seed 1\nfaults")
    again = load(tmp_path, dumped)
    assert meaning(again.steps) == meaning(steps)
    assert (again.meter, again.settings.game.rules.deal) == (1_234_567, "packets")
    assert dumped.startswith("# seed 1\n# faults\n")


@settings(max_examples=60)
@given(
    st.text(max_size=20) | st.sampled_from(["none", "“a”", "a??", "\ufffd"]), st.binary(max_size=8)
)
def test_typed_text_and_raw_bytes_survive_a_dump(tmp_path, text, data):
    steps = [model.Look(text), model.Supervise(actions.VoidRound(text)), model.ShoeBytes(data)]
    assert meaning(load(tmp_path, dump_scenario(steps, USD, comment=text)).steps) == meaning(steps)
