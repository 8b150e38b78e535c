"""Rounds as steps for a `Dealer`."""

DEALER = "9c 9d 5h 2s Kd"
TWO_PAIR = "Qh Qc 7c 7s 3d"
JUNK = "Jc 8c 5d 4d 3s"
KINGS = "Kh Kc 8d 4h 3c"
"""With the up card, they win a bonus bet."""
FULL_HOUSE = "Tc Td Th 4c 4s"
QUADS = "6c 6d 6h 6s 2c"
STRAIGHT_FLUSH = "7h 8h 9h Th Jh"
ROYAL = "As Ks Qs Js Ts"


class Round:
    """Seat N's ante is N times 10.00, unless it is unknown. `bonus` has cents by seat."""

    def __init__(self, hands, jackpot=(), folds=(), unknown=(), bonus={}, dealer=DEALER):  # noqa: B006
        columns = [hand.split() for hand in (*hands.values(), dealer)]
        self.cards = [card for row in zip(*columns, strict=True) for card in row]
        self.bets = [
            *(f"place {seat} ante {'' if seat in unknown else seat * 1000}" for seat in hands),
            *(f"place {seat} jackpot" for seat in jackpot),
            *(f"place {seat} bonus {cents}" for seat, cents in bonus.items()),
        ]
        self.sweep = [f"lift {seat} jackpot" for seat in jackpot]
        self.locked = [*self.bets, "deal", *self.sweep]
        self.dealt = [*self.locked, self.draw()]
        self.folds = [f"lift {seat} ante" for seat in folds]
        self.raises = [f"place {seat} raise" for seat in hands if seat not in folds]
        self.decided = self.dealt + self.folds + self.raises
        self.revealed = [*self.decided, "reveal"]
        self.from_deciding = [*self.folds, *self.raises, "reveal", "settle"]
        self.whole = [*self.revealed, "settle", "clear"]

    def draw(self, start=0, end=None):
        return f"draw {' '.join(self.cards[start:end])}"

    def from_card(self, drawn):
        return ["resume", self.draw(drawn), *self.from_deciding]


FIRST = Round({7: TWO_PAIR}, jackpot=[7])
LAST = Round({4: FULL_HOUSE}, jackpot=[4])
"""These two are played before and after every fixture's own round."""
