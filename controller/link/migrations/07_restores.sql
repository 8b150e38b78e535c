-- How a pool knows that it has been restored, and how it hears from its tables afterwards.
-- The pool's row holds the name of the place where it was last known to be whole. A dump carries
-- that name with it, so a restored pool is halted before anyone has connected or written anything.

ALTER TABLE closures ADD posting bigint;  -- the last before it; null up to schema 6

-- A new server changes the first part, a promotion or a recovery to an earlier time the second,
-- a copied database the third, and a dump the rest. A standby has none.
CREATE FUNCTION home() RETURNS text LANGUAGE plpgsql STABLE AS $$ BEGIN
    RETURN (
        SELECT concat_ws(
            ' ', system_identifier, left(pg_walfile_name(pg_current_wal_lsn()), 8),
            (SELECT oid FROM pg_database WHERE datname = current_database()),
            first.tableoid, first.xmin
        ) FROM pg_control_system(), studtable.migrations AS first
        WHERE version = 1 AND NOT pg_is_in_recovery()
    );
END $$;
ALTER TABLE pool ADD home text NOT NULL DEFAULT home();

-- Each restore gives another id, even of one backup to one place, so no old answer counts.
CREATE FUNCTION halt_in_force(reported text, was text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN was <> studtable.home() THEN md5(concat_ws(
        ' ', reported, was, studtable.home(), extract(epoch FROM pg_postmaster_start_time())
    )) ELSE reported END
$$;

CREATE TABLE roll_calls (      -- the tables that found nothing lost after a restore
    halt text,
    identity text,
    at timestamptz NOT NULL DEFAULT now(),
    role text NOT NULL DEFAULT session_user,
    resumed boolean NOT NULL DEFAULT false,  -- this answer was the last, and ended the halt
    PRIMARY KEY (halt, identity)
);
-- Who may know of a lost posting. A role that has never been used may have been since the dump.
CREATE VIEW roll AS
    SELECT name, identity FROM members WHERE identity IS NOT NULL
    UNION SELECT name, identity FROM losses WHERE repair IS NULL
    UNION SELECT rolname::text COLLATE "default", NULL
    FROM pg_class, aclexplode(relacl) JOIN pg_roles ON pg_roles.oid = grantee
    WHERE pg_class.oid = 'postings'::regclass AND privilege_type = 'INSERT'
        AND grantee <> relowner AND rolcanlogin
        AND rolname NOT IN (SELECT role FROM copies UNION SELECT role FROM roll_calls);
CREATE VIEW unheard AS
    SELECT name FROM roll, pool WHERE halt IS NULL AND home <> home() AND NOT EXISTS (
        SELECT FROM roll_calls AS answer
        WHERE (answer.halt, answer.identity) = (halt_in_force(NULL, home), roll.identity)
    );

CREATE FUNCTION answer_roll_call(called text, folder text) RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, studtable, pg_temp AS $$ BEGIN
    IF NOT has_table_privilege(session_user, 'studtable.postings', 'INSERT') THEN
        RAISE insufficient_privilege;
    END IF;
    PERFORM FROM pool WHERE halt IS NULL AND halt_in_force(halt, home) = called
        FOR NO KEY UPDATE;
    IF FOUND THEN
        INSERT INTO roll_calls (halt, identity) VALUES (called, folder) ON CONFLICT DO NOTHING;
        IF NOT EXISTS (TABLE unheard) THEN
            UPDATE pool SET home = home();
            UPDATE roll_calls SET resumed = true, at = now()
            WHERE (halt, identity) = (called, folder);
        END IF;
    END IF;
END $$;
