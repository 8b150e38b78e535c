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
