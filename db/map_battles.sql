-- name: map_battle_standing
SELECT b.report AS latest, {{report_that_counts}} AS counted,
       EXISTS (SELECT FROM battle_history
               WHERE battle_id = b.id AND status NOT IN ('open', 'void')) AS played
FROM battles b WHERE b.id = :battle;

-- name: map_battle_allegiances
SELECT coalesce(p.stands_in_for, p.player_id) AS player_id, p.command, c.side
FROM battles b
JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, coalesce(:report, b.report))
JOIN map_commands c ON (c.command, c.campaign_id) = (p.command, b.campaign_id)
WHERE b.id = :battle;
