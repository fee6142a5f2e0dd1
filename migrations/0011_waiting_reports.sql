-- With these, a member's tasks cost the same however many reports wait for other people.

CREATE INDEX ON battles (club_id, status) WHERE status IN ('reported', 'disputed');
CREATE INDEX ON battle_participants (player_id) WHERE status = 'reported';
