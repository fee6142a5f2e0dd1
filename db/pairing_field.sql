-- Those who are in it by playing come after those who entered by name.
-- name: pairing_contenders
SELECT wanted.player_id,
       row_number() OVER (ORDER BY e.command, wanted.player_id) AS seed,
       CASE WHEN e.team_key IS NOT NULL THEN dense_rank() OVER (ORDER BY e.team_key) END AS team,
       (SELECT count(*) FROM fixtures
        WHERE campaign_id = :campaign AND first_id = wanted.player_id AND outcome = 'bye') AS byes
FROM unnest(:players::uuid[]) WITH ORDINALITY AS wanted (player_id, place)
LEFT JOIN entrants e ON (e.campaign_id, e.player_id) = (:campaign, wanted.player_id)
ORDER BY wanted.place;

-- A round's fixture is a meeting however it ended, unless it was voided in a Swiss. So is any other
-- battle in the campaign.
-- name: pairing_meetings
WITH wanted AS (
    SELECT player_id, place - 1 AS place
    FROM unnest(:players::uuid[]) WITH ORDINALITY AS wanted (player_id, place)
), meetings (first_id, second_id) AS (
    SELECT first_id, second_id FROM fixtures f JOIN campaigns c ON c.id = f.campaign_id
    WHERE c.id = :campaign AND round IS NOT NULL
      AND (c.format <> 'swiss' OR outcome IS DISTINCT FROM 'void')
    UNION ALL
    SELECT coalesce(one.stands_in_for, one.player_id), coalesce(other.stands_in_for, other.player_id)
    FROM battles b
    JOIN battle_participants one ON (one.battle_id, one.report) = (b.id, b.report)
    JOIN battle_participants other ON (other.battle_id, other.report) = (b.id, b.report)
    WHERE b.campaign_id = :campaign AND b.status NOT IN ('void', 'open') AND one.side < other.side
      AND NOT EXISTS (SELECT FROM fixtures WHERE id = b.fixture_id AND round IS NOT NULL)
)
SELECT one.place AS first, other.place AS second
FROM meetings JOIN wanted one ON one.player_id = first_id
              JOIN wanted other ON other.player_id = second_id;
