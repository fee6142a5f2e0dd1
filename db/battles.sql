-- A correction keeps the command that fought, though its player may have another by now.
-- fragment: command_of_the_sent
coalesce((SELECT command FROM battle_participants
          WHERE battle_id = b.id AND army_id IS NOT DISTINCT FROM sent.army
            AND coalesce(stands_in_for, player_id) = coalesce(sent.stands_in_for, sent.player)
          ORDER BY report DESC LIMIT 1),
         (SELECT command FROM entrants
          WHERE (campaign_id, player_id) = (b.campaign_id, coalesce(sent.stands_in_for, sent.player))))

-- fragment: campaign_is_a_map
EXISTS (SELECT FROM maps WHERE campaign_id = :campaign::uuid)

-- Files a report for the battle `b`, which has just been made or changed to match it.
-- fragment: file_report
filed AS (
    INSERT INTO battle_reports
        (battle_id, report, campaign_id, game, played_on, title, scenario, story)
    SELECT id, report, campaign_id, :game, :played_on, :title, :scenario, :story FROM b
), sent AS (
    SELECT * FROM json_to_recordset(:participants) AS p (
        side smallint, place smallint, result text, score numeric, voluntary_retreat boolean,
        player uuid, stands_in_for uuid, faction text, faction_key text, army uuid,
        army_revision integer, losses json)
), seated AS (
    INSERT INTO battle_participants
        (battle_id, report, club_id, game_key, sort_day, status, side, place, result, score,
         voluntary_retreat, player_id, stands_in_for, faction, faction_key, army_id, army_revision,
         command)
    SELECT b.id, b.report, b.club_id, b.game_key, b.sort_day, b.status, side, place, result, score,
           voluntary_retreat, player, stands_in_for, faction, faction_key, army, army_revision,
           CASE WHEN b.on_map THEN {{command_of_the_sent}} END
    FROM b, sent
), counted AS (
    INSERT INTO battle_losses (battle_id, report, side, place, unit_id, lost, destroyed, honour)
    SELECT b.id, b.report, side, place, loss.*
    FROM b, sent,
         json_to_recordset(sent.losses) AS loss (unit text, lost integer, destroyed boolean, honour text)
)

-- fragment: record_step
INSERT INTO battle_history (battle_id, version, report, status, action, player_id, reason)
SELECT id, version, report, status, :action, :player, :reason FROM b
RETURNING battle_id

-- name: battle_add
WITH b AS (
    INSERT INTO battles
        (club_id, version, report, status, campaign_id, fixture_id, game_key, scenario_key,
         sort_day, words, on_map)
    VALUES (:club, 1, 1, :status, :campaign, :fixture, :game_key, :scenario_key,
            coalesce(:played_on::date, '-infinity'),
            array_to_tsvector(string_to_array(:words, ' ')), {{campaign_is_a_map}})
    RETURNING *
), {{file_report}}
{{record_step}};

-- name: battle_correct
WITH b AS (
    UPDATE battles
    SET version = version + 1, report = version + 1, status = :status, campaign_id = :campaign,
        fixture_id = :fixture, game_key = :game_key, scenario_key = :scenario_key,
        sort_day = coalesce(:played_on::date, '-infinity'),
        words = array_to_tsvector(string_to_array(:words, ' ')), on_map = {{campaign_is_a_map}}
    WHERE id = :id RETURNING *
), replaced AS (
    UPDATE battle_participants SET status = NULL WHERE battle_id = :id AND status IS NOT NULL
), {{file_report}}
{{record_step}};

-- name: battle_rule
WITH b AS (
    UPDATE battles SET version = version + 1, status = :status WHERE id = :id RETURNING *
), restated AS (
    UPDATE battle_participants SET status = :status WHERE battle_id = :id AND status IS NOT NULL
)
{{record_step}};

-- fragment: report_at_version
(SELECT report FROM battle_history WHERE battle_id = :id AND version = :version)

-- name: battle_load_reports
SELECT r.campaign_id, r.game, r.played_on, r.title, r.scenario, p.result, p.score, p.player_id,
       p.faction, p.army_id, p.army_revision, p.stands_in_for, p.voluntary_retreat,
       coalesce(player.account_id, absent.account_id) IS NOT NULL AS has_account,
       CASE WHEN p.command IS NOT NULL THEN to_json(map_comrades(p.command)) END AS comrades,
       (SELECT fixture_id FROM battles WHERE id = :id) AS fixture_id,
       CASE WHEN row_number() OVER whole_report = 1 THEN r.story END AS story,
       count(*) OVER (PARTITION BY r.report) AS in_report,
       count(*) OVER (PARTITION BY r.report, p.side) AS on_side
FROM battle_reports r
JOIN battle_participants p USING (battle_id, report)
JOIN players player ON player.id = p.player_id
LEFT JOIN players absent ON absent.id = p.stands_in_for
WHERE r.battle_id = :id [[version: AND r.report = {{report_at_version}}]]
WINDOW whole_report AS (PARTITION BY r.report ORDER BY p.side, p.place)
ORDER BY r.report, p.side, p.place;

-- name: battle_load_losses
SELECT side, place, unit_id, lost, destroyed, honour FROM battle_losses
WHERE battle_id = :id AND report = {{report_at_version}}
ORDER BY side, place, unit_id;

-- name: battle_load_history
SELECT action, player_id, status FROM battle_history WHERE battle_id = :id ORDER BY version;

-- name: battle_find_player
SELECT account_id IS NOT NULL AS has_account
FROM players WHERE id = :player AND club_id = :club AND merged_into IS NULL;
