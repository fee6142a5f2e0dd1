-- A row for each loss, or one for a battle with none. Only a single force's have their words.
-- name: force_engagements
SELECT held.command, b.id AS battle_id, nullif(b.sort_day, '-infinity') AS day, p.result,
       p.voluntary_retreat, p.army_id, p.army_revision, l.unit_id, l.lost, l.destroyed, l.honour
       [[command: , (SELECT title FROM battle_reports
                     WHERE (battle_id, report) = (b.id, b.report)) AS title,
                    (SELECT string_agg(name, ', ' ORDER BY foe.side, foe.place)
                     FROM battle_participants foe JOIN players ON players.id = foe.player_id
                     WHERE (foe.battle_id, foe.report) = (b.id, b.report)
                       AND foe.side <> p.side) AS opponents]]
       [[!command: , NULL AS title, NULL AS opponents]]
FROM battles b
JOIN battle_participants p ON (p.battle_id, p.report) = (b.id, b.report)
JOIN entrants e ON e.campaign_id = :campaign AND e.player_id = coalesce(p.stands_in_for, p.player_id)
CROSS JOIN LATERAL (
    SELECT coalesce((SELECT command FROM past_commands past
                     WHERE (past.campaign_id, past.player_id) = (:campaign, e.player_id)
                       AND (b.sort_day, b.id) < (past.ended_on, past.id)
                     ORDER BY past.id LIMIT 1), e.command) AS command) held
LEFT JOIN battle_losses l
    ON (l.battle_id, l.report, l.side, l.place) = (p.battle_id, p.report, p.side, p.place)
WHERE b.campaign_id = :campaign AND b.status = 'confirmed' [[command: AND held.command = :command]]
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
