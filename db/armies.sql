-- fragment: army_summary_columns
r.army_id AS id, r.revision, r.name, r.ruleset, r.game, r.faction, r.legal, r.points,
r.created_at AS updated_at

-- fragment: revision_is_in_a_battle
EXISTS (SELECT FROM battle_participants p
        WHERE p.army_id = r.army_id AND p.army_revision = r.revision)

-- fragment: revision_is_kept
({{revision_is_in_a_battle}}
 OR EXISTS (SELECT FROM campaign_lists l
            WHERE l.army_id = r.army_id AND l.army_revision = r.revision))

-- name: army_add
INSERT INTO armies (account_id, version, deleted) VALUES (:account, 0, :account::uuid IS NULL) RETURNING id;

-- name: army_advance
UPDATE armies SET version = version + 1 WHERE id = :id;

-- name: army_revise
WITH a AS (SELECT id, version FROM armies WHERE id = :id),
folded AS (
    DELETE FROM army_revisions r USING a
    WHERE r.army_id = a.id AND r.revision = a.version - 1 AND r.sitting = :sitting
      AND r.begun_at > now() - interval '5 minutes' AND NOT {{revision_is_kept}}
    RETURNING r.begun_at
)
INSERT INTO army_revisions
    (army_id, revision, name, ruleset, ruleset_version, list, catalogue_id, catalogue_version,
     game, faction, legal, points, violations, sitting, begun_at)
SELECT a.id, a.version, :name, :ruleset, :ruleset_version, :list, :catalogue, :catalogue_version,
       :game, :faction, :legal, :points, :violations, :sitting,
       coalesce((SELECT begun_at FROM folded), now())
FROM a;

-- name: army_list_units
INSERT INTO army_units (army_id, revision, unit_id, name_key, kind, kind_key)
SELECT a.id, a.version, u.*
FROM armies a, json_to_recordset(:units) AS u (id text, name_key text, kind text, kind_key text)
WHERE a.id = :id;

-- name: army_get
SELECT {{army_summary_columns}}, r.revision AS _version, r.sitting,
       r.catalogue_id AS catalogue, r.catalogue_version, v.name AS catalogue_name,
       r.violations, r.list
FROM armies a
JOIN army_revisions r ON r.army_id = a.id
LEFT JOIN catalogue_versions v ON (v.catalogue_id, v.version) = (r.catalogue_id, r.catalogue_version)
WHERE a.id = :id AND r.revision = coalesce(:revision, a.version);

-- name: army_page
SELECT {{army_summary_columns}}, a.visibility
FROM armies a JOIN army_revisions r ON r.army_id = a.id AND r.revision = a.version
WHERE a.account_id = :account AND NOT a.deleted AND (:after_id::uuid IS NULL OR a.id < :after_id)
ORDER BY a.id DESC LIMIT :limit;

-- name: army_revision_page
SELECT {{army_summary_columns}}, r.revision AS _sort_key, {{revision_is_in_a_battle}} AS played
FROM army_revisions r
WHERE r.army_id = :id AND (:after_key::integer IS NULL OR r.revision < :after_key)
ORDER BY r.revision DESC LIMIT :limit;

-- name: army_ids
SELECT id FROM armies WHERE account_id = :account AND NOT deleted ORDER BY id;

-- name: army_own_revision
SELECT version FROM armies WHERE id = :id AND account_id = :account AND NOT deleted FOR SHARE;

-- name: army_revision_before
SELECT max(revision) AS revision FROM army_revisions WHERE army_id = :id AND revision < :revision;

-- name: army_faction
SELECT faction FROM army_revisions WHERE army_id = :id AND revision = :revision;

-- name: army_hide
UPDATE armies SET deleted = true, visibility = 'private', club_id = NULL, link_code = NULL
WHERE id = :id;

-- name: army_erase
DELETE FROM army_revisions r WHERE army_id = :id AND NOT {{revision_is_kept}};
