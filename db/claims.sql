-- fragment: claims_as_seen
SELECT c.id, c.club_id AS club, c.claimant_id AS claimant,
       (SELECT name FROM players WHERE id = c.claimant_id) AS claimant_name, c.guest_id AS guest,
       (SELECT name FROM players WHERE id = c.guest_id) AS guest_name,
       (SELECT count(*) FROM battle_participants
        WHERE player_id = c.guest_id AND status = 'confirmed') AS played,
       c.created_at
FROM claims c

-- Asking again changes nothing.
-- name: claim_add
INSERT INTO claims (club_id, claimant_id, guest_id) VALUES (:club, :claimant, :guest)
ON CONFLICT (claimant_id, guest_id) DO UPDATE SET created_at = claims.created_at
RETURNING id;

-- name: claim_count
SELECT count(*) FROM claims WHERE claimant_id = :claimant;

-- name: claim_get
{{claims_as_seen}}
WHERE c.id = :id AND c.club_id = :club [[claimant: AND c.claimant_id = :claimant]];

-- name: claim_page
{{claims_as_seen}}
WHERE c.club_id = :club [[claimant: AND c.claimant_id = :claimant]]
  AND (:after_id::uuid IS NULL OR c.id > :after_id)
ORDER BY c.id LIMIT :limit;

-- name: claim_take
DELETE FROM claims WHERE id = :id AND club_id = :club RETURNING claimant_id, guest_id;

-- name: claim_drop_all
DELETE FROM claims WHERE claimant_id = :player OR guest_id = :player;
