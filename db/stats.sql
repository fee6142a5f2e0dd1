-- fragment: result_counts
count(*) FILTER (WHERE me.result = 'win') AS wins,
count(*) FILTER (WHERE me.result = 'draw') AS draws,
count(*) FILTER (WHERE me.result = 'loss') AS losses

-- Of the spellings that share a key, the commonest is shown.
-- fragment: counted
SELECT key, mode() WITHIN GROUP (ORDER BY spelling COLLATE "C") AS spelling,
       [[by_matchup: mode() WITHIN GROUP (ORDER BY against COLLATE "C")]] [[!by_matchup: NULL]] AS against,
       [[by_scenario,by_game,by_month: count(DISTINCT b.id)]]
       [[!by_scenario,by_game,by_month: 0]] AS battles,
       {{result_counts}}
FROM battles b
JOIN battle_participants me ON (me.battle_id, me.report) = (b.id, b.report)
[[by_scenario,by_game: JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, b.report)]],
LATERAL (
    [[by_player: SELECT me.player_id::text AS key, '' AS spelling]]
    [[by_faction: SELECT me.faction_key AS key, me.faction AS spelling]]
    [[by_scenario: SELECT b.scenario_key AS key, r.scenario AS spelling]]
    [[by_game: SELECT b.game_key AS key, r.game AS spelling]]
    [[by_month: SELECT month AS key, month AS spelling FROM to_char(b.sort_day, 'YYYY-MM') month]]
    [[by_unit:
        SELECT u.kind_key AS key, min(u.kind COLLATE "C") AS spelling FROM army_units u
        WHERE (u.army_id, u.revision) = (me.army_id, me.army_revision) AND {{list_is_seen_whole}}
        GROUP BY u.kind_key]]
    [[by_opponent:
        SELECT p.player_id::text AS key, '' AS spelling FROM battle_participants p
        WHERE (p.battle_id, p.report) = (b.id, b.report) AND {{opponent_fits}}]]
    [[by_matchup:
        SELECT me.faction_key || chr(9) || p.faction_key AS key, me.faction AS spelling,
               min(p.faction COLLATE "C") AS against
        FROM battle_participants p
        WHERE (p.battle_id, p.report) = (b.id, b.report) AND {{opponent_fits}}
        GROUP BY p.faction_key]]
) item
WHERE b.status = 'confirmed' AND key IS NOT NULL
  AND {{battle_is_visible}} AND {{battle_fits}} AND {{participant_fits}}
GROUP BY key

-- The same as `counted`, for one club and perhaps one game, from the running totals.
-- fragment: tallied
SELECT key, (array_agg(spelling ORDER BY wins + draws + losses DESC, spelling))[1] AS spelling,
       NULL AS against, 0 AS battles, sum(wins) AS wins, sum(draws) AS draws, sum(losses) AS losses
FROM (SELECT key, spelling, sum(wins) AS wins, sum(draws) AS draws, sum(losses) AS losses
      FROM tallies
      WHERE club_id = :club AND kind = :tally [[game_key: AND game_key = :game_key]]
        AND EXISTS (SELECT FROM clubs c WHERE c.id = :club AND {{club_is_visible}})
      GROUP BY key, spelling) by_spelling
GROUP BY key

-- name: stats_page
SELECT [[by_player,by_opponent: key AS player, (SELECT name FROM players WHERE id = key::uuid)]]
       [[!by_player,by_opponent: NULL AS player, spelling]] AS name,
       against, battles, wins, draws, losses, sort_key
FROM (SELECT *, ([[!by_month: (2000000000 - wins - draws - losses)::text ||]] key) COLLATE "C" AS sort_key
      FROM ([[tally: {{tallied}}]] [[!tally: {{counted}}]]) items) sorted
[[after_key: WHERE sort_key > :after_key]]
ORDER BY sort_key LIMIT :limit;
