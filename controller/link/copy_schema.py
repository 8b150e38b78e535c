"""The server's copies of the tables' records: their tables, who may reach them, and reading one.

A table has one copy, and begins another whenever its journal no longer continues the last. Each
holds a whole chain from its first record, so the table's newest copy is its present journal.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final, LiteralString, NamedTuple

from controller.journal.store.chain import Head, Row
from controller.journal.store.source import FOREVER

if TYPE_CHECKING:
    from controller.link.database import Database

MIGRATION: Final[LiteralString] = """
    CREATE TABLE copies (
        number integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        key text NOT NULL UNIQUE,  -- a digest, since a restored server gives numbers out again
        at timestamptz NOT NULL DEFAULT now(),
        role text NOT NULL DEFAULT session_user,
        name text NOT NULL,        -- table.id
        identity text NOT NULL     -- the journal's, as in members
    );
    CREATE INDEX ON copies (name);
    CREATE TABLE copied_records (
        copy integer REFERENCES copies,
        seq bigint,
        at_ms bigint NOT NULL,
        round bigint,
        kind text NOT NULL,
        body json NOT NULL,        -- json keeps the very text that was hashed; jsonb would not
        hash bytea NOT NULL,
        PRIMARY KEY (copy, seq)
    );
    CREATE TABLE copied_states (   -- what a table resumes from: the last in each span of records
        copy integer REFERENCES copies,
        span bigint,
        at timestamptz NOT NULL DEFAULT now(),
        seq bigint NOT NULL,
        checkpoint bytea NOT NULL,
        PRIMARY KEY (copy, span)
    );

    CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE 'copies are append-only'; END $$;
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON copies
        EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON copied_records
        EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON copied_states
        EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER forward_only BEFORE UPDATE ON copied_states
        FOR EACH ROW WHEN (NEW.seq < OLD.seq) EXECUTE FUNCTION refuse_change();

    ALTER TABLE copies ENABLE ROW LEVEL SECURITY;
    ALTER TABLE copied_records ENABLE ROW LEVEL SECURITY;
    ALTER TABLE copied_states ENABLE ROW LEVEL SECURITY;
    CREATE POLICY own ON copies USING (role = session_user);
    CREATE POLICY own ON copied_records
        USING (EXISTS (SELECT FROM copies WHERE number = copy AND role = session_user));
    CREATE POLICY own ON copied_states
        USING (EXISTS (SELECT FROM copies WHERE number = copy AND role = session_user));
    """

TABLE_GRANTS: Final[tuple[LiteralString, ...]] = (
    "SELECT, INSERT (key, name, identity) ON studtable.copies",
    "SELECT, INSERT ON studtable.copied_records",
    "SELECT, INSERT, UPDATE (at, seq, checkpoint) ON studtable.copied_states",
)
"""Each goes between GRANT and TO. A table must also be able to read `migrations` and `pool`."""

_BATCH: Final = 2000
_NEXT_BATCH: Final = """
    SELECT seq, (
        SELECT seq FROM copied_records
        WHERE copy = %(copy)s AND seq <= least(first.seq, %(most)s - %(batch)s) + %(batch)s
        ORDER BY seq DESC LIMIT 1
    ) AS last FROM copied_records AS first
    WHERE copy = %(copy)s AND seq > %(after)s ORDER BY seq LIMIT 1
    """


class ServerCopy(NamedTuple):
    number: int
    key: str
    name: str
    identity: str
    end: Head | None
    """None while it has no records."""


def list_copies(database: "Database", name: str | None = None) -> list[ServerCopy]:
    """The copies that this role can reach, of one table or of all, oldest first."""
    found = database.rows(
        """
        SELECT number, key, name, identity, seq, hash FROM copies LEFT JOIN LATERAL (
            SELECT seq, hash FROM copied_records WHERE copy = number ORDER BY seq DESC LIMIT 1
        ) AS last ON true
        WHERE name = %(name)s OR %(name)s::text IS NULL ORDER BY number
        """,
        name=name,
    )
    return [
        ServerCopy(number, key, table, identity, Head(seq, digest) if seq else None)
        for number, key, table, identity, seq, digest in found
    ]


def copied_rows(
    database: "Database", copy: int, after: int = 0, kinds: list[str] | None = None
) -> Iterator[Row]:
    """A copy's records in order, or only those of some kinds. Their hashes are not checked."""
    # Each batch has both its ends. With only a LIMIT, a server that has yet to analyse the table
    # sorts all the rest of the copy for every one.
    while ends := database.row(_NEXT_BATCH, copy=copy, after=after, batch=_BATCH, most=FOREVER):
        first, after = ends
        for seq, at_ms, round_, kind, body, digest in database.rows(
            """
            SELECT seq, at_ms, round, kind, body, hash FROM copied_records
            WHERE copy = %(copy)s AND seq BETWEEN %(first)s AND %(last)s
                AND (kind = ANY(%(kinds)s::text[]) OR %(kinds)s::text[] IS NULL)
            ORDER BY seq
            """,
            copy=copy,
            first=first,
            last=after,
            kinds=kinds,
        ):
            yield Row(seq, at_ms, round_, kind, body.encode(), digest)
