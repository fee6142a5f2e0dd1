-- fragment: token_columns
id, name, scope, club_id AS club, created_at

-- name: token_add
INSERT INTO tokens (kind, secret_hash, account_id, club_id, scope, name, expires_at)
VALUES (:kind, :secret_hash, :account, :club, :scope, :name,
        now() + make_interval(days => :days))
RETURNING {{token_columns}};

-- name: token_trim_sessions
DELETE FROM tokens
WHERE id IN (SELECT id FROM tokens WHERE account_id = :account AND kind = 'session'
             ORDER BY id DESC OFFSET :keep);

-- name: token_get
SELECT {{token_columns}} FROM tokens WHERE id = :id;

-- name: token_page
SELECT {{token_columns}}
FROM tokens
WHERE kind <> 'session' AND (account_id = :account OR club_id = :club)
  AND (:after_id::uuid IS NULL OR id < :after_id)
ORDER BY id DESC LIMIT :limit;

-- name: token_bearer
SELECT t.id, t.account_id, t.club_id, t.scope, a.username, a.admin,
       a.confined_to IS NOT NULL AS visitor
FROM tokens t LEFT JOIN accounts a ON a.id = t.account_id
WHERE t.secret_hash = :secret_hash AND (t.kind = 'session') = :session
  AND coalesce(least(t.expires_at, a.expires_at) > now(), true);

-- name: token_delete
DELETE FROM tokens WHERE id = :id;

-- name: token_delete_sessions
DELETE FROM tokens WHERE account_id = :account AND kind = 'session' AND id <> :keep;

-- name: token_delete_all
DELETE FROM tokens WHERE account_id = :account;
