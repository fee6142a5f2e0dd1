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
SELECT player.id, player.name,
       count(*) FILTER (WHERE s.result = 'win') AS wins,
       count(*) FILTER (WHERE s.result = 'draw') AS draws,
       count(*) FILTER (WHERE s.result = 'loss') AS losses
FROM battles b
JOIN battle_sides s ON (s.battle_id, s.report) = (b.id, b.report)
JOIN battle_participants p ON (p.battle_id, p.report, p.side) = (b.id, b.report, s.side)
JOIN players player ON player.id = p.player_id
WHERE b.campaign_id = :id AND b.status = 'confirmed'
GROUP BY player.id;
