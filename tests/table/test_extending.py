"""The core takes another version of its arithmetic, with no change of its own."""

from msgspec.structs import replace

from controller.bets import arithmetic, main_game
from controller.journal.audit.verify import verify_folder
from controller.table import actions
from tests.table.playing import (
    TWO_PAIR,
    assert_verifies,
    finish,
    seats,
)


def pays_double(rules, hands, wagers, manual):
    paytable = {hand: 2 * odds for hand, odds in rules.paytable.items()}
    return main_game.play(replace(rules, paytable=paytable), hands, wagers, manual)


def test_a_round_is_amended_and_verified_by_the_arithmetic_it_was_dealt_under(table, monkeypatch):
    table.reveal({1: TWO_PAIR})
    table.finish()
    with monkeypatch.context() as patch:
        later = arithmetic.VERSIONS[1]._replace(main_game=pays_double)
        patch.setitem(arithmetic.VERSIONS, 2, later)
        with table.keyed():
            table.supervise(actions.AmendLastRound())
            table.supervise(actions.CorrectAnte(1, 2000))
        table.press("next")
        assert seats(finish(table))[1].net == 10000
        table.reveal({1: TWO_PAIR})
        assert seats(finish(table))[1].net == 9000
        assert_verifies(table)
        patch.setitem(arithmetic.VERSIONS, 1, later)
        assert {fault.round for fault in verify_folder(table.data).faults} == {1}
