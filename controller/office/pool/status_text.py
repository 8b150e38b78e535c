"""A pool's status, and what a repair did, for the terminal."""

import click

from controller.money import whole_cents
from controller.office.pool.reposting import Repair
from controller.office.pool.shortfalls import ShortAward
from controller.office.pool.status import PendingPrize, Status
from controller.terminal import console, hand_title, plain


def print_status(found: Status) -> None:
    _print_balances(found)
    _print_tables(found)
    _print_findings(found)


def level_to_close(name: str) -> str:
    name = plain(name)
    return f"{name} is out of play, and keeps its money until `studtable link close-level {name}`."


def print_repair(done: Repair) -> None:
    money = done.currency.text
    for table, count in sorted(done.put_back.items()):
        click.echo(f"Rounds and adjustments put back for {plain(table)}: {count}")
    for table in done.waived:
        click.echo(f"Waived: {plain(table)}")
    if done.unaccounted:
        click.echo(
            f"Lost postings in no table's records: {done.unaccounted}. They may be an earlier "
            "repair's, be waiting to be sent again, or belong to a waived or forgotten table."
        )
    for share in done.shares:
        fate = "stands" if share.now is None else f"is now {money(share.now)}"
        click.echo(
            f"Priced after the loss: {plain(share.table)} round {share.round} seat {share.seat}"
            f"{on_meter(share.meter)}, {money(share.was)}, {fate}"
        )
    click.echo(f"Deficit topped up by the house: {money(whole_cents(done.top_up))}")
    for name, meter in done.meters.items():
        click.echo(f"The {plain(name)} meter is {money(whole_cents(meter))}.")
    click.echo("Jackpot play resumes.")


def on_meter(name: str) -> str:
    return f" on the {plain(name)} meter"


def _won_by(prize: PendingPrize | ShortAward) -> str:
    return (hand_title(prize.hand).lower() if prize.hand else "must-hit-by") + on_meter(prize.level)


def _print_balances(found: Status) -> None:
    rows = {
        "Opening": "opening",
        "+ Contributions": "contributions",
        "+ House top-ups": "top_ups",
        "+ Adjustments": "adjustments",
        "- Prizes": "prizes",
        "= Meter": "meter",
        "  and reserve": "reserve",
    }
    shown = [each for each in found.ledgers if each.state != "closed"]
    if shown[1:]:
        rows = {"": "name"} | rows
    if any(each.must_hit_by for each in shown):
        rows["Must hit by"] = "must_hit_by"
    columns = [[plain(getattr(each, key) or "") for key in rows.values()] for each in shown]
    widths = [max(map(len, column)) for column in columns]
    click.echo(f"{'Simulated' if found.simulated else 'Live'} pool, in {plain(found.currency)}\n")
    for label, *cells in zip(rows, *columns, strict=True):
        click.echo(f"{label:<17}{'  '.join(map(str.rjust, cells, widths))}".rstrip())
    click.echo()


def _print_tables(found: Status) -> None:
    from rich.table import Table

    if not found.tables:
        click.echo("No table has joined yet.")
        return
    grid = Table(box=None, pad_edge=False)
    for title in ("Table", "Last contact"):
        grid.add_column(title, overflow="fold")
    for title in ("Bets", "Contributions", "Prizes"):
        grid.add_column(title, justify="right", overflow="fold")
    for table in found.tables:
        contact = "connected" if table.connected else table.last_contact
        grid.add_row(
            plain(table.table), contact, str(table.bets), table.contributions, table.prizes
        )
    console().print(grid)


def _print_findings(found: Status) -> None:
    click.echo()
    for table in found.tables:
        for prize in table.pending:
            click.echo(
                f"Pending: {plain(table.table)} round {prize.round} seat {prize.seat}, "
                f"{_won_by(prize)}, {prize.amount}"
            )
    for award in found.short_awards:
        click.echo(
            f"Short by {award.short_by}: {plain(award.table)} round {award.round} seat "
            f"{award.seat}, {_won_by(award)}, {award.awarded} at {award.at}"
        )
    for past in found.repairs:
        click.echo(
            f"Repaired at {past.at} by {plain(past.role)}, with {past.postings} put back and a "
            f"top-up of {past.top_up}: {plain(past.reason)}"
        )
    for at in found.resumed:
        click.echo(f"Resumed at {at} after a restore or failover, as no table found anything lost.")
    for closed in found.closures:
        click.echo(
            f"Closed {plain(closed.level)} at {closed.at} by {plain(closed.role)}, moving "
            f"{closed.moved} to {plain(closed.into)}: {plain(closed.reason)}"
        )
    for ledger in found.ledgers:
        if ledger.state == "dropped":
            click.echo(level_to_close(ledger.name))
    if found.not_compared:
        click.echo(
            f"Not compared with their records: {plain(', '.join(found.not_compared))}. "
            "They have copied none, or this is not the pool's owner."
        )
    for problem in found.problems:
        click.echo(plain(problem))
    click.echo("The pool reconciles." if found.reconciled else "THE POOL DOES NOT RECONCILE.")
