-- name: map_roster
SELECT s.name AS side, s.colour, s.ready_turn = m.turn AS declared_ready, c.command,
       p.id AS player_id, p.name, p.account_id IS NULL AND p.id IS NOT NULL AS guest,
       c.ready_turn = m.turn AS ready,
       EXISTS (SELECT FROM map_sides other WHERE other.campaign_id = m.campaign_id
               AND other.name <> s.name AND p.id = ANY (other.seen_by)) AS had_sight,
       (SELECT last.name FROM entrants e JOIN players last ON last.id = e.player_id
        WHERE p.id IS NULL AND e.command = c.command
        ORDER BY e.dropped_on DESC, last.name_key LIMIT 1) AS last_held_by
FROM maps m
JOIN map_sides s USING (campaign_id)
LEFT JOIN map_commands c ON (c.campaign_id, c.side) = (s.campaign_id, s.name)
LEFT JOIN map_seats seat ON seat.command = c.command
LEFT JOIN players p ON p.id = seat.player_id
WHERE m.campaign_id = :campaign
ORDER BY s.name, p.name_key, c.command;

-- name: map_side_put
WITH swapped AS (
    UPDATE map_sides SET colour = :old_colour
    WHERE campaign_id = :campaign AND colour = :colour AND name <> :side
)
INSERT INTO map_sides (campaign_id, name, colour) VALUES (:campaign, :side, :colour)
ON CONFLICT (campaign_id, name) DO UPDATE SET colour = :colour;

-- name: map_side_remove
DELETE FROM map_sides WHERE campaign_id = :campaign AND name = :side;

-- name: map_command_for
WITH own AS (
    SELECT e.command, c.side FROM entrants e LEFT JOIN map_commands c USING (command)
    WHERE e.campaign_id = :campaign AND e.player_id = :player
      AND NOT EXISTS (SELECT FROM entrants WHERE command = e.command AND dropped_on IS NULL
                                             AND player_id <> :player)
)
SELECT coalesce(
    (SELECT command FROM map_commands WHERE command = :chosen AND campaign_id = :campaign),
    (SELECT command FROM own
     WHERE side = :side OR side IS NULL AND EXISTS (
         SELECT FROM campaign_lists WHERE campaign_id = :campaign AND command = own.command)),
    (SELECT command FROM map_commands c
     WHERE campaign_id = :campaign AND side = :side
       AND NOT EXISTS (SELECT FROM map_seats WHERE command = c.command)
     ORDER BY command LIMIT 1),
    (SELECT command FROM own WHERE side IS NULL),
    new_id()) AS command;

-- Someone who left the club never dropped out.
-- name: map_vacate_command
UPDATE entrants SET dropped_on = :today WHERE command = :command AND dropped_on IS NULL;

-- name: map_seat
WITH entered AS (
    INSERT INTO entrants (campaign_id, player_id, command) VALUES (:campaign, :player, :command)
    ON CONFLICT (campaign_id, player_id) DO UPDATE SET command = :command, dropped_on = NULL
)
INSERT INTO map_commands (command, campaign_id, side) VALUES (:command, :campaign, :side)
ON CONFLICT (command) DO UPDATE SET ready_turn = NULL;

-- name: map_release_command
DELETE FROM map_commands WHERE command = :command;

-- name: map_has_served_elsewhere
SELECT EXISTS (
    SELECT FROM map_commands
    WHERE campaign_id = :campaign AND side IS DISTINCT FROM :side
      AND command IN (SELECT command FROM entrants WHERE campaign_id = :campaign AND player_id = :player
                      UNION ALL
                      SELECT command FROM past_commands
                      WHERE campaign_id = :campaign AND player_id = :player)) AS served;

-- name: map_set_ready
WITH commands AS (
    UPDATE map_commands SET ready_turn = :turn
    WHERE campaign_id = :campaign AND side = :side AND command = coalesce(:command, command)
      AND (:command::uuid IS NOT NULL OR :turn::integer IS NULL)
)
UPDATE map_sides SET ready_turn = :turn
WHERE campaign_id = :campaign AND name = :side AND (:command::uuid IS NULL OR :turn::integer IS NULL);
