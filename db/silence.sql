-- When silence confirms the reported battle `b`, or NULL if its club has turned that off.
-- fragment: silence_confirms_at
(SELECT h.created_at + make_interval(days => nullif(c.confirm_after_days, 0))
 FROM battle_history h, clubs c
 WHERE (h.battle_id, h.version) = (b.id, b.version) AND c.id = b.club_id)
