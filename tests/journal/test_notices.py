"""What a table's own report says that it lacks."""

from controller.office.records.archive import open_journal
from controller.office.records.notices import standing_of
from controller.office.records.standing import Standing, UnpaidPrize
from controller.table import actions
from tests.journal.shift import QUADS, ROYAL, key, play, seat, supervise, table


def pending(data):
    with open_journal(data) as archive:
        return [each.text for each in archive.figures().notices if each.kind == "pending"]


def test_a_prize_that_an_amendment_brings_is_pending_and_one_on_record_is_not(tmp_path):
    with table(tmp_path / "data") as rig:
        play(rig, seat(1, ROYAL), seat(2, QUADS))
        supervise(rig, actions.AmendLastRound(), actions.RejectPrize(1, "other"))
        with key(rig):
            rig.supervise(actions.AmendLastRound())
            assert pending(rig.data) == []
            rig.supervise(actions.ReinstatePrize(1, "other"))
        (said,) = pending(rig.data)
        assert "round 1, seat 1: royal flush" in said


def test_a_prize_that_the_pool_has_priced_unknown_to_its_table_is_one_prize():
    told = [UnpaidPrize("T1", 4, 1, "royal_flush", "main", each) for each in (None, "10000.00")]
    assert standing_of([], (), Standing(prizes=told), "").prizes == told[1:]
