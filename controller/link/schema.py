"""The pool's tables. Balances are microcents, and `json` columns hold the table's own types."""

from typing import TYPE_CHECKING, Final, LiteralString

from controller.link import copy_schema, floor_schema, index_schema, restore_schema, search_schema
from controller.link.errors import MisconfiguredError

if TYPE_CHECKING:
    from controller.link.database import Database

LOCK_SPACE: Final = 0x53545544
"""The first half of our advisory locks. The second is a table's number, or 0 for the schema."""

MIGRATIONS: Final[tuple[LiteralString, ...]] = (
    """
    CREATE SCHEMA IF NOT EXISTS studtable;
    CREATE TABLE migrations (
        version integer PRIMARY KEY,
        at timestamptz NOT NULL DEFAULT now()
    );
    CREATE TABLE terms (
        number integer PRIMARY KEY,
        at timestamptz NOT NULL DEFAULT now(),
        role text NOT NULL DEFAULT session_user,
        reason text NOT NULL,
        terms json NOT NULL
    );
    CREATE TABLE pool (
        only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
        simulated boolean NOT NULL,
        terms integer NOT NULL REFERENCES terms,
        posting bigint NOT NULL DEFAULT 0,
        meter bigint NOT NULL,
        reserve bigint NOT NULL DEFAULT 0,
        floor bigint NOT NULL,
        opening bigint NOT NULL,
        contributions bigint NOT NULL DEFAULT 0,
        top_ups bigint NOT NULL DEFAULT 0,
        adjustments bigint NOT NULL DEFAULT 0,
        prizes bigint NOT NULL DEFAULT 0
    );
    CREATE TABLE members (
        number integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        name text NOT NULL UNIQUE,
        identity text UNIQUE,
        terms integer NOT NULL REFERENCES terms,
        seen_at timestamptz NOT NULL DEFAULT now()
    );
    CREATE TABLE releases (
        at timestamptz NOT NULL DEFAULT now(),
        role text NOT NULL DEFAULT session_user,
        reason text NOT NULL,
        member integer NOT NULL REFERENCES members,
        identity text NOT NULL
    );
    CREATE TABLE postings (
        number bigint PRIMARY KEY,
        at timestamptz NOT NULL DEFAULT clock_timestamp(),
        member integer NOT NULL REFERENCES members,
        identity text NOT NULL,
        key text NOT NULL,
        revision integer NOT NULL,
        first bigint NOT NULL,     -- the posting that first brought this key
        terms integer NOT NULL REFERENCES terms,
        request json NOT NULL,
        working json,              -- null for an adjustment
        meter bigint NOT NULL,     -- after this posting
        bets integer NOT NULL,     -- how many more than the revision before
        reworks boolean NOT NULL,  -- it is a later revision, and moves money
        shares boolean NOT NULL,   -- it awards a share of the meter
        pending boolean NOT NULL,  -- it has a prize on which nobody has ruled
        UNIQUE (identity, key, revision)
    );
    CREATE INDEX ON postings (number) WHERE reworks;
    CREATE INDEX ON postings (number) WHERE shares;
    CREATE INDEX ON postings (number) WHERE pending;
    CREATE TABLE totals (          -- of the postings, so that a status need not read them all
        member integer REFERENCES members,
        terms integer REFERENCES terms,
        postings bigint NOT NULL,
        bets bigint NOT NULL,
        meter bigint NOT NULL,
        reserve bigint NOT NULL,
        contributions bigint NOT NULL,
        top_ups bigint NOT NULL,
        adjustments bigint NOT NULL,
        prizes bigint NOT NULL,
        PRIMARY KEY (member, terms)
    );
    CREATE TABLE ledger (
        posting bigint REFERENCES postings,  -- null for the opening
        line integer NOT NULL,
        kind text NOT NULL,
        seat integer NOT NULL,
        meter bigint NOT NULL,
        reserve bigint NOT NULL,
        UNIQUE (posting, line)
    );
    """,
    copy_schema.MIGRATION,
    """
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
            E'\\n', coalesce(previous, ''), number, identity, request, working, meter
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
    """,
    """
    -- The other meters' balances are in the pool's row, so that one lock and one read cover all.
    ALTER TABLE pool ADD levels json NOT NULL DEFAULT '{}';
    ALTER TABLE ledger ADD level text NOT NULL DEFAULT 'main';
    ALTER TABLE totals
        ADD level text NOT NULL DEFAULT 'main',
        DROP CONSTRAINT totals_pkey,
        ADD PRIMARY KEY (member, terms, level);
    CREATE TABLE closures (
        at timestamptz NOT NULL DEFAULT now(),
        role text NOT NULL DEFAULT session_user,
        reason text NOT NULL,
        level text NOT NULL,
        moved_to text NOT NULL,
        moved numeric NOT NULL,    -- the players' money
        returned numeric NOT NULL  -- the seed, which goes back to the house
    );
    """,
    floor_schema.MIGRATION,
    index_schema.MIGRATION,
    f"""
    ALTER TABLE closures ADD posting bigint;  -- the last before it; null up to schema 6
    {restore_schema.MIGRATION}
    """,
    search_schema.MIGRATION,
    """
    -- A table that only copies its records is no member, and can be released too.
    ALTER TABLE releases ADD name text, ALTER member DROP NOT NULL, ALTER identity DROP NOT NULL;
    UPDATE releases SET name = (SELECT name FROM members WHERE number = member);
    """,
)
"""Each takes the schema up one version. Append a new one; never edit one that has shipped."""


def lock_schema(database: "Database") -> None:
    """Keep other changes of schema or grants out until the caller's transaction ends."""
    database.rows("SELECT pg_advisory_xact_lock(%(space)s, 0)", space=LOCK_SPACE)


def migrate(database: "Database") -> None:
    """Bring the schema up to date, inside the caller's transaction."""
    lock_schema(database)
    found = _version(database)
    for version, migration in enumerate(MIGRATIONS[found:], found + 1):
        database.rows(migration)
        database.rows("INSERT INTO migrations (version) VALUES (%(version)s)", version=version)


def require_schema(database: "Database") -> None:
    found = _version(database)
    if not found:
        raise MisconfiguredError(
            "pool not initialised",
            "This database has no jackpot pool yet. Run `studtable link init` as its owner, "
            "with --simulated if the pool is for `bench` and `demo`.",
        )
    if found < len(MIGRATIONS):
        raise MisconfiguredError(
            "pool needs upgrading",
            f"The pool's schema is version {found}, and this software needs {len(MIGRATIONS)}. "
            "Run `studtable link init` as its owner to upgrade it.",
        )


def _version(database: "Database") -> int:
    if database.row("SELECT to_regclass('studtable.migrations')") == (None,):
        return 0
    found: int = database.row("SELECT coalesce(max(version), 0) FROM migrations")[0]
    if found > len(MIGRATIONS):
        raise MisconfiguredError(
            "pool is newer",
            f"The pool's schema is version {found}, and this software knows only up to "
            f"{len(MIGRATIONS)}. Upgrade studtable on this machine.",
        )
    return found
