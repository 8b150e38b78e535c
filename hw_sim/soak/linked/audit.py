"""Holds the pool, the journals and the copies against the referee's slips, and each other."""

from controller.journal.audit.verify import verify_folder
from controller.journal.store.reader import Reader
from controller.office.pool.status import read_status
from hw_sim.postgres import sql
from hw_sim.soak.linked.dealer import cents
from hw_sim.soak.linked.referee import BreachError, Referee
from hw_sim.soak.linked.site import Site


def check_copy(site: Site, name: str) -> None:
    """The table's newest copy must come to equal its journal, unaided."""
    number = int(name.removeprefix("T"))

    def is_equal() -> bool:
        copied = sql(
            site.url,
            "SELECT seq, at_ms, round, kind, convert_to(body::text, 'UTF8'), hash"
            " FROM copied_records"
            f" WHERE copy = (SELECT max(number) FROM copies WHERE name = 'T{number}') ORDER BY seq",
        )
        with Reader(site.rigs[name].data, revealed=True) as journal:
            return copied == list(journal.rows())

    site.wait_until(is_equal, "copy", f"the server's copy of {name} is not its journal")


def check_books(site: Site, referee: Referee) -> None:
    """Call this with every prize settled."""
    for slip, prize in referee.unnoticed:
        raise BreachError("rewound", f"{slip} confirmed {prize} before the restored pool halted")
    for name in site.rigs:
        check_copy(site, name)
    referee.check_all_paid()
    status = read_status(site.owner, audit=True)
    if not status.reconciled or status.not_compared:
        raise BreachError("ledger", f"the audit fails: {status.problems or status.not_compared}")
    accounts = {table.table: table for table in status.tables}
    for name in site.rigs:
        table = accounts[name]
        referee.check_table(name, table.bets, cents(table.contributions), cents(table.prizes))
        if table.pending:
            raise BreachError("ledger", f"the pool still waits for {table.pending[0]} of {name}")
    for each in status.ledgers:
        referee.check_meter(each.name, cents(each.meter) + cents(each.reserve), cents(each.top_ups))


def check_journals(site: Site, referee: Referee) -> None:
    for name, rig in site.rigs.items():
        if faults := verify_folder(rig.data, None).faults:
            raise BreachError("ledger", f"the journal of {name} fails verify: {faults[0]}")
        with Reader(rig.data) as journal:
            recorded = {
                (stored.fact.number, seat.seat, award.source): award.amount
                for stored in journal.rounds()
                for seat in stored.fact.seats
                for award in seat.awards
                if award.amount
            }
        paid = {
            (slip.number, *prize): amount
            for slip in referee.slips
            if slip.table == name
            for prize, amount in slip.paid.items()
        }
        if odd := recorded.items() ^ paid.items():
            raise BreachError("ledger", f"the journal and slips of {name} differ: {sorted(odd)}")
