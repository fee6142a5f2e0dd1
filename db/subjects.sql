-- fragment: club_is_the_viewers
(c.id = :viewer_club::uuid
 OR EXISTS (SELECT FROM players WHERE account_id = :viewer::uuid AND club_id = c.id AND active))

-- The one gate for what belongs to a club: whether the viewer may see the club named `c`.
-- fragment: club_is_visible
(c.visibility = 'public' OR {{club_is_the_viewers}})

-- Of the player `me`.
-- fragment: nobody_else_organises
NOT EXISTS (SELECT FROM players WHERE club_id = me.club_id AND role = 'organiser' AND id <> me.id)

-- name: subject_get
WITH thing (club_id, account_id, version) AS (
    SELECT NULL::uuid, NULL::uuid, NULL::integer WHERE false
    [[club: UNION ALL SELECT id, NULL, version FROM clubs WHERE id = :id]]
    [[player: UNION ALL SELECT club_id, account_id, version FROM players WHERE id = :id]]
    [[campaign: UNION ALL SELECT club_id, NULL, version FROM campaigns WHERE id = :id]]
    [[battle: UNION ALL
        SELECT club_id, NULL, {{version_as_seen}} FROM battles b WHERE id = :id AND {{battle_is_known}}]]
    [[fixture: UNION ALL
        SELECT c.club_id, NULL, f.version FROM fixtures f JOIN campaigns c ON c.id = f.campaign_id
        WHERE f.id = :id]]
    [[import: UNION ALL SELECT club_id, NULL, NULL FROM imports WHERE id = :id]]
    [[army: UNION ALL SELECT NULL, account_id, version FROM armies WHERE id = :id AND NOT deleted]]
    [[catalogue: UNION ALL
        SELECT club_id, NULL, version FROM catalogues WHERE id = :id AND NOT deleted]]
    [[token: UNION ALL
        SELECT club_id, account_id, NULL FROM tokens WHERE id = :id AND kind <> 'session']]
    [[user: UNION ALL SELECT NULL, id, NULL FROM accounts WHERE id = :id AND confined_to IS NULL]]
)
SELECT thing.*, me.id AS player_id, me.role = 'organiser' AS organiser,
       CASE WHEN me.role = 'organiser' THEN {{nobody_else_organises}}
            [[battle: OR (SELECT on_map AND rules_by_default(id, me.id) FROM battles WHERE id = :id)]]
       END AS only_organiser,
       [[!army,catalogue: false]] [[catalogue: true]] [[army: EXISTS (
           SELECT FROM {{army_and_its_sharer}}
           JOIN players reader ON reader.club_id = a.club_id AND reader.active
           WHERE a.id = :id AND reader.account_id = :viewer)]] AS shared
FROM thing
LEFT JOIN clubs c ON c.id = thing.club_id
LEFT JOIN players me ON me.club_id = thing.club_id AND me.account_id = :viewer::uuid AND me.active
WHERE c.id IS NULL OR {{club_is_visible}};

-- name: subject_lock
SELECT pg_advisory_xact_lock(hashtextextended(:id, 0));

-- name: subject_share
SELECT pg_advisory_xact_lock_shared(hashtextextended(:id, 0));
