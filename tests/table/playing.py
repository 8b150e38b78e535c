"""The dealer's routine, for tests that are about one part of it."""

from contextlib import contextmanager

from controller.journal.audit.verify import verify_folder
from controller.journal.store.reader import Reader
from controller.settings.load import load_settings

DEALER_PAIR = "9c 9d 5h 2s Kd"
DEALER_FAILS = "Ad Qd 8d 5h 2s"
TWO_PAIR = "Qh Qc 7c 7s 3d"
JUNK = "Jc 8c 6d 4d 3s"
FULL_HOUSE = "Tc Td Th 4c 4s"
FLUSH = "Ah Kh Jh 9h 2h"
QUADS = "6c 6d 6h 6s 2c"
STRAIGHT_FLUSH = "3h 4h 5h 6h 7h"
ROYAL = "As Ks Qs Js Ts"


def settings_from(config, folder):
    path = folder / "config.yaml"
    path.write_text(f"extends: standard\n{config}\n")
    return load_settings(str(path))


def singles(hands, dealer=DEALER_PAIR):
    columns = [hands[seat].split() for seat in sorted(hands)] + [dealer.split()]
    return " ".join(card for row in zip(*columns, strict=True) for card in row)


def lock_bets(table, seats, jackpot=(), ante=1000):
    for seat in seats:
        table.place(seat, "ante", ante)
    for seat in jackpot:
        table.place(seat, "jackpot")
    table.press("deal")
    for seat in jackpot:
        table.lift(seat, "jackpot")


def deal(table, hands, dealer=DEALER_PAIR, jackpot=(), ante=1000):
    lock_bets(table, hands, jackpot, ante)
    table.draw(singles(hands, dealer))


def reveal(table, hands, dealer=DEALER_PAIR, jackpot=(), folds=(), ante=1000):
    deal(table, hands, dealer, jackpot, ante)
    for seat in hands:
        table.lift(seat, "ante") if seat in folds else table.place(seat, "raise")
    table.press("reveal")


@contextmanager
def key(table):
    table.key(True)
    yield
    table.key(False)


def key_next(table):
    with key(table):
        table.press("next")


def void(table):
    with key(table):
        table.press("void")
        table.press("void")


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
    for _ in range(20):
        if table.state == "verifying":
            key_next(table)
        elif table.state == "settling":
            table.press("next")
    assert table.state == "betting"
    for seat, spot in sorted(table.covered):
        table.lift(seat, spot)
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
