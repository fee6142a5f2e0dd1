-- name: import_first_id
SELECT new_id() AS id;

-- name: import_copy_players
COPY players (id, club_id, name, name_key, role) FROM STDIN;

-- name: import_copy_guests
COPY import_guests (player_id, import_id) FROM STDIN;

-- name: import_copy_battles
COPY battles (id, club_id, import_id, import_key, version, report, status, campaign_id, game_key,
              scenario_key, sort_day, words) FROM STDIN;

-- name: import_copy_reports
COPY battle_reports (battle_id, report, campaign_id, game, played_on, title, scenario, story)
FROM STDIN;

-- name: import_copy_participants
COPY battle_participants (battle_id, report, side, place, result, score, player_id, faction,
                          faction_key, club_id, game_key, sort_day, status) FROM STDIN;

-- name: import_copy_history
COPY battle_history (battle_id, version, report, action, status, player_id) FROM STDIN;

-- By the rule that autovacuum uses, though it would come too late for the next page.
-- name: import_outdates_statistics
SELECT :imported::integer > 500 + 0.1 * reltuples AS outdated
FROM pg_class WHERE oid = 'battles'::regclass;

-- name: import_analyze
ANALYZE (SKIP_LOCKED) players, battles, battle_reports, battle_participants, battle_history;
