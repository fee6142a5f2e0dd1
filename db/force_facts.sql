-- Of the entrant `e`. Few have, so it is asked first.
-- fragment: had_another_command
e.player_id IN (SELECT player_id FROM past_commands WHERE campaign_id = :campaign)

-- The one that the entrant `e` had in the battle `b`, as the participant `p`. The army must not be
-- another command's, since a merge gives them that one's battles.
-- fragment: command_that_fought
coalesce(CASE WHEN {{had_another_command}} THEN (
             SELECT command FROM past_commands past
             WHERE (past.campaign_id, past.player_id) = (:campaign, e.player_id)
               AND (b.sort_day, b.id) < (past.ended_on, past.id)
               AND (SELECT bool_or(command = past.command) FROM campaign_lists
                    WHERE campaign_id = :campaign AND army_id = p.army_id) IS NOT FALSE
             ORDER BY past.id LIMIT 1) END, e.command)

-- fragment: fought_after_handing_over
b.sort_day > e.dropped_on AND EXISTS (
    SELECT FROM entrants WHERE campaign_id = :campaign AND command = e.command
                           AND coalesce(dropped_on, 'infinity') > e.dropped_on)

-- Of the battle `b`, or NULL.
-- fragment: report_that_counts
CASE WHEN b.status = 'confirmed' THEN b.report WHEN b.on_map THEN report_on_map(b.id) END

-- A row for each loss, or one for a battle with none. Only a single force's have their words.
-- name: force_engagements
SELECT held.command, b.id AS battle_id, nullif(b.sort_day, '-infinity') AS day, p.result,
       p.voluntary_retreat, p.army_id, p.army_revision, l.unit_id, l.lost, l.destroyed, l.honour,
       CASE WHEN b.on_map THEN coalesce(engaged_parts(b.id, held.command), '[]') END AS parts
       [[command: , (SELECT title FROM battle_reports
                     WHERE (battle_id, report) = (b.id, p.report)) AS title,
                    (SELECT string_agg(name, ', ' ORDER BY foe.side, foe.place)
                     FROM battle_participants foe JOIN players ON players.id = foe.player_id
                     WHERE (foe.battle_id, foe.report) = (b.id, p.report)
                       AND foe.side <> p.side) AS opponents]]
       [[!command: , NULL AS title, NULL AS opponents]]
FROM entrants e
JOIN battle_participants p
    ON [[!command: coalesce(p.stands_in_for, p.player_id) = e.player_id]]
       [[command: (p.player_id = e.player_id AND p.stands_in_for IS NULL)
                  OR p.stands_in_for = e.player_id]]
JOIN battles b ON b.id = p.battle_id
CROSS JOIN LATERAL (SELECT {{command_that_fought}} AS command) held
LEFT JOIN battle_losses l
    ON (l.battle_id, l.report, l.side, l.place) = (p.battle_id, p.report, p.side, p.place)
WHERE e.campaign_id = :campaign AND b.campaign_id = :campaign
      AND p.report = {{report_that_counts}}
      AND ({{fought_after_handing_over}}) IS NOT TRUE
      [[command: AND held.command = :command AND (e.command = :command OR {{had_another_command}})]]
ORDER BY held.command, b.sort_day, b.id, l.unit_id;

-- A downgrade moves with its battle, if the date of that is corrected.
-- name: force_orders
SELECT o.command, o.id, o.kind, o.unit_id, o.amount, o.battle_id, o.reason,
       nullif(coalesce(o.day, b.sort_day), '-infinity') AS day
FROM force_orders o LEFT JOIN battles b ON b.id = o.battle_id
WHERE o.campaign_id = :campaign AND o.undone_at IS NULL [[command: AND o.command = :command]]
ORDER BY o.command, coalesce(o.day, b.sort_day), o.battle_id NULLS FIRST, o.kind <> 'downgrade', o.id;

-- name: force_order_add
INSERT INTO force_orders (campaign_id, command, kind, unit_id, amount, day, battle_id, reason)
VALUES (:campaign, :command, :kind, :unit, :amount, :day, :battle, :reason)
RETURNING id;

-- name: force_order_undo
UPDATE force_orders SET undone_at = now() WHERE id = :id;
