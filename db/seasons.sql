-- name: season_entrants
SELECT e.player_id, p.name, e.team, e.team_key, e.command IS NOT NULL AS entered, e.active
FROM campaign_players(:campaign) e JOIN players p ON p.id = e.player_id
ORDER BY e.player_id;

-- name: season_scores
SELECT game, nullif(day, '-infinity') AS day, player_id, side, result, score, bye
FROM (
    SELECT b.id AS game, b.sort_day AS day, coalesce(p.stands_in_for, p.player_id) AS player_id,
           p.side, p.result, p.score, false AS bye
    FROM battles b JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
    WHERE b.campaign_id = :campaign AND b.status = 'confirmed'
    UNION ALL
    SELECT f.id, f.settled_on, seat.player_id, seat.side, seat.result, NULL, f.outcome = 'bye'
    FROM fixture_states f, {{fixture_seats}}
    WHERE f.campaign_id = :campaign AND f.outcome IS NOT NULL AND seat.result IS NOT NULL
) scores
[[as_of: WHERE day <= :as_of]]
ORDER BY game;
