"""`evaluate` against eval7's C extension, on the same hands in the same run."""

import random
import time
from collections.abc import Callable, Sequence
from typing import Final, TypeVar

import eval7

from benchmarks.figures import Figure, report
from controller.poker import evaluate, parse_hand
from controller.poker.cards import DECK

HANDS: Final = 100_000
PASSES: Final = 15

Hand = TypeVar("Hand")


def nanoseconds_each(evaluator: Callable[[Hand], int], hands: Sequence[Hand]) -> float:
    started = time.process_time_ns()
    for hand in hands:
        evaluator(hand)
    return (time.process_time_ns() - started) / len(hands)


def main() -> None:
    shuffler = random.Random(1)
    deals = [shuffler.sample(DECK, 5) for _ in range(HANDS)]
    our_hands = [parse_hand(names) for names in deals]
    their_deck = {name: eval7.Card(name) for name in DECK}
    their_hands = [[their_deck[name] for name in names] for names in deals]

    # Taking turns gives both the same share of whatever else the machine is doing.
    passes = [
        (nanoseconds_each(evaluate, our_hands), nanoseconds_each(eval7.evaluate, their_hands))
        for _ in range(PASSES)
    ]
    ours, theirs = map(min, zip(*passes, strict=True))
    detail = f"{ours:.0f} ns a hand against {theirs:.0f} ns"
    report([Figure("evaluate", theirs / ours, 1, "x eval7's speed", at_least=True, detail=detail)])


if __name__ == "__main__":
    main()
