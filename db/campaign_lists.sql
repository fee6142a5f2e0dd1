-- A command that was handed over appears once, under whoever has it now. Each of its lists is a row.
-- name: campaign_commands
WITH known AS (
    [[!player: SELECT player_id, command FROM campaign_players(:campaign)]]
    [[player: SELECT :player::uuid AS player_id,
                     (SELECT command FROM entrants
                      WHERE campaign_id = :campaign AND player_id = :player) AS command]]
), holders AS (
    SELECT DISTINCT ON (coalesce(k.command, k.player_id))
           k.command, coalesce(e.player_id, k.player_id) AS player_id, e.dropped_on
    FROM known k LEFT JOIN entrants e ON (e.campaign_id, e.command) = (:campaign, k.command)
    ORDER BY coalesce(k.command, k.player_id), e.dropped_on DESC NULLS FIRST, e.created_at DESC
)
SELECT h.command, h.player_id, p.name AS player_name, p.name_key || ' ' || p.id AS sort_key,
       p.active AND h.dropped_on IS NULL AS active,
       to_json(ARRAY(SELECT player_id FROM entrants
                     WHERE campaign_id = :campaign AND command = h.command
                     UNION ALL
                     SELECT player_id FROM past_commands
                     WHERE campaign_id = :campaign AND command = h.command)) AS players,
       p.role = 'guest' AS guest,
       [[fogged: to_json(map_confidants(:campaign, h.command)) AS confidants,
                 (SELECT map_seer(:campaign)) AS seer,]]
       [[!fogged: NULL AS confidants, NULL AS seer,]]
       count(l.id) OVER (PARTITION BY h.player_id) AS lists,
       l.id, l.army_id, l.army_revision, l.submitted_on, l.points_limit, l.unfrozen, a.account_id,
       r.name, r.ruleset, r.game, r.faction, r.points,
       CASE WHEN l.id = last_value(l.id) OVER whole_command THEN r.violations END AS violations,
       (SELECT json_object_agg(fault, reason) FROM list_waivers WHERE list_id = l.id) AS waivers
FROM holders h
JOIN players p ON p.id = h.player_id
LEFT JOIN campaign_lists l ON (l.campaign_id, l.command) = (:campaign, h.command)
LEFT JOIN army_revisions r ON (r.army_id, r.revision) = (l.army_id, l.army_revision)
LEFT JOIN armies a ON a.id = l.army_id
WINDOW whole_command AS (PARTITION BY h.player_id ORDER BY l.id
                         ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
ORDER BY (p.name_key || ' ' || p.id) COLLATE "C", l.id;

-- name: campaign_lists_revealed
SELECT lists_revealed FROM campaigns WHERE id = :campaign;

-- name: campaign_lists_reveal
UPDATE campaigns SET lists_revealed = true WHERE id = :campaign;

-- name: campaign_lists_reveal_if_due
SELECT reveal_lists_if_all_are_in(:campaign);

-- name: campaign_list_enter
INSERT INTO entrants (campaign_id, player_id)
SELECT :campaign, :player
WHERE (SELECT count(*) FROM campaign_players(:campaign)
       WHERE active AND player_id <> :player) < :most
ON CONFLICT DO NOTHING;

-- name: campaign_list_add
INSERT INTO campaign_lists (campaign_id, command, army_id, army_revision, submitted_on, points_limit)
SELECT campaign_id, command, :army, :revision, :today, :points_limit
FROM entrants WHERE campaign_id = :campaign AND player_id = :player
RETURNING id;

-- name: campaign_list_unfreeze
UPDATE campaign_lists SET unfrozen = true WHERE id = :list;

-- name: campaign_list_waive
INSERT INTO list_waivers (list_id, fault, reason) VALUES (:list, :fault, :reason)
ON CONFLICT (list_id, fault) DO UPDATE SET reason = excluded.reason;

-- name: campaign_list_withdraw_waiver
DELETE FROM list_waivers WHERE list_id = :list AND fault = :fault;
