-- Version 0 lasts only until the first step is recorded, in the same transaction.
-- name: battle_add
INSERT INTO battles (club_id, version, report, status, game_key, sort_day, words)
VALUES (:club, 0, 0, 'open', '', '-infinity', '')
RETURNING id;

-- name: battle_file_report
WITH b AS (
    UPDATE battles
    SET report = version + 1, campaign_id = :campaign, game_key = :game_key,
        sort_day = coalesce(:played_on::date, '-infinity'),
        words = array_to_tsvector(string_to_array(:words, ' '))
    WHERE id = :id RETURNING id, report
), filed AS (
    INSERT INTO battle_reports (battle_id, report, campaign_id, game, played_on, title, story)
    SELECT id, report, :campaign, :game, :played_on, :title, :story FROM b
), sides AS (
    INSERT INTO battle_sides (battle_id, report, side, result, score)
    SELECT b.id, b.report, s.*
    FROM b, json_to_recordset(:sides) AS s (side smallint, result text, score numeric)
)
INSERT INTO battle_participants
    (battle_id, report, side, place, player_id, faction, faction_key, army_id, army_revision)
SELECT b.id, b.report, p.*
FROM b, json_to_recordset(:participants) AS p (side smallint, place smallint, player uuid,
    faction text, faction_key text, army uuid, army_revision integer);

-- name: battle_record_step
WITH b AS (
    UPDATE battles SET version = version + 1, status = :status WHERE id = :id
    RETURNING id, version, report, status
)
INSERT INTO battle_history (battle_id, version, report, status, action, player_id, reason)
SELECT b.*, :action, :player, :reason FROM b;

-- name: battle_load_reports
SELECT r.campaign_id, r.game, r.played_on, r.title, s.result, s.score, p.player_id, p.faction,
       p.army_id, p.army_revision, player.account_id IS NOT NULL AS has_account,
       CASE WHEN row_number() OVER whole_report = 1 THEN r.story END AS story,
       count(*) OVER (PARTITION BY r.report) AS in_report,
       count(*) OVER (PARTITION BY r.report, s.side) AS on_side
FROM battle_reports r
JOIN battle_sides s USING (battle_id, report)
JOIN battle_participants p USING (battle_id, report, side)
JOIN players player ON player.id = p.player_id
WHERE r.battle_id = :id
WINDOW whole_report AS (PARTITION BY r.report ORDER BY s.side, p.place)
ORDER BY r.report, s.side, p.place;

-- name: battle_load_history
SELECT action, player_id, status FROM battle_history WHERE battle_id = :id ORDER BY version;

-- name: battle_find_player
SELECT account_id IS NOT NULL AS has_account
FROM players WHERE id = :player AND club_id = :club;
