-- name: map_scenario
SELECT scenario FROM maps WHERE campaign_id = :campaign;

-- name: map_set_scenario
UPDATE maps SET scenario = :scenario WHERE campaign_id = :campaign;

-- name: map_side_rename
WITH commands AS (
    UPDATE map_commands SET side = :name WHERE campaign_id = :campaign AND side = :side
)
UPDATE map_sides SET name = :name WHERE campaign_id = :campaign AND name = :side;

-- name: map_mark_army_issued
UPDATE armies SET issued_in = :club WHERE id = :army;

-- name: map_withdraw_issued_lists
DELETE FROM campaign_lists l USING armies a
WHERE campaign_id = :campaign AND a.id = l.army_id AND a.issued_in IS NOT NULL
  [[side: AND l.command IN (SELECT command FROM map_commands WHERE campaign_id = :campaign AND side = :side)]]
  AND NOT EXISTS (SELECT FROM campaign_lists later
                  WHERE (later.campaign_id, later.command) = (:campaign, l.command) AND later.id > l.id)
RETURNING command, army_id;

-- name: map_discard_issued_army
DELETE FROM armies a WHERE id = :army AND NOT EXISTS (SELECT FROM army_revisions WHERE army_id = a.id);
