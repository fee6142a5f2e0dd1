-- name: rated_games
SELECT game_key, (SELECT r.game
                  FROM battles b JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, b.report)
                  WHERE b.club_id = :club AND b.game_key = t.game_key AND b.status = 'confirmed'
                  ORDER BY b.sort_day DESC, b.id DESC LIMIT 1) AS game
FROM tallies t
WHERE club_id = :club AND kind = 'player'
[[game_key: AND game_key = :game_key]]
[[player: AND key = :player]]
GROUP BY game_key ORDER BY game_key COLLATE "C";

-- name: rated_appearances
SELECT game_key, battle_id, sort_day, side, result, player_id
FROM battle_participants
WHERE club_id = :club AND status = 'confirmed' AND sort_day > '-infinity'
[[game_key: AND game_key = :game_key]]
[[player: AND game_key IN (SELECT game_key FROM tallies
                           WHERE club_id = :club AND kind = 'player' AND key = :player)]]
ORDER BY game_key, sort_day, battle_id, side;

-- name: rated_names
SELECT id, name FROM players WHERE club_id = :club;
