-- Searches now find part of a dealer's name, and every revision. Earlier terms are of no use, so
-- the index is emptied. `link init` then builds it from the copies.

TRUNCATE summaries, indexed_rounds;
UPDATE indexed_copies SET seq = 0;
ALTER TABLE indexed_copies ADD dealers text[] NOT NULL DEFAULT '{}';  -- all that it has had
ALTER TABLE indexed_rounds DROP dealer;
DROP INDEX winning_postings;  -- the signs now list winners in the order confirmed
CREATE INDEX winning_postings ON postings (number) WHERE working::jsonb @? '$.**.awards.*';
