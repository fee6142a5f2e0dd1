-- name: migration_check
SELECT checksum = sha256(convert_to(:sql, 'UTF8')) AS unchanged
FROM schema_migrations WHERE name = :name;

-- name: migration_names
SELECT name FROM schema_migrations ORDER BY name;

-- name: migration_record
INSERT INTO schema_migrations (name, checksum) VALUES (:name, sha256(convert_to(:sql, 'UTF8')));
