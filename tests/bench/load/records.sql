-- Fills a migrated database that has one account. psql supplies :battles, :clubs and :base.
-- records.js describes the ids. Every choice is a hash of the battle's number, so loads are alike.

CREATE FUNCTION pg_temp.id(kind integer, number bigint) RETURNS uuid LANGUAGE sql IMMUTABLE
RETURN ('01900000-' || lpad(kind::text, 4, '0') || '-7000-8000-' || number::text)::uuid;

-- From 0 up to 1.
CREATE FUNCTION pg_temp.chance(n integer, salt integer) RETURNS float8 LANGUAGE sql IMMUTABLE
RETURN (hashint4extended(n, salt) & 1048575)::float8 / 1048576;

-- From 1 to `most`, and the lower the likelier.
CREATE FUNCTION pg_temp.pick(n integer, salt integer, most integer) RETURNS integer
LANGUAGE sql IMMUTABLE RETURN 1 + floor(most * pg_temp.chance(n, salt) ^ 1.5)::integer;

\set games '{Bolt Action,Kings of War,Saga}'
\set factions '{{Germany,Britain,Soviet Union,United States,Japan,Italy,France,Finland},{Dwarfs,Elves,Orcs,Undead,Goblins,Ogres,Basileans,Halflings},{Vikings,Normans,Saxons,Welsh,Scots,Irish,Byzantines,Moors}}'
\set scenarios '{Meeting Engagement,Hold the Line,River Crossing,Ambush,Breakthrough,Rearguard,Pillage,Last Stand,Convoy,Night Raid}'
\set deeds '{Battle,Skirmish,Clash,Raid,Stand,Assault,Siege,Rout}'
\set stems '{Ash,Black,Cold,Deep,Elm,Fox,Grey,High,Iron,Kings,Long,Mill,North,Oak,Pen,Red,Stone,Thorn,West,Yew}'
\set endings '{ford,bridge,wood,field,moor,hill,dale,marsh,gate,wick}'
\set stories '{The cavalry broke through on the left and rolled up the line before dusk,Both sides fought over the village all day until the reserves came up,A bold flank march came to nothing when the guns found their range,The centre held against three charges and then the rain came down}'
\set forenames '{Ada,Bram,Cleo,Dev,Edith,Femi}'
\set surnames '{Archer,Baptiste,Chen,Dunmore,Eriksen}'

BEGIN;
SET LOCAL work_mem = '256MB';
SET LOCAL maintenance_work_mem = '512MB';
SET LOCAL jit = off;

-- Foreign keys go unchecked, and indexes are built afterwards, but the real trigger counts.
SET LOCAL session_replication_role = replica;
ALTER TABLE battle_participants ENABLE REPLICA TRIGGER tally_insert;
CREATE TEMP TABLE put_off AS
SELECT indexrelid::regclass::text AS name, pg_get_indexdef(indexrelid) AS definition
FROM pg_index WHERE indrelid::regclass::text LIKE 'battle%' AND NOT indisunique;
SELECT 'DROP INDEX ' || name FROM put_off \gexec

INSERT INTO clubs (id, name, name_key, visibility, time_zone)
SELECT pg_temp.id(100, :base + n), 'Wargamers ' || n, 'wargamers ' || n, 'private', 'UTC'
FROM generate_series(1, :clubs) n;

INSERT INTO players (id, club_id, account_id, name, name_key, role)
SELECT pg_temp.id(seat, :base + n), pg_temp.id(100, :base + n),
       (SELECT id FROM accounts WHERE seat = 0), name, lower(name),
       CASE seat WHEN 0 THEN 'organiser' ELSE 'guest' END
FROM generate_series(1, :clubs) n, generate_series(0, 30) seat,
     coalesce((:'forenames'::text[])[1 + seat % 6] || ' ' || (:'surnames'::text[])[(seat + 5) / 6],
              'Marshal') name;

-- Clubs take turns over ten years, so no club's rows lie together. The last has ten turns.
CREATE TEMP TABLE drawn AS
SELECT n, pg_temp.id(200, :base + n) AS id, :base + least(1 + n % (:clubs + 9), :clubs) AS club,
       pg_temp.pick(n, 1, 3) AS game,
       date '2016-01-01' + (n::bigint * 3650 / :battles)::integer - pg_temp.pick(n, 2, 7) AS day,
       CASE WHEN pg_temp.chance(n, 3) < 0.95 THEN 'confirmed'
            WHEN pg_temp.chance(n, 3) < 0.99 THEN 'reported' ELSE 'void' END AS status,
       (:'scenarios'::text[])[pg_temp.pick(n, 4, 14)] AS scenario,
       (:'deeds'::text[])[pg_temp.pick(n, 5, 8)] || ' at '
           || (:'stems'::text[])[pg_temp.pick(n, 6, 20)]
           || (:'endings'::text[])[pg_temp.pick(n, 7, 10)] AS title,
       (:'stories'::text[])[1 + floor(pg_temp.chance(n, 8) * 20)] AS story,
       pg_temp.pick(n, 9, 30) AS seat,
       ARRAY[pg_temp.pick(n, 10, 12), pg_temp.pick(n, 11, 12)] AS scores
FROM generate_series(1, :battles) n;

INSERT INTO battles (id, club_id, version, report, status, game_key, scenario_key, sort_day, words)
SELECT id, pg_temp.id(100, club), 1, 1, status, lower((:'games'::text[])[game]), lower(scenario),
       day, array_to_tsvector(string_to_array(lower(concat_ws(' ', title, story)), ' '))
FROM drawn;

INSERT INTO battle_reports (battle_id, report, game, played_on, title, scenario, story)
SELECT id, 1, (:'games'::text[])[game], day, title, scenario, story FROM drawn;

INSERT INTO battle_history (battle_id, version, report, action, status, player_id)
SELECT id, 1, 1, 'report', status, pg_temp.id(0, club) FROM drawn;

INSERT INTO battle_participants (battle_id, report, side, place, result, score, player_id, faction,
                                 faction_key, club_id, game_key, sort_day, status)
SELECT id, 1, side, 0,
       CASE sign(scores[1 + side] - scores[2 - side])
           WHEN 1 THEN 'win' WHEN 0 THEN 'draw' ELSE 'loss' END,
       scores[1 + side], pg_temp.id(1 + (seat - 1 + side * pg_temp.pick(n, 12, 29)) % 30, club),
       faction, lower(faction), pg_temp.id(100, club), lower((:'games'::text[])[game]), day, status
FROM drawn, LATERAL (
    SELECT side, (:'factions'::text[])[game][pg_temp.pick(n, 13 + side, 8)] AS faction
    FROM (VALUES (0), (1)) sides (side) OFFSET 0) sides;

SELECT definition FROM put_off \gexec
ALTER TABLE battle_participants ENABLE TRIGGER tally_insert;
COMMIT;

VACUUM (FREEZE, ANALYZE);
