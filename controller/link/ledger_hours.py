"""The pool's ledger added up by the hour, for reports."""

from typing import Final, LiteralString

SUM_LEDGER: Final[LiteralString] = """
    INSERT INTO ledger_hours
    SELECT ledger_hour(at, (SELECT min(at) FROM terms)), level, coalesce(member, 0), kind,
           sum(ledger.meter), sum(reserve)
    FROM ledger LEFT JOIN postings ON number = posting GROUP BY 1, 2, 3, 4
    """

MIGRATION: Final[LiteralString] = f"""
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
    {SUM_LEDGER};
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
    """
