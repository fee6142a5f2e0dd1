-- name: storage_settle
SELECT * FROM settle_storage(:writer);

-- name: storage_get
SELECT used, allowed AS limit, own_limit_mb FROM storage_limits WHERE account_id = :account;

-- name: storage_set_limit
UPDATE storage SET own_limit_mb = :mb, overdrawn = 0 WHERE account_id = :account;
