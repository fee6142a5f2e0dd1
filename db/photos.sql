-- Of the photo `p`.
-- fragment: photo_columns
p.id, p.battle_id AS battle, p.player_id AS player,
(SELECT name FROM players WHERE id = p.player_id) AS name,
p.media_type, p.width, p.height, octet_length(p.bytes) AS size,
format('/api/v1/battles/%s/photos/%s?format=image', p.battle_id, p.id) AS url, p.created_at

-- name: photo_add
WITH same AS (
    SELECT * FROM battle_photos WHERE battle_id = :battle AND digest = sha256(:bytes::bytea)
), added AS (
    INSERT INTO battle_photos (battle_id, player_id, media_type, width, height, bytes, paid_by)
    SELECT :battle, :player, :media_type, :width, :height, :bytes,
           (SELECT account_id FROM players WHERE id = :player)
    WHERE NOT EXISTS (SELECT FROM same)
      AND (SELECT count(*) FROM battle_photos WHERE battle_id = :battle) < :most
    RETURNING *
)
SELECT {{photo_columns}} FROM (TABLE same UNION ALL TABLE added) p;

-- name: photo_get
SELECT {{photo_columns}} FROM battle_photos p WHERE id = :id AND battle_id = :battle;

-- name: photo_page
SELECT {{photo_columns}}
FROM battle_photos p
WHERE battle_id = :battle AND (:after_id::uuid IS NULL OR id > :after_id)
ORDER BY id LIMIT :limit;

-- name: photo_image
SELECT media_type, width, height, bytes FROM battle_photos WHERE id = :id AND battle_id = :battle;

-- name: photo_adder
SELECT player_id FROM battle_photos WHERE id = :id AND battle_id = :battle;

-- name: photo_delete
DELETE FROM battle_photos WHERE id = :id;
