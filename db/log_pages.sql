-- fragment: in_the_log_asked_for
club_id = :club [[campaign: AND campaign_id = :campaign]]

-- Under a map's fog, what was done to a list or a force is for those who see that command.
-- fragment: deed_is_seen
(action NOT IN ('submit_list', 'unfreeze_list', 'waive', 'withdraw_waiver', 'downgrade', 'reinforce',
                'undo_order', 'accept_misfit')
 OR sees_command(campaign_id, command, :viewer::uuid))

-- fragment: ruling_is_seen
(SELECT {{sight_of_battle}} FROM battles b WHERE b.id = battle_id) = 'whole'

-- A league that hides its lists keeps its units' names out of the log until it closes.
-- name: log_page
WITH entries (id, action, campaign_id, actor_id, player_id, other_id, fixture_id, round, detail,
              reason, battle_id, report, created_at) AS (
    (SELECT id, action, campaign_id, actor_id, player_id, other_id, fixture_id, round, detail,
            reason, NULL::uuid, NULL::integer, created_at
     FROM club_log WHERE {{in_the_log_asked_for}} AND {{deed_is_seen}} {{newest_by_id}})
    UNION ALL
    SELECT r.id,
           CASE WHEN h.player_id IS NULL THEN 'confirm_by_silence'
                WHEN h.action = 'confirm' AND before.status = 'disputed' THEN 'settle_dispute'
                WHEN h.action = 'report' AND h.status = 'open' THEN 'set_up_battle'
                WHEN h.action = 'correct' AND h.status <> 'open'
                     AND NOT had_result_before(h.battle_id, h.version) THEN 'report_battle'
                ELSE h.action || '_battle' END,
           r.campaign_id, h.player_id, NULL, NULL, NULL, NULL, NULL, h.reason, h.battle_id, h.report,
           h.created_at
    FROM (SELECT * FROM battle_rulings
          WHERE {{in_the_log_asked_for}} AND CASE WHEN {{ruling_is_seen}} THEN true END {{newest_by_id}}) r
    JOIN battle_history h USING (battle_id, version)
    LEFT JOIN battle_history before ON (before.battle_id, before.version) = (h.battle_id, h.version - 1)
    [[!campaign: UNION ALL
    (SELECT id, 'import', NULL, player_id, NULL, NULL, NULL, NULL, imported::text, NULL, NULL, NULL,
            created_at
     FROM imports WHERE club_id = :club AND imported > 0 {{newest_by_id}})]]
)
SELECT e.id, e.created_at AS at, e.action, e.reason, e.actor_id AS actor, e.player_id AS player,
       e.other_id AS other, e.campaign_id AS campaign, c.name AS campaign_name, e.round,
       e.fixture_id AS fixture, e.battle_id AS battle, c.kind = 'map' AS _on_map,
       (SELECT name FROM players WHERE id = e.actor_id) AS _actor,
       (SELECT name FROM players WHERE id = e.player_id AND id <> e.actor_id) AS _player,
       (SELECT name FROM players WHERE id = e.other_id) AS _other,
       CASE WHEN e.action IN ('downgrade', 'reinforce', 'undo_order')
                 AND c.lists = 'hidden' AND c.closed_at IS NULL THEN NULL
            ELSE e.detail END AS _detail,
       array_to_string(ARRAY(
           SELECT string_agg(who.name, ' and ' ORDER BY p.place)
           FROM battle_participants p JOIN players who ON who.id = p.player_id
           WHERE (p.battle_id, p.report) = (e.battle_id, e.report)
           GROUP BY p.side ORDER BY p.side), ' against ') AS _battle
FROM (SELECT * FROM entries ORDER BY id DESC LIMIT :limit) e
LEFT JOIN campaigns c ON c.id = e.campaign_id
ORDER BY e.id DESC;
