-- Whether the battle `b` has other players, or another game or campaign, than its log `l` goes by.
-- fragment: battle_is_reseated
(l.report <> b.report AND EXISTS (
    SELECT FROM battle_participants seat JOIN battle_reports filed USING (battle_id, report)
    WHERE battle_id = b.id AND report IN (l.report, b.report)
    GROUP BY seat.side, seat.player_id, seat.stands_in_for, seat.game_key, filed.campaign_id
    HAVING count(*) = 1))

-- A row for each player of the report that the log goes by. The first also has the game.
-- name: battle_log_load
SELECT p.side, p.place, p.player_id, p.stands_in_for, player.name,
       coalesce(pinned.army_id, p.army_id) AS army_id,
       coalesce(pinned.army_revision, p.army_revision) AS army_revision,
       coalesce(player.account_id, absent.account_id) IS NOT NULL AS has_account,
       r.game AS game_name, r.campaign_id, b.status, p.report, l.started,
       CASE WHEN (p.side, p.place) = (0, 0) THEN l.game END AS game,
       CASE WHEN (p.side, p.place) = (0, 0) THEN l.state END AS state,
       {{battle_is_reseated}} AS reseated,
       EXISTS (SELECT FROM campaigns
               WHERE id = r.campaign_id AND kind = 'league' AND lists = 'hidden'
                 AND NOT lists_revealed) AS lists_hidden,
       b.on_map
FROM battles b
LEFT JOIN battle_logs l ON l.battle_id = b.id
JOIN battle_reports r
  ON r.battle_id = b.id AND r.report = CASE WHEN l.started THEN l.report ELSE b.report END
JOIN battle_participants p ON (p.battle_id, p.report) = (r.battle_id, r.report)
JOIN players player ON player.id = p.player_id
LEFT JOIN players absent ON absent.id = p.stands_in_for
LEFT JOIN battle_log_lists pinned ON (pinned.battle_id, pinned.side, pinned.place) = (b.id, p.side, p.place)
WHERE b.id = :id
ORDER BY p.side, p.place;

-- fragment: event_columns
e.seq, e.type, e.side, e.text, e.details, e.secret, e.play, e.says, e.says_in_secret, e.upshot,
e.player_id, (SELECT name FROM players WHERE id = e.player_id) AS player_name,
instant(e.created_at) AS created_at

-- name: battle_log_append
WITH saved AS (
    INSERT INTO battle_logs AS l (battle_id, report, seated_at, started, game, state)
    SELECT b.id, b.report, CASE WHEN NOT {{battle_is_reseated}} THEN coalesce(l.seated_at, :seq)
                                ELSE :seq END,
           :started, :game, :state
    FROM battles b LEFT JOIN battle_logs l ON l.battle_id = b.id WHERE b.id = :id
    ON CONFLICT (battle_id) DO UPDATE
    SET report = CASE WHEN l.started THEN l.report ELSE excluded.report END,
        seated_at = excluded.seated_at, started = excluded.started, game = excluded.game,
        state = coalesce(excluded.state, l.state)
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

-- name: battle_log_pin_list
INSERT INTO battle_log_lists VALUES (:id, :side, :place, :army, :revision);

-- name: battle_log_find_unoffered_list
SELECT entrant.name
FROM battle_logs l
JOIN battle_participants p USING (battle_id, report)
JOIN battle_log_lists pinned USING (battle_id, side, place)
JOIN armies a ON a.id = pinned.army_id
JOIN players entrant ON entrant.id = coalesce(p.stands_in_for, p.player_id)
WHERE battle_id = :id AND pinned.army_id IS DISTINCT FROM p.army_id AND NOT EXISTS (
    SELECT FROM battle_events e JOIN players sender ON sender.id = e.player_id
    WHERE e.battle_id = :id AND e.seq >= l.seated_at AND e.type IN ('start', 'share', 'agree')
      AND (sender.id = entrant.id OR sender.account_id = a.account_id))
ORDER BY side, place LIMIT 1;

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
    SELECT id, campaign_id, sort_day FROM battles b
    WHERE club_id = mine.club_id AND game_key = mine.game_key
      AND (NOT b.on_map OR {{sight_of_battle}} = 'whole')
    ORDER BY sort_day DESC, id DESC LIMIT 200) b
JOIN battle_logs l ON l.battle_id = b.id
WHERE mine.id = :id AND l.started AND l.state IS NOT NULL
ORDER BY b.campaign_id IS NOT DISTINCT FROM mine.campaign_id DESC, b.sort_day DESC, b.id DESC LIMIT 1;
