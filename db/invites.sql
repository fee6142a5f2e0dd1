-- fragment: invite_columns
id, club_id AS club, uses, created_at, expires_at

-- name: invite_add
INSERT INTO invites (club_id, secret_hash, expires_at)
VALUES (:club, :secret_hash, now() + make_interval(days => :days))
RETURNING {{invite_columns}};

-- name: invite_get
SELECT {{invite_columns}} FROM invites WHERE id = :id AND club_id = :club AND expires_at > now();

-- name: invite_page
SELECT {{invite_columns}}
FROM invites
WHERE club_id = :club AND expires_at > now() AND (:after_id::uuid IS NULL OR id < :after_id)
ORDER BY id DESC LIMIT :limit;

-- name: invite_preview
SELECT c.id AS _id, c.id AS club, c.name AS club_name, i.expires_at
FROM invites i JOIN clubs c ON c.id = i.club_id
WHERE i.secret_hash = :secret_hash AND i.expires_at > now();

-- name: invite_count_use
UPDATE invites i SET uses = uses + 1
WHERE secret_hash = :secret_hash
  AND NOT EXISTS (SELECT FROM players WHERE club_id = i.club_id AND account_id = :account AND active);

-- name: invite_predates_removal
SELECT FROM invites i JOIN players p USING (club_id)
WHERE i.secret_hash = :secret_hash AND p.account_id = :account AND p.removed_at >= i.created_at;

-- name: invite_delete
DELETE FROM invites WHERE id = :id AND club_id = :club RETURNING id;
