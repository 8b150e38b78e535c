"""The pool's ledger added up by the hour, and all that reports read of the pool's own tables."""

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

# A day may begin in the midst of an hour, which is then added up from the ledger itself.
MOVED: Final = """
    SELECT width_bucket(at_ms, %(starts)s::bigint[]) AS day, level,
           (SELECT name FROM members WHERE number = member), kind, sum(meter), sum(reserve)
    FROM (
        SELECT at_ms, level, member, kind, meter, reserve FROM ledger_hours
        WHERE at_ms < %(stop)s AND (member = 0 OR at_ms <> ALL(%(split)s::bigint[]))
        UNION ALL
        SELECT entry.* FROM unnest(%(split)s::bigint[]) AS hour, LATERAL (
            SELECT floor(extract(epoch FROM at) * 1000)::bigint, level, member, kind,
                   ledger.meter, reserve
            FROM postings JOIN ledger ON posting = number
            WHERE at >= to_timestamp(hour / 1000) AND at < to_timestamp(hour / 1000 + 3600)
            OFFSET 0
        ) AS entry
    ) AS moved WHERE at_ms < %(stop)s GROUP BY day, level, member, kind ORDER BY min(at_ms), level
    """

ADJUSTED: Final = """
    (SELECT name, floor(extract(epoch FROM at) * 1000)::bigint, level, ledger.meter + reserve,
           request
    FROM ledger JOIN postings ON postings.number = posting JOIN members ON members.number = member
    WHERE kind = 'adjustment' AND working IS NULL
        AND at >= to_timestamp(%(start)s / 1000) AND at < to_timestamp(%(stop)s / 1000)
    ORDER BY posting)
    UNION ALL  -- a closed level is no table's doing
    SELECT '', floor(extract(epoch FROM at) * 1000)::bigint, side.*,
           json_build_object('by', role, 'reason', reason)
    FROM closures, LATERAL (VALUES (level, -moved - returned), (moved_to, moved)) AS side
    WHERE at >= to_timestamp(%(start)s / 1000) AND at < to_timestamp(%(stop)s / 1000)
    """
