-- fragment: campaign_columns
id, version AS _version, club_id AS club, name, game, kind, description, umpire_id AS umpire,
created_at

-- name: campaign_add
INSERT INTO campaigns (club_id, umpire_id, kind, name, game, game_key, description)
VALUES (:club, :umpire, :kind, :name, :game, :game_key, :description)
RETURNING {{campaign_columns}};

-- The game can change only while no battle has been fought in it.
-- name: campaign_update
UPDATE campaigns c
SET name = :name, game = :game, game_key = :game_key, description = :description,
    version = version + 1
WHERE id = :id
  AND (game_key = :game_key OR NOT EXISTS (SELECT FROM battles WHERE campaign_id = c.id))
RETURNING {{campaign_columns}};

-- name: campaign_get
SELECT {{campaign_columns}} FROM campaigns WHERE id = :id;

-- name: campaign_page
SELECT {{campaign_columns}}
FROM campaigns
WHERE club_id = :club AND (:after_id::uuid IS NULL OR id < :after_id)
ORDER BY id DESC LIMIT :limit;

-- name: campaign_game
SELECT game FROM campaigns WHERE id = :id AND club_id = :club;

-- name: campaign_results
SELECT player.id, player.name, {{result_counts}}
FROM battles b
JOIN battle_participants me ON (me.battle_id, me.report) = (b.id, b.report)
JOIN players player ON player.id = me.player_id
WHERE b.campaign_id = :id AND b.status = 'confirmed'
GROUP BY player.id;
