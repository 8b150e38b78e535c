"""The soak would find a bug in the list of antes, the house's chips or a blind hand."""

import pytest
from msgspec import structs

from controller.panel import ante_list
from controller.panel.dealer_panel import DealerPanel
from controller.settings.game import Rules
from controller.settings.load import load_settings
from controller.table import prompts
from controller.table.round import accounts, betting, showdown
from controller.table.state import Round
from hw_sim.soak.people import betting_stage, interruptions
from hw_sim.soak.people.careless_deal import CarelessDeal
from hw_sim.soak.plan import Plan
from hw_sim.soak.run import soak
from tests.hw_sim.soak.planted import assert_caught

PRIZES = "jackpot: {prizes: {high_card: 2, pair: 3, two_pair: 4}}"
SOME_PRIZES = "jackpot: {prizes: {pair: 3, two_pair: 4}}"
CHIPS = "rules: {chips: [1, 5, 25, 100]}"
BLIND = "rules: {blind_hands: yes}"


def only_the_first_seat_is_in_doubt(patch):
    shown = accounts._seats_displayed
    patch.setattr(accounts, "_seats_displayed", lambda books: shown(books)[:1])
    patch.setattr(interruptions, "ON_A_LIST", 0.9)


def interrupted_list_comes_back_unmarked(patch):
    order = ante_list._order

    def unmarked(listed, *rest, **options):
        bare = [(n, structs.replace(r, order=structs.replace(r.order, undo=()))) for n, r in listed]
        return order(bare, *rest, **options)

    patch.setattr(ante_list, "_order", unmarked)


def last_seat_is_confirmed_but_not_shown(patch):
    order = ante_list._order
    patch.setattr(
        ante_list,
        "_order",
        lambda listed, *rest, **options: order(listed[:-1] or listed, *rest, **options),
    )


def listed_seats_come_round_again(patch):
    def forgetful(round_, seat):
        if round_.screen:
            confirm(round_, seat)
        round_.accounts.displayed = None

    confirm = accounts.confirm
    patch.setattr(accounts, "confirm", forgetful)


def prize_is_lost_on_the_list(patch):
    patch.setattr(
        accounts,
        "is_due_only_ante",
        lambda round_, seat: (
            round_.result.seats[seat].outcome == "no_qualify"
            and round_.accounts.seats[seat].settled is None
        ),
    )


def list_asks(patch, key):
    settling = prompts._settling
    patch.setattr(
        prompts,
        "_settling",
        lambda *facts: key if "pay_antes" in settling(*facts) else settling(*facts),
    )


def misread_prize_is_not_asked_about(patch):
    list_asks(patch, "lcd.pay_antes")
    patch.setattr(CarelessDeal, "_miscount", misread_the_first_card)


def misread_the_first_card(deal):
    deal._draws[0] = deal._draws[0]._replace(reading=deal._stub.pop())


def long_hand_is_not_asked_about(patch):
    list_asks(patch, "lcd.press_next")
    patch.setattr(CarelessDeal, "_miscount", hide_a_sixth_card)


def hide_a_sixth_card(deal):
    """The shoe does not report it, so neither the count nor the dealer's five can tell."""
    extra = deal._from_stub(min(deal._truth.seats))
    deal._draws.insert(0, extra._replace(is_reported=False))


def first_page_comes_back_when(patch, changed):
    """It has no PAID?, since no seat's order has changed."""
    follow, seen = DealerPanel._follow, {}

    def forgetful(panel, view):
        was, now = seen.get(panel), [changed(result) for result in view.results_shown.values()]
        seen[panel] = now
        if view.antes_to_pay and was != now:
            panel._order_page = 0
        follow(panel, view)

    patch.setattr(DealerPanel, "_follow", forgetful)
    patch.setattr(betting_stage, "FULL_TABLE", 0.5)


def confirmed_ante_turns_the_list_back(patch):
    first_page_comes_back_when(patch, lambda result: result.assumed)


def corrected_card_turns_the_list_back(patch):
    first_page_comes_back_when(patch, lambda result: result.cards)


def next_confirms_the_list_under_voids_question(patch):
    press = DealerPanel.press

    def heedless(panel, button, actor, view):
        if button == "next" and view.antes_to_pay:
            panel.disarm_void()
        return press(panel, button, actor, view)

    patch.setattr(DealerPanel, "press", heedless)
    patch.setattr(betting_stage, "FULL_TABLE", 0.5)


def any_stake_is_taken(patch):
    patch.setattr(Rules, "chips_can_make", lambda rules, amount: True)


def unfinished_amount_is_dealt(patch):
    patch.setattr(betting, "unfinished_stakes", lambda standing, game, inputs: [])


def blind_raise_can_be_taken_back(patch):
    """REVEAL then shows the dealer's hand while that seat has no bets down."""
    patch.setattr(Round, "has_raise", lambda round_, seat: (seat, "raise") in round_.covered)
    decision = showdown.decision

    def lenient(round_, inputs, seat):
        return decision(structs.replace(round_, blind=[]), inputs, seat)

    patch.setattr(showdown, "decision", lenient)


@pytest.mark.parametrize(
    ("plant", "house", "invariant", "words"),
    [
        (only_the_first_seat_is_in_doubt, "", "payout", "ordered again without PAID?"),
        (interrupted_list_comes_back_unmarked, "", "payout", "ordered again without PAID?"),
        (last_seat_is_confirmed_but_not_shown, "", "payout", "ends with 0.00"),
        (listed_seats_come_round_again, "", "payout", ", not nothing"),
        (prize_is_lost_on_the_list, PRIZES, "payout", "says nothing, not PAY"),
        (misread_prize_is_not_asked_about, SOME_PRIZES, "payout", "never learns"),
        (long_hand_is_not_asked_about, "", "payout", "plays 6 cards"),
        (confirmed_ante_turns_the_list_back, "", "payout", "ordered again without PAID?"),
        (corrected_card_turns_the_list_back, "", "payout", "ordered again without PAID?"),
        (next_confirms_the_list_under_voids_question, "", "payout", "VOID's question"),
        (any_stake_is_taken, CHIPS, "progress", "not not_in_chips"),
        (unfinished_amount_is_dealt, CHIPS, "progress", "DEAL was not refused"),
        (blind_raise_can_be_taken_back, BLIND, "secrecy", "the display shows"),
    ],
)
def test_the_bug_is_caught(plant, house, invariant, words, tmp_path, monkeypatch):
    (tmp_path / "house.yaml").write_text(f"extends: standard\n{house}")
    plan = Plan(load_settings(str(tmp_path / "house.yaml")), 1, faults=False)
    plant(monkeypatch)
    assert_caught(plan, words, invariant)


@pytest.mark.parametrize("spoil", [misread_the_first_card, hide_a_sixth_card])
def test_the_lists_own_question_finds_those_hands(spoil, tmp_path, monkeypatch):
    (tmp_path / "house.yaml").write_text(f"extends: standard\n{SOME_PRIZES}")
    monkeypatch.setattr(CarelessDeal, "_miscount", spoil)
    outcome = soak(Plan(load_settings(str(tmp_path / "house.yaml")), 1, faults=False), 50)
    assert outcome.violation is None, outcome.violation
    assert outcome.tally.orders["antes"]
