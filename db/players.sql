-- fragment: player_columns
id, version AS _version, club_id AS club, name, role, active, forgotten,
CASE WHEN merged_into IS NOT NULL THEN survivor_of(id) END AS merged_into

-- Someone who comes back to a club is the player that they were.
-- name: player_add
INSERT INTO players (club_id, account_id, name, name_key, role, named_at)
VALUES (:club, :account, :name, :name_key, :role, CASE WHEN :chosen THEN now() END)
ON CONFLICT (account_id, club_id) DO UPDATE
SET active = true, removed_at = NULL, version = players.version + (NOT players.active)::integer
RETURNING {{player_columns}};

-- name: player_get
SELECT {{player_columns}} FROM players WHERE id = :id;

-- name: player_lock
SELECT id, club_id, name, role, active, forgotten,
       CASE WHEN merged_into IS NOT NULL THEN survivor_of(id) END AS merged_into
FROM players WHERE id = :id FOR NO KEY UPDATE;

-- name: player_page
SELECT {{player_columns}}, name_key AS _sort_key
FROM players
WHERE club_id = :club AND (merged_into IS NOT NULL) = :merged
  AND (:after_id::uuid IS NULL OR (name_key, id) > (:after_key, :after_id))
ORDER BY name_key, id LIMIT :limit;

-- Calendar links go when their owner does, so that rejoining revives none.
-- name: player_update
WITH links AS (
    DELETE FROM calendar_links
    WHERE NOT :active AND (account_id, club_id) = (SELECT account_id, club_id FROM players WHERE id = :id)
)
UPDATE players
SET name = :name, name_key = :name_key, role = :role, active = :active, version = version + 1,
    removed_at = CASE WHEN :removed THEN now() WHEN NOT :active THEN removed_at END
WHERE id = :id
RETURNING {{player_columns}};

-- The latest twenty are kept.
-- name: player_retire_name
WITH oldest AS (
    DELETE FROM former_names
    WHERE player_id = :id AND changed_at <= (SELECT changed_at FROM former_names WHERE player_id = :id
                                             ORDER BY changed_at DESC OFFSET 19 LIMIT 1)
), former AS (
    INSERT INTO former_names (player_id, name, named_at)
    SELECT id, name, coalesce(named_at, id_time(id)) FROM players WHERE id = :id
)
UPDATE players SET named_at = CASE WHEN NOT :by_organiser THEN now() END WHERE id = :id;

-- name: player_namesake
SELECT FROM players me JOIN players other ON other.club_id = me.club_id
WHERE me.id = :id AND me.name_key <> :name_key AND other.name_key = :name_key AND other.active;

-- name: player_organisers
SELECT count(*) FROM players WHERE club_id = :club AND role = 'organiser';
