"""The two checks that stay on the display: counting a deck, and testing lamps and sensors."""

from controller.names import Mode
from controller.table.events import CardDrawn
from controller.table.recorder import Recorder
from controller.table.records import DeckChecked
from controller.table.round import dealing, hands
from controller.table.state import Check, Holds, Rounds


def start_deck_check(holds: Holds, mode: Mode) -> None:
    holds.check = Check("deck", from_menu=mode == "menu")


def start_lamp_test(holds: Holds, mode: Mode, log: Recorder) -> None:
    holds.check = Check("lamps", from_menu=mode == "menu")
    log.play("jackpot")


def is_counting(check: Check) -> bool:
    return check.kind == "deck" and not check.counted


def began_in_menu(check: Check) -> bool:
    return check.from_menu


def count_card(check: Check, command: CardDrawn) -> None:
    dealing.add_to_pile(check.cards, command.card)


def found_so_far(check: Check, rounds: Rounds) -> DeckChecked:
    return hands.against_a_deck(hands.seen_in(rounds.current) + check.cards)


def finish_count(check: Check, rounds: Rounds, log: Recorder) -> None:
    check.counted = True
    found = found_so_far(check, rounds)
    if rounds.current is None:
        log.record(found)
    else:
        rounds.current.deal.stub_unchecked = False
        log.note("deck_check", deck=found)


def end_check(holds: Holds) -> None:
    holds.check = None
