"""The seeds try every house option, and the referee would find a bug in each."""

from collections import Counter

import msgspec
import pytest

from controller.bets import jackpot_bet, main_game
from controller.bets.results import SeatResult
from controller.felt_bets import bonus
from controller.jackpot import meter
from controller.money import MILLION
from controller.panel import lamps, payouts
from controller.poker import settlement
from controller.settings import chips, prizes
from controller.settings.load import load_settings
from controller.settings.model import Game, JackpotRules
from controller.table import own_meters
from controller.table.round import amounts
from hw_sim.soak.house_configs import load_game, vary_game
from hw_sim.soak.people import interruptions
from hw_sim.soak.people.chores import Chores
from hw_sim.soak.plan import Plan
from hw_sim.soak.referee.violation import ViolationError
from hw_sim.soak.run import soak
from tests.hw_sim.soak.planted import assert_caught

EASY_PRIZES = "prizes: {high_card: 2, pair: 3, two_pair: 4}"
LEVEL = "jackpot: {levels: {minor: {seed: 50, meter_rate: 5%, prizes: {royal_flush: 10%}}}}"
MYSTERY = "jackpot: {levels: {mystery: {seed: 100, meter_rate: 20%, must_hit_by: 100.50}}}"
BONUS = "bonus: {enabled: yes}"
IN_FIVES = "rules: {chips: [5], fixed_ante: 25, %s: 33}"
PAYS_MAX = "rules: {paytable: {pair: max, two_pair: max}, max_raise_payout: 99999}"


def test_twenty_seeds_try_each_option_several_times():
    tried = Counter()
    for seed in range(1, 21):
        config, house = vary_game(seed)
        game, jackpot = house.game, house.game.jackpot
        terms = jackpot.meters.values()
        options = {
            "levels": any(level.prizes and level.name != "main" for level in terms),
            "must_hit_by": any(level.must_hit_by for level in terms),
            "share_or_amount": any(
                p.amount and p.share_ppm for _, p in jackpot.paid_hands.values()
            ),
            "no_jackpot": not jackpot.enabled,
            "fold_wins": jackpot.enabled and not jackpot.fold_forfeits and house.shoe.fitted,
            "bonus": game.bonus and house.shoe.fitted,
            "five_card_bonus": game.bonus and game.bonus.switches and house.shoe.fitted,
            "pays_max": "max" in game.rules.paytable.values() and house.shoe.fitted,
            "share_up_to": any(prize.most for _, prize in jackpot.paid_hands.values()),
            "round_cap": game.rules.max_round_payout and house.shoe.fitted,
            "keyed_hands": jackpot.enabled and not house.shoe.fitted,
            "chips": game.rules.chips and house.shoe.fitted,
            "prize_in_bets": any(odds in str(config.get("jackpot")) for odds in ("for 1", "to 1")),
            "blind_hands": game.rules.blind_hands and house.shoe.fitted,
            "split_chain": house.wiring.meter and house.wiring.meter.shows[1:],
        }
        tried.update({name: int(bool(is_on)) for name, is_on in options.items()})
    assert min(tried.values()) >= 3, tried


def level_not_fed(patch):
    contribute = meter._Book.contribute
    patch.setattr(
        meter._Book,
        "contribute",
        lambda book, bets: contribute(book, bets if book.rules.name == "main" else bets - 1),
    )


def drawn_again_after_a_correction(patch):
    post_round = own_meters.OwnMeters.post_round

    def forgetful(self, round_, stakes):
        if earlier := round_.pricing.calculations.get("mystery"):
            redrawn = {seat: not hit for seat, hit in earlier.draws.items()}
            round_.pricing.calculations["mystery"] = msgspec.structs.replace(earlier, draws=redrawn)
        post_round(self, round_, stakes)

    patch.setattr(own_meters.OwnMeters, "post_round", forgetful)


def prize_passes_the_ceiling(patch):
    pay = meter._Book.pay_drawn
    patch.setattr(
        meter._Book,
        "pay_drawn",
        lambda book, seat, top, stands: pay(book, seat, 2 * top, stands=stands),
    )


def ceiling_passed_with_no_hit(patch):
    draw = meter.draw
    patch.setattr(meter, "draw", lambda *facts: dict.fromkeys(draw(*facts), False))


def bonus_ignores_the_up_card(patch):
    patch.setattr(bonus, "best_five", lambda cards: bonus.evaluate(cards[:5]))


def five_card_bonus_counts_the_up_card(patch):
    patch.setattr(Game, "as_played", lambda game, name: bonus.BET)


def maximum_paid_as_odds(patch):
    win = settlement.win
    patch.setattr(settlement, "win", lambda odds, *rest: win(100 if odds == "max" else odds, *rest))


def maximum_not_named(patch):
    patch.setattr(payouts, "PAYS_MAX", None)


def share_passes_its_limit(patch):
    pay = meter._pay_shares

    def unlimited(book, shares, winners):
        shares = {seat: msgspec.structs.replace(each, most=None) for seat, each in shares.items()}
        pay(book, shares, winners)

    patch.setattr(meter, "_pay_shares", unlimited)


def losing_fold_is_shown(patch):
    patch.setattr(SeatResult, "wins_on_cards", True)


def jackpot_named_where_there_is_none(patch):
    patch.setattr("controller.panel.display._side_bets", lambda view, say: say("lcd.jackpot"))


def fold_forfeits_anyway(patch):
    patch.setattr(JackpotRules, "is_forfeited", lambda rules, play: play == "fold")


def share_not_made_up(patch):
    def stingy(book, winners):
        prizes = {seat: book.rules.prizes[hand] for seat, hand in winners.items()}
        pay_winners(book, winners)
        taken = {each.seat: -each.meter // MILLION for each in book.entries if each.kind == "prize"}
        book.awards.update({seat: taken[seat] for seat in prizes if prizes[seat].share_ppm})

    pay_winners = meter._pay_winners
    patch.setattr(meter, "_pay_winners", stingy)


def each_seat_gets_the_whole_cap(patch):
    net_on = main_game.net_on
    patch.setattr(
        main_game,
        "net_on",
        lambda rules, seats, number, ante: net_on(rules, {number: seats[number]}, number, ante),
    )


def cap_not_rounded_to_chips(patch):
    patch.setattr(chips, "round_down", lambda amount, values: amount)


def keyed_prize_needs_no_ruling(patch):
    hand_prize = jackpot_bet._hand_prize
    patch.setattr(
        jackpot_bet,
        "_hand_prize",
        lambda rules, seat, *rest: hand_prize(
            rules, msgspec.structs.replace(seat, keyed=False), *rest
        ),
    )


def ante_outside_new_limits_stands(patch):
    patch.setattr(amounts, "drop_outside_limits", lambda standing, game: None)
    patch.setattr(Chores, "play", lambda chores, index: chores._supervisor.set_limits())


def chain_shows_one_meter_twice(patch):
    read = lamps._meters
    patch.setattr(lamps, "_meters", lambda view: dict.fromkeys(view.meters, read(view)["main"]))


@pytest.mark.parametrize(
    ("plant", "house", "invariant", "words"),
    [
        (level_not_fed, LEVEL, "ledger", "on minor, contribution"),
        (drawn_again_after_a_correction, MYSTERY, "payout", "seat"),
        (prize_passes_the_ceiling, MYSTERY, "payout", "PRIZE 100.50"),
        (ceiling_passed_with_no_hit, MYSTERY, "ledger", "reached a ceiling"),
        (bonus_ignores_the_up_card, BONUS, "payout", "not PAY"),
        (
            five_card_bonus_counts_the_up_card,
            "bonus: {enabled: yes, uses_up_card: no}",
            "secrecy",
            "the public view names",
        ),
        (maximum_paid_as_odds, PAYS_MAX, "payout", "not PAY"),
        (maximum_not_named, PAYS_MAX, "payout", "MAX"),
        (share_passes_its_limit, "jackpot: {prizes: {pair: 1% up to 25}}", "payout", "PRIZE 25.00"),
        (share_passes_its_limit, "jackpot: {prizes: {pair: 100% up to 9}}", "payout", "PRIZE 9.00"),
        (losing_fold_is_shown, BONUS, "secrecy", "the public view names"),
        (jackpot_named_where_there_is_none, "jackpot: {enabled: no}", "bets", "there is none"),
        (
            fold_forfeits_anyway,
            f"jackpot: {{fold_forfeits: no, {EASY_PRIZES}}}",
            "payout",
            "says nothing, not PAY",
        ),
        (share_not_made_up, "jackpot: {prizes: {pair: 0.1% or 25}}", "payout", "PRIZE 25.00"),
        (cap_not_rounded_to_chips, IN_FIVES % "max_raise_payout", "payout", "not PAY"),
        (cap_not_rounded_to_chips, IN_FIVES % "max_round_payout", "payout", "not PAY"),
        (each_seat_gets_the_whole_cap, "rules: {max_round_payout: 10}", "payout", "not PAY"),
        (
            keyed_prize_needs_no_ruling,
            f"shoe: {{protocol: none}}\njackpot: {{{EASY_PRIZES}}}",
            "payout",
            "no ruling",
        ),
        (ante_outside_new_limits_stands, BONUS, "bets", "the ante that stands"),
        (chain_shows_one_meter_twice, "extends: multi-level", "ledger", "the major meter shows"),
    ],
)
def test_a_bug_in_an_option_is_caught(plant, house, invariant, words, tmp_path, monkeypatch):
    (tmp_path / "house.yaml").write_text(house)
    plant(monkeypatch)
    plan = Plan(load_settings(str(tmp_path / "house.yaml")), 1, faults=False)
    assert_caught(plan, words, invariant)


def test_a_soak_with_every_option_on_is_clean_and_reaches_each(tmp_path, monkeypatch):
    (tmp_path / "house.yaml").write_text(
        "extends: multi-level\nrules: {max_round_payout: 50}\n"
        f"jackpot: {{fold_forfeits: no, {EASY_PRIZES}, levels: {{mystery: {{must_hit_by: 100.20}},"
        " major: {prizes: {pair: 10% or 150}}}}"
    )
    monkeypatch.setattr(interruptions, "FIRST", 0.05)
    monkeypatch.setattr("hw_sim.soak.people.chores.OPTIONS", 0.2)
    monkeypatch.setattr("hw_sim.soak.people.betting_stage.FROM_THE_MENU", 0.2)
    outcome = soak(Plan(load_settings(str(tmp_path / "house.yaml")), 1, faults=True), 40)
    assert outcome.violation is None, outcome.violation
    assert set(outcome.tally.options) == {
        *("bonus_won", "bonus_lost", "folded_hand_won", "round_capped"),
        *("level_prize", "keyed_prize", "draw_won", "draw_reserved", "prize_confirmed"),
    }
    assert set(outcome.tally.actions) > {
        *("set_limits", "play_without_shoe", "play_with_shoe", "key_in_hand"),
        *("enter_ante", "enter_bonus", "correct_bonus"),
    }


@pytest.mark.parametrize(
    ("module", "name", "wrong"),
    [(prizes, "parse_odds", lambda *_: 499), (chips, "round_down", lambda amount, _: amount)],
)
def test_the_referee_reads_the_printed_rules_for_itself(monkeypatch, module, name, wrong):
    config = {
        "rules": {"chips": ["5"], "max_raise_payout": "752"},
        "jackpot": {"bet": "2.50", "prizes": {"flush": "10% or 500 to 1 up to 2000.50"}},
    }
    assert load_game(config).game.jackpot.prizes["flush"].amount == 1252_50
    monkeypatch.setattr(module, name, wrong)
    with pytest.raises(ViolationError, match="the table reads"):
        load_game(config)
