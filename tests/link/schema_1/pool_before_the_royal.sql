SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA studtable;
ALTER SCHEMA studtable OWNER TO jackpot_owner;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE studtable.ledger (
    posting bigint,
    line integer NOT NULL,
    kind text NOT NULL,
    seat integer NOT NULL,
    meter bigint NOT NULL,
    reserve bigint NOT NULL
);
ALTER TABLE studtable.ledger OWNER TO jackpot_owner;
CREATE TABLE studtable.members (
    number integer NOT NULL,
    name text NOT NULL,
    identity text,
    terms integer NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE studtable.members OWNER TO jackpot_owner;
ALTER TABLE studtable.members ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME studtable.members_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE studtable.migrations (
    version integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE studtable.migrations OWNER TO jackpot_owner;
CREATE TABLE studtable.pool (
    only_row boolean DEFAULT true NOT NULL,
    simulated boolean NOT NULL,
    terms integer NOT NULL,
    posting bigint DEFAULT 0 NOT NULL,
    meter bigint NOT NULL,
    reserve bigint DEFAULT 0 NOT NULL,
    floor bigint NOT NULL,
    opening bigint NOT NULL,
    contributions bigint DEFAULT 0 NOT NULL,
    top_ups bigint DEFAULT 0 NOT NULL,
    adjustments bigint DEFAULT 0 NOT NULL,
    prizes bigint DEFAULT 0 NOT NULL,
    CONSTRAINT pool_only_row_check CHECK (only_row)
);
ALTER TABLE studtable.pool OWNER TO jackpot_owner;
CREATE TABLE studtable.postings (
    number bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    member integer NOT NULL,
    identity text NOT NULL,
    key text NOT NULL,
    revision integer NOT NULL,
    first bigint NOT NULL,
    terms integer NOT NULL,
    request json NOT NULL,
    working json,
    meter bigint NOT NULL,
    bets integer NOT NULL,
    reworks boolean NOT NULL,
    shares boolean NOT NULL,
    pending boolean NOT NULL
);
ALTER TABLE studtable.postings OWNER TO jackpot_owner;
CREATE TABLE studtable.releases (
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    reason text NOT NULL,
    member integer NOT NULL,
    identity text NOT NULL
);
ALTER TABLE studtable.releases OWNER TO jackpot_owner;
CREATE TABLE studtable.terms (
    number integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    reason text NOT NULL,
    terms json NOT NULL
);
ALTER TABLE studtable.terms OWNER TO jackpot_owner;
CREATE TABLE studtable.totals (
    member integer NOT NULL,
    terms integer NOT NULL,
    postings bigint NOT NULL,
    bets bigint NOT NULL,
    meter bigint NOT NULL,
    reserve bigint NOT NULL,
    contributions bigint NOT NULL,
    top_ups bigint NOT NULL,
    adjustments bigint NOT NULL,
    prizes bigint NOT NULL
);
ALTER TABLE studtable.totals OWNER TO jackpot_owner;
INSERT INTO studtable.ledger VALUES (NULL, 1, 'opening', 0, 1000000000000, 0);
INSERT INTO studtable.ledger VALUES (1, 1, 'adjustment', 0, 24000000000000, 0);
INSERT INTO studtable.ledger VALUES (2, 1, 'contribution', 0, 35000000, 2000000);
INSERT INTO studtable.ledger VALUES (3, 1, 'contribution', 0, 35000000, 2000000);
INSERT INTO studtable.ledger VALUES (3, 2, 'prize', 1, -25000070000000, 0);
INSERT INTO studtable.ledger VALUES (3, 3, 'transfer', 0, 4000000, -4000000);
INSERT INTO studtable.ledger VALUES (3, 4, 'top_up', 0, 999996000000, 0);
INSERT INTO studtable.ledger VALUES (4, 1, 'contribution', 0, 35000000, 2000000);
INSERT INTO studtable.ledger VALUES (4, 2, 'prize', 1, -100003000000, 0);
INSERT INTO studtable.ledger VALUES (4, 3, 'transfer', 0, 2000000, -2000000);
INSERT INTO studtable.ledger VALUES (4, 4, 'top_up', 0, 99966000000, 0);
INSERT INTO studtable.ledger VALUES (6, 1, 'prize', 1, 25000070000000, 0);
INSERT INTO studtable.ledger VALUES (6, 2, 'transfer', 0, -4000000, 4000000);
INSERT INTO studtable.ledger VALUES (6, 3, 'top_up', 0, -999996000000, 0);
INSERT INTO studtable.members OVERRIDING SYSTEM VALUE VALUES (1, 'T12', '51ae16e73a29d2d66b02b4c4', 1, '2026-12-25 11:09:13.274088+00');
INSERT INTO studtable.members OVERRIDING SYSTEM VALUE VALUES (2, 'T13', '0718cfb9c30b1a68eab0019b', 1, '2026-12-25 11:09:13.497065+00');
INSERT INTO studtable.migrations VALUES (1, '2026-12-25 11:09:12.827846+00');
INSERT INTO studtable.pool VALUES (true, true, 1, 6, 25000070000000, 4000000, 1000000000000, 1000000000000, 111000000, 99966000000, 24000000000000, 100003000000);
INSERT INTO studtable.postings VALUES (1, '2026-12-25 11:09:13.54749+00', 1, '51ae16e73a29d2d66b02b4c4', '13db3b7c07ddb6cc46ee575e', 0, 1, 1, '{"type":"adjustment","key":"13db3b7c07ddb6cc46ee575e","meter":24000000000000,"reserve":0,"reason":"promotion","by":""}', NULL, 25000000000000, 0, false, false, false);
INSERT INTO studtable.postings VALUES (2, '2026-12-25 11:09:13.715977+00', 2, '0718cfb9c30b1a68eab0019b', '3b7db7f24e67052ce5e33012', 1, 2, 1, '{"type":"claim","key":"3b7db7f24e67052ce5e33012","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"flush"}},"pending":[]}', '{"opening":{"meter":25000000000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{"1":5000},"closing":{"meter":25000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000,"adjustments":24000000000000}}', 25000035000000, 1, false, false, false);
INSERT INTO studtable.postings VALUES (3, '2026-12-25 11:09:13.904914+00', 1, '51ae16e73a29d2d66b02b4c4', 'f29586ce82efaabefebdc659', 1, 3, 1, '{"type":"claim","key":"f29586ce82efaabefebdc659","round":1,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"}},"pending":[1]}', '{"opening":{"meter":25000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000,"adjustments":24000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000},{"kind":"prize","meter":-25000070000000,"seat":1},{"kind":"transfer","meter":4000000,"reserve":-4000000},{"kind":"top_up","meter":999996000000}],"awards":{"1":25000070},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"adjustments":24000000000000,"prizes":25000070000000}}', 1000000000000, 1, false, true, true);
INSERT INTO studtable.postings VALUES (4, '2026-12-25 11:09:14.050444+00', 2, '0718cfb9c30b1a68eab0019b', '3b591e70086d206f32cde833', 1, 4, 1, '{"type":"claim","key":"3b591e70086d206f32cde833","round":2,"revision":1,"stakes":{"bets":1,"winners":{"1":"straight_flush"}},"pending":[1]}', '{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"adjustments":24000000000000,"prizes":25000070000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000},{"kind":"prize","meter":-100003000000,"seat":1},{"kind":"transfer","meter":2000000,"reserve":-2000000},{"kind":"top_up","meter":99966000000}],"awards":{"1":100003},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":1099962000000,"adjustments":24000000000000,"prizes":25100073000000}}', 1000000000000, 1, false, true, true);
INSERT INTO studtable.postings VALUES (5, '2026-12-25 11:09:14.114557+00', 2, '0718cfb9c30b1a68eab0019b', '3b591e70086d206f32cde833', 2, 4, 1, '{"type":"claim","key":"3b591e70086d206f32cde833","round":2,"revision":2,"stakes":{"bets":1,"winners":{"1":"straight_flush"}},"pending":[]}', '{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"top_ups":999996000000,"adjustments":24000000000000,"prizes":25000070000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000},{"kind":"prize","meter":-100003000000,"seat":1},{"kind":"transfer","meter":2000000,"reserve":-2000000},{"kind":"top_up","meter":99966000000}],"awards":{"1":100003},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":111000000,"top_ups":1099962000000,"adjustments":24000000000000,"prizes":25100073000000}}', 1000000000000, 0, false, true, false);
INSERT INTO studtable.postings VALUES (6, '2026-12-25 11:09:14.192051+00', 1, '51ae16e73a29d2d66b02b4c4', 'f29586ce82efaabefebdc659', 2, 3, 1, '{"type":"claim","key":"f29586ce82efaabefebdc659","round":1,"revision":2,"stakes":{"bets":1},"pending":[]}', '{"opening":{"meter":25000035000000,"reserve":2000000,"floor":1000000000000,"opening":1000000000000,"contributions":37000000,"adjustments":24000000000000},"entries":[{"kind":"contribution","meter":35000000,"reserve":2000000}],"awards":{},"closing":{"meter":25000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000,"adjustments":24000000000000}}', 25000070000000, 0, true, false, false);
INSERT INTO studtable.terms VALUES (1, '2026-12-25 11:09:12.827846+00', 'jackpot_owner', 'link init', '{"currency":{"code":"USD","decimals":2},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}}}');
INSERT INTO studtable.totals VALUES (2, 1, 3, 2, 35000000, 2000000, 74000000, 99966000000, 0, 100003000000);
INSERT INTO studtable.totals VALUES (1, 1, 3, 1, 24000035000000, 2000000, 37000000, 0, 24000000000000, 0);
SELECT pg_catalog.setval('studtable.members_number_seq', 2, true);
ALTER TABLE ONLY studtable.ledger
    ADD CONSTRAINT ledger_posting_line_key UNIQUE (posting, line);
ALTER TABLE ONLY studtable.members
    ADD CONSTRAINT members_identity_key UNIQUE (identity);
ALTER TABLE ONLY studtable.members
    ADD CONSTRAINT members_name_key UNIQUE (name);
ALTER TABLE ONLY studtable.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (number);
ALTER TABLE ONLY studtable.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY studtable.pool
    ADD CONSTRAINT pool_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_identity_key_revision_key UNIQUE (identity, key, revision);
ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (number);
ALTER TABLE ONLY studtable.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (number);
ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (member, terms);
CREATE INDEX postings_number_idx ON studtable.postings USING btree (number) WHERE reworks;
CREATE INDEX postings_number_idx1 ON studtable.postings USING btree (number) WHERE shares;
CREATE INDEX postings_number_idx2 ON studtable.postings USING btree (number) WHERE pending;
ALTER TABLE ONLY studtable.ledger
    ADD CONSTRAINT ledger_posting_fkey FOREIGN KEY (posting) REFERENCES studtable.postings(number);
ALTER TABLE ONLY studtable.members
    ADD CONSTRAINT members_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);
ALTER TABLE ONLY studtable.pool
    ADD CONSTRAINT pool_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);
ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);
ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);
ALTER TABLE ONLY studtable.releases
    ADD CONSTRAINT releases_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);
ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);
ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);
GRANT USAGE ON SCHEMA studtable TO jackpot_tables;
GRANT SELECT,INSERT ON TABLE studtable.ledger TO jackpot_tables;
GRANT SELECT,INSERT ON TABLE studtable.members TO jackpot_tables;
GRANT UPDATE(identity) ON TABLE studtable.members TO jackpot_tables;
GRANT UPDATE(terms) ON TABLE studtable.members TO jackpot_tables;
GRANT UPDATE(seen_at) ON TABLE studtable.members TO jackpot_tables;
GRANT SELECT ON TABLE studtable.migrations TO jackpot_tables;
GRANT SELECT ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(posting) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(meter) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(reserve) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(floor) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(contributions) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(top_ups) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(adjustments) ON TABLE studtable.pool TO jackpot_tables;
GRANT UPDATE(prizes) ON TABLE studtable.pool TO jackpot_tables;
GRANT SELECT,INSERT ON TABLE studtable.postings TO jackpot_tables;
GRANT SELECT ON TABLE studtable.releases TO jackpot_tables;
GRANT SELECT ON TABLE studtable.terms TO jackpot_tables;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.totals TO jackpot_tables;
