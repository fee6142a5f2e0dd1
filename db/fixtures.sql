-- Of `f`, from fixture_states.
-- fragment: fixture_is_undecided
f.status IN ('waiting', 'reported', 'disputed')

-- fragment: fixture_is_wanted
true
[[id: AND f.id = :id]]
[[campaign: AND f.campaign_id = :campaign]]
[[round: AND f.round = :round]]
[[player: AND :player IN (f.first_id, f.second_id)]]
[[opponent: AND :opponent IN (f.first_id, f.second_id)]]
[[status: AND f.status = :status]]

-- name: fixture_add
INSERT INTO fixtures (campaign_id, round, table_number, first_id, second_id, due_on, outcome, settled_on)
VALUES (:campaign, :round, :table, :first, :second, :due_on, :outcome,
        CASE WHEN :outcome::text IS NOT NULL
             THEN least((SELECT starts_on FROM rounds WHERE campaign_id = :campaign AND number = :round),
                        :today) END)
RETURNING id;

-- name: fixture_update
UPDATE fixtures
SET due_on = :due_on, outcome = :outcome, version = version + 1,
    winner = CASE :winner::uuid WHEN first_id THEN 'first' WHEN second_id THEN 'second' END,
    settled_on = CASE WHEN :outcome::text IS NOT NULL THEN :today::date END
WHERE id = :id;

-- name: fixture_delete
WITH freed AS (UPDATE battles SET fixture_id = NULL WHERE fixture_id = :id)
DELETE FROM fixtures WHERE id = :id;

-- Of the player `p`, in the campaign of `f`.
-- fragment: player_is_still_in
p.active AND NOT EXISTS (SELECT FROM entrants WHERE (campaign_id, player_id) = (f.campaign_id, p.id)
                                                AND dropped_on IS NOT NULL)

-- name: fixtures_load
SELECT f.id, f.campaign_id, f.round, f.table_number, f.first_id, f.second_id, f.due_on, f.outcome,
       CASE f.winner WHEN 'first' THEN f.first_id WHEN 'second' THEN f.second_id END AS winner,
       f.battle_id, (SELECT status <> 'open' FROM battles WHERE id = f.battle_id) AS fought,
       (SELECT {{player_is_still_in}} FROM players p WHERE p.id = f.first_id) AS first_active,
       (SELECT {{player_is_still_in}} FROM players p WHERE p.id = f.second_id) AS second_active
FROM fixture_states f WHERE {{fixture_is_wanted}} ORDER BY f.id;

-- name: fixtures_undecided
SELECT count(*) FROM fixture_states f
WHERE campaign_id = :campaign AND round = :round AND {{fixture_is_undecided}};

-- A row for each player of `f`, with the result that its outcome gives them.
-- fragment: fixture_seats
LATERAL (
    SELECT side, player_id,
           CASE WHEN f.status IS DISTINCT FROM f.outcome OR f.outcome = 'void' THEN NULL
                WHEN f.winner = name OR f.outcome = 'bye' THEN 'win'
                WHEN f.winner IS NULL AND f.outcome <> 'forfeit' THEN 'draw'
                ELSE 'loss' END AS result
    FROM (VALUES (0, 'first', f.first_id), (1, 'second', f.second_id)) AS v (side, name, player_id)
    WHERE player_id IS NOT NULL) seat

-- name: fixture_page
SELECT f.id, f.version AS _version, f.club_id AS club, f.campaign_id AS campaign,
       c.name AS campaign_name, c.game, f.round, r.title AS round_title, f.table_number AS "table",
       f.status, coalesce(f.due_on, r.ends_on) AS due_on, f.deadline, f.battle_id AS battle,
       to_json(ARRAY(
           SELECT player_view
           FROM {{fixture_seats}}
           LEFT JOIN battle_participants fought
               ON fought.battle_id = f.battle_id AND fought.status IS NOT NULL
              AND coalesce(fought.stands_in_for, fought.player_id) = seat.player_id,
           LATERAL (SELECT seat.player_id AS player,
                           (SELECT name FROM players WHERE id = seat.player_id) AS name,
                           coalesce(seat.result, fought.result) AS result, fought.score) player_view
           ORDER BY seat.side)) AS players
FROM fixture_states f JOIN campaigns c ON c.id = f.campaign_id
LEFT JOIN rounds r ON (r.campaign_id, r.number) = (f.campaign_id, f.round)
WHERE {{fixture_is_wanted}} [[after_id: AND f.id > :after_id]]
ORDER BY f.id LIMIT :limit;
