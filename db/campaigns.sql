-- fragment: settings_columns
{{settings_but_the_time}}, deadline_time

-- fragment: settings_but_the_time
format, starts_on, ends_on, win_points, draw_points, loss_points, bye_points, counted_games,
counting, tie_breaks, points_limit, lists, forces_persist, win_downgrades, draw_downgrades,
loss_downgrades, house_rules, victory_conditions

-- fragment: sent_settings
json_populate_record(NULL::campaigns, :settings)

-- fragment: campaigns_as_seen
SELECT c.id, c.version AS _version, c.club_id AS club, c.name, c.game, c.kind, c.description,
       c.umpire_id AS umpire, c.created_at, c.closed_at, latest.round,
       coalesce((SELECT r.points_limit FROM rounds r
                 WHERE r.campaign_id = c.id AND r.number <= latest.round AND r.points_limit IS NOT NULL
                 ORDER BY r.number DESC LIMIT 1), c.points_limit) AS points_limit,
       (SELECT to_json(s) FROM (SELECT {{settings_but_the_time}},
                                       left(deadline_time::text, 5) AS deadline_time) s) AS settings,
       (SELECT (now() AT TIME ZONE time_zone)::date FROM clubs WHERE id = c.club_id) AS _today
FROM campaigns c,
LATERAL (SELECT max(number) AS round FROM rounds
         WHERE campaign_id = c.id AND started_at IS NOT NULL) latest

-- name: campaign_add
INSERT INTO campaigns
    (club_id, umpire_id, kind, name, game, game_key, description, {{settings_columns}})
SELECT :club, :umpire, :kind, :name, :game, :game_key, :description, {{settings_columns}}
FROM {{sent_settings}}
RETURNING id;

-- Of the campaign `c`. Hidden lists that have been shown stay so, or an organiser could peek.
-- fragment: campaign_has_lists
EXISTS (SELECT FROM campaign_lists WHERE campaign_id = c.id)

-- The game can change only while no battle has been fought in it. A map's battles may be secret,
-- so there it is settled by the start.
-- name: campaign_update
UPDATE campaigns c
SET name = :name, game = :game, game_key = :game_key, description = :description,
    version = version + 1,
    lists_revealed = lists_revealed OR lists <> 'open' AND {{campaign_has_lists}}
                                       AND (SELECT lists = 'open' FROM {{sent_settings}}),
    ({{settings_columns}}) = (SELECT {{settings_columns}} FROM {{sent_settings}})
WHERE id = :id
  AND (game_key = :game_key OR NOT EXISTS (SELECT FROM battles WHERE campaign_id = c.id)
                               AND NOT EXISTS (SELECT FROM maps WHERE campaign_id = c.id AND started))
RETURNING id;

-- name: campaign_set_closed
UPDATE campaigns c
SET closed_at = CASE WHEN :closed THEN now() END, version = version + 1,
    lists_revealed = lists_revealed OR lists = 'hidden' AND {{campaign_has_lists}}
WHERE id = :id;

-- name: campaign_get
{{campaigns_as_seen}}
WHERE c.id = :id;

-- name: campaign_page
{{campaigns_as_seen}}
WHERE c.club_id = :club AND (:after_id::uuid IS NULL OR c.id < :after_id)
ORDER BY c.id DESC LIMIT :limit;
