-- fragment: army_summary_columns
r.army_id AS id, r.revision AS _version, r.revision, r.name, r.ruleset,
r.faction, r.legal, r.points, r.created_at AS updated_at

-- name: army_add
INSERT INTO armies (account_id, version) VALUES (:account, 0) RETURNING id;

-- name: army_revise
WITH a AS (UPDATE armies SET version = version + 1 WHERE id = :id RETURNING id, version)
INSERT INTO army_revisions AS r
    (army_id, revision, name, ruleset, ruleset_version, list, faction, legal, points, violations)
SELECT a.id, a.version, :name, :ruleset, :ruleset_version, :list, :faction, :legal, :points,
       :verdict::json -> 'violations'
FROM a
RETURNING {{army_summary_columns}}, r.violations, r.list;

-- name: army_get
SELECT {{army_summary_columns}}, r.violations, r.list
FROM armies a JOIN army_revisions r ON r.army_id = a.id
WHERE a.id = :id AND r.revision = coalesce(:revision, a.version);

-- name: army_page
SELECT {{army_summary_columns}}
FROM armies a JOIN army_revisions r ON r.army_id = a.id AND r.revision = a.version
WHERE a.account_id = :account AND NOT a.deleted AND (:after_id::uuid IS NULL OR a.id < :after_id)
ORDER BY a.id DESC LIMIT :limit;

-- name: army_own_revision
SELECT version FROM armies WHERE id = :id AND account_id = :account AND NOT deleted;

-- name: army_delete
WITH hidden AS (UPDATE armies SET deleted = true WHERE id = :id)
DELETE FROM army_revisions r
WHERE army_id = :id
  AND NOT EXISTS (SELECT FROM battle_participants p
                  WHERE p.army_id = r.army_id AND p.army_revision = r.revision);
