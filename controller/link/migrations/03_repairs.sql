-- The chain of postings, by which a table finds that history is lost, and the record of repairs.

-- The first release reads this column every second, so its tables drop out at once.
ALTER TABLE pool RENAME terms TO in_force;
ALTER TABLE pool
    ADD timeline integer NOT NULL DEFAULT 0,  -- of the last repair
    ADD halt text,                            -- random, and new for each loss reported
    ALTER meter TYPE numeric, ALTER reserve TYPE numeric, ALTER contributions TYPE numeric,
    ALTER top_ups TYPE numeric, ALTER adjustments TYPE numeric, ALTER prizes TYPE numeric;
ALTER TABLE totals
    ALTER meter TYPE numeric, ALTER reserve TYPE numeric, ALTER contributions TYPE numeric,
    ALTER top_ups TYPE numeric, ALTER adjustments TYPE numeric, ALTER prizes TYPE numeric;
ALTER TABLE ledger ALTER meter TYPE numeric, ALTER reserve TYPE numeric;
ALTER TABLE postings
    ALTER meter TYPE numeric,
    ADD hash text,
    ADD repair integer,                      -- the timeline of the repair that posted it
    ADD retake integer NOT NULL DEFAULT 0,   -- how often repairs have posted it again
    DROP CONSTRAINT postings_identity_key_revision_key,
    ADD UNIQUE (identity, key, revision, retake);

CREATE FUNCTION chain(
    previous text, number bigint, identity text, request json, working json, meter numeric
) RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
    RETURN left(encode(sha256(convert_to(concat_ws(
        E'\n', coalesce(previous, ''), number, identity, request, working, meter
    ), 'UTF8')), 'hex'), 32);
END $$;
-- Every dump of one history gets the same hashes, whenever it is upgraded.
DO $$ DECLARE turn bigint; previous text; BEGIN
    FOR turn IN SELECT number FROM postings ORDER BY number LOOP
        UPDATE postings SET hash = chain(previous, number, identity, request, working, meter)
        WHERE number = turn RETURNING hash INTO previous;
    END LOOP;
END $$;
ALTER TABLE postings ALTER hash SET NOT NULL;

CREATE TABLE repairs (
    timeline integer PRIMARY KEY,
    at timestamptz NOT NULL DEFAULT now(),
    role text NOT NULL DEFAULT session_user,
    reason text NOT NULL,
    resent text[] NOT NULL,    -- the identities whose records it had in full
    waived text[] NOT NULL,    -- table ids
    postings bigint NOT NULL,  -- how many it put back
    top_up numeric NOT NULL    -- the deficit
);
CREATE TABLE losses (          -- who found history missing, and the mark that showed it
    at timestamptz NOT NULL DEFAULT now(),
    role text NOT NULL DEFAULT session_user,
    name text NOT NULL,
    identity text NOT NULL,
    timeline integer NOT NULL,
    posting bigint NOT NULL,
    hash text NOT NULL,
    repair integer REFERENCES repairs
);
-- A role that can post can halt the pool, but only the owner can end a halt.
CREATE FUNCTION report_loss(text, text, integer, bigint, text) RETURNS text
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, studtable, pg_temp AS $$ BEGIN
    IF NOT has_table_privilege(session_user, 'studtable.postings', 'INSERT') THEN
        RAISE insufficient_privilege;
    END IF;
    PERFORM FROM pool FOR NO KEY UPDATE;
    INSERT INTO losses (name, identity, timeline, posting, hash) SELECT $1, $2, $3, $4, $5
    WHERE NOT EXISTS (
        SELECT FROM losses WHERE repair IS NULL AND (identity, posting, hash) = ($2, $4, $5)
    ) AND NOT EXISTS (  -- it may have waited for the lock through the very repair
        SELECT FROM repairs WHERE timeline > $3 AND $2 = ANY(resent)
    );
    IF FOUND THEN
        UPDATE pool SET halt = gen_random_uuid();
        NOTIFY studtable;
    END IF;
    RETURN (SELECT coalesce(halt, '') FROM pool);
END $$;
