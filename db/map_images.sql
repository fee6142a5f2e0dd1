-- Of the image `i`.
-- fragment: map_image_columns
i.id, i.media_type, i.width, i.height, octet_length(i.bytes) AS size,
format('/api/v1/campaigns/%s/images/%s?format=image', i.campaign_id, i.id) AS url

-- name: map_image_add
WITH same AS (
    SELECT * FROM map_images WHERE campaign_id = :campaign AND digest = sha256(:bytes::bytea)
), added AS (
    INSERT INTO map_images (campaign_id, media_type, width, height, bytes, paid_by)
    SELECT :campaign, :media_type, :width, :height, :bytes, :account
    WHERE NOT EXISTS (SELECT FROM same)
      AND (SELECT count(*) FROM map_images WHERE campaign_id = :campaign) < :most
    RETURNING *
)
SELECT {{map_image_columns}} FROM (TABLE same UNION ALL TABLE added) i;

-- name: map_image_get
SELECT {{map_image_columns}} FROM map_images i WHERE campaign_id = :campaign AND id = :id;

-- name: map_image_page
SELECT {{map_image_columns}} FROM map_images i
WHERE campaign_id = :campaign AND (:after_id::uuid IS NULL OR id > :after_id)
ORDER BY id LIMIT :limit;

-- name: map_image_load
SELECT media_type, width, height, bytes FROM map_images WHERE campaign_id = :campaign AND id = :id;

-- name: map_image_delete
DELETE FROM map_images WHERE campaign_id = :campaign AND id = :id;
