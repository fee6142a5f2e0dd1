-- fragment: engagement_columns
e.id, e.turn, e.status, e.settled_in, e.due_on, e.document

-- Of the engagement `e`.
-- fragment: battle_that_stands
(SELECT id FROM battles WHERE id = e.battle_id AND status <> 'void' AND campaign_id = e.campaign_id)

-- name: map_engagements_open
SELECT {{engagement_columns}}, {{battle_that_stands}} AS battle_id FROM map_engagements e
WHERE e.campaign_id = :campaign AND (e.status = 'waiting' OR e.settled_in = :turn)
ORDER BY e.id;

-- name: map_engagements_corrected
SELECT {{engagement_columns}}, e.battle_id FROM map_engagements e JOIN battles b ON b.id = e.battle_id
WHERE e.campaign_id = :campaign AND (e.settled_in < :turn OR e.settled_in = :turn AND :closed)
  AND (e.status <> 'fought' OR b.version > (SELECT min(version) FROM battle_history
                                            WHERE battle_id = b.id AND status = 'confirmed'))
ORDER BY e.id;

-- name: map_engagements_find
SELECT {{engagement_columns}}, {{battle_that_stands}} AS battle_id FROM map_engagements e
WHERE e.campaign_id = :campaign
  AND (:side::text IS NULL OR :side = ANY (e.sides))
  AND (:id::uuid IS NULL OR e.id = :id)
  AND (:battle::uuid IS NULL OR e.battle_id = :battle)
  AND (NOT :waiting OR e.status = 'waiting')
  AND (:turn::integer IS NULL OR e.turn < :turn AND coalesce(e.settled_in, :turn) >= :turn)
  AND (:after_id::uuid IS NULL OR e.id < :after_id)
ORDER BY e.id DESC LIMIT :limit;

-- name: map_engagement_store
INSERT INTO map_engagements (id, campaign_id, turn, status, settled_in, due_on, sides, document)
VALUES (coalesce(:id, new_id()), :campaign, :turn, :status, :settled_in, :due_on,
        ARRAY(SELECT json_array_elements_text(:sides)), :document)
ON CONFLICT (id) DO UPDATE
SET status = excluded.status, settled_in = excluded.settled_in, due_on = excluded.due_on,
    sides = excluded.sides, document = excluded.document
RETURNING id;

-- name: map_engagement_delete
DELETE FROM map_engagements WHERE id = :id;

-- name: map_engagement_detach
UPDATE map_engagements SET battle_id = NULL WHERE battle_id = :battle;

-- name: map_engagement_attach
WITH remembered AS (UPDATE battles SET engagement_id = :id WHERE id = :battle)
UPDATE map_engagements SET battle_id = :battle WHERE id = :id;

-- name: map_engagement_given
SELECT b.engagement_id, e.id IS NOT NULL AS held
FROM battles b LEFT JOIN map_engagements e ON e.battle_id = b.id
WHERE b.id = :battle;
