-- fragment: new_campaign_version
touched AS (UPDATE campaigns SET version = version + 1 WHERE id = :campaign)

-- name: schedule_put
WITH {{new_campaign_version}},
sent AS (
    SELECT number, r.title, r.starts_on, r.ends_on, r.points_limit
    FROM json_array_elements(:schedule::json -> 'rounds') WITH ORDINALITY AS each (round, number),
         json_to_record(each.round) AS r (title text, starts_on date, ends_on date, points_limit integer)
), cut AS (
    DELETE FROM rounds WHERE campaign_id = :campaign AND number > (SELECT count(*) FROM sent)
)
INSERT INTO rounds (campaign_id, number, title, starts_on, ends_on, points_limit)
SELECT :campaign, * FROM sent
ON CONFLICT (campaign_id, number) DO UPDATE
SET title = excluded.title, starts_on = excluded.starts_on, ends_on = excluded.ends_on,
    points_limit = excluded.points_limit;

-- A round that has started keeps its first day, and nothing is made to end before it starts.
-- name: schedule_shift
WITH moved_rounds AS (
    UPDATE rounds
    SET starts_on = CASE WHEN started_at IS NULL THEN days_after(starts_on, :days) ELSE starts_on END,
        ends_on = CASE WHEN started_at IS NOT NULL AND days_after(ends_on, :days) < starts_on
                       THEN starts_on ELSE days_after(ends_on, :days) END
    WHERE campaign_id = :campaign AND number >= :from_round
), moved_fixtures AS (
    UPDATE fixtures SET due_on = days_after(due_on, :days), version = version + 1
    WHERE id IN (SELECT id FROM fixture_states
                 WHERE campaign_id = :campaign AND round >= :from_round AND status = 'waiting')
)
UPDATE campaigns
SET ends_on = CASE WHEN days_after(ends_on, :days) < starts_on THEN starts_on
                   ELSE days_after(ends_on, :days) END,
    version = version + 1
WHERE id = :campaign;

-- name: schedule_copy
WITH gap AS (
    SELECT new.starts_on - coalesce(old.starts_on, (SELECT min(starts_on) FROM rounds
                                                    WHERE campaign_id = old.id)) AS days,
           old.ends_on
    FROM campaigns old, campaigns new WHERE old.id = :from AND new.id = :to
), ended AS (
    UPDATE campaigns SET ends_on = days_after(gap.ends_on, days)
    FROM gap WHERE id = :to AND days_after(gap.ends_on, days) >= starts_on
)
INSERT INTO rounds (campaign_id, number, title, starts_on, ends_on, points_limit)
SELECT :to, number, title, days_after(r.starts_on, days), days_after(r.ends_on, days), points_limit
FROM rounds r, gap WHERE campaign_id = :from;

-- name: schedule_get
SELECT c.version AS _version, to_json(ARRAY(
    SELECT round_view
    FROM rounds r,
    LATERAL (SELECT r.number, r.title, r.starts_on, r.ends_on,
                    instant((r.ends_on + c.deadline_time) AT TIME ZONE club.time_zone) AS deadline,
                    r.points_limit, instant(r.started_at) AS started_at,
                    count(*) AS fixtures, count(*) FILTER (WHERE {{fixture_is_undecided}}) AS undecided
             FROM fixture_states f WHERE (f.campaign_id, f.round) = (c.id, r.number)) round_view
    WHERE r.campaign_id = c.id ORDER BY r.number)) AS rounds
FROM campaigns c JOIN clubs club ON club.id = c.club_id
WHERE c.id = :campaign;

-- name: round_set_started
WITH {{new_campaign_version}}
INSERT INTO rounds (campaign_id, number, started_at)
VALUES (:campaign, :round, CASE WHEN :started THEN clock_timestamp() END)
ON CONFLICT (campaign_id, number) DO UPDATE SET started_at = excluded.started_at;
