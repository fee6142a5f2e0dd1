-- name: site_get
SELECT version AS _version, sign_up,
       NOT EXISTS (SELECT FROM accounts WHERE admin) AS needs_admin,
       (SELECT id FROM clubs WHERE demo) AS demo_club,
       last_public_url AS _last_public_url
FROM site;

-- name: site_lock
SELECT FROM site FOR UPDATE;

-- name: site_set_sign_up
UPDATE site SET sign_up = :sign_up, version = version + 1;

-- name: site_set_public_url
UPDATE site SET last_public_url = :url;

-- name: setup_code_add
INSERT INTO setup_codes VALUES (:secret_hash);

-- name: setup_code_find
SELECT FROM setup_codes WHERE secret_hash = :secret_hash;

-- name: site_sweep
WITH old_tokens AS (DELETE FROM tokens WHERE expires_at < now()),
     old_links AS (DELETE FROM reset_links WHERE expires_at < now()),
     old_invites AS (DELETE FROM invites WHERE expires_at < now()),
     old_attempts AS (DELETE FROM attempts WHERE expires_at < now()),
     old_replies AS (DELETE FROM idempotent_replies WHERE expires_at < now())
DELETE FROM setup_codes WHERE EXISTS (SELECT FROM accounts WHERE admin);
