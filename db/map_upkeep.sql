-- name: maps_in_play
SELECT c.id FROM campaigns c JOIN maps m ON m.campaign_id = c.id
WHERE c.club_id = :club AND c.closed_at IS NULL AND m.started
ORDER BY c.id;

-- name: maps_nearly_ready
SELECT c.id FROM maps m
JOIN map_turns t USING (campaign_id, turn)
JOIN campaigns c ON c.id = m.campaign_id
WHERE m.started AND c.closed_at IS NULL AND NOT t.stalled
  AND (EXISTS (SELECT FROM map_sides WHERE campaign_id = c.id AND ready_turn = m.turn)
       OR EXISTS (SELECT FROM map_commands WHERE campaign_id = c.id AND ready_turn = m.turn))
  AND NOT EXISTS (
      SELECT FROM map_seats seat
      JOIN map_commands held USING (command)
      JOIN map_sides s ON (s.campaign_id, s.name) = (seat.campaign_id, seat.side)
      JOIN players p ON p.id = seat.player_id AND p.account_id IS NOT NULL
      WHERE seat.campaign_id = c.id AND (m.turn IN (held.ready_turn, s.ready_turn)) IS NOT TRUE)
ORDER BY c.id;

-- name: map_note_stall
UPDATE map_turns SET stalled = true WHERE campaign_id = :campaign AND turn = :turn AND NOT stalled
RETURNING turn;
