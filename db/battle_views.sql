-- The sides of report `b.report` of battle `b.id`.
-- fragment: sides_view
to_json(ARRAY(
    SELECT side_view
    FROM (SELECT min(p.result) AS result, min(p.score) AS score,
                 bool_or(p.voluntary_retreat) AS voluntary_retreat,
                 to_json(array_agg(p.participant_view)) AS participants
          FROM (SELECT p.side, p.result, p.score, p.voluntary_retreat, participant_view
                FROM battle_participants p,
                LATERAL (SELECT p.player_id AS player,
                                (SELECT name FROM players WHERE id = p.player_id) AS name,
                                p.faction, CASE WHEN {{sight_of_list}} > 'none' THEN p.army_id END AS army,
                                CASE WHEN p.army_id IS NOT NULL AND {{sight_of_list}} > 'none'
                                     THEN (SELECT name FROM {{army_as_played}}) END AS army_name,
                                CASE WHEN p.army_id IS NOT NULL AND {{sight_of_list}} = 'whole'
                                     THEN (SELECT points FROM {{army_as_played}}) END AS army_points,
                                p.stands_in_for,
                                CASE WHEN p.stands_in_for IS NOT NULL
                                     THEN (SELECT name FROM players WHERE id = p.stands_in_for)
                                END AS stands_in_for_name
                        ) participant_view
                WHERE (p.battle_id, p.report) = (b.id, b.report)
                ORDER BY p.side, p.place) p
          GROUP BY p.side ORDER BY p.side) side_view))

-- fragment: army_as_played
army_revisions WHERE (army_id, revision) = (p.army_id, p.army_revision)

-- The battle `found.id`, as the API shows it, on one line.
-- fragment: battle_view
(SELECT to_json(battle_view)
 FROM battles b JOIN battle_reports r ON (r.battle_id, r.report) = (b.id, b.report),
 LATERAL (SELECT b.id, {{version_as_seen}} AS version, b.club_id AS club,
                 (SELECT name FROM clubs WHERE id = b.club_id) AS club_name,
                 b.campaign_id AS campaign,
                 CASE WHEN b.campaign_id IS NOT NULL
                      THEN (SELECT name FROM campaigns WHERE id = b.campaign_id) END AS campaign_name,
                 CASE WHEN b.campaign_id IS NOT NULL
                      THEN (SELECT kind FROM campaigns WHERE id = b.campaign_id) END AS campaign_kind,
                 b.fixture_id AS fixture, r.game, r.played_on, r.title, r.scenario, r.story, b.status,
                 CASE WHEN b.status = 'reported' THEN instant({{silence_confirms_at}}) END AS confirms_at,
                 (SELECT true FROM battle_logs WHERE battle_id = b.id) IS NOT NULL
                     AND {{sight_of_battle}} = 'whole' AS has_log,
                 {{sides_view}} AS sides) battle_view
 WHERE b.id = found.id)

-- name: battle_get
SELECT b.id, {{version_as_seen}} AS version, {{battle_view}} AS _json
FROM battles b, LATERAL (SELECT b.id) found WHERE b.id = :id;

-- name: battle_count_searched_clubs
SELECT count(*) AS clubs FROM ({{searched_clubs}} LIMIT :most) c;

-- name: battle_page
SELECT id, nullif(sort_day, '-infinity') AS _sort_key, {{battle_view}} AS _json
FROM ({{page_of_found_battles}}) found;

-- name: battle_export
SELECT {{battle_view}} FROM ({{found_battles}}) found;

-- name: battle_export_sides
SELECT coalesce(max(extra.side) + 1, 2) AS sides
FROM battle_participants extra JOIN battles b ON (b.id, b.report) = (extra.battle_id, extra.report)
WHERE extra.side > 1 AND {{battle_is_visible}} AND {{battle_and_a_participant_fit}};

-- name: battle_history_page
SELECT h.version, h.version AS _sort_key, h.action, h.status, h.player_id AS player, p.name,
       h.reason, h.created_at, r.campaign_id AS campaign, r.game, r.played_on, r.title, r.scenario,
       r.story, {{sides_view}} AS sides
FROM battle_history h JOIN battle_reports r USING (battle_id, report)
     LEFT JOIN players p ON p.id = h.player_id,
     LATERAL (SELECT id, h.report, campaign_id, on_map FROM battles WHERE id = h.battle_id) b
WHERE h.battle_id = :id AND h.version > coalesce(:after_key::integer, 0)
ORDER BY h.version LIMIT :limit;
