-- Of the turn `t`.
-- fragment: turn_deadline
(SELECT (t.due_on + c.deadline_time) AT TIME ZONE club.time_zone
 FROM campaigns c JOIN clubs club ON club.id = c.club_id WHERE c.id = t.campaign_id)

-- name: map_add
WITH added AS (
    INSERT INTO maps (campaign_id, layout)
    VALUES (:campaign, coalesce((SELECT layout FROM maps WHERE campaign_id = :from),
                                json_build_object('period', :period::text)))
), sides AS (
    INSERT INTO map_sides (campaign_id, name, colour)
    SELECT :campaign, name, colour FROM map_sides WHERE campaign_id = :from
), images AS (
    INSERT INTO map_images (campaign_id, id, media_type, width, height, bytes, paid_by)
    SELECT :campaign, id, media_type, width, height, bytes, campaign_umpire.account_id
    FROM map_images, (SELECT p.account_id FROM campaigns c JOIN players p ON p.id = c.umpire_id
                      WHERE c.id = :campaign) campaign_umpire
    WHERE campaign_id = :from
)
INSERT INTO map_turns (campaign_id, turn) VALUES (:campaign, 1);

-- name: map_exists
SELECT FROM maps WHERE campaign_id = :campaign;

-- name: map_lock
SELECT FROM maps WHERE campaign_id = :campaign FOR NO KEY UPDATE;

-- name: map_load
SELECT c.version, m.layout, m.turn, m.started, c.umpire_id, umpire.name AS umpire_name,
       map_seer(c.id) IS NOT NULL AS umpire_sees, t.due_on, instant(due.deadline) AS deadline,
       due.deadline < now() AS overdue
FROM maps m
JOIN map_turns t USING (campaign_id, turn)
JOIN campaigns c ON c.id = m.campaign_id
JOIN players umpire ON umpire.id = c.umpire_id,
LATERAL {{turn_deadline}} due (deadline)
WHERE m.campaign_id = :campaign;

-- name: map_store_layout
WITH {{new_campaign_version}}
UPDATE maps SET layout = :layout WHERE campaign_id = :campaign;

-- name: map_start
UPDATE maps SET started = true WHERE campaign_id = :campaign;

-- name: map_wipe
WITH pictures AS (DELETE FROM map_pictures WHERE campaign_id = :campaign),
     orders AS (DELETE FROM map_orders WHERE campaign_id = :campaign),
     engagements AS (DELETE FROM map_engagements WHERE campaign_id = :campaign),
     notices AS (DELETE FROM map_notices WHERE campaign_id = :campaign),
     sides AS (UPDATE map_sides SET ready_turn = NULL WHERE campaign_id = :campaign),
     commands AS (UPDATE map_commands SET ready_turn = NULL WHERE campaign_id = :campaign),
     turns AS (UPDATE map_turns SET opening = '{}', amended = NULL WHERE campaign_id = :campaign)
UPDATE maps SET started = false, scenario = NULL WHERE campaign_id = :campaign;

-- name: map_end_sight
SELECT end_umpire_sight(:campaign);

-- name: map_appoint
WITH appointed AS (
    UPDATE campaigns SET umpire_id = :umpire, version = version + 1 WHERE id = :campaign
)
UPDATE maps SET umpire_sees = :sees WHERE campaign_id = :campaign;

-- name: map_set_due
UPDATE map_turns SET due_on = :due_on WHERE campaign_id = :campaign AND turn = :turn;

-- The next deadline is the first day of the same rhythm that leaves at least half a turn's time.
-- It is never before this one, which may have been put off for a holiday.
-- name: map_advance
WITH resolved AS (
    UPDATE map_turns SET resolved_at = now(), resolved_by = :resolver
    WHERE campaign_id = :campaign AND turn = :turn
    RETURNING due_on, greatest(due_on, :today::date + (:days::integer + 1) / 2) AS soonest
), advanced AS (
    UPDATE maps SET turn = :turn + 1 WHERE campaign_id = :campaign
)
INSERT INTO map_turns (campaign_id, turn, due_on)
SELECT :campaign, :turn + 1, soonest + ((due_on - soonest) % :days + :days) % :days FROM resolved;

-- fragment: turns_as_seen
SELECT t.turn AS _sort_key, t.turn, t.due_on, {{turn_deadline}} AS deadline, t.resolved_at,
       t.resolved_by
FROM map_turns t WHERE t.campaign_id = :campaign

-- name: map_turn_get
{{turns_as_seen}} AND t.turn = :turn;

-- name: map_turn_page
{{turns_as_seen}} AND t.turn > coalesce(:after_key::integer, 0) ORDER BY t.turn LIMIT :limit;

-- The window is that of silence_due.
-- name: maps_due
SELECT t.campaign_id FROM map_turns t
JOIN maps m USING (campaign_id, turn)
JOIN campaigns ON campaigns.id = m.campaign_id
WHERE t.resolved_at IS NULL AND t.due_on BETWEEN current_date - 2 AND current_date + 2
  AND m.started AND closed_at IS NULL [[campaign: AND t.campaign_id = :campaign]]
  AND {{turn_deadline}} BETWEEN greatest(:since::timestamptz, now() - interval '15 minutes') AND now()
ORDER BY t.campaign_id;

-- name: maps_with_time_left
SELECT count(*) AS count FROM map_turns t
JOIN maps m USING (campaign_id, turn)
JOIN campaigns ON campaigns.id = m.campaign_id
WHERE club_id = :club AND m.started AND closed_at IS NULL AND {{turn_deadline}} > now();
