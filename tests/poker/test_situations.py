import random
from collections import Counter
from itertools import combinations

import pytest

from controller.office.par.situations import situations
from controller.poker import evaluate, parse_hand, qualifies
from controller.poker.cards import DECK, RANKS, Card

AWKWARD = [
    "Ah Kh Qh Jh Th As",
    "Ah Kh Qh Jh Th 9h",
    "9h 8h 7h 6h 5h 7s",
    "Ah Jh 8h 4h 2h Kh",
    "Ah Jh 8h 4h 2h 8c",
    "Ah 2d 3h 4h 5h 6h",
    "7c 7d 7h 7s 2d Ad",
    "7c 7d 7h 2s 2d 7s",
    "Ac Kd 4h 3s 2d Ad",
    "Ac Kd Jh 8s 3d 8d",
    "Ac Qd Jh Ts 9d Kd",
    "2c 2d 5h 4s 3d 2h",
]
RANDOM = [" ".join(random.Random(seed).sample(DECK, 6)) for seed in range(12)]


def deal_out(hand, up):
    player = evaluate(hand)
    unseen = [card for card in map(Card, DECK) if card not in (*hand, up)]
    ends = Counter()
    for dealer, deals in Counter(evaluate((up, *hole)) for hole in combinations(unseen, 4)).items():
        ends[(player > dealer) - (player < dealer) if qualifies(dealer) else None] += deals
    return ends[None], ends[1], ends[0], ends[-1]


def look_up(hand, up):
    each = situations()[RANKS.index(up.name[0])]
    suited = sum(1 << RANKS.index(card.name[0]) for card in hand if card.suit == up.suit)
    row = (each.value == evaluate(hand)) & (each.suited == suited) & (each.ways > 0)
    return tuple(
        column[row].item() for column in (each.no_qualify, each.wins, each.pushes, each.losses)
    )


@pytest.mark.parametrize("cards", AWKWARD + RANDOM)
def test_a_situation_agrees_with_dealing_out_every_hole_card(cards):
    *names, up = cards.split()
    assert look_up(parse_hand(names), Card(up)) == deal_out(parse_hand(names), Card(up))


def test_each_rank_of_up_card_meets_every_hand_from_the_other_51_cards():
    assert [each.ways.sum() for each in situations()] == [4 * 2_349_060] * 13
