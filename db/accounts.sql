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

-- name: account_if_admin
SELECT FROM accounts WHERE id = :id AND admin;

-- name: account_set_admin
WITH cancelled AS (
    DELETE FROM reset_links WHERE NOT :admin AND (SELECT admin FROM accounts WHERE id = :id)
)
UPDATE accounts SET admin = :admin WHERE id = :id RETURNING {{account_columns}};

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

-- In order, since each club is then locked.
-- name: account_memberships
SELECT p.id, p.club_id, c.name AS club_name
FROM players p JOIN clubs c ON c.id = p.club_id WHERE p.account_id = :id ORDER BY p.club_id;

-- Whatever would refer to the account from now on waits, and then finds it gone.
-- name: account_lock
SELECT FROM accounts WHERE id = :id FOR UPDATE;

-- name: account_disown_armies
UPDATE armies a SET account_id = NULL
WHERE account_id = :id AND EXISTS (SELECT FROM army_revisions WHERE army_id = a.id);

-- Nobody was logged in for the sign-up, so its stored reply would not go with the account.
-- name: account_delete
WITH sign_up AS (DELETE FROM idempotent_replies WHERE thing_id = :id::uuid::text)
DELETE FROM accounts WHERE id = :id;
