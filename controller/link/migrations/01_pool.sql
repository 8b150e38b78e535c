-- The pool's tables. Balances are microcents, and `json` columns hold the table's own types.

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
