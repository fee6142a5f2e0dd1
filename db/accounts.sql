-- fragment: account_columns
id, username, admin, confined_to AS demo_club, created_at

-- name: account_add
INSERT INTO accounts (username, username_key, password_hash, admin)
VALUES (:username, :username_key, :password_hash, :admin)
ON CONFLICT (username_key) DO NOTHING
RETURNING {{account_columns}};

-- name: account_get
SELECT {{account_columns}} FROM accounts WHERE id = :id;

-- name: account_page
SELECT {{account_columns}}, username_key AS _sort_key
FROM accounts
WHERE confined_to IS NULL
  AND (:after_id::uuid IS NULL OR (username_key, id) > (:after_key, :after_id))
ORDER BY username_key, id LIMIT :limit;

-- The lock keeps a login from outliving a change of password that it overlaps.
-- name: account_login
SELECT id, password_hash FROM accounts WHERE username_key = :username_key FOR NO KEY UPDATE;

-- name: account_set_password
WITH spent AS (DELETE FROM reset_links WHERE account_id = :id)
UPDATE accounts SET password_hash = :password_hash WHERE id = :id;

-- name: reset_link_put
INSERT INTO reset_links (account_id, secret_hash, expires_at)
VALUES (:account, :secret_hash, now() + make_interval(hours => :hours))
ON CONFLICT (account_id)
DO UPDATE SET secret_hash = excluded.secret_hash, expires_at = excluded.expires_at
RETURNING expires_at;

-- name: reset_link_spend
DELETE FROM reset_links WHERE secret_hash = :secret_hash AND expires_at > now()
RETURNING account_id, (SELECT username FROM accounts WHERE id = account_id);
