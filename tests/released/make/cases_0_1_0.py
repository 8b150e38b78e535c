"""Where each folder of release 0.1.0 is stopped, and the steps that finish its round."""

from typing import NamedTuple

from tests.released.rounds import FULL_HOUSE, JUNK, QUADS, ROYAL, TWO_PAIR, Round

LINKED = {"link": {"url": "postgresql://table@localhost/never-opened"}}


class Case(NamedTuple):
    before: list[str]
    """Only the release takes these steps, so they may name its presses and its words."""
    finish: list[str]
    """Every later release takes these too, so they name only goals."""
    config: dict | None = None
    stop: str = "cleanly"
    """`cleanly`, by a `power_cut`, or with only a `backup` or the `mirror` left."""
    begins: str | None = None
    """A folder of release 0.1.0 on which to start."""
    live: bool = False


PLAIN = Round({1: TWO_PAIR, 2: JUNK, 3: FULL_HOUSE}, jackpot=[2, 3], folds=[2])
LOSER = Round({1: TWO_PAIR, 2: JUNK})
PRIZES = Round({1: QUADS, 2: ROYAL}, jackpot=[1, 2])
ENVY = Round({1: TWO_PAIR, 2: JUNK, 3: QUADS}, jackpot=[1, 2, 3], folds=[2])
UNKNOWN = Round({1: TWO_PAIR, 2: JUNK, 3: FULL_HOUSE}, unknown=[1, 2, 3])
UNREAD = Round({1: "Qh ?? 7c 7s 3d"})
SHARE = Round({1: ROYAL}, jackpot=[1])

SETTLE = ["settle"]
MENU = ["key on", "press hold"]
ONE_PAID = [*PLAIN.revealed, "next", "next"]
"""Seat 3 has been paid, and seat 1 is on the display."""
VOIDED = [*ONE_PAID, "void"]
SPOIL_SEAT_3 = "order CorrectCard 3 5 8h other"
"""Its full house becomes three of a kind."""
SPOIL_FROM_MENU = "choose 'CORRECT A CARD' 'SEAT 3' 'CARD 5' 8 HEARTS OTHER YES"
AMEND = "choose 'AMEND LAST ROUND' YES"
OFFLINE_SHARE = ["link up", *SHARE.dealt, "link down", *SHARE.raises, "reveal"]
COLLECT = ["link up", "link answer 1 5000035", "settle"]

CASES = {
    "betting": Case(PLAIN.bets, ["deal", *PLAIN.sweep, *PLAIN.from_card(0)]),
    "betting-swept-bets-carried": Case(
        [*PLAIN.locked, "press back"], ["deal", *PLAIN.from_card(0)]
    ),
    "betting-last-round-on-review": Case([*PLAIN.whole, "press back", "press next"], SETTLE),
    "betting-put-back-list": Case(VOIDED, SETTLE),
    "betting-put-back-list-part-read": Case([*VOIDED, "next"], SETTLE),
    "betting-early-card": Case(["draw 2d"], PLAIN.whole),
    "dealing-before-cards": Case([*PLAIN.bets, "deal"], PLAIN.sweep + PLAIN.from_card(0)),
    "dealing-after-cards": Case([*PLAIN.locked, PLAIN.draw(0, 7)], PLAIN.from_card(7)),
    "deciding-fold-taken": Case(
        PLAIN.dealt + PLAIN.folds, ["resume", *PLAIN.raises, "reveal", "settle"]
    ),
    "deciding-then-voided": Case(PLAIN.dealt + PLAIN.folds, ["resume", "void", "settle"]),
    "verifying": Case(PRIZES.revealed, SETTLE),
    "verifying-one-of-two-confirmed": Case([*PRIZES.revealed, "confirm"], SETTLE),
    "verifying-then-rejected": Case(
        [*PRIZES.revealed, "confirm"], ["order RejectPrize 1 other", "settle"]
    ),
    "settling-dealers-hand": Case(PLAIN.revealed, SETTLE),
    "settling-one-seat-paid": Case(ONE_PAID, SETTLE),
    "settling-power-cut": Case([*LOSER.revealed, "next", "next"], SETTLE, stop="power_cut"),
    "settling-stepped-back": Case([*ONE_PAID, "press back"], SETTLE),
    "settling-prize-on-display": Case([*PRIZES.revealed, "confirm", "confirm", "next"], SETTLE),
    "settling-maybe-paid": Case([*PLAIN.revealed, "next", SPOIL_SEAT_3, "resume"], SETTLE),
    "settling-difference-pending": Case([*ONE_PAID, SPOIL_SEAT_3, "resume"], SETTLE),
    "settling-then-corrected": Case(ONE_PAID, [SPOIL_SEAT_3, "settle"]),
    "settling-then-voided": Case(ONE_PAID, ["void", "settle"]),
    "settling-unknown-ante": Case([*UNKNOWN.revealed, "next", "next"], SETTLE),
    "settling-capped-win": Case(
        [*PLAIN.revealed, "next"], SETTLE, {"rules": {"max_raise_payout": 300}}
    ),
    "settling-void-hand": Case(
        [*PLAIN.dealt, "order VoidHand 3 other", "resume", *PLAIN.from_deciding[:-1], "next"],
        SETTLE,
    ),
    "settling-envy": Case(
        [*ENVY.revealed, "confirm", "next", "next"],
        SETTLE,
        {"jackpot": {"envy": {"four_of_a_kind": 25}}},
    ),
    "held-between-rounds": Case(["press hold"], ["resume", *PLAIN.whole]),
    "held-cards-waiting": Case(
        [*PLAIN.locked, PLAIN.draw(0, 5), "press hold", PLAIN.draw(5, 9)], PLAIN.from_card(9)
    ),
    "held-in-settling": Case([*ONE_PAID, "press hold"], SETTLE),
    "held-duplicate-card": Case(
        [*PLAIN.locked, PLAIN.draw(0, 5), PLAIN.draw(3, 4), PLAIN.draw(5, 7)], PLAIN.from_card(7)
    ),
    "held-extra-card": Case([*PLAIN.dealt, "draw Ac"], ["resume", *PLAIN.from_deciding]),
    "held-shoe-lost": Case(
        [*PLAIN.locked, PLAIN.draw(0, 5), "fault shoe_unplugged"],
        ["wait 3000", *PLAIN.from_card(5)],
    ),
    "held-power-lost": Case(
        [*PLAIN.locked, PLAIN.draw(0, 5), "power_cut 1000"], PLAIN.from_card(5), stop="power_cut"
    ),
    "held-storage-fault": Case(
        [*PLAIN.decided, "fault disk_full", "press reveal", "heal disk_full", "wait 5000"], SETTLE
    ),
    "held-restored": Case(["fault backup_restored"], ["resume", *PLAIN.whole]),
    "held-unread-card": Case(UNREAD.revealed, ["order CorrectCard 1 2 Qc other", "settle"]),
    "held-menu-half-answered": Case([*ONE_PAID, *MENU, "choose 'VOID A HAND' 'SEAT 1'"], SETTLE),
    "held-correction-not-resumed": Case([*ONE_PAID, *MENU, SPOIL_FROM_MENU], SETTLE),
    "held-amending-just-opened": Case([*PLAIN.whole, *MENU, AMEND], SETTLE),
    "held-amending-from-menu": Case([*PLAIN.whole, *MENU, AMEND, SPOIL_FROM_MENU], SETTLE),
    "held-amending-from-console": Case(
        [*PLAIN.whole, "order AmendLastRound", SPOIL_SEAT_3], SETTLE
    ),
    "service-menu": Case([*MENU, "press next"], ["resume", *PLAIN.whole]),
    "service-deck-check": Case(
        [*MENU, "choose 'CHECK THE DECK'", "draw 2c 3c 4c"], ["resume", *PLAIN.whole]
    ),
    "service-lamp-test": Case([*MENU, "choose 'TEST LAMPS'"], ["resume", *PLAIN.whole]),
    "closed": Case(["order CloseTable", "leave_menu"], ["order OpenTable", "resume", *PLAIN.whole]),
    "linked-claim-unanswered": Case(
        ["link up", *SHARE.revealed], COLLECT, LINKED, stop="power_cut"
    ),
    "linked-open-prize": Case([*OFFLINE_SHARE, "settle", "clear"], COLLECT, LINKED),
    "backup": Case([*PRIZES.whole, *PLAIN.dealt], ["clear", "resume", *PLAIN.whole], stop="backup"),
}
