-- fragment: clubs_as_seen
SELECT c.id, c.version AS _version, c.name_key AS _sort_key, c.name, c.visibility, c.time_zone,
       c.confirm_after_days, c.demo, c.created_at, me.role, me.id AS player
FROM clubs c
LEFT JOIN players me ON me.club_id = c.id AND me.account_id = :viewer::uuid AND me.active
WHERE {{club_is_visible}}

-- name: club_add
INSERT INTO clubs (name, name_key, visibility, time_zone, confirm_after_days)
VALUES (:name, :name_key, :visibility, :time_zone, :confirm_after_days)
RETURNING id;

-- name: club_update
UPDATE clubs
SET name = :name, name_key = :name_key, visibility = :visibility,
    time_zone = coalesce(:time_zone, time_zone),
    confirm_after_days = coalesce(:confirm_after_days, confirm_after_days), version = version + 1
WHERE id = :id
RETURNING time_zone <> (SELECT time_zone FROM clubs WHERE id = :id) AS moved;

-- name: club_get
{{clubs_as_seen}} AND c.id = :id;

-- name: club_page
{{clubs_as_seen}}
  AND (me.id IS NOT NULL OR NOT (:mine OR c.demo))
  AND (:after_id::uuid IS NULL OR (c.name_key, c.id) > (:after_key, :after_id))
ORDER BY c.name_key, c.id LIMIT :limit;

-- name: club_day
SELECT (now() AT TIME ZONE time_zone)::date - :days_ago::integer AS day FROM clubs WHERE id = :id;

-- name: time_zone_find
SELECT FROM pg_timezone_names WHERE name = :name LIMIT 1;
