-- name: calendar_heading
SELECT [[campaign: (SELECT name FROM campaigns WHERE id = :campaign)]]
       [[!campaign: (SELECT p.name || ' at ' || c.name FROM players p JOIN clubs c ON c.id = p.club_id
                     WHERE p.id = :player)]] AS name,
       to_char(now(), 'YYYYMMDD"T"HH24MISS"Z"') AS now;

-- A deadline moves with its fixture, the schedule, the league's hour or the club's time zone. Its
-- revision is the sum of their counts of changes, so it only ever rises.
-- name: calendar_deadlines
WITH leagues AS (
    SELECT c.id, c.name, c.kind, c.deadline_time, c.closed_at, club.time_zone,
           c.version + club.version + (
               SELECT count(*) FROM club_log
               WHERE campaign_id = c.id AND action IN ('change_schedule', 'shift_deadlines', 'set_deadline'))
               AS revision
    FROM campaigns c JOIN clubs club ON club.id = c.club_id
    WHERE [[campaign: c.id = :campaign]]
          [[!campaign: c.club_id = (SELECT club_id FROM players WHERE id = :player)]]
), deadlines AS (
    SELECT l.id AS campaign, l.name AS league, r.number AS round, r.title, NULL::uuid AS fixture,
           NULL::uuid AS first_id, NULL::uuid AS second_id, false AS done, l.revision,
           l.closed_at IS NOT NULL AND r.started_at IS NULL AS cancelled,
           (r.ends_on + l.deadline_time) AT TIME ZONE l.time_zone AS deadline
    FROM leagues l JOIN rounds r ON r.campaign_id = l.id
    [[player: WHERE EXISTS (SELECT FROM campaign_players(l.id) WHERE player_id = :player AND active)]]
    UNION ALL
    SELECT l.id, l.name, t.turn, NULL, NULL, NULL, NULL, t.resolved_at IS NOT NULL, l.revision,
           l.closed_at IS NOT NULL AND t.resolved_at IS NULL,
           (t.due_on + l.deadline_time) AT TIME ZONE l.time_zone
    FROM leagues l JOIN map_turns t ON t.campaign_id = l.id
    [[player: WHERE map_side_of(l.id, :player) IS NOT NULL]]
    UNION ALL
    SELECT l.id, l.name, f.round, NULL, f.id, f.first_id, f.second_id, f.status <> 'waiting',
           l.revision + f.version,
           f.status = 'void' OR (f.status = 'waiting' AND l.closed_at IS NOT NULL), f.deadline
    FROM leagues l JOIN fixture_states f ON f.campaign_id = l.id
    WHERE f.second_id IS NOT NULL [[player: AND :player IN (f.first_id, f.second_id)]]
)
SELECT campaign, league, round, title, fixture, done, cancelled, revision,
       (SELECT kind = 'map' FROM leagues WHERE id = campaign) AS on_map,
       (SELECT name FROM players WHERE id = first_id) AS first,
       (SELECT name FROM players WHERE id = second_id) AS second,
       to_char(deadline, 'YYYYMMDD"T"HH24MISS"Z"') AS at
FROM (SELECT * FROM deadlines WHERE deadline >= '0001-01-01' AND deadline < '10000-01-01'
      ORDER BY deadline DESC, campaign, round, fixture LIMIT :most) latest
ORDER BY deadline, campaign, round, fixture NULLS FIRST;

-- fragment: calendar_link_columns
id, club_id AS club, campaign_id AS campaign,
(SELECT name FROM campaigns WHERE id = campaign_id) AS campaign_name, created_at

-- name: calendar_link_add
INSERT INTO calendar_links (account_id, club_id, campaign_id, secret_hash)
VALUES (:account, :club, :campaign, :secret_hash)
RETURNING {{calendar_link_columns}};

-- name: calendar_link_count
SELECT count(*) FROM calendar_links WHERE account_id = :account AND club_id = :club;

-- name: calendar_link_get
SELECT {{calendar_link_columns}} FROM calendar_links
WHERE account_id = :account AND club_id = :club AND id = :id;

-- name: calendar_link_page
SELECT {{calendar_link_columns}} FROM calendar_links
WHERE account_id = :account AND club_id = :club {{newest_by_id}};

-- name: calendar_link_delete
DELETE FROM calendar_links WHERE account_id = :account AND club_id = :club AND id = :id RETURNING id;

-- name: calendar_link_follow
SELECT l.campaign_id AS campaign, CASE WHEN l.campaign_id IS NULL THEN p.id END AS player
FROM calendar_links l JOIN players p USING (account_id, club_id)
WHERE l.secret_hash = :secret_hash AND p.active;
