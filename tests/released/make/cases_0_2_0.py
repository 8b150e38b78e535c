"""Where each folder of release 0.2.0 is stopped, and the steps that finish its round."""

from tests.released.make import cases_0_1_0
from tests.released.make.cases_0_1_0 import (
    LINKED,
    OFFLINE_SHARE,
    ONE_PAID,
    PLAIN,
    PRIZES,
    SETTLE,
    SHARE,
    SPOIL_SEAT_3,
    Case,
)
from tests.released.rounds import (
    FULL_HOUSE,
    JUNK,
    KINGS,
    QUADS,
    ROYAL,
    STRAIGHT_FLUSH,
    TWO_PAIR,
    Round,
)

BONUS = {"bonus": {"enabled": True}}
MAJOR = {"seed": 1000, "meter_rate": "5%", "prizes": {"four_of_a_kind": "100%"}}
MYSTERY = {"seed": 100, "meter_rate": "3%", "must_hit_by": 500}
LEVELS = {"jackpot": {"meter_rate": "30%", "levels": {"major": MAJOR, "mystery": MYSTERY}}}
ONLY_ROYALS_WAIT = {"jackpot": {"verify_from": "royal_flush", "levels": {"major": MAJOR}}}
TWO_APPROVERS = {
    "controls": {"second_approver_from": 5000},
    "web": {
        "supervisors": {
            "Ana": "scrypt:00000000000000000000000000000000:462afc822452b4911c5f86d4eb76af725f5d3085e0fc3377ed68b796d11f652d",  # noqa: E501
            "Ben": "scrypt:01010101010101010101010101010101:a0e398235424f76f6f3b1329ae1f2b323082f8664891eff6cc54d14f68e2c89f",  # noqa: E501
        }
    },
}
"""Their PINs are 2468 and 1357."""
MIRRORED = {"records": {"mirror": "mirror"}}

BONUS_BETS = {1: 500, 2: 300, 3: 200}
EARLIER = Round({1: FULL_HOUSE, 2: JUNK, 3: TWO_PAIR}, bonus=BONUS_BETS)
BONUSES = Round({1: TWO_PAIR, 2: KINGS, 3: FULL_HOUSE}, jackpot=[3], folds=[2], bonus=BONUS_BETS)
LARGE_BONUS = Round({1: TWO_PAIR, 2: ROYAL}, bonus={2: 100_00})
SHARES = Round({1: QUADS, 2: STRAIGHT_FLUSH}, jackpot=[1, 2])
NO_QUALIFY = Round({1: TWO_PAIR, 2: JUNK, 3: FULL_HOUSE}, jackpot=[3], dealer="9c 8d 5h 2s Kd")
NO_SHOE = ["order PlayWithoutShoe", "resume", *PRIZES.locked, *PRIZES.raises]
KEY_IN_ROYAL = f"key_in 2 {ROYAL}"
SHOE_AGAIN = ["settle", "clear", "order PlayWithShoe", "resume"]
AMEND = "order AmendLastRound"
SPOIL_QUADS = "order CorrectCard 1 4 2d other"
"""They become a full house."""
ROYAL_CONFIRMED = [*PLAIN.whole, *PRIZES.revealed, "confirm", "confirm", "next"]

AS_IN_0_1_0 = [
    "backup",
    "betting-early-card",
    "betting-put-back-list",
    "betting-put-back-list-part-read",
    "betting-swept-bets-carried",
    "closed",
    "dealing-after-cards",
    "dealing-before-cards",
    "deciding-fold-taken",
    "deciding-then-voided",
    "held-amending-from-console",
    "held-between-rounds",
    "held-cards-waiting",
    "held-duplicate-card",
    "held-extra-card",
    "held-menu-half-answered",
    "held-power-lost",
    "held-restored",
    "held-shoe-lost",
    "held-storage-fault",
    "held-unread-card",
    "linked-claim-unanswered",
    "linked-open-prize",
    "service-deck-check",
    "service-lamp-test",
    "settling-capped-win",
    "settling-difference-pending",
    "settling-envy",
    "settling-maybe-paid",
    "settling-one-seat-paid",
    "settling-power-cut",
    "settling-then-voided",
    "settling-unknown-ante",
    "settling-void-hand",
    "verifying-then-rejected",
]

CASES = {name: cases_0_1_0.CASES[name] for name in AS_IN_0_1_0} | {
    "betting-standing-amounts": Case(
        [*EARLIER.revealed, "settle", *(f"lift {n} raise" for n in (1, 2, 3)), "place 3 jackpot"],
        ["deal", *BONUSES.sweep, *BONUSES.from_card(0)],
        BONUS,
    ),
    "betting-house-set-up": Case(
        [
            "order ChangeDealer 'José Peña'",
            "order ChangeDeck blue",
            "order SetLimits 1000 20000",
            "order SetService 6 0 0",
            "order AdjustMeter 2500000 promotion",
            "resume",
        ],
        SHARE.whole,
    ),
    "betting-level-dropped": Case(
        [*PLAIN.whole, "drop_levels"], ["order CloseLevel major", "resume", *SHARE.whole], LEVELS
    ),
    "betting-large-bonus-paid": Case(LARGE_BONUS.whole, [AMEND, "settle"], BONUS),
    "betting-shares-paid-unverified": Case(SHARES.whole, [AMEND, "settle"], ONLY_ROYALS_WAIT),
    "betting-slips": Case(
        [*PRIZES.whole, "print_slips 2", AMEND, SPOIL_QUADS, "settle"], PLAIN.whole
    ),
    "betting-no-shoe": Case(
        [*NO_SHOE, "reveal", KEY_IN_ROYAL, "settle", "clear"],
        [*PLAIN.locked, *PLAIN.from_deciding, *SHOE_AGAIN],
    ),
    "deciding-late-bet-and-amount": Case(
        [*PLAIN.dealt, "enter 1 2500", "place 1 jackpot"], ["lift 1 jackpot", *PLAIN.from_deciding]
    ),
    "deciding-no-shoe": Case(NO_SHOE, ["resume", "reveal", KEY_IN_ROYAL, *SHOE_AGAIN]),
    "verifying-one-of-two-approvals": Case(
        [*SHARE.revealed, "confirm", "wrong_pins Ana 5", "wrong_pins Ben 1"], SETTLE, TWO_APPROVERS
    ),
    "verifying-must-hit-by": Case(["hit mystery 2", *PRIZES.revealed], SETTLE, LEVELS),
    "verifying-must-hit-by-then-corrected": Case(
        ["hit mystery 2", *PRIZES.revealed], [SPOIL_QUADS, "settle"], LEVELS
    ),
    "verifying-must-hit-by-then-voided": Case(
        ["hit mystery 2", *PRIZES.revealed, "confirm"], ["void", "settle"], LEVELS
    ),
    "settling-no-qualify": Case([*NO_QUALIFY.revealed, "next", "next"], SETTLE),
    "settling-bonuses": Case([*BONUSES.revealed, "next"], SETTLE, BONUS),
    "settling-large-bonus-on-display": Case([*LARGE_BONUS.revealed, "next"], SETTLE, BONUS),
    "settling-share-unverified": Case([*SHARES.revealed, "next", "next"], SETTLE, ONLY_ROYALS_WAIT),
    "settling-round-capped": Case(ONE_PAID, SETTLE, {"rules": {"max_round_payout": 230}}),
    "settling-after-an-upgrade": Case(
        [SPOIL_SEAT_3, "resume"], SETTLE, begins="settling-one-seat-paid"
    ),
    "held-records-lost": Case(["lose_a_round"], ["resume", *PLAIN.whole]),
    "linked-prize-priced": Case(
        [*OFFLINE_SHARE, "settle", "clear", "link up", "link answer 1 5000035"],
        ["link up", "settle"],
        LINKED,
    ),
    "mirror-beside-its-folder": Case(ROYAL_CONFIRMED, SETTLE, MIRRORED, "power_cut", live=True),
    "mirror-alone": Case(ROYAL_CONFIRMED, SETTLE, MIRRORED, "mirror"),
}
