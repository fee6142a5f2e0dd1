-- name: club_log_add
INSERT INTO club_log
    (club_id, campaign_id, action, actor_id, player_id, other_id, fixture_id, round, detail, reason,
     command)
VALUES (:club, :campaign, :action, :actor, :player, :other, :fixture, :round, :detail, :reason,
        (SELECT command FROM entrants
         WHERE campaign_id = :campaign AND player_id = coalesce(:player::uuid, :actor::uuid)));
