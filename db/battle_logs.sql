-- A row for each player of the report that the log goes by. The first also has the game.
-- name: battle_log_load
SELECT p.side, p.place, p.player_id, p.stands_in_for, p.army_id, p.army_revision, player.name,
       coalesce(player.account_id, absent.account_id) IS NOT NULL AS has_account,
       r.game AS game_name, r.campaign_id, b.status, p.report, l.started,
       CASE WHEN (p.side, p.place) = (0, 0) THEN l.game END AS game,
       CASE WHEN (p.side, p.place) = (0, 0) THEN l.state END AS state,
       l.report <> p.report AND EXISTS (
           SELECT FROM battle_participants was
           WHERE (was.battle_id, was.report) IN ((b.id, l.report), (b.id, p.report))
           GROUP BY was.side, was.player_id HAVING count(*) = 1) AS reseated,
       l.started AND b.status IN ('open', 'void') AND EXISTS (
           SELECT FROM campaigns
           WHERE id = r.campaign_id AND lists = 'hidden' AND NOT lists_revealed) AS hidden
FROM battles b
LEFT JOIN battle_logs l ON l.battle_id = b.id
JOIN battle_reports r
  ON r.battle_id = b.id AND r.report = CASE WHEN l.started THEN l.report ELSE b.report END
JOIN battle_participants p ON (p.battle_id, p.report) = (r.battle_id, r.report)
JOIN players player ON player.id = p.player_id
LEFT JOIN players absent ON absent.id = p.stands_in_for
WHERE b.id = :id
ORDER BY p.side, p.place;

-- fragment: event_columns
e.seq, e.type, e.side, e.text, e.details, e.secret, e.play, e.says, e.says_in_secret, e.upshot,
e.player_id, (SELECT name FROM players WHERE id = e.player_id) AS player_name,
instant(e.created_at) AS created_at

-- name: battle_log_append
WITH saved AS (
    INSERT INTO battle_logs AS l (battle_id, report, started, game, state)
    SELECT id, report, :started, :game, :state FROM battles WHERE id = :id
    ON CONFLICT (battle_id) DO UPDATE
    SET report = CASE WHEN l.started THEN l.report ELSE excluded.report END,
        started = excluded.started, game = excluded.game, state = coalesce(excluded.state, l.state)
), e AS (
    INSERT INTO battle_events (battle_id, seq, type, side, player_id, text, details, secret, play,
                               says, says_in_secret, upshot)
    VALUES (:id, :seq, :type, :side, :player, :text, :details, :secret, :play, :says,
            :says_in_secret, :upshot)
    RETURNING *
)
SELECT {{event_columns}}, pg_notify('battle_events', e.battle_id::text) FROM e;

-- name: battle_log_events
SELECT {{event_columns}} FROM battle_events e
WHERE e.battle_id = :id AND e.seq > :after ORDER BY e.seq LIMIT :limit;

-- name: battle_log_undone
SELECT undoes FROM battle_events WHERE battle_id = :id AND undoes IS NOT NULL AND seq <= :seq;

-- Of the event `e`.
-- fragment: event_stands
NOT EXISTS (SELECT FROM battle_events undo WHERE undo.battle_id = e.battle_id AND undo.undoes = e.seq)

-- name: battle_log_plays
SELECT json_build_object('after', seq - 1, 'type', type, 'side', side, 'details', details,
                         'dice', upshot -> 'dice', 'faces', upshot -> 'faces') AS play
FROM battle_events e
WHERE battle_id = :id AND seq > :after AND play AND {{event_stands}} ORDER BY seq;

-- name: battle_log_pin_wear
INSERT INTO battle_log_wear
SELECT :id, * FROM json_to_recordset(:wear) AS w (
    side smallint, place smallint, unit text, strength integer, destroyed boolean, downgrades integer);

-- name: battle_log_wear
SELECT unit_id, strength, destroyed, downgrades FROM battle_log_wear
WHERE battle_id = :id AND side = :side AND place = :place;

-- Only the latest few are looked at, so that a club with no log does not read all its battles.
-- name: battle_log_usual_options
SELECT l.game -> 'terms' -> 'options' AS options
FROM battles mine
CROSS JOIN LATERAL (
    SELECT id, campaign_id, sort_day FROM battles
    WHERE club_id = mine.club_id AND game_key = mine.game_key
    ORDER BY sort_day DESC, id DESC LIMIT 200) b
JOIN battle_logs l ON l.battle_id = b.id
WHERE mine.id = :id AND l.started AND l.state IS NOT NULL
ORDER BY b.campaign_id IS NOT DISTINCT FROM mine.campaign_id DESC, b.sort_day DESC, b.id DESC LIMIT 1;
