"""The core takes another meter, or another version of its arithmetic, with no change of its own."""

from msgspec.structs import replace

from controller.bets import arithmetic, main_game
from controller.journal.audit.verify import verify_folder
from controller.settings.model import JackpotRules, Prize
from controller.table import actions
from tests.table.playing import (
    ROYAL,
    TWO_PAIR,
    assert_verifies,
    finish,
    key,
    reveal,
    seats,
    void,
)


def test_a_second_meter_is_fed_won_voided_and_verified(open_table, monkeypatch):
    def meters(rules):
        prizes = {"two_pair": Prize(share_ppm=1_000_000)}
        minor = replace(rules, seed=5000, meter_rate_ppm=100_000, reserve_rate_ppm=0, prizes=prizes)
        return {"main": rules, "minor": minor}

    monkeypatch.setattr(JackpotRules, "meters", property(meters))
    table = open_table()
    reveal(table, {1: TWO_PAIR, 2: ROYAL}, jackpot=[1, 2])
    won = [(award.source, award.amount) for seat in finish(table).seats for award in seat.awards]
    assert won == [("minor", 5020), ("main", 1_000_070)]
    reveal(table, {1: TWO_PAIR}, jackpot=[1])
    void(table)
    assert table.view.meters == {"main": 1_000_000, "minor": 5000}
    assert_verifies(table)


def pays_double(rules, hands, wagers):
    paytable = {hand: 2 * odds for hand, odds in rules.paytable.items()}
    return main_game.play(replace(rules, paytable=paytable), hands, wagers)


def test_a_round_is_amended_and_verified_by_the_arithmetic_it_was_dealt_under(table, monkeypatch):
    reveal(table, {1: TWO_PAIR})
    finish(table)
    with monkeypatch.context() as patch:
        later = arithmetic.VERSIONS[1]._replace(main_game=pays_double)
        patch.setitem(arithmetic.VERSIONS, 2, later)
        with key(table):
            table.supervise(actions.AmendLastRound())
            table.supervise(actions.CorrectAnte(1, 2000))
        table.press("next")
        assert seats(finish(table))[1].net == 10000
        reveal(table, {1: TWO_PAIR})
        assert seats(finish(table))[1].net == 9000
        assert_verifies(table)
        patch.setitem(arithmetic.VERSIONS, 1, later)
        assert {fault.round for fault in verify_folder(table.data).faults} == {1}
