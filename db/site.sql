-- name: site_get
SELECT version AS _version, sign_up, storage_limit_mb,
       NOT EXISTS (SELECT FROM accounts WHERE admin) AS needs_admin,
       (SELECT id FROM clubs WHERE demo) AS demo_club
FROM site;

-- name: site_last_public_url
SELECT last_public_url FROM site;

-- name: site_lock
SELECT FROM site FOR UPDATE;

-- name: site_set_sign_up
UPDATE site SET sign_up = :sign_up, version = version + 1;

-- name: site_set_storage_limit
UPDATE site SET storage_limit_mb = :mb;

-- name: site_set_public_url
UPDATE site SET last_public_url = :url;

-- name: setup_code_add
INSERT INTO setup_codes VALUES (:secret_hash);

-- name: setup_code_find
SELECT FROM setup_codes WHERE secret_hash = :secret_hash;

-- name: site_sweep
WITH old_tokens AS (
    DELETE FROM tokens
    WHERE id IN (SELECT id FROM tokens WHERE expires_at < now() LIMIT :most) RETURNING 1
), old_links AS (
    DELETE FROM reset_links
    WHERE account_id IN (SELECT account_id FROM reset_links WHERE expires_at < now() LIMIT :most) RETURNING 1
), old_invites AS (
    DELETE FROM invites
    WHERE id IN (SELECT id FROM invites WHERE expires_at < now() LIMIT :most) RETURNING 1
), old_attempts AS (
    DELETE FROM attempts
    WHERE subject_hash IN (SELECT subject_hash FROM attempts WHERE expires_at < now() LIMIT :most) RETURNING 1
), old_replies AS (
    DELETE FROM idempotent_replies
    WHERE key_hash IN (SELECT key_hash FROM idempotent_replies WHERE expires_at < now() LIMIT :most) RETURNING 1
), old_servers AS (
    DELETE FROM servers WHERE seen_at < now() - interval '1 hour'
), old_codes AS (
    DELETE FROM setup_codes WHERE EXISTS (SELECT FROM accounts WHERE admin)
)
SELECT count(*) >= :most AS more
FROM (TABLE old_tokens UNION ALL TABLE old_links UNION ALL TABLE old_invites
      UNION ALL TABLE old_attempts UNION ALL TABLE old_replies) gone;
