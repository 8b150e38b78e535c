"""The console's questions about the felt, answered by taps."""

from playwright.sync_api import expect

from controller.table.records import AnteCorrected, PrizeConfirmed
from tests.table.playing import BONUS, ROYAL, deal, finish
from tests.web import scenes
from tests.web.scenes import PACKETS
from tests.web.test_dealer_page import SUPERVISOR, facts


def offers(dealer, *rulings):
    expect(dealer.page.locator(".rulings button")).to_have_text(list(rulings))


def cards_in(screen, selector):
    return [each.get_attribute("data-key") for each in screen.page.locator(selector).all()]


def test_six_cards_to_a_seat_are_ruled_on_and_the_sign_never_shows_the_wrong_card(host, open_page):
    web = host(PACKETS)
    rig = web.rig
    scenes.miscount(rig)
    rig.wait(3000)
    dealer, sign = open_page(web), open_page(web, "display")
    dealer.shows(".stage", "Extra cardIs this the up card on the felt?")
    dealer.labels(".stage .card", "2 of spades")
    offers(dealer, "Void a miscounted hand", "Void the round")
    dealer.tap("Void a miscounted hand")
    dealer.shows(".refused", "key first")

    rig.key(True)
    dealer.shows(".supervisor", "Key on")
    dealer.tap("Void a miscounted hand", "Seat 1", "Cards: 6", "Miscounted cards", "Confirm")
    dealer.labels(".stage .card", "K of diamonds")
    offers(dealer, "Void the round")
    rig.key(False)
    sign.is_in("deciding")
    sign.lacks(".stage .card:not(.back)")
    expect(dealer.button("NEXT")).to_have_text("NEXTYes")
    expect(dealer.button("HOLD")).to_have_text("HOLDNo")
    dealer.tap("REVEAL")
    dealer.shows(".refused", "First say whether the up card matches.")
    dealer.tap("NEXT")
    sign.labels(".stage .card:not(.back)", "K of diamonds")

    rig.place(2, "raise")
    rig.press("reveal")
    assert [seat.net for seat in finish(rig).seats] == [0, 50_00]


def test_a_reading_in_the_burn_that_was_no_card_is_dropped(host, open_page):
    web = host("rules: {deal: packets, burn: 1}")
    rig = web.rig
    rig.place(1, "ante", 10_00)
    rig.press("deal")
    rig.draw("?? 4h Qh Qc 7c")
    rig.wait(6000)
    rig.key(True)
    dealer = open_page(web)
    dealer.shows(".stage", "5 of 11 cards · Next card: Seat 1Count the cards on the felt.")
    dealer.shows(".stage", "If every card is dealt, do not draw.")
    dealer.tap("Drop the unread card", "Equipment fault", "Confirm")
    dealer.shows(".answer", "✓ Drop the unread card · Round 1 · Burn card 1")
    dealer.shows(".stage", "4 of 11 cards")


def test_no_to_the_dealers_five_leads_to_the_void(web, open_page):
    scenes.show_dealers_hand(web.rig)
    dealer = open_page(web)
    dealer.shows(".stage", "Dealer qualifiesAre these the dealer’s five cards?")
    dealer.tap("HOLD")
    offers(dealer, "Void the round")
    assert cards_in(dealer, ".stage .card") == list(web.rig.view.dealer.cards)
    web.rig.key(True)
    dealer.shows(".supervisor", "Key on")
    dealer.tap("Void the round", "Miscounted cards", "Confirm")
    dealer.shows(".stage", "Round 1 is void")
    dealer.tap("DEAL")
    dealer.shows(".refused", "First finish the void round’s list.")


def test_a_carried_amount_is_marked_until_it_is_entered_and_the_sign_shows_it(host, open_page):
    web = host(PACKETS + BONUS)
    scenes.carry_amounts_over(web.rig)
    dealer, sign = open_page(web), open_page(web, "display")
    amounts = dealer.page.locator(".seat.occupied .amounts")
    expect(amounts).to_have_text(["$100?5+1: $5?", "$25"])
    expect(sign.page.locator(".seats .active")).to_have_text(["2$25", "1$1005+1 · $5"])
    dealer.tap("Seat 1", "$100.00")
    expect(amounts).to_have_text(["$1005+1: $5?", "$25"])


def test_an_order_states_its_stakes_and_asks(host, open_page):
    web = host(PACKETS + BONUS)
    scenes.settle_assumed_amounts(web.rig)
    dealer = open_page(web)
    dealer.shows(".basis", "Ante $100.00? · Raise $200.00?")
    dealer.shows(".basis", "Bonus $5.00? · Three of a kind")
    dealer.shows(".prompt", "Do the cards and stakes match the felt?")


def test_one_next_pays_the_listed_antes_and_a_seat_with_more_due_comes_later(host, open_page):
    web = host(BONUS)
    scenes.list_the_antes(web.rig)
    dealer = open_page(web)
    listed = ["Seat 1$5", "Seat 3$12.50", "Seat 5$100", "Seat 6$500", "Seat 71:1"]
    expect(dealer.page.locator(".to-pay")).to_have_text(listed)
    assert cards_in(dealer, ".stage .card") == list(web.rig.view.dealer.cards)
    dealer.shows(".prompt", "Do your cards and the antes match, with five cards in each hand?")
    dealer.shows("[aria-label='Seat 4'] .status", "Later")
    dealer.lacks(".unsure")

    dealer.tap("HOLD")
    dealer.is_in("held")
    dealer.tap("NEXT")
    dealer.shows(".unsure", "PAID?")
    expect(dealer.page.locator(".to-pay.doubted")).to_have_text(listed)
    dealer.tap("NEXT")
    expect(dealer.page.locator(".due")).to_have_text(["Pay$25.00", "TakeBonus$5.00"])
    dealer.tap("NEXT")
    dealer.is_in("betting")


def test_a_stake_that_came_back_is_asked_about(web, open_page):
    scenes.swap_an_ante(web.rig)
    dealer = open_page(web)
    dealer.shows(".stage", "Chips left seat 1 and came backIs the ante still $10.00?")
    dealer.tap("NEXT")
    dealer.shows(".stage", "Tap REVEAL")
    assert web.rig.alarms == []


def test_an_ante_is_corrected_on_a_voids_list_with_the_key_and_a_pin(host, with_pin, open_page):
    web = host(with_pin)
    scenes.void_after_a_fold(web.rig)
    dealer = open_page(web)
    dealer.tap("Ante $10.00?", "Other amount", *"25", "OK")
    dealer.shows("dialog .caution", "Turn the supervisor")
    web.rig.key(True)
    dealer.tap("Confirm", "Ana", *"2468", "OK")
    dealer.shows(".orders li", "Seat 1Ante $25.00?Give back $25.00")
    assert [(fact.now, fact.by) for fact in facts(web, AnteCorrected)] == [(25_00, "Ana")]


def test_a_large_payout_waits_with_both_hands_and_one_may_approve_alone(
    host, two_approvers, open_page
):
    web = host(two_approvers + BONUS)
    scenes.win_a_large_sum(web.rig)
    dealer = open_page(web)
    dealer.shows(".beside", "Winnings$105,500.00")
    dealer.shows(".approvers", "Approvals: 0 of 2")
    dealer.lacks(".due.pay")
    view = web.rig.view
    assert cards_in(dealer, ".hands .card") == [*view.seat(1).result.cards, *view.dealer.cards]

    web.rig.key(True)
    dealer.shows(".supervisor", "Key on")
    dealer.tap("Approve alone", "No second supervisor", "Rui", *"2468", "OK", "Confirm")
    dealer.is_in("settling")
    dealer.shows(".slip-note", "Get the slip from the pit before you pay")
    assert [fact.by for fact in facts(web, PrizeConfirmed)] == ["Rui"]


def test_a_prize_on_an_unknown_ante_gives_the_seats_total(host, open_page):
    web = host(BONUS)
    scenes.win_on_an_unknown_ante(web.rig)
    open_page(web).shows(".beside", "$10,000.35The seat wins $15,000.35 + 201 antes in all.")


def test_a_dead_hand_is_marked_and_its_chips_are_taken(host, open_page):
    web = host(BONUS)
    rig = web.rig
    deal(rig, {1: ROYAL}, jackpot=[1], bonus=[1])
    rig.place(1, "raise")
    rig.key(True)
    dealer, sign = open_page(web), open_page(web, "display")
    dealer.tap(SUPERVISOR, "Forfeit a dead hand", "Exposed card", "Confirm")
    dealer.shows(".seat .status", "Dead hand")
    expect(sign.page.get_by_label("Seat 1")).to_have_text("1Dead hand")
    rig.press("reveal")
    rig.press("next")
    expect(dealer.page.locator(".due")).to_have_text(["Take$30.00", "TakeBonus$5.00"])
    dealer.shows(".prompt", "Do the stakes match the felt?")  # since it shows no cards
    sign.lacks(".celebration")


def test_the_console_stands_aside_while_a_pin_is_dialled(host, with_pin, open_page):
    web = host(with_pin + BONUS)
    scenes.dial_a_pin(web.rig)
    dealer = open_page(web)
    dealer.shows(".stage", "A supervisor is dialling a PIN")
    expect(dealer.page.locator("footer button:enabled")).to_have_text(["HOLD"])


def test_with_no_shoe_an_interrupted_settlement_asks_paid(host, open_page):
    web = host("shoe: {protocol: none}")
    scenes.lose_power_with_no_shoe(web.rig)
    open_page(web).shows(".unsure", "PAID? Some seats may be settled already.")


def test_a_lost_shoe_offers_playing_without_it(web, open_page):
    scenes.lose_the_shoe(web.rig)
    open_page(web).shows(".stage h1", "a supervisor can choose Play without the shoe")
