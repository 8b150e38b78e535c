"""Holds the tables' own journals against the pool."""

from decimal import Decimal

from click.testing import CliRunner

from controller.cli import main
from controller.journal.store.reader import Reader


def assert_reconciled(floor, **folders):
    """Each named table's journal verifies, and has just the bets and prizes that the pool has."""
    status = floor.status()
    assert status.reconciled, status.problems
    in_pool = {table.table: table for table in status.tables}
    for name, folder in folders.items():
        verdict = CliRunner().invoke(main, ["verify", "--data", str(folder)])
        assert verdict.exit_code == 0, verdict.output
        with Reader(folder) as journal:
            rounds = [stored.fact for stored in journal.rounds() if stored.fact.linked]
            assert journal.state.jackpot.outbox == []
        seats = [seat for played in rounds for seat in played.seats if seat.outcome != "void"]
        shares = [
            prize.amount
            for seat in seats
            for prize in seat.prizes
            if prize.source != "main" or seat.hand in ("straight_flush", "royal_flush")
        ]
        assert in_pool[name].bets == sum(seat.jackpot_bet for seat in seats)
        assert Decimal(in_pool[name].prizes) * 100 == sum(shares)
        assert in_pool[name].pending == ()
