-- A night runs from six one morning to six the next, so that it does not end at midnight.
-- fragment: tonight
tonight AS (
    SELECT day, (day + time '06:00') AT TIME ZONE time_zone AS began
    FROM clubs, LATERAL (SELECT (now() AT TIME ZONE time_zone - interval '6 hours')::date AS day) d
    WHERE id = :club
)

-- fragment: tonight_and_present
{{tonight}}, present AS (
    SELECT p.id, p.name, a.table_number, a.arrived_at
    FROM attendance a JOIN players p ON p.id = a.player_id, tonight
    WHERE a.club_id = :club AND a.night = tonight.day AND p.active
)

-- name: night_present
WITH {{tonight_and_present}}
SELECT tonight.day, present.* FROM tonight LEFT JOIN present ON true ORDER BY arrived_at, id;

-- A fixture that was played tonight keeps its table until another round is paired.
-- name: night_fixtures
WITH {{tonight_and_present}}
SELECT f.id, f.campaign_id, c.name, f.table_number, one.id AS first, other.id AS second,
       CASE WHEN f.status <> 'waiting' THEN f.battle_id END AS battle
FROM fixture_states f
JOIN campaigns c ON c.id = f.campaign_id AND c.closed_at IS NULL
JOIN present one ON one.id = f.first_id
JOIN present other ON other.id = f.second_id, tonight
WHERE c.club_id = :club
  AND ((f.status = 'waiting' AND NOT EXISTS (
            SELECT FROM players p WHERE p.id IN (f.first_id, f.second_id) AND NOT ({{player_is_still_in}})))
       OR (f.status IN ('reported', 'disputed', 'played') AND id_time(f.battle_id) >= tonight.began
           AND (SELECT sort_day FROM battles WHERE id = f.battle_id) >= tonight.day
           AND NOT EXISTS (SELECT FROM fixtures
                           WHERE campaign_id = c.id AND round > f.round AND id > f.battle_id)))
ORDER BY f.deadline, f.round, f.id;

-- For each two, their latest battle tonight and their latest before it. OFFSET 0 keeps it to a
-- lookup of each player's recent days, however long the club's history is. Everyone is shown the
-- same tables, so a map's battle counts only once everyone may know of it.
-- name: night_meetings
WITH {{tonight_and_present}}
SELECT DISTINCT ON (1, 2, 3) one.id AS first, met.player_id AS second,
       met.sort_day >= tonight.day AND id_time(met.battle_id) >= tonight.began AS tonight,
       tonight.day - met.sort_day AS days_ago, met.battle_id AS battle
FROM tonight, present one,
LATERAL (SELECT mine.battle_id, mine.sort_day, unnest(ARRAY(
                    SELECT player_id FROM battle_participants
                    WHERE (battle_id, report) = (mine.battle_id, mine.report) AND side <> mine.side))
                AS player_id
         FROM battle_participants mine
         WHERE mine.player_id = one.id AND mine.status IN ('reported', 'disputed', 'confirmed')
           AND mine.sort_day BETWEEN tonight.day - :days::integer AND tonight.day + 1
           AND (mine.status = 'confirmed' OR battle_sight(mine.battle_id, NULL) > 'none')
         OFFSET 0) met
WHERE met.player_id > one.id AND met.player_id = ANY (ARRAY(SELECT id FROM present))
ORDER BY 1, 2, 3, 4, 5 DESC;

-- name: night_forget_earlier
WITH {{tonight}}
DELETE FROM attendance USING tonight WHERE club_id = :club AND night <> tonight.day;

-- name: night_arrive
WITH {{tonight}}
INSERT INTO attendance (player_id, club_id, night, arrived_at)
SELECT :player, :club, day, clock_timestamp() FROM tonight
ON CONFLICT DO NOTHING;

-- name: night_leave
WITH gone AS (
    DELETE FROM attendance WHERE club_id = :club AND player_id = :player RETURNING table_number
)
UPDATE attendance SET table_number = NULL
WHERE club_id = :club AND player_id <> :player AND table_number = (SELECT table_number FROM gone);

-- name: night_fix_tables
UPDATE attendance SET table_number = (:seats::json ->> player_id::text)::integer
WHERE club_id = :club;
