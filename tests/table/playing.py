"""Hands, and short calls on the dealer's routine, for tests that are about one part of it."""

from controller.journal.audit.verify import verify_folder
from controller.journal.store.reader import Reader
from controller.settings.load import load_settings
from hw_sim.people import Routine, dealing_order
from hw_sim.scenario.model import Round, SeatPlay

STANDARD_RULES = load_settings().game.rules
DEALER_PAIR = "9c 9d 5h 2s Kd"
DEALER_FAILS = "Ad Qd 8d 5h 2s"
TWO_PAIR = "Qh Qc 7c 7s 3d"
JUNK = "Jc 8c 6d 4d 3s"
FULL_HOUSE = "Tc Td Th 4c 4s"
FLUSH = "Ah Kh Jh 9h 2h"
QUADS = "6c 6d 6h 6s 2c"
STRAIGHT_FLUSH = "3h 4h 5h 6h 7h"
ROYAL = "As Ks Qs Js Ts"

MAJOR = "major: {seed: 1000, meter_rate: 5%, prizes: {four_of_a_kind: 100%}}"
SURE_MYSTERY = "mystery: {seed: 100, meter_rate: 10%, must_hit_by: 100.10}"
"""Every bet hits it."""
BONUS = "bonus: {enabled: yes}"
EVERY_OPTION = f"""{BONUS}
rules: {{max_round_payout: 500}}
jackpot:
  fold_forfeits: no
  levels: {{{MAJOR}, mystery: {{seed: 100, meter_rate: 10%, must_hit_by: 100.40}}}}
"""


def levels(*entries):
    return f"jackpot: {{levels: {{{', '.join(entries)}}}}}"


def settings_from(config, folder):
    path = folder / "config.yaml"
    path.write_text(f"extends: standard\n{config}\n")
    return load_settings(str(path))


def _round(hands, dealer=DEALER_PAIR, jackpot=(), folds=(), ante=1000, bonus=()):
    plays = [
        SeatPlay(
            *(seat, tuple(cards.split()), "fold" if seat in folds else "raise", ante),
            jackpot=seat in jackpot,
            bonus=500 if seat in bonus else None,
        )
        for seat, cards in sorted(hands.items())
    ]
    return Round(tuple(dealer.split()), tuple(plays))


def singles(hands, dealer=DEALER_PAIR):
    return " ".join(dealing_order(_round(hands, dealer), STANDARD_RULES))


def lock_bets(table, seats, jackpot=(), ante=1000, bonus=()):
    routine = Routine(table)
    plays = _round(dict.fromkeys(seats, ""), jackpot=jackpot, ante=ante, bonus=bonus).seats
    routine.take_bets(plays)
    routine.press("deal")
    routine.sweep(plays)


def deal(table, hands, dealer=DEALER_PAIR, jackpot=(), ante=1000, bonus=()):
    lock_bets(table, hands, jackpot, ante, bonus)
    table.draw(singles(hands, dealer))


def reveal(table, hands, dealer=DEALER_PAIR, jackpot=(), folds=(), ante=1000, bonus=()):
    deal(table, hands, dealer, jackpot, ante, bonus)
    Routine(table).decide(_round(hands, folds=folds).seats)
    table.press("reveal")


def key(table):
    return Routine(table).key()


def key_next(table):
    Routine(table).key_next()


def void(table):
    Routine(table).void()


def menu(table, *choices):
    """Open the menu, make these choices, and leave it."""
    with key(table):
        table.press("hold")
        for choice in choices:
            table.choose(choice)
        if table.view.menu:
            table.press("hold")


def finish(table):
    """Confirm every prize, settle every seat and clear the felt. Returns the round's record."""
    Routine(table).settle()
    assert table.state == "betting"
    Routine(table).clear()
    return table.rounds[-1]


def seats(played):
    return {seat.seat: seat for seat in played.seats}


def said(table):
    """The display as running text."""
    return " ".join(table.lcd.split())


def facts(table, kind):
    with Reader(table.data) as reader:
        return [stored.fact for stored in reader.each(kind)]


def assert_verifies(table):
    assert [str(fault) for fault in verify_folder(table.data).faults] == []


def pages(table):
    """Read through the last round with NEXT."""
    text = []
    while table.view.review is not None:
        text.append(said(table))
        table.press("next")
    return " ".join(text)
