-- An import is of no use half done, so it may take as long as it needs. Tables can grow a
-- thousandfold within it, so a scan that looks cheap at the start must not be chosen.
-- name: import_allow_time
SELECT set_config('statement_timeout', '10min', true), set_config('lock_timeout', '2min', true),
       set_config('idle_in_transaction_session_timeout', '2min', true),
       set_config('enable_seqscan', 'off', true);

-- As subject_share, so that no campaign's game changes meanwhile.
-- name: import_hold_campaigns
SELECT pg_advisory_xact_lock_shared(hashtextextended(id::text, 0))
FROM campaigns WHERE club_id = :club;

-- Foreign keys are checked by plans that this connection may have made when the tables were empty.
-- name: import_discard_plans
DISCARD PLANS;

-- Or every row's check would wait in memory for the commit.
-- name: import_check_at_once
SET CONSTRAINTS ALL IMMEDIATE;

-- name: import_add
INSERT INTO imports (club_id, player_id, file_name, imported, duplicates, guests, warnings)
VALUES (:club, :player, :file_name, :imported, :duplicates, :guests, :warnings)
RETURNING id;

-- fragment: import_columns
i.id, i.club_id AS club, i.file_name, i.player_id AS player,
(SELECT name FROM players WHERE id = i.player_id) AS player_name,
i.created_at, i.imported, i.duplicates, i.guests,
(SELECT count(*) FROM battles WHERE import_id = i.id AND version > 1)
+ (SELECT count(*) FROM battle_logs l JOIN battles b ON b.id = l.battle_id
   WHERE b.import_id = i.id AND b.version = 1) AS changed, i.warnings

-- name: import_rehearse
SELECT {{import_columns}}
FROM (SELECT NULL::uuid AS id, :club::uuid AS club_id, :player::uuid AS player_id,
             :file_name::text AS file_name, NULL::timestamptz AS created_at,
             :imported::integer AS imported, :duplicates::integer AS duplicates,
             :guests::integer AS guests, :warnings::json AS warnings) i;

-- name: import_get
SELECT {{import_columns}} FROM imports i WHERE id = :id;

-- name: import_page
SELECT {{import_columns}}
FROM imports i
WHERE club_id = :club AND (:after_id::uuid IS NULL OR id < :after_id)
ORDER BY id DESC LIMIT :limit;

-- name: import_delete_battles
DELETE FROM battles WHERE import_id = :id;

-- name: import_delete_guests
DELETE FROM players p
WHERE id IN (SELECT player_id FROM import_guests WHERE import_id = :id) AND role = 'guest'
  AND NOT EXISTS (SELECT FROM battle_participants WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM battle_participants WHERE stands_in_for = p.id)
  AND NOT EXISTS (SELECT FROM entrants WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM fixtures WHERE first_id = p.id)
  AND NOT EXISTS (SELECT FROM fixtures WHERE second_id = p.id)
  AND NOT EXISTS (SELECT FROM club_log WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM club_log WHERE other_id = p.id)
  AND NOT EXISTS (SELECT FROM attendance WHERE player_id = p.id)
  AND NOT EXISTS (SELECT FROM claims WHERE guest_id = p.id);

-- name: import_delete
DELETE FROM imports WHERE id = :id
RETURNING imported, (SELECT account_id FROM players WHERE id = player_id) AS importer;

-- A transaction's own rows are hidden until it commits, but its connection's name is not.
-- name: import_announce
SELECT set_config('application_name', concat_ws(' ', 'import', :club::text, :stored::text,
                                                :total::text), true);

-- name: import_progress
SELECT count(*) > 0 AS running,
       coalesce(max(split_part(application_name, ' ', 3)::integer), 0) AS stored,
       coalesce(max(split_part(application_name, ' ', 4)::integer), 0) AS total
FROM pg_stat_activity
WHERE datname = current_database()
  AND application_name ~ ('^import ' || :club::text || ' \d{1,9} \d{1,9}$');

-- A name that was merged away is one more name for the survivor.
-- name: import_club_players
SELECT id, name FROM (
    SELECT DISTINCT ON (1, name_key)
           CASE WHEN merged_into IS NULL THEN id ELSE survivor_of(id) END AS id, name, merged_at
    FROM players WHERE club_id = :club ORDER BY 1, name_key, merged_at NULLS FIRST
) named
ORDER BY id, merged_at NULLS FIRST;

-- name: import_club_leagues
SELECT id, name, game FROM campaigns
WHERE club_id = :club AND kind = 'league' AND closed_at IS NULL ORDER BY id DESC;

-- name: import_describe_player
SELECT id, name, role, active,
       (SELECT count(*) FROM battle_participants
        WHERE player_id = p.id AND status = 'confirmed') AS played
FROM players p WHERE id = :id;

-- name: import_find_duplicates
SELECT place FROM unnest(:keys::uuid[]) WITH ORDINALITY AS given (key, place)
WHERE EXISTS (SELECT FROM battles WHERE club_id = :club AND import_key = given.key)
UNION ALL
SELECT place FROM unnest(:ids::uuid[]) WITH ORDINALITY AS given (id, place)
WHERE id IS NOT NULL AND EXISTS (SELECT FROM battles WHERE club_id = :club AND id = given.id);

-- name: import_find_meetings
SELECT place
FROM unnest(:days::date[], :ones::uuid[], :others::uuid[]) WITH ORDINALITY AS given (day, one, other, place)
WHERE one IS NOT NULL AND other IS NOT NULL AND EXISTS (
    SELECT FROM battle_participants a JOIN battle_participants b USING (battle_id, report)
    WHERE (a.player_id, a.sort_day) = (one, day) AND a.status <> 'void'
      AND b.player_id = other AND b.side <> a.side
      AND (a.status = 'confirmed' OR battle_sight(battle_id, NULL) > 'none')
    OFFSET 0)
ORDER BY place;
