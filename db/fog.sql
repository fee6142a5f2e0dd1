-- The gates of a map's fog. Each speaks of a battle `b`, and costs any other battle nothing.

-- fragment: sight_of_battle
CASE WHEN b.on_map THEN battle_sight(b.id, :viewer::uuid) ELSE 'whole' END

-- fragment: battle_is_known
(NOT b.on_map OR battle_sight(b.id, :viewer::uuid) > 'none')

-- Of its participant `p`.
-- fragment: sight_of_list
CASE WHEN b.on_map THEN list_sight(b.campaign_id, b.id, p.command, p.army_id, :viewer::uuid)
     ELSE 'whole' END

-- Of its participant `me`.
-- fragment: list_is_seen_whole
(NOT b.on_map OR list_sight(b.campaign_id, b.id, me.command, me.army_id, :viewer::uuid) = 'whole')

-- Counting its steps would tell of corrections to its secrets.
-- fragment: version_as_seen
CASE WHEN {{sight_of_battle}} = 'whole' THEN b.version ELSE 0 END

-- Of the organiser `me`, who therefore cannot rule on it.
-- fragment: partial_to_a_side
(b.on_map AND side_fought(b.id, me.id) AND NOT rules_by_default(b.id, me.id))

-- name: fog_comrades
SELECT to_json(map_comrades(command)) AS comrades
FROM entrants WHERE campaign_id = :campaign AND player_id = :player;

-- name: fog_commitment
SELECT {{sight_of_list}} AS sight,
       b.on_map AND is_campaign_list(b.campaign_id, p.army_id) AS listed,
       engaged_parts(b.id, p.command) AS parts
FROM battles b
JOIN battle_participants p
  ON (p.battle_id, p.report, p.player_id) = (b.id, coalesce(:report, b.report), :player)
WHERE b.id = :battle;

-- name: fog_covers
SELECT under_fog(:campaign) AS covered;

-- name: fog_standing
SELECT :player::uuid = map_seer(:campaign) AS seer, map_side_of(:campaign, :player) AS side,
       (SELECT side FROM entrants e JOIN map_commands USING (command)
        WHERE e.campaign_id = :campaign AND e.player_id = :player) AS allegiance;

-- name: fog_attacker
SELECT CASE WHEN defends THEN 1 - p.side ELSE p.side END AS side
FROM battles b
JOIN map_engagements e ON e.battle_id = b.id
JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report) AND p.side < 2
JOIN map_commands c USING (command),
LATERAL (SELECT c.side = e.document ->> 'defender' AS defends) stance
WHERE b.id = :battle ORDER BY defends DESC, p.side LIMIT 1;

-- The lock keeps a campaign from being deleted before its entry is in.
-- name: fog_campaigns
SELECT c.id, c.club_id, (:made_at::timestamptz AT TIME ZONE club.time_zone)::date AS day,
       (SELECT id FROM players WHERE club_id = c.club_id AND account_id = :account) AS actor
FROM campaigns c JOIN clubs club ON club.id = c.club_id
WHERE under_fog(c.id) OR (c.lists = 'hidden' AND NOT c.lists_revealed AND c.closed_at IS NULL)
ORDER BY c.id FOR KEY SHARE OF c;

-- name: fog_tell_sides
INSERT INTO map_notices (campaign_id, turn, side, kind, says, actor_id)
SELECT campaign_id, m.turn, s.name, 'ruling', :says, :actor
FROM maps m JOIN map_sides s USING (campaign_id) WHERE campaign_id = :campaign;
