-- fragment: document_at_that_moment
CASE WHEN :published THEN opening ELSE coalesce(amended, opening) END AS document

-- name: map_pictures
SELECT side, {{document_at_that_moment}} FROM map_pictures
WHERE campaign_id = :campaign AND turn = :turn [[side: AND side = :side]];

-- name: map_truth
SELECT {{document_at_that_moment}} FROM map_turns WHERE campaign_id = :campaign AND turn = :turn;

-- name: map_picture_store
INSERT INTO map_pictures AS p (campaign_id, turn, side, opening)
VALUES (:campaign, :turn, :side, :document)
ON CONFLICT (campaign_id, turn, side) DO UPDATE
SET opening = CASE WHEN :opening THEN excluded.opening ELSE p.opening END,
    amended = CASE WHEN NOT :opening THEN excluded.opening END;

-- name: map_truth_store
UPDATE map_turns
SET opening = CASE WHEN :opening THEN :document::json ELSE opening END,
    amended = CASE WHEN NOT :opening THEN :document::json END
WHERE campaign_id = :campaign AND turn = :turn
  AND coalesce(amended, opening)::text <> :document::json::text;

-- name: map_orders_load
SELECT document FROM map_orders WHERE campaign_id = :campaign AND turn = :turn AND side = :side;

-- name: map_orders_store
INSERT INTO map_orders (campaign_id, turn, side, document) VALUES (:campaign, :turn, :side, :document)
ON CONFLICT (campaign_id, turn, side) DO UPDATE SET document = excluded.document;

-- name: map_sides_with_orders
SELECT side FROM map_orders WHERE campaign_id = :campaign AND turn = :turn;
