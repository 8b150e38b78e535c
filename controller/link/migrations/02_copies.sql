-- The server's copies of the tables' records, and who may reach them.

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
