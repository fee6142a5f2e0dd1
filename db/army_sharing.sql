-- The army `a` is shared with a club for as long as its owner is a member.
-- fragment: army_and_its_sharer
armies a
JOIN players sharer ON (sharer.club_id, sharer.account_id) = (a.club_id, a.account_id) AND sharer.active

-- name: army_sharing
SELECT visibility, club_id, link_code FROM armies WHERE id = :id;

-- name: army_share
UPDATE armies SET visibility = :visibility, club_id = :club, link_code = :code WHERE id = :id;

-- name: army_sharing_clubs
SELECT club_id FROM players
WHERE account_id = :account AND active AND club_id = coalesce(:club, club_id);

-- name: army_by_link
SELECT id FROM armies WHERE link_code = :code;

-- name: army_club_page
SELECT {{army_summary_columns}}, sharer.id AS player, sharer.name AS player_name
FROM {{army_and_its_sharer}}
JOIN army_revisions r ON r.army_id = a.id AND r.revision = a.version
WHERE a.club_id = :club AND (:after_id::uuid IS NULL OR a.id < :after_id)
ORDER BY a.id DESC LIMIT :limit;
