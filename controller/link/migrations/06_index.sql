-- The server's index for searches and reports. All of it follows from the copies and the ledger.
-- A table's role reaches the index of its own copies only.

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

CREATE TABLE ledger_hours (     -- the pool's ledger, added up
    at_ms bigint,               -- the start of the hour, or the very time of an owner's entry
    level text,
    member integer,             -- 0 for the owner, who opens and closes meters
    kind text,
    meter numeric NOT NULL,
    reserve numeric NOT NULL,
    PRIMARY KEY (at_ms, level, member, kind)
);
CREATE INDEX ON postings (at);
CREATE INDEX ON ledger (posting) WHERE kind = 'adjustment';
CREATE FUNCTION ledger_hour(posted timestamptz, opened timestamptz) RETURNS bigint
LANGUAGE sql STABLE AS $$ SELECT coalesce(
    floor(extract(epoch FROM posted) / 3600) * 3600000, floor(extract(epoch FROM opened) * 1000)
)::bigint $$;

INSERT INTO ledger_hours
SELECT ledger_hour(at, (SELECT min(at) FROM terms)), level, coalesce(member, 0), kind,
       sum(ledger.meter), sum(reserve)
FROM ledger LEFT JOIN postings ON number = posting GROUP BY 1, 2, 3, 4;
CREATE FUNCTION sum_ledger() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, studtable, pg_temp AS $$
DECLARE posted timestamptz; poster integer; BEGIN
    SELECT at, member INTO posted, poster FROM postings WHERE number = NEW.posting;
    INSERT INTO ledger_hours AS hour VALUES (
        ledger_hour(posted, now()), NEW.level, coalesce(poster, 0), NEW.kind,
        NEW.meter, NEW.reserve
    ) ON CONFLICT (at_ms, level, member, kind) DO UPDATE
        SET meter = hour.meter + excluded.meter, reserve = hour.reserve + excluded.reserve;
    RETURN NULL;
END $$;
REVOKE ALL ON FUNCTION sum_ledger FROM PUBLIC;
CREATE TRIGGER summed AFTER INSERT ON ledger FOR EACH ROW EXECUTE FUNCTION sum_ledger();
