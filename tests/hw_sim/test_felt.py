"""The virtual table's felt and hints, and the scenario that it saves."""

from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from controller.errors import StudtableError
from controller.names import DEALER
from controller.settings.load import load_settings
from controller.supervisor_pins import hash_pin
from controller.table import actions
from controller.table.events import AnteEntered, Console, Pressed
from hw_sim.people import Players, Routine, dealing_order
from hw_sim.rig import UnmetError, VirtualRig
from hw_sim.scenario import load_scenario
from hw_sim.scenario.model import Draws
from hw_sim.virtual_table import moves
from hw_sim.virtual_table.hints import Hint
from tests.hw_sim.learner import Learner, replay
from tests.hw_sim.sample import SHIPPED
from tests.settings.files import write

MISHAPS = [
    *([moves.FaultMove(name), moves.DrawMove("one")] for name in ("shoe_unplugged", "power_off")),
    [moves.FaultMove("disk_full"), moves.DrawMove("one"), moves.FaultMove("power_off")],
    [moves.FaultMove("disk_full"), moves.PressMove("deal"), moves.DrawMove("one")],
    *([moves.DrawMove(what)] for what in ("one", "unread", "duplicate", "unreported", "noise")),
    *([moves.FaultMove(name)] for name in ("i2c_down", "backup_restored", "expander_reset")),
    *([moves.PressMove(button)] for button in ("hold", "back")),
]


@pytest.fixture
def sit(tmp_path):
    with ExitStack() as rigs:

        def sit(config="", seed=1):
            rigs.close()
            settings = load_settings(str(write(tmp_path, config or "extends: standard")))
            rig = VirtualRig(settings, tmp_path / "data", seed=seed, sync=False)
            return Learner(rigs.enter_context(rig), seed)

        yield sit


def play_with_mishaps(learner, rounds, hints):
    """Play at least these rounds, and until these hints have been followed.

    Gives the hands that lay face up in each round.
    """
    rig, followed, lay = learner.rig, [], {}
    while len(rig.rounds) < rounds or hints - set(followed) or rig.view.round:
        assert len(followed) < 200 * rounds, (hints - set(followed), followed[-20:])
        if learner.dice.random() < 0.15 and not rig.view.menu:
            for move in learner.dice.choice(MISHAPS):
                learner.make(move)
        if learner.hint.name == "settling":
            lay[rig.view.round] = {owner: learner.cards(owner) for owner in (DEALER, 2)}
        followed.append(learner.follow())
    return lay


def test_whoever_follows_the_hints_pays_the_cards_on_the_felt_and_can_replay_it(sit, tmp_path):
    learner = sit("extends: multi-level")
    lay = play_with_mishaps(learner, 8, {"count", "supply", "disk", "off", "plug", "round_lost"})
    settled = [each for each in learner.rig.rounds if each.status == "settled"]
    assert len(settled) > 5
    for each in settled:
        assert lay[each.number] == {DEALER: list(each.dealer.cards), 2: list(each.seats[0].cards)}
    again = replay(learner.recording.scenario(), tmp_path)
    assert [each.seats for each in again] == [each.seats for each in learner.rig.rounds]


def test_a_restarted_table_saves_its_start_its_draws_and_its_results(sit, tmp_path):
    config = "extends: multi-level\njackpot: {levels: {major: {reserve_rate: 0.0123%}}}"
    earlier = sit(config)
    earlier.supervise(actions.SetLimits(1000, 5000))
    earlier.supervise(actions.SetService(7, jackpot_only=True, in_service=False))
    earlier.follow_until("settling")
    earlier.follow_until("deciding")

    learner = sit(config)
    assert (learner.felt["dealt"], learner.recording.has_begun) == (0, False)
    with pytest.raises(StudtableError, match="nothing to save"):
        learner.recording.scenario()
    assert learner.follow_until("betting")[0] == "misdeal"
    learner.rig.do(Draws({"mystery": (5,)}))
    learner.rig.steps.pop()  # as if by chance
    learner.follow_until("settling")
    learner.follow_until("betting")

    text = learner.recording.scenario()
    assert "start: {round: 3," in text
    assert "major: {meter: 1000.10, reserve: 0.000246, seed: 1000.00}" in text
    assert "{action: set_limits, ante_min: 10.00, ante_max: 50.00}" in text
    [again] = replay(text, tmp_path)
    assert again.seats == learner.rig.rounds[-1].seats
    assert again.seats[1].awards[-1].amount == 10012
    for wrong, right in (
        ("draws: none", "draws: {mystery: [5]}"),
        ("main: {meter: 2", "main: {meter: 1"),
    ):
        (folder := tmp_path / wrong[0]).mkdir()
        with pytest.raises(UnmetError, match=r"round 3 .*: expected"):
            replay(text.replace(right, wrong), folder)


@pytest.mark.parametrize(
    "config",
    [
        """
extends: multi-level
table: {seats: 5, currency: JPY, language: pt}
shoe: {protocol: barcode, prefix: "]C", suffix: "\\x03", ignore: [Tag seen], repeat_window: 1s}
wiring: {seats: {2: {ante: BCM 20 active high}}, lamps: {alarm: none}, lcd: none, scan: 20ms}
""",
        "jackpot: {enabled: no}\nshoe: {protocol: none}\nwiring: {buzzer: none}",
    ],
)
def test_a_saved_scenario_carries_its_config_but_no_pin(sit, tmp_path, config):
    pin = hash_pin("2468")
    learner = sit(f"{config}\nweb: {{supervisors: {{Ana: '{pin}'}}}}")
    text = learner.recording.scenario()
    carried = load_scenario(write(tmp_path, text, "saved.yaml")).settings
    assert replace(carried, web=learner.rig.settings.web) == learner.rig.settings
    assert "Ana" not in text


def test_what_supervisors_did_by_name_replays_with_stand_ins_and_no_pin(sit, tmp_path):
    hashes = {"Ana": hash_pin("24680"), "Rui": hash_pin("13579")}
    learner = sit(f"controls: {{second_approver_from: 5000}}\nweb: {{supervisors: {hashes}}}")
    rig = learner.rig

    def command(what, **keys):
        learner.recording.note_command(console := Console(what, **keys))
        rig.runtime.submit(console)
        rig.wait(50)

    learner.follow_until("dealing")
    learner.deck.stack = "royal"
    learner.follow_until("verifying")
    learner.press("key")
    command(AnteEntered(2, 50_000), may_use_key=False)
    for _ in range(2):
        command(Pressed("next"), by="Ana")
        assert learner.hint.name == "second_approver"
    learner.press("next")
    assert learner.hint.name == "who"
    rig.choose("Rui")
    for pin in ("24680", "13579"):
        assert learner.hint.name == "pin"
        rig.choose(pin)
    assert rig.state == "settling"
    command(actions.VoidHand(5, "other"), by="Ana")  # the meter is less, so the prize waits again
    command(actions.ApproveAlone("other"), by="Rui")
    learner.follow_until("betting")

    text = learner.recording.scenario()
    assert [each for each in ("24680", "13579", *hashes, *hashes.values()) if each in text] == []
    assert text.count("choose: 0000") == 1
    [played], [again] = rig.rounds, replay(text, tmp_path)
    assert (played.seats[0].ante, played.seats[1].outcome) == (1000, "void")
    assert again.seats == played.seats


@pytest.mark.parametrize(
    "command",
    [
        AnteEntered(2, 100),
        AnteEntered(9, 1000),
        AnteEntered(2, 1000, bet="bonus"),
        actions.VoidHand(9, "other"),
    ],
)
def test_a_command_that_no_scenario_can_hold_is_left_out_of_it(sit, tmp_path, command):
    learner = sit()
    learner.recording.note_command(Console(command))
    learner.follow_until("settling")
    learner.follow_until("betting")
    [again] = replay(learner.recording.scenario(), tmp_path)
    assert again.seats == learner.rig.rounds[-1].seats


def test_the_hint_names_whatever_would_have_deal_or_reveal_refused(sit):
    learner = sit("extends: multi-level")
    make = learner.make
    for spot in ("bonus", "jackpot"):
        make(moves.Clear())
        make(moves.Cover(3, spot, amount="5"))
        assert learner.hint == Hint("no_ante", 3)
    make(moves.Cover(3, "ante", amount="10"))
    learner.press("deal")
    make(moves.Clear())
    learner.press("back key")
    assert learner.hint == Hint("swept", 3)
    learner.press("void void")
    make(moves.Cover(3, "ante", amount="10"))
    learner.supervise(actions.SetLimits(2500, 5000))
    assert learner.follow_until("limits") == ["key"]
    make(moves.Cover(3, "ante"))
    make(moves.Cover(3, "ante", amount="25"))
    assert learner.hint.name == "betting"

    learner.press("deal")
    for move in (moves.DrawMove("rest"), moves.Cover(3, "ante"), moves.Cover(3, "raise")):
        make(move)
    learner.press("reveal")
    assert (learner.rig.state, learner.hint) == ("deciding", Hint("no_ante", 3))
    learner.press("key void void")
    learner.follow_until("betting")
    assert sit(f"controls: {{approved_software: '{'0' * 64}'}}").hint.name == "unapproved"


def test_the_hints_follow_a_blind_hand_to_the_list_of_antes(sit):
    learner = sit("rules: {blind_hands: yes, chips: [5, 25]}")
    make, learner.deck.stack = learner.make, "dealer_fails"
    with pytest.raises(StudtableError, match="chips cannot make that ante"):
        make(moves.Cover(3, "ante", amount="12"))
    make(moves.Cover(3, "raise"))
    assert learner.hint.name == "clear"
    make(moves.Cover(3, "ante", amount="35"))
    assert learner.hint == Hint("blind", 3)
    learner.press("deal")
    make(moves.DrawMove("rest"))
    make(moves.Cover(3, "raise"))
    assert learner.hint == Hint("bet_removed", 3)
    learner.press("next")
    assert learner.hint == Hint("blind_lifted", 3)
    make(moves.Cover(3, "raise"))
    learner.press("reveal")
    assert learner.hint.name == "pay_antes"
    learner.world.stakes[3, "ante"] = 25_00
    assert learner.hint == Hint("late_amount", 3)


def test_with_no_shoe_the_cards_are_dealt_by_hand_and_seen_to_be_keyed_in(sit):
    learner = sit("shoe: {protocol: none}")
    learner.follow_until("by_hand")
    learner.deck.stack = "royal"
    learner.follow_until("key_in")
    assert (learner.hint.number, learner.cards(2)) == (2, ["Ts", "Js", "Qs", "Ks", "As"])
    assert {"menu_key_in", "verifying", "unaided"} <= set(learner.follow_until("betting"))
    assert learner.rig.rounds[0].seats[0].jackpot_won == 1_000_070


def test_a_stack_outlasts_taking_over_from_the_people(sit):
    learner = sit("jackpot: {enabled: no}")
    rig, deck, routine = learner.rig, learner.deck, Routine(learner.rig)
    for cards_out in (0, 3):
        deck.stack = "royal"
        round_ = deck.restack(Players(rig.settings, seed=1).next_round(), rig.view.game)
        routine.take_bets(round_.seats)
        rig.press("deal")
        rig.draw(dealing_order(round_, rig.view.game.rules)[:cards_out])
        learner.make(moves.DrawMove("rest"))
        [lucky] = [seat["seat"] for seat in learner.felt["seats"] if seat["stacked"]]
        routine.move("raise", place=[(seat.seat, "raise") for seat in round_.seats])
        rig.press("reveal")
        assert (rig.view.seat(lucky).result.hand, deck.stack) == ("royal_flush", None)
        learner.follow_until("betting")


def test_whenever_the_people_are_stopped_every_chip_that_is_down_has_been_entered(sit):
    learner = sit("extends: multi-level")
    rig, players = learner.rig, Players(learner.rig.settings, seed=1)

    def check(_act, _beats):
        for seat in learner.felt["seats"]:
            known = rig.view.seat(seat["seat"])
            for bet, amount in {"ante": known.ante, "bonus": known.amounts.get("bonus")}.items():
                if bet in seat["chips"]:
                    assert seat["chips"][bet] == f"{amount / 100:.2f}"

    for _ in range(3):
        routine = Routine(rig, check, singly=True)
        routine.take_bets(players.next_round().seats)
        routine.clear()


def test_a_deal_that_the_table_missed_is_voided_and_not_keyed_in(sit):
    learner = sit()
    learner.follow_until("dealing")
    for move in (
        moves.FaultMove("power_off"),
        moves.DrawMove("rest"),
        moves.FaultMove("power_off", on=False),
    ):
        learner.make(move)
    assert learner.hint == Hint("lost_deal", 15)
    learner.follow_until("betting")
    assert learner.rig.rounds[-1].status == "void"


@pytest.mark.parametrize(
    ("mishaps", "hints", "outcome"),
    [
        ([moves.DrawMove("noise")], ["noise", "menu_noise", "check_deal"], "push"),
        ([moves.Miscount(6)], ["packet", "menu_packet", "check_deal"], "void"),
        ([moves.Miscount(4)], ["short_deal", "packet", "menu_packet", "check_deal"], "void"),
        ([moves.Miscount(6), moves.Miscount(6)], ["misdeal"], None),
        ([moves.Miscount(6), moves.Miscount(4)], ["mismatch"], None),
        ([moves.DrawMove("unreported"), moves.DrawMove("one")], ["misdeal"], None),
    ],
)
def test_a_visitor_miscounts_and_is_shown_how_to_mend_it(sit, tmp_path, mishaps, hints, outcome):
    learner = sit("rules: {deal: packets}")
    learner.follow_until("dealing")
    learner.deck.stack = "tie"
    for move in mishaps:
        learner.make(move)
    followed = learner.follow_until("settling" if outcome else "put_back")
    lay = [learner.cards(owner) for owner in (DEALER, 5)]
    assert [each for each in followed if each in hints] == hints
    learner.follow_until("betting")
    [played], [again] = learner.rig.rounds, replay(learner.recording.scenario(), tmp_path)
    assert (played.status, again.seats) == ("settled" if outcome else "void", played.seats)
    if outcome:
        assert (played.seats[0].outcome, list(played.dealer.cards)) == (outcome, lay[0])
        assert lay[1] in ([], list(played.seats[1].cards))


def test_the_hints_follow_a_stall_touched_bets_a_forfeit_and_a_large_win(sit):
    learner = sit("controls: {supervisor_from: 10}\njackpot: {enabled: no}")
    rig, make = learner.rig, learner.make
    learner.follow_until("dealing")
    learner.deck.stack = "dealer_fails"
    make(moves.DrawMove("one"))
    rig.wait(5000)
    assert {"stalled", "check_deal"} <= set(learner.follow_until("deciding"))
    for seat, away_ms, told in ((2, 2000, "bet_back"), (5, 10_000, "late_fold")):
        make(moves.Cover(seat, "ante"))
        rig.wait(away_ms)
        make(moves.Cover(seat, "ante"))
        assert learner.hint == Hint(told, seat)
        make(moves.PressMove("next") if told == "bet_back" else moves.Cover(seat, "ante"))
    learner.supervise(actions.ForfeitHand(5, "other"))
    assert {"payout", "pay_antes"} <= set(learner.follow_until("betting"))
    assert [seat.outcome for seat in rig.rounds[0].seats] == ["no_qualify", "forfeit"]


def test_a_scenarios_felt_shows_no_up_card_until_its_ruling_has_put_the_deal_right(sit):
    learner = sit("rules: {deal: packets}")
    learner.world.scripted = True
    steps = load_scenario(SHIPPED / "misdeals/six-card-packet.yaml").steps
    shown = set()
    for step in steps:
        learner.rig.do(step)
        if not learner.rig.view.revealed:
            shown |= set(learner.cards(DEALER))
    assert shown <= {"down", "3c"}
    assert (learner.cards(1), learner.cards(2)) == (["down"] * 6, ["Jd", "Jh", "Js", "5c", "2h"])


def test_chips_keep_their_worth_and_a_folded_hand_stays_for_its_bonus(sit):
    learner = sit("extends: multi-level")
    rig, make = learner.rig, learner.make
    make(moves.Cover(1, "ante", True, "10"))
    make(moves.FaultMove("power_off"))
    for move in (moves.Cover(1, "ante"), moves.Cover(1, "ante", amount="50")):
        make(move)
    make(moves.Cover(1, "bonus", amount="5"))
    make(moves.Cover(2, "ante", amount="25"))
    make(moves.FaultMove("power_off", on=False))
    assert (rig.view.seat(1).ante, rig.view.seat(1).amounts) == (5000, {"bonus": 500})
    rig.runtime.submit(Console(AnteEntered(2, 1000)))
    rig.wait(50)
    assert learner.hint == Hint("amount", 2)

    learner.press("deal")
    make(moves.Cover(1, "ante"))
    assert learner.hint == Hint("bet_removed", 1)
    make(moves.Cover(1, "ante", amount="100"))
    make(moves.Cover(3, "ante", amount="100"))
    assert learner.hint == Hint("late_bet", 3)
    assert learner.felt["seats"][0]["chips"] == {"ante": "50.00", "bonus": "5.00"}
    make(moves.DrawMove("rest"))
    for seat in (1, 2, 3):
        make(moves.Cover(seat, "ante"))
    assert (learner.cards(1), learner.cards(2)) == (["down"] * 5, [])
    learner.press("reveal")
    turned = learner.cards(1)
    learner.follow_until("betting")
    assert (turned, learner.cards(1)) == (list(rig.rounds[0].seats[0].cards), [])
    learner.supervise(actions.AmendLastRound())
    assert (learner.hint.name, learner.cards(1)) == ("amending", turned)


def test_a_deck_is_checked_in_one_move_and_a_miscounted_deal_is_called_one(sit):
    learner = sit()
    for phase, left in (("betting", 52), ("deciding", 37)):
        learner.follow_until(phase)
        learner.supervise(actions.CheckDeck())
        assert learner.felt["to_draw"] == left
        assert learner.follow_until("deck_result") == ["run_deck", "end_count"]
        check = learner.rig.view.deck_check
        assert (check.count, check.missing, check.doubled) == (52, (), ())

    learner.follow_until("dealing")
    for move in (
        moves.FaultMove("power_off"),
        moves.DrawMove("one"),
        moves.FaultMove("power_off", on=False),
    ):
        learner.make(move)
    learner.press("key next")
    assert learner.hint == Hint("count", 1)
    learner.make(moves.DrawMove("rest"))
    assert learner.hint.name == "misdeal"
    learner.supervise(actions.CountMissedCard())
    for seat in (2, 5):
        learner.make(moves.Cover(seat, "raise"))
    learner.press("reveal")
    learner.supervise(actions.CorrectCard(DEALER, 5, learner.cards(2)[0], "other"))
    assert learner.hint.name == "mismatch"
