-- What the floor and the signs read on the server, besides the pool and the copies.

-- Unlogged, so that a summary costs no sync and waits for no standby. A crash empties it,
-- and each running table fills its row again.
CREATE UNLOGGED TABLE live_tables (
    role text NOT NULL DEFAULT session_user,
    name text NOT NULL CHECK (length(name) <= 200),
    identity text NOT NULL CHECK (length(identity) <= 200),
    at timestamptz NOT NULL DEFAULT now(),
    backend integer NOT NULL DEFAULT pg_backend_pid(),
    summary json NOT NULL CHECK (length(summary::text) <= 65536),
    PRIMARY KEY (role, name, identity)  -- so no role can take or hide another's row
) WITH (fillfactor = 25);
ALTER TABLE live_tables ENABLE ROW LEVEL SECURITY;
CREATE POLICY own ON live_tables USING (role = session_user);
CREATE POLICY shown ON live_tables FOR SELECT USING (true);

CREATE INDEX copied_rounds ON copied_records (copy, round) WHERE kind = 'round';
CREATE INDEX winning_postings ON postings (first) WHERE working::jsonb @? '$.**.awards.*';
