-- When silence confirms the reported battle `b`, or NULL if its club has turned that off.
-- fragment: silence_confirms_at
(SELECT h.created_at + make_interval(days => nullif(c.confirm_after_days, 0))
 FROM battle_history h, clubs c
 WHERE (h.battle_id, h.version) = (b.id, b.version) AND c.id = b.club_id)

-- The window is longer than the time between two looks, and shorter than a laptop's nap.
-- name: silence_due
SELECT b.id, b.campaign_id FROM battles b
WHERE b.status = 'reported' [[id: AND b.id = :id]]
  AND {{silence_confirms_at}} BETWEEN greatest(:since::timestamptz, now() - interval '15 minutes')
                                  AND now()
ORDER BY b.id LIMIT 200;
