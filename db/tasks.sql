-- Each statement here finds tasks `t`, with these columns. `player_id` is whose task it is. On a
-- map, `fixture_id` is an engagement and `round` a turn. `t` is materialized, or each use of a column
-- in the sort key would plan and run its subqueries again.
-- fragment: task_columns
(kind, club_id, campaign_id, player_id, other_id, battle_id, fixture_id, round, count, since, due)

-- What is late comes first, then what is due within two days, then what holds up other people,
-- and last the games that there is still time for.
-- fragment: task_urgency
concat(CASE WHEN t.due < now() THEN 0
            WHEN t.due < now() + interval '2 days' THEN 1
            WHEN t.kind NOT IN ('play_fixture', 'fight_engagement') THEN 2
            WHEN t.due IS NOT NULL THEN 3
            ELSE 4 END,
       to_char(CASE WHEN t.due < now() + interval '2 days' 
                         OR t.kind IN ('play_fixture', 'fight_engagement')
                    THEN coalesce(t.due, t.since) ELSE t.since END, 'YYYYMMDDHH24MISSUS'),
       t.kind, t.campaign_id, t.player_id, t.other_id, t.battle_id, t.fixture_id)

-- fragment: players_not_ready
to_json(ARRAY(
    SELECT p.name FROM map_seats seat
    JOIN map_sides s ON (s.campaign_id, s.name) = (seat.campaign_id, seat.side)
    JOIN map_commands held USING (command)
    JOIN players p ON p.id = seat.player_id AND p.account_id IS NOT NULL
    WHERE seat.campaign_id = t.campaign_id AND (t.round IN (s.ready_turn, held.ready_turn)) IS NOT TRUE
    ORDER BY p.name_key))

-- A page of the tasks in `keyed`, as the API shows them.
-- fragment: page_of_tasks
SELECT t.key AS _sort_key, t.kind, t.club_id AS club,
       (SELECT name FROM clubs WHERE id = t.club_id) AS club_name, t.campaign_id AS campaign,
       (SELECT name FROM campaigns WHERE id = t.campaign_id) AS campaign_name,
       (SELECT kind FROM campaigns WHERE id = t.campaign_id) AS campaign_kind,
       t.player_id AS player, (SELECT name FROM players WHERE id = t.player_id) AS name,
       (SELECT role = 'guest' FROM players WHERE id = t.player_id) AS guest,
       t.other_id AS other, (SELECT name FROM players WHERE id = t.other_id) AS other_name,
       t.battle_id AS battle,
       (SELECT title FROM battle_reports WHERE (battle_id, report) = (b.id, b.report)) AS title,
       {{sides_in_brief}} AS sides,
       CASE WHEN t.kind <> 'fight_engagement' THEN t.fixture_id END AS fixture,
       CASE WHEN t.kind = 'fight_engagement' THEN t.fixture_id END AS engagement, t.round,
       CASE WHEN t.kind = 'publish_turn' THEN {{players_not_ready}} ELSE '[]' END AS awaited,
       t.count, t.since, t.due, coalesce(t.due < now(), false) AS overdue
FROM (SELECT * FROM keyed WHERE key COLLATE "C" > coalesce(:after_key, '')
      ORDER BY key COLLATE "C" LIMIT :limit) t
LEFT JOIN battles b ON b.id = t.battle_id
ORDER BY t.key COLLATE "C"

-- What the server has worked out from lists, forces and maps. Downgrades date from the latest battle.
-- fragment: league_tasks
SELECT sent.kind, c.club_id, c.id, sent.player, NULL::uuid, NULL::uuid, sent.engagement,
       nullif(sent.turn, 0), nullif(sent.count, 0),
       CASE WHEN sent.engagement IS NOT NULL THEN id_time(sent.engagement)
            WHEN sent.turn > 1 THEN (
                SELECT resolved_at FROM map_turns WHERE (campaign_id, turn) = (c.id, sent.turn - 1))
            WHEN sent.kind = 'pick_downgrades' THEN (
                SELECT max(id_time(b.id)) FROM battles b
                JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
                WHERE b.campaign_id = c.id AND b.status = 'confirmed'
                  AND sent.player IN (p.player_id, p.stands_in_for))
            WHEN sent.kind <> 'rule_on_misfits' THEN (
                SELECT created_at FROM entrants WHERE (campaign_id, player_id) = (c.id, sent.player))
       END,
       CASE WHEN c.kind = 'map' THEN (coalesce(
           (SELECT due_on FROM map_engagements WHERE id = sent.engagement),
           (SELECT due_on FROM map_turns WHERE (campaign_id, turn) = (c.id, sent.turn)))
           + c.deadline_time) AT TIME ZONE (SELECT time_zone FROM clubs WHERE id = c.club_id) END
FROM json_to_recordset(:league_tasks)
     AS sent (kind text, campaign uuid, player uuid, count integer, turn integer, engagement uuid)
JOIN campaigns c ON c.id = sent.campaign

-- Both ends of each fixture `f` that is still to be played, as `seat`.
-- fragment: seats_at_waiting_fixtures
fixture_states f
JOIN campaigns league ON league.id = f.campaign_id AND league.closed_at IS NULL
                     AND f.outcome IS NULL AND f.status = 'waiting'
CROSS JOIN LATERAL (VALUES (f.first_id, f.second_id), (f.second_id, f.first_id)) seat (player, other)

-- Those that `waits_for_viewer` is worth asking of, for the player `me`. A report asks nothing of
-- a member who was not in the game.
-- fragment: battles_that_may_wait
SELECT * FROM battles WHERE id = ANY (ARRAY(
    SELECT id FROM battles WHERE club_id = me.club_id AND status = 'disputed'
    UNION ALL
    SELECT id FROM battles WHERE club_id = me.club_id AND status = 'reported' AND me.role = 'organiser'
    UNION ALL
    SELECT battle_id FROM battle_participants
    WHERE status = 'reported' AND me.id IN (player_id, stands_in_for)))
OFFSET 0

-- fragment: battle_waits_since
(SELECT created_at FROM battle_history WHERE (battle_id, version) = (b.id, b.version))

-- The next round of league `c` in `club`, once its first day has come and earlier rounds are decided.
-- A league that has planned no deadlines goes on until everyone could have met.
-- fragment: round_that_is_ready
SELECT next.*
FROM (SELECT (now() AT TIME ZONE club.time_zone)::date AS today, count(*) AS players
      FROM campaign_players(c.id) WHERE active) league,
LATERAL (SELECT number, coalesce(starts_on, c.starts_on) AS starts_on FROM rounds
         WHERE campaign_id = c.id AND started_at IS NULL
         UNION ALL
         SELECT count(*)::integer + 1, c.starts_on FROM rounds WHERE campaign_id = c.id
         HAVING c.format <> 'open' AND count(ends_on) = 0 AND coalesce(c.ends_on >= today, true)
            AND count(*) < players + players % 2 - 1
         ORDER BY number LIMIT 1) next
WHERE coalesce(next.starts_on <= today, c.format <> 'open') AND (c.format = 'open' OR players > 1)
  AND NOT EXISTS (SELECT FROM fixture_states
                  WHERE campaign_id = c.id AND round IS NOT NULL
                    AND status IN ('waiting', 'reported', 'disputed'))

-- The CASE round waits_for_viewer keeps the planner from turning that test into a join.
-- name: task_page_of_account
WITH me AS (
    SELECT id, club_id, role FROM players WHERE account_id = :viewer AND active
), playing AS (
    SELECT b.id, b.club_id, b.campaign_id, b.fixture_id, me.id AS player_id
    FROM me JOIN battles b ON b.club_id = me.club_id AND b.status = 'open'
    JOIN clubs club ON club.id = me.club_id
    WHERE (b.sort_day = (now() AT TIME ZONE club.time_zone)::date
           OR EXISTS (SELECT FROM battle_logs WHERE battle_id = b.id))
      AND EXISTS (SELECT FROM battle_participants
                  WHERE (battle_id, report) = (b.id, b.report) AND player_id = me.id)
      AND {{battle_is_in_no_closed_league}}
), t {{task_columns}} AS MATERIALIZED (
    {{league_tasks}}
    JOIN players owing ON owing.id = sent.player AND (owing.account_id = :viewer OR owing.role = 'guest')
    UNION ALL
    SELECT CASE WHEN b.status = 'reported' AND plays THEN 'confirm_result'
                WHEN b.status = 'reported' THEN 'confirm_for_others'
                WHEN me.role = 'organiser'
                     AND (NOT (plays OR {{partial_to_a_side}}) OR {{nobody_else_organises}})
                    THEN 'rule_on_dispute'
                ELSE 'mend_report' END,
           b.club_id, b.campaign_id, me.id, NULL, b.id, b.fixture_id, NULL, NULL,
           {{battle_waits_since}}, CASE WHEN b.status = 'reported' THEN {{silence_confirms_at}} END
    FROM me, LATERAL ({{battles_that_may_wait}}) b,
    LATERAL (SELECT EXISTS (SELECT FROM battle_participants
                            WHERE (battle_id, report) = (b.id, b.report)
                              AND me.id IN (player_id, stands_in_for)) AS plays) part
    WHERE CASE WHEN {{waits_for_viewer}} THEN true END
    UNION ALL
    SELECT 'play_battle', club_id, campaign_id, player_id, NULL, id, fixture_id, NULL, NULL,
           id_time(id), (SELECT deadline FROM fixture_states WHERE id = playing.fixture_id)
    FROM playing
    UNION ALL
    SELECT 'play_fixture', f.club_id, f.campaign_id, me.id, seat.other, NULL, f.id, f.round, NULL,
           f.created_at, f.deadline
    FROM me, {{seats_at_waiting_fixtures}}
    WHERE me.id IN (f.first_id, f.second_id) AND seat.player = me.id
      AND NOT EXISTS (SELECT FROM playing WHERE fixture_id = f.id)
    UNION ALL
    SELECT 'settle_fixture', f.club_id, f.campaign_id, seat.player, seat.other, NULL, f.id, f.round,
           NULL, f.created_at, f.deadline
    FROM me, {{seats_at_waiting_fixtures}}
    WHERE me.role = 'organiser' AND league.club_id = me.club_id AND f.deadline < now()
      AND seat.player = f.first_id AND me.id NOT IN (f.first_id, f.second_id)
    UNION ALL
    SELECT 'answer_claim', me.club_id, NULL, k.claimant_id, k.guest_id, NULL, NULL, NULL, NULL,
           k.created_at, NULL
    FROM me JOIN claims k ON k.club_id = me.club_id
    JOIN players claimant ON claimant.id = k.claimant_id AND claimant.active
    WHERE me.role = 'organiser'
    UNION ALL
    SELECT 'start_round', c.club_id, c.id, me.id, NULL, NULL, NULL, next.number, NULL,
           next.starts_on::timestamp AT TIME ZONE club.time_zone, NULL
    FROM me
    JOIN clubs club ON club.id = me.club_id AND me.role = 'organiser'
    JOIN campaigns c ON c.club_id = me.club_id AND c.kind = 'league' AND c.closed_at IS NULL,
    LATERAL ({{round_that_is_ready}}) next
), keyed AS (
    SELECT t.*, {{task_urgency}} AS key FROM t
)
{{page_of_tasks}};

-- A guest cannot answer a report, so is never waited on for one.
-- name: task_page_of_club
WITH t {{task_columns}} AS MATERIALIZED (
    {{league_tasks}}
    UNION ALL
    SELECT 'confirm_result', b.club_id, b.campaign_id, owing.id, NULL, b.id, b.fixture_id, NULL, NULL,
           {{battle_waits_since}}, {{silence_confirms_at}}
    FROM battles b
    {{join_report_author}}
    JOIN battle_participants p
        ON (p.battle_id, p.report) = (b.id, b.report) AND p.side IS DISTINCT FROM theirs.side
    JOIN players owing ON owing.id IN (p.player_id, p.stands_in_for)
    WHERE b.club_id = :club AND b.status = 'reported' AND {{battle_is_in_no_closed_league}}
      AND owing.active AND owing.account_id IS NOT NULL AND {{battle_is_known}}
    UNION ALL
    SELECT 'play_fixture', f.club_id, f.campaign_id, seat.player, seat.other, NULL, f.id, f.round,
           NULL, f.created_at, f.deadline
    FROM {{seats_at_waiting_fixtures}}
    WHERE league.club_id = :club
), keyed AS (
    SELECT t.*, concat(p.name_key, chr(1), p.id, {{task_urgency}}) AS key
    FROM t JOIN players p ON p.id = t.player_id
)
{{page_of_tasks}};

-- name: task_open_leagues
SELECT c.id, me.id AS player, me.role = 'organiser' AS organiser
FROM players me JOIN campaigns c ON c.club_id = me.club_id
WHERE me.account_id = :viewer AND me.active AND c.closed_at IS NULL
[[club: AND c.club_id = :club]];
