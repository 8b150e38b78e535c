-- The tables of journal format 2.
CREATE TABLE records (
    seq INTEGER PRIMARY KEY,
    at_ms INTEGER NOT NULL,
    round INTEGER,
    kind TEXT NOT NULL,
    body TEXT NOT NULL,
    hash BLOB NOT NULL
);
CREATE INDEX by_time ON records (at_ms);
CREATE INDEX by_kind ON records (kind);
CREATE INDEX by_round ON records (round) WHERE round IS NOT NULL;
CREATE INDEX hits ON records (round) WHERE kind = 'round' AND instr(body, '"prize_status":"won"');
CREATE TRIGGER never_edited BEFORE UPDATE ON records
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER never_deleted BEFORE DELETE ON records
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER never_replaced BEFORE INSERT ON records
    WHEN NEW.seq <= (SELECT max(seq) FROM records)
    BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TABLE state (
    slot INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    hash BLOB NOT NULL,
    restored INTEGER NOT NULL,
    follows BLOB NOT NULL,
    body TEXT NOT NULL,
    seal BLOB NOT NULL,
    commits INTEGER NOT NULL DEFAULT 0
);
