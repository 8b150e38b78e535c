import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise, permutations
from math import comb

import pytest
import treys

from controller.poker import Category, category, evaluate, hand_name, parse_hand, qualifies
from controller.poker.cards import DECK, Card
from controller.poker.evaluator import best_five
from controller.poker.frequencies import HAND_COUNTS, SIX_CARD_COUNTS

HAND = parse_hand("As Kd Tc 4h 2s")


def value(text):
    return evaluate(parse_hand(text))


def rank_every_hand():
    """How many hands have each pair of our value and treys's rank."""
    ours = map(evaluate, combinations(map(Card, DECK), 5))
    theirs = map(treys.Evaluator().hand_size_map[5], combinations(map(treys.Card.new, DECK), 5))
    return Counter(zip(ours, theirs, strict=True))


def test_every_hand_orders_as_treys_orders_it_and_the_counts_are_the_known_ones():
    every_hand = rank_every_hand()
    assert every_hand.total() == 2_598_960
    assert len(every_hand) == 7462
    for (worse, their_worse), (better, their_better) in pairwise(sorted(every_hand)):
        assert worse < better
        assert their_worse > their_better

    counts, qualifying = Counter(), 0
    for (ours, _), hands in every_hand.items():
        counts[hand_name(ours)] += hands
        qualifying += hands * qualifies(ours)
    assert qualifying == 1_463_700
    assert counts == HAND_COUNTS
    assert counts == {
        "royal_flush": 4,
        "straight_flush": 36,
        "four_of_a_kind": 624,
        "full_house": 3744,
        "flush": 5108,
        "straight": 10_200,
        "three_of_a_kind": 54_912,
        "two_pair": 123_552,
        "pair": 1_098_240,
        "high_card": 1_302_540,
    }


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("Ah Kh Qh Jh Th", Category.ROYAL_FLUSH),
        ("Ah 2h 3h 4h 5h", Category.STRAIGHT_FLUSH),
        ("Ah 2d 3h 4h 5h", Category.STRAIGHT),
        ("Qh Kd Ah 2h 3h", Category.HIGH_CARD),
    ],
)
def test_the_ace_is_high_or_low_but_a_straight_does_not_wrap(hand, expected):
    assert category(value(hand)) is expected
    assert hand_name(value(hand)) == expected.name.lower()


def test_the_dealer_qualifies_from_ace_king():
    assert not qualifies(value("As Qd Jc Th 9s"))
    assert qualifies(value("As Kd 4c 3h 2s"))


@pytest.mark.parametrize("hand", ["As Ks Ts 4s 2s", "As Ks Ts 4s 2d", "9c 9d 9h 2s 2d"])
def test_the_order_of_the_cards_does_not_matter(hand):
    assert {evaluate(cards) for cards in permutations(parse_hand(hand))} == {value(hand)}


@pytest.mark.parametrize(("first", "second"), list(combinations(range(5), 2)))
def test_a_card_in_any_two_places_is_refused(first, second):
    cards = list(HAND)
    cards[second] = cards[first]
    with pytest.raises(ValueError, match="five different cards"):
        evaluate(cards)


@pytest.mark.parametrize(
    "junk",
    [
        (),
        HAND[:4],
        (*HAND, Card("3s")),
        HAND[:1] * 5,
        (*HAND[:4], None),
        "As Kd Tc 4h 2s",
        "AKQJT",
        ["As", "Kd", "Tc", "4h", "2s"],
        [1, 2, 3, 4, 5],
        None,
        5,
    ],
)
def test_anything_but_five_cards_is_refused(junk):
    with pytest.raises(ValueError, match="parse_hand"):
        evaluate(junk)


@pytest.mark.parametrize("number", [-1, 0, 7463])
def test_a_number_that_no_hand_has_gets_no_category(number):
    with pytest.raises(ValueError, match="not the value of a hand"):
        category(number)


def test_the_library_loads_without_numpy():
    script = "import sys, controller.poker.settlement; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_the_best_five_of_six_agrees_with_treys_and_with_the_counts():
    draw, judge = random.Random(1), treys.Evaluator()
    cards = [(Card(name), treys.Card.new(name)) for name in DECK]
    short_deck = [card for card in cards if card[0].name[0] in "9TJQKA" and card[0].name[1] != "c"]
    fair = [draw.sample(cards, 6) for _ in range(40_000)]
    rich = [draw.sample(short_deck, 6) for _ in range(5000)]  # for the rarest hands
    seen = Counter()
    for index, six in enumerate(fair + rich):
        ours, theirs = zip(*six, strict=True)
        best = best_five(ours)
        assert best == 7463 - judge.evaluate(list(theirs), []), ours
        seen[hand_name(best)] += index < len(fair)
    assert sum(SIX_CARD_COUNTS.values()) == comb(52, 6)
    assert set(seen) == set(SIX_CARD_COUNTS)
    for hand, sets in SIX_CARD_COUNTS.items():
        expected = len(fair) * sets / comb(52, 6)
        assert abs(seen[hand] - expected) < 4 * expected**0.5, hand
