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

CREATE DATABASE jackpots WITH TEMPLATE = template0 ENCODING = 'UTF8' LOCALE = 'C';

ALTER DATABASE jackpots OWNER TO jackpot_owner;

\connect jackpots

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

CREATE FUNCTION studtable.chain(previous text, number bigint, identity text, request json, working json, meter numeric) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$ BEGIN
        RETURN left(encode(sha256(convert_to(concat_ws(
            E'\n', coalesce(previous, ''), number, identity, request, working, meter
        ), 'UTF8')), 'hex'), 32);
    END $$;

ALTER FUNCTION studtable.chain(previous text, number bigint, identity text, request json, working json, meter numeric) OWNER TO jackpot_owner;

CREATE FUNCTION studtable.ledger_hour(posted timestamp with time zone, opened timestamp with time zone) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$ SELECT coalesce(
        floor(extract(epoch FROM posted) / 3600) * 3600000, floor(extract(epoch FROM opened) * 1000)
    )::bigint $$;

ALTER FUNCTION studtable.ledger_hour(posted timestamp with time zone, opened timestamp with time zone) OWNER TO jackpot_owner;

CREATE FUNCTION studtable.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE 'copies are append-only'; END $$;

ALTER FUNCTION studtable.refuse_change() OWNER TO jackpot_owner;

CREATE FUNCTION studtable.report_loss(text, text, integer, bigint, text) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'studtable', 'pg_temp'
    AS $_$ BEGIN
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
    END $_$;

ALTER FUNCTION studtable.report_loss(text, text, integer, bigint, text) OWNER TO jackpot_owner;

CREATE FUNCTION studtable.sum_ledger() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'studtable', 'pg_temp'
    AS $$
    DECLARE posted timestamptz; poster integer; BEGIN
        SELECT at, member INTO posted, poster FROM postings WHERE number = NEW.posting;
        INSERT INTO ledger_hours AS hour VALUES (
            ledger_hour(posted, now()), NEW.level, coalesce(poster, 0), NEW.kind,
            NEW.meter, NEW.reserve
        ) ON CONFLICT (at_ms, level, member, kind) DO UPDATE
            SET meter = hour.meter + excluded.meter, reserve = hour.reserve + excluded.reserve;
        RETURN NULL;
    END $$;

ALTER FUNCTION studtable.sum_ledger() OWNER TO jackpot_owner;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE studtable.closures (
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    reason text NOT NULL,
    level text NOT NULL,
    moved_to text NOT NULL,
    moved numeric NOT NULL,
    returned numeric NOT NULL
);

ALTER TABLE studtable.closures OWNER TO jackpot_owner;

CREATE TABLE studtable.copied_records (
    copy integer NOT NULL,
    seq bigint NOT NULL,
    at_ms bigint NOT NULL,
    round bigint,
    kind text NOT NULL,
    body json NOT NULL,
    hash bytea NOT NULL
);

ALTER TABLE studtable.copied_records OWNER TO jackpot_owner;

CREATE TABLE studtable.copied_states (
    copy integer NOT NULL,
    span bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    seq bigint NOT NULL,
    checkpoint bytea NOT NULL
);

ALTER TABLE studtable.copied_states OWNER TO jackpot_owner;

CREATE TABLE studtable.copies (
    number integer NOT NULL,
    key text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    name text NOT NULL,
    identity text NOT NULL
);

ALTER TABLE studtable.copies OWNER TO jackpot_owner;

ALTER TABLE studtable.copies ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME studtable.copies_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE studtable.indexed_copies (
    copy integer NOT NULL,
    seq bigint DEFAULT 0 NOT NULL,
    finished bigint,
    at timestamp with time zone
);

ALTER TABLE studtable.indexed_copies OWNER TO jackpot_owner;

CREATE TABLE studtable.indexed_rounds (
    copy integer NOT NULL,
    seq bigint NOT NULL,
    at_ms bigint NOT NULL,
    round bigint NOT NULL,
    dealer integer NOT NULL,
    largest bigint[] NOT NULL,
    terms integer[] NOT NULL
);

ALTER TABLE studtable.indexed_rounds OWNER TO jackpot_owner;

CREATE TABLE studtable.ledger (
    posting bigint,
    line integer NOT NULL,
    kind text NOT NULL,
    seat integer NOT NULL,
    meter numeric NOT NULL,
    reserve numeric NOT NULL,
    level text DEFAULT 'main'::text NOT NULL
);

ALTER TABLE studtable.ledger OWNER TO jackpot_owner;

CREATE TABLE studtable.ledger_hours (
    at_ms bigint NOT NULL,
    level text NOT NULL,
    member integer NOT NULL,
    kind text NOT NULL,
    meter numeric NOT NULL,
    reserve numeric NOT NULL
);

ALTER TABLE studtable.ledger_hours OWNER TO jackpot_owner;

CREATE UNLOGGED TABLE studtable.live_tables (
    role text DEFAULT SESSION_USER NOT NULL,
    name text NOT NULL,
    identity text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    backend integer DEFAULT pg_backend_pid() NOT NULL,
    summary json NOT NULL,
    CONSTRAINT live_tables_identity_check CHECK ((length(identity) <= 200)),
    CONSTRAINT live_tables_name_check CHECK ((length(name) <= 200)),
    CONSTRAINT live_tables_summary_check CHECK ((length((summary)::text) <= 65536))
)
WITH (fillfactor='25');

ALTER TABLE studtable.live_tables OWNER TO jackpot_owner;

CREATE TABLE studtable.losses (
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    name text NOT NULL,
    identity text NOT NULL,
    timeline integer NOT NULL,
    posting bigint NOT NULL,
    hash text NOT NULL,
    repair integer
);

ALTER TABLE studtable.losses OWNER TO jackpot_owner;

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
    in_force integer NOT NULL,
    posting bigint DEFAULT 0 NOT NULL,
    meter numeric NOT NULL,
    reserve numeric DEFAULT 0 NOT NULL,
    floor bigint NOT NULL,
    opening bigint NOT NULL,
    contributions numeric DEFAULT 0 NOT NULL,
    top_ups numeric DEFAULT 0 NOT NULL,
    adjustments numeric DEFAULT 0 NOT NULL,
    prizes numeric DEFAULT 0 NOT NULL,
    timeline integer DEFAULT 0 NOT NULL,
    halt text,
    levels json DEFAULT '{}'::json NOT NULL,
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
    meter numeric NOT NULL,
    bets integer NOT NULL,
    reworks boolean NOT NULL,
    shares boolean NOT NULL,
    pending boolean NOT NULL,
    hash text NOT NULL,
    repair integer,
    retake integer DEFAULT 0 NOT NULL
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

CREATE TABLE studtable.repairs (
    timeline integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT SESSION_USER NOT NULL,
    reason text NOT NULL,
    resent text[] NOT NULL,
    waived text[] NOT NULL,
    postings bigint NOT NULL,
    top_up numeric NOT NULL
);

ALTER TABLE studtable.repairs OWNER TO jackpot_owner;

CREATE TABLE studtable.summaries (
    copy integer NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    earliest_ms bigint NOT NULL,
    latest_ms bigint NOT NULL,
    largest bigint NOT NULL,
    terms integer[] NOT NULL,
    summary json NOT NULL
);

ALTER TABLE studtable.summaries OWNER TO jackpot_owner;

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
    meter numeric NOT NULL,
    reserve numeric NOT NULL,
    contributions numeric NOT NULL,
    top_ups numeric NOT NULL,
    adjustments numeric NOT NULL,
    prizes numeric NOT NULL,
    level text DEFAULT 'main'::text NOT NULL
);

ALTER TABLE studtable.totals OWNER TO jackpot_owner;

COPY studtable.closures (at, role, reason, level, moved_to, moved, returned) FROM stdin;
2027-01-02 16:01:23.463931+00	jackpot_owner	dropped	minor	main	20000000	100000000000
\.

COPY studtable.copied_records (copy, seq, at_ms, round, kind, body, hash) FROM stdin;
1	1	1782932400000	\N	rules	{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":250000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905},"minor":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"flush":{"share_ppm":1000000}}}}}}}	\\xbb1bf6985a0af36701a88b0bf86a43fe71d641e292b27ce17281f8c7de73d5df
1	2	1782932400000	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"03403b1cf40ea7baca2c64383c29861e6b1400b4a7ac1b9392231a7b09f0f2ca","table":{"id":"T12","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}	\\x14619abc092f56f42a1103e1415c8bda421832fb340daa1ba3bbe69814efebff
1	3	1782932400004	\N	link	{"kind":"link","up":true,"mark":[0,0,""]}	\\x597fc9a88bdd375c3de2ffe384dd735a1753c52585a2e26c0ac247d1b23db93e
2	1	1782932400000	\N	rules	{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":350000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{}},"bonus":{"paytable":{"royal_flush":1000,"straight_flush":200,"four_of_a_kind":100,"full_house":20,"flush":15,"straight":10,"three_of_a_kind":7},"min":100,"max":10000}}}	\\x6b031673f80e0ed03ffd8f8165c157329b84c7b832c028969c043010b2d56c92
2	2	1782932400000	\N	ledger	{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}	\\x7ace926e019b0c243be8c718afcd80f8508a44db2f3c0324948f29ce24b6afe6
2	3	1782932400000	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"83faf7546232ff4571e86c895b9fdd0ae80c059a2f1492db0c7d08c8e5766c7c","table":{"id":"T14","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}	\\x2eaf84a855cb4d4d65361e8f560da35c0578ec3ed73f6952b0b426c66387bd5b
2	4	1782932401070	1	locked	{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}	\\xa2e35fd3b872c8e28b22f1fb4820b1559a6096b01f4e110d3b3f7fc069dac2c0
2	5	1782932405187	1	ledger	{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":70000000,"reserve":4000000}],"pool":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}	\\xcf36070de269aeeb1b4a54460f1756b339e6e5d2610af272593bc181be15234c
2	6	1782932405187	1	slip	{"kind":"slip","number":"T14-1-1-A145CDC5","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"02dd3aa8ea76ec804306bc20","rules":1,"started_ms":1782932401070,"ante":3000,"raised":true,"meter_before":1000000,"meter_after":1000070}	\\xbda587f5122361739bfc7338e9d6281a4e422d0d323a46945871367d1668c938
2	7	1782932405256	1	key	{"kind":"key","on":true}	\\x5ecb5e4ed5e173f27a782ba9cef2d7eab0a2800e1ff4db7417646ec190b80a65
2	8	1782932405299	1	key	{"kind":"key","on":false}	\\x4c0c0b376ac3b6df1379ac9762d1f219cde12f7838926f8d6d0b47375052cac9
2	9	1782932405499	1	round	{"kind":"round","arithmetic":1,"number":1,"id":"02dd3aa8ea76ec804306bc20","revision":0,"rules":1,"status":"settled","started_ms":1782932401070,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"}]}],"meters":{"main":1000070},"totals":{"wagers":2,"wagered":200,"hits":1,"won":10000},"drawn_ms":[383,548,712,879,1045,1209,1374,1540,1706,1871,2044,2211,2377,2541,2706,2872,3038,3203,3367,3533],"timeline":[[0,"deal",0,"",""],[196,"lifted",2,"jackpot",""],[359,"lifted",3,"jackpot",""],[3732,"lifted",2,"ante",""],[3896,"placed",1,"raise",""],[4061,"placed",3,"raise",""],[4117,"reveal",0,"",""],[4186,"key",0,"on",""],[4229,"key",0,"off",""],[4350,"paid",3,"",""],[4429,"paid",1,"",""],[4429,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}}	\\x5129a9b16b538d3788df570803806f33b31afef81149a703850deba09e6c4c42
3	1	1782932400000	\N	rules	{"kind":"rules","number":1,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":250000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905},"minor":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"flush":{"share_ppm":1000000}}}}}}}	\\xbb1bf6985a0af36701a88b0bf86a43fe71d641e292b27ce17281f8c7de73d5df
3	2	1782932400000	\N	ledger	{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":1000000000000}],"pool":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000}}	\\x96de1add0d1fea629b2736f0403d4bbd6dd7551f99ba096bb1ea5f6baa5f7a53
3	3	1782932400000	\N	ledger	{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"major"}	\\x949c6a2ee5f9f34b4722683beb4822a3973978bb4ff3e1a37799897a30512da9
3	4	1782932400000	\N	ledger	{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":900000000}],"pool":{"meter":900000000,"floor":900000000,"opening":900000000},"meter":"mystery"}	\\x5e6faeb2747388223706984aabc1a5fc8eafd632acd96e325d81bbfd9e795b35
3	5	1782932400000	\N	ledger	{"kind":"ledger","cause":"opening","entries":[{"kind":"opening","meter":100000000000}],"pool":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"meter":"minor"}	\\x4e5e76513041c7766107b9b9ea7bc71d8a86bb4a140e1f337fc92ae4bac8477f
3	6	1782932400000	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"4289c4b16895ee8cdbec5972626431eb9aaace199cdcdd327bac93d613eb2f60","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":0}	\\x1d8e4ccec67a5a95c1d575898e9aa1b82688f72c9c025977e32ed2e19fb609ec
3	7	1782932401056	1	locked	{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}	\\x39f643728f69749cdc38ea16895fc440edba7887f167073ec9b3c9b4cda4200d
3	8	1782932405141	1	ledger	{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":50000000,"reserve":4000000}],"pool":{"meter":1000050000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000}}	\\xa14f0f8903a5a7aaaac3dd3c8e7ebf2c43365d2f25afea1a5f1e15c2e6c33efc
3	9	1782932405141	1	ledger	{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000}],"pool":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"meter":"major"}	\\xd1a125c50b6d88ca1705919f2ed2c2b26a250406dd7d91e7345dc17248e6b345
3	10	1782932405141	1	ledger	{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":3},{"kind":"top_up","meter":900000000}],"pool":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"meter":"mystery","draws":{"2":true,"3":true}}	\\x1bb6ed420f103fff4613b6ab35ee4c554ab9d2aa40e7c718376d2ba976deac34
3	11	1782932405141	1	ledger	{"kind":"ledger","cause":"round","entries":[{"kind":"contribution","meter":10000000}],"pool":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"contributions":10000000},"meter":"minor"}	\\x0964925a64b009120393bf451d68ca3d720dde7c536ab5fb925718a17b92f187
3	12	1782932405210	1	key	{"kind":"key","on":true}	\\xb83bca916b5354d7cf4f487dd50f557f9dd8d63e24b387885134fb1da396aab1
3	13	1782932405253	1	key	{"kind":"key","on":false}	\\xdc906a504e399076ad92605bfd119565e64b3417bbb1b84ff6960e0393b42cbf
3	14	1782932405295	1	key	{"kind":"key","on":true}	\\x7d2563780debb962f2479f10c47e2e1c9c23e02087a8cdc5e81f5d77ce4e0efb
3	15	1782932405336	1	prize_confirmed	{"kind":"prize_confirmed","seat":3,"hand":null,"amount":905,"source":"mystery"}	\\x34e107b710d25a4e920c15d771649c2cf7b1ff84e61f5d8346f6d12f95710bc2
3	16	1782932405405	1	key	{"kind":"key","on":false}	\\x5545ff2b17e9f5a27c6d7b6bb123119f2c442f325bf7dc990419f5af3309c693
3	17	1782932405453	1	key	{"kind":"key","on":true}	\\x2c61000b633d69c42a98655aeb684e4600c52e6201a644a1ef561cafd0da864f
3	18	1782932405495	1	prize_confirmed	{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}	\\x61baf3ae2b4e1c14a161a1c46f9503f87349bd9a42e2dcfa9413cb16cb71f19b
3	19	1782932405495	1	slip	{"kind":"slip","number":"T13-1-1-F565759F","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":2000,"meter_before":900,"meter_after":900,"ruled":true}	\\x83a76014acef094a138d2d693524a52e3837a1f251b0663bbecc76d250d054b8
3	20	1782932405495	1	slip	{"kind":"slip","number":"T13-1-2-01B2BBBD","pay":{"seat":3,"source":"main","amount":10000,"hand":"full_house","cards":["Tc","Td","Th","4c","4s"]},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":3000,"raised":true,"meter_before":1000000,"meter_after":1000050}	\\x9049845adcbef947c8378c2697b0bf02cabccba5bf1d937b7a33a515ecd9f23d
3	21	1782932405495	1	slip	{"kind":"slip","number":"T13-1-3-C43F7BA2","pay":{"seat":3,"source":"mystery","amount":905},"round_id":"000ddeb9c256293826efd25d","rules":1,"started_ms":1782932401056,"ante":3000,"raised":true,"meter_before":900,"meter_after":900,"ruled":true}	\\x5f961581990e09a90b10d4f8b2fc08c470002edaf3284f737a18ed557d017d71
3	22	1782932405573	1	key	{"kind":"key","on":false}	\\xddacc251266210d93404352e687fb49714719e946882adb0005aa48411f54474
3	23	1782932405835	1	round	{"kind":"round","arithmetic":1,"number":1,"id":"000ddeb9c256293826efd25d","revision":0,"rules":1,"status":"settled","started_ms":1782932401056,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"win","ante":1000,"net":5000,"net_antes":5,"raise_odds":2},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"fold","ante":2000,"net":-2000,"net_antes":-1,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"win","ante":3000,"net":45000,"net_antes":15,"raise_odds":7,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":10000,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000050,"major":100010,"mystery":900,"minor":100010},"totals":{"wagers":2,"wagered":200,"hits":3,"won":11810},"drawn_ms":[371,535,699,864,1030,1193,1357,1522,1688,1851,2023,2189,2354,2518,2682,2847,3013,3176,3340,3505],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[348,"lifted",3,"jackpot",""],[3700,"lifted",2,"ante",""],[3864,"placed",1,"raise",""],[4031,"placed",3,"raise",""],[4085,"reveal",0,"",""],[4154,"key",0,"on",""],[4197,"key",0,"off",""],[4239,"key",0,"on",""],[4280,"confirmed",3,"mystery",""],[4349,"key",0,"off",""],[4397,"key",0,"on",""],[4439,"confirmed",2,"mystery",""],[4517,"key",0,"off",""],[4634,"paid",3,"",""],[4703,"paid",2,"",""],[4779,"paid",1,"",""],[4779,"end",0,"",""]],"openings":{"main":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000},"major":{"meter":100000000000,"floor":100000000000,"opening":100000000000},"mystery":{"meter":900000000,"floor":900000000,"opening":900000000},"minor":{"meter":100000000000,"floor":100000000000,"opening":100000000000}},"draws":{"mystery":{"2":true,"3":true}}}	\\x598b67b8a26e70774503ddd6e08fcd5bd62c67473e9a7a70b970dc6fc1603541
3	24	1782932406540	\N	stopped	{"kind":"stopped"}	\\x22ed5de3e3aac9b606700806bc67bf227a29d778bf1a3149f9b2f0a57437ee4a
3	25	1782932406559	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"f5065a7fcea59b6e9e14a364919ae28ca7e3313cb8b79ccfc1c9858ad31afeff","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":8}	\\x4dc350464c5a1423209f862c70c049fc55e72bcfd4d27a932c35191d0717ab43
3	26	1782932406563	\N	link	{"kind":"link","up":true,"mark":[0,0,""]}	\\x96a50e934bdd05f8eb4c2da7cfc6d2ae3cd4dd63e2f2aa0b52686f218a2b595c
3	27	1782932406756	\N	key	{"kind":"key","on":true}	\\x59b85a39bf5446b7b6c3745014293f380e7ee782ee5ccaaf23284daf99df72c4
3	28	1782932406779	\N	supervisor	{"kind":"supervisor","action":{"action":"join_pool"}}	\\x6ee85b368ac18c433613ee5612bcaa6ce4c25537ace6237a7e13fad61e44fa55
3	29	1782932406779	\N	ledger	{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-1000050000000,"reserve":-4000000}],"pool":{"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":-1000054000000}}	\\x345ded29a9ab604187ce00ab40311c528a62d6748e6748924532ad84c150c075
3	30	1782932406779	\N	pool_request	{"kind":"pool_request","request":{"type":"adjustment","key":"join-1","meter":50000000,"reserve":4000000,"reason":"joined the pool","by":""}}	\\xf8e6df20c749b94bae2fbb61337d8192b89b4009e309a390202faa0bbe62ff08
3	31	1782932406779	\N	ledger	{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-100010000000}],"pool":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"meter":"major"}	\\x986603439a237035e1a1c2c047a10bba65f6fabf52b65b1fa4193557bf0ba7f5
3	32	1782932406779	\N	pool_request	{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-major","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"major"}}	\\x8d596a778163cb0865d80781940ea600e44c706d40af9a3a5b570fd8253b3a1b
3	33	1782932406779	\N	ledger	{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-900000000}],"pool":{"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"adjustments":-900000000,"prizes":1810000000},"meter":"mystery"}	\\xac88bd00e33066597daa9f29a1961df7d07d0a43360cd199487c8cb9adca6147
3	34	1782932406779	\N	pool_request	{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-mystery","meter":0,"reserve":0,"reason":"joined the pool","by":"","level":"mystery"}}	\\xea39a0fe45770066ede04db060eb1f5d99e41589e9f235500a2a11b5b31064ee
3	35	1782932406779	\N	ledger	{"kind":"ledger","cause":"join","entries":[{"kind":"adjustment","meter":-100010000000}],"pool":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"meter":"minor"}	\\xaecc89fe27a6ed9bd17c3ee895ebaca3353b7471bb3c7fb7e1d043dc0e92f5f7
3	36	1782932406779	\N	pool_request	{"kind":"pool_request","request":{"type":"adjustment","key":"join-1-minor","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"minor"}}	\\x999c55f8eb86621d5b1bec86f962c288a6ce5e351df4f7bed34ae0f1874d0374
3	37	1782932406796	\N	pool_answer	{"kind":"pool_answer","answer":{"key":"join-1","claim":null,"awards":{},"meter":1000050000000,"posting":1,"at_ms":1798905682587}}	\\xdbb3873532863c888ab61fc6535c571bcb8b1639afd70d38f5dce30ea3913dcc
3	38	1782932406796	\N	pool_answer	{"kind":"pool_answer","answer":{"key":"join-1-major","claim":null,"awards":{},"meter":1000050000000,"posting":2,"at_ms":1798905682601}}	\\xc00fa146c7e709524ba8f5e13461553435bf742689cd19665186329a2b5f9c56
3	39	1782932406796	\N	pool_answer	{"kind":"pool_answer","answer":{"key":"join-1-mystery","claim":null,"awards":{},"meter":1000050000000,"posting":3,"at_ms":1798905682613}}	\\x2b421cd820d42d05b5f6be7cc4c53fc50e7e4b9b6b7bfa24f4c8e4385286d19d
3	40	1782932406796	\N	pool_answer	{"kind":"pool_answer","answer":{"key":"join-1-minor","claim":null,"awards":{},"meter":1000050000000,"posting":4,"at_ms":1798905682621}}	\\x766c1c64b97902d090422dc21110d24f960784fd8f8aad5df892c0522702126e
3	41	1782932406841	\N	key	{"kind":"key","on":false}	\\x7875bc6f157bbe84322635dfd01e5c80b1f5f2c59c2a02f89ca776cab338fab2
3	42	1782932406894	\N	key	{"kind":"key","on":true}	\\xb3b4bd89bf05ea6c1889df959745aa3de5c8c822f544a097d85e5f7cadaf7e65
3	43	1782932406947	\N	key	{"kind":"key","on":false}	\\x737e354807d32f74cbd530539177414e4a5bad9e44978fdb244e2ccee6574bdc
3	44	1782932406969	\N	stopped	{"kind":"stopped"}	\\x52242fbfd93c5cb685c24d417a01d04d823765c9d182c420492224eba64651c5
1	4	1782932400197	\N	key	{"kind":"key","on":true}	\\xa78a3754aba8cd46757190cf4e2b89496888bf2855c7effb7ce8040d3603e0f1
1	5	1782932400220	\N	supervisor	{"kind":"supervisor","action":{"action":"adjust_meter","meter":25000000,"reason":"promotion"}}	\\x32b60d5c8b0b39dd0850fc040f1822f80ec9e8500bac5770a86c99d853bac0f6
1	6	1782932400220	\N	pool_request	{"kind":"pool_request","request":{"type":"adjustment","key":"ac1a721fdda0f9ed9bc2b5a8","meter":23999950000000,"reserve":0,"reason":"promotion","by":""}}	\\xc2d5af524a96248082cb054be7f23b3b70f40f5eea329b2617e114b7ba6bba85
1	7	1782932400230	\N	pool_answer	{"kind":"pool_answer","answer":{"key":"ac1a721fdda0f9ed9bc2b5a8","claim":null,"awards":{},"meter":25000000000000,"posting":5,"at_ms":1798905682745}}	\\x5a7774d1acdd79c94568301e10f34586dd47837c6b3774989fe04fdd020f885d
1	8	1782932400282	\N	key	{"kind":"key","on":false}	\\xcc5641eae4865859c182695a79b3ef9a135daba1b72efdd0b2be37610a076412
1	9	1782932400335	\N	key	{"kind":"key","on":true}	\\x2fe839a45d8914ae6c3ae01786aee607b8570d130286a366ffe73775224aa4f2
1	10	1782932400388	\N	key	{"kind":"key","on":false}	\\x462245676cb3a9540347ab3036f067885f5be736d0fb4cdf8c5f27de99e88696
1	11	1782932401126	1	locked	{"kind":"locked","seats":[1,2],"jackpot":[1,2]}	\\xce44740b4c82db8f68fd531a046ae0ef6fddbfe35c0065caaa2c15384b358b1d
1	12	1782932404228	1	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[2,1]}}	\\x1c5b26d0a706fa5f8534d8ce6fe08d82a6ac2ba601defc31ce0e89d3f6e59eae
1	13	1782932404228	1	pool_answer	{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[2,1]},"awards":{"2":2500005},"meter":22500045000000,"posting":6,"at_ms":1798905682839,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}	\\xaa8400bd1b97f6947621827744dbf24c576cafeb03796e7cb35d3f783522d564
1	14	1782932404309	1	key	{"kind":"key","on":true}	\\x05fe317e2ea54839a4e05fb81f4ee6b849e7c4805a8d8949dacd6fe6297b9c1e
1	15	1782932404350	1	key	{"kind":"key","on":false}	\\x8e7405aefd13880610b6a6c8b06f308a4c0a881e11bcc306e7006c1924cb116e
1	16	1782932404392	1	key	{"kind":"key","on":true}	\\xeea761cdf1d422bba0cab78db782fd85d088bce2c9479f20912c42d67150270d
1	17	1782932404434	1	prize_confirmed	{"kind":"prize_confirmed","seat":2,"hand":"straight_flush","amount":2500005}	\\x305cc331347117dbdd1a9d14cd4784a64c3033cf781b909910a08b2c1fabd369
1	18	1782932404434	1	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1]}}	\\x9af676a450cea478a3e8f7f04ffb4bd53c44f6a09e0f4ee5f6500e5907f42d3a
1	19	1782932404434	1	pool_answer	{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1]},"awards":{"2":2500005},"meter":22500045000000,"posting":7,"at_ms":1798905682857,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}	\\xaf444cc08d35409eac9ec3b821befa0f2237810a1fe9b3e33eab18c2d5050e3b
1	20	1782932404513	1	key	{"kind":"key","on":false}	\\xe498ce28c7157f163714315c563deb1b2de182871674a6c0b41f24ac9c2b6e14
1	21	1782932404555	1	key	{"kind":"key","on":true}	\\xa7d6d6cccfe525afb810d7893f6d8b47e7827f02b2b1642260fd75fb0b14d9e8
1	22	1782932404597	1	prize_confirmed	{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}	\\x9a9a9d7d62b1c4ddd44d17a9a96b7e2985e947f2590f18a4f1ffe94337133e13
1	23	1782932404597	1	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}}	\\x70899eabe8c13bd4c6b413e6b04c0376c200e73f1610edab09d6bbfe2a843be6
1	24	1782932404597	1	pool_answer	{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}},"awards":{"2":2500005},"meter":22500045000000,"posting":8,"at_ms":1798905682903,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}	\\xe9ecc6fd949bdee946c10a92c7759c900ed34ff098777de32680f21a418ca0b1
1	25	1782932404677	1	key	{"kind":"key","on":false}	\\xecf6b4740308a222e65c76444a2efaa41aa0a23b8f3eac8e2592738e2f1628e3
1	26	1782932404719	1	key	{"kind":"key","on":true}	\\x236510506aa06d2c5e97da058e6808052c3fab1aecd95a75d32f171b4e091f03
1	27	1782932404760	1	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":100020,"source":"major"}	\\x3810b26dc46b27476796e295ddfe8b8eee80b6f65aec6153d2fa9647cc4f6f94
1	28	1782932404760	1	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}}	\\x05328fc035aa747d234fdaad68501afbfe6aa11a433e1457e70b110cedff14a5
1	29	1782932404760	1	pool_answer	{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}},"awards":{"2":2500005},"meter":22500045000000,"posting":9,"at_ms":1798905682952,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}	\\x5cc186ce076c525f1a40548a50d3e119db29b36ac815a591aaabe904646892a4
1	30	1782932404840	1	key	{"kind":"key","on":false}	\\x3f1882fcbd6d330f2e0cf050cd7bad3659765093f2be53bda06da58fce5ebffc
1	31	1782932404882	1	key	{"kind":"key","on":true}	\\x319d1cdb4cc0ced6c1adc578cb1e60ab030874854155a5000fe3fa54a71810ad
1	32	1782932404923	1	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}	\\xdd6d0b1725494300a34faf0ab384db5a03cdc646433e02e383ebc4bfe3607ca4
1	33	1782932404923	1	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}}	\\xed6d6bce6ed7efb8abcc3eeaec3718d80d589450cabefa40dd8a94bd37f8f820
1	34	1782932404923	1	slip	{"kind":"slip","number":"T12-1-1-9198F9F0","pay":{"seat":1,"source":"major","amount":100020,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":1000,"raised":true,"meter_before":100010,"ruled":true}	\\xe3b1f9f5e81a93e90fcf6d0953519e13e63d707f886e7f48d72f501d4b0ff35b
1	35	1782932404923	1	slip	{"kind":"slip","number":"T12-1-2-FB6D7A2C","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":1000,"raised":true,"meter_before":900,"ruled":true}	\\x489bbf61be79d3e159354c81dc4b736e956402e18f77bf54b6936f9cf9e2591f
1	36	1782932404923	1	slip	{"kind":"slip","number":"T12-1-3-BF567FFE","pay":{"seat":2,"source":"main","amount":2500005,"hand":"straight_flush","cards":["7h","8h","9h","Th","Jh"]},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":2000,"raised":true,"meter_before":25000000,"ruled":true}	\\xc408b92f29a12ab14c5b3782befd76b33ead56928aa2b28720df1f50dba20232
1	37	1782932404923	1	slip	{"kind":"slip","number":"T12-1-4-60E92F54","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"ac864f2ee3f5eae3be679874","rules":1,"started_ms":1782932401126,"ante":2000,"raised":true,"meter_before":900,"ruled":true}	\\x63b32fa933c425c89e39e88ed77750906a1389e2587117638b100c958f5a1d05
1	38	1782932404923	1	pool_answer	{"kind":"pool_answer","answer":{"key":"ac864f2ee3f5eae3be679874","claim":{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}},"awards":{"2":2500005},"meter":22500045000000,"posting":10,"at_ms":1798905682977,"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"levels":{"major":{"awards":{"1":100020},"meter":100000000000,"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"draws":{"1":true,"2":true}},"minor":{"awards":{},"meter":100020000000}}}}	\\x98e1239c8d9082694f26925f42a49901c0cfa64e46f7bcb46165ad3a38b22341
1	39	1782932405003	1	key	{"kind":"key","on":false}	\\xc7464cb5c7ed8a960c745b7141a04d05505849a8135535aa349c1f007de1679d
1	40	1782932405255	1	round	{"kind":"round","arithmetic":1,"number":1,"id":"ac864f2ee3f5eae3be679874","revision":0,"rules":1,"status":"settled","started_ms":1782932401126,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100020,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":2,"cards":["7h","8h","9h","Th","Jh"],"hand":"straight_flush","outcome":"win","ante":2000,"net":202000,"net_antes":101,"raise_odds":50,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":2500005,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":22500045,"major":100000,"mystery":900,"minor":100020},"totals":{"wagers":2,"wagered":200,"hits":4,"won":2601835},"drawn_ms":[372,536,702,867,1031,1196,1362,1525,1691,1856,2028,2194,2359,2523,2688],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[349,"lifted",2,"jackpot",""],[2883,"placed",1,"raise",""],[3048,"placed",2,"raise",""],[3102,"reveal",0,"",""],[3183,"key",0,"on",""],[3224,"key",0,"off",""],[3266,"key",0,"on",""],[3308,"confirmed",2,"straight_flush",""],[3387,"key",0,"off",""],[3429,"key",0,"on",""],[3471,"confirmed",2,"mystery",""],[3551,"key",0,"off",""],[3593,"key",0,"on",""],[3634,"confirmed",1,"four_of_a_kind",""],[3714,"key",0,"off",""],[3756,"key",0,"on",""],[3797,"confirmed",1,"mystery",""],[3877,"key",0,"off",""],[4066,"paid",2,"",""],[4129,"paid",1,"",""],[4129,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true,"2":true}}}	\\xba095f94c9e4b8615fa4de3ed546502c3afeec8254a360faf8850a9ec6ef0a12
1	41	1782932405963	\N	stopped	{"kind":"stopped"}	\\x89b7fb328a3816907f86a1e56349685898b957fa7a2b31750b72a0cf4e56fbef
1	42	1782932405982	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"7c257294b935d499278a0e9ebe159566d52661ffffeaa4eb645e2c9f2c006d95","table":{"id":"T12","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":10}	\\x703b13f7b79a6e8baeea10411f74ca2755410cdf08708d1cd82f07963a3d600b
1	43	1782932405982	\N	rules	{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}	\\x11213c8c922e7c2dcfe52308d2aa5df73af3b2046ece286bf67c48070ed0b831
1	44	1782932405986	\N	link	{"kind":"link","up":true,"mark":[0,10,"75caad64d0bed6031eb6a354dc4a9b20"]}	\\x075b39735f5c5963d6bfdf303d3cc91ec7db46d7ac32eb650923318cd12e6747
3	45	1782932406988	\N	started	{"kind":"started","version":"0.2.0","software_digest":"a3058acbcd904473b1c6dd97452dcc89ad542f1279e7f4070cc8a001ab8428ca","settings_digest":"d2d60ff096a8651ef13499253510b34fd317837d82793584d084a137ce5061a8","table":{"id":"T13","language":"en","timezone":"UTC","day_starts_minutes":360},"state":"betting","turn":9}	\\x9e77dc1e1e92693ef8a9619c0d176451ec6e23191f0c084b9b594407fc4e3228
3	46	1782932406988	\N	rules	{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}	\\x509dbb5762261b9160758a72de927bc3adb5de0b69bfe5f420a243b1be1306f8
3	47	1782932406992	\N	link	{"kind":"link","up":true,"mark":[0,10,"75caad64d0bed6031eb6a354dc4a9b20"]}	\\x2d032fa631454a59a12310a83a4921160d3dad1e78cd2a49590b5cde530c7a38
3	48	1782932407201	\N	link	{"kind":"link","up":false,"cause":"pool lost history","halt":"b732053b-d1c3-4e79-bf1e-e7f4c16e1def"}	\\x438afbea06a11ae8163080953af818456f08aa95006bc3444c865d2991a655ed
1	45	1782932406527	2	locked	{"kind":"locked","seats":[1],"jackpot":[1]}	\\x6d225077167df3bc029fd754f895e35e035bed30f8112fa4e095287bed993ab0
1	46	1782932408474	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}}	\\x479717f15a09fc1e5ac8c2e0c1fcb4baeef304cc0e923e2a31ec61e848235f73
1	47	1782932408474	2	pool_answer	{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"awards":{"1":22500095},"meter":1000000000000,"posting":11,"at_ms":1798905683620,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}	\\xd4cdf7fad13390315615fbdf862b2602f600bd853c462071e95a046eef545ee6
1	48	1782932408625	2	key	{"kind":"key","on":true}	\\x408d29d8cab15a70a87edfe9798a77a8f9213a66fcfa380b7a444f668d563139
1	49	1782932408667	2	key	{"kind":"key","on":false}	\\x74bcebee6e487aab48519ee4a8c0773333b3971cea58b3e0f55cdd4e82293d88
1	50	1782932408708	2	key	{"kind":"key","on":true}	\\x6b7bd7ea073cd5d6f9484565db030cd133481b28a12225cb60d729c807d15f9d
1	51	1782932408750	2	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":"royal_flush","amount":22500095}	\\x229f4e7f0da631907394e86d37f1504fa456c4e4fb6dd509564f303e63f94b40
1	52	1782932408750	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":2,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[]}}	\\x52ef8f38baf2c3f9772a89f350800e826df5d8b8a7b795181c75edbf472eeb76
1	53	1782932408750	2	pool_answer	{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":2,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[]},"awards":{"1":22500095},"meter":1000000000000,"posting":12,"at_ms":1798905683678,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}	\\x8f27e6cdcec533d055cc3fa7620de49189adc5e50dd4f422639a37643742cf9a
1	54	1782932408830	2	key	{"kind":"key","on":false}	\\xba3aa2d4f6f5490983d37853459724b40efd4bf1cb5309ffc88e3dae2bd31c93
1	55	1782932408872	2	key	{"kind":"key","on":true}	\\xbd3ec79caa02001f48a40d53f64ae5e5f833e1da2f8e4da142d8298ca13d653d
1	56	1782932408922	2	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}	\\xc0bdfed0f032cb02b5efab649dd33f29026cbe5e2d72e1fa4b139e4df084d574
1	57	1782932408922	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":3,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[],"confirmed":{"mystery":[1]}}}	\\x88393db0a713fc8d940f954df3cba0c98b498c4e563de8869e8efc70959cd305
1	58	1782932408922	2	slip	{"kind":"slip","number":"T12-2-1-95D3ABFD","pay":{"seat":1,"source":"main","amount":22500095,"hand":"royal_flush","cards":["As","Ks","Qs","Js","Ts"]},"round_id":"9f0f065eaaa1907d1c117ff3","rules":2,"started_ms":1782932406527,"ante":1000,"raised":true,"meter_before":22500045,"ruled":true}	\\x3b42c72a95cc713980e7869da03be595cb7e4801dab6a527216f9a6eaff8027f
1	59	1782932408922	2	slip	{"kind":"slip","number":"T12-2-2-CFF47A3F","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"9f0f065eaaa1907d1c117ff3","rules":2,"started_ms":1782932406527,"ante":1000,"raised":true,"meter_before":900,"ruled":true}	\\x579259f1d4f580cd7f1624abc961eab429d33e3096d2cd679aea2f55081db946
3	49	1782932407379	\N	link	{"kind":"link","up":true,"mark":[1,11,"0a2460c61bcacaa7e68cdcb4aad96ab0"]}	\\x8be973eb56fbb6ef6231963a25667a69ad1f5f11a97778558444797ef3a42801
3	50	1782932408110	2	locked	{"kind":"locked","seats":[1,2],"jackpot":[1,2]}	\\xe3a8e83a762780d951ec8567c2363d21bf7443e0b5eabaa452bf8dfecc109a7a
3	51	1782932411212	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"royal_flush"},"entrants":[1,2]},"pending":[2,1]}}	\\xa6d2e72eed44d5d4eb42151bbf0542c7a52b7dd1d2b1a50251f0b22ffbd6ee9d
1	60	1782932408922	2	pool_answer	{"kind":"pool_answer","answer":{"key":"9f0f065eaaa1907d1c117ff3","claim":{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":3,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[],"confirmed":{"mystery":[1]}},"awards":{"1":22500095},"meter":1000000000000,"posting":13,"at_ms":1798905683729,"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true}}}}}	\\x66338184a90828a5d8db42b353178b98a6f4891719e46905a9dbb7c9960e6279
1	61	1782932409004	2	key	{"kind":"key","on":false}	\\x627ce3c06cc1cdb03df4946e4b74e19ab2c6ddc9ff4d9758c9d1697866be127d
1	62	1782932409121	2	round	{"kind":"round","arithmetic":1,"number":2,"id":"9f0f065eaaa1907d1c117ff3","revision":0,"rules":2,"status":"settled","started_ms":1782932406527,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":1000,"net":201000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":22500095,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000000,"major":100005,"mystery":900},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835},"drawn_ms":[210,376,541,707,872,1038,1203,1369,1534,1699],"timeline":[[0,"deal",0,"",""],[187,"lifted",1,"jackpot",""],[1893,"placed",1,"raise",""],[1947,"reveal",0,"",""],[2098,"key",0,"on",""],[2140,"key",0,"off",""],[2181,"key",0,"on",""],[2223,"confirmed",1,"royal_flush",""],[2303,"key",0,"off",""],[2345,"key",0,"on",""],[2395,"confirmed",1,"mystery",""],[2477,"key",0,"off",""],[2594,"paid",1,"",""],[2594,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true}}}	\\xd70eb8c99c77f3167003641685f8c6b72518b083f415ec73af2e4902d410f45f
1	63	1782932409544	\N	link	{"kind":"link","up":false,"cause":"pool lost history","halt":"ba1d3271-94fd-43d6-bdee-0f92a3aaf634"}	\\xf6cd8508b738cf50ea4a6d378025529b7996ba6d90b95384822358c70fac4edc
1	64	1782932409579	\N	link	{"kind":"link","up":false,"cause":"pool lost history","halt":"b732053b-d1c3-4e79-bf1e-e7f4c16e1def"}	\\xf702677a13e42394f56f3300ca69becb8ba7ccfb236b4ed37cf37ea4351d12c8
1	65	1782932409746	\N	link	{"kind":"link","up":true,"mark":[1,11,"0a2460c61bcacaa7e68cdcb4aad96ab0"]}	\\x6a02f121bef80c74af9f64f93cf17405007d185ad1f8a50e92a5ab3cce0a6355
1	66	1782932410651	3	locked	{"kind":"locked","seats":[1,2,3],"jackpot":[2,3]}	\\xd1ba9d8e2943b80f7bd98e8ee932c147bdac39bab5b73eb19091d05e9de61109
1	67	1782932414327	3	key	{"kind":"key","on":true}	\\x08046031891762e5272e7a1b781012dda9b9fa6427b1c8f6757ecdc09171d6bc
1	68	1782932414443	3	supervisor	{"kind":"supervisor","action":{"action":"void_round","reason":"not_given"}}	\\xf6e95efd034832060a82a0f3f502416fc325bd0bb6e6af4eb29e547900de664e
1	69	1782932414443	3	round	{"kind":"round","arithmetic":1,"number":3,"id":"2351467a42e79c6c0d8b4c71","revision":0,"rules":2,"status":"void","started_ms":1782932410651,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["Qh","Qc","7c","7s","3d"],"hand":"two_pair","outcome":"void","ante":1000,"net":0,"net_antes":0},{"seat":2,"cards":["Jc","8c","5d","4d","3s"],"hand":"high_card","outcome":"void","ante":2000,"net":0,"net_antes":0,"side_bets":["jackpot"]},{"seat":3,"cards":["Tc","Td","Th","4c","4s"],"hand":"full_house","outcome":"void","ante":3000,"net":0,"net_antes":0,"side_bets":["jackpot"]}],"meters":{"main":1000060,"major":100000,"mystery":900},"totals":{"wagers":3,"wagered":300,"hits":6,"won":25102835},"drawn_ms":[372,606,770,936,1101,1265,1428,1594,1759,1923,2095,2260,2426,2589,2753,2922,3108,3272,3435,3601],"timeline":[[0,"deal",0,"",""],[187,"lifted",2,"jackpot",""],[349,"lifted",3,"jackpot",""],[3676,"key",0,"on",""],[3792,"supervisor",0,"void_round",""],[3792,"end",0,"",""]],"linked":true,"void_reason":"not_given"}	\\xedb21ef08367a794d6c6c3613366b8c2db02455c6e51c1ad53f2104ff2cc7027
1	70	1782932414518	\N	key	{"kind":"key","on":false}	\\xb0fcaf5780ce03da564e32b0050823904cd3b1a825a94e2d54e2ba6ba1577fce
1	71	1782932414571	\N	key	{"kind":"key","on":true}	\\xa2f584a052e7942a34cf6fb9e19205109c70c4bf142d3cf64a17799a705fe375
1	72	1782932414625	\N	key	{"kind":"key","on":false}	\\xad1e8ea51b07140ecb7b4ec5c7f998f8ed0321a61d0d1e2c5f6c703cf336b68c
1	73	1782932415589	4	locked	{"kind":"locked","seats":[1],"jackpot":[1]}	\\xed7685c0da4aac15b86f1881e147737df5da8b5b6a369b20fea30163f3bb4bcf
1	74	1782932417537	4	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}}	\\x0eb797a1a371cc400388054bc82d9bbbe8b04e5f3a09cd05f35fb046c7747652
1	75	1782932417537	4	pool_answer	{"kind":"pool_answer","answer":{"key":"fa8db293c6dc359d809a9442","claim":{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]},"awards":{"1":1000090},"meter":1000000000000,"posting":17,"at_ms":1798905695741,"opening":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"awards":{},"meter":100005000000},"mystery":{"awards":{"1":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true}}}}}	\\xcbf76c01ecaf3c3c3d0f360be9a5c47586bd0f7a71d92d97407d309a9490f296
1	76	1782932417587	4	stopped	{"kind":"stopped"}	\\xc568e962a123ecf1910d320e3c11d3a3903655e2cce6ad653b9170b847a711e6
3	52	1782932411212	2	pool_answer	{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"royal_flush"},"entrants":[1,2]},"pending":[2,1]},"awards":{"2":1000060},"meter":1000000000000,"posting":12,"at_ms":1798905695611,"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}	\\x30bc8139892ec8d9b0b2bab9ce68080d466f19892d0fb6061a421e2da6d9fbc0
3	53	1782932411293	2	key	{"kind":"key","on":true}	\\x60c19a8477c54486471ea7c90a91cac560a214dc449109a15e3ebc8a02c0a96a
3	54	1782932411305	2	supervisor	{"kind":"supervisor","action":{"action":"reject_prize","seat":2,"reason":"marked","source":"main"}}	\\x94a3c943688139151630850aafe099ea585d96a831d1a9fa49bd91cd42f04571
3	55	1782932411305	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1]}}	\\x5e5ed06649222a7a5f48463b92d0e9eb630124399c49ef2a697928aa7ec816bd
3	56	1782932411338	2	pool_answer	{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1]},"awards":{},"meter":1000060000000,"posting":13,"at_ms":1798905695622,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}	\\x7e708e0a5ebcc0877c81778de6e695f318b433d7a90a3a58fb4ae39a3cccb682
3	57	1782932411387	2	key	{"kind":"key","on":false}	\\x31a9f9af1b61193c837c18220ea7a1c4d9c4a17c9a4812d82bbd15175b433f8f
3	58	1782932411429	2	key	{"kind":"key","on":true}	\\x3856b7267ad2713041e05c5a8023d167d70056e501b90cd9618ddd4277f7f9ae
3	59	1782932411470	2	key	{"kind":"key","on":false}	\\xca9221dc1e129fc12d1ec1bdfc073a849bde5ab67bbb58ebee6327ce5c21639c
3	60	1782932411512	2	key	{"kind":"key","on":true}	\\xe5bddb7d88a1e1091ef8aa3bea4b889ac7fa969255662aab73d095c0e1bda04f
3	61	1782932411553	2	prize_confirmed	{"kind":"prize_confirmed","seat":2,"hand":null,"amount":905,"source":"mystery"}	\\x85476ad3d92fa2450625a449d47ebc47b9caf06e404a9a79018592359768f7ad
3	62	1782932411553	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}}	\\xb9983daead6a6de963ced846885b569a3066f7fae91c5dd92f65b46096f3eb91
3	63	1782932411553	2	pool_answer	{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}},"awards":{},"meter":1000060000000,"posting":14,"at_ms":1798905695640,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}	\\xd32e444b44c97c5862197af31d586aa0f2cf36c98355065eeea6c3c120b977b2
3	64	1782932411633	2	key	{"kind":"key","on":false}	\\x6a81bca92f7fde71b738626f630f7836de15419f231e0d36f4a4ae82a00fc58a
3	65	1782932411675	2	key	{"kind":"key","on":true}	\\x832ceb4871579adf938359bd2eeb2bc91f8ed09ce0bf18282f935d0364feb3f1
3	66	1782932411716	2	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":"four_of_a_kind","amount":100015,"source":"major"}	\\xf2a4fe768ef1efe807418dcd87ed3c39128fb29ad4c632e88d03fe1ae64873c9
3	67	1782932411716	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}}	\\xd5ea23af7e7bd4f6e8f3bb68923da62e796fd95a3baaf1c23324a7196d001697
3	68	1782932411716	2	pool_answer	{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}},"awards":{},"meter":1000060000000,"posting":15,"at_ms":1798905695651,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}	\\x7737d66bbe242ce0dd48d5e7199293d17d779afd434606e794e55361a36727af
3	69	1782932411796	2	key	{"kind":"key","on":false}	\\xb5d7d50d21416d2ef3aa7d158c2519dfb6eacf21dac95e4fe44dc6c2e30a6f0c
3	70	1782932411838	2	key	{"kind":"key","on":true}	\\x201ef3922388df04ea12ca74f75d402634a9bb2cb37da38542f312425409d0c8
3	71	1782932411880	2	prize_confirmed	{"kind":"prize_confirmed","seat":1,"hand":null,"amount":905,"source":"mystery"}	\\x2c6c17c77ae99272b3662454faa4fa1ce6ea03fad3d5703b0207da3fa7d7b041
3	72	1782932411880	2	pool_request	{"kind":"pool_request","request":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}}	\\xb861c3472f20caaf213b9d73363b15db45c42e01236f5ceb1654a000ddcd15d5
3	73	1782932411880	2	slip	{"kind":"slip","number":"T13-2-1-4DB0EEE4","pay":{"seat":1,"source":"major","amount":100015,"hand":"four_of_a_kind","cards":["6c","6d","6h","6s","2c"]},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":1000,"raised":true,"meter_before":100005,"ruled":true}	\\x8a6abf34afbc3ec8f17a2f2c78553fc95493c8acda28d02b142cebd582179f59
3	74	1782932411880	2	slip	{"kind":"slip","number":"T13-2-2-5CAC3C1C","pay":{"seat":1,"source":"mystery","amount":905},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":1000,"raised":true,"meter_before":900,"ruled":true}	\\x091b26419c0269ff5e8bd3315fbb17f74751769fc04b72d6369028d9ae6f2970
3	75	1782932411880	2	slip	{"kind":"slip","number":"T13-2-3-8F322FE0","pay":{"seat":2,"source":"mystery","amount":905},"round_id":"8aef00cae22374c39e2c356b","rules":2,"started_ms":1782932408110,"ante":2000,"raised":true,"meter_before":900,"ruled":true}	\\xd75483d7c7437ae26b66d163a96199ae9806afcf0a3c90c59b67fe09bcf66f32
3	76	1782932411880	2	pool_answer	{"kind":"pool_answer","answer":{"key":"8aef00cae22374c39e2c356b","claim":{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}},"awards":{},"meter":1000060000000,"posting":16,"at_ms":1798905695662,"levels":{"major":{"awards":{"1":100015},"meter":100000000000,"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"awards":{"1":905,"2":905},"meter":900000000,"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true,"2":true}}}}}	\\x78fd2e968eee10265e928dcf6c9df15fe9b98fe6c07c906cf4d8e9525f656d92
3	77	1782932411960	2	key	{"kind":"key","on":false}	\\x0b67b1f13d0621f6e2e215794877165cae14cf2fb6d75dbaa3c17021b096a55e
3	78	1782932412211	2	round	{"kind":"round","arithmetic":1,"number":2,"id":"8aef00cae22374c39e2c356b","revision":0,"rules":2,"status":"settled","started_ms":1782932408110,"dealer":{"cards":["9c","9d","5h","2s","Kd"],"hand":"pair","qualifies":true},"seats":[{"seat":1,"cards":["6c","6d","6h","6s","2c"],"hand":"four_of_a_kind","outcome":"win","ante":1000,"net":41000,"net_antes":41,"raise_odds":20,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"major","amount":100015,"prize_status":"won"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]},{"seat":2,"cards":["As","Ks","Qs","Js","Ts"],"hand":"royal_flush","outcome":"win","ante":2000,"net":402000,"net_antes":201,"raise_odds":100,"side_bets":["jackpot"],"awards":[{"bet":"jackpot","source":"main","amount":0,"prize_status":"rejected"},{"bet":"jackpot","source":"mystery","amount":905,"prize_status":"won","drawn":true}]}],"meters":{"main":1000060,"major":100000,"mystery":900},"totals":{"wagers":4,"wagered":400,"hits":6,"won":113635},"drawn_ms":[373,537,702,868,1031,1197,1362,1526,1691,1857,2029,2194,2360,2523,2689],"timeline":[[0,"deal",0,"",""],[188,"lifted",1,"jackpot",""],[350,"lifted",2,"jackpot",""],[2883,"placed",1,"raise",""],[3048,"placed",2,"raise",""],[3102,"reveal",0,"",""],[3183,"key",0,"on",""],[3195,"supervisor",2,"reject_prize",""],[3277,"key",0,"off",""],[3319,"key",0,"on",""],[3360,"key",0,"off",""],[3402,"key",0,"on",""],[3443,"confirmed",2,"mystery",""],[3523,"key",0,"off",""],[3565,"key",0,"on",""],[3606,"confirmed",1,"four_of_a_kind",""],[3686,"key",0,"off",""],[3728,"key",0,"on",""],[3770,"confirmed",1,"mystery",""],[3850,"key",0,"off",""],[4038,"paid",2,"",""],[4101,"paid",1,"",""],[4101,"end",0,"",""]],"linked":true,"draws":{"mystery":{"1":true,"2":true}}}	\\xd7661e8d7dd53eec062df18f2168a877752bd75e7f0f916b1c3265b8933b23a7
2	10	1782932406215	\N	stopped	{"kind":"stopped"}	\\x21ba872cfb1a614f555e7fc316d059ec579fa34d01fc84e184db2bb43dea99cf
\.

COPY studtable.copied_states (copy, span, at, seq, checkpoint) FROM stdin;
2	0	2027-01-02 16:01:35.81506+00	10	\\x1f8b0800000000000003ed5a3b8f1c451016293fc00111744a9f34cf9dbd9508901d811042d8426875ac7a677b6f879b9d59e671eb63b522b1444482488808f80b44a4400c391129e21f40c057d53d8f5d9f6d6c818decd149733dd5afeaeaaaaf1eb35f7df9f28fafbef6fde7f2cf57d4bb773efaec871bbf7cf8c707df7cfbce4b7fddfbeddeafaf7ff7c6ef5ffffcd38d2f7622598889703d3f1c8d4fe7de589dce17de68e4fa73b50cc6428a73b5d662b213715d143a8bafb89d2f401377debf85010b1d276b959662e2eda528ea54a3b9131b7555a979ca738bfc4aa5b3655a972b31711d478ab22a5472beaa1a6208da32af8b59be9ca9d94592812b8f68759ace56795d629d08af6689b05b404c0229aa55a1757faa0fda369f6d5452601d0966a8e14ab1c2a6b3581558de05b76b757706464a8da157795d8949860de94c2ac501cb243ba7e348516fec2c6c3daf8b4c4cc09cca2a3d5b277809e94ce655dde557222c93bb7a3123b259171b7eace28b4d8e7d7662aef1cf08436be28726d16bac360d1f6b5de9021c62e1cd662d26be5db9d0a52e2e75afc733733745f2a991ff81cc77a25ca9c22e62370237c7b770cd308c3abe979d50ebbccec03d7343237ab7d4f5f23ed46b2eed70da9e3a583e86e5d9b2c8714061ee5a8a4b5d24cbab867ac4821479b1d0b85191e65b5d428b92a2ac304b6797a4a0b4f83ccfea472ae2359a0841de7f64bea6fe295937ad3e1f68a38b8efbd4312255233de17558458c703a83816ef67423df62f00e236912fe931ad839915113ac63950016d05096699e37e3ec308ccb373a8322b71ad6ea599e554532afab24cf20a9c82eb327ae2ad6719cacc04d2f588ecb244bca156baa14a982bc41cceaf59c599306481c6fb1f0951a6b158d743c7602df19cd63cfc1dd5864c0485524d50a674a629e3820cc803087c83f208cf57eff0ac2a449764166bb8493d604faaaa880bb6b58b51b8dbd53df0b1cd78980145b75ae0b367697f19a3d172195f1f225800236ce0e530024bc6e10b91f2c9d2cf40c7e0d4b4c5b383b3b98bcccd305cdf5bbb9fe3f9d6b37c66c15c7e48198d5522bd3609e4b5d55299d16d8a42b76bee824af0d67a253062d732e724d444cceeb82a31443269fc610c8a7bb7eb913a0d67deb9db83c8d0f76fd34f731d808888f9e4fb0fe82b7887378473ae3744a684a6c9fc929629ea609aa919521db365f04c53508e01001f125bdb70232bf15e3719b1ea7f4788f1e63a62d88468f885e436adda619213d2282ad806801f57af4ead3abcf1df4787b0116c4a250db8cf56dea8f7d19066319b99e1c47a7d2758250ba9e83961f05d20d0347ba913392ee3872a5e70481f43c172d3f8aa417066851af378e3ce93bfe58fa9ee34bdf1f45d20f7dff0cd2413c11b3bba363a6719d2aebe03a7fda7ac443d7dab9ccc771a4d8529323253d9bee84895d71479d738520ac077fb0f3de434e6a6bae65474ad4444f719a5318fa6cc20092a509279b50a4e58ca38464ad812eb09ae9943102da25d1c08149f5dcd31122856409b41112517813e0985e3f3ced7aa1a547bd918f19bdc9acdb76e69816dea42aa6855b65379d813302a5e96cb5df76ba2eb288425f1e711ab863ac78a1af987da09c1dee79e0b1252f970d1d71382715d81e3b34d480461b2a5838a06a28452b195cb561816cb82a6a803262b9da8013099122aa9e91b255b219b2ddb1a119cb5a2956364e6fa4f8a45610182b22ad4a01fe11362a4a3928c3e89b3fdb3b1b385b344cb85bb9cda22095ba8a73ca05c51651a9051beb1d00b50639e511ea9ae42a5f905a537a684195f8c0f5b67c300231e430c630a800453a3ebabcadcf083b938613e382989393b6dd380042ecebbd5307d9c4146eb3658a11912190318f410ea8d631d54b081e241ee3db98298be83daf44fea02f20a8e6833c68030d0018ce1b7bd652226d8ee95ad844210d9b9c3180d88c7006a75f513a24b650eefd19bb913246d64c913f6cd7972ece65282c85324d3606d09a105fdc768313177f6fba4178f3d6cd107b216b6e5cb099f5705eacba1ec8ed91e2de1334c29eaf8c57b7f8ca79099df63097789c7c445fda8886722953b6202d6924d5f8f087464cff85b542e664b7cfd6521b1efe3756da30f4a25828949e83869ef7658b8e286eadf28a2b6ebb3664c73d71f44e46c2258c55425131149a2cbe8d269e62283684074f1e1ed800f520f2ea17819e305235a59d27d31d721815c20d1b8bdac48ab32e9321c2b51bb78b1091dc1eedb58283a64350d292e6f105692ce2712ad91da49f23cf0df7fba1663dd4acbbef0443cdfafa8f2743cd7aa8590f5fc586af6293e30f73cfd357b1a1663dd4aca97e3dd4ac9bc2eb50b36e921efa89c4433e5d0f35eba1666d7ef933d4ac879af550b3beef2bff50b37e5a5f96869ab5293c0f356bfee0fd7c7fd27e316bd67f036c246595692d0000
3	0	2027-01-02 16:01:35.748457+00	78	\\x1f8b0800000000000003ed5b5d8ee3c6117ecb6b2e900449e7311c804d4a14a900019cddf5830d1830ec3c0d36428b6a8db843910a7f463b16063e816138c91d9223e400c911025f222fb941beaa6e8aa4a4d9593bbb7e307a1fb4cd6677757575fd7c5dc5f9eb9f3ff9e72fbf5dffe2ab877fffee3f3fb9faefd7bfdafc7ddffee6db3f7ef9d36f6e7f16e87ffce5b7bffedbbf7efefc20b295980b3f91a19c24e93af163156a35594ea2285e25c213376aabc5fc20d2b6aa7491de73bb5ca14ffce1b3e718b0d269b655792de6c18327aa36d7681ec44edd376a99f3dcaabc57f9629db7f546cca5ef7ba26e2a95dd6c9aae738abe75d9568b72bd508bdbac005701f5b579bed8946d0d3a333c1a12d39e80984f3cd16c2aad875343f4edcbc54e6515e87860861ad2131b2cba485505f212dc6ed5eb0518a93586de976d23e60516a43da91c1bacb3e286b6e38976676761e9655b15620ee654d1e8c536c3c394f6641ed56b7ea48e75f65aaf16d46de862c1572abddd9558e720961aff1961684dfcd0247a4cd5aee363ab1b5d814310deedb6621eda2195ae7575a7076f02337757655f18f98f647e10f5465596885d08dc9c9ec2856118757a2e07a1b6655b807bde278d189c52ff96d7a1b7e6d0c6d31ee805cbc7b0bc5857253628cc597be24e57d9fabeeb3d61c11365b5d2385191977b5d438bb2aa6e304b1777a4a0a09deb3b4d3a79c019bf2a31147b1b8819477f225a7b66bd00cfb77d4186b48ded7d8d5362c3304b2474128fd0dfb6607793358b252624fef401ff8e56034d1d2848b9876611ffa4610788b1a47dd8d3eb94a5dce9025a7ad69f96455365cbb6c9ca0262984eba096af50a2c6c75d1a0fb8aa9752fd920acb02eac06a95f5a0c0a3b5eabe3101671b656f76e2c36bb18e476b6ad41dfa3cb34e56ed1eeb01d19f714c66b0fc874272ce32133596194e47def1b1bd7db5d93919e5c9bb3eda4de6b125acccf4be87156dcd2d8a66a35b4a3cce834e1c87665992f58c7ac929392f086a2a310ed610e3566a0ad039198d5e664ac86aeaa6ec19ef4247c6e229350ae7d1506d360a9d3d92a4c67713c9dae627f19c7f14abcc4b4867da28ca1ca700d2be6699d1559bd21e6a1d7b98281a2b368b74bb25c7471e489955efb7eaa741084b3491a263a48c369b484546c28c1485565cd069bcd52debb0b492e248da1820b49c700c0f1e41d84a4b1e3a91b553508d65bf23eb33848c260e2c75222d0edd58d754292833cc31df239c017d94a2f807330e9fa18d9e0d40832d6084cb07f465fc6d811c6c6017ba308069ee20f8e3708f8db0e34c9e978c7669a017283a126d87a22e8b924d0f4fdb93461d93239845ba3652df01b9cc81bf903832a4d095eb12c6aad4c83655beba6c969dbf0a3ba6164899713b8c425a092ced9c39a03205f4e9dd94d5b310637dd137330479481c724f07bb95c5e21f0bfcb12be11eb710d8b72c0505a02d671e4436c311cbdf4aec9c1db267a8d42986edb668d21408e9b07a03b6b539442693e203f98502b5ae1e7637ea456b4c1cfa7f438a55644ad8fe827e01f9af139b53e46f402f14aed0b56edeb70167ad370e6cdfcc08ba3d8937e882828939927c328f0e434883c1925e88ba7332ff083c40b6432f18230f23d04c8d00ba238a188089891323003d3b9ca806d0fa2b9dfd1bdc93c7be2560303be3102522ce55859e93b6b317cf751b706e41bdbc2fb7d5614bd159e9a0c810ec0414899f628bd8019d4c58a19bc8608067602c4d9015a9c817c4936439b312b5a343a848a504dd2aa533344374e9eed8d35c042e21a0e615d1a9d34c44e10ed10b530286734ddb17419b5d0091af67a2c8ef50d680203d460256fb2ad86a3c1ead7d720cb6ae5a181d3209d9331104c9eade1ea840765ec74d8bc0de996dabd1d6075f33688635c3b77b94aede4ceb5f1547f02caddcba36a5bba12da46477cc24d2889226909b10877d90d4f4809da1dae80590de0e6f1ec573a6dcc65aa1b17cc00df8ed3d7ebae3f94c925b2a4c297864f88bb732e261330d7eb0d31d149bf1317cce112c16904fecf09467e342208f99fddfb5896518c8117f6350b20e373bab3195daa8f3183cef584d1980ef69ce0c40fe9d014802aedce8a0f2e94f037f7a231ea8549f5ea04b33267dae377dcdb5be3a549f308070f5c1a3b32765fecb4d855190765630c67313cf1a756410933b247d66b4a208ca384a2cc02251286ce925d243b46768770823de5f3fb75dba425257ec8b360f430aa23f41c03c9491832b99472453e9ad2378f0100b5b7acd934c8c0d06a6481525ad8f8012c6d930dc6c7d814c7023eb069b18ad8c32e1ebc37d1b12ea1a7c46e892d654cc646022b56f2918c1548baec648ff2e4b8c3d186630c4716c4935e9e633480c4d205619a2869846943e6409a1c7287e23499a24700d5dbc9d39ca41567972cea45605c0894f53d8993fc6f9d2253475758785f0a2e5d0f525b68e619dde2affb5ba2f85c8657c195bc9a3cffbdffe2c58b0936804c5d7f2a10d2930af3288c7cca3cc0f0192bc1d5f4d907cfc267f2d91b59b9a47397c88557f18761107cf8c23f25077deb7776991ca48788726f00a1c9999aeb371df3f8cafc5daedd47a80115e9efe04783eb2022e390c72e05efc3bd412f8c293ad7d6b9c8efefda9c5b4316fe29137bab28012b7c240f774ca71a843b46b10446cb86eb2687e31d1ab50cbe4e934923634bf50a82ec803b14e6e6129790906ebbeffec6e2a031434b078d7f28683cce2fbde505eeff301a021f0d3243f64e6e73279c58313911603d826484523665ce296c4a59e4658a5cf801096c245b9a51024c0681940f0faed4ea4aad7d79db955a5da9d5867b576ab55f23b8526b5f9375a556f7f58fc9dcbbaf7fdcd73f5c9470a5d6a70ac2aed47ab99aeb4aadaed46a3e0e70a5d663d9d3955afb52af2bb5ba52ab2bb5ba52ab2bb55eb952ebdb7f49e24aadfc573aefa43e886f08dc1724ef4694aed4eabe423cf916d27d85f8f457883f9e52ebff006c5e3d1bd73a0000
1	0	2027-01-02 16:01:35.834844+00	76	\\x1f8b0800000000000003ed59bd8fe448150f0888f6a495c810a7a3482bb0cbdfcd254848200e21add88b4623abda5d3ded1bb7ddf8636687d648fc0108712790481102a24b117fc0ad0820e33f2038090902440219bff7ca6edb73ddcb9e8e8545ea093c76d9f5ead5abdffbf8bdfec907dffee8ade79b3f2f7ffe95bffcedfd47ea8db71ffff1173f0edffdd31f3efed07cf5fddd6fbff1ebc71f3f7ff483bdc8576221dc38ce9278e904beefc481caccca51c68d57428a2bbd3562b1175957d7a6cceef8be5a614cbcfbddafe38395c9f2ad2e1ab150f752d45d6170bb173b7dd7ea65c173ebea4e17e9bae89a8d58b88e2345d3d63abfdab4c36080b175d5d569b54e757a9d97d04ad1585714e9a6ea1ac889f0684504a300b1f0a56837b531d3a91ec66eab74a7f31a722494a11b578a0d164d335d43bc0b6db7fa590a451a834fefaaae158b120bd29e74810d36797945db91a2dbf5b3b0f4b2ab4bb18072ba6c4dbacdf110d09eeca37ec68f34b0ce9f99554ac3562e167c4f67d7bb0aebecc5d2e09f358631a40f4da2c74cef063db6a635353484e0dd6e2b165eff496d1a53df98c91b65e7eeeafcfbd6fe339bef45b3d1752fa45f08da3c3c85239fe1ab87e7b2177a5b7525b4e77dd21793531adff23af4d61eda7cda3dbd60fb5895d3755d6183c29eb51437a6ced777c3e80315a4a8ea95c1898aa2ba350d5094d74d8b59a6bc21804276616e0c61728f337eafc2a7d8dbc4cc38fa07a6edcf6c34e027b77dc486b48ded5d835362c7b04b24741227e46f3ba8bbc9db7489098913dce3efe03540ea0420455e5e93b8b6ee0c4eb6aa8a9485f6bb22dcf5473920a7df2a8ff27e5891413da87518cb4bb2099d8e95abeb6bb1b870a50b274bdcc473d78ef654a096268b565e16c57110ac626719c7080a97346da3c927fb73829fc0fa2d3b86c22e6ae063c57aaef3326f36b40df8a48d218cfeb2db2ee904e1bd1c81d63a5e2d55e265e12af382046b253af17d05b17d4881585de7ed0636c83376e673683a87a679ca3887a6434ce0b8f21f084df328d4b4ba6e11b4b7706e378ae1b0ca7783204ea4b8d5577d6c7239d873daa350843c93af4c8a7c874917870877694b8726af1034046761413aeb2ca3ecc2d1a331dade9048de515621335038b940b4b28b5c4abab5022e592a256f542948f3bce2d7c84d920c9777f88eca9a2774176c70f916dd29ba3ca5cb3b886f9051ebdb927779a15c577a5128035fc9c889641c79d275bc58bacaf1a5eb858974032f40e8741c8e8c759e513c240d0a9d23a9ed457bb7a360699fa5b83608fe2f0c79143f3938d6e6a63711f608eb5fdbec6e8d89a1dbbc2c47b3cfb23e7441b0ad6123da86cbba9972c5baf58f50d5cadb6a4a276c67ce1e09a5862173ce81844f386ff529aec1c1aeab9aeb3c2b85058463aeb1f9779aaafe6d5222f35bbdc6dc8a752913320ada7c6b004c2c7a71017cf1894bdcc0b60c8738460590af81542161a421a90e6f131876576894b9fcda42a77f99f8980babcf4402117668ccc728c1ba825319ad4ea96c8238061be38c21c6e8b2c0da683a585b904af1bd4e43cd9cce80f746b5e004f1fcc4c73cc732c39811cce0056e47c9d3ba0f7552d7661515f004147c3af5ca920a50e55817c50357aa54c63b834dd26a451e648bd4133eac6f7b37eb2bda89b11b14f419adcdb8c0e27dd9d823acaf5653a0baedb0cc019df7f245b27a448ce280c693a27a4feecd7b69abadb66a99afec0f310bb509872fae5368b7a8d0f04188618a4e2a701d157b0c7a68dbfb908d714378a24dd1fb4d5570e543b1aaa83294557b51a08047d9370b9a511047f7f71f7cf3a3b73e7cf347bffce2e7bff0c6eff7df79febb7ffeec1f7ffddc977ff5a5476fcab4d8bdfdf7f0373f7cfef8a7679a76a66923593ed3b409cffdbfa1699f2d233ea069884c59ec29d7c44b3f5b9ac8847e14c6fe72ed265a87eb2cf6d74cd37a4a8688768292151ac479c2c71009998f292f70fd30d2be3251928599b3a29522f7ccc7cead22dbcdf94437e4dc2a1a3a9747db6dff3d3ee684013183d37ceca6221fef2b4e35b2356a229eaef466b3bc711635255f6ad60bc91daa645b359164b2d5ae43930ced52db573ecefba827d45340042e7b7b8c013e61a24745f953aecce9f2842e318f51a1ced57a448f01dd3da5195cbc475462fb34e6d35baee53d7af4f8c551cee8454a864e28a3c89189174ad7454dedaa102cd157608e0118881b05608e89f2a47292402a153a52f92a948ae8b48a02bc48d04cf35c27969e8244cf07cdf442c752b903cd7c193e84b6dec087264d464b793c1fec7d780b33ced9921782fb32632582856ab89f142510d4743bf4a1f306048fde1242524e34b3af403a4776c654ea7f429d18047cea7ccc7cae38c8913a1d7e3298f22646fd11e234e74c4497d9912c6383690e8c8d61c73863603192009d71d9f1378993eb5ac764c2f660dd538ed73b52af0ff55e876e087b00439e31cea0068a477d26ddfc930a599fff540ab14f17fa8e38d65ed89f786c5542e69d777687eef0cb54238706091539f6d72742e6402afbf33bdab8b281f255f0f78b010953eefe8a01f83a816fd0e575001e907df47713c4dba1c5659b53f3b6d4676a14cc3a88af3a1bbc443fecb58afff396b24d1a4637dc072eab36bdca6f4cc9bde057d6a9e1686da32aea0d8a669fa677e3870abda07f01fd9dabf9641f0000
\.

COPY studtable.copies (number, key, at, role, name, identity) FROM stdin;
1	c38a4e76bb815d17	2027-01-02 16:01:22.337077+00	table12	T12	188c98b05440852ced02e18d
2	9498f5711022fe48	2027-01-02 16:01:22.391943+00	table14	T14	1235689b28a9bd26613baf48
3	7301c4933dba430f	2027-01-02 16:01:22.538251+00	table13	T13	0913149cf908a3ea4b4668d9
\.

COPY studtable.indexed_copies (copy, seq, finished, at) FROM stdin;
3	78	78	2027-01-02 16:01:35.676755+00
1	72	72	2027-01-02 16:01:35.72127+00
2	10	10	2027-01-02 16:01:35.81506+00
\.

COPY studtable.indexed_rounds (copy, seq, at_ms, round, dealer, largest, terms) FROM stdin;
2	9	1782932405499	1	1090549214	{45000,5000,2000,45000,0,0,0,0}	{903812,28384897,134500019,265769771,383617704,506222395,528964959,695725549,810657089,909433950,1002586627,1079526254,1090549214,1138323181,1176119570,1198402435,1203536175,1236001791,1246792877,1273213731,1275543962,1338940128,1366081795,1386512867,1392018018,1471294228,1546591754,1565324149,1584732866,1697084516,1738305969,1771400876,1858512454,1949456023,2006675730}
3	23	1782932405835	1	1090549214	{45000,5000,2000,45000,0,0,0,0}	{903812,28384897,134500019,166280158,244057960,265769771,383617704,426445175,506222395,528964959,695725549,810657089,909433950,937011507,1002586627,1079526254,1090549214,1130275167,1138323181,1176119570,1198402435,1203536175,1236001791,1246792877,1273213731,1275543962,1338940128,1366081795,1386512867,1392018018,1471294228,1546591754,1565324149,1584732866,1685357679,1697084516,1738305969,1771400876,1858512454,1880325472,1949456023,2006675730,2022819879}
1	40	1782932405255	1	1090549214	{2500910,100925,2500910,0,0,0,0,0}	{903812,27198521,77663610,168307816,244057960,248241961,290887315,383617704,426445175,438334456,528964959,568237376,695209176,780890387,808073913,823539881,893199572,893611536,962089800,1044632826,1090549214,1176119570,1197417578,1238908633,1263291573,1273213731,1379283677,1386512867,1392018018,1471294228,1584732866,1685357679,1738305969,1778420786,1844172125,1858512454,1975021912,2011229930,2022819879,2041256327,2055750137,2125318658}
1	62	1782932409121	2	1090549214	{22501000,22501000,0,0,0,0,0,0}	{903812,27198521,260881744,383617704,643243202,679758519,719128723,893611536,924386061,930754728,1005593849,1090549214,1176119570,1386512867,1392018018,1584732866,1685357679,1703180643,1755441191,1762553138,1810165497,1858512454,2015749664,2022819879}
3	78	1782932412211	2	1090549214	{402000,100920,402000,0,0,0,0,0}	{903812,19692988,27198521,52994741,77663610,224823441,244057960,260881744,383617704,426445175,481684239,528964959,694414548,808073913,893611536,922658158,1078462203,1090549214,1176119570,1257401550,1263291573,1273213731,1386512867,1392018018,1433347444,1471294228,1584732866,1685357679,1738305969,1755441191,1778600090,1858512454,1975021912,2011229930,2022819879,2125318658}
1	69	1782932414443	3	1090549214	{3000,1000,2000,3000,0,0,0,0}	{903812,15302315,28384897,265769771,300907200,383617704,506222395,528964959,638397998,1002586627,1079526254,1090549214,1134774268,1138323181,1198402435,1273213731,1275543962,1392018018,1471294228,1546591754,1565324149,1584732866,1697084516,1699157881,1738305969,1771400876,1858512454,1949456023}
\.

COPY studtable.ledger (posting, line, kind, seat, meter, reserve, level) FROM stdin;
\N	1	opening	0	1000000000000	0	main
\N	1	opening	0	100000000000	0	major
\N	1	opening	0	900000000	0	mystery
\N	1	opening	0	100000000000	0	minor
1	1	adjustment	0	50000000	4000000	main
2	1	adjustment	0	10000000	0	major
4	1	adjustment	0	10000000	0	minor
5	1	adjustment	0	23999950000000	0	main
6	1	contribution	0	50000000	4000000	main
6	2	prize	2	-2500005000000	0	main
6	3	contribution	0	10000000	0	major
6	4	prize	1	-100020000000	0	major
6	5	top_up	0	100000000000	0	major
6	6	contribution	0	5000000	0	mystery
6	7	prize	1	-905000000	0	mystery
6	8	top_up	0	900000000	0	mystery
6	9	contribution	0	5000000	0	mystery
6	10	prize	2	-905000000	0	mystery
6	11	top_up	0	900000000	0	mystery
6	12	contribution	0	10000000	0	minor
\N	1	adjustment	0	-100020000000	0	minor
\N	1	adjustment	0	20000000	0	main
11	1	contribution	0	30000000	2000000	main
11	2	prize	1	-22500095000000	0	main
11	3	transfer	0	10000000	-10000000	main
11	4	top_up	0	999990000000	0	main
11	5	contribution	0	5000000	0	major
11	6	contribution	0	5000000	0	mystery
11	7	prize	1	-905000000	0	mystery
11	8	top_up	0	900000000	0	mystery
12	1	contribution	0	60000000	4000000	main
12	2	prize	2	-1000060000000	0	main
12	3	transfer	0	4000000	-4000000	main
12	4	top_up	0	999996000000	0	main
12	5	contribution	0	10000000	0	major
12	6	prize	1	-100015000000	0	major
12	7	top_up	0	100000000000	0	major
12	8	contribution	0	5000000	0	mystery
12	9	prize	1	-905000000	0	mystery
12	10	top_up	0	900000000	0	mystery
12	11	contribution	0	5000000	0	mystery
12	12	prize	2	-905000000	0	mystery
12	13	top_up	0	900000000	0	mystery
13	1	prize	2	1000060000000	0	main
13	2	transfer	0	-4000000	4000000	main
13	3	top_up	0	-999996000000	0	main
17	1	contribution	0	30000000	2000000	main
17	2	prize	1	-1000090000000	0	main
17	3	transfer	0	6000000	-6000000	main
17	4	top_up	0	999994000000	0	main
17	5	contribution	0	5000000	0	major
17	6	contribution	0	5000000	0	mystery
17	7	prize	1	-905000000	0	mystery
17	8	top_up	0	900000000	0	mystery
\.

COPY studtable.ledger_hours (at_ms, level, member, kind, meter, reserve) FROM stdin;
1798905682069	main	0	opening	1000000000000	0
1798905682069	major	0	opening	100000000000	0
1798905682069	mystery	0	opening	900000000	0
1798905682069	minor	0	opening	100000000000	0
1798905600000	main	2	adjustment	50000000	4000000
1798905600000	major	2	adjustment	10000000	0
1798905600000	minor	2	adjustment	10000000	0
1798905600000	main	1	adjustment	23999950000000	0
1798905600000	major	1	prize	-100020000000	0
1798905600000	major	1	top_up	100000000000	0
1798905600000	minor	1	contribution	10000000	0
1798905683463	minor	0	adjustment	-100020000000	0
1798905683463	main	0	adjustment	20000000	0
1798905600000	main	2	contribution	60000000	4000000
1798905600000	major	2	contribution	10000000	0
1798905600000	major	2	prize	-100015000000	0
1798905600000	major	2	top_up	100000000000	0
1798905600000	mystery	2	contribution	10000000	0
1798905600000	mystery	2	prize	-1810000000	0
1798905600000	mystery	2	top_up	1800000000	0
1798905600000	main	2	prize	0	0
1798905600000	main	2	transfer	0	0
1798905600000	main	2	top_up	0	0
1798905600000	main	1	contribution	110000000	8000000
1798905600000	main	1	prize	-26000190000000	0
1798905600000	main	1	transfer	16000000	-16000000
1798905600000	main	1	top_up	1999984000000	0
1798905600000	major	1	contribution	20000000	0
1798905600000	mystery	1	contribution	20000000	0
1798905600000	mystery	1	prize	-3620000000	0
1798905600000	mystery	1	top_up	3600000000	0
\.

COPY studtable.live_tables (role, name, identity, at, backend, summary) FROM stdin;
table13	T13	0913149cf908a3ea4b4668d9	2027-01-02 16:01:35.689601+00	566	{"state":"betting","last_round":2,"dealer_name":"","currency":"USD","limits":{"ante_min":"5.00","ante_max":"500.00","fixed_ante":null,"max_raise_payout":null,"max_round_payout":null},"meters":{"main":"10000.60","major":"1000.00","mystery":"9.00"},"seats":{"1":false,"2":false,"3":false,"4":false,"5":false,"6":false,"7":false},"alarms":[],"warnings":[],"prizes":[],"dead_devices":[],"link":"up","copies":{"server":true},"key_on":false,"to_pay":[]}
table14	T14	1235689b28a9bd26613baf48	2027-01-02 16:01:35.307729+00	487	{"state":"betting","last_round":1,"dealer_name":"","currency":"USD","limits":{"ante_min":"5.00","ante_max":"500.00","fixed_ante":null,"max_raise_payout":null,"max_round_payout":null},"meters":{"main":"10000.70"},"seats":{"1":false,"2":false,"3":false,"4":false,"5":false,"6":false,"7":false},"alarms":[],"warnings":[],"prizes":[],"dead_devices":[],"link":"none","copies":{"server":true},"key_on":false,"to_pay":[]}
table12	T12	188c98b05440852ced02e18d	2027-01-02 16:01:35.783097+00	553	{"state":"verifying","last_round":3,"dealer_name":"","currency":"USD","limits":{"ante_min":"5.00","ante_max":"500.00","fixed_ante":null,"max_raise_payout":null,"max_round_payout":null},"meters":{"main":"10000.00","major":"1000.05","mystery":"9.00"},"seats":{"1":true,"2":false,"3":false,"4":false,"5":false,"6":false,"7":false},"alarms":[],"warnings":[],"prizes":[{"round":4,"seat":1,"source":"main","hand":"royal_flush","amount":"10000.90"},{"round":4,"seat":1,"source":"mystery","hand":null,"amount":"9.05"}],"dead_devices":[],"link":"up","copies":{"server":true},"key_on":false,"to_pay":[]}
\.

COPY studtable.losses (at, role, name, identity, timeline, posting, hash, repair) FROM stdin;
2027-01-02 16:01:24.161739+00	table12	T12	188c98b05440852ced02e18d	0	13	ed751b08fc33c92aee06fbae9a7af53e	1
2027-01-02 16:01:24.175595+00	table13	T13	0913149cf908a3ea4b4668d9	0	13	ed751b08fc33c92aee06fbae9a7af53e	1
\.

COPY studtable.members (number, name, identity, terms, seen_at) FROM stdin;
1	T12	188c98b05440852ced02e18d	2	2027-01-02 16:01:35.504993+00
2	T13	0913149cf908a3ea4b4668d9	2	2027-01-02 16:01:35.53055+00
\.

COPY studtable.migrations (version, at) FROM stdin;
1	2027-01-02 16:01:22.069025+00
2	2027-01-02 16:01:22.069025+00
3	2027-01-02 16:01:22.069025+00
4	2027-01-02 16:01:22.069025+00
5	2027-01-02 16:01:22.069025+00
6	2027-01-02 16:01:22.069025+00
\.

COPY studtable.pool (only_row, simulated, in_force, posting, meter, reserve, floor, opening, contributions, top_ups, adjustments, prizes, timeline, halt, levels) FROM stdin;
t	t	2	17	1000000000000	0	1000000000000	1000000000000	182000000	1999984000000	24000024000000	26000190000000	1	\N	{"major":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":30000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000},"mystery":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":30000000,"top_ups":5400000000,"prizes":5430000000},"minor":{"opening":100000000000,"contributions":10000000,"adjustments":-100010000000}}
\.

COPY studtable.postings (number, at, member, identity, key, revision, first, terms, request, working, meter, bets, reworks, shares, pending, hash, repair, retake) FROM stdin;
1	2027-01-02 16:01:22.587012+00	2	0913149cf908a3ea4b4668d9	join-1	0	1	1	{"type":"adjustment","key":"join-1","meter":50000000,"reserve":4000000,"reason":"joined the pool","by":""}	\N	1000050000000	0	f	f	f	e9bf5b7f55d69297ba4e4a02991e7279	\N	0
2	2027-01-02 16:01:22.601479+00	2	0913149cf908a3ea4b4668d9	join-1-major	0	2	1	{"type":"adjustment","key":"join-1-major","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"major"}	\N	1000050000000	0	f	f	f	3209ed81ba126de4d5343c47fa6c04a1	\N	0
3	2027-01-02 16:01:22.613098+00	2	0913149cf908a3ea4b4668d9	join-1-mystery	0	3	1	{"type":"adjustment","key":"join-1-mystery","meter":0,"reserve":0,"reason":"joined the pool","by":"","level":"mystery"}	\N	1000050000000	0	f	f	f	2ee2d56af1a625d4a2777bf48523f992	\N	0
4	2027-01-02 16:01:22.620548+00	2	0913149cf908a3ea4b4668d9	join-1-minor	0	4	1	{"type":"adjustment","key":"join-1-minor","meter":10000000,"reserve":0,"reason":"joined the pool","by":"","level":"minor"}	\N	1000050000000	0	f	f	f	1e8cf5633d948121e529e2fd8f669656	\N	0
5	2027-01-02 16:01:22.744757+00	1	188c98b05440852ced02e18d	ac1a721fdda0f9ed9bc2b5a8	0	5	1	{"type":"adjustment","key":"ac1a721fdda0f9ed9bc2b5a8","meter":23999950000000,"reserve":0,"reason":"promotion","by":""}	\N	25000000000000	0	f	f	f	08e38c8fad456141f2b74ae9b7d53e78	\N	0
6	2027-01-02 16:01:22.839357+00	1	188c98b05440852ced02e18d	ac864f2ee3f5eae3be679874	1	6	1	{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[2,1]}	{"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"entries":[{"kind":"contribution","meter":50000000,"reserve":4000000},{"kind":"prize","meter":-2500005000000,"seat":2}],"awards":{"2":2500005},"closing":{"meter":22500045000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000004000000,"prizes":2500005000000},"levels":{"major":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100020000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100020},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true,"2":true}},"minor":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100020000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":10000000}}}}	22500045000000	2	f	t	t	db4104f81ff39f9481b36cf900a76019	\N	0
7	2027-01-02 16:01:22.856835+00	1	188c98b05440852ced02e18d	ac864f2ee3f5eae3be679874	2	6	1	{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1]}	{"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"entries":[{"kind":"contribution","meter":50000000,"reserve":4000000},{"kind":"prize","meter":-2500005000000,"seat":2}],"awards":{"2":2500005},"closing":{"meter":22500045000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000004000000,"prizes":2500005000000},"levels":{"major":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100020000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100020},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true,"2":true}},"minor":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100020000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":10000000}}}}	22500045000000	0	f	t	t	b8ad15825aeb3318597159665c4a16ef	\N	0
8	2027-01-02 16:01:22.903293+00	1	188c98b05440852ced02e18d	ac864f2ee3f5eae3be679874	3	6	1	{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}	{"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"entries":[{"kind":"contribution","meter":50000000,"reserve":4000000},{"kind":"prize","meter":-2500005000000,"seat":2}],"awards":{"2":2500005},"closing":{"meter":22500045000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000004000000,"prizes":2500005000000},"levels":{"major":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100020000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100020},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true,"2":true}},"minor":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100020000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":10000000}}}}	22500045000000	0	f	t	t	f5462f66f0daf191b194538cb32c8c3f	\N	0
9	2027-01-02 16:01:22.951781+00	1	188c98b05440852ced02e18d	ac864f2ee3f5eae3be679874	4	6	1	{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}	{"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"entries":[{"kind":"contribution","meter":50000000,"reserve":4000000},{"kind":"prize","meter":-2500005000000,"seat":2}],"awards":{"2":2500005},"closing":{"meter":22500045000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000004000000,"prizes":2500005000000},"levels":{"major":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100020000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100020},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true,"2":true}},"minor":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100020000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":10000000}}}}	22500045000000	0	f	t	t	d152879e17b8bae7fa073a3f2c14dc63	\N	0
10	2027-01-02 16:01:22.977333+00	1	188c98b05440852ced02e18d	ac864f2ee3f5eae3be679874	5	6	1	{"type":"claim","key":"ac864f2ee3f5eae3be679874","round":1,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"straight_flush"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}	{"opening":{"meter":25000000000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"adjustments":24000004000000},"entries":[{"kind":"contribution","meter":50000000,"reserve":4000000},{"kind":"prize","meter":-2500005000000,"seat":2}],"awards":{"2":2500005},"closing":{"meter":22500045000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000004000000,"prizes":2500005000000},"levels":{"major":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100020000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100020},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"draws":{"1":true,"2":true}},"minor":{"opening":{"meter":100010000000,"floor":100000000000,"opening":100000000000,"adjustments":10000000},"entries":[{"kind":"contribution","meter":10000000}],"awards":{},"closing":{"meter":100020000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":10000000}}}}	22500045000000	0	f	t	f	75caad64d0bed6031eb6a354dc4a9b20	\N	0
11	2027-01-02 16:01:23.729+00	1	188c98b05440852ced02e18d	9f0f065eaaa1907d1c117ff3	3	11	2	{"type":"claim","key":"9f0f065eaaa1907d1c117ff3","round":2,"revision":3,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[],"confirmed":{"mystery":[1]}}	{"opening":{"meter":22500065000000,"reserve":8000000,"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":24000024000000,"prizes":2500005000000},"entries":[{"kind":"contribution","meter":30000000,"reserve":2000000},{"kind":"prize","meter":-22500095000000,"seat":1},{"kind":"transfer","meter":10000000,"reserve":-10000000},{"kind":"top_up","meter":999990000000}],"awards":{"1":22500095},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":10000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":5000000}],"awards":{},"closing":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"prizes":1810000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000}],"awards":{"1":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"draws":{"1":true}}}}	1000000000000	1	f	t	f	0a2460c61bcacaa7e68cdcb4aad96ab0	1	0
12	2027-01-02 16:01:35.611061+00	2	0913149cf908a3ea4b4668d9	8aef00cae22374c39e2c356b	1	12	2	{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":1,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind","2":"royal_flush"},"entrants":[1,2]},"pending":[2,1]}	{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000},{"kind":"prize","meter":-1000060000000,"seat":2},{"kind":"transfer","meter":4000000,"reserve":-4000000},{"kind":"top_up","meter":999996000000}],"awards":{"2":1000060},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":1999986000000,"adjustments":24000024000000,"prizes":26000160000000},"levels":{"major":{"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100015000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100015},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true,"2":true}}}}	1000000000000	2	f	t	t	88cf6e7199ff1f014610cfc107d5bdda	\N	0
13	2027-01-02 16:01:35.622001+00	2	0913149cf908a3ea4b4668d9	8aef00cae22374c39e2c356b	2	12	2	{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":2,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1]}	{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"awards":{},"closing":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100015000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100015},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true,"2":true}}}}	1000060000000	0	t	t	t	ff5564d42605be694afcdfd06dfdbe24	\N	0
14	2027-01-02 16:01:35.639501+00	2	0913149cf908a3ea4b4668d9	8aef00cae22374c39e2c356b	3	12	2	{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":3,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[1],"confirmed":{"mystery":[2]}}	{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"awards":{},"closing":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100015000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100015},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true,"2":true}}}}	1000060000000	0	f	t	t	cbd3ee6087d0251c1ec16e4514415eca	\N	0
15	2027-01-02 16:01:35.650738+00	2	0913149cf908a3ea4b4668d9	8aef00cae22374c39e2c356b	4	12	2	{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":4,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2]}}	{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"awards":{},"closing":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100015000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100015},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true,"2":true}}}}	1000060000000	0	f	t	t	583d9fef5a09f071f8734351f3b30923	\N	0
16	2027-01-02 16:01:35.662275+00	2	0913149cf908a3ea4b4668d9	8aef00cae22374c39e2c356b	5	12	2	{"type":"claim","key":"8aef00cae22374c39e2c356b","round":2,"revision":5,"stakes":{"bets":2,"winners":{"1":"four_of_a_kind"},"entrants":[1,2]},"pending":[],"confirmed":{"mystery":[2,1]}}	{"opening":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":86000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":60000000,"reserve":4000000}],"awards":{},"closing":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"levels":{"major":{"opening":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":15000000,"top_ups":100000000000,"adjustments":10000000,"prizes":100020000000},"entries":[{"kind":"contribution","meter":10000000},{"kind":"prize","meter":-100015000000,"seat":1},{"kind":"top_up","meter":100000000000}],"awards":{"1":100015},"closing":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":15000000,"top_ups":2700000000,"prizes":2715000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000},{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":2},{"kind":"top_up","meter":900000000}],"awards":{"1":905,"2":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"draws":{"1":true,"2":true}}}}	1000060000000	0	f	t	f	c8321e8b4cbe7e647684bf19aa6fc84f	\N	0
17	2027-01-02 16:01:35.740685+00	1	188c98b05440852ced02e18d	fa8db293c6dc359d809a9442	1	17	2	{"type":"claim","key":"fa8db293c6dc359d809a9442","round":4,"revision":1,"stakes":{"bets":1,"winners":{"1":"royal_flush"},"entrants":[1]},"pending":[1]}	{"opening":{"meter":1000060000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":150000000,"top_ups":999990000000,"adjustments":24000024000000,"prizes":25000100000000},"entries":[{"kind":"contribution","meter":30000000,"reserve":2000000},{"kind":"prize","meter":-1000090000000,"seat":1},{"kind":"transfer","meter":6000000,"reserve":-6000000},{"kind":"top_up","meter":999994000000}],"awards":{"1":1000090},"closing":{"meter":1000000000000,"floor":1000000000000,"opening":1000000000000,"contributions":182000000,"top_ups":1999984000000,"adjustments":24000024000000,"prizes":26000190000000},"levels":{"major":{"opening":{"meter":100000000000,"floor":100000000000,"opening":100000000000,"contributions":25000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000},"entries":[{"kind":"contribution","meter":5000000}],"awards":{},"closing":{"meter":100005000000,"floor":100000000000,"opening":100000000000,"contributions":30000000,"top_ups":200000000000,"adjustments":10000000,"prizes":200035000000}},"mystery":{"opening":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":25000000,"top_ups":4500000000,"prizes":4525000000},"entries":[{"kind":"contribution","meter":5000000},{"kind":"prize","meter":-905000000,"seat":1},{"kind":"top_up","meter":900000000}],"awards":{"1":905},"closing":{"meter":900000000,"floor":900000000,"opening":900000000,"contributions":30000000,"top_ups":5400000000,"prizes":5430000000},"draws":{"1":true}}}}	1000000000000	1	f	t	t	91931f0a3252bec7d3c78855d80b888d	\N	0
\.

COPY studtable.releases (at, role, reason, member, identity) FROM stdin;
\.

COPY studtable.repairs (timeline, at, role, reason, resent, waived, postings, top_up) FROM stdin;
1	2027-01-02 16:01:34.573651+00	jackpot_owner	restored	{0913149cf908a3ea4b4668d9,188c98b05440852ced02e18d}	{}	1	0
\.

COPY studtable.summaries (copy, first, last, earliest_ms, latest_ms, largest, terms, summary) FROM stdin;
2	1	10	1782932400000	1782932406215	45000	{903812,28384897,134500019,265769771,383617704,506222395,528964959,695725549,810657089,909433950,1002586627,1079526254,1090549214,1138323181,1176119570,1198402435,1203536175,1236001791,1246792877,1273213731,1275543962,1338940128,1366081795,1386512867,1392018018,1471294228,1546591754,1565324149,1584732866,1697084516,1738305969,1771400876,1858512454,1949456023,2006675730}	{"first":1,"last":10,"earliest_ms":1782932400000,"latest_ms":1782932406215,"dealers":{"":{"rounds":1,"timed_rounds":1,"playing_ms":4429,"hands":3,"antes":6000,"handle":14000,"win":-48000,"wagers":2,"wagered":200,"hits":1,"won":10000,"house_paid":10000}},"seats":{"1":{"rounds":1,"hands":1,"antes":1000,"handle":3000,"win":-5000},"2":{"rounds":1,"hands":1,"antes":2000,"handle":2000,"win":2000,"wagers":1,"wagered":100},"3":{"rounds":1,"hands":1,"antes":3000,"handle":9000,"win":-45000,"wagers":1,"wagered":100,"hits":1,"won":10000,"house_paid":10000}},"moved":{"main":{"meter":1000070000000,"reserve":4000000,"opening":1000000000000,"contributions":74000000}},"closing":{"main":{"meter":1000070000000,"reserve":4000000,"floor":1000000000000,"opening":1000000000000,"contributions":74000000}}}
3	1	78	1782932400000	1782932412211	402000	{903812,19692988,27198521,28384897,52994741,77663610,134500019,166280158,224823441,244057960,260881744,265769771,383617704,426445175,481684239,506222395,528964959,694414548,695725549,808073913,810657089,893611536,909433950,922658158,937011507,1002586627,1078462203,1079526254,1090549214,1130275167,1138323181,1176119570,1198402435,1203536175,1236001791,1246792877,1257401550,1263291573,1273213731,1275543962,1338940128,1366081795,1386512867,1392018018,1433347444,1471294228,1546591754,1565324149,1584732866,1685357679,1697084516,1738305969,1755441191,1771400876,1778600090,1858512454,1880325472,1949456023,1975021912,2006675730,2011229930,2022819879,2125318658}	{"first":1,"last":78,"earliest_ms":1782932400000,"latest_ms":1782932412211,"dealers":{"":{"rounds":2,"timed_rounds":2,"playing_ms":11155,"hands":5,"antes":9000,"handle":23000,"win":-491000,"wagers":4,"wagered":400,"hits":6,"won":113635,"house_paid":10000}},"seats":{"1":{"rounds":2,"hands":2,"antes":2000,"handle":6000,"win":-46000,"wagers":1,"wagered":100,"hits":2,"won":100920},"2":{"rounds":2,"hands":2,"antes":4000,"handle":8000,"win":-400000,"wagers":2,"wagered":200,"hits":2,"won":1810},"3":{"rounds":1,"hands":1,"antes":3000,"handle":9000,"win":-45000,"wagers":1,"wagered":100,"hits":2,"won":10905,"house_paid":10000}},"moved":{"main":{"opening":1000000000000,"contributions":54000000,"adjustments":-1000054000000},"major":{"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"mystery":{"opening":900000000,"contributions":10000000,"top_ups":1800000000,"adjustments":-900000000,"prizes":1810000000},"minor":{"opening":100000000000,"contributions":10000000,"adjustments":-100010000000}},"closing":{"main":{"floor":1000000000000,"opening":1000000000000,"contributions":54000000,"adjustments":-1000054000000},"major":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000},"mystery":{"floor":900000000,"opening":900000000,"contributions":10000000,"top_ups":1800000000,"adjustments":-900000000,"prizes":1810000000},"minor":{"floor":100000000000,"opening":100000000000,"contributions":10000000,"adjustments":-100010000000}},"adjustments":[[1782932406779,"main",-1000054000000,"",""],[1782932406779,"major",-100010000000,"",""],[1782932406779,"mystery",-900000000,"",""],[1782932406779,"minor",-100010000000,"",""]],"exceptions":[[28,1782932406779,null,"meter_adjustment","",{"kind":"supervisor","action":{"action":"join_pool"}}],[46,1782932406988,null,"rules_change","",{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}],[54,1782932411305,2,"override","",{"kind":"supervisor","action":{"action":"reject_prize","seat":2,"reason":"marked","source":"main"}}]]}
1	1	72	1782932400000	1782932414625	22501000	{903812,15302315,27198521,28384897,77663610,168307816,244057960,248241961,260881744,265769771,290887315,300907200,383617704,426445175,438334456,506222395,528964959,568237376,638397998,643243202,679758519,695209176,719128723,780890387,808073913,823539881,893199572,893611536,924386061,930754728,962089800,1002586627,1005593849,1044632826,1079526254,1090549214,1134774268,1138323181,1176119570,1197417578,1198402435,1238908633,1263291573,1273213731,1275543962,1379283677,1386512867,1392018018,1471294228,1546591754,1565324149,1584732866,1685357679,1697084516,1699157881,1703180643,1738305969,1755441191,1762553138,1771400876,1778420786,1810165497,1844172125,1858512454,1949456023,1975021912,2011229930,2015749664,2022819879,2041256327,2055750137,2125318658}	{"first":1,"last":72,"earliest_ms":1782932400000,"latest_ms":1782932414625,"dealers":{"":{"rounds":3,"void_rounds":1,"timed_rounds":3,"playing_ms":13317,"hands":3,"antes":4000,"handle":12000,"win":-444000,"wagers":3,"wagered":300,"hits":6,"won":25102835}},"seats":{"1":{"rounds":3,"void_rounds":1,"hands":2,"antes":2000,"handle":6000,"win":-242000,"wagers":2,"wagered":200,"hits":4,"won":22601925},"2":{"rounds":2,"void_rounds":1,"hands":1,"antes":2000,"handle":6000,"win":-202000,"wagers":1,"wagered":100,"hits":2,"won":2500910},"3":{"rounds":1,"void_rounds":1}},"exceptions":[[5,1782932400220,null,"meter_adjustment","",{"kind":"supervisor","action":{"action":"adjust_meter","meter":25000000,"reason":"promotion"}}],[43,1782932405982,null,"rules_change","",{"kind":"rules","number":2,"game":{"currency":{"code":"USD","decimals":2},"rules":{"paytable":{"royal_flush":100,"straight_flush":50,"four_of_a_kind":20,"full_house":7,"flush":5,"straight":4,"three_of_a_kind":3,"two_pair":2,"pair":1,"high_card":1},"max_raise_payout":null,"deal":"singles","up_card":5,"burn":0,"ante_min":500,"ante_max":50000,"fixed_ante":null},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}}],[68,1782932414443,3,"void","",{"kind":"supervisor","action":{"action":"void_round","reason":"not_given"}}]]}
\.

COPY studtable.terms (number, at, role, reason, terms) FROM stdin;
1	2027-01-02 16:01:22.069025+00	jackpot_owner	link init	{"currency":{"code":"USD","decimals":2},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":250000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905},"minor":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"flush":{"share_ppm":1000000}}}}}}
2	2027-01-02 16:01:23.079888+00	jackpot_owner	no minor level	{"currency":{"code":"USD","decimals":2},"jackpot":{"bet":100,"seed":1000000,"cap":null,"meter_rate_ppm":300000,"reserve_rate_ppm":20000,"prizes":{"royal_flush":{"share_ppm":1000000},"straight_flush":{"share_ppm":100000},"four_of_a_kind":{"amount":50000},"full_house":{"amount":10000},"flush":{"amount":5000}},"fixed_prizes_from":"house","verify_from":"four_of_a_kind","order":"lowest_first","envy":{},"levels":{"major":{"seed":100000,"meter_rate_ppm":50000,"prizes":{"four_of_a_kind":{"share_ppm":1000000}}},"mystery":{"seed":900,"meter_rate_ppm":50000,"must_hit_by":905}}}}
\.

COPY studtable.totals (member, terms, postings, bets, meter, reserve, contributions, top_ups, adjustments, prizes, level) FROM stdin;
2	1	1	0	10000000	0	0	0	10000000	0	major
2	1	1	0	0	0	0	0	0	0	mystery
2	1	4	0	50000000	4000000	0	0	54000000	0	main
2	1	1	0	10000000	0	0	0	10000000	0	minor
1	1	6	2	21499995000000	4000000	54000000	0	23999950000000	2500005000000	main
1	1	5	2	-10000000	0	10000000	100000000000	0	100020000000	major
1	1	5	2	0	0	10000000	1800000000	0	1810000000	mystery
1	1	5	2	10000000	0	10000000	0	0	0	minor
2	2	5	2	60000000	4000000	64000000	0	0	0	main
2	2	5	2	-5000000	0	10000000	100000000000	0	100015000000	major
2	2	5	2	0	0	10000000	1800000000	0	1810000000	mystery
1	2	2	2	-21500125000000	-12000000	64000000	1999984000000	0	23500185000000	main
1	2	2	2	10000000	0	10000000	0	0	0	major
1	2	2	2	0	0	10000000	1800000000	0	1810000000	mystery
\.

SELECT pg_catalog.setval('studtable.copies_number_seq', 3, true);

SELECT pg_catalog.setval('studtable.members_number_seq', 2, true);

ALTER TABLE ONLY studtable.copied_records
    ADD CONSTRAINT copied_records_pkey PRIMARY KEY (copy, seq);

ALTER TABLE ONLY studtable.copied_states
    ADD CONSTRAINT copied_states_pkey PRIMARY KEY (copy, span);

ALTER TABLE ONLY studtable.copies
    ADD CONSTRAINT copies_key_key UNIQUE (key);

ALTER TABLE ONLY studtable.copies
    ADD CONSTRAINT copies_pkey PRIMARY KEY (number);

ALTER TABLE ONLY studtable.indexed_copies
    ADD CONSTRAINT indexed_copies_pkey PRIMARY KEY (copy);

ALTER TABLE ONLY studtable.indexed_rounds
    ADD CONSTRAINT indexed_rounds_pkey PRIMARY KEY (copy, seq);

ALTER TABLE ONLY studtable.ledger_hours
    ADD CONSTRAINT ledger_hours_pkey PRIMARY KEY (at_ms, level, member, kind);

ALTER TABLE ONLY studtable.ledger
    ADD CONSTRAINT ledger_posting_line_key UNIQUE (posting, line);

ALTER TABLE ONLY studtable.live_tables
    ADD CONSTRAINT live_tables_pkey PRIMARY KEY (role, name, identity);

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
    ADD CONSTRAINT postings_identity_key_revision_retake_key UNIQUE (identity, key, revision, retake);

ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (number);

ALTER TABLE ONLY studtable.repairs
    ADD CONSTRAINT repairs_pkey PRIMARY KEY (timeline);

ALTER TABLE ONLY studtable.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (copy, first);

ALTER TABLE ONLY studtable.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (number);

ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (member, terms, level);

CREATE INDEX copied_records_copy_kind_seq_idx ON studtable.copied_records USING btree (copy, kind, seq);

CREATE INDEX copied_records_copy_round_idx ON studtable.copied_records USING btree (copy, round) WHERE (round IS NOT NULL);

CREATE INDEX copied_records_copy_seq_idx ON studtable.copied_records USING btree (copy, seq) WHERE (at_ms < '1577836800000'::bigint);

CREATE INDEX copied_rounds ON studtable.copied_records USING btree (copy, round) WHERE (kind = 'round'::text);

CREATE INDEX copies_name_idx ON studtable.copies USING btree (name);

CREATE INDEX indexed_rounds_copy_at_ms_seq_idx ON studtable.indexed_rounds USING btree (copy, at_ms, seq);

CREATE INDEX indexed_rounds_copy_dealer_at_ms_seq_idx ON studtable.indexed_rounds USING btree (copy, dealer, at_ms, seq);

CREATE INDEX ledger_posting_idx ON studtable.ledger USING btree (posting) WHERE (kind = 'adjustment'::text);

CREATE INDEX postings_at_idx ON studtable.postings USING btree (at);

CREATE INDEX postings_number_idx ON studtable.postings USING btree (number) WHERE reworks;

CREATE INDEX postings_number_idx1 ON studtable.postings USING btree (number) WHERE shares;

CREATE INDEX postings_number_idx2 ON studtable.postings USING btree (number) WHERE pending;

CREATE INDEX winning_postings ON studtable.postings USING btree (first) WHERE ((working)::jsonb @? '$.**."awards".*'::jsonpath);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON studtable.copied_records FOR EACH STATEMENT EXECUTE FUNCTION studtable.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON studtable.copied_states FOR EACH STATEMENT EXECUTE FUNCTION studtable.refuse_change();

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON studtable.copies FOR EACH STATEMENT EXECUTE FUNCTION studtable.refuse_change();

CREATE TRIGGER forward_only BEFORE UPDATE ON studtable.copied_states FOR EACH ROW WHEN ((new.seq < old.seq)) EXECUTE FUNCTION studtable.refuse_change();

CREATE TRIGGER summed AFTER INSERT ON studtable.ledger FOR EACH ROW EXECUTE FUNCTION studtable.sum_ledger();

ALTER TABLE ONLY studtable.copied_records
    ADD CONSTRAINT copied_records_copy_fkey FOREIGN KEY (copy) REFERENCES studtable.copies(number);

ALTER TABLE ONLY studtable.copied_states
    ADD CONSTRAINT copied_states_copy_fkey FOREIGN KEY (copy) REFERENCES studtable.copies(number);

ALTER TABLE ONLY studtable.indexed_copies
    ADD CONSTRAINT indexed_copies_copy_fkey FOREIGN KEY (copy) REFERENCES studtable.copies(number);

ALTER TABLE ONLY studtable.ledger
    ADD CONSTRAINT ledger_posting_fkey FOREIGN KEY (posting) REFERENCES studtable.postings(number);

ALTER TABLE ONLY studtable.losses
    ADD CONSTRAINT losses_repair_fkey FOREIGN KEY (repair) REFERENCES studtable.repairs(timeline);

ALTER TABLE ONLY studtable.members
    ADD CONSTRAINT members_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);

ALTER TABLE ONLY studtable.pool
    ADD CONSTRAINT pool_terms_fkey FOREIGN KEY (in_force) REFERENCES studtable.terms(number);

ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);

ALTER TABLE ONLY studtable.postings
    ADD CONSTRAINT postings_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);

ALTER TABLE ONLY studtable.releases
    ADD CONSTRAINT releases_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);

ALTER TABLE ONLY studtable.summaries
    ADD CONSTRAINT summaries_copy_fkey FOREIGN KEY (copy) REFERENCES studtable.copies(number);

ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_member_fkey FOREIGN KEY (member) REFERENCES studtable.members(number);

ALTER TABLE ONLY studtable.totals
    ADD CONSTRAINT totals_terms_fkey FOREIGN KEY (terms) REFERENCES studtable.terms(number);

ALTER TABLE studtable.copied_records ENABLE ROW LEVEL SECURITY;

ALTER TABLE studtable.copied_states ENABLE ROW LEVEL SECURITY;

ALTER TABLE studtable.copies ENABLE ROW LEVEL SECURITY;

ALTER TABLE studtable.indexed_copies ENABLE ROW LEVEL SECURITY;

ALTER TABLE studtable.indexed_rounds ENABLE ROW LEVEL SECURITY;

ALTER TABLE studtable.live_tables ENABLE ROW LEVEL SECURITY;

CREATE POLICY own ON studtable.copied_records USING ((EXISTS ( SELECT
   FROM studtable.copies
  WHERE ((copies.number = copied_records.copy) AND (copies.role = SESSION_USER)))));

CREATE POLICY own ON studtable.copied_states USING ((EXISTS ( SELECT
   FROM studtable.copies
  WHERE ((copies.number = copied_states.copy) AND (copies.role = SESSION_USER)))));

CREATE POLICY own ON studtable.copies USING ((role = SESSION_USER));

CREATE POLICY own ON studtable.indexed_copies USING ((EXISTS ( SELECT
   FROM studtable.copies
  WHERE ((copies.number = indexed_copies.copy) AND (copies.role = SESSION_USER)))));

CREATE POLICY own ON studtable.indexed_rounds USING ((EXISTS ( SELECT
   FROM studtable.copies
  WHERE ((copies.number = indexed_rounds.copy) AND (copies.role = SESSION_USER)))));

CREATE POLICY own ON studtable.live_tables USING ((role = SESSION_USER));

CREATE POLICY own ON studtable.summaries USING ((EXISTS ( SELECT
   FROM studtable.copies
  WHERE ((copies.number = summaries.copy) AND (copies.role = SESSION_USER)))));

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.copied_records FOR SELECT TO floor USING (true);

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.copies FOR SELECT TO floor USING (true);

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.indexed_copies FOR SELECT TO floor USING (true);

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.indexed_rounds FOR SELECT TO floor USING (true);

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.live_tables FOR SELECT TO floor USING (true);

CREATE POLICY reader_7515875808ef6219fa6fd725e2105588 ON studtable.summaries FOR SELECT TO floor USING (true);

CREATE POLICY shown ON studtable.live_tables FOR SELECT USING (true);

ALTER TABLE studtable.summaries ENABLE ROW LEVEL SECURITY;

REVOKE CONNECT,TEMPORARY ON DATABASE jackpots FROM PUBLIC;
GRANT CONNECT ON DATABASE jackpots TO table12;
GRANT CONNECT ON DATABASE jackpots TO table13;
GRANT CONNECT ON DATABASE jackpots TO table14;
GRANT CONNECT ON DATABASE jackpots TO floor;

GRANT USAGE ON SCHEMA studtable TO table12;
GRANT USAGE ON SCHEMA studtable TO table13;
GRANT USAGE ON SCHEMA studtable TO table14;
GRANT USAGE ON SCHEMA studtable TO floor;

REVOKE ALL ON FUNCTION studtable.sum_ledger() FROM PUBLIC;

GRANT SELECT ON TABLE studtable.closures TO table12;
GRANT SELECT ON TABLE studtable.closures TO table13;
GRANT SELECT ON TABLE studtable.closures TO table14;
GRANT SELECT ON TABLE studtable.closures TO floor;

GRANT SELECT,INSERT ON TABLE studtable.copied_records TO table12;
GRANT SELECT,INSERT ON TABLE studtable.copied_records TO table13;
GRANT SELECT,INSERT ON TABLE studtable.copied_records TO table14;
GRANT SELECT ON TABLE studtable.copied_records TO floor;

GRANT SELECT,INSERT ON TABLE studtable.copied_states TO table12;
GRANT SELECT,INSERT ON TABLE studtable.copied_states TO table13;
GRANT SELECT,INSERT ON TABLE studtable.copied_states TO table14;

GRANT UPDATE(at) ON TABLE studtable.copied_states TO table12;
GRANT UPDATE(at) ON TABLE studtable.copied_states TO table13;
GRANT UPDATE(at) ON TABLE studtable.copied_states TO table14;

GRANT UPDATE(seq) ON TABLE studtable.copied_states TO table12;
GRANT UPDATE(seq) ON TABLE studtable.copied_states TO table13;
GRANT UPDATE(seq) ON TABLE studtable.copied_states TO table14;

GRANT UPDATE(checkpoint) ON TABLE studtable.copied_states TO table12;
GRANT UPDATE(checkpoint) ON TABLE studtable.copied_states TO table13;
GRANT UPDATE(checkpoint) ON TABLE studtable.copied_states TO table14;

GRANT SELECT ON TABLE studtable.copies TO table12;
GRANT SELECT ON TABLE studtable.copies TO table13;
GRANT SELECT ON TABLE studtable.copies TO table14;
GRANT SELECT ON TABLE studtable.copies TO floor;

GRANT INSERT(key) ON TABLE studtable.copies TO table12;
GRANT INSERT(key) ON TABLE studtable.copies TO table13;
GRANT INSERT(key) ON TABLE studtable.copies TO table14;

GRANT INSERT(name) ON TABLE studtable.copies TO table12;
GRANT INSERT(name) ON TABLE studtable.copies TO table13;
GRANT INSERT(name) ON TABLE studtable.copies TO table14;

GRANT INSERT(identity) ON TABLE studtable.copies TO table12;
GRANT INSERT(identity) ON TABLE studtable.copies TO table13;
GRANT INSERT(identity) ON TABLE studtable.copies TO table14;

GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_copies TO table12;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_copies TO table13;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_copies TO table14;
GRANT SELECT ON TABLE studtable.indexed_copies TO floor;

GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_rounds TO table12;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_rounds TO table13;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.indexed_rounds TO table14;
GRANT SELECT ON TABLE studtable.indexed_rounds TO floor;

GRANT SELECT,INSERT ON TABLE studtable.ledger TO table12;
GRANT SELECT,INSERT ON TABLE studtable.ledger TO table13;
GRANT SELECT,INSERT ON TABLE studtable.ledger TO table14;
GRANT SELECT ON TABLE studtable.ledger TO floor;

GRANT SELECT ON TABLE studtable.ledger_hours TO table12;
GRANT SELECT ON TABLE studtable.ledger_hours TO table13;
GRANT SELECT ON TABLE studtable.ledger_hours TO table14;
GRANT SELECT ON TABLE studtable.ledger_hours TO floor;

GRANT SELECT ON TABLE studtable.live_tables TO table12;
GRANT SELECT ON TABLE studtable.live_tables TO table13;
GRANT SELECT ON TABLE studtable.live_tables TO table14;
GRANT SELECT ON TABLE studtable.live_tables TO floor;

GRANT INSERT(name) ON TABLE studtable.live_tables TO table12;
GRANT INSERT(name) ON TABLE studtable.live_tables TO table13;
GRANT INSERT(name) ON TABLE studtable.live_tables TO table14;

GRANT INSERT(identity) ON TABLE studtable.live_tables TO table12;
GRANT INSERT(identity) ON TABLE studtable.live_tables TO table13;
GRANT INSERT(identity) ON TABLE studtable.live_tables TO table14;

GRANT UPDATE(at) ON TABLE studtable.live_tables TO table12;
GRANT UPDATE(at) ON TABLE studtable.live_tables TO table13;
GRANT UPDATE(at) ON TABLE studtable.live_tables TO table14;

GRANT UPDATE(backend) ON TABLE studtable.live_tables TO table12;
GRANT UPDATE(backend) ON TABLE studtable.live_tables TO table13;
GRANT UPDATE(backend) ON TABLE studtable.live_tables TO table14;

GRANT INSERT(summary),UPDATE(summary) ON TABLE studtable.live_tables TO table12;
GRANT INSERT(summary),UPDATE(summary) ON TABLE studtable.live_tables TO table13;
GRANT INSERT(summary),UPDATE(summary) ON TABLE studtable.live_tables TO table14;

GRANT SELECT ON TABLE studtable.losses TO table12;
GRANT SELECT ON TABLE studtable.losses TO table13;
GRANT SELECT ON TABLE studtable.losses TO table14;
GRANT SELECT ON TABLE studtable.losses TO floor;

GRANT SELECT,INSERT ON TABLE studtable.members TO table12;
GRANT SELECT,INSERT ON TABLE studtable.members TO table13;
GRANT SELECT,INSERT ON TABLE studtable.members TO table14;
GRANT SELECT ON TABLE studtable.members TO floor;

GRANT UPDATE(identity) ON TABLE studtable.members TO table12;
GRANT UPDATE(identity) ON TABLE studtable.members TO table13;
GRANT UPDATE(identity) ON TABLE studtable.members TO table14;

GRANT UPDATE(terms) ON TABLE studtable.members TO table12;
GRANT UPDATE(terms) ON TABLE studtable.members TO table13;
GRANT UPDATE(terms) ON TABLE studtable.members TO table14;

GRANT UPDATE(seen_at) ON TABLE studtable.members TO table12;
GRANT UPDATE(seen_at) ON TABLE studtable.members TO table13;
GRANT UPDATE(seen_at) ON TABLE studtable.members TO table14;

GRANT SELECT ON TABLE studtable.migrations TO table12;
GRANT SELECT ON TABLE studtable.migrations TO table13;
GRANT SELECT ON TABLE studtable.migrations TO table14;
GRANT SELECT ON TABLE studtable.migrations TO floor;

GRANT SELECT ON TABLE studtable.pool TO table12;
GRANT SELECT ON TABLE studtable.pool TO table13;
GRANT SELECT ON TABLE studtable.pool TO table14;
GRANT SELECT ON TABLE studtable.pool TO floor;

GRANT UPDATE(posting) ON TABLE studtable.pool TO table12;
GRANT UPDATE(posting) ON TABLE studtable.pool TO table13;
GRANT UPDATE(posting) ON TABLE studtable.pool TO table14;

GRANT UPDATE(meter) ON TABLE studtable.pool TO table12;
GRANT UPDATE(meter) ON TABLE studtable.pool TO table13;
GRANT UPDATE(meter) ON TABLE studtable.pool TO table14;

GRANT UPDATE(reserve) ON TABLE studtable.pool TO table12;
GRANT UPDATE(reserve) ON TABLE studtable.pool TO table13;
GRANT UPDATE(reserve) ON TABLE studtable.pool TO table14;

GRANT UPDATE(floor) ON TABLE studtable.pool TO table12;
GRANT UPDATE(floor) ON TABLE studtable.pool TO table13;
GRANT UPDATE(floor) ON TABLE studtable.pool TO table14;

GRANT UPDATE(contributions) ON TABLE studtable.pool TO table12;
GRANT UPDATE(contributions) ON TABLE studtable.pool TO table13;
GRANT UPDATE(contributions) ON TABLE studtable.pool TO table14;

GRANT UPDATE(top_ups) ON TABLE studtable.pool TO table12;
GRANT UPDATE(top_ups) ON TABLE studtable.pool TO table13;
GRANT UPDATE(top_ups) ON TABLE studtable.pool TO table14;

GRANT UPDATE(adjustments) ON TABLE studtable.pool TO table12;
GRANT UPDATE(adjustments) ON TABLE studtable.pool TO table13;
GRANT UPDATE(adjustments) ON TABLE studtable.pool TO table14;

GRANT UPDATE(prizes) ON TABLE studtable.pool TO table12;
GRANT UPDATE(prizes) ON TABLE studtable.pool TO table13;
GRANT UPDATE(prizes) ON TABLE studtable.pool TO table14;

GRANT UPDATE(levels) ON TABLE studtable.pool TO table12;
GRANT UPDATE(levels) ON TABLE studtable.pool TO table13;
GRANT UPDATE(levels) ON TABLE studtable.pool TO table14;

GRANT SELECT,INSERT ON TABLE studtable.postings TO table12;
GRANT SELECT,INSERT ON TABLE studtable.postings TO table13;
GRANT SELECT,INSERT ON TABLE studtable.postings TO table14;
GRANT SELECT ON TABLE studtable.postings TO floor;

GRANT SELECT ON TABLE studtable.releases TO table12;
GRANT SELECT ON TABLE studtable.releases TO table13;
GRANT SELECT ON TABLE studtable.releases TO table14;
GRANT SELECT ON TABLE studtable.releases TO floor;

GRANT SELECT ON TABLE studtable.repairs TO table12;
GRANT SELECT ON TABLE studtable.repairs TO table13;
GRANT SELECT ON TABLE studtable.repairs TO table14;
GRANT SELECT ON TABLE studtable.repairs TO floor;

GRANT SELECT,INSERT,UPDATE ON TABLE studtable.summaries TO table12;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.summaries TO table13;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.summaries TO table14;
GRANT SELECT ON TABLE studtable.summaries TO floor;

GRANT SELECT ON TABLE studtable.terms TO table12;
GRANT SELECT ON TABLE studtable.terms TO table13;
GRANT SELECT ON TABLE studtable.terms TO table14;
GRANT SELECT ON TABLE studtable.terms TO floor;

GRANT SELECT,INSERT,UPDATE ON TABLE studtable.totals TO table12;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.totals TO table13;
GRANT SELECT,INSERT,UPDATE ON TABLE studtable.totals TO table14;
GRANT SELECT ON TABLE studtable.totals TO floor;
