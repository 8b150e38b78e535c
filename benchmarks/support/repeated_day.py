"""One table's day, really played on a pool, and then written over by SQL as a floor's month."""

import random
from datetime import date
from pathlib import Path
from typing import Final

import psycopg
from msgspec import json, structs

from benchmarks.support.replay import full_table
from controller.journal.days import Calendar
from controller.journal.index.summaries import RecordSummary
from controller.link.indexer import SUMMARY
from controller.settings.model import Settings
from controller.table import actions
from hw_sim.people import People
from hw_sim.postgres import sql
from hw_sim.rig import VirtualRig
from hw_sim.scenario.model import Round, SeatPlay

FIRST_DAY: Final = date(2030, 1, 1)
DEALERS: Final = ("Ana", "Bo", "Chen", "Dina", "Eli", "Fay", "Gil", "Hugo")
_DAY_MS: Final = 86_400_000
_SHIFT: Final = 20
"""Rounds between changes of dealer."""
_AMEND_EVERY: Final = 200
_QUADS: Final = Round(
    ("9c", "9d", "5h", "2s", "Kd"),
    (SeatPlay(1, ("8c", "8d", "8h", "8s", "3h"), "raise", 10_00, jackpot=True),),
)

_FILL: Final = """
    SET session_replication_role = replica;  -- the copies are append-only, and this rewrites them
    CREATE TEMP TABLE shifts AS
        SELECT copy, day, day * {records} AS seqs, day * {rounds} AS rounds,
               day * {day_ms}::bigint + copy AS ms, (day * {tables} + copy - 1) * {posted} AS posted
        FROM generate_series(0, {days} - 1) AS day, generate_series(1, {tables}) AS copy;
    CREATE TEMP TABLE a_record AS SELECT *, regexp_match(
        body::text, '^(.*?"number":)[0-9]+(,.*?"started_ms":)([0-9]+)(,.*)$'
    ) AS parts FROM copied_records;
    ALTER TABLE a_record ALTER parts SET STORAGE PLAIN;
    CREATE TEMP TABLE a_round AS TABLE indexed_rounds;
    CREATE TEMP TABLE the_dealers AS SELECT dealers FROM indexed_copies;
    CREATE TEMP TABLE a_posting AS TABLE postings;
    CREATE TEMP TABLE an_entry AS TABLE ledger;
    TRUNCATE copied_records, indexed_copies, indexed_rounds, summaries, postings, ledger,
        ledger_hours;

    INSERT INTO copies (key, name, identity)
        SELECT n, 'T' || n, md5(n::text) FROM generate_series(2, {tables}) AS n;
    INSERT INTO members (name, identity, terms)
        SELECT 'T' || n, md5(n::text), 1 FROM generate_series(2, {tables}) AS n;
    INSERT INTO indexed_copies
        SELECT number, {days} * {records}, {days} * {records}, now(), dealers
        FROM copies, the_dealers;
    INSERT INTO copied_records SELECT made.* FROM shifts, LATERAL (
        SELECT shifts.copy, seq + seqs, at_ms + ms, round + rounds,
            CASE WHEN is_first_days THEN 'stopped' ELSE kind END, coalesce(
            CASE WHEN is_first_days THEN '{{"kind":"stopped"}}'::json END,
            (parts[1] || round + rounds || parts[2] || parts[3]::bigint + ms || parts[4])::json,
            body
        ), hash FROM a_record,  -- a later day has stand-ins for those, or the chain would have gaps
        LATERAL (SELECT day > 0 AND kind IN ('started', 'rules')) AS only_on (is_first_days)
        OFFSET 0
    ) AS made;
    INSERT INTO indexed_rounds SELECT made.* FROM shifts, LATERAL (
        SELECT shifts.copy, seq + seqs, at_ms + ms, round + rounds, largest, terms
        FROM a_round OFFSET 0
    ) AS made;
    INSERT INTO postings SELECT made.* FROM shifts, LATERAL (
        SELECT number + posted,
               to_timestamp(({start_ms} + ms + number * {day_ms} / ({posted} + 1)) / 1e3),
               copy, identity, key || ' ' || posted, revision, first + posted, terms, request,
               working, meter, bets, reworks, shares, pending, hash FROM a_posting OFFSET 0
    ) AS made;
    INSERT INTO ledger SELECT (made).* FROM shifts, LATERAL (
        SELECT posting + posted, line, kind, seat, meter, reserve, level FROM an_entry
        WHERE posting IS NOT NULL OR posted = 0 OFFSET 0
    ) AS made;
    UPDATE terms SET at = to_timestamp({start_ms} / 1e3);
    INSERT INTO ledger_hours
    SELECT ledger_hour(at, (SELECT min(at) FROM terms)), level, coalesce(member, 0), kind,
           sum(ledger.meter), sum(reserve)
    FROM ledger LEFT JOIN postings ON number = posting GROUP BY 1, 2, 3, 4;
    """


def play_day(settings: Settings, folder: Path, rounds: int) -> None:
    """Full tables, with a change of dealer, an amendment and a void hand now and then."""
    shuffler, start_ms = random.Random(1), Calendar(settings.table).start_ms(FIRST_DAY)
    with VirtualRig(settings, folder, wall_ms=start_ms, sync=False) as rig:
        people = People(rig)
        for number in range(rounds):
            if number % _SHIFT == 0:
                rig.supervise(actions.ChangeDealer(DEALERS[number // _SHIFT % len(DEALERS)]))
            due_ms = start_ms + number * _DAY_MS // rounds
            rig.clock.step_wall(max(0, due_ms - rig.clock.wall_ms()))
            dealt = full_table(shuffler)
            seats = (
                structs.replace(s, ante=shuffler.choice((5, 10, 25)) * 100) for s in dealt.seats
            )
            people.play(structs.replace(dealt, seats=tuple(seats)) if number else _QUADS)
            if number % _AMEND_EVERY == 1:
                rig.key(True)
                rig.supervise(actions.AmendLastRound())
                rig.supervise(actions.VoidHand(3, "exposed_card"))
                rig.key(False)
                people.recover()


def fill(url: str, settings: Settings, tables: int, days: int) -> None:
    """Every table gets the one played day, on each of so many days. Its hashes no longer hold."""
    ((records, rounds),) = sql(url, "SELECT max(seq), max(round) FROM copied_records")
    ((posted,),) = sql(url, "SELECT max(number) FROM postings")
    runs = sql(url, "SELECT largest, terms, summary::text FROM summaries ORDER BY first")
    start_ms = Calendar(settings.table).start_ms(FIRST_DAY)
    sizes = {"records": records, "rounds": rounds, "posted": posted, "start_ms": start_ms}
    sql(url, _FILL.format(**sizes, tables=tables, days=days, day_ms=_DAY_MS))
    with psycopg.connect(url) as database, database.cursor() as cursor:
        cursor.executemany(
            "INSERT INTO studtable.summaries VALUES (%s, %s, %s, %s, %s, %s, %s, %s)",
            (
                (copy, *structs.astuple(moved)[:4], largest, terms, json.encode(moved).decode())
                for day in range(days)
                for copy in range(1, tables + 1)
                for largest, terms, text in runs
                for moved in [_shifted(text, day * records, day * rounds, day * _DAY_MS + copy)]
            ),
        )
    sql(url, "ANALYZE")


def _shifted(text: str, seqs: int, rounds: int, ms: int) -> RecordSummary:
    day = SUMMARY.decode(text)
    exceptions = [
        structs.replace(
            each,
            seq=each.seq + seqs,
            at_ms=each.at_ms + ms,
            round=each.round and each.round + rounds,
        )
        for each in day.exceptions
    ]
    return structs.replace(
        day,
        first=day.first + seqs,
        last=day.last + seqs,
        earliest_ms=day.earliest_ms + ms,
        latest_ms=day.latest_ms + ms,
        exceptions=exceptions,
    )
