"""The server's index for searches and reports. All of it follows from the copies and the ledger.

A table's role reaches the index of its own copies only.
"""

from typing import Final, LiteralString

from controller.link import ledger_hours

MIGRATION: Final[LiteralString] = f"""
    CREATE INDEX ON copied_records (copy, kind, seq);
    CREATE INDEX ON copied_records (copy, round) WHERE round IS NOT NULL;
    CREATE INDEX ON copied_records (copy, seq) WHERE at_ms < 1577836800000;  -- an unset clock

    CREATE TABLE indexed_copies (
        copy integer PRIMARY KEY REFERENCES copies,
        seq bigint NOT NULL DEFAULT 0,  -- the last record indexed
        finished bigint,                -- the last that should be; null until the copy is whole
        at timestamptz                  -- when its table sent that one
    );
    INSERT INTO indexed_copies SELECT copy, 0, max(seq), max(at) FROM copied_states GROUP BY copy;
    CREATE TABLE summaries (        -- of a run of records: as a rule, a whole gaming day
        copy integer REFERENCES copies,
        first bigint,
        last bigint NOT NULL,
        earliest_ms bigint NOT NULL,
        latest_ms bigint NOT NULL,
        largest bigint NOT NULL,    -- this and the terms let a search pass over the run
        terms integer[] NOT NULL,
        summary json NOT NULL,
        PRIMARY KEY (copy, first)
    );
    CREATE TABLE indexed_rounds (   -- each as it now stands
        copy integer,
        seq bigint,                 -- the record with which it first finished
        at_ms bigint NOT NULL,
        round bigint NOT NULL,
        dealer integer NOT NULL,
        largest bigint[] NOT NULL,
        terms integer[] NOT NULL,
        PRIMARY KEY (copy, seq)
    );
    CREATE INDEX ON indexed_rounds (copy, at_ms, seq);
    CREATE INDEX ON indexed_rounds (copy, dealer, at_ms, seq);

    ALTER TABLE indexed_copies ENABLE ROW LEVEL SECURITY;
    ALTER TABLE summaries ENABLE ROW LEVEL SECURITY;
    ALTER TABLE indexed_rounds ENABLE ROW LEVEL SECURITY;
    CREATE POLICY own ON indexed_copies
        USING (EXISTS (SELECT FROM copies WHERE number = copy AND role = session_user));
    CREATE POLICY own ON summaries
        USING (EXISTS (SELECT FROM copies WHERE number = copy AND role = session_user));
    CREATE POLICY own ON indexed_rounds
        USING (EXISTS (SELECT FROM copies WHERE number = copy AND role = session_user));
    {ledger_hours.MIGRATION}
    """

TABLE_GRANTS: Final[tuple[LiteralString, ...]] = (
    "SELECT, INSERT, UPDATE ON studtable.indexed_copies, studtable.summaries,"
    " studtable.indexed_rounds",
)
