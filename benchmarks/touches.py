"""How often the dealer and the supervisor touch the table in an ordinary seven-seat round."""

import random
import tempfile
from pathlib import Path
from typing import Final

from benchmarks.figures import Figure, report
from controller.names import MAX_SEATS, Decision
from controller.office.par.situations import HOLE_CARDS, situations
from controller.poker import evaluate, hand_name, parse_hand
from controller.poker.cards import DECK, RANKS
from controller.poker.settlement import RAISE_ANTES, win
from controller.settings.load import load_settings
from controller.settings.model import Rules
from hw_sim.people import People
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Key, Press, Round, SeatPlay

ROUNDS: Final = 1000
MOST_TOUCHES: Final = 5.2
SEATS: Final = range(1, MAX_SEATS + 1)
ANTES: Final = (1000, 2500, 500, 10000, 3500, 1000, 50000)


def best_play(cards: list[str], up_card: str, rules: Rules) -> Decision:
    """Raise if that loses no more than the ante, over every hand that the dealer may hold."""
    each, value = situations()[RANKS.index(up_card[0])], evaluate(parse_hand(cards))
    suited = sum(1 << RANKS.index(card[0]) for card in cards if card[1] == up_card[1])
    (row,) = ((each.value == value) & (each.suited == suited)).nonzero()[0]
    pays = win(rules.paytable[hand_name(value)], None, None).net_antes
    net = each.no_qualify[row] + pays * each.wins[row] - (1 + RAISE_ANTES) * each.losses[row]
    return "raise" if net >= -HOLE_CARDS else "fold"


def shuffled_round(shuffle: random.Random, rules: Rules) -> Round:
    """Every seat bets the jackpot, and leaves its ante as it was entered."""
    deck = shuffle.sample(DECK, len(DECK))
    dealer, *hands = (deck[at : at + 5] for at in range(0, 5 * (MAX_SEATS + 1), 5))
    up_card = dealer[rules.up_card - 1]
    plays = (
        SeatPlay(seat, tuple(cards), best_play(cards, up_card, rules), jackpot=True)
        for seat, cards in zip(SEATS, hands, strict=True)
    )
    return Round(tuple(dealer), tuple(plays))


def main() -> None:
    settings, shuffle = load_settings(), random.Random(1)
    touches = raises = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        VirtualRig(settings, Path(folder, "data"), sync=False) as table,
    ):
        for seat, ante in zip(SEATS, ANTES, strict=True):
            table.enter(seat, ante)
        for _ in range(ROUNDS):
            table.steps.clear()
            played = People(table).play(shuffled_round(shuffle, settings.game.rules))
            assert tuple(seat.ante for seat in played.seats) == ANTES
            touches += sum(isinstance(step, Press | Key) for step in table.steps)
            raises += sum(seat.raised for seat in played.seats)
    detail = f"{raises / (ROUNDS * MAX_SEATS):.1%} of hands were raised"
    report([Figure("touches a round", touches / ROUNDS, MOST_TOUCHES, "touches", detail=detail)])


if __name__ == "__main__":
    main()
