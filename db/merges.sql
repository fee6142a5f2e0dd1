-- Of a row of battle_participants `p`.
-- fragment: its_report_names_the_survivor
EXISTS (SELECT FROM battle_participants other
        WHERE (other.battle_id, other.report) = (p.battle_id, p.report)
          AND :survivor IN (other.player_id, other.stands_in_for))

-- Of two entries in a campaign, one is kept: that which is still playing, or else that which has a
-- list, or else the survivor's.
-- fragment: entries_that_give_way
SELECT * FROM (
    SELECT campaign_id, player_id, has_list, row_number() OVER best_first AS place,
           command = first_value(command) OVER best_first AS same_command
    FROM entrants e,
    LATERAL (SELECT EXISTS (SELECT FROM campaign_lists
                            WHERE (campaign_id, command) = (e.campaign_id, e.command))) l (has_list)
    WHERE player_id IN (:merged, :survivor)
    WINDOW best_first AS (PARTITION BY campaign_id
                          ORDER BY dropped_on IS NOT NULL, NOT has_list, player_id = :merged)
) ranked WHERE place > 1

-- Of a row of `attendance`, which has no id, and which a later night replaces.
-- fragment: arrival_id
id_at(arrived_at, 'arrival')

-- name: merge_lock_campaigns
SELECT pg_advisory_xact_lock(hashtextextended(id::text, 0))
FROM (SELECT id FROM campaigns WHERE club_id = :club ORDER BY id) c;

-- name: merge_lock_players
SELECT FROM players WHERE id IN (:merged, :survivor) ORDER BY id FOR UPDATE;

-- The sides of a map under fog that either player has commanded for, or stood in for.
-- fragment: sides_served
SELECT c.campaign_id, c.side, served.player_id
FROM (SELECT player_id, command FROM entrants
      UNION ALL SELECT player_id, command FROM past_commands
      UNION ALL SELECT player_id, command FROM battle_participants WHERE status <> 'void') served
JOIN map_commands c USING (command)
WHERE served.player_id IN (:merged, :survivor) AND under_fog(c.campaign_id)

-- Sides come first, since two on different sides may have met in a battle that is secret.
-- name: merge_find_obstacle
(SELECT 'sides' AS kind, c.name AS campaign, NULL::integer AS round, NULL::date AS day
 FROM ({{sides_served}}) one
 JOIN ({{sides_served}}) other USING (campaign_id)
 JOIN campaigns c ON c.id = campaign_id
 WHERE one.player_id <> other.player_id AND one.side <> other.side)
UNION ALL
(SELECT 'battle', NULL, NULL,
        CASE WHEN battle_sight(p.battle_id, NULL) > 'none' THEN nullif(p.sort_day, '-infinity') END
 FROM battle_participants p
 WHERE (p.player_id = :merged OR p.stands_in_for = :merged) AND p.status <> 'void'
   AND {{its_report_names_the_survivor}})
UNION ALL
(SELECT CASE WHEN mine.id = theirs.id THEN 'fixture' ELSE 'round' END, c.name, mine.round, NULL
 FROM fixture_states mine
 JOIN fixture_states theirs ON theirs.campaign_id = mine.campaign_id
                           AND (theirs.id = mine.id OR theirs.round = mine.round)
 JOIN campaigns c ON c.id = mine.campaign_id
 WHERE (mine.first_id = :merged OR mine.second_id = :merged) AND mine.status <> 'void'
   AND :survivor IN (theirs.first_id, theirs.second_id) AND theirs.status <> 'void'
 ORDER BY mine.id <> theirs.id, mine.round)
UNION ALL
(SELECT 'force', c.name, NULL, NULL
 FROM ({{entries_that_give_way}}) e JOIN campaigns c ON c.id = e.campaign_id
 WHERE c.forces_persist AND (e.has_list AND NOT e.same_command OR EXISTS (
     SELECT FROM past_commands past JOIN campaign_lists USING (campaign_id, command)
     WHERE (campaign_id, past.player_id) = (e.campaign_id, e.player_id))))
LIMIT 1;

-- If one took over from the other, a command that they gave up for it goes too, unless someone else
-- has it. It would otherwise take the other's earlier battles for its own.
-- name: merge_set_entries_aside
WITH giving_way AS (
    {{entries_that_give_way}}
), gone AS (
    DELETE FROM entrants e
    WHERE (campaign_id, player_id) IN (SELECT campaign_id, player_id FROM giving_way)
    RETURNING e.*
), past AS (
    DELETE FROM past_commands p USING giving_way w
    WHERE p.campaign_id = w.campaign_id AND p.player_id IN (:merged, :survivor)
      AND (p.player_id = w.player_id OR w.same_command AND NOT EXISTS (
          SELECT FROM entrants WHERE (campaign_id, command) = (p.campaign_id, p.command)))
    RETURNING p.*
)
INSERT INTO merged_entries (player_id, campaign_id, entry, past)
SELECT :merged, campaign_id, to_jsonb(gone),
       (SELECT jsonb_agg(past) FROM past WHERE campaign_id = gone.campaign_id)
FROM gone;

-- A void or replaced thing that names both players stays as it is.
-- name: merge_note_things
INSERT INTO merged_things (player_id, kind, thing_id, reports)
SELECT :merged::uuid, 'report', battle_id,
       int4range(report, CASE WHEN status IS NULL THEN report + 1 END)
FROM battle_participants p
WHERE (p.player_id = :merged OR p.stands_in_for = :merged) AND NOT {{its_report_names_the_survivor}}
UNION ALL
SELECT :merged, 'step', battle_id, int4range(version, version + 1)
FROM battle_history WHERE player_id = :merged
UNION ALL
SELECT :merged, 'event', battle_id, int4range(seq, seq + 1)
FROM battle_events WHERE player_id = :merged
UNION ALL
SELECT :merged, kind, id, NULL FROM (
    SELECT 'fixture', id FROM fixtures
    WHERE (first_id = :merged OR second_id = :merged)
      AND :survivor <> first_id AND :survivor IS DISTINCT FROM second_id
    UNION ALL SELECT 'entry', campaign_id FROM entrants WHERE player_id = :merged
    UNION ALL SELECT 'umpire', id FROM campaigns WHERE umpire_id = :merged
    UNION ALL SELECT 'import', id FROM imports WHERE player_id = :merged
    UNION ALL SELECT 'photo', id FROM battle_photos WHERE player_id = :merged
    UNION ALL SELECT 'post', id FROM club_posts WHERE author_id = :merged
    UNION ALL SELECT 'arrival', {{arrival_id}} FROM attendance
              WHERE player_id = :merged AND NOT EXISTS (SELECT FROM attendance WHERE player_id = :survivor)
) thing (kind, id);

-- Serves both ways. A merge moves the noted things to the survivor, and its undo moves them back.
-- name: merge_move_things
WITH noted AS (
    SELECT kind, thing_id AS id, reports FROM merged_things WHERE player_id = :merged
), participants AS (
    UPDATE battle_participants p
    SET player_id = CASE WHEN player_id = :from THEN :to::uuid ELSE player_id END,
        stands_in_for = CASE WHEN stands_in_for = :from THEN :to ELSE stands_in_for END
    FROM noted
    WHERE kind = 'report' AND battle_id = id AND report <@ reports
      AND :from IN (player_id, stands_in_for)
), steps AS (
    UPDATE battle_history SET player_id = :to FROM noted
    WHERE kind = 'step' AND battle_id = id AND version <@ reports AND player_id = :from
), events AS (
    UPDATE battle_events SET player_id = :to FROM noted
    WHERE kind = 'event' AND (battle_id, seq) = (id, lower(reports)) AND player_id = :from
), games AS (
    UPDATE fixtures
    SET first_id = CASE WHEN first_id = :from THEN :to ELSE first_id END,
        second_id = CASE WHEN second_id = :from THEN :to ELSE second_id END, version = version + 1
    WHERE id IN (SELECT id FROM noted WHERE kind = 'fixture') AND :from IN (first_id, second_id)
), entries AS (
    UPDATE entrants SET player_id = :to
    WHERE campaign_id IN (SELECT id FROM noted WHERE kind = 'entry') AND player_id = :from
), photos AS (
    UPDATE battle_photos SET player_id = :to
    WHERE id IN (SELECT id FROM noted WHERE kind = 'photo') AND player_id = :from
), posts AS (
    UPDATE club_posts SET author_id = :to
    WHERE id IN (SELECT id FROM noted WHERE kind = 'post') AND author_id = :from
), arrivals AS (
    UPDATE attendance SET player_id = :to
    WHERE {{arrival_id}} IN (SELECT id FROM noted WHERE kind = 'arrival') AND player_id = :from
), umpired AS (
    UPDATE campaigns SET umpire_id = :to
    WHERE id IN (SELECT id FROM noted WHERE kind = 'umpire') AND umpire_id = :from
)
UPDATE imports SET player_id = :to
WHERE id IN (SELECT id FROM noted WHERE kind = 'import') AND player_id = :from;

-- name: merge_mark
WITH answered AS (DELETE FROM claims WHERE guest_id = :merged)
UPDATE players
SET merged_into = :survivor, merged_at = coalesce(:at, clock_timestamp()),
    active_until_merged = active, active = false, version = version + 1
WHERE id = :merged;

-- name: merge_gave_a_side
SELECT FROM merged_things JOIN maps ON campaign_id = thing_id
WHERE player_id = :merged AND kind = 'entry' AND started AND under_fog(campaign_id);

-- name: merge_unmark
UPDATE players
SET merged_into = NULL, merged_at = NULL, active_until_merged = NULL, active = active_until_merged,
    version = version + 1
WHERE id = :merged;

-- A fixture that the survivor has played since the merge stays with that battle.
-- name: merge_keep_played_fixtures
DELETE FROM merged_things noted
WHERE player_id = :merged AND kind = 'fixture' AND EXISTS (
    SELECT FROM battles b JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
    WHERE b.fixture_id = noted.thing_id AND b.status <> 'void'
      AND :survivor IN (p.player_id, p.stands_in_for)
      AND NOT EXISTS (SELECT FROM merged_things
                      WHERE player_id = :merged AND thing_id = b.id AND kind = 'report'
                        AND b.report <@ reports));

-- name: merge_restore_entries
INSERT INTO entrants
SELECT e.* FROM merged_entries m, jsonb_populate_record(NULL::entrants, entry) e
WHERE m.player_id = :merged
ON CONFLICT DO NOTHING;

-- name: merge_restore_past_commands
INSERT INTO past_commands
SELECT p.* FROM merged_entries m, jsonb_populate_recordset(NULL::past_commands, past) p
WHERE m.player_id = :merged
  AND EXISTS (SELECT FROM entrants WHERE (campaign_id, player_id) = (p.campaign_id, p.player_id));

-- name: merge_clear_notes
WITH things AS (DELETE FROM merged_things WHERE player_id = :merged)
DELETE FROM merged_entries WHERE player_id = :merged;

-- This merge, and the later ones that went into the same record, newest first.
-- name: merge_list_since
SELECT p.id, p.merged_into, p.merged_at::text
FROM players me JOIN players p ON p.club_id = me.club_id AND p.merged_at >= me.merged_at
WHERE me.id = :merged AND survivor_of(p.id) = survivor_of(me.id)
ORDER BY p.merged_at DESC;

-- Whoever has been paired under an entry that has gone back needs one of their own.
-- name: merge_enter_the_paired
INSERT INTO entrants (campaign_id, player_id, team, team_key, dropped_on)
SELECT campaign_id, :survivor::uuid, team, team_key, dropped_on FROM entrants e
WHERE player_id = :merged AND EXISTS (
    SELECT FROM fixtures WHERE campaign_id = e.campaign_id AND round IS NOT NULL
                           AND :survivor IN (first_id, second_id) AND outcome IS DISTINCT FROM 'void')
ON CONFLICT DO NOTHING;
