-- name: like_battles
WITH mine AS (
    SELECT string_to_array(:players, ',')::uuid[] AS players, :day::date AS day
), found AS (
    SELECT b.id
    FROM mine
    JOIN battle_participants me ON me.player_id = mine.players[1]
         AND me.sort_day BETWEEN mine.day - :days::integer AND mine.day + :days::integer
    JOIN battles b ON (b.id, b.report) = (me.battle_id, me.report)
    WHERE b.game_key = :game_key
      AND (SELECT array_agg(player_id) @> mine.players AND array_agg(player_id) <@ mine.players
           FROM battle_participants WHERE (battle_id, report) = (b.id, b.report))
    UNION
    SELECT id FROM battles WHERE fixture_id = :fixture::uuid
)
SELECT b.id
FROM found JOIN battles b USING (id)
WHERE b.club_id = :club AND b.status <> 'void' AND {{battle_is_known}}
ORDER BY b.fixture_id = :fixture::uuid IS TRUE DESC, b.status = 'confirmed', b.id DESC
LIMIT :most;
