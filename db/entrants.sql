-- name: enrolment_load
SELECT p.active AS in_club, e.player_id IS NOT NULL AS in_campaign,
       e.dropped_on IS NOT NULL AS dropped, e.command IS NOT NULL AS entered, e.team,
       EXISTS (SELECT FROM entrants
               WHERE command = e.command AND dropped_on IS NULL AND player_id <> p.id) AS replaced
FROM campaigns c JOIN players p ON p.club_id = c.club_id
LEFT JOIN campaign_players(:campaign) e ON e.player_id = p.id
WHERE c.id = :campaign AND p.id = :player;

-- name: entrant_count
SELECT count(*) FROM campaign_players(:campaign) WHERE active;

-- Someone who comes back after handing over their command gets a new one.
-- name: entrant_put
INSERT INTO entrants AS e (campaign_id, player_id, team, team_key)
VALUES (:campaign, :player,
        coalesce((SELECT team FROM entrants
                  WHERE campaign_id = :campaign AND team_key = :team_key AND player_id <> :player
                  LIMIT 1), :team),
        :team_key)
ON CONFLICT (campaign_id, player_id) DO UPDATE
SET team = excluded.team, team_key = excluded.team_key, dropped_on = NULL,
    command = CASE WHEN EXISTS (SELECT FROM entrants WHERE command = e.command AND dropped_on IS NULL
                                                       AND player_id <> e.player_id)
                   THEN excluded.command ELSE e.command END;

-- name: entrant_drop
INSERT INTO entrants AS e (campaign_id, player_id, dropped_on) VALUES (:campaign, :player, :today)
ON CONFLICT (campaign_id, player_id) DO UPDATE SET dropped_on = coalesce(e.dropped_on, :today);

-- Someone who is in by playing gets a command to give up, and their battles so far stay with that.
-- name: entrant_make_explicit
INSERT INTO entrants (campaign_id, player_id)
SELECT :campaign, player_id FROM campaign_players(:campaign) WHERE player_id = :player
ON CONFLICT DO NOTHING;

-- name: entrant_succeed
INSERT INTO entrants (campaign_id, player_id, command, team, team_key)
SELECT campaign_id, :to, command, team, team_key
FROM entrants WHERE campaign_id = :campaign AND player_id = :from
ON CONFLICT (campaign_id, player_id) DO UPDATE
SET command = excluded.command, team = excluded.team, team_key = excluded.team_key,
    dropped_on = NULL;

-- Nobody gets two games in a round, or one against themselves. What stays behind is a misfit.
-- name: entrant_pass_fixtures
UPDATE fixtures f
SET first_id = CASE WHEN first_id = :from THEN :to ELSE first_id END,
    second_id = CASE WHEN second_id = :from THEN :to ELSE second_id END, version = version + 1
WHERE id IN (SELECT id FROM fixture_states
             WHERE campaign_id = :campaign AND status = 'waiting' AND battle_id IS NULL
               AND :from IN (first_id, second_id))
  AND NOT EXISTS (SELECT FROM fixtures other
                  WHERE other.campaign_id = f.campaign_id AND (other.id = f.id OR other.round = f.round)
                    AND :to IN (other.first_id, other.second_id));

-- name: entrants_copy
INSERT INTO entrants (campaign_id, player_id, team, team_key)
SELECT :to, player_id, team, team_key FROM campaign_players(:from) WHERE active;

-- fragment: entrants_as_seen
SELECT p.id AS _id, p.name_key AS _sort_key, p.id AS player, p.name, p.role = 'guest' AS guest,
       e.team, e.active, e.dropped_on,
       (SELECT player_id FROM entrants
        WHERE command = e.command AND dropped_on IS NULL AND player_id <> p.id) AS successor
FROM campaign_players(:campaign) e JOIN players p ON p.id = e.player_id

-- name: entrant_get
{{entrants_as_seen}}
WHERE p.id = :player;

-- name: entrant_page
{{entrants_as_seen}}
WHERE :after_id::uuid IS NULL OR (p.name_key, p.id) > (:after_key, :after_id)
ORDER BY p.name_key, p.id LIMIT :limit;
