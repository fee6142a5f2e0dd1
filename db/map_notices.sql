-- name: map_notices_add
INSERT INTO map_notices (campaign_id, turn, side, kind, says, north, west, actor_id, reason)
SELECT :campaign, :turn, n.*, :actor, :reason
FROM json_to_recordset(:notices) AS n (side text, kind text, says text, north integer, west integer)
RETURNING id;

-- name: map_notice_was_given
SELECT 1 FROM map_notices
WHERE campaign_id = :campaign AND turn = :turn AND side = :side AND says = :says
  AND actor_id = :actor;

-- fragment: notices_as_seen
SELECT n.id, n.turn, n.side, n.kind, n.says,
       CASE WHEN n.north IS NOT NULL THEN to_json(ARRAY[n.north, n.west]) END AS at,
       n.actor_id AS actor, (SELECT name FROM players WHERE id = n.actor_id) AS actor_name, n.reason,
       n.created_at
FROM map_notices n WHERE n.campaign_id = :campaign AND (:side::text IS NULL OR n.side = :side)

-- name: map_notice_get
{{notices_as_seen}} AND n.id = :id;

-- name: map_notice_page
{{notices_as_seen}} AND (:turn::integer IS NULL OR n.turn = :turn)
  AND (:after_id::uuid IS NULL OR n.id < :after_id)
ORDER BY n.id DESC LIMIT :limit;

-- name: map_notices_count
SELECT count(*) AS lines FROM map_notices
WHERE campaign_id = :campaign AND turn = :turn AND side = :side AND kind = :kind
  AND (north, west) = (:north::integer, :west::integer) AND actor_id = :actor;
