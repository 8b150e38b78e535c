"""The careless people find a bug in each guard against a felt that differs from the table's."""

import logging
import math

import pytest
import yaml
from msgspec.structs import replace

from controller.bets import felt_bet, jackpot_bet, main_game
from controller.panel import display, payouts, review
from controller.panel.pin_pad import PinPad
from controller.table import present, table
from controller.table.events import Actor
from controller.table.machine import Machine
from controller.table.round import (
    accounts,
    amounts,
    antes,
    approvals,
    betting,
    chips,
    count,
    dealing,
    payments,
    void_list,
)
from controller.table.supervision import misdeals
from controller.table.transition_table import ROWS
from hw_sim.soak import careless_world
from hw_sim.soak.house_configs import PINS, House, load_game
from hw_sim.soak.people import interruptions
from hw_sim.soak.plan import Plan
from tests.hw_sim.soak.planted import assert_caught

PACKETS = "rules: {deal: packets}"
BONUS = "bonus: {enabled: yes}"
NO_SHOE = "shoe: {protocol: none}"
LARGE = "controls: {supervisor_from: 100}"
DAY, NIGHT = PINS
NAMED = f"web: {{supervisors: {{Day: '{DAY}'}}}}\n{LARGE}"
PAIR = f"web: {{supervisors: {{Day: '{DAY}', Night: '{NIGHT}'}}}}"
TWO = f"{PAIR}\ncontrols: {{second_approver_from: 50}}"


def without(function, trigger=None):
    """The rows, or only those of one trigger, lack this guard or effect."""

    def plant(patch):
        def lacking(row):
            parts = ("when", "checks", "effects") if trigger in (None, row.trigger) else ()
            kept = {
                part: [each for each in getattr(row, part) if each != function] for part in parts
            }
            return row._replace(**{part: tuple(each) for part, each in kept.items()})

        patch.setattr(table, "MACHINE", Machine(map(lacking, ROWS)))

    return plant


def setting(owner, name, value):
    return lambda patch: patch.setattr(owner, name, value)


def giving(owner, name, result):
    return setting(owner, name, lambda *args, **keys: result)


def changing(owner, name, change):
    """The function's result goes through `change`, which is given its arguments too."""
    function = getattr(owner, name)
    return setting(owner, name, lambda *args, **keys: change(function(*args, **keys), *args))


def up_card_is_public(when):
    def change(view, presenter, *_):
        round_ = presenter._parts.rounds.current
        return replace(view, up_card=view.dealer_only.up_card) if round_ and when(round_) else view

    return changing(present.Presenter, "view", change)


def refuse_to_rule_on_packets(patch):
    rows = [row for row in ROWS if row.trigger != "miscounted_hand"]
    patch.setattr(table, "MACHINE", Machine(rows))


def forget_a_bare_raise(gone, round_, *_):
    return [(at_ms, away) for at_ms, away in gone if (away.seat, "raise") not in round_.covered]


def never_in_doubt(view, *_):
    return replace(view, by_hand_in_doubt=False)


def log_the_pin(result, pad, *_):
    logging.getLogger("controller.panel").info("dialled %s", pad._digits)
    return result


def echo_the_pin(lines, pad):
    return (lines[0], lines[1].replace("*" * len(pad._digits), pad._digits), *lines[2:])


def accept_any_pin(patch):
    start = PinPad.__init__
    patch.setattr(
        PinPad, "__init__", lambda pad, say, names, _, spin: start(pad, say, names, max, spin)
    )


def show_the_digit_to_all(patch):
    lines = PinPad.lines
    patch.setattr(PinPad, "lines", lambda pad, masked: lines(pad, masked=False))


def return_a_forfeited_bonus(side, name, paytable, wager, hand):
    return replace(side, net_stakes=0, net=0) if wager.forfeited else side


def forfeit_only_the_ante(patch):
    forfeit = main_game.forfeit
    patch.setattr(main_game, "forfeit", lambda ante, raised: forfeit(ante, raised=False))


def lock_every_covered_spot(bets, state, inputs, meters, seat):
    return (*bets, "bonus") if (seat, "bonus") in inputs.covered and "bonus" not in bets else bets


# Each has the bug, the config, the mistakes that are made often, and words of the violation.
# fmt: off
BUGS = {
    "an extra card is no sign of a miscount":
        (giving(count, "doubt", None), "", "extra_card", "not asked about"),
    "a deal may stand still":
        (setting(count, "STALLED_AFTER_MS", math.inf), "", "long_pause", "DO NOT DRAW"),
    "an early REVEAL is no sign of a miscount":
        (without(count.stall, "reveal"), "", "early_reveal", "DO NOT DRAW"),
    "REVEAL passes a question":
        (without(chips.require_questions_answered), "", "long_pause", "not check_deal"),
    "any up card proves the count":
        (giving(count, "_up_card_proves_count", True), "rules: {up_card: 1}", "extra_card",
         "not asked about"),
    "the result does not wait for the five":
        (without(count.is_not_asked), "rules: {up_card: 1}", "extra_card", "not asked about"),
    "the dealer's hand asks nothing":
        (giving(display, "with_marks", None), "", "unreported_card drew_when_asked",
         "it should have"),
    "the up card is public at once":
        (setting(count, "AT_REST_AFTER_MS", 0), "", "miscounted_hand", "the public view names"),
    "the up card is public while it is in question":
        (up_card_is_public(lambda round_: round_.deal.extra), "", "miscounted_hand",
         "the public view names"),
    "a ruling makes its up card public":
        (up_card_is_public(lambda round_: round_.deal.ruled), PACKETS,
         "miscounted_hand unreported_card", "the public view names"),
    "a miscounted packet cannot be ruled on":
        (refuse_to_rule_on_packets, PACKETS, "miscounted_hand", "could have saved"),
    "noise cannot be dropped":
        (giving(misdeals, "lone_unread_card", None), "", "invented_reading", "could have saved"),
    "a round may have two rulings":
        (without(misdeals.has_had_no_ruling), PACKETS, "miscounted_hand unreported_card",
         "not not_applicable"),
    "a ruling needs no question":
        (without(count.is_in_question), PACKETS, "needless_ruling", "the display shows"),
    "a forfeit keeps its raise":
        (forfeit_only_the_ante, "", "exposed_hand", "not TAKE"),
    "a forfeit keeps its bonus":
        (changing(felt_bet, "_result", return_a_forfeited_bonus), BONUS, "exposed_hand",
         "not TAKE"),
    "a card drawn in settling is forgotten":
        (without(dealing.flag_unchecked_stub), "", "stub_drawn", "early_card"),
    "an amount outlasts an idle table":
        (setting(amounts, "LAPSES_AFTER_MS", 10**9), "", "idle_table", "the ante that stands"),
    "an amount outlasts its dealer":
        (without(amounts.keep_only_unmoved), "", "change_over", "the ante that stands"),
    "an amount is never assumed":
        (without(amounts.follow_chips), "", "", "is not marked"),
    "an order states no stake":
        (giving(payouts, "_stakes", []), "", "wrong_ante", "it should have"),
    "a folded hand's bonus is taken unchecked":
        (changing(present, "_dealer_only", lambda own, _: replace(own, kept_hands={})),
         "bonus: {enabled: yes, paytable: {pair: 1}}", "misread_card", "on its bonus"),
    "a late amount needs no key":
        (without(antes.require_authority), "", "wrong_ante", "not needs_key"),
    "DEAL needs no ante under a seat's cap":
        (without(betting.require_known_antes), "rules: {max_raise_payout: 500}", "unknown_ante",
         "DEAL was not refused"),
    "an ante may leave its raise":
        (changing(chips, "_antes_away", forget_a_bare_raise), "", "stake_removed",
         "not ['bet_removed']"),
    "a stake may come back unasked":
        (changing(chips, "_forget_away", lambda *_: False), "", "stake_removed", "CHECK THE STAKE"),
    "a touched bet is not on record":
        (giving(chips, "_record_touch", None), "", "stake_removed", "touched_bet is not on record"),
    "a fold is never final":
        (setting(chips, "FOLD_IS_FINAL_AFTER_MS", math.inf), "", "fold_reversed", "late_bet"),
    "DEAL passes over a void's list":
        (without(void_list.require_confirmed), "", "exposed_card", "not put_back_first"),
    "a void's list asks nothing":
        (giving(review, "_stake_question", ""), "", "exposed_hand wrong_ante",
         "it should have"),
    "settling by hand is ordered twice":
        (changing(present.Presenter, "view", never_in_doubt), NO_SHOE, "overruled",
         "settled by hand"),
    "settling by hand is never undone":
        (changing(accounts, "order", lambda order, *_: replace(order, steps=())), NO_SHOE,
         "overruled", "settled by hand"),
    "a bet of the next config plays":
        (changing(betting, "side_bets", lock_every_covered_spot), "",
         "back_after_sweeping new_config", "not ['late_bet']"),
    "a large payout does not wait":
        (giving(payments, "_is_large", False), LARGE, "", "with no supervisor"),
    "an unknown stake is never large":
        (giving(payments, "worth", 0), "controls: {supervisor_from: 1000}", "unknown_ante",
         "with no supervisor"),
    "a large payout has no slip":
        (changing(payments, "with_slips", lambda _, round_, result: result), LARGE, "", "no slip"),
    "a share of a meter does not wait":
        (changing(jackpot_bet, "_hand_prize", lambda prize, *_: replace(prize, status="won")),
         "jackpot: {prizes: {pair: 0.1%}}", "", "no ruling"),
    "the key alone is a supervisor":
        (setting(Actor, "require_supervisor", Actor.require_key), NAMED, "no_name", "needs_name"),
    "one supervisor approves twice":
        (without(approvals.require_another_name), TWO, "", "not same_approver"),
    "one supervisor does for two":
        (giving(approvals, "approvers", None), TWO, "", "needs 2 names"),
    "any PIN is right":
        (accept_any_pin, NAMED, "wrong_pin", "REVEAL was not refused"),
    "a PIN's digit is public":
        (show_the_digit_to_all, NAMED, "", "a digit of a PIN"),
    "a PIN is not masked":
        (changing(PinPad, "lines", echo_the_pin), NAMED, "", "PIN"),
    "a PIN is logged":
        (changing(PinPad, "press", log_the_pin), NAMED, "", "the log gives a PIN away"),
}
# fmt: on


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_a_guard_is_caught(bug, monkeypatch):
    plant, config, mistakes, words = BUGS[bug]
    blunder = careless_world.CarelessWorld.blunder

    def blunder_often(self, name, odds):
        return blunder(self, name, 0.6 if name in mistakes.split() else odds)

    monkeypatch.setattr(careless_world.CarelessWorld, "blunder", blunder_often)
    monkeypatch.setattr(careless_world, "DIALLED", 1 if "PIN" in bug else 0)
    monkeypatch.setattr(interruptions, "FIRST", 0.1)
    plant(monkeypatch)
    house, other = (
        {"table": {"seats": 3}, **(yaml.safe_load(text) or {})} for text in (config, BONUS)
    )
    new_configs = (House(other, load_game(other)),) if "new_config" in mistakes else ()
    assert_caught(Plan(load_game(house), 1, False, new_configs), words)
