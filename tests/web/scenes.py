"""Moments at a table that the console has a stage for. Each is played on a new rig."""

from controller.table import actions
from tests.table.playing import (
    BONUS,
    EVERY_OPTION,
    FLUSH,
    JUNK,
    QUADS,
    ROYAL,
    SURE_MYSTERY,
    TWO_PAIR,
    deal,
    finish,
    key,
    levels,
    lock_bets,
    reveal,
    singles,
)

PACKETS = "rules: {deal: packets}\n"
DEALER = "9c 9d 5h 2s Kd"
SIX_TO_SEAT_ONE = f"{JUNK} 2h {TWO_PAIR} {DEALER}"
"""The table takes the 2s for the up card."""
CHIPS = "rules: {chips: [1, 2.50, 5, 10, 25, 50, 100, 500, 1000]}"
PRINTED_RULES = """rules: {max_raise_payout: 10000, paytable: {royal_flush: max}}
bonus: {enabled: yes, uses_up_card: no}"""
NO_SHOE = "shoe: {protocol: none}"
SEVEN_HANDS = (
    *("2c 3d 4h 5s 7c", "2d 3h 4s 5c 7d", "2h 3s 4c 5d 7h", "2s 3c 4d 5h 7s"),
    *("6c 8d 9h Ts Qc", "6d 8h 9s Tc Qd", "6h 8s 9c Td Qh"),
)
FULL_TABLE = dict(enumerate(SEVEN_HANDS, 1))
FOUR_ACES = "Ac Ad Ah As Kc"


def wait_for_players(rig):
    rig.supervise(actions.ChangeDealer("Maria dos Santos"))


def take_bets(rig):
    for seat, ante in enumerate((5_00, 12_50, 25_00, None, 100_00, 500_00), 1):
        rig.place(seat, "ante", ante)
    rig.place(2, "jackpot")
    rig.place(3, "bonus", 5_00)


def build_too_small_an_ante(rig):
    rig.place(1, "ante")
    rig.tray([1], 2_50)


def raise_blind(rig):
    rig.place(1, "ante", 10_00)
    rig.place(1, "raise")
    rig.place(2, "ante", 25_00)


def wait_with_a_fixed_ante(rig):
    rig.place(1, "ante")


def refuse_deal(rig):
    rig.place(3, "jackpot")
    rig.press("deal")


def leave_the_key_on(rig):
    rig.key(True)


def sweep(rig):
    rig.place(1, "ante", 10_00)
    rig.place(1, "jackpot")
    rig.press("deal")


def deal_to_a_full_table(rig):
    lock_bets(rig, FULL_TABLE, jackpot=[2, 5])
    rig.draw(SEVEN_HANDS[0])


def hold_a_deal(rig):
    deal_to_a_full_table(rig)
    rig.press("hold")


def lose_power_in_a_deal(rig):
    deal_to_a_full_table(rig)
    rig.power_cut(1000)


def decide(rig):
    deal(rig, FULL_TABLE, FOUR_ACES, bonus=[4])
    for seat in (1, 2):
        rig.place(seat, "raise")
    for seat in (3, 4):
        rig.lift(seat, "ante")


def await_reveal(rig):
    deal(rig, {1: TWO_PAIR})
    rig.place(1, "raise")


def lift_an_ante(rig):
    await_reveal(rig)
    rig.lift(1, "ante")
    rig.wait(3000)


def leave_a_card_unread(rig):
    deal(rig, {1: "Qh Qc ?? 7s 3d"})
    rig.place(1, "raise")
    rig.press("reveal")


def settle_a_loser(rig):
    reveal(rig, FULL_TABLE, FOUR_ACES, folds=[2])
    rig.press("next")
    rig.press("next")


def list_the_antes(rig):
    """Seat 2 folds, seat 4 has a bonus bet too, and seat 7's ante was never entered."""
    for seat, ante in enumerate((5_00, 10_00, 12_50, 25_00, 100_00, 500_00, None), 1):
        rig.place(seat, "ante", ante)
    rig.place(4, "bonus", 5_00)
    rig.press("deal")
    rig.draw(singles(FULL_TABLE, "Ac Jd 9d Th 8c"))
    rig.lift(2, "ante")
    for seat in (1, 3, 4, 5, 6, 7):
        rig.place(seat, "raise")
    rig.press("reveal")


def interrupt_the_antes(rig):
    list_the_antes(rig)
    rig.power_cut(1000)


def pay_the_most_on_a_royal(rig):
    reveal(rig, {1: ROYAL}, bonus=[1])
    with key(rig):
        rig.press("next")
    rig.press("next")


def share_a_cap(rig):
    reveal(rig, {1: QUADS, 2: FLUSH}, ante=25_00)
    rig.press("next")


def settle_a_push(rig):
    reveal(rig, {1: "9h 9s 5c 2d Kc"})
    rig.press("next")


def settle_a_void_hand(rig):
    deal(rig, {1: TWO_PAIR, 2: JUNK}, jackpot=[2])
    rig.place(1, "raise")
    with key(rig):
        rig.supervise(actions.VoidHand(2, "exposed_card"))
    rig.press("reveal")
    rig.press("next")


def win_two_meters(rig):
    reveal(rig, {1: QUADS}, jackpot=[1], bonus=[1], ante=100_00)


def pay_two_meters_and_a_capped_win(rig):
    win_two_meters(rig)
    with key(rig):
        while rig.state == "verifying":
            rig.press("next")
    rig.press("next")


def win_a_draw(rig):
    reveal(rig, {1: FLUSH}, jackpot=[1], bonus=[1], ante=500_00)


def review_a_round(rig):
    reveal(rig, FULL_TABLE, FOUR_ACES, folds=[2])
    finish(rig)
    rig.press("back")


def review_a_seat(rig):
    review_a_round(rig)
    rig.press("next")


def amend(rig):
    reveal(rig, {1: TWO_PAIR})
    finish(rig)
    with key(rig):
        rig.supervise(actions.AmendLastRound())


def pay_a_correction(rig):
    amend(rig)
    with key(rig):
        rig.supervise(actions.CorrectAnte(1, 25_00))
    while rig.view.showing != 1:
        rig.press("next")


def draw_a_card_early(rig):
    rig.draw("2c")


def lose_the_bus(rig):
    rig.fault("i2c_down")
    rig.wait(3000)


def fill_the_disk(rig):
    rig.fault("disk_full")
    rig.place(1, "ante", 10_00)


def open_the_menu(rig):
    rig.key(True)
    rig.press("hold")


def open_the_dealers_menu(rig):
    rig.press("hold")
    rig.press("hold")


def close_the_table(rig):
    with key(rig):
        rig.supervise(actions.CloseTable())


def check_the_lamps(rig):
    rig.key(True)
    rig.supervise(actions.CheckLamps())
    rig.place(3, "raise")


def check_the_deck(rig):
    rig.key(True)
    rig.supervise(actions.CheckDeck())
    rig.draw("Ah Ah 2c ??")
    rig.press("deal")


def decide_with_no_shoe(rig):
    lock_bets(rig, [1, 2])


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
    by_config = {
        "": (
            *(wait_for_players, refuse_deal, leave_the_key_on, sweep, deal_to_a_full_table),
            *(hold_a_deal, lose_power_in_a_deal, await_reveal, lift_an_ante, leave_a_card_unread),
            *(show_dealers_hand, deny_dealers_hand, read_a_card_twice, swap_an_ante),
            *(reverse_a_fold, settle_a_loser, settle_a_push, settle_a_void_hand, review_a_round),
            *(review_a_seat, amend, pay_a_correction, void_after_a_fold, lose_the_shoe),
            *(draw_a_card_early, lose_the_bus, fill_the_disk, open_the_menu),
            *(open_the_dealers_menu, close_the_table, check_the_deck),
        ),
        PACKETS: (
            *(miscount, ask_again, stall, extra_card_after_an_unread_up_card, ask_about_the_five),
        ),
        PRINTED_RULES: (pay_the_most_on_a_royal,),
        "rules: {chips: [5, 25], max_round_payout: 1001}": (share_a_cap,),
        PACKETS + BONUS: (carry_amounts_over, settle_assumed_amounts),
        BONUS: (
            *(take_bets, decide, forfeit, settle_a_forfeit, settle_a_kept_hand, win_a_large_sum),
            *(pay_a_large_sum, correct_a_winners_ante, void_a_paid_royal, check_the_lamps),
            *(list_the_antes, interrupt_the_antes),
        ),
        two_approvers + BONUS: (win_on_an_unknown_ante, dial_a_pin),
        f"{two_approvers}{BONUS}\n{levels(SURE_MYSTERY)}": (win_a_draw,),
        EVERY_OPTION: (win_two_meters, pay_two_meters_and_a_capped_win),
        f"{CHIPS}\n{BONUS}": (build_too_small_an_ante,),
        "rules: {blind_hands: yes}": (raise_blind,),
        "rules: {fixed_ante: 10}": (wait_with_a_fixed_ante,),
        NO_SHOE: (decide_with_no_shoe, lose_power_with_no_shoe),
    }
    return [(scene, config) for config, played in by_config.items() for scene in played]
