-- A second request with the same key waits here for the first to commit or roll back.
-- name: replay_claim
INSERT INTO idempotent_replies AS r (key_hash, account_id, request_hash, expires_at)
VALUES (:key_hash, :account, :request_hash, now() + make_interval(days => :days))
ON CONFLICT (key_hash) DO UPDATE SET expires_at = r.expires_at
RETURNING request_hash = :request_hash AS same_request, thing_id, thing_version, body;

-- name: replay_store
UPDATE idempotent_replies SET thing_id = :id, thing_version = :version, body = :body
WHERE key_hash = :key_hash;
