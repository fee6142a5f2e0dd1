-- name: misfit_fixtures
WITH named AS (
    SELECT f.*, one.name || ' against ' || other.name AS pairing
    FROM fixture_states f
    JOIN players one ON one.id = f.first_id JOIN players other ON other.id = f.second_id
    WHERE f.campaign_id = :campaign
)
SELECT 'two_battles' AS kind, b.id::text AS key, f.pairing AS name, NULL::uuid AS player_id,
       b.id AS battle_id, f.id AS fixture_id, f.round
FROM named f JOIN battles b ON b.fixture_id = f.id AND b.id <> f.battle_id AND b.status <> 'void'
UNION ALL
SELECT 'settled_and_played', f.battle_id::text, f.pairing, NULL, f.battle_id, f.id, f.round
FROM named f WHERE f.outcome IS NOT NULL AND f.status = 'played'
UNION ALL
SELECT 'player_gone', f.id || '/' || p.id, p.name, p.id, NULL, f.id, f.round
FROM named f JOIN players p ON p.id IN (f.first_id, f.second_id)
WHERE f.status = 'waiting' AND NOT ({{player_is_still_in}})
UNION ALL
({{paired_on_old_results}})
UNION ALL
({{battles_not_paired}})
ORDER BY 1, 2;

-- Games that players have added to a league whose rounds are paired. An organiser's are meant.
-- fragment: battles_not_paired
SELECT 'battle_not_paired', b.id::text, ({{who_fought}} = (b.id, b.report)), NULL::uuid, b.id,
       NULL::uuid, NULL::integer
FROM campaigns c
JOIN battles b ON b.campaign_id = c.id AND b.status = 'confirmed' AND b.fixture_id IS NULL
{{join_report_author}}
WHERE c.id = :campaign AND c.format <> 'open' AND author.status = 'reported'
  AND author.created_at > (SELECT min(started_at) FROM rounds WHERE campaign_id = :campaign)

-- fragment: who_fought
SELECT string_agg(name, ' and ' ORDER BY side, place)
FROM battle_participants JOIN players ON players.id = player_id WHERE (battle_id, report)

-- Each battle that counted when a Swiss round was paired, and has another result now, or none.
-- fragment: paired_on_old_results
SELECT DISTINCT ON (b.id) 'paired_on_old_result', b.id || '/' || b.report || '/' || (b.status = 'void'),
       ({{who_fought}} = (b.id, was.report)), NULL::uuid, b.id, b.fixture_id, r.number
FROM campaigns c
JOIN battle_reports told ON told.campaign_id = c.id
JOIN battles b ON b.id = told.battle_id AND (b.report > 1 OR b.status = 'void')
JOIN rounds r ON r.campaign_id = c.id
JOIN LATERAL (SELECT report, status FROM battle_history
              WHERE battle_id = b.id AND created_at < r.started_at
              ORDER BY version DESC LIMIT 1) was
    ON was.status = 'confirmed' AND was.report = told.report
WHERE c.id = :campaign AND c.format = 'swiss'
  AND (b.status = 'void' OR b.campaign_id IS DISTINCT FROM c.id OR b.status = 'confirmed' AND EXISTS (
      SELECT FROM battle_participants WHERE battle_id = b.id AND report IN (was.report, b.report)
      GROUP BY coalesce(stands_in_for, player_id), result
      HAVING count(*) = 1 AND was.report <> b.report))
ORDER BY b.id, r.number

-- name: misfit_accept
INSERT INTO accepted_misfits (campaign_id, key) VALUES (:campaign, :key) ON CONFLICT DO NOTHING;

-- name: misfits_accepted
SELECT key FROM accepted_misfits WHERE campaign_id = :campaign;
