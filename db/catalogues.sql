-- fragment: catalogue_summary_columns
k.id, v.version, k.version AS newest_version, k.club_id AS club, c.name AS club_name, k.ruleset,
v.name, v.document ->> 'about' AS about, v.created_at AS updated_at

-- fragment: catalogue_at_version
catalogues k
JOIN catalogue_versions v ON v.catalogue_id = k.id AND v.version = coalesce(:version, k.version)
LEFT JOIN clubs c ON c.id = k.club_id

-- name: catalogue_add
INSERT INTO catalogues (club_id, ruleset) VALUES (:club, :ruleset) RETURNING id;

-- name: catalogue_advance
UPDATE catalogues SET version = version + 1 WHERE id = :id RETURNING version;

-- A starter's id comes from its file's name, so that it is the same on every site.
-- fragment: starter_id
md5(:file)::uuid

-- name: catalogue_starter
SELECT id FROM catalogues WHERE id = {{starter_id}};

-- name: catalogue_seed
INSERT INTO catalogues AS k (id, ruleset, version) VALUES ({{starter_id}}, :ruleset, :version)
ON CONFLICT (id) DO UPDATE SET version = excluded.version WHERE k.version < excluded.version
RETURNING id;

-- name: catalogue_add_version
INSERT INTO catalogue_versions (catalogue_id, version, name, name_key, document)
VALUES (:id, :version, :document::json ->> 'name', :name_key, :document);

-- name: catalogue_get
SELECT {{catalogue_summary_columns}},
       v.document -> 'only_these' IS NOT NULL AS only_these,
       coalesce(v.document -> 'entries', '[]') AS entries,
       coalesce(v.document -> 'limits', '[]') AS limits
FROM {{catalogue_at_version}}
WHERE k.id = :id;

-- name: catalogue_load
SELECT v.document FROM {{catalogue_at_version}} WHERE k.id = :id;

-- name: catalogue_usable_version
SELECT v.version
FROM {{catalogue_at_version}}
WHERE k.id = :id
  AND (NOT k.deleted AND (c.id IS NULL OR {{club_is_visible}})
       OR EXISTS (SELECT FROM armies a JOIN army_revisions r ON r.army_id = a.id
                  WHERE a.account_id = :viewer
                    AND (r.catalogue_id, r.catalogue_version) = (k.id, v.version)));

-- name: catalogue_page
SELECT {{catalogue_summary_columns}}, v.name_key AS _sort_key
FROM {{catalogue_at_version}}
WHERE NOT k.deleted AND (:ruleset::text IS NULL OR k.ruleset = :ruleset)
  AND CASE WHEN :club::uuid IS NOT NULL THEN c.id = :club AND {{club_is_visible}}
           ELSE c.id IS NULL OR {{club_is_the_viewers}} END
  AND (:after_id::uuid IS NULL OR (v.name_key, k.id) > (:after_key, :after_id))
ORDER BY v.name_key, k.id LIMIT :limit;

-- name: catalogue_version_page
SELECT version, version AS _sort_key, name, created_at
FROM catalogue_versions
WHERE catalogue_id = :id AND (:after_key::integer IS NULL OR version < :after_key)
ORDER BY version DESC LIMIT :limit;

-- name: catalogue_delete
UPDATE catalogues SET deleted = true WHERE id = :id;
