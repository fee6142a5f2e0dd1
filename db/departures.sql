-- The player, and those who have been merged into them.
-- fragment: is_the_player
(id = :player OR (merged_into IS NOT NULL AND survivor_of(id) = :player))

-- name: departure_spellings
SELECT name, extract(epoch FROM named_at) AS since, NULL AS until
FROM players WHERE club_id = :club AND {{is_the_player}}
UNION ALL
SELECT name, extract(epoch FROM named_at), extract(epoch FROM changed_at)
FROM former_names WHERE player_id IN (SELECT id FROM players WHERE club_id = :club AND {{is_the_player}});

-- name: departure_other_names
SELECT name FROM players WHERE club_id = :club AND NOT {{is_the_player}};

-- name: departure_terms
SELECT unnest(ARRAY[game_key, spelling]) AS name FROM tallies WHERE club_id = :club GROUP BY 1;

-- name: departure_count_forgotten
SELECT count(*) FROM players WHERE club_id = :club AND forgotten AND merged_into IS NULL;

-- name: departure_forget
WITH forgotten AS (
    UPDATE players SET name = :name, name_key = :name_key, forgotten = true, version = version + 1
    WHERE club_id = :club AND {{is_the_player}}
    RETURNING id
), names AS (
    DELETE FROM former_names WHERE player_id IN (TABLE forgotten)
)
DELETE FROM battle_photos WHERE player_id = :player;

-- name: departure_unlink
WITH links AS (
    DELETE FROM calendar_links
    WHERE (account_id, club_id) = (SELECT account_id, club_id FROM players WHERE id = :player)
)
UPDATE players
SET account_id = NULL, role = 'guest', active = false, removed_at = NULL, version = version + 1
WHERE id = :player;

-- name: departure_leave_campaigns
WITH running AS (
    SELECT c.id, (now() AT TIME ZONE club.time_zone)::date AS today
    FROM campaigns c JOIN clubs club ON club.id = c.club_id
    WHERE c.club_id = :club AND c.closed_at IS NULL
), voided AS (
    UPDATE fixtures f SET outcome = 'void', settled_on = today, version = f.version + 1
    FROM running, fixture_states s
    WHERE s.id = f.id AND f.campaign_id = running.id AND s.status = 'waiting'
      AND :player IN (f.first_id, f.second_id)
)
UPDATE entrants SET dropped_on = today FROM running
WHERE campaign_id = running.id AND player_id = :player AND dropped_on IS NULL
RETURNING campaign_id;
