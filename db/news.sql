-- The sides of report `b.report` of battle `b.id`, with only their names and results.
-- fragment: sides_in_brief
to_json(ARRAY(
    SELECT json_build_object(
        'names', array_agg((SELECT name FROM players WHERE id = p.player_id) ORDER BY p.place),
        'result', min(p.result), 'score', min(p.score))
    FROM battle_participants p
    WHERE (p.battle_id, p.report) = (b.id, b.report)
    GROUP BY p.side ORDER BY p.side))

-- Cuts one source of a feed to a page, so that only so many rows of each are merged.
-- fragment: newest_by_id
[[after_id: AND id < :after_id]] ORDER BY id DESC LIMIT :limit

-- Ids sort by age, so they are the feed's order and its clock.
-- name: news_page
WITH news (id, kind, campaign_id, player_id, round, text) AS (
    (SELECT id, 'post', NULL::uuid, author_id, NULL::integer, text FROM club_posts
     WHERE club_id = :club {{newest_by_id}})
    UNION ALL
    (SELECT id, 'result', campaign_id, NULL, NULL, NULL FROM battles
     WHERE club_id = :club AND import_id IS NULL AND status = 'confirmed' {{newest_by_id}})
    UNION ALL
    (SELECT id, 'member_joined', NULL, id, NULL, NULL FROM players p
     WHERE club_id = :club AND active
       AND EXISTS (SELECT FROM accounts WHERE id = p.account_id AND expires_at IS NULL)
     {{newest_by_id}})
    UNION ALL
    SELECT id, kind || '_opened', id, NULL, NULL, NULL FROM campaigns WHERE club_id = :club
    UNION ALL
    SELECT id_at(closed_at, id::text), kind || '_closed', id, NULL, NULL, NULL FROM campaigns
    WHERE club_id = :club AND closed_at IS NOT NULL
    UNION ALL
    SELECT id_at(r.started_at, c.id || ' ' || r.number), 'round_started', c.id, NULL, r.number, r.title
    FROM campaigns c JOIN rounds r ON r.campaign_id = c.id
    WHERE c.club_id = :club AND r.started_at IS NOT NULL
    UNION ALL
    -- The last turn's news comes before the end's, though they are of one moment.
    SELECT id_at(t.resolved_at - interval '1 millisecond', c.id || ' ' || t.turn), 'turn_resolved', c.id,
           NULL, t.turn, NULL
    FROM campaigns c JOIN map_turns t ON t.campaign_id = c.id
    WHERE c.club_id = :club AND t.resolved_at IS NOT NULL
)
SELECT n.id, n.kind, id_time(n.id) AS at, n.campaign_id AS campaign,
       (SELECT name FROM campaigns WHERE id = n.campaign_id) AS campaign_name,
       n.player_id AS player, (SELECT name FROM players WHERE id = n.player_id) AS name,
       n.round, n.text, b.id AS battle, {{sides_in_brief}} AS sides
FROM (SELECT * FROM news WHERE true {{newest_by_id}}) n
LEFT JOIN battles b ON b.id = n.id AND n.kind = 'result'
ORDER BY n.id DESC;

-- fragment: post_columns
id, club_id AS club, author_id AS author,
(SELECT name FROM players WHERE id = author_id) AS author_name, text, created_at

-- name: post_add
INSERT INTO club_posts (club_id, author_id, text) VALUES (:club, :author, :text)
RETURNING {{post_columns}};

-- name: post_get
SELECT {{post_columns}} FROM club_posts WHERE id = :id AND club_id = :club;

-- name: post_update
UPDATE club_posts SET text = :text WHERE id = :id AND club_id = :club RETURNING {{post_columns}};

-- name: post_delete
DELETE FROM club_posts WHERE id = :id AND club_id = :club RETURNING id;
