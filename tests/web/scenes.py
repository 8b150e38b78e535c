"""Moments at a table that the console has a stage for. Each is played on a new rig."""

from controller.table import actions
from tests.table.playing import BONUS, JUNK, ROYAL, TWO_PAIR, deal, finish, key, lock_bets, reveal

PACKETS = "rules: {deal: packets}\n"
DEALER = "9c 9d 5h 2s Kd"
SIX_TO_SEAT_ONE = f"{JUNK} 2h {TWO_PAIR} {DEALER}"
"""The table takes the 2s for the up card."""


def miscount(rig):
    lock_bets(rig, [1, 2])
    rig.draw(SIX_TO_SEAT_ONE)


def ask_again(rig):
    miscount(rig)
    with key(rig):
        rig.supervise(actions.MiscountedHand(1, 6, "miscounted_cards"))


def stall(rig):
    lock_bets(rig, [1])
    rig.draw("Qh Qc ?? 7s 3d 9c 9d 5h 2s")
    rig.wait(6000)


def extra_card_after_an_unread_up_card(rig):
    lock_bets(rig, [1])
    rig.draw(f"{TWO_PAIR} 9c 9d 5h 2s ?? Kd")


def ask_about_the_five(rig):
    extra_card_after_an_unread_up_card(rig)
    with key(rig):
        rig.press("next")
    rig.place(1, "raise")
    rig.press("reveal")


def show_dealers_hand(rig):
    reveal(rig, {1: TWO_PAIR})


def deny_dealers_hand(rig):
    show_dealers_hand(rig)
    rig.press("hold")


def carry_amounts_over(rig):
    reveal(rig, {1: TWO_PAIR, 2: JUNK}, ante=100_00, bonus=[1])
    finish(rig)
    for spot in ("raise", "bonus", "ante"):
        rig.lift(1, spot)
    rig.lift(2, "raise")
    rig.place(1, "ante")
    rig.place(1, "bonus")
    rig.place(2, "ante", 25_00)


def settle_assumed_amounts(rig):
    carry_amounts_over(rig)
    rig.lift(2, "ante")
    rig.press("deal")
    rig.draw(f"Kh Kc 7c 4s 3d {DEALER}")
    rig.place(1, "raise")
    rig.press("reveal")
    rig.press("next")


def swap_an_ante(rig):
    deal(rig, {1: TWO_PAIR})
    rig.place(1, "raise")
    rig.lift(1, "ante")
    rig.wait(3000)
    rig.place(1, "ante")


def reverse_a_fold(rig):
    deal(rig, {1: TWO_PAIR})
    rig.lift(1, "ante")
    rig.wait(11_000)
    rig.place(1, "ante")


def read_a_card_twice(rig):
    lock_bets(rig, [1])
    rig.draw("Qh Qc Qh")


def forfeit(rig):
    deal(rig, {1: ROYAL, 2: JUNK}, jackpot=[1], bonus=[1])
    rig.place(1, "raise")
    with key(rig):
        rig.supervise(actions.ForfeitHand(1, "other"))


def settle_a_forfeit(rig):
    forfeit(rig)
    rig.lift(2, "ante")
    rig.press("reveal")
    rig.press("next")


def win_a_large_sum(rig):
    reveal(rig, {1: ROYAL}, ante=500_00, bonus=[1])


def win_on_an_unknown_ante(rig):
    reveal(rig, {1: ROYAL}, ante=None, jackpot=[1], bonus=[1])


def pay_a_large_sum(rig):
    reveal(rig, {1: ROYAL}, ante=500_00, jackpot=[1], bonus=[1])
    with key(rig):
        rig.press("next")
    rig.press("next")


def correct_a_winners_ante(rig):
    pay_a_large_sum(rig)
    rig.key(True)
    rig.supervise(actions.CorrectAnte(1, 400_00))


def settle_a_kept_hand(rig):
    reveal(rig, {1: JUNK}, bonus=[1], folds=[1])
    rig.press("next")


def void_after_a_fold(rig):
    deal(rig, {1: JUNK, 2: TWO_PAIR}, jackpot=[2])
    rig.lift(1, "ante")
    with key(rig):
        rig.supervise(actions.VoidRound("other"))


def void_a_paid_royal(rig):
    pay_a_large_sum(rig)
    finish(rig)
    with key(rig):
        rig.supervise(actions.AmendLastRound())
        rig.supervise(actions.VoidRound("other"))


def lose_power_with_no_shoe(rig):
    reveal(rig, {1: TWO_PAIR}, jackpot=[1])
    rig.power_cut(1000)


def lose_the_shoe(rig):
    rig.fault("shoe_unplugged")
    rig.wait(1000)


def dial_a_pin(rig):
    win_a_large_sum(rig)
    rig.key(True)
    rig.press("next")


def scenes(two_approvers):
    """Each with its config."""
    return [
        *((each, PACKETS) for each in (miscount, ask_again, stall)),
        *((each, PACKETS) for each in (extra_card_after_an_unread_up_card, ask_about_the_five)),
        *((each, "") for each in (show_dealers_hand, deny_dealers_hand, read_a_card_twice)),
        *((each, "") for each in (swap_an_ante, reverse_a_fold, void_after_a_fold, lose_the_shoe)),
        *((each, PACKETS + BONUS) for each in (carry_amounts_over, settle_assumed_amounts)),
        *((each, BONUS) for each in (forfeit, settle_a_forfeit, settle_a_kept_hand)),
        *((each, BONUS) for each in (win_a_large_sum, pay_a_large_sum, correct_a_winners_ante)),
        (void_a_paid_royal, BONUS),
        *((each, two_approvers + BONUS) for each in (win_on_an_unknown_ante, dial_a_pin)),
        (lose_power_with_no_shoe, "shoe: {protocol: none}"),
    ]
